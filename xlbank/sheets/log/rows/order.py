"""The rows that pass the filters, their order by date, and the falls from a peak in that order."""

from xlbank.layout import Cell, Working
from xlbank.models.log import DIMENSIONS
from xlbank.models.profile import Profile
from xlbank.models.session import BLACKJACK, Code
from xlbank.models.typed_rows import usual_kind
from xlbank.sheets.log.rows.cells import (
    BLACKJACK_CODES,
    DAY_SPAN,
    IS_SINGLE,
    ROW_SPAN,
    cell,
    column,
    number,
    running,
    tidied,
)


def filtered(profile: Profile) -> list[Cell]:
    day = number("date")
    tests = [
        f"OR([wanted_kind]=0,[wanted_kind]=MAX({Code.LIVE},[code]))",
        *(f'OR([wanted_{n}]="all",[wanted_{n}]={tidied(cell(n))})' for n in DIMENSIONS),
        f"{day}>=[wanted_from],{day}<[wanted_before]",
    ]
    passes = f"IF([wanted_all]=1,TRUE,AND({','.join(tests)}))"
    signed = f"IF([code]<{Code.DEPOSIT},[code],IF([code]={Code.BONUS},-{Code.BONUS},0))"
    is_apart = f'(TRIM({cell("game")})="{BLACKJACK}")'
    purse = f"+{BLACKJACK_CODES}*{is_apart}" * (usual_kind(profile.template) != BLACKJACK)
    money = f"([code]{purse})*{DAY_SPAN}+INT({day})+[number]/{ROW_SPAN}"
    return [
        column(
            "chosen",
            "Kind of play, if chosen (negative for a bonus)",
            f"IF([code]>0,IF({passes},{signed},0),0)",
        ),
        column(
            "dated",
            "Kind and day",
            f"IF([chosen]>0,[code]*{DAY_SPAN}+INT({day}),IF([code]<{Code.DEPOSIT},0,{money}))",
        ),
    ]


def by_date() -> list[Cell]:
    is_single = f"IF([chosen]>0,{IS_SINGLE},FALSE)"
    key = f"ROUND({number('date')}*1440,0)*{ROW_SPAN}+[number]"
    return [
        # Other rows hand the last key down, as a negative, so that neighbours tell the order.
        running(
            "key", "Sort key of a single session", lambda k: f"IF({is_single},{key},0-ABS({k}))"
        ),
        # Ranking is quadratic, so it runs only while rows are out of order.
        column(
            "place",
            "Row that comes here by date",
            "IF([log_disorder]=0,IF([key]>0,[number],0),IF([number]-1>[log_singles],0,"
            f"MOD(LARGE([key:all],[log_singles]+2-[number]),{ROW_SPAN})))",
        ),
        _fall("fall", "Below the peak", "[place]>0", "net"),
    ]


def _fall(name: str, label: str, counts: str, profit: str) -> Working:
    step = f"INDEX([{profit}:all],[place]-1)"
    return running(name, label, lambda above: f"IF({counts},MAX(0,{above}-{step}),{above})")


def pooled() -> list[Cell]:
    scale = "IFERROR(INDEX([listed_scale:all],MATCH([stakes],[listed_stakes_id:all],0)),1)"
    periods = 'IF([main_basis]="hands",[hands],IF([main_basis]="hours",[hours],1))'
    is_main = "IF([place]>0,INDEX([main:all],[place]-1)>0,FALSE)"
    return [
        column("scaled", "Profit at today's stakes", f"IF([chosen]>0,[full]*{scale},0)"),
        column(
            "main",
            "Sort key, in the main cash game",
            f"IF([chosen]=[main_code],IF({periods}>0,[key],0),0)",
        ),
        _fall("main_fall", "Below its peak", is_main, "scaled"),
    ]
