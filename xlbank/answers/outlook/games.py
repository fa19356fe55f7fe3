"""How much of each game the player plays, and what all of them add up to in a month."""

from functools import cached_property
from typing import NamedTuple

from xlbank.answers.log import results as log
from xlbank.answers.log.evidence import POKER, Evidence
from xlbank.answers.log.results import logged
from xlbank.answers.outlook.cash import CashBelief, SecondBelief, volume_input
from xlbank.answers.outlook.events import EventBeliefs
from xlbank.answers.outlook.told import Told
from xlbank.answers.situation import Subject
from xlbank.answers.tournaments.lines import Lines
from xlbank.answers.tournaments.usual_lines import UsualLines
from xlbank.maths.outlook import MonthCurve, PokerPlay
from xlbank.models.log import MOST_DAYS
from xlbank.models.outlook import FULL_TIME, FULL_TIME_EVENTS, MOST_MORE_EVENTS
from xlbank.models.profile import FROM_LOG, TYPED
from xlbank.models.session import Code

CASH, SECOND, EVENTS = "belief", "second", "events"


class Pace(NamedTuple):
    """What is known of one game's volume, in its own periods."""

    unit: str
    per_month: float
    is_assumed: bool
    logged: float  # all that the log has, or 0 if the rate is not the log's
    last_day: int  # of the log's rows, or 0 if the volume is not the log's

    @property
    def size(self) -> int:
        return 100 if self.unit == "hands" else 1


class Games(Subject):
    prefix = "games_"

    @cached_property
    def _beliefs(self) -> dict[str, CashBelief]:
        told = Told.of(self.p)
        slots = {CASH: (told.has_cash, CashBelief), SECOND: (told.has_second, SecondBelief)}
        return {game: belief.of(self.p) for game, (counts, belief) in slots.items() if counts}

    def _last_day(self, is_logged: bool, *codes: Code) -> int:
        rows = log.of_kind(logged(self.p).rows, *codes) if is_logged else ()
        return max(map(log.day_of, rows), default=0)

    def _cash_pace(self, belief: CashBelief) -> Pace:
        name, figures = volume_input(self.p, belief.basis), belief.figures
        in_log = figures.periods if belief.followed or belief.title == "Log" else 0
        last = self._last_day(self.p.sources[name] == FROM_LOG, *belief.codes)
        return Pace(belief.basis, figures.per_month, name in self.p.examples, in_log, last)

    def _events_pace(self) -> Pace:
        p = self.p
        is_typed = Lines.of(p).in_charge and p.sources["schedule_per_month"] == TYPED
        is_assumed = "tournament_per_month" in p.examples and not is_typed
        is_logged = p.sources["tournament_per_month"] == FROM_LOG
        last = self._last_day(is_logged and not UsualLines.of(p).is_changed, Code.TOURNAMENT)
        in_log = p.tournament.played if p.sources["tournament_played"] == FROM_LOG else 0
        return Pace("tournaments", EventBeliefs.of(p).per_month, is_assumed, in_log, last)

    @cached_property
    def _paces(self) -> dict[str, Pace]:
        paces = {game: self._cash_pace(belief) for game, belief in self._beliefs.items()}
        return paces | ({EVENTS: self._events_pace()} if Told.of(self.p).has_events else {})

    @cached_property
    def periods(self) -> dict[str, float]:
        """A month, for every game. A few stray rows of one game must not outweigh the others."""
        paces = self._paces.values()
        latest, is_any_known = max(p.last_day for p in paces), not all(p.is_assumed for p in paces)

        def periods(pace: Pace) -> float:
            if 0 < pace.last_day < latest - MOST_DAYS:
                return 0
            is_stray = pace.is_assumed and is_any_known and pace.logged
            return min(pace.per_month, pace.logged) if is_stray else pace.per_month

        found = {game: periods(pace) for game, pace in self._paces.items()}
        return dict.fromkeys((CASH, SECOND, EVENTS), 0.0) | found

    @property
    def volume(self) -> dict[str, float]:
        """The same in hands, hours, sessions or tournaments."""
        sizes = {game: pace.size for game, pace in self._paces.items()}
        return {game: periods * sizes.get(game, 1) for game, periods in self.periods.items()}

    @property
    def asked(self) -> dict[str, float]:
        """The volume as it is given, which Summary asks for while it is an example."""
        return {
            game: self._paces[game].per_month if game in self._paces else 0 for game in self.periods
        }

    @property
    def assume(self) -> dict[str, bool]:
        return {g: g in self._paces and self._paces[g].is_assumed for g in self.periods}

    @property
    def assume_any(self) -> bool:
        return self.p.anything_given and any(self.assume.values())

    @property
    def _lead(self) -> str:
        return next(game for game, periods in self.periods.items() if periods)

    @property
    def unit(self) -> str:
        return self._paces[self._lead].unit

    @property
    def pro_volume(self) -> float:
        """In the first game's unit: what makes all the games together a full-time job."""
        share = sum(self.periods[game] / FULL_TIME[b.basis] for game, b in self._beliefs.items())
        if events := self.periods[EVENTS]:
            share += max(events / FULL_TIME_EVENTS, 0 if share else 1 / MOST_MORE_EVENTS)
        return self.volume[self._lead] * max(1, 1 / share)

    @property
    def pro_scale(self) -> float:
        return self.p.pro_volume / self.volume[self._lead]

    @property
    def bonuses(self) -> float:
        """The log's, unless a cash sheet has them already, or the player has typed their own."""
        has_extras = any(round(belief.extras, 9) > 0 for belief in self._beliefs.values())
        is_typed = self.p.sources.get("online_bonus_per_month") == TYPED
        return 0 if has_extras or is_typed else Evidence.of(self.p).bonus_per_month

    @property
    def extras(self) -> float:
        beliefs = self._beliefs.items()
        return self.bonuses + sum(self.periods[game] * b.extras for game, b in beliefs)

    @property
    def have_extras(self) -> bool:
        return self.extras >= 0.5

    def play(self, analysed: MonthCurve | None = None) -> PokerPlay:
        """Before withdrawals. `analysed` is a month of the analysed game at another stake."""
        months = {game: b.month(self.periods[game]) for game, b in self._beliefs.items()}
        steady, mix = MonthCurve(self.bonuses, 0, 0), None
        for month in (months | ({CASH: analysed} if analysed else {})).values():
            steady = steady.plus(month)
        if count := self.periods[EVENTS]:
            events = EventBeliefs.of(self.p)
            steady = steady.plus(MonthCurve(count * events.steady, 0, 0))
            mix = events.mix(count)
        return PokerPlay(steady, self.p.horizon_months, mix)

    @property
    def accepted_risk(self) -> float:
        """The lowest that the player has typed for any poker, or else the usual one."""
        sheets = {"Online": "online", "Live": "live", "Tournaments": "tournament"}
        names = [f"{game}_target_risk" for title, game in sheets.items() if self.p.has(title)]
        typed = [name for name in names if name not in self.p.examples]
        return float(min(map(self.p.value, typed or names)))

    @property
    def leave_out_rows(self) -> bool:
        counted = {code for belief in self._beliefs.values() for code in belief.codes}
        counted |= {Code.TOURNAMENT} if Told.of(self.p).has_events else set()
        rows = log.of_kind(logged(self.p).rows, *set(POKER) - counted)
        return any(log.code_of(row) != Code.TOURNAMENT or row.buy_in for row in rows)
