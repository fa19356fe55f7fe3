"""Each cash game of the log, pooled over its stakes, and which of the two is the main one."""

import math
from collections.abc import Callable
from functools import cached_property

from xlbank.answers.log import results as log
from xlbank.answers.log.results import NO_SESSIONS, OWN_BASIS, LabelGroup, Rows, logged
from xlbank.answers.situation import Situation, Subject, remembered
from xlbank.answers.values import Value
from xlbank.maths import sample
from xlbank.maths.sample import Estimate
from xlbank.models import log as rules
from xlbank.models import stakes
from xlbank.models.profile import TYPED
from xlbank.models.session import Code, Session, amount


def per_month(rows: Rows, volume: Callable[[Session], float]) -> Value:
    """The pace over the last year of play, or "" if the rows span too few days to tell."""
    dated = [(day, row) for row in rows if (day := log.day_of(row))]
    days = [day for day, _ in dated]
    span = min(max(days) - min(days) + 1, rules.MOST_DAYS) if days else 0
    if span < rules.FEWEST_DAYS:
        return ""
    start = max(days) - span
    return sum(volume(row) for day, row in dated if day > start) / span * rules.MONTH_DAYS or ""


def cash_per_month(basis: str, p: Situation) -> Value:
    if not log.counted_in(basis, logged(p).cash):
        ever = log.of_kind(logged(p).played, *OWN_BASIS)
        is_filtered = len(ever) > len(logged(p).cash)
        is_hidden = is_filtered if basis == "sessions" else log.counted_in(basis, ever)
        return NO_SESSIONS if is_hidden else ""
    size = 100 if basis == "hands" else 1
    periods = log.filled_periods(basis, logged(p).cash)
    return per_month(logged(p).cash, lambda row: periods(row) * size)


class PooledGame:
    """Online or live, with every stake scaled to the current one."""

    def __init__(self, p: Situation, code: Code) -> None:
        self.p, self.code, self.basis = p, code, OWN_BASIS[code]
        self.rows = log.of_kind(logged(p).cash, code)
        self.periods_of = log.filled_periods(self.basis, self.rows)
        self.counted = [*filter(self.periods_of, self.rows)]
        self.is_logged = bool(log.counted_in(self.basis, log.of_kind(logged(p).played, code)))
        groups = [group for group in logged(p).groups("stakes") if group.code == code]
        self.stakes = [group for group in groups if self.periods(group.rows) > 0]

    def periods(self, rows: Rows) -> float:
        return sum(map(self.periods_of, rows))

    @cached_property
    def lately(self) -> list[tuple[LabelGroup, float]]:
        """Each readable stake with its volume in the last months, or else in all."""
        readable = [group for group in self.stakes if group.big_blind]
        start = max(map(log.day_of, self.rows), default=0) - rules.RECENT_DAYS
        lately = [[row for row in g.rows if log.day_of(row) > max(start, 0)] for g in readable]
        played = [round(self.periods(rows), 6) for rows in lately]
        if not any(played):
            played = [round(self.periods(group.rows), 6) for group in readable]
        return list(zip(readable, played, strict=True))

    @cached_property
    def current(self) -> LabelGroup | None:
        """The most played big blind, by the label that it was most played under."""
        pairs = self.lately

        def weight(pair: tuple[LabelGroup, float]) -> tuple[float, float, float]:
            alike = (periods for group, periods in pairs if group.big_blind == pair[0].big_blind)
            return round(sum(alike), 6), pair[0].big_blind, pair[1]

        return max(pairs, key=weight)[0] if pairs else None

    def scale(self, row: Session) -> float:
        blind = logged(self.p).big_blind(row)
        return self.current.big_blind / blind if blind and self.current else 1

    @cached_property
    def to_sheet(self) -> float | None:
        """The factor from money at the current stakes to the sheet's units and stakes."""
        if self.code == Code.LIVE:
            blind = stakes.big_blind(self.p.live.stakes)
            return blind / self.current.big_blind if blind and self.current else 1
        if self.current:
            return 1 / (self.current.big_blind * self.p.online.big_blinds_per_unit)
        return None if "online_unit_value" in self.p.unusable else 1 / self.p.online.unit_value

    @cached_property
    def estimate(self) -> Estimate:
        """In the sheet's units."""
        unit = self.to_sheet or 1
        scaled = log.outcomes(self.basis, self.rows, lambda row: self.scale(row) * unit)
        if self.code == Code.LIVE:
            return sample.win_rate(scaled)
        blind = 1 / self.p.online.big_blinds_per_unit
        return log.with_tracked_sd(sample.win_rate(scaled), self.rows, lambda _: blind)

    @cached_property
    def followed(self) -> Estimate:
        """The same with the rows that give no volume, which say nothing of the SD."""
        if not self.counted:
            return self.estimate
        won = sum(amount(row.full) * self.scale(row) for row in self.rows)
        blind = self.current.big_blind if self.current else None
        today = [row for row in self.rows if logged(self.p).big_blind(row) == blind]
        # Scaling lower stakes' wins up to a failed shot would reward the player for losing.
        if round(sum(map(log.before_expenses, today)), 6) < 0:
            won = min(won, log.total(self.rows, "full"))
        volume, margin = self.periods(self.rows), self.estimate.margin
        return self.estimate._replace(
            volume=volume,
            rate=won / volume * (self.to_sheet or 1),
            margin=margin and margin * math.sqrt(self.estimate.volume / volume),
        )


@remembered
def pooled(p: Situation) -> dict[Code, PooledGame]:
    return {code: PooledGame(p, code) for code in OWN_BASIS}


class MainGame(Subject):
    """The cash game that was played more, and the basis on which its rows can be counted."""

    prefix = "log_"

    def __init__(self, p: Situation) -> None:
        super().__init__(p)
        self.game = max(pooled(p).values(), key=self._time_played)
        supported = (b for b in (self.game.basis, "hours") if log.supports(b, self.game.rows))
        self.basis = next(supported, "sessions")

    def _time_played(self, game: PooledGame) -> float:
        if not logged(self.p).cash:
            return len(log.of_kind(logged(self.p).played, game.code))
        by_hands = log.total(game.rows, "hands") / rules.HANDS_AN_HOUR
        by_sessions = len(game.rows) / rules.SESSIONS_AN_HOUR
        return round(max(log.total(game.rows, "hours_played"), by_hands, by_sessions), 6)

    @property
    def most_played(self) -> str:
        if not log.of_kind(logged(self.p).played, *OWN_BASIS):
            return ""
        game, title = self.game, self.game.code.name.capitalize()
        is_followed = self.basis == game.basis if game.rows else game.is_logged
        return title if is_followed and self.p.has(title) else "Log"


def is_typed(name: str, p: Situation) -> bool:
    return p.sources.get(name) == TYPED and name not in p.unusable


def disagrees(name: str, low: Value, high: Value, p: Situation) -> bool:
    """Whether the player typed that input, and it lies outside the log's interval."""
    if isinstance(low, str) or isinstance(high, str) or not is_typed(name, p):
        return False
    return not round(low, 6) <= round(p.value(name), 6) <= round(high, 6)
