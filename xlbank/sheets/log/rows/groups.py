"""What the tables of Results need of each row for their rates and findings. See `maths.groups`."""

from xlbank.answers.log.tables import LENGTHS
from xlbank.layout import Cell
from xlbank.models.session import Code
from xlbank.sheets.log.rows.cells import IS_SINGLE, column, number


def columns() -> list[Cell]:
    volumes = "[hands]/100,[hours],IF([key]>0,1,0),[buy_in]/100"
    is_compared = f"IF([chosen]>0,MAX([chosen],{Code.LIVE})=[compared_high],FALSE)"
    stakes = f"IF([chosen]={Code.TOURNAMENT},[buy_in],[stakes])"
    passed = "+".join(f"([hours]>={edge})" for edge in LENGTHS.values() if edge)
    # A tournament lasts long because it goes well, so its length says nothing.
    has_length = f"AND([kind]<>{Code.TOURNAMENT},{IS_SINGLE})"
    day = number("date")

    def usual(figure: str) -> str:
        return f"[volume]*INDEX([stratum_{figure}:all],MATCH({stakes},[stratum_from:all],1))"

    return [
        column(
            "volume",
            "Volume, if its rate is compared",
            f"IF({is_compared},CHOOSE([compared_basis],{volumes}),0)",
        ),
        column(
            "weekday",
            "Weekday of a single session (1 = Monday)",
            f"IF([kind]>0,IF(AND({day}>0,{IS_SINGLE}),MOD(INT({day})+5,7)+1,0),0)",
        ),
        column(
            "length",
            "Band of a single session's length",
            f"IF([hours]>0,IF({has_length},1+{passed},0),0)",
        ),
        column(
            "miss", "Beyond the usual at its stakes", f"IF([volume]>0,[full]-{usual('rate')},0)"
        ),
        column("variance", "Variance", f"IF([volume]>0,MAX([miss]^2/2,{usual('variance')}),0)"),
    ]
