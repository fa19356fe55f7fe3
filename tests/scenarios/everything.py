"""The full template, in which a slipped reference lands on another subject's cell.

It is slow, so each scenario tries an edge of several subjects at once.
"""

from tests.scenarios.log_edges import PRO, WITH_HANDS
from tests.scenarios.own_play import DROPPED, LOSING, TRACKED
from tests.scenarios.partly_typed import all_typed_but
from tests.support import profile_of, sample_of
from xlbank.models.session import Session

SCENARIOS = {
    "nothing at stake, and online filtered out": profile_of(
        "full",
        DROPPED[:1],
        log_kind="blackjack",
        betting_bet=0,
        outs_call=0,
        icm_stacks=[None, 70, 30],
        count_bet=[10] * 16,
        tournament_roi="-5%",
    ),
    "nothing to win, and live filtered out": profile_of(
        "full",
        [LOSING[0]._replace(hours=None), WITH_HANDS],
        log_kind="blackjack",
        betting_pot=0,
        outs_count=0,
    ),
    "online analysed, and a call that breaks even": sample_of(
        "full",
        TRACKED[:33],
        analysed_game="Online",
        online_stakes="5000NL",
        blackjack_expenses_per_hour=5,
        outs_count=3,
        outs_unseen=15,
        outs_pot=0.4,
        outs_call=0.1,
    ),
    "a counter's spread in thousands, at unplayed poker stakes": sample_of(
        "full",
        [
            *LOSING,
            Session(kind="blackjack", game="6D H17", stakes="1,000-4000", hours=2, profit=9),
        ],
        live_stakes="5/10",
        bankroll=9000,
        blackjack_expenses_per_hour=5,
    ),
    "too many folds": profile_of("full", betting_chances=[4], betting_folds=[5]),
    "a proven pro with one example left, all in": all_typed_but(
        "full",
        "blackjack_bankroll",
        **PRO,
        outs_count=4,
        outs_pot=10,
        outs_call=90,
        outs_all_in="Yes",
    ),
}
