"""The belief about a cash game's win rate, over the stakes that the player now plays."""

import math
from collections import defaultdict
from dataclasses import replace
from functools import cached_property

from xlbank.answers.bankroll.game import OWN_SHEETS, AboutGame, Game, sheet_blind, typed_game
from xlbank.answers.cash import LiveGame, OnlineGame
from xlbank.answers.log import results as log
from xlbank.answers.log.evidence import expenses_of
from xlbank.answers.log.pooled import PooledGame, pooled
from xlbank.answers.log.results import LEAST_SD, OWN_BASIS, Rows, logged
from xlbank.answers.outlook.told import OTHER_SHEET
from xlbank.answers.outlook.verdicts import Verdicts
from xlbank.maths.confidence import Belief
from xlbank.maths.outlook import MonthCurve
from xlbank.maths.sample import MOST_DEGREES
from xlbank.maths.stakes_belief import StakeRecord, StakesBelief
from xlbank.models.cash import PRIOR_SDS
from xlbank.models.outlook import BAND_ERRORS, TYPICAL_SD_SESSIONS, USUAL_SDS
from xlbank.models.profile import FROM_LOG, TYPED, TYPICAL, Profile
from xlbank.models.session import Code, amount

RANGE = {"low": -BAND_ERRORS, "rate": 0, "high": BAND_ERRORS}


def volume_input(profile: Profile, basis: str) -> str:
    sheet = OWN_SHEETS.get(basis, "")
    return f"{sheet.lower() if profile.has(sheet) else 'log'}_{basis}_per_month"


class CashBelief(AboutGame, Verdicts):
    """Of the analysed game. Rates are in money per period unless a name says otherwise."""

    prefix = "belief_"

    @property
    def title(self) -> str:
        return self.p.analysed_game

    @property
    def basis(self) -> str:
        return self.analysed.basis

    @property
    def figures(self) -> Game:
        return self.game

    @property
    def prior_sd(self) -> float:
        return self.p.prior_sd

    @property
    def codes(self) -> tuple[Code, ...]:
        return (*OWN_BASIS,) if self.title == "Log" else (Code[self.title.upper()],)

    def _source(self, figure: str) -> str:
        return "" if self.title == "Log" else self.p.sources[f"{self.title.lower()}_{figure}"]

    def _is_example(self, figure: str) -> bool:
        return self.title != "Log" and f"{self.title.lower()}_{figure}" in self.p.examples

    @cached_property
    def followed(self) -> PooledGame | None:
        """The log's rows, while the win rate follows them."""
        return pooled(self.p)[self.codes[0]] if self._source("win_rate") == FROM_LOG else None

    @property
    def is_given(self) -> bool:
        """Whether the rate was typed with no sample behind it."""
        return self._is_example(self.basis) and not self._is_example("win_rate")

    @property
    def sd_is_typical(self) -> bool:
        return self._source("sd") == TYPICAL

    @cached_property
    def _own_blind(self) -> float | None:
        """An example's stakes say nothing about a rate that is the player's own."""
        sheet = OWN_SHEETS.get(self.basis, "")
        is_valued = sheet == "Online" and self.p.sources.get("online_unit_value") == TYPED
        is_example = f"{sheet.lower()}_stakes" in self.p.examples and not is_valued
        is_foreign = is_example and not self._is_example("win_rate")
        return None if is_foreign else sheet_blind(self.p, sheet)

    @property
    def is_in_big_blinds(self) -> bool:
        return self.basis == "hands" and self._own_blind is not None

    @cached_property
    def _sd(self) -> float:
        """At the sheet's stakes. A short log's leans on the typical one."""
        p, sd = self.p, self.figures.sd
        if self.title == "Log":
            found = logged(p).on_basis
            return sd if found.is_tracked else sd * math.sqrt(1 + 2 / (found.singles - 1))
        game = pooled(p)[self.codes[0]]
        own, sheet = game.estimate, OnlineGame.of(p) if self.title == "Online" else LiveGame.of(p)
        is_measured = game.to_sheet and (own.sd or 0) >= LEAST_SD and self._own_blind
        if self._source("sd") == TYPED or not is_measured or isinstance(sheet.typical_sd, str):
            return sd
        tracked = sum(amount(row.hands) for row in game.rows if amount(row.sd) > 0)
        count = max(1, int(min(tracked, MOST_DEGREES))) if own.is_tracked else own.singles - 1
        squares = TYPICAL_SD_SESSIONS * sheet.typical_sd**2 + count * (own.sd or 0) ** 2
        return math.sqrt(squares / (TYPICAL_SD_SESSIONS + count)) * sheet.unit_value

    @property
    def blind(self) -> float:
        return self._own_blind or self._sd / USUAL_SDS[self.basis]

    @property
    def spread(self) -> float:
        """The SD in big blinds."""
        return self._sd / self.blind

    @cached_property
    def expenses(self) -> float:
        if self.followed:
            return expenses_of(self.followed.counted) / self.followed.periods(self.followed.rows)
        rows = logged(self.p).analysed[0] if self.title == "Log" else ()
        return expenses_of(rows) / self.figures.periods

    @property
    def extras(self) -> float:
        return self.figures.extras

    @cached_property
    def _by_blind(self) -> dict[float, Rows]:
        found: dict[float, Rows] = {}
        for group in self.followed.stakes if self.followed and self._own_blind else ():
            if blind := group.big_blind:
                found[blind] = [*found.get(blind, ()), *group.rows]
        return found

    def _record(self, rows: Rows, blind: float) -> StakeRecord:
        periods = pooled(self.p)[self.codes[0]].periods(rows)
        return StakeRecord(periods, (log.total(rows, "full") + expenses_of(rows)) / blind)

    @cached_property
    def records(self) -> dict[float, StakeRecord]:
        """By big blind, the play at each stake that the log names."""
        return {blind: self._record(rows, blind) for blind, rows in self._by_blind.items()}

    @cached_property
    def stakes(self) -> StakesBelief:
        game, records = self.figures, dict(self.records)
        home = max(records, key=lambda b: (round(records[b].periods, 6), b), default=self.blind)
        if self.followed:
            # Rows that name no stakes count as played at home.
            away = [records[blind] for blind in records if blind != home]
            whole = self._record(self.followed.counted, home)
            won_away = sum(b * record.won for b, record in records.items() if b != home) / home
            records[home] = StakeRecord(
                whole.periods - sum(n for n, _ in away), whole.won - won_away
            )
        else:
            won = (game.win_rate + self.expenses) * game.periods
            records[home] = StakeRecord(game.periods, won / home)
        prior = Belief(self.p.prior_win_rate, self.prior_sd)
        belief = StakesBelief(prior, self.spread, home, records)
        return replace(belief, prior=Belief(game.win_rate / home, 0)) if self.is_given else belief

    @cached_property
    def _mix(self) -> dict[float, float]:
        """By big blind, its share of the play to come."""
        game = self.followed
        is_logged = game and game.current and game.current.big_blind == self._own_blind
        if not (game and is_logged and self._source("stakes") == FROM_LOG):
            return {self.blind: 1.0}
        played: dict[float, float] = defaultdict(float)
        for group, periods in game.lately:
            played[group.big_blind] += periods
        return {blind: periods / sum(played.values()) for blind, periods in played.items()}

    def is_losing_at(self, blind: float) -> bool:
        return round(self.records.get(blind, StakeRecord()).won, 6) < 0

    def _in_money(self, blind: float) -> float:
        """Losing at a higher stake must never make the outlook better."""
        home, rate = self.stakes.home, self.stakes.at(blind).rate * blind
        is_failing = blind > home and self.is_losing_at(blind)
        return min(rate, self.stakes.at_home.mean * home) if is_failing else rate

    @cached_property
    def rate(self) -> float:
        won = sum(share * self._in_money(blind) for blind, share in self._mix.items())
        return won - self.expenses

    @cached_property
    def error(self) -> float:
        parts = [(share * blind, self.stakes.at(blind)) for blind, share in self._mix.items()]
        shared = sum(weight * stake.shared_error for weight, stake in parts)
        return math.hypot(shared, *(weight * stake.own_error for weight, stake in parts))

    @property
    def sd(self) -> float:
        return self.spread * math.sqrt(sum(share * b**2 for b, share in self._mix.items()))

    def month(self, periods: float) -> MonthCurve:
        mean, error = self.rate + self.extras, self.error
        return MonthCurve(periods * mean, periods * self.sd**2, (periods * error) ** 2)

    def earn_rate_at(self, blind: float) -> float:
        """In big blinds. Rakeback grows with the stakes, and expenses do not."""
        return self.stakes.at(blind).rate + self.extras / self.blind - self.expenses / blind

    @property
    def quoted(self) -> dict[str, float]:
        """The rate and its range, in the unit that players of the game quote."""
        mean_blind = sum(share * blind for blind, share in self._mix.items())
        unit = mean_blind if self.is_in_big_blinds else 1
        return {end: (self.rate + errors * self.error) / unit for end, errors in RANGE.items()}

    @property
    def belief(self) -> Belief:
        return Belief(self.rate, self.error)

    @property
    def outweighs_prior(self) -> bool:
        return self.stakes.at_home.error**2 <= self.prior_sd**2 / 2

    @property
    def stake_is_unplayed(self) -> bool:
        return bool(self.records) and self.blind not in self.records


class SecondBelief(CashBelief):
    """Of the cash sheet that is not analysed."""

    prefix = "second_"

    @property
    def title(self) -> str:
        return OTHER_SHEET.get(self.p.analysed_game, "Online")

    @property
    def basis(self) -> str:
        return OWN_BASIS[self.codes[0]]

    @cached_property
    def figures(self) -> Game:
        return typed_game(self.p, self.title)

    @property
    def prior_sd(self) -> float:
        is_typed = self.p.sources["prior_sd"] == TYPED
        return self.p.prior_sd if is_typed else PRIOR_SDS[self.title.lower()]


class BestEstimate(AboutGame):
    prefix = "best_"

    @property
    def usual_prior_sd(self) -> float:
        return PRIOR_SDS["online" if self.analysed.basis == "hands" else "live"]

    @property
    def win_rate(self) -> float:
        return CashBelief.of(self.p).rate

    @property
    def win_rate_error(self) -> float:
        return CashBelief.of(self.p).error

    @property
    def chance_winner(self) -> float:
        return CashBelief.of(self.p).chance_winner
