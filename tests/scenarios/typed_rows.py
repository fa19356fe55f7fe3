"""Rows as players really type them, and bankrolls that follow play."""

from datetime import time, timedelta
from itertools import pairwise

from tests.scenarios.own_play import day, live_sessions, online_sessions
from tests.support import sample_of
from xlbank.models.session import Session


def balance(number, money, **cells):
    return Session(day(number), "balance", profit=money, **cells)


def night(number, profit, **cells):
    return Session(day(number), hours=4, profit=profit, **cells)


# Each amount is a power of two, so a total tells which rows it took.
BALANCED = [
    balance(9, 7000),
    night(9, 1),
    Session(day(9), "deposit", profit=2),
    balance(9, 5000),
    night(9, 4),
    Session(day(9) + timedelta(hours=23), "bonus", profit=8),
    night(8, 16),
    Session(day(8), "withdrawal", profit=32),
    night(10, -64),
    Session(day(10), "Withdrawal", profit=-128),
    Session(day(11), "withdrawal", cash_out=256),
    Session(day(12), "deposit", buy_in=512),
    Session(day(12), "blackjack", hours=1, profit=1024),
    balance(3, 90_000),
]
TWO_BANKROLLS = [
    Session(day(0), "blackjack", hours=2, profit=1),
    balance(1, 3000, game="Blackjack "),
    balance(1, 5000),
    Session(day(1), "blackjack", hours=2, profit=-2),
    Session(day(1), "bonus", game="blackjack", profit=4),
    night(2, 8),
    Session(day(2), "tournament", buy_in=16),
    Session(day(2), "blackjack", hours=2, profit=-32),
    Session(day(2), "withdrawal", game="blackjack", profit=64),
    Session(day(0), "deposit", game="blackjack", profit=128),
]
BLACKJACK_DEPOSITS = [
    night(0, 8),
    Session(day(4), "deposit", game="blackjack", profit=900),
    Session(day(2), "deposit", game="blackjack", profit=70),
    Session(day(2), "blackjack", hours=2, profit=-2),
]
NO_KIND = [
    Session(day(0), place=3, buy_in=1, cash_out=9),
    Session(day(1), field=90, buy_in=2),
    Session(day(2), game="NLHE MTT", buy_in=4),
    Session(day(3), stakes="$8 Spin", buy_in=8),
    Session(day(4), game="Blackjack", hours=1, profit=16),
    Session(day(5), stakes="1/3", hours=2, buy_in=32, expenses=0.5),
    Session(day(6), " ", hours=3, profit=64),
    Session(day(7), "cash", "online", profit=0),
]
UNUSABLE = [
    Session(kind="balance", profit=900),
    Session(day(0), "balance", profit=-1),
    Session(day(0), "bonus", profit=-0.5),
    Session(day(0), cash_out=40),
    Session(day(0), "blackjack", cash_out=40),
    Session(expenses=3),
    night(1, 5),
]
CLOCKS = [
    Session(day(0), hours=2.5 / 24, profit=1),
    Session(day(1), hours=11.75 / 24, hands=990, profit=1),
    Session(day(2), hours=2 / 3, profit=1),
    Session(day(3), hours=1 / 3, source="app", profit=1),
    Session(day(4), hours=0.123, profit=1),
    Session(day(5), hours=0.2, profit=1),
    Session(day(6), hours=1 / 3, start=time(9), profit=1),
    Session(day(7), hours=2.5 / 1440, profit=1),
]
ABOVE_A_TOTAL = [
    balance(0, 5000),
    Session(day(1), "deposit", buy_in=40, cash_out=3),
    Session(day(1), hours=4, buy_in=300, cash_out=450, expenses=7, profit=143),
    Session(day(2), hours=4, buy_in=200, cash_out=90, expenses=11),
    Session(hours=4, profit=60),
]
TOTALS = {
    "of the whole column": Session(profit=5203),
    "of the column's play": Session(hours=12, profit=203),
    "of each row's result": Session(profit=82, notes="2025"),
    "of buy-ins and cash-outs": Session(buy_in=500, cash_out=540),
    "of buy-ins": Session(buy_in=500),
    "that says so": Session(venue="Grand TOTAL", profit=77),
    "that says so under Date": Session("Total:", profit=77),
}
NO_TOTALS = {
    "a cent off": [*ABOVE_A_TOTAL, Session(profit=203.01)],
    "with another cash-out": [*ABOVE_A_TOTAL, Session(buy_in=500, cash_out=1)],
    "with another buy-in": [*ABOVE_A_TOTAL, Session(buy_in=501, cash_out=540)],
    "at named stakes": [*ABOVE_A_TOTAL, Session(stakes="1/3", profit=203)],
    "after one session": [balance(0, 9), night(0, 50), Session(profit=50)],
    "of nothing": [night(0, 50), night(1, -50), Session(profit=0)],
    "of no buy-ins": [night(0, 50), night(1, -50), Session(buy_in=0)],
    "only in words": [
        night(0, 5, notes="total fish"),
        Session(None, "cash", profit=1, game="total"),
    ],
}
STAKES = (
    *(
        "1-3",
        "3/1",
        "1/3/6",
        "2/10/5",
        "0.1/0.2/0.75",
        "2/21/3",
        "$1 – $2 limit",
        "0.025/.05",
        ".005/0.01",
        "0.5/5",
    ),
    *("1/3/25", "1/2/5/10", "1.000/2", "1./2", "1.2.3/4", "NL-100", "0.0120/0.0240", "2.5NL"),
    *("100000/200000.0", "100000/200000.00"),
)
# Each template has its own copy of the cells that read stakes.
TYPED_STAKES = (
    *("0.1/0.2/0.75", "2.25/1.5", "1.5/2.25", "1/2/5", "2/3/21", "21/20/2", "1.000/2", "50NL"),
    *("4/8 lhe", "4/8 fl", "5/10 no limit", "5/10 pot limit", "1./9", "1/2/5/10", "700"),
    *("1/9.25/5", "1/2.5/7.25", "9/0.5/9", ".5/1.", "2/2.5/12.5", "2.5/12.5"),
)
FIRST_ROWS = {
    "text": [Session(day(0), hours="two", profit=1), Session(notes="total", profit=1)],
    "a total": [
        Session(notes="total", profit=1),
        Session(day(0), "bonus", profit=0.5),
        Session("Total", profit=2),
    ],
}

SCENARIOS = {
    **{
        f"{template} at {text}": sample_of(template, **{f"{game}_stakes": text for game in games})
        for template, games in (
            ("classic", ("online", "live")),
            ("online", ["online"]),
            ("live", ["live"]),
        )
        for text in TYPED_STAKES
    },
    **{
        f"a shot at {shot}, and a rung at {rung}": sample_of(
            "live",
            live_stakes="0.1/0.1",
            live_win_rate=2,
            live_hours=3000,
            bankroll=90,
            shot_stakes=shot,
            stake_label=["0.1/0.1", rung],
        )
        for shot, rung in pairwise([*TYPED_STAKES, TYPED_STAKES[0]])
    },
    **{
        f"{name} in the first row of {template}": sample_of(template, rows)
        for template in ("live", "tournament", "blackjack")
        for name, rows in FIRST_ROWS.items()
    },
    "blackjack after its deposit": sample_of(
        "blackjack",
        [
            *BLACKJACK_DEPOSITS[1:],
            *online_sessions([1, 2], 400),
            Session(day(9), "bonus", profit=0.5),
        ],
    ),
    "blackjack before its deposit": sample_of(
        "blackjack", [*BLACKJACK_DEPOSITS, Session(profit=3)]
    ),
    "blackjack with a total, and gaps": sample_of(
        "blackjack",
        [night(9, 5), Session(), night(2, -8), *ABOVE_A_TOTAL, TOTALS["that says so"]],
    ),
    "blackjack with no balance of its own": sample_of("blackjack", [*BALANCED, Session(profit=3)]),
    "balances": sample_of("live", BALANCED),
    "balances online": sample_of("online", BALANCED),
    "a blackjack bonus alone": sample_of("full", TWO_BANKROLLS[4:5]),
    "a balance typed over": sample_of("live", BALANCED[:2], bankroll=800),
    "a lost bankroll": sample_of("live", [balance(0, 100), night(1, -150)]),
    "an undated transfer under a balance": sample_of(
        "live", [Session(profit=3), balance(0, 100), Session(kind="bonus", profit=5)]
    ),
    "an undated row over a balance": sample_of("live", [Session(profit=3), balance(0, 100)]),
    "blackjack's balances, left out": sample_of("tournament", TWO_BANKROLLS),
    "blackjack alone": sample_of("blackjack", [*NO_KIND, *TWO_BANKROLLS]),
    "blackjack typed over": sample_of("blackjack", TWO_BANKROLLS, blackjack_bankroll=70),
    "two bankrolls": sample_of("full", TWO_BANKROLLS),
    "blackjack's deposits": sample_of("full", BLACKJACK_DEPOSITS, blackjack_bankroll=70),
    "no kind": sample_of("live", NO_KIND),
    "no kind, among tournaments": sample_of("tournament", NO_KIND),
    "unusable rows": sample_of("live", UNUSABLE),
    "clock times for hours": sample_of("live", CLOCKS),
    **{
        f"a total {name}": sample_of("live", [*ABOVE_A_TOTAL, row, night(9, 1)])
        for name, row in TOTALS.items()
    },
    **{f"no total, {name}": sample_of("live", rows) for name, rows in NO_TOTALS.items()},
    "stakes in many spellings": sample_of(
        "live", [live_sessions(1, first=n, stakes=text)[0] for n, text in enumerate(STAKES)]
    ),
    "more spellings of stakes": sample_of(
        "live", [live_sessions(1, first=n, stakes=text)[0] for n, text in enumerate(TYPED_STAKES)]
    ),
    "a few hands a month": sample_of(
        "online", online_sessions([1], hands=9) + online_sessions([2], 90, hands=9)
    ),
    "more hours than a month has": sample_of("live", live_sessions(2, every=30, hours=900)),
}
