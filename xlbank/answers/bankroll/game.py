"""The analysed game: Online, Live or the log, in money."""

from dataclasses import dataclass, replace
from functools import cached_property

from xlbank.answers import cash
from xlbank.answers.log.results import LEAST_SD, logged, total
from xlbank.answers.situation import Situation, Subject, remembered
from xlbank.answers.values import or_words
from xlbank.maths.confidence import standard_error
from xlbank.maths.numerics import zero_if_tiny
from xlbank.models import stakes
from xlbank.models.profile import Profile

# By a log's basis, the sheet that counts play in the same way.
OWN_SHEETS = {"hands": "Online", "hours": "Live"}
PERSONAL_FIGURES = {
    "Online": ("online_stakes", "online_hands", "online_win_rate", "online_hands_per_month"),
    "Live": ("live_stakes", "live_hours", "live_win_rate", "live_hours_per_month"),
}
# By basis, the words that labels use for one period and for many.
PER = {"hands": "per 100 hands", "hours": "an hour", "sessions": "a session"}
VOLUME = {"hands": "hundreds of hands", "hours": "hours", "sessions": "sessions"}


@dataclass(frozen=True)
class Game:
    """Rates and the SD are money per period."""

    win_rate: float
    extras: float
    sd: float
    periods: float
    per_month: float
    risk: float
    buy_in: float

    @property
    def earn_rate(self) -> float:
        return zero_if_tiny(self.win_rate + self.extras)

    @property
    def error(self) -> float:
        return standard_error(self.sd, self.periods)


class Analysed(Subject):
    """Which game is analysed, and its units. These answers stand even if the game is unusable."""

    prefix = "game_"

    def __init__(self, p: Situation) -> None:
        super().__init__(p)
        self.basis = {"Online": "hands", "Live": "hours"}.get(p.analysed_game, p.log.basis)
        self.per, self.volume = PER[self.basis], VOLUME[self.basis]
        self.volume_title = self.volume.capitalize()
        self.period_size = 100 if self.basis == "hands" else 1
        # None if the stakes name no big blind, or no sheet counts play as the log does.
        self.known_big_blind = sheet_blind(p, OWN_SHEETS.get(self.basis, ""))
        self.big_blind = or_words(self.known_big_blind, cash.UNREAD)

    @property
    def typed_most(self) -> str:
        examples, titles = self.p.examples, filter(self.p.has, PERSONAL_FIGURES)
        return min(titles, key=lambda title: len(examples.intersection(PERSONAL_FIGURES[title])))

    @property
    def is_a_log_without_spread(self) -> bool:
        return self.p.analysed_game == "Log" and (logged(self.p).on_basis.sd or 0) < LEAST_SD

    @property
    def is_usable(self) -> bool:
        return usable_game(self.p) is not None


class AboutGame(Subject):
    """A subject whose answers start from the analysed game."""

    @property
    def analysed(self) -> Analysed:
        return Analysed.of(self.p)

    @cached_property
    def game(self) -> Game:
        if (game := usable_game(self.p)) is None:
            raise ValueError("game_check should have stopped the cell that asked for this")
        return game

    @property
    def horizon(self) -> float:
        """The months ahead, in periods."""
        return self.p.horizon_months * self.game.per_month

    def rate_after(self, monthly: float) -> float:
        """The earn rate that is left when so much is taken out each month."""
        return zero_if_tiny(self.game.earn_rate - monthly / self.game.per_month)


def sheet_blind(p: Situation, title: str) -> float | None:
    if not p.has(title) or (title == "Online" and "online_unit_value" in p.unusable):
        return None
    if title == "Live":
        return stakes.big_blind(p.live.stakes)
    return p.online.unit_value / p.online.big_blinds_per_unit


def companion_sheet(profile: Profile, basis: str) -> str:
    """The sheet that supplies what a log cannot tell, such as the accepted risk."""
    wanted, other = ("Online", "Live") if basis == "hands" else ("Live", "Online")
    return wanted if profile.has(wanted) else other


@remembered
def usable_game(p: Situation) -> Game | None:
    """None if one of the game's figures is missing or impossible."""
    if p.analysed_game != "Log":
        prefix = f"{p.analysed_game.lower()}_"
        is_usable = not any(name.startswith(prefix) for name in p.unusable)
        return typed_game(p, p.analysed_game) if is_usable else None
    basis, companion = p.log.basis, companion_sheet(p, p.log.basis)
    (rows, periods), sd = logged(p).analysed, logged(p).on_basis.sd
    if sd is None or sd < LEAST_SD or f"{companion.lower()}_buy_in" in p.unusable:
        return None
    if (basis, companion) == ("hands", "Online") and "online_unit_value" in p.unusable:
        return None
    game = replace(
        typed_game(p, companion), win_rate=total(rows, "full") / periods, sd=sd, periods=periods
    )
    if OWN_SHEETS.get(basis) == companion:
        return game
    per_month = p.value(f"log_{basis}_per_month") / Analysed.of(p).period_size
    return replace(game, per_month=per_month, extras=0)


def typed_game(p: Situation, title: str) -> Game:
    figures = (cash.OnlineGame if title == "Online" else cash.LiveGame).of(p)
    money = figures.unit_value
    return Game(
        figures.win_rate * money,
        figures.extras * money,
        figures.inputs.sd * money,
        figures.periods,
        figures.per_month,
        figures.inputs.target_risk,
        figures.inputs.buy_in,
    )
