"""The log as the reference sees it: which rows count, and what they add up to."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cache, cached_property
from statistics import fmean

from xlbank.answers.situation import remembered_with_log
from xlbank.answers.values import Tolerance, Value, Within
from xlbank.maths import sample
from xlbank.maths.sample import Estimate, Outcome
from xlbank.models import log as rules
from xlbank.models import stakes
from xlbank.models.log import DIMENSIONS, NO_LABEL, EventKind
from xlbank.models.profile import Profile
from xlbank.models.rules import ALL
from xlbank.models.session import BONUS, CASH, KINDS, Code, Session, amount
from xlbank.models.typed_rows import as_meant

NO_SESSIONS, TOO_FEW, NO_EVENTS = "no sessions", "too few rows", "no events"
# An SD below this is a log in which every session won at the same rate.
LEAST_SD = 0.001
# Wins and losses that cancel leave rounding noise in a sum, whose size depends on its order.
SUM_NOISE = Tolerance(absolute=1e-6)
_EPOCH = datetime(1899, 12, 30)

Rows = Sequence[Session]
# A row's volume on each basis. A row with no volume is left out of that basis's sample.
PERIODS: dict[str, Callable[[Session], float]] = {
    "hands": lambda row: amount(row.hands) / 100,
    "hours": lambda row: row.hours_played,
    "sessions": lambda row: not row.is_summary,
}
# What the sheets Online and Live count in.
OWN_BASIS = {Code.ONLINE: "hands", Code.LIVE: "hours"}


def capacity(profile: Profile) -> int:
    """How many rows of Sessions the formulas reach."""
    return profile.log_capacity or max(len(profile.sessions) + profile.log.spare_rows, 2)


def tidied(text: str) -> str:
    """A game, stake or venue as the filters and tables know it."""
    return re.sub(" +", " ", text).strip(" ")[: rules.LABEL_LENGTH].rstrip(" ")


def is_online(row: Session) -> bool:
    """A row without a Setting is online if it counts hands."""
    setting = row.setting.strip(" ").lower()
    return setting == "online" or (setting != "live" and amount(row.hands) > 0)


def code_of(row: Session) -> Code:
    """The row must be usable."""
    if row.played == CASH:
        return Code.ONLINE if is_online(row) else Code.LIVE
    return Code[row.played.upper()]


def names_any(row: Session, words: Iterable[str]) -> bool:
    """Whether the game or the stakes hold one of these words."""
    return any(word in text.lower() for text in (row.game, row.stakes) for word in words)


def event_kind(row: Session) -> EventKind:
    named = {kind for kind, words in rules.EVENT_WORDS.items() if names_any(row, words)}
    if EventKind.SPIN in named and amount(row.field) <= rules.ONE_TABLE:
        return EventKind.SPIN
    if EventKind.KNOCKOUT in named or isinstance(row.bounties, float | int):
        return EventKind.KNOCKOUT
    is_sit_and_go = EventKind.SIT_AND_GO in named or 2 <= amount(row.field) <= rules.ONE_TABLE
    return EventKind.SIT_AND_GO if is_sit_and_go else EventKind.REGULAR


def minute_of(row: Session) -> int:
    """Minutes since the spreadsheets' day 0, or 0 for a row without a date."""
    return (row.date - _EPOCH) // timedelta(minutes=1) if isinstance(row.date, datetime) else 0


def day_of(row: Session) -> int:
    return minute_of(row) // 1440


def day_number(day: date) -> int:
    return day.toordinal() - _EPOCH.toordinal()


def total(rows: Rows, figure: str = "net") -> float:
    return sum(amount(getattr(row, figure)) for row in rows)


def of_kind(rows: Rows, *codes: Code) -> list[Session]:
    return [row for row in rows if code_of(row) in codes]


def play_in(rows: Rows) -> list[Session]:
    return [row for row in rows if row.played in KINDS]


def bonuses_in(rows: Rows) -> list[Session]:
    return [row for row in rows if row.played == BONUS]


def singles(rows: Rows) -> list[Session]:
    return [row for row in rows if not row.is_summary]


def counted_in(basis: str, rows: Rows) -> list[Session]:
    return [row for row in rows if PERIODS[basis](row) > 0]


def filled_periods(basis: str, rows: Rows) -> Callable[[Session], float]:
    """Gives a row's periods. One without hours or hands is taken for an average of these rows.

    Leaving it out would hide the losses of a player who does not note how long those took.
    """
    own, counted = PERIODS[basis], counted_in(basis, rows)
    if basis == "sessions" or not counted:
        return own
    average = fmean([*map(own, singles(counted))] or [rules.USUAL_SESSION])
    return lambda row: own(row) or average


def outcomes(basis: str, rows: Rows, scale: Callable[[Session], float]) -> list[Outcome]:
    return [
        Outcome(PERIODS[basis](row), amount(row.full) * scale(row), not row.is_summary)
        for row in counted_in(basis, rows)
    ]


def supports(basis: str, rows: Rows) -> bool:
    """Whether at least half of the rows can be counted on that basis."""
    return 0 < len(counted_in(basis, rows)) >= len(rows) / 2


def with_tracked_sd(
    estimate: Estimate, rows: Rows, big_blind: Callable[[Session], float]
) -> Estimate:
    """Uses the trackers' own SD if it covers half the hands, or if sessions are few."""
    tracked = [
        (amount(row.hands), amount(row.sd) * big_blind(row))
        for row in rows
        if min(amount(row.hands), amount(row.sd), big_blind(row)) > 0
    ]
    hands = sum(count for count, _ in tracked)
    is_enough = estimate.singles < rules.FEWEST_SESSIONS or 2 * hands >= total(rows, "hands")
    return sample.with_known_sd(estimate, tracked) if tracked and is_enough else estimate


def bound(side: int, estimate: Estimate) -> Value:
    """An end of the 95% interval: -1 for the low one, and 1 for the high."""
    if estimate.rate is None or estimate.margin is None:
        return TOO_FEW
    # ironcalc's TINV is good to six digits.
    tolerance = Tolerance(absolute=1e-5 * estimate.margin + 1e-9)
    return Within(estimate.rate + side * estimate.margin, tolerance)


@dataclass(eq=False)
class LabelGroup:
    """The chosen rows that share a label. Stakes are kept apart by kind too."""

    label: str
    code: Code
    rows: list[Session] = field(default_factory=list)

    @cached_property
    def big_blind(self) -> float:
        """0 where the stakes do not say."""
        return (self.code in OWN_BASIS and stakes.big_blind(self.label)) or 0.0


class Logged:
    """The rows of Sessions, sorted out. The "chosen" rows are those that pass the filters."""

    def __init__(self, profile: Profile) -> None:
        self.filters = profile.log
        self.reached = as_meant(profile.sessions[: capacity(profile)], profile.template)
        self._label_key = cache(lambda text: tidied(text).lower())
        self.usable = [row for row in self.reached if row.is_usable]
        self.played = [row for row in self.usable if row.played in KINDS]
        # The chosen rows, by their numbers on the sheet.
        self.numbered = [
            (number, row)
            for number, row in enumerate(self.reached, start=2)
            if row.played in KINDS and row.is_usable and self.passes(row)
        ]
        self.rows = [row for _, row in self.numbered]
        self.cash = [row for row in self.rows if row.played == CASH]
        self.tournaments = of_kind(self.rows, Code.TOURNAMENT)
        self.bonuses = [row for row in bonuses_in(self.usable) if self.passes(row)]

    def passes(self, row: Session) -> bool:
        start, end = self.filters.from_date, self.filters.to_date
        day = row.date.date() if isinstance(row.date, datetime) else None
        return (
            self.filters.kind in (ALL, row.played)
            and all(self._label_key(getattr(row, name)) == key for name, key in self._wanted)
            and (not isinstance(start, date) or (day is not None and day >= start))
            and (not isinstance(end, date) or (day is not None and day <= end))
        )

    @cached_property
    def _wanted(self) -> list[tuple[str, str]]:
        typed = {name: getattr(self.filters, name) for name in DIMENSIONS}
        keys = {name: self._label_key(text) for name, text in typed.items() if text.strip(" ")}
        return [(name, "" if key == NO_LABEL else key) for name, key in keys.items() if key != ALL]

    def group_of(self, dimension: str, row: Session) -> LabelGroup | None:
        return self._groups[dimension].get(self._group_key(dimension, row))

    def groups(self, dimension: str) -> list[LabelGroup]:
        """In order of appearance, each spelt as it first was. Cash stakes lead the other stakes."""
        return list(self._groups[dimension].values())

    def _group_key(self, dimension: str, row: Session) -> tuple[str, Code]:
        code = code_of(row) if dimension == "stakes" else Code.EMPTY
        return self._label_key(getattr(row, dimension)), code

    @cached_property
    def _groups(self) -> dict[str, dict[tuple[str, Code], LabelGroup]]:
        found: dict[str, dict[tuple[str, Code], LabelGroup]] = {name: {} for name in DIMENSIONS}
        labelled = {
            "game": self.played,
            "stakes": sorted(self.played, key=lambda row: row.played != CASH),
            "venue": [row for row in self.usable if row.played in (*KINDS, BONUS)],
        }
        for dimension, groups in found.items():
            for row in labelled[dimension]:
                key = self._group_key(dimension, row)
                if key not in groups and len(groups) < rules.MOST_LABELS:
                    groups[key] = LabelGroup(tidied(getattr(row, dimension)) or NO_LABEL, key[1])
            for row in self.rows:
                if group := groups.get(self._group_key(dimension, row)):
                    group.rows.append(row)
        return found

    def big_blind(self, row: Session) -> float:
        group = self.group_of("stakes", row)
        return group.big_blind if group else 0.0

    @cached_property
    def on_basis(self) -> Estimate:
        """The win rate and SD of the chosen cash rows, in money, on the player's basis."""
        basis = self.filters.basis
        estimate = sample.win_rate(outcomes(basis, self.cash, lambda _: 1))
        is_hands = basis == "hands"
        return with_tracked_sd(estimate, self.cash, self.big_blind) if is_hands else estimate

    @cached_property
    def analysed(self) -> tuple[list[Session], float]:
        """The cash rows that count when the log itself is the game analysed, and their periods."""
        periods = filled_periods(self.filters.basis, self.cash)
        return [*filter(periods, self.cash)], sum(map(periods, self.cash))

    @cached_property
    def staked(self) -> list[Session]:
        """The tournament rows that say what they cost."""
        return [row for row in self.tournaments if row.buy_in is not None]

    @cached_property
    def in_order(self) -> list[Session]:
        return sorted(singles(self.rows), key=minute_of)


logged = remembered_with_log(Logged)


def all_in_profit(rows: Rows) -> float:
    """The profit less the luck of the rows that have an all-in adjusted profit."""
    adjusted = [row for row in rows if has(row, "all_in_profit")]
    return total(rows) - total(adjusted, "full") + total(adjusted, "all_in_profit")


def has(row: Session, figure: str) -> bool:
    return isinstance(getattr(row, figure), float | int)


def before_expenses(row: Session) -> float:
    return amount(row.full) + amount(row.expenses)


def wins(rows: Rows) -> float:
    """What the winning ones of these rows won, before expenses."""
    return sum(max(before_expenses(row), 0) for row in rows)


def losses(rows: Rows) -> float:
    return sum(max(-before_expenses(row), 0) for row in rows)
