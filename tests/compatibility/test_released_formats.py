"""Files and names that were released. The fixtures are never made again."""

import json
import shutil
from pathlib import Path

import pytest
from openpyxl.chart import BarChart

import xlbank
from scripts.make_cell_reference import public_slots
from tests.hands import STARS
from tests.support import opened
from tests.support.players import editing, refusal, run
from xlbank.evaluate.libreoffice_engine import resave
from xlbank.readback.inputs import InputReader

RELEASES = sorted(Path(__file__).parent.glob("format_*"))
WITHDRAWN = {"--monthly-expenses"}  # CHANGELOG.md gives the upgrade step
# What a fixture left as an example or a default, and which now follows that player's own figures.
TODAYS_DEFAULTS = {
    "format_1": {
        "bankroll_goal": 2 * 7300,
        "downswing_depth": 7300 / 4,
        "trip_game": ["Your usual game"],
        "trip_bet": [10],
        "trip_edge": [-0.0063],
        # Its log is at higher stakes than were typed, and is now pooled in big blinds.
        "online_win_rate": 12.164894 * 0.5 / 2,
        "live_win_rate": -27.002963 * 3 / 5,
        "online_sd": 50,  # typical, in big bets, as the log has under 20 sessions
        "online_hands_per_month": 950.26534,
        "live_hours_per_month": 140,  # the example, as the log has under an hour a month
        "log_sessions_per_month": 0.9378501,
        "tournament_played": 5,
        "tournament_per_month": 0.6341146,
    },
    "format_2": {"stake_earn_rate": [4.3381837, 3.4194294, 2.9350953, 2.1245690]},
}


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def released(request, folder):
    """The fixtures, in the working directory, and what they were known to hold."""
    shutil.copytree(request.param, folder, dirs_exist_ok=True)
    known = json.loads(Path("released.json").read_text("utf-8"))
    changed = TODAYS_DEFAULTS.get(request.param.name, {})
    known["inputs"] |= changed
    known["examples"] = [name for name in known["examples"] if name not in changed]
    return known


def assert_whole(report, released):
    assert {name: report.inputs[name] for name in released["inputs"]} == {
        name: pytest.approx(value) for name, value in released["inputs"].items()
    }
    assert set(released["examples"]) - {example.name for example in report.examples} == set()
    assert report.results["log_profit"] == pytest.approx(released["log_profit"])


def log_of(path):
    """Without the balance that an update makes of a typed bankroll, on a day of its own."""
    rows = InputReader(opened(path)).profile().sessions
    return [row for row in rows if row.kind != "balance"]


@pytest.mark.soak
def test_the_workbook_and_the_profile_open_whole(released):
    assert_whole(xlbank.update("book.xlsx", "updated.xlsx").report, released)
    assert_whole(xlbank.build("profile.toml", "built.xlsx").report, released)
    assert log_of("updated.xlsx") == log_of("built.xlsx")
    assert len(log_of("updated.xlsx")) == released["sessions"]
    assert xlbank.verify("updated.xlsx", engine="ironcalc").ok


@pytest.mark.soak
def test_an_overlapping_import_doubles_nothing(released):
    """The tracker's file has the log's dated sessions and one more. Some logs hold the hand."""
    before = log_of("book.xlsx")
    played = [row for row in before if row.date and row.played == "cash"]
    played = [row for row in played if row.is_usable and not row.id]
    lines = [f"{row.date:%Y-%m-%d},{row.stakes},{row.hours_played},{row.net}" for row in played]
    Path("tracker.csv").write_text(
        "\n".join(["Date,Stakes,Hours,Profit", *lines, "2026-01-05,1/2,3,60"])
    )
    Path("hand.txt").write_text(STARS, "utf-8")
    has_hand = any(row.venue == "PokerStars" for row in before)
    results = xlbank.Imports(["tracker.csv", *["hand.txt"] * has_hand])
    report = xlbank.update("book.xlsx", results=results).report
    assert len(played) > 5
    assert len(log_of("book.xlsx")) == released["sessions"] + 1
    assert report.results["log_profit"] == pytest.approx(released["log_profit"] + 60)


@pytest.mark.soak
def test_a_chart_of_the_players_is_not_taken_for_ours(released):
    with editing("book.xlsx") as workbook:
        workbook["Results"].add_chart(BarChart(), "A200")
    assert "your charts, pictures or pivot tables on Results" in refusal("update book.xlsx")


def test_an_earlier_format_is_not_reported_as_damaged():
    assert "(format 1)" in refusal(f"verify {RELEASES[0] / 'book.xlsx'}")


def test_the_workbook_opens_whole_after_libreoffice_has_saved_it(released, libreoffice):
    saved = resave(Path("book.xlsx"), Path("saved"))
    assert_whole(xlbank.update(saved).report, released)
    assert len(log_of(saved)) == released["sessions"]


def test_no_public_name_is_gone(released):
    assert set(released["cell_names"]) <= public_slots().keys()
    assert [name for name in released["python"] if not hasattr(xlbank, name)] == []
    for command, flags in released["flags"].items():
        assert set(flags) - WITHDRAWN <= set(run(f"{command} --help").replace(",", " ").split())
