import pytest

from tests.scenarios.risk import CHECKED, LADDER, SCENARIOS
from tests.support import Book, book_of


def to_its_last_digit(figure):
    decimals = len(figure.partition(".")[2])
    return pytest.approx(float(figure), abs=0.5 * 10**-decimals)


def game(mean, sd, periods=2000, **inputs):
    """One period a month, so that the horizon is in periods too."""
    figures = {"online_win_rate": mean, "online_sd": sd, "online_hands": 100 * periods}
    return book_of("online", **figures, online_hands_per_month=100, **inputs)


@pytest.fixture(scope="module")
def checked():
    return book_of("online", **CHECKED)


@pytest.mark.parametrize(
    ("name", "figure"),
    [
        ("risk_of_ruin", "0.049787"),
        ("risk_within_horizon", "0.043500"),
        ("risk_uncertain", "0.202396"),
        ("risk_floor", "0.089856"),
        ("bankroll_needed", "4992.89"),
        ("chance_goal_first", "0.952574"),
        ("chance_winner", "0.987326"),
        ("safe_withdrawal", "501.07"),
        ("pro_bankroll_after_tax", "7489.33"),
        ("pro_earn_rate_needed", "5.995732"),
        ("pro_periods_needed", "374.20"),
    ],
)
def test_check_values(checked, name, figure):
    assert checked[name] == to_its_last_digit(figure)


def test_a_small_limit_sample():
    book = game(1.5, 17, 225, bankroll=300)
    assert book["risk_of_ruin"] == to_its_last_digit("0.044415")
    assert book["risk_uncertain"] == to_its_last_digit("0.200117")


def test_primedopes_bankroll_and_an_sd_that_is_not_a_variance():
    assert game(2.5, 100)["bankroll_needed"] == to_its_last_digit("5991.46")
    assert game(5, 80, online_target_risk="1%")["bankroll_needed"] == to_its_last_digit("2947.31")


def test_the_solved_bankroll_and_withdrawal_give_the_accepted_risk():
    book = book_of("online", bankroll=9000)
    solved = book_of("online", bankroll=book["bankroll_needed_uncertain"])
    drawing = book_of("online", bankroll=9000, monthly_withdrawal=book["safe_withdrawal_uncertain"])
    assert solved["risk_uncertain"] == pytest.approx(0.05, rel=1e-6)
    assert drawing["risk_uncertain"] == pytest.approx(0.05, rel=1e-6)


def test_variance_check_values():
    book = game(5, 100, horizon_months=1000, downswing_depth=2000, stretch_periods=500)
    assert book["chance_of_loss"] == to_its_last_digit("0.056923")
    assert book["downswing_chance"] == pytest.approx(0.683802, abs=0.0001)
    assert book["downswing_time_share"] == to_its_last_digit("0.135335")
    assert book["downswing_wait"] == to_its_last_digit("877.81")
    assert book["stretch_time_share"] == to_its_last_digit("0.115507")


@pytest.mark.parametrize(
    ("mean", "sd", "depth", "periods", "chance"),
    [(-2, 90, 3000, 500, 0.430963), (0, 80, 1500, 300, 0.555705)],
)
def test_downswings_without_an_edge(mean, sd, depth, periods, chance):
    book = game(mean, sd, horizon_months=periods, downswing_depth=depth)
    assert book["downswing_chance"] == pytest.approx(chance, abs=0.0001)
    assert book["downswing_time_share"] == book["stretch_time_share"] == 1


def test_the_ladders_check_values():
    book = book_of("online", bankroll=500, **LADDER)
    assert book["stake_entry"][:5] == [0, pytest.approx(1875), "skipped", pytest.approx(12_500), ""]
    assert book["risk_moving_down"] == to_its_last_digit("0.040772")
    assert book["stake_today"] == "25NL"
    assert book_of("online", bankroll=400, **LADDER)["stake_answer"].startswith("None safely")


def test_no_bankroll_is_enough_for_ever_on_a_short_sample_alone(checked):
    assert checked["bankroll_needed_uncertain"] == "none is enough"


def test_a_loser_gets_certain_ruin_and_words():
    book = Book(SCENARIOS["a loser"])
    assert book["risk_of_ruin"] == book["risk_moving_down"] == book["even_money_ruin"] == 1
    assert (book["bankroll_needed"], book["periods_to_prove"]) == ("no edge left", "not a winner")
    assert book["safe_withdrawal"] == 0
    assert book["pro_answer"] == ""


@pytest.mark.soak
def test_switching_the_game_changes_figures_and_units():
    online, live = (book_of("full", analysed_game=name) for name in ("Online", "Live"))
    assert (online["game_sd"], live["game_sd"]) == (100, 400)
    assert "bb/100" in online["winner_answer"]
    assert "an hour" in live["winner_answer"]
    _, row, _, _ = live.layout.slots["game_sd"].area
    assert live.values("Risk", row, 1) == "Standard deviation an hour"


@pytest.mark.soak
def test_a_fault_in_one_game_does_not_stop_another():
    assert book_of("full", live_stakes="?")["risk_of_ruin"] == book_of("online")["risk_of_ruin"]
    assert book_of("full", live_stakes="?", analysed_game="Live")["risk_of_ruin"] == "check inputs"


def test_going_pro_takes_a_rate_that_pays_and_a_bankroll_that_lasts():
    player = {"live_hours": 2000, "live_stakes": "2/5", "live_win_rate": 50}
    player |= {"live_hours_per_month": 40, "budget_amount": [3500]}
    short, enough = (book_of("live", **player, bankroll=money) for money in (8000, 60_000))
    assert short["pro_answer"].startswith("Not yet. At 160 hours a month")
    assert enough["pro_answer"].startswith("Yes. ")
    part_time = book_of("live", **player, bankroll=600_000, pro_volume=60)
    assert part_time["pro_answer"].startswith("No. At 60 hours a month")


def test_the_best_estimates_check_values():
    online = book_of("online", online_win_rate=10, online_sd=100, online_hands=20_000)
    live = book_of("live", live_stakes="1/2", live_win_rate=24, live_sd=160, live_hours=300)
    assert online["best_win_rate"] == to_its_last_digit("3.333333")
    assert online["best_win_rate_error"] == to_its_last_digit("4.082483")
    assert live["best_win_rate"] / 2 == to_its_last_digit("7.534884")
    assert live["best_win_rate_error"] / 2 == to_its_last_digit("3.659966")


def test_the_goal_and_the_downswing_scale_with_the_bankroll():
    book = book_of("online", bankroll=600)
    assert (book["bankroll_goal"], book["downswing_depth"]) == (1200, 150)


@pytest.mark.parametrize(
    ("template", "stakes", "ladder"),
    [
        ("online", "25NL", ["5NL", "10NL", "25NL", "50NL"]),
        ("online", "PLO200", ["50PLO", "100PLO", "PLO200", "500PLO"]),
        ("live", "$1/$3", ["1/2", "$1/$3", "2/5"]),
        ("live", "20/40 limit", ["5/10 limit", "10/20 limit", "20/40 limit", "50/100 limit"]),
    ],
)
def test_the_ladder_follows_the_stakes(template, stakes, ladder):
    book = book_of(template, **{f"{template}_stakes": stakes})
    labels = [label for label in book["stake_label"] if label]
    assert labels == ladder
    assert book["stake_basis"][: len(ladder)] == [
        "your own" if label == stakes else "typical" for label in ladder
    ]
    rates = book["stake_earn_rate"][: len(ladder)]
    assert rates == sorted(rates, reverse=True)
