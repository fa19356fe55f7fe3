"""Players drawn at random, who mix games, logs and typed figures in ways that nobody thought of.

The seeds were picked for the mutants that they catch.
"""

import random

from tests.scenarios.own_play import day
from tests.support import sample_of
from xlbank.models.session import Session
from xlbank.sheets.catalogue import template_inputs

SEEDS = (
    0, 2, 3, 5, 7, 9, 10, 13, 15, 16, 17, 20, 21, 34, 35, 36, 38, 40, 41, 47,
    48, 51, 52, 54, 57, 58, 59, 60, 69, 73, 77, 89, 91, 93, 94, 95, 96, 99, 102, 117,
    127, 133, 141, 154, 172, 183, 189, 200, 413, 422,
)  # fmt: skip

_STAKES = {
    "online": {"2NL": 0.02, "10NL": 0.1, "25NL": 0.25, "50NL": 0.5, "200NL": 2, "": 0.3},
    "live": {"0.25/0.50": 0.5, "1/2": 2, "1/3": 3, "2/5": 5, "10/20 limit": 10, "": 2},
}
_TYPED = {
    "analysed_game": ("Online", "Live", "Log"),
    "horizon_months": (1, 3, 24, 60),
    "monthly_withdrawal": (0.5, 40, 300, 2500),
    "budget_amount": ([0.5], [150], [1800]),
    "prior_win_rate": (-2, 1.5),
    "prior_sd": (0.5, 6),
    "prior_roi": (-0.2, 0.1),
    "online_stakes": ("5NL", "50NL", "1/2 limit", "0.5/1 no-limit", "0.1/0.25/0.55"),
    "online_hands": (900, 400_000),
    "online_win_rate": (-9, 0.4, 7),
    "online_sd": (30, 120),
    "online_unit": ("big bets",),
    "online_hands_per_month": (60, 30_000),
    "online_target_risk": (0.01, 0.3),
    "online_bonus_per_month": (0.5, 200),
    "live_stakes": ("0.1/0.25", "2/5", "4/8 lhe", "1/3 pot limit"),
    "live_hours": (0.5, 90, 6000),
    "live_win_rate": (-30, -0.3, 0.4, 45),
    "live_sd": (0.7, 300),
    "live_hours_per_month": (0.5, 70),
    "live_extras_per_hour": (0.5, 3),
    "live_target_risk": (0.02, 0.4),
    "shot_stakes": ("0.25/0.5", "100NL", "5/10", "2.5/5/12.5", "30/60 lhe", "5/10 pot limit"),
    "tournament_buy_in": (0.5, 20, 500),
    "tournament_field": (2, 11, 180, 9000),
    "tournament_roi": (-0.4, 0.03, 0.6),
    "tournament_played": (30, 5000),
    "tournament_per_month": (0.3, 4, 40, 900),
    "tournament_target_risk": (0.005, 0.35),
    "staking_markup": (1, 1.3),
}


def _cash(chance, setting):
    stakes = _STAKES[setting]
    played = chance.sample([*stakes], chance.randint(1, 3))
    rates = {label: chance.choice((-40, 2, 15, 45)) for label in played}
    first, every = chance.choice((-800, 0, 60)), chance.choice((1, 4))
    is_measured, expenses = chance.random() < 0.85, chance.choice((None, 0.25, 6))
    for number in range(chance.choice((2, 9, 40))):
        label = chance.choice(played)
        volume = {"hands": 300 + 90 * (number % 7)} if setting == "online" else {}
        yield Session(
            day(first + every * number),
            setting=setting,
            stakes=label,
            profit=round(chance.gauss(rates[label], 160) * stakes[label], 2),
            expenses=expenses,
            **(volume or {"hours": 2 + number % 5} if is_measured else {}),
        )


def _events(chance):
    entry, field = chance.choice((0.5, 11, 109)), chance.choice((6, 45, 2000))
    first, expenses = chance.choice((-800, 0)), chance.choice((None, 0.2))
    for number in range(chance.choice((3, 30))):
        prize = entry * chance.choice((0, 0, 0, 0, 2, 6))
        cells = {"buy_in": entry, "cash_out": prize, "field": field, "expenses": expenses}
        yield Session(day(first + 3 * number), "tournament", **cells)


def player(seed):
    chance = random.Random(seed)
    template = chance.choice(("poker", "poker", "poker", "tournament", "live", "online"))
    bonus = [Session(day(20), "bonus", profit=chance.choice((0.4, 90)))]
    logs = (_cash(chance, "online"), _cash(chance, "live"), _events(chance), bonus)
    sessions = [row for rows in logs if chance.random() < 0.55 for row in rows]
    share = chance.choice((0.1, 0.3, 0.6))
    typed = {
        name: chance.choice(values)
        for name, values in _TYPED.items()
        if chance.random() < share and name in template_inputs(template)
    }
    if template != "poker":
        typed.pop("analysed_game", None)
    return sample_of(template, sessions, bankroll=round(10 ** chance.uniform(1.3, 4.7)), **typed)


SCENARIOS = {f"seed {seed}": player(seed) for seed in SEEDS}
