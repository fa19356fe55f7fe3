"""Formulas that count and add up some of the log's rows."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from xlbank.models.log import USUAL_SESSION
from xlbank.models.session import Code

# What a criterion compares with, to take every number and no text.
ANY_NUMBER = "1E+99"
# The last row of Sessions that the formulas read. See `windows.last_row`.
LAST_ROW = "[log_last_row]"
_ALL_ROWS = re.compile(r"\[(row_\w+):all]")


class Test(NamedTuple):
    column: str  # of Log workings or of Sessions, whose rows are in step
    operator: str
    value: str | int

    @property
    def criterion(self) -> str:
        if self.operator == "=":
            return f"{self.value}"
        if isinstance(self.value, int) or self.value == ANY_NUMBER:
            return f'"{self.operator}{self.value}"'
        return f'"{self.operator}"&{self.value}'


class Window(NamedTuple):
    """Some rows of Sessions or Log workings, by the formulas of their first and last number."""

    top: str
    bottom: str

    def of(self, column: str) -> str:
        return ":".join(f"INDEX([{column}:column],{row})" for row in self)


@dataclass(frozen=True)
class Selection:
    """The rows that pass all these tests.

    Its ranges come from whole columns, which stay in step whatever rows the player inserts or
    deletes. In Google Sheets each sheet's columns have a length of their own, so where a sum takes
    columns of both sheets, it cuts them to one size.

    >>> CHOSEN.where("row_hours", ">", 0).sum("row_net")
    'SUMIFS([row_net:column],[row_chosen:column],">0",[row_hours:column],">0")'
    """

    tests: tuple[Test, ...] = ()
    window: Window | None = None

    def where(self, column: str, operator: str, value: str | int) -> "Selection":
        return replace(self, tests=(*self.tests, Test(column, operator, value)))

    def __and__(self, other: "Selection") -> "Selection":
        return replace(self, tests=self.tests + other.tests)

    def within(self, top: str, bottom: str) -> "Selection":
        """Speeds up the sums by searching only from row `top` to `bottom`. See `windows`."""
        return replace(self, window=Window(top, bottom))

    def on_days(self, first: str, past_last: str) -> "Selection":
        return self.where("sessions_date", ">=", first).where("sessions_date", "<", past_last)

    def having(self, column: str) -> "Selection":
        """The rows that have a number in that column."""
        return self.where(column, "<", ANY_NUMBER)

    @property
    def singles(self) -> "Selection":
        """The chosen rows that are single sessions, not summaries of many."""
        return self.where("row_key", ">", 0)

    @property
    def count(self) -> str:
        return f"COUNTIFS({self._arguments()})"

    def sum(self, column: str) -> str:
        return f"SUMIFS({self._arguments(column)})"

    def sum_of(self, term: str) -> str:
        """Sums an expression in columns of Log workings. This is far slower than `sum`."""
        factors = (f"([{column}:all]{operator}{value})" for column, operator, value in self.tests)
        product = f"SUMPRODUCT({'*'.join(factors)}*{term})"
        window = self.window
        return _ALL_ROWS.sub(lambda found: window.of(found[1]), product) if window else product

    def _arguments(self, *summed: str) -> str:
        columns = [*summed, *(test.column for test in self.tests)]
        is_mixed = len({column.startswith("sessions_") for column in columns}) > 1
        window = self.window or (Window("1", LAST_ROW) if is_mixed else None)
        cells = window.of if window else "[{}:column]".format
        criteria = (f"{cells(test.column)},{test.criterion}" for test in self.tests)
        return ",".join([*map(cells, summed), *criteria])


def _coded(column: str, low: str | int, high: str | int | None) -> Selection:
    if high is None:
        return Selection().where(column, "=", low)
    return Selection().where(column, ">=", low).where(column, "<=", high)


def chosen(low: str | int, high: str | int | None = None) -> Selection:
    """The rows of one Code, or of a run of them, that pass the filters."""
    return _coded("row_chosen", low, high)


def logged_as(low: str | int, high: str | int | None = None) -> Selection:
    """The rows of one Code, or of a run of them, whatever the filters."""
    return _coded("row_code", low, high)


def labelled(dimension: str) -> Selection:
    """In a table's nth row: the rows of the nth game, stakes or venue that pass the filters."""
    id_, top, bottom = (f"[listed_{dimension}_{part}]" for part in ("id", "top", "bottom"))
    return Selection().where(f"row_{dimension}", "=", id_).within(top, bottom)


ALL = Selection()
CHOSEN = ALL.where("row_chosen", ">", 0)
CASH = chosen(Code.ONLINE, Code.LIVE)
BONUSES = chosen(-Code.BONUS)  # those that pass the filters
PLAYED = logged_as(Code.ONLINE, Code.BLACKJACK)


class Basis(NamedTuple):
    """A way to count cash rows: in hundreds of hands, in hours or in sessions."""

    column: str  # above zero in the rows that can be counted so
    size: int | None  # what that column holds in one period; None where each row is one

    def counted(self, rows: Selection) -> Selection:
        return rows.where(self.column, ">", 0)

    def periods(self, rows: Selection) -> str:
        if self.size is None:
            return self.counted(rows).count
        return rows.sum(self.column) + self._per

    def session(self, rows: Selection) -> str:
        """Formula: the periods of an average session. It is 0 unless some rows have none."""
        if self.size is None:
            return "0"
        singles = self.counted(rows).singles
        average = f"IFERROR({self.periods(singles)}/{singles.count},{USUAL_SESSION})"
        return f"IF({self._uncounted(rows)}>0,IF({self.periods(rows)}>0,{average},0),0)"

    def all_periods(self, rows: Selection, session: str) -> str:
        """Formula: the periods, where a row that has none counts as the `session` in that cell."""
        if self.size is None:
            return self.periods(rows)
        return f"({self.periods(rows)}+IF({session}>0,{session}*{self._uncounted(rows)},0))"

    def _uncounted(self, rows: Selection) -> str:
        return rows.where(self.column, "=", 0).count

    def won(self, rows: Selection, profit: str = "row_full") -> str:
        return self.counted(rows).sum(profit)

    def squares(self, rows: Selection, rate: str, profit: str = "row_full") -> str:
        """Formula: the single sessions' squared misses from that rate, each over its volume."""
        singles = self.counted(rows).singles
        if self.size is None:
            return singles.sum_of(f"([{profit}:all]-{rate})^2")
        # A row that is not taken may have no periods: dividing it by 1 keeps its zero a zero.
        volume = f"[{self.column}:all]"
        miss = f"([{profit}:all]-{rate}{self._per}*{volume})"
        scale = "" if self.size == 1 else f"{self.size}*"
        return scale + singles.sum_of(f"{miss}^2/({volume}+({volume}=0))")

    @property
    def _per(self) -> str:
        return "" if self.size == 1 else f"/{self.size}"


COUNTED_IN = {
    "hands": Basis("row_hands", 100),
    "hours": Basis("row_hours", 1),
    "sessions": Basis("row_key", None),
}


def on_basis(cell: str, hands: str, hours: str, sessions: str) -> str:
    """Formula: the one of these that the basis named in that cell calls for."""
    return f'IF({cell}="hands",{hands},IF({cell}="hours",{hours},{sessions}))'
