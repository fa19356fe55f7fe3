"""What the inputs of Online and Live follow in the log."""

from collections.abc import Callable
from typing import ClassVar

from xlbank.answers.log import results as log
from xlbank.answers.log.pooled import MainGame, disagrees, per_month, pooled
from xlbank.answers.log.results import NO_SESSIONS, logged
from xlbank.answers.situation import Situation, Subject
from xlbank.answers.values import Value
from xlbank.models.log import FEWEST_SESSIONS, NO_LABEL
from xlbank.models.profile import TYPED
from xlbank.models.session import Code, amount

UNVALUED = "stakes unclear"


def _followed(figure: Callable[["GameFeed"], Value]) -> property:
    """A figure that is "" while the log has none of the game, and words if filters hide it all."""

    def answer(feed: "GameFeed") -> Value:
        if feed.game.counted:
            return figure(feed)
        return NO_SESSIONS if feed.is_filtered_out else ""

    return property(answer)


class GameFeed(Subject):
    code: ClassVar[Code]

    def __init__(self, p: Situation) -> None:
        super().__init__(p)
        self.game = pooled(p)[self.code]
        self.is_filtered_out = self.game.is_logged and not self.game.counted
        self._rate_input = f"{self.code.name.lower()}_win_rate"

    @_followed
    def stakes(self) -> str:
        return self.game.current.label if self.game.current else ""

    @_followed
    def hands(self) -> float:
        return 100 * self.game.periods(self.game.rows)

    @_followed
    def hours(self) -> float:
        return self.game.periods(self.game.rows)

    @_followed
    def hands_per_month(self) -> Value:
        return per_month(self.game.rows, lambda row: 100 * self.game.periods_of(row))

    @_followed
    def hours_per_month(self) -> Value:
        return per_month(self.game.rows, self.game.periods_of)

    @_followed
    def win_rate(self) -> Value:
        return (self.game.followed.rate or 0.0) if self.game.to_sheet else UNVALUED

    @_followed
    def sd(self) -> Value:
        estimate, sd = self.game.estimate, self.game.estimate.sd or 0
        is_sampled = self.game.to_sheet and estimate.singles >= FEWEST_SESSIONS
        return sd if (estimate.is_tracked or is_sampled) and sd >= log.LEAST_SD else ""

    @_followed
    def rake_paid(self) -> Value:
        game, blind = self.game, logged(self.p).big_blind
        dealt = log.counted_in("hands", game.rows)
        raked = [r for r in dealt if blind(r) and log.has(r, "rake") and amount(r.rake) >= 0]
        paid = sum(amount(row.rake) / blind(row) for row in raked)
        return paid / game.periods(raked) / self.p.online.big_blinds_per_unit if raked else ""

    @property
    def low(self) -> Value:
        return log.bound(-1, self.game.followed) if self.game.to_sheet else log.TOO_FEW

    @property
    def high(self) -> Value:
        return log.bound(1, self.game.followed) if self.game.to_sheet else log.TOO_FEW

    @property
    def refutes_typed_rate(self) -> bool:
        return disagrees(self._rate_input, self.low, self.high, self.p)

    @property
    def is_main_with_typed_rate(self) -> bool:
        return self.p.sources[self._rate_input] == TYPED and MainGame.of(self.p).game is self.game

    @property
    def has_unread_stakes(self) -> bool:
        """Some rows give no big blind, and could have been played at any of several stakes."""
        stakes = self.game.stakes
        unread = [group for group in stakes if not group.big_blind]
        several = len({group.big_blind for group in stakes} - {0}) > 1 or (
            len(stakes) > 1 and any(group.label != NO_LABEL for group in unread)
        )
        return several and not all(map(logged(self.p).big_blind, self.game.counted))


class OnlineFeed(GameFeed):
    prefix, code = "log_online_", Code.ONLINE


class LiveFeed(GameFeed):
    prefix, code = "log_live_", Code.LIVE
