"""The tables of single sessions by weekday, start time and length."""

from collections.abc import Iterable
from typing import NamedTuple

from xlbank.answers.log.tables import LENGTHS, STARTS, WEEKDAYS
from xlbank.layout import Cell, Constant, Format, Table
from xlbank.sheets.log.compared import with_volume
from xlbank.sheets.log.grouping import Grouping
from xlbank.sheets.log.selection import ALL, Selection


class Habit(NamedTuple):
    header: str
    grouping: Grouping
    anywhere: Selection  # the rows of all its groups
    constants: list[Cell]  # the groups' labels, and what their rows are told by

    def table(self) -> Table:
        grouping, own = self.grouping, f"[{self.grouping.name}_label]"
        first, later = (
            f'IF({self.anywhere.count}>0,{own},"")',
            f'IF([{grouping.key}:0]="","",{own})',
        )
        labels = grouping.labels(self.header, Format.TEXT, lambda row: later if row else first)
        return grouping.table(f"By {self.header.lower()}", [labels, *grouping.results()])


def _labels(name: str, labels: Iterable[str]) -> Constant:
    return Constant(f"{name}_label", name.capitalize(), Format.TEXT, [*labels])


def _numbered(
    name: str, header: str, labels: list[str], among: Selection, has_tournaments: bool
) -> Habit:
    """A habit whose groups Log workings numbers from 1, in the column row_<name>."""
    rows = ALL.where(f"row_{name}", "=", f"[{name}_number]")
    numbers = Constant(f"{name}_number", "Number", Format.COUNT, range(1, len(labels) + 1))
    grouping = Grouping(name, len(labels), rows, has_tournaments=has_tournaments, among=among)
    anywhere = among.where(f"row_{name}", ">", 0)
    return Habit(header, grouping, anywhere, [_labels(name, labels), numbers])


def _start() -> Habit:
    def between(least: str | int, end: str | int) -> Selection:
        rows = ALL.singles.where("sessions_start", ">=", least)
        return rows.where("sessions_start", "<", end)

    edges = [*STARTS.values(), 1]
    constants: list[Cell] = [
        _labels("start", STARTS),
        Constant("start_from", "From", Format.TIME, edges[:-1]),
        Constant("start_to", "To under", Format.TIME, edges[1:]),
    ]
    grouping = Grouping("start", len(STARTS), between("[start_from]", "[start_to]"))
    return Habit("Start time", grouping, between(0, 1), constants)


WEEKDAY = _numbered("weekday", "Weekday", [*WEEKDAYS], ALL.singles, has_tournaments=True)
START = _start()
LENGTH = _numbered(
    "length", "Length of session", [*LENGTHS], with_volume(ALL), has_tournaments=False
)
HABITS = (WEEKDAY, START, LENGTH)
