"""One belief, one bankroll and one horizon: cash at several stakes, tournaments, and mixes."""

from tests.scenarios.own_play import day, events, live_sessions, online_sessions
from tests.support import profile_of, sample_of
from xlbank.models.session import Session

_WINS = [90, -40, 55, -20, 10, 35] * 5
_DEEP_RUN = [0] * 27 + [40, 65, 1900]
_REGULAR = [
    *live_sessions(70, mean=140, every=4, expenses=10),
    *live_sessions(12, mean=260, first=230, every=4, stakes="2/5"),
    *live_sessions(4, mean=90, first=250, every=5, stakes="1/2"),
    *live_sessions(3, mean=50, first=100, stakes=""),
]
_FAILED_SHOT = live_sessions(22, mean=-420, first=280, every=2, stakes="5/10")
_BONUSES = [
    Session(day(n), "bonus", profit=amount) for n, amount in ((-400, 900), (9, 60), (40, 45))
]
_MIXED_EVENTS = [
    *events(_DEEP_RUN, field=400, expenses=1),
    *events([0, 0, 30, 0, 45, 18] * 6, entry=11, game="SNG", field=9),
    *events([0, 20, 0] * 9, entry=10, game="Spin"),
    *events([0, 0, 160, 0], entry=55, game="PKO"),
]
_TYPED_EVENTS = {"tournament_buy_in": 20, "tournament_roi": 0.2, "tournament_per_month": 40}

SCENARIOS = {
    "a regular at three stakes": sample_of("live", _REGULAR, bankroll=9000, budget_amount=[1500]),
    "a rich regular's typed shot": sample_of(
        "live",
        _REGULAR,
        bankroll=90_000,
        budget_amount=[900],
        tax_rate=0.2,
        pro_volume=120,
        monthly_withdrawal=200,
        shot_stakes="10/25",
        shot_stop_loss=6000,
        shot_target=9000,
        prior_win_rate=1,
    ),
    "a failed shot": sample_of("live", [*_REGULAR, *_FAILED_SHOT], bankroll=30_000),
    "stakes that were never played": sample_of(
        "live", _REGULAR, bankroll=14_000, live_stakes="5/10", shot_stop_loss=20_000
    ),
    "a shot that is no step up": sample_of("live", _REGULAR, bankroll=9000, shot_stakes="1/2"),
    "a short losing log": sample_of(
        "live", [*live_sessions(12, mean=-150), *_BONUSES], bankroll=1500, horizon_months=6
    ),
    "a loser with one buy-in": sample_of("live", live_sessions(12, mean=-150), bankroll=300),
    "withdrawals that a lower stake cannot pay": sample_of(
        "live", live_sessions(150, mean=160), bankroll=7000, monthly_withdrawal=1300
    ),
    "a mix that is safer than any one stake": sample_of(
        "live",
        [*live_sessions(150, mean=160), *live_sessions(10, mean=500, first=400, stakes="2/5")],
        bankroll=14_700,
        monthly_withdrawal=2000,
    ),
    "a loser with a deep bankroll": sample_of("live", live_sessions(40, mean=-5), bankroll=90_000),
    "a log without stakes": sample_of("live", live_sessions(30, stakes=""), bankroll=4000),
    "a log without hours": sample_of(
        "live", live_sessions(9, mean=90, hours=None, expenses=15), bankroll=4000
    ),
    "a log with rakeback": sample_of(
        "online", [*online_sessions(_WINS * 2), *_BONUSES], bankroll=2500, budget_amount=[300]
    ),
    "rakeback typed as well as logged": sample_of(
        "online",
        [*online_sessions(_WINS), *_BONUSES],
        bankroll=2500,
        online_rake_paid=6,
        online_rakeback=0.3,
    ),
    "a rate with no sample or volume": sample_of(
        "online", online_stakes="50NL", online_win_rate=3, bankroll=4000
    ),
    "a shot to wait for": profile_of(
        "online", online_hands=900_000, online_win_rate=6, bankroll=2900, budget_amount=[1100]
    ),
    "a shot that pays less": profile_of(
        "online", online_hands=9_000_000, online_win_rate=1.7, bankroll=30_000
    ),
    "a grinder who never has a losing month": profile_of(
        "online", online_win_rate=14, online_hands_per_month=90_000, bankroll=1200
    ),
    "four kinds of event in the log": sample_of(
        "tournament", [*_MIXED_EVENTS, *_BONUSES], bankroll=1500, budget_amount=[60], prior_roi=0.02
    ),
    "an ROI with no sample": sample_of(
        "tournament", bankroll=2500, tournament_field=45, monthly_withdrawal=150, **_TYPED_EVENTS
    ),
    "a losing tournament player": profile_of(
        "tournament", tournament_roi=-0.3, tournament_played=3000, bankroll=4000, staking_markup=1
    ),
    "more taken out than any sale brings": profile_of(
        "tournament", tournament_field=9, monthly_withdrawal=900, bankroll=2000
    ),
    "three games on one bankroll": sample_of(
        "full",
        [*_REGULAR, *online_sessions(_WINS, first=150, expenses=2), *_MIXED_EVENTS, *_BONUSES],
        bankroll=3500,
        budget_amount=[700],
        tournament_target_risk=0.02,
    ),
    "stray rows, and a game given up": sample_of(
        "full",
        [
            *live_sessions(30, first=-900),
            *online_sessions(_WINS * 3, hands=900),
            *events([0, 70, 0], field=90),
        ],
        bankroll=6000,
        prior_sd=3,
    ),
    "only tournaments in the full template": sample_of(
        "full", bankroll=5000, tournament_played=900, **_TYPED_EVENTS
    ),
    "a winner of pennies": profile_of(
        "online",
        online_stakes="2NL",
        online_win_rate=40,
        online_sd=5,
        online_hands=900_000,
        online_hands_per_month=100,
        bankroll=6,
        shot_stop_loss=6.5,
    ),
    "half an hour at other stakes": sample_of(
        "live", live_sessions(1, hours=0.5, stakes="0.1/0.25"), live_stakes="2/5", bankroll=900
    ),
    **{
        f"a shot at {high}, which is played but not on the ladder": sample_of(
            "live",
            [*live_sessions(60, mean=99, stakes=low), *live_sessions(9, mean=70, stakes=high)],
            bankroll=9000,
            stake_label=[low, "25/50"],
            shot_stakes=high,
        )
        for low, high in (("1/3", "2/5"), ("0.1/0.25", "0.5/1"))
    },
    "a retreat to the only lower rung": sample_of(
        "live", [*_REGULAR, *_FAILED_SHOT], bankroll=2000, stake_label=["5/10", "10/25"]
    ),
    "a second game that fails at a higher stake": sample_of(
        "poker",
        [*online_sessions(_WINS * 9, hands=2000), *_REGULAR, *_FAILED_SHOT],
        bankroll=30_000,
    ),
    "only a second game is still played": sample_of(
        "poker",
        [*online_sessions(_WINS * 2, first=-900), *live_sessions(30), *events(_DEEP_RUN)],
        analysed_game="Online",
        live_hours_per_month=0.5,
        bankroll=3000,
    ),
    "a shot that has lost a little": sample_of(
        "live",
        [*live_sessions(150, mean=200), *live_sessions(22, -1, 450, 2, stakes="2/5")],
        bankroll=90_000,
    ),
    "live limit rungs, and a schedule at fault": profile_of(
        "poker",
        live_stakes="4/8 limit",
        analysed_game="Live",
        stake_big_blind=[3, 4, 7],
        schedule_buy_in=[20, 30],
        schedule_per_month=[5, None],
    ),
    "a typed ladder, in sessions": sample_of(
        "live",
        live_sessions(60, mean=99, hours=None),
        bankroll=30_000,
        stake_label=["Low", "High"],
        stake_big_blind=[3, 9],
        stake_earn_rate=[30, 20],
        stake_sd=[150, 160],
    ),
    "limit online, and a schedule's own volume": sample_of(
        "poker",
        online_stakes="1/2 limit",
        online_win_rate=2,
        schedule_buy_in=[20],
        schedule_per_month=[30],
        bankroll=3000,
    ),
    "an SD just past the usual, and a rung without a blind": profile_of(
        "live",
        live_stakes="1/3",
        live_sd=421.5,
        stake_big_blind=[3, None],
        stake_earn_rate=[5, 4],
        stake_sd=[80, 80],
    ),
    "a small rung out of order": profile_of(
        "online",
        stake_big_blind=[0.1, 0.25, 2, 0.5],
        stake_earn_rate=[5, 4, 3, 2],
        stake_sd=[80] * 4,
    ),
    "limit rungs without labels": profile_of(
        "poker", online_stakes="1/2 limit", analysed_game="Online", stake_big_blind=[0.5, 1, 3]
    ),
    "a shot off a ladder that is all typed": sample_of(
        "live",
        live_sessions(60, mean=99, stakes=""),
        bankroll=90_000,
        stake_big_blind=[3, 5],
        stake_earn_rate=[6, 5],
        stake_sd=[80, 85],
        shot_stakes="10/20",
    ),
    "sessions given up for tournaments": sample_of(
        "poker",
        [*live_sessions(30, first=-900, hours=None), *events(_DEEP_RUN, field=90)],
        bankroll=3000,
    ),
    "half an hour of cash beside tournaments": sample_of(
        "poker", [*live_sessions(1, hours=0.5), *events(_DEEP_RUN, field=90)], bankroll=3000
    ),
    "one stray online row": sample_of("live", [*live_sessions(24), *online_sessions([5])]),
    "tournaments that have no sheet": sample_of(
        "live", [*live_sessions(24), *events(_DEEP_RUN)], bankroll=5000
    ),
}
