"""Each row's game, stakes and venue, as numbers that a SUMIFS can look for.

A label's id is its position in a text of all labels so far. A lookup would be quadratic. Only that
text depends on the row above, so a spreadsheet can share the rest among its cores.
"""

from xlbank.layout import Cell, Working
from xlbank.models.log import DIMENSIONS, MOST_LABELS
from xlbank.models.session import Code
from xlbank.sheets.log.rows.cells import (
    LEFT_OUT,
    NAMES_PLAY,
    OTHER_STAKES,
    SEPARATOR,
    cell,
    column,
    running,
    tidied,
)


def columns() -> list[Cell]:
    seen = running("seen", "Each of those so far", _grown, SEPARATOR)
    return [*map(_entry, DIMENSIONS), seen, *map(_id, DIMENSIONS)]


def _opening(dimension: str) -> str:
    return f'"␞{dimension[0]}"'


def _entry(dimension: str) -> Working:
    """Play has all three labels, and a bonus has a venue. Online and live stakes do not mix."""
    has_one = f"OR({NAMES_PLAY},[kind]={Code.BONUS})" if dimension == "venue" else NAMES_PLAY
    kind = "&[kind]" * (dimension == "stakes")
    text = f"{_opening(dimension)}{kind}&LOWER({tidied(cell(dimension))})&{SEPARATOR}"
    return column(f"{dimension}_entry", f"The {dimension}", f'IF({has_one},IFERROR({text},""),"")')


def _grown(seen: str) -> str:
    def added(dimension: str) -> str:
        # Tournaments must not crowd out the stakes of cash games.
        most = f"{MOST_LABELS}" + f"*(1+([code]<={Code.LIVE}))" * (dimension == "stakes")
        is_full = f'LEN(SUBSTITUTE({seen},{_opening(dimension)},"",{most}))<LEN({seen})'
        return f'IF(ISNUMBER({found[dimension]}),"",IF({is_full},"",[{dimension}_entry]))'

    found = {dimension: f"FIND([{dimension}_entry],{seen})" for dimension in DIMENSIONS}
    longer = "&".join([seen, *map(added, DIMENSIONS)])
    is_known = f"ISNUMBER({'+'.join(found.values())})"
    return f"IF([code]>0,IF({is_known},{seen},{longer}),{seen})"


def _id(dimension: str) -> Working:
    found = f"IFERROR(FIND([{dimension}_entry],[seen]),{OTHER_STAKES - 1})"
    id_ = found + f"+([code]>{Code.LIVE})*{OTHER_STAKES}" * (dimension == "stakes")
    left_out = f'IF(OR([code]<=0,[{dimension}_entry]=""),0,{id_}+{LEFT_OUT})'
    return column(dimension, f"Id of the {dimension}", f"IF([chosen]>0,{id_},{left_out})")
