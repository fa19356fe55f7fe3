from datetime import datetime

import pytest

from tests.scenarios.log import CHECKED, EXTRAS, FAULTY, ONLINE, SCENARIOS, following_the_log
from tests.support import Book, book_of
from xlbank.models.session import Session


def test_check_values():
    book = book_of("live", CHECKED)
    assert book["log_basis"] == "hours"
    assert (book["log_rows"], book["log_profit"], book["log_hours"]) == (10, 1200, 100)
    assert book["log_win_rate"] == 12
    assert round(book["log_sd"], 6) == 65.206226
    assert book["log_max_drawdown"] == 300
    assert book["log_win_rate_high"] == pytest.approx(12 + 2.262157 * 6.5206226, abs=1e-5)
    assert "Fewer than 30" in book["log_small_warning"]


def test_downswings_go_by_date_and_ties_by_row():
    day = [datetime(2025, 1, number) for number in (1, 2, 3)]
    log = [Session(day[2], profit=-70), Session(day[0], profit=-50), Session(day[1], profit=200)]
    assert book_of("live", log)["log_max_drawdown"] == 70
    assert book_of("live", [*log, Session(day[1], profit=-40)])["log_max_drawdown"] == 110
    assert book_of("live", [Session(day[1], profit=-40), *log])["log_max_drawdown"] == 90


def test_profit_follows_from_the_other_columns_unless_typed():
    row = Session(buy_in=300, cash_out=500, expenses=15)
    assert book_of("live", [row])["log_profit"] == 185
    assert book_of("live", [row._replace(profit=0)])["log_profit"] == 0


def test_an_empty_log_and_one_row_give_words():
    for log, rate in (([], "no sessions"), (CHECKED[:1], 12.5)):
        book = book_of("live", log, analysed_game="Log")
        assert (book["log_win_rate"], book["log_sd"]) == (rate, "too few rows")
        assert book["risk_of_ruin"] == "check inputs"
        assert "cannot be analysed yet" in book["warning_1"]


def test_a_row_without_hours_is_in_the_profit_but_not_the_rate():
    book = book_of("live", [*CHECKED, Session(profit=5000)])
    assert (book["log_profit"], book["log_win_rate"]) == (6200, 12)
    assert book["log_volume_warning"].startswith("The win rate on Results leaves out 1 row that")


def test_unusable_rows_are_left_out_and_the_first_is_named():
    book = book_of("live", FAULTY)
    assert book["log_profit"] == 10 + 8 - 64 + 256 - 45
    assert book["log_unusable_warning"].startswith(
        "Sessions has 6 rows that cannot be counted, first in row 4"
    )
    assert book["warning_1"] == book["log_unusable_warning"]


def test_a_summary_row_counts_for_the_rate_alone():
    book = book_of("live", [*CHECKED, Session(hours=100, profit=-1200, summary="yes")])
    assert (book["log_win_rate"], book["log_max_drawdown"], book["log_sample_rows"]) == (0, 300, 10)


def test_labels_beyond_the_table_are_gathered():
    book = book_of("online", ONLINE)
    assert book["by_stakes"][:2] == ["0NL", "1NL"]
    assert (book["by_stakes"][-1], book["by_month"][-1]) == ("All others", "Earlier, or no date")
    for table in ("stakes", "venue", "month"):
        assert sum(book[f"by_{table}_profit"]) == pytest.approx(book["log_profit"])


def test_an_analysed_log_counts_the_rakeback_and_extras_that_were_typed():
    at_one_stake = [row._replace(stakes="50NL") for row in ONLINE]
    hands = Book(following_the_log("online", at_one_stake, **EXTRAS))
    hours = Book(SCENARIOS["the check values"])
    assert hands["game_earn_rate"] == pytest.approx(hands["log_win_rate"] + 9 * 0.3 * 0.5)
    assert hands["online_win_rate"] == pytest.approx(hands["log_win_rate"] / 0.5)
    assert (hours["game_earn_rate"], hours["live_earn_rate"]) == (15, 15)


def test_a_log_that_outgrows_its_rows_says_so():
    assert "outgrown" in Book(SCENARIOS["overflowing"])["log_overflow_warning"]
