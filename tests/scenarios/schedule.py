from datetime import datetime, timedelta

from tests.support import profile_of, sample_of
from xlbank.models.schedule import ScheduleLine
from xlbank.models.session import Session

REGULAR = ("Nightly", "Regular", 20, 2, 1000, "15%", "20%", 60)
KNOCKOUT = ("", "Knockout", 50, 5, 500, "15%", "15%", 40)
NINE_MAX = ("", "Sit-and-go", 10, 1, 9, None, "5%", 100)
SPIN = ("", "Spin", 10, 0, None, None, "3%", 300)
MIX = [REGULAR, KNOCKOUT, NINE_MAX, SPIN]
EMPTY = (None,) * len(REGULAR)


def columns(lines):
    cells = zip(ScheduleLine._fields, zip(*lines, strict=True), strict=True)
    return {f"schedule_{key}": list(column) for key, column in cells}


def schedule(lines, template="tournament", nut=300, **inputs):
    return profile_of(template, budget_amount=[nut], **columns(lines), **inputs)


def like(line, **changes):
    return ScheduleLine(*line)._replace(**changes)


def events(count, buy_in, game="", prize=0, start=0, **cells):
    """One a day from `start`, of which the first wins that prize."""
    return [
        Session(
            datetime(2025, 1, 1) + timedelta(days=start + day),
            "tournament",
            game=game,
            buy_in=buy_in,
            cash_out=prize * (day == 0),
            **cells,
        )
        for day in range(count)
    ]


LOGGED = [
    *events(3, 500, start=-400, prize=1200),
    *events(20, 11, prize=700, field=301, rake=1),
    *events(10, 16.5, start=30, field=150, rake=1.2),
    *events(6, 22, "PKO", start=10),
    *events(12, 5, "Spin", prize=100, start=20),
    *events(2, 11, "Sunday Blast", start=5, field=400),
    *events(8, 1.1, "SNG", start=40),
    *events(4, 0, prize=3),
]
SPREAD = [
    row._replace(date=None)
    for game in ("", "bounty", "sit and go")
    for buy_in in (0.5, 3, 7, 30, 60)
    for row in events(2, buy_in, game, prize=2.2 * buy_in, rake=0.7 * buy_in * (buy_in == 60))
]

SCENARIOS = {
    "a backed winner whose make-up comes only from the first months": profile_of(
        "tournament", tournament_roi="190%", tournament_per_month=25, backing_months=8
    ),
    "lines from the log": sample_of("tournament", LOGGED, bankroll=2000),
    "more lines than fit, undated": sample_of(
        "tournament", SPREAD, bankroll=2000, tournament_field=400
    ),
    "one line too many": sample_of(
        "tournament",
        [SPREAD[0]._replace(field=30), *SPREAD[2:26:2]],
        tournament_field=400,
        tournament_per_month=200,
    ),
    "the cheapest line, and an event a day too old": sample_of(
        "tournament",
        events(1, 0.5, prize=2) + events(1, 3, "PKO") + events(1, 7, start=-365),
        tournament_roi="9%",
        tournament_field=50,
        tournament_per_month=200,
    ),
    "one knockout": sample_of("tournament", events(1, 11, "PKO", prize=12)),
    "spins alone, with a line typed over": sample_of(
        "tournament", events(30, 5, "Spin", prize=160), schedule_roi=["2%"]
    ),
    "knockouts without a cash": sample_of("tournament", events(15, 11, "PKO"), bankroll=500),
    "one dear cash among cheap events": sample_of(
        "tournament",
        events(60, 1, "SNG", prize=40) + events(1, 200, "SNG", prize=500),
        bankroll=2000,
    ),
    "freerolls and one entry": sample_of("tournament", events(4, 0, prize=3) + events(1, 5)),
    "a typed buy-in beside a mixed log": sample_of("tournament", LOGGED, tournament_buy_in=50),
    "one of each kind": schedule(MIX, bankroll=3000, tournament_roi="20%"),
    "twelve lines": schedule(
        [
            like(KNOCKOUT, field=31, paid="30%", roi="-9%", per_month=7.5),
            EMPTY,
            like(REGULAR, per_month=0, roi=None),
            like(NINE_MAX, field=180, roi="25%"),
            like(NINE_MAX, field=2, buy_in=3, fee=None),
            like(NINE_MAX, field=27, paid="20%"),
            like(REGULAR, kind=None, field=14, paid=None, roi="-20%"),
            like(REGULAR, field=3, paid="100%", roi="2%"),
            like(REGULAR, field=40, paid="0%", buy_in=5),
            like(REGULAR, field=250, roi="210%", per_month=30),
            like(SPIN, buy_in=4.65, fee=0.35),
            like(KNOCKOUT, buy_in=30, field=90, roi="30%", per_month=220),
        ],
        bankroll=25_000,
        schedule_months=5,
        schedule_bounty_share="35%",
        spin_multiplier=[2, 3, 50, 4, 5, 6, 7, 8, 9, 20],
        spin_frequency=[60, 25, 0, 5, 4, 2, 1, 1, 1, 1],
        staking_share="35%",
        staking_markup=1.22,
        backing_split="40%",
        backing_months=7,
    ),
    "a proven sit-and-go pro": schedule(
        [like(NINE_MAX, roi="13%", per_month=600)],
        bankroll=9000,
        tournament_structure="9-max",
        tournament_roi="13%",
        tournament_played=1500,
        staking_share="90%",
        staking_markup=1.12,
        backing_months=3,
    ),
    "a few large events": schedule(
        [
            like(REGULAR, buy_in=1000, fee=100, per_month=1),
            like(KNOCKOUT, per_month=2),
            EMPTY,
            like(NINE_MAX, buy_in=900, field=2, per_month=1),
        ],
        bankroll=15,
        tournament_roi="30%",
        staking_share="0%",
        schedule_months=6,
        backing_months=10,
    ),
    "twelve rare events": schedule(
        [
            like(REGULAR, buy_in=20 + line, field=80 + 10 * line, paid="40%", per_month=0.5)
            for line in range(12)
        ],
        bankroll=120,
        schedule_months=3,
        backing_months=2,
        staking_markup=1.05,
    ),
    "prizes in steps": schedule(
        [like(SPIN, per_month=0.67, roi="5%")] * 12,
        bankroll=20,
        spin_multiplier=[1.4, 2.1, 3.5, 4.9, 6.3, 7.7, 9.1, 10.5, 11.9, 13.3],
        spin_frequency=[60, 25, 5, 2, 2, 2, 1, 1, 1, 1],
        schedule_months=2,
        backing_months=2,
        tournament_field=2,
        tournament_roi="5%",
        staking_markup=1.3,
        staking_share="80%",
    ),
    "edges too small to search for": schedule(
        [like(NINE_MAX, field=4, paid="50%", roi="0.000002%")],
        nut=5e-6,
        bankroll=9e8,
        tournament_field=9,
        tournament_roi="0.000002%",
        staking_markup=1.000000004,
    ),
    "a schedule is backed, beside a cash game": schedule(
        [NINE_MAX], "full", backing_months=4, tournament_roi="-3%", tournament_played=900_000
    ),
    "a loser": schedule(
        [like(NINE_MAX, roi="-30%", per_month=900), like(SPIN, roi="1%", per_month=20)],
        tournament_roi="-5%",
        staking_markup=1,
        backing_months=36,
    ),
    "the usual tournament alone": profile_of(
        "tournament",
        bankroll=4e9,
        tournament_buy_in=33,
        tournament_fee=2,
        tournament_field=60,
        tournament_roi="0.0001%",
        tournament_per_month=45,
        staking_markup=1,
        payout_share=[5, 3, 2, 1],
        backing_months=1,
    ),
    "the usual heads-up match": profile_of(
        "tournament", tournament_field=2, tournament_roi="4%", staking_share="100%"
    ),
    "the usual winner takes all": profile_of(
        "tournament", tournament_field=5, tournament_structure="15% paid"
    ),
    "a sliver of an edge, sold at par": profile_of(
        "tournament", tournament_roi="0.05%", staking_share="50%", staking_markup=1
    ),
    "the usual tournament without prizes": profile_of("full", payout_share=[0]),
    "a pro in middling fields": schedule([like(REGULAR, field=200)], nut=10),
    "buy-ins and kinds alone": sample_of(
        "tournament",
        tournament_buy_in=5,
        tournament_field=6,
        tournament_roi="8%",
        schedule_buy_in=[5, 12, 7, 3],
        schedule_kind=["auto", "auto", "Sit-and-go", "Spin"],
        schedule_per_month=[50, 20, 30, 40],
    ),
    "a cash game is backed": profile_of(
        "full",
        tournament_played=0,
        online_win_rate=3,
        backing_months=20,
        backing_split="60%",
        tournament_field=9,
    ),
    "a second line beside an example ROI": sample_of("tournament", schedule_buy_in=[20, 5]),
    "a line without a field": schedule([SPIN, like(REGULAR, field=None)]),
    "a line without a buy-in": schedule([like(REGULAR, buy_in=None), NINE_MAX]),
    "half a row of spins": schedule([SPIN], spin_multiplier=[2, 3], spin_frequency=[1]),
    "an ROI out of reach": schedule([like(NINE_MAX, roi="200%"), REGULAR]),
    "an ROI under the bounties": schedule([like(KNOCKOUT, roi="-95%"), REGULAR]),
}
