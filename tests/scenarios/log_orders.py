"""One log in many orders, long enough that sums over its dates and labels skip most rows."""

import random
from datetime import timedelta

from tests.scenarios.own_play import day
from tests.support import sample_of
from xlbank.models.session import Session


def _in_order():
    """Several rows on some days, and a few at the last minute of one."""
    chance = random.Random(5)
    days = sorted(chance.choices(range(0, 900, 3), k=160))
    return [
        Session(
            day(number) + timedelta(minutes=1439.75 * (n % 9 == 0)),
            kind="blackjack" if n % 7 == 3 else "cash",
            setting="live",
            stakes=("1/2", "1/3", "2/5")[(n + chance.randrange(40)) // 70],
            venue=("Club", "Home")[n % 5 == 0],
            hours=chance.randrange(1, 9),
            profit=(profit := chance.randrange(-400, 500)),
            all_in_profit=profit + 11 if n % 4 else None,
        )
        for n, number in enumerate(days)
    ]


IN_ORDER = sorted(_in_order(), key=lambda row: row.date)
ORDERS = {
    "in order": IN_ORDER,
    "newest first": IN_ORDER[::-1],
    "shuffled": random.Random(6).sample(IN_ORDER, len(IN_ORDER)),
    "an old row typed last": [*IN_ORDER[:30], *IN_ORDER[31:], IN_ORDER[30]],
    "the newest typed first": [IN_ORDER[-1], *IN_ORDER[:-1]],
    "a long gap": [*IN_ORDER[:90], *[Session()] * 40, *IN_ORDER[90:]],
    "an old summary last": [*IN_ORDER, IN_ORDER[50]._replace(summary="yes")],
    "some undated": [
        row._replace(date=None) if n % 6 == 0 else row for n, row in enumerate(IN_ORDER)
    ],
    "all undated": [row._replace(date=None) for row in IN_ORDER],
}

SCENARIOS = {
    **{name: sample_of("live", log) for name, log in ORDERS.items()},
    "one venue, whose first row is left out": sample_of(
        "live", IN_ORDER, log_venue="Club", log_from_date="2025-06-01"
    ),
    "blackjack in order": sample_of("blackjack", IN_ORDER),
    "blackjack shuffled": sample_of("blackjack", ORDERS["shuffled"]),
    "blackjack, an old row typed last": sample_of(
        "blackjack", [row._replace(kind="blackjack") for row in ORDERS["an old row typed last"]]
    ),
    "tournaments, some undated": sample_of(
        "tournament", [row._replace(kind="tournament") for row in ORDERS["some undated"]]
    ),
}
