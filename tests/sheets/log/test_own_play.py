"""Every figure follows the player's log, unless they typed it."""

from datetime import time

import pytest
from pytest import approx

from tests.scenarios.own_play import (
    LOSING,
    MARKED,
    SCENARIOS,
    day,
    events,
    live_sessions,
    online_sessions,
)
from tests.support import Book, sample_of
from xlbank.models.session import Session


def following(template, sessions, **typed):
    return Book(sample_of(template, sessions, **typed))


def test_live_follows_the_log():
    book = following("live", LOSING)
    assert (book["live_stakes"], book["live_hours"], book["live_win_rate"]) == ("1/3", 200, -12)
    assert book["live_sd"] == approx(400 / 5**0.5 * (40 / 39) ** 0.5)
    assert book["live_hours_per_month"] == approx(200 / 118 * 30.4375)
    assert book["live_win_rate_source"] == "log"


def test_the_sd_is_typical_until_20_sessions_and_the_pace_until_28_days():
    book = following("live", live_sessions(19, every=1))
    assert book["live_sd_source"] == "typical"
    assert book["live_hours_per_month_source"] == "example"
    book = following("live", [*live_sessions(19, every=1), *live_sessions(1, first=27)])
    assert book["live_sd_source"] == book["live_hours_per_month_source"] == "log"


@pytest.mark.parametrize("template", ["live", "online"])
def test_losses_without_hours_count_as_sessions_of_the_average_length(template):
    def log(hours_of_losses):
        wins = [Session(day(3 * n), stakes="1/3", hours=4 + n % 3, profit=300) for n in range(21)]
        losses = [row._replace(hours=hours_of_losses, profit=-700) for row in wins[::2]]
        return wins + losses

    untimed, timed = (following(template, log(hours), bankroll=5000) for hours in (None, 5))
    assert untimed["game_win_rate"] == approx((21 * 300 - 11 * 700) / (32 * 5))
    assert untimed["game_per_month"] == approx(timed["game_per_month"])
    assert untimed["outlook_monthly_profit"] < 0


def test_mixed_stakes_are_pooled_in_big_blinds_at_the_latest():
    def log(low, high):
        swings = [250, -150] * 10
        return [
            *online_sessions([blinds * low[1] for blinds in swings], stakes=low[0], hands=900),
            *online_sessions([blinds * high[1] for blinds in swings], 200, stakes=high[0]),
        ]

    mixed = following("online", log(("25NL", 0.25), ("50NL", 0.5)), bankroll=900)
    single = following("online", log(("50NL", 0.5), ("50NL", 0.5)), bankroll=900)
    assert mixed["online_stakes"] == "50NL"
    assert mixed["online_win_rate"] == approx(2000 / 280)
    for name in ("online_sd", "risk_of_ruin"):
        assert mixed[name] == approx(single[name])
    assert mixed["log_profit"] == 750
    assert mixed["by_stakes_bb_rate"][:2] == approx([1000 / 180, 10])


@pytest.mark.parametrize("labels", [("25NL", "50NL"), ("50NL", "25NL")])
def test_of_two_stakes_played_alike_the_higher_is_todays(labels):
    log = [row for label in labels for row in online_sessions([30, -20], stakes=label)]
    assert following("online", log)["online_stakes"] == "50NL"


def test_a_filter_by_stakes_brings_its_own_big_blind():
    log = live_sessions(4) + live_sessions(2, first=20, stakes="2/5")
    assert following("live", log)["live_big_blind"] == 3
    assert following("live", log, log_stakes="2/5")["live_big_blind"] == 5


def test_a_trackers_sd_serves_a_summary_row():
    report = Session(stakes="50NL", hands=48_400, profit=1210, summary="yes", sd=87)
    book = following("online", [report])
    assert (book["online_win_rate"], book["online_sd"]) == approx((5, 87))


def test_tournaments_follow_the_log():
    book = following("tournament", events([0] * 9 + [33], entry=3.5, rake=0.35), bankroll=5000)
    assert (book["tournament_buy_in"], book["tournament_fee"]) == approx((3.15, 0.35))
    assert book["tournament_roi"] == approx(-2 / 35)
    assert book["events_entry"] == approx(3.5)


def test_a_typed_rate_wins_and_is_set_against_the_log():
    book = following("live", LOSING, live_win_rate=45)
    assert book["game_win_rate"] == 45
    assert "$45.00, disagrees with your log's -$12.00" in book["log_disagrees_warning"]
    assert following("live", LOSING, live_win_rate=5)["log_disagrees_warning"] == ""


@pytest.mark.parametrize(
    ("scenario", "answer"),
    [
        ("online filtered out", "winner_answer"),
        ("tournaments filtered out", "tournament_winner_answer"),
    ],
)
def test_a_filter_that_leaves_nothing_brings_no_example_back(scenario, answer):
    book = Book(SCENARIOS[scenario])
    assert not book[answer].startswith(("Yes", "No"))
    assert book["warning_1"].startswith("The filters on Results leave no")


def test_the_bankroll_follows_a_log_that_opens_with_a_deposit():
    transfers = [
        Session(day(0), "deposit", profit=1000),
        Session(day(5), "withdrawal", profit=300),
        Session(day(6), "bonus", profit=25),
    ]
    book = following("live", [*live_sessions(2), *transfers], log_to_date="2025-01-01")
    assert (book["log_rows"], book["log_profit"]) == (1, 430)
    assert book["bankroll"] == book["log_bankroll"] == 785
    assert Book(SCENARIOS["a deposit after play"])["bankroll_source"] == "example"


def test_clock_times_give_the_hours_also_past_midnight():
    row = Session(start=time(21, 30), end=time(2), profit=90)
    assert following("live", [row, row._replace(hours=1)])["log_hours"] == approx(5.5)


def test_a_years_wins_and_losses_stand_apart_and_before_expenses():
    log = [
        Session(day(-1), profit=-7),
        Session(day(0), buy_in=100, cash_out=110, expenses=15),
        Session(day(1), buy_in=100, cash_out=60),
    ]
    book = following("live", log)
    row = book["by_year"].index(2025)
    figures = [book[f"by_year_{name}"][row] for name in ("wins", "losses", "expenses", "profit")]
    assert figures == [10, 40, 15, -45]


def test_all_in_luck_counts_other_rows_at_their_profit():
    book = following("online", [Session(profit=100, all_in_profit=30), Session(profit=-20)])
    assert (book["log_all_in_profit"], book["log_all_in_luck"]) == (10, 70)


def test_rows_that_are_probably_mistyped_are_named():
    book = following("live", MARKED)
    firsts = {"contradicted": 3, "unusable": 11, "total": 13}
    assert {mark: book[f"log_first_{mark}_row"] for mark in firsts} == firsts


def test_summary_warns_before_the_rows_run_out():
    assert "nearly full" in Book(SCENARIOS["marked rows, nearly full"])["log_overflow_warning"]


@pytest.mark.parametrize("log", [LOSING, online_sessions([60, -20] * 20)], ids=["live", "online"])
def test_one_games_answers_never_ask_for_the_others_figures(log):
    book = following("full", log, bankroll=5000, budget_amount=[900])
    questions = ("winner", "ruin", "bankroll", "pro", "swings", "stake")
    answers = [book[f"{question}_answer"] for question in questions]
    assert [answer for answer in answers if answer.startswith("To see this")] == []
