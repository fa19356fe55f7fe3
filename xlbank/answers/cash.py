"""Online and Live, each in its own unit, and the Budget that they must pay."""

from copy import copy

from xlbank.answers.situation import Situation, Subject
from xlbank.answers.values import Value, or_words
from xlbank.maths import confidence, ruin
from xlbank.maths.numerics import zero_if_tiny
from xlbank.models import cash, stakes
from xlbank.models.cash import LIVE_SDS, ONLINE_SDS

NOT_A_WINNER, NOT_A_PRO, UNREAD = "not a winner", "not a pro", "stakes unclear"
RESERVE_MONTHS = 6
# An SD beyond these multiples of the usual range is probably a variance, or in the wrong unit.
SD_SLACK = (0.7, 1.4)
_INTERVAL_ERRORS = {"68": 1, "95": 2, "99": 3}


class LivingCosts(Subject):
    prefix = "budget_"

    @property
    def total(self) -> float:
        return self.p.budget.total


class CashGame(Subject):
    """Online or Live, which first sets these figures. Rates are in its unit per period."""

    inputs: cash.Online | cash.Live
    win_rate: float
    extras: float
    periods: float
    per_month: float
    unit_value: float

    def __init__(self, p: Situation) -> None:
        super().__init__(p)
        self.earn_rate = self.win_rate + self.extras
        self.uncertainty = confidence.standard_error(self.inputs.sd, self.periods)
        self.monthly_nut, self.living_reserve = p.budget.total, RESERVE_MONTHS * p.budget.total
        self.big_blind, self.full_buy_in = self._big_blinds(1), self._big_blinds(100)
        self._judge(self.win_rate)
        self.earn = copy(self)  # the same game, with the earn rate in place of the win rate
        self.earn._judge(self.earn_rate)

    def _judge(self, rate: float) -> None:
        error, inputs = self.uncertainty, self.inputs
        self.low = {level: rate - errors * error for level, errors in _INTERVAL_ERRORS.items()}
        self.high = {level: rate + errors * error for level, errors in _INTERVAL_ERRORS.items()}
        verdict = confidence.verdict(rate, error)
        self.is_proven_winner, self.is_likely_loser = verdict == "proven", verdict == "losing"
        self.is_likely_winner = verdict in ("proven", "likely")

        def needed(rate: float) -> float | None:
            units = ruin.bankroll_needed(rate, inputs.sd, inputs.target_risk)
            return units and units * self.unit_value

        playing = needed(rate)
        self.bankroll = or_words(playing, NOT_A_WINNER)
        self.bankroll_buy_ins = or_words(playing and playing / inputs.buy_in, NOT_A_WINNER)
        pro = needed(rate - self.monthly_nut / self.per_month / self.unit_value)
        self.pro_bankroll = or_words(pro, NOT_A_PRO)
        self.pro_bankroll_buy_ins = or_words(pro and pro / inputs.buy_in, NOT_A_PRO)
        self.starting_bankroll = NOT_A_PRO if pro is None else pro + self.living_reserve

    def _big_blinds(self, count: float) -> Value:
        blind = stakes.big_blind(self.inputs.stakes)
        return or_words(blind and blind * count, UNREAD)


class OnlineGame(CashGame):
    prefix = "online_"

    def __init__(self, p: Situation) -> None:
        self.inputs = game = p.online
        self.win_rate, self.unit_value = game.win_rate, game.unit_value
        self.periods, self.per_month = game.hands / 100, game.hands_per_month / 100
        rakeback = game.rake_paid * game.rakeback * self.per_month * game.unit_value
        monthly_extras = rakeback + game.bonus_per_month
        self.extras = monthly_extras / self.per_month / game.unit_value
        super().__init__(p)

        usual, blinds = ONLINE_SDS[game.variant], game.big_blinds_per_unit
        self.lowest_sd, self.typical_sd, self.highest_sd = (sd / blinds for sd in usual)
        self.sd_is_unusual = _is_unusual(game.sd * blinds, usual)
        self.stakes_unit_value = self._big_blinds(blinds)
        name = "PLO" if stakes.names_any(game.stakes, stakes.OMAHA_GAMES) else "NLHE"
        table = "full ring" if stakes.names_any(game.stakes, stakes.FULL_RING_GAMES) else "6-max"
        self.stakes_variant = "Limit" if stakes.is_limit(game.stakes) else f"{name} {table}"


class LiveGame(CashGame):
    prefix = "live_"

    def __init__(self, p: Situation) -> None:
        self.inputs = game = p.live
        self.win_rate, self.unit_value = game.win_rate, 1
        self.periods, self.per_month = game.hours, game.hours_per_month
        self.extras = game.extras_per_hour
        super().__init__(p)

        self.typical_sd = self._big_blinds(LIVE_SDS[1])
        blind = None if stakes.is_limit(game.stakes) else stakes.big_blind(game.stakes)
        self.sd_is_unusual = blind is not None and _is_unusual(game.sd / blind, LIVE_SDS)


def _is_unusual(sd_in_big_blinds: float, usual: tuple[float, ...]) -> bool:
    return (
        zero_if_tiny(min(usual) * SD_SLACK[0] - sd_in_big_blinds) > 0
        or zero_if_tiny(sd_in_big_blinds - max(usual) * SD_SLACK[1]) > 0
    )
