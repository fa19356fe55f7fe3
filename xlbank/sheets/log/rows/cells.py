"""How a column of Log workings reads its row of Sessions, and how it packs two numbers in one."""

from collections.abc import Callable, Iterable
from datetime import date

from xlbank.layout import Format, Working
from xlbank.layout.grid import serial
from xlbank.models.log import LABEL_LENGTH, NAME_LENGTH
from xlbank.models.session import YEARS, Code

FIRST_DAY, PAST_LAST_DAY = (int(serial(date(year, 1, 1))) for year in (YEARS.start, YEARS.stop))
# A row's sort key is its minute times this, plus its row number.
ROW_SPAN = 200_000
# `row_dated` is a row's Code times this, plus its day. Sorted, it gives each kind's first and last.
# A transfer or a balance adds its row number over ROW_SPAN.
DAY_SPAN = 1_000_000
# Added there to the Code of a transfer or a balance whose Game is blackjack.
BLACKJACK_CODES = 4
# `row_read` of a row that could be a total is its number times this, plus its Code.
CODE_SPAN = 10
# Added to the id of stakes that are not a cash game's, so that those come last.
OTHER_STAKES = 10_000
# Added to a label's id in a row that the filters leave out, so that one test finds a label's rows.
LEFT_OUT = 0.5
SEPARATOR = '"␞"'
NAMES_PLAY = f"AND([kind]>0,[kind]<{Code.DEPOSIT})"


def cell(field: str) -> str:
    """This row's cell in Sessions. Deleting a row would turn a direct reference into #REF!."""
    return f"INDEX([sessions_{field}:column],[number])"


def cells(*fields: str) -> str:
    return ",".join(map(cell, fields))


def number(field: str) -> str:
    """The cell's number, or 0 if it is empty. Gnumeric's N would give an error here."""
    return f"SUM({cell(field)})"


IS_SINGLE = f'TRIM({cell("summary")})<>"yes"'
NAMED = f'LOWER({cell("game")}&" "&{cell("stakes")})'
MARKUP = f"IF(ISNUMBER({cell('markup')}),{cell('markup')},1)"


def column(name: str, label: str, formula: str, first: str = "") -> Working:
    return Working(f"row_{name}", label, Format.GENERAL, formula, first=first)


def running(name: str, label: str, formula: Callable[[str], str], start: str = "0") -> Working:
    """`formula` is given the cell above, or `start` in the first row."""
    return column(name, label, formula(f"[{name}:above]"), formula(start))


def typed_or(field: str, otherwise: str) -> str:
    return f"IF(ISNUMBER({cell(field)}),{cell(field)},{otherwise})"


def names_any(words: Iterable[str]) -> str:
    """Formula: whether the game or the stakes hold one of these words."""
    text = NAMED
    for word in words:
        text = f'SUBSTITUTE({text},"{word}",{SEPARATOR})'
    return f"ISNUMBER(FIND({SEPARATOR},{text}))"


def tidied(text: str) -> str:
    """Formula: a game, stake or venue as the filters and tables know it."""
    return f"TRIM(LEFT(TRIM({text}),{LABEL_LENGTH}))"


def buyer_name(text: str) -> str:
    """Formula: a buyer as Staking knows them."""
    return f"TRIM(LEFT(TRIM({text}),{NAME_LENGTH}))"
