"""Being backed with make-up, for the schedule or for the cash game."""

import math
from typing import NamedTuple

from xlbank.answers.bankroll.game import usable_game
from xlbank.answers.situation import Situation, Subject
from xlbank.answers.tournaments.lines import Lines
from xlbank.answers.tournaments.loss import SAME_SERIES, TWO_POINTS, MonthsAhead
from xlbank.answers.tournaments.schedule import WholeSchedule
from xlbank.answers.values import BLOCKED, Tolerance, Value, Within
from xlbank.maths import staking
from xlbank.maths.tournament_totals import total_of
from xlbank.models.schedule import CASH_GAME, SCHEDULE

MAKE_UP_ERROR = 0.005  # of the range that the deal's result is likely to have
# A player who is this sure to be ahead once totals are smooth has make-up only from lumpy months.
SOON_AHEAD = 0.95
_CASH_SDS = 7


class _Deal(NamedTuple):
    """A deal at its end, in money."""

    profit: float  # of the play, before it is split
    make_up: float
    margin: float  # how far the cells' amounts may be out
    chance: Within  # of ending in make-up


class UsualBacking(Subject):
    prefix = "backing_"

    def __init__(self, p: Situation) -> None:
        self.usual_game = SCHEDULE if Lines.of(p).in_charge else CASH_GAME


class Backed(Subject):
    prefix = "backing_"

    def __init__(self, p: Situation) -> None:
        super().__init__(p)
        self.is_for_cash = p.has("Risk") and p.backing.game == CASH_GAME
        self.is_for_schedule, self.has_rough_figures = not self.is_for_cash, False
        deal = self._cash_deal() if self.is_for_cash else self._schedule_deal()
        self.has_faulty_game = deal is None
        amounts: list[Value] = [BLOCKED] * 3
        if deal:
            cut = p.backing.split * max(0, deal.profit + deal.make_up)
            near = Tolerance(absolute=deal.margin)
            amounts = [Within(money, near) for money in (cut, deal.profit - cut, deal.make_up)]
        self.player_profit, self.backer_profit, self.make_up = amounts
        self.make_up_chance = deal.chance if deal else BLOCKED

    def _cash_deal(self) -> _Deal | None:
        if (game := usable_game(self.p)) is None:
            return None
        months, mean = self.p.backing.months, game.earn_rate * game.per_month
        sd = game.sd * math.sqrt(game.per_month)
        deepest = max(0, -mean * months) + _CASH_SDS * sd * math.sqrt(months)
        owed = staking.make_up(staking.normal_month(mean, sd), months, deepest)
        chance = Within(owed.chance, Tolerance(absolute=0.003))
        return _Deal(mean * months, owed.mean, deepest / 2000, chance)

    def _schedule_deal(self) -> _Deal | None:
        if Lines.of(self.p).is_stopped:
            return None
        play, series = WholeSchedule.of(self.p), MonthsAhead.of(self.p).series
        months = self.p.backing.months
        profit, outlay = play.roi * play.per_month * months, play.per_month * play.mix.cost
        smooth = MonthsAhead.of(self.p).smooth_months
        ahead = 1 - series.chance_behind(min(int(smooth) + 1, months) * play.per_month)
        self.has_rough_figures = months < smooth or (smooth > 1 and ahead > SOON_AHEAD)
        if self.has_rough_figures:
            events = [month * play.per_month for month in range(1, months + 1)]
            behind, gains = [*map(series.chance_behind, events)], [*map(series.mean_gain, events)]
            owed = staking.make_up_from_sums(behind, gains, profit)
            error, near = SAME_SERIES, Tolerance(absolute=SAME_SERIES)
        else:
            deepest = min(months * outlay, max(0, -profit) + series.width)
            month = total_of(play.mix, play.per_month, ceiling=deepest + outlay)
            results = [(won - outlay, chance) for won, chance in month.cells]
            owed = staking.make_up(results, months, deepest)
            error, near = MAKE_UP_ERROR, TWO_POINTS
        entry, chance = play.entry, Within(owed.chance, near)
        return _Deal(entry * profit, entry * owed.mean, entry * error * series.width, chance)
