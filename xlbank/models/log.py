"""How the log is filtered and counted."""

from datetime import date
from enum import IntEnum
from typing import Annotated

from xlbank.models.formats import Since
from xlbank.models.rules import ALL, Choice, DayOrAll, Number, Section, Text
from xlbank.models.session import CASH, KINDS

BASES = ("hands", "hours", "sessions")
DIMENSIONS = ("game", "stakes", "venue")  # the labels that rows are filtered and grouped by
NO_LABEL = "(none)"
LABEL_LENGTH = 60
MOST_LABELS = 20
MOST_BUYERS, NAME_LENGTH = 20, 30

MONTH_DAYS = 30.4375
RECENT_DAYS = 90  # the days of play that decide the current stakes
FEWEST_DAYS, MOST_DAYS = 28, 365  # the span over which monthly volume is measured
# A lower pace comes from a few stray rows, and says nothing of how much the player will play.
LEAST_A_MONTH = {"hands": 100, "hours": 1}
FEWEST_SESSIONS = 20  # needed to measure an SD, or a drop in the win rate
# For weighing online against live, where rows lack hours.
HANDS_AN_HOUR, SESSIONS_AN_HOUR = 400, 4
# A session's hours, or hundreds of hands, where no single session of the log gives any.
USUAL_SESSION = 4


class Mark(IntEnum):
    """Why a row needs a look. The first two are the row's Code without its minus."""

    UNUSABLE = 1
    TOTAL = 2
    CONTRADICTED = 3
    IMPOSSIBLE_SOLD = 4
    IMPOSSIBLE_MARKUP = 5


ROUNDING_SLACK = 0.025  # between amounts that were each rounded to the cent
MOST_HANDS_AN_HOUR = 2000
LONGEST_CLOCK = 0.5  # of a day; more than that in Hours is always taken as hours


class EventKind(IntEnum):
    REGULAR = 1
    KNOCKOUT = 2
    SIT_AND_GO = 3
    SPIN = 4


EVENT_WORDS = {
    EventKind.SPIN: ("spin", "expresso", "jackpot", "blast"),
    EventKind.KNOCKOUT: ("pko", "knockout", "bounty"),
    EventKind.SIT_AND_GO: ("sng", "sit"),
}
ONE_TABLE = 10


class LogSettings(Section):
    kind: Annotated[str, Choice((ALL, *KINDS))] = ALL
    game: Annotated[str, Text()] = ALL
    stakes: Annotated[str, Text()] = ALL
    venue: Annotated[str, Text()] = ALL
    from_date: Annotated[date | str, DayOrAll()] = ALL
    to_date: Annotated[date | str, DayOrAll()] = ALL
    basis: Annotated[str, Choice(BASES)] = "hours"
    compared: Annotated[str, Choice(KINDS), Since(3)] = CASH
    sessions_per_month: Annotated[float, Number(0.05, 10_000)] = 12  # a log may give one a year
    # These two stand in where the template has no Online or no Live sheet.
    hands_per_month: Annotated[float, Number(1, 1e8)] = 25_000
    hours_per_month: Annotated[float, Number(0.1, 744)] = 80
    spare_rows: Annotated[int, Number(0, 20_000, whole=True)] = 1000


TAX_YEARS = range(1950, 2199)


class Tax(Section):
    """The year of the tax statement, by the calendar year, month and day on which it starts."""

    year: Annotated[int, Number(TAX_YEARS.start, TAX_YEARS[-1], whole=True), Since(3)] = 2026
    first_month: Annotated[int, Number(1, 12, whole=True), Since(3)] = 1
    first_day: Annotated[int, Number(1, 31, whole=True), Since(3)] = 1
