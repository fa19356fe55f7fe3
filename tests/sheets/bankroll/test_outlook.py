"""What a player who believed Summary would be told."""

from functools import cache

import pytest

from tests.scenarios.outlook import SCENARIOS
from tests.scenarios.own_play import day, events, live_sessions, online_sessions
from tests.support import Book, book_of, sample_of
from xlbank.maths.ruin import risk_within
from xlbank.models.session import Session
from xlbank.operations.summary_view import read_summary


@cache
def scenario(name):
    return Book(SCENARIOS[name])


def logged(template, rows, **inputs):
    return Book(sample_of(template, rows, **inputs))


def summary(book):
    return read_summary(book.layout, book.values)


def test_cash_alone_is_the_closed_form_at_the_best_estimate():
    book = book_of("online", online_hands=40_000, online_win_rate=10, bankroll=8000)
    assert (book["best_win_rate"], book["best_win_rate_error"]) == pytest.approx((5, 12.5**0.5))
    assert book["outlook_profit"] == pytest.approx(5 * 3000)
    assert book["outlook_risk"] == pytest.approx(risk_within(5, 100, 8000, 3000, 12.5**0.5))


@pytest.mark.parametrize("template", ["live", "tournament"])
def test_the_bankroll_and_the_withdrawal_have_the_accepted_risk(template):
    rich = book_of(template, bankroll=40_000)
    for typed in (
        {"bankroll": rich["outlook_bankroll"]},
        {
            "bankroll": 40_000,
            "monthly_withdrawal": rich["outlook_withdrawal"],
        },
    ):
        assert book_of(template, **typed)["outlook_risk"] == pytest.approx(0.05, abs=1e-5)


def test_a_failed_shot_makes_nothing_better_and_sends_the_player_back():
    after = scenario("a failed shot")
    before = logged("live", after.profile.sessions[:-22], bankroll=30_000)
    assert after["best_win_rate"] < before["best_win_rate"]
    assert after["live_win_rate"] < before["live_win_rate"]
    assert after["outlook_bankroll"] > before["outlook_bankroll"]
    assert after["plan_stakes"] in ("1/3", "2/5")
    assert after["shot_answer"].startswith("Not now")


def test_stakes_that_were_never_played_get_a_lower_and_less_sure_estimate():
    own, higher = scenario("a regular at three stakes"), scenario("stakes that were never played")
    assert higher["winner_answer"].startswith("Only an estimate")
    assert higher["best_win_rate"] / 10 < own["belief_centre"]
    assert higher["best_win_rate_error"] / 10 > own["belief_variance"] ** 0.5
    assert "5/10" not in summary(higher).title


@pytest.mark.parametrize("sessions", [0, 3])
def test_no_shot_is_advised_from_a_stake_that_was_hardly_played(sessions):
    rows = [*live_sessions(150, mean=160), *live_sessions(sessions, mean=900, stakes="2/5")]
    book = logged("live", rows, bankroll=60_000, live_stakes="2/5")
    assert book["shot_answer"] == "Not yet. First show that you beat 2/5."
    assert "shot" not in book["stake_answer"]
    assert book.mismatches() == []


def test_a_shot_and_a_withdrawal_do_not_spend_the_same_money():
    assert "take out only your $200" in scenario("a rich regular's typed shot")["shot_answer"]
    book = logged("live", live_sessions(150, mean=160), bankroll=60_000)
    assert book["shot_answer"].endswith("Take a shot or a withdrawal, not both.")


def test_a_short_bankroll_is_not_sent_to_a_stake_that_needs_more():
    book = scenario("withdrawals that a lower stake cannot pay")
    assert book["plan_stakes"] == "1/3"
    assert book["plan_bankroll"] == pytest.approx(book["outlook_bankroll"], rel=1e-4)
    assert book["stake_answer"].startswith("None safely")


def test_a_bankroll_that_is_enough_is_not_told_that_no_stake_is_safe():
    book = scenario("a mix that is safer than any one stake")
    assert book["bankroll_answer"].startswith("Yes")
    assert book["stake_answer"].startswith("Your present mix")
    assert book.mismatches() == []


def test_a_loss_limit_is_never_more_than_the_bankroll():
    said = scenario("a loser with one buy-in")["withdrawal_answer"]
    assert "One bad month would take all of it" in said
    assert "Stop for the month" not in said


@pytest.mark.soak
def test_selling_counts_on_no_markup_that_the_player_has_not_earned_or_typed():
    rows = events([0, 20, 0] * 90, entry=10, game="Spin")
    guessed, at_cost, typed = (
        logged("tournament", rows, bankroll=300, **markup)["outlook_share_to_sell"]
        for markup in ({}, {"staking_markup": 1}, {"staking_markup": 1.1})
    )
    assert guessed == at_cost > typed


def test_a_dozen_lucky_sessions_prove_nothing():
    book = logged("live", live_sessions(12, mean=330), bankroll=3900)
    assert book["chance_winner"] > 0.97
    assert book["winner_answer"].startswith("Too early to tell")
    assert book["shot_answer"].startswith("Not yet")


def test_a_loser_is_told_the_cost_and_is_not_asked_about_going_pro():
    view = summary(scenario("a short losing log"))
    said = {answer.name: f"{answer.verdict}. {answer.text}" for answer in view.answers}
    assert "likely to cost you" in said["withdrawal_answer"]
    assert "as likely as not to be gone" in said["withdrawal_answer"]
    assert "pro_answer" not in said
    assert view.needed == []
    assert "certain" not in " ".join([*said.values(), *view.warnings])


@pytest.mark.soak
def test_rakeback_in_the_log_counts_once():
    rows = online_sessions([30, -10] * 183)[:365]
    paid = [Session(day(30 * month + 5), "bonus", profit=100) for month in range(12)]
    without, logged_only = (logged("online", log, bankroll=5000) for log in (rows, rows + paid))
    assert logged_only["outlook_profit"] - without["outlook_profit"] == pytest.approx(1200, abs=1)
    typed = [logged("online", log, online_bonus_per_month=70) for log in (rows, rows + paid)]
    assert typed[0]["outlook_profit"] == typed[1]["outlook_profit"]


def test_expenses_count_in_full_although_the_win_rate_is_doubted():
    free, paying = (
        logged("live", live_sessions(20, mean=100 - cost, expenses=cost), live_hours_per_month=50)
        for cost in (0, 40)
    )
    assert free["outlook_monthly_profit"] - paying["outlook_monthly_profit"] == pytest.approx(400)


@pytest.mark.soak
def test_a_short_logs_sd_takes_over_gradually():
    sds = [logged("live", live_sessions(count))["belief_sd"] for count in (2, 18, 20, 200)]
    assert sds[0] == pytest.approx(240, rel=0.02)
    assert sds[0] > sds[1] > sds[2] > sds[3] > 179
    assert sds[1] / sds[2] < 1.02


def test_a_rate_with_no_sample_or_volume_is_used_and_said_to_be_so():
    book = scenario("a rate with no sample or volume")
    view = summary(book)
    assert (book["best_win_rate"], book["best_win_rate_error"]) == (1.5, 0)
    assert "a typical 25,000 hands a month" in book["bankroll_answer"]
    assert "takes it as exact" in " ".join(view.warnings)
    assert {"online_hands", "online_hands_per_month"} <= {each.name for each in view.needed}


def test_the_field_that_decides_a_risk_is_named_until_it_is_typed():
    typed = {"tournament_buy_in": 20, "tournament_roi": 0.1, "tournament_played": 300}
    guessed, known = (
        logged("tournament", [], bankroll=3000, **typed, **field)
        for field in ({}, {"tournament_field": 45})
    )
    assert "typical fields of 1,000 players" in guessed["bankroll_answer"]
    assert "typical fields" not in known["bankroll_answer"]
    assert guessed["outlook_risk"] > 2 * known["outlook_risk"]


def test_one_event_does_not_answer_for_a_player_of_several_kinds():
    rows = [*events([0, 0, 0, 200] * 30, field=300), *events([0, 0, 18] * 40, entry=11, field=9)]
    answer = logged("tournament", rows, bankroll=3000)["tournament_event_answer"]
    assert answer.startswith("This event is not what you play")


def test_each_kind_of_event_has_its_own_belief():
    rows = [*events([0, 0, 0, 200] * 30, field=300), *events([0, 0, 18] * 40, entry=11, field=9)]
    tournaments, sit_and_gos, spins = logged("tournament", rows, bankroll=3000)["best_roi"]
    assert (tournaments > 0, sit_and_gos < 0, spins) == (True, True, "")


def test_a_first_tournament_won_stops_nothing():
    book = logged("tournament", events([9000], field=1000), bankroll=9000)
    assert 0 < book["best_roi"][0] < 0.01
    assert book["tournament_winner_answer"].startswith("Too early to tell")


def test_all_poker_shares_one_bankroll_and_other_games_take_no_room():
    book = scenario("three games on one bankroll")
    view = summary(book)
    assert book["tournament_bankroll_answer"] == book["bankroll_answer"]
    assert all(unit in book["bankroll_answer"] for unit in ("hours", "hands", "tournaments", "2%"))
    assert all(tile.name.startswith("poker_") for tile in view.tiles)
    assert len(view.graphs) == 2


def test_the_history_has_at_least_half_of_the_chart():
    book = scenario("a short losing log")
    assert book["ahead_months"][-1] == pytest.approx(-book["poker_log_months"][0])


def test_a_shot_leaves_enough_for_the_stake_below_and_moving_down_comes_lower():
    book = scenario("a shot to wait for")
    assert book["shot_start_at"] - book["shot_stop_loss"] == pytest.approx(book["plan_bankroll"])
    assert book["plan_move_down_at"] < book["plan_bankroll"] < book["shot_start_at"]
    assert book["shot_answer"].startswith("Wait for")
    assert book["plan_risk"] < book["outlook_risk"]


def test_an_impossible_shot_is_named():
    assert "must be higher than" in scenario("a shot that is no step up")["shot_problem"]
    assert "whole bankroll" in scenario("stakes that were never played")["shot_warning"]
