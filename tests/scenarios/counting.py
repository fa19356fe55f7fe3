from datetime import datetime

from tests.scenarios.casino import MANY_GAMES, PAST_THE_LIST, sessions, visits
from tests.support import profile_of, sample_of
from xlbank.models.casino_labels import RULE_WORDS

# A made-up table of six counts. The other eleven never come.
SIX_COUNTS = {
    "count_frequency": [0.45, 0.27, 0.12, 0.07, 0.04, 0.05],
    "count_edge": ["-1.5%", "-0.3%", "0.2%", "0.7%", "1.2%", "2.2%"],
    "count_variance": [1.3] * 6,
    "count_covariance_share": 0.48 / 1.3,
    "count_bet": [1, 1, 2, 4, 8, 12],
}


_WORDS = {
    rule: [word for _, words in choices for word in words] for rule, choices in RULE_WORDS.items()
}
_DECKS = _WORDS.pop("decks")
EVERY_WORD = [
    row
    for n, word in enumerate(word for words in _WORDS.values() for word in words)
    for row in visits(1, f"{_DECKS[n % len(_DECKS)]} {word}", "1,000-9,000")
]
# The first game's last day is 90 days before the log's, and so it is no longer recent.
JUST_MOVED = [
    *(row._replace(date=datetime(2025, 3, 3)) for row in visits(2, "2D", "10-100")),
    *visits(1, "6D H17 DAS", "25-300"),
    *visits(1, "1D S17 LS", hours=None, month=1),
]


def counter(**inputs):
    return profile_of("counting", **inputs)


SCENARIOS = {
    "no spread named": profile_of("counting", count_stakes="", count_bet=[10] * 8 + [80] * 8),
    "no bet at any count": profile_of("counting", count_bet=[0] * 16),
    "many games and spreads in the log": sample_of(
        "counting",
        MANY_GAMES,
        blackjack_bankroll=30_000,
        count_index_plays="No",
        count_dealt="70%",
        count_spots=[0] + [1] * 11 + [2] * 5,
    ),
    "more games than are listed, at a typed spread": profile_of(
        "counting", PAST_THE_LIST, count_stakes="1,000-9,000", blackjack_bankroll=3e6
    ),
    "expenses that no size of bet can pay": profile_of(
        "counting", visits(1, "6D", "2-24", expenses=90), blackjack_bankroll=900
    ),
    "expenses that raise the risk": counter(
        blackjack_expenses_per_hour=0.5, blackjack_bankroll=9000
    ),
    "every word for a rule": profile_of("counting", EVERY_WORD),
    "a new game, with an edge typed for it": profile_of(
        "counting", JUST_MOVED, blackjack_edge="-0.5%"
    ),
    "one session, without a date": profile_of(
        "counting", [visits(1, "6D S17 LS", "5-40")[0]._replace(date=None)]
    ),
    "a spread on two spots": counter(count_stakes="25-2x150"),
    "a spread in units": counter(count_stakes="1-12"),
    "a spread of too many digits": counter(count_stakes="10000000-20000000"),
    "a spread in words": counter(count_stakes="green to black", count_bet=[25] * 12 + [100] * 5),
    "back-counting with two spots, short of money": counter(
        blackjack_decks=2,
        blackjack_surrender="Yes",
        blackjack_double="9 to 11",
        blackjack_bankroll=3000,
        count_dealt="68%",
        count_other_players=2,
        count_rounds_per_hour=85,
        count_bet=[None, 15, 0, 0, 0, 0, 15, 15, 15, 25, 50, 75, 100, 100, 125, 150, 150],
        count_spots=[0, 0, None, 1, 1, 1, 0, 1, 1, 1, 2, 2, 2, 3, 3, 2, 2],
        trip_bet=["auto", 40],
        trip_edge=["auto", "-0.5%"],
        trip_hours=[14, 3],
    ),
    "the usual ramp, with money enough": profile_of(
        "counting", sessions(-900, 400, 8400, 100), trip_day_blackjack=[900], count_stakes="10-120"
    ),
    "pennies too far ahead": profile_of("counting", sessions(1.8), count_bet=[0.01] * 17),
    "pennies too far behind": profile_of("counting", sessions(-1.8), count_bet=[0.01] * 17),
    "half an hour logged": profile_of(
        "counting", [sessions(5)[0]._replace(hours=0.5)], count_stakes="2-2"
    ),
    "a losing ramp at 6 to 5, and no trip": counter(
        blackjack_decks=1,
        blackjack_pays="6 to 5",
        blackjack_das="No",
        blackjack_double="10 or 11",
        count_dealt="95%",
        count_index_plays="No",
        count_bet=[10] * 10 + [15] * 7,
        count_spots=[0] + [1] * 13 + [2] * 3,
        trip_bet=[],
        trip_edge=[],
        trip_hours=[],
    ),
    "a simulator's table, in pennies, with a thin edge": counter(
        **SIX_COUNTS
        | {
            "count_frequency": [450, 270, 120, 70, 40, 50, 0],
            "count_bet": [0.01, 0.01, 0.02, 0.03, 0.05, 0.05],
        },
        count_spread=20,
        blackjack_bankroll=90,
        trip_cash=0.4,
        trip_hours=[0.004],
    ),
    "bets only with an edge, within a wide spread": counter(
        count_bet=[0] * 11 + [50] * 6, count_spread=12
    ),
    # Any Kelly bankroll within the spread suits one count. Its edge is more than Trip takes.
    "one count, with a huge edge": counter(
        count_frequency=[4], count_edge=[0.15], count_variance=[0.86]
    ),
    "a spread past the limit": counter(count_bet=[0.01] * 12 + [50] * 5),
    "bets only at a count that never comes": counter(**SIX_COUNTS | {"count_bet": [0] * 6 + [10]}),
    "a second game with too good an edge": counter(
        trip_bet=["auto", 40], trip_edge=["auto", "3%"], trip_hours=[14, 3], trip_travel=0
    ),
    "no frequencies": counter(count_frequency=[]),
    "no bets": counter(count_spots=[0] * 17),
    "a count without its edge": counter(**SIX_COUNTS | {"count_edge": ["-1%"] * 5}),
    "a count without its bet": counter(count_bet=[10] * 16),
}
