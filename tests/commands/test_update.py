import random
import shutil
from contextlib import chdir
from datetime import datetime
from pathlib import Path

import pytest
from openpyxl import load_workbook
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment

import xlbank
from tests.support import opened, saved
from tests.support.players import editing, named, refusal, run, stored, type_in
from tests.support.strategies import random_profile
from xlbank.models.log import LogSettings
from xlbank.models.session import in_date_order
from xlbank.models.templates import TEMPLATES
from xlbank.models.typed_rows import as_meant
from xlbank.operations.balances import BANKROLLS
from xlbank.operations.building import Request
from xlbank.operations.on_disk import draft_for
from xlbank.readback.inputs import InputReader

pytestmark = pytest.mark.usefixtures("folder")
BOOK = "bankroll.xlsx"
HEADER = "Date,Stakes,Hours,Profit,Notes\n"
JANUARY = "2025-01-14,1/3,5,200,=cmd\n2025-01-14,1/3,5,200,\n2025-01-20,1/3,4,-150,\n"
FEBRUARY = "2025-02-17,2/5,6,90,\n"


def read(path=BOOK):
    return InputReader(opened(path)).profile().model_copy(update={"log_capacity": None})


def results(name, rows, header=HEADER):
    Path(name).write_text(header + rows, "utf-8")
    return f"--results {name}"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    with chdir(home := tmp_path_factory.mktemp("live")):
        return home, run(f"build {results('january.csv', JANUARY)} --set log_spare_rows=4")


@pytest.fixture
def live(built, folder):
    """Puts a workbook of January in the folder, and gives what its build printed."""
    home, output = built
    shutil.copytree(home, folder, dirs_exist_ok=True)
    return output


def test_results_pick_the_template_and_are_analysed(live):
    assert "3 rows used" in live
    names = ("template", "analysed_game", "live_stakes", "live_hours", "game_periods")
    assert [stored(BOOK, name) for name in names] == ["live", "Live", "1/3", 14, 14]
    workbook = load_workbook(BOOK)
    assert named(workbook, "live_win_rate").data_type == "f"
    assert (workbook["Sessions"]["M2"].value, workbook["Sessions"]["M2"].data_type) == ("=cmd", "s")


def test_a_given_figure_does_not_link_to_the_log():
    run(f"build {results('a.csv', JANUARY)} --win-rate 9 --set log_spare_rows=0")
    assert stored(BOOK, "game_win_rate") == 9
    assert (stored(BOOK, "live_win_rate"), stored(BOOK, "live_hours")) == (9, 14)


def test_a_tracker_report_gives_the_rate_and_leaves_the_sd_typical():
    report = results(
        "pt.csv", '$0.50 NL (6 max),$500.00,"20,000",5.00\n', "Stake,My C Won,Hands,BB/100\n"
    )
    assert "marked in red" not in run(f"build {report} --set log_spare_rows=0")
    names = ("analysed_game", "online_stakes", "online_win_rate", "online_sd")
    assert [stored(BOOK, name) for name in names] == ["Online", "50NL", 5, 100]


@pytest.mark.soak
def test_a_tracker_row_of_the_first_format_is_read_and_replaced():
    shutil.copy(Path(__file__).parents[1] / "compatibility/format_1/book.xlsx", BOOK)
    with editing(BOOK) as workbook:
        for cell, value in {"D2": "Holdem", "E2": "$1 NL (6 max)", "L2": 5, "N2": "yes"}.items():
            workbook["Sessions"][cell] = value
    assert (read().sessions[0].stakes, read().sessions[0].game) == ("100NL", "Holdem (6 max)")
    report = results("pt.csv", "$1 NL (6 max),Holdem,70,9000\n", "Stake,Game,My C Won,Hands\n")
    assert "Is it the same play?" in refusal(f"update {BOOK} {report}")
    assert "is now cash, 100NL" in run(f"update {BOOK} {report} --answer corrections=replace")


def test_a_profile_names_its_results_and_their_options():
    Path("mine").mkdir()
    results("mine/log.csv", "01/02/2025,3,€40\n03/04/2025,2,€-5\n", "Dag,Uren,Winst\n")
    Path("mine/me.toml").write_text(
        'results = "log.csv"\n[import]\ndate_order = "dmy"\n'
        'columns = { date = "Dag", hours = "Uren", profit = "Winst" }'
    )
    report = xlbank.report("mine/me.toml")
    assert (report.inputs["currency"], report.results["by_month"][0]) == ("EUR", "2025-02-01")


@pytest.mark.soak
def test_an_overlapping_export_adds_only_its_new_rows(live):
    before = Path(BOOK).read_bytes()
    output = run(f"update {BOOK} {results('both.csv', FEBRUARY + JANUARY)}")
    assert "Added 1 new row(s); 3 were in the log already" in output
    assert (stored(BOOK, "log_rows"), stored(BOOK, "live_hours")) == (4, 20)
    assert Path("bankroll.backup-1.xlsx").read_bytes() == before
    run(f"update {BOOK}")
    assert Path("bankroll.backup-1.xlsx").read_bytes() == before


def test_the_first_results_take_over_from_examples_but_not_from_the_players_figures():
    run("build --template live --hours 50 --set log_spare_rows=0")
    run(f"update {BOOK} {results('a.csv', JANUARY)}")
    assert (stored(BOOK, "analysed_game"), stored(BOOK, "live_hours")) == ("Live", 50)
    assert stored(BOOK, "live_win_rate") == pytest.approx(250 / 14)


@pytest.mark.soak
def test_typed_rows_formulas_and_comments_survive(live):
    with editing(BOOK) as workbook:
        named(workbook, "live_sd").value = "=45*2"
        named(workbook, "bankroll").comment = Comment("after tax", "me")
        sessions = workbook["Sessions"]
        sessions["A7"], sessions["G7"], sessions["L7"] = datetime(2024, 12, 1), "long", 77
        sessions["A30"], sessions["L30"] = datetime(2025, 3, 1), "=100-60"
        sessions["L4"].comment = Comment("tilt", "me")
    assert xlbank.verify(BOOK, engine="ironcalc").failures == []
    assert "Your formulas became their values: Live!B4, Sessions!L30" in run(
        f"update {BOOK} -o new.xlsx"
    )
    workbook = load_workbook("new.xlsx", data_only=True)
    rows = [(row[6].value, row[11].value) for row in workbook["Sessions"][2:6]]
    assert rows == [("long", 77), (5, 200), (5, 200), (4, -150), (None, 40)]
    assert workbook["Sessions"]["L5"].comment.text == "tilt"
    assert named(workbook, "bankroll").comment.text == "after tax"
    assert (named(workbook, "live_sd").value, named(workbook, "log_profit").value) == (90, 290)
    assert len(named(workbook, "work_row_number")) == 5 + 4
    assert not Path("bankroll.backup-1.xlsx").exists()


@pytest.mark.soak
def test_what_cannot_be_carried_over_is_named_and_needs_force(live):
    with editing(BOOK) as workbook:
        workbook.create_sheet("My notes")["A1"] = "=[1]Sheet1!A1"
        workbook["Log workings"]["ZZ1"] = "why?"
        named(workbook, "risk_of_ruin").value = "=1-B4"
        chart = BarChart()
        chart.add_data(Reference(workbook["Budget"], 2, 2, 2, 6))
        workbook["Budget"].add_chart(chart)
    before = Path(BOOK).read_bytes()
    message = refusal(f"update {BOOK}")
    losses = ["formulas on My notes", "Log workings: ZZ1", "cells on Risk: B", "tables on Budget"]
    assert "--force" in message
    assert [loss for loss in losses if loss not in message] == []
    assert Path(BOOK).read_bytes() == before
    assert "Not carried over: your charts" in run(f"update {BOOK} --force")
    assert xlbank.verify(BOOK, engine="ironcalc").ok


@pytest.mark.soak
def test_a_larger_template_loses_nothing_and_a_smaller_one_names_its_losses(live):
    type_in(BOOK, bankroll=777)
    run(f"update {BOOK} --template full")
    assert (stored(BOOK, "bankroll"), stored(BOOK, "log_rows")) == (777, 3)
    assert "the sheet Sessions, which the classic template lacks" in refusal(
        f"update {BOOK} -t classic"
    )
    run(f"update {BOOK} --template classic --force")
    assert stored(BOOK, "live_hours") == 14


@pytest.mark.soak
def test_a_new_template_keeps_tables_that_were_partly_typed():
    run("build --set log_spare_rows=0")
    with editing(BOOK) as workbook:
        named(workbook, "stake_label")[0].value = "mine"
        for cell, amount in zip(
            named(workbook, "budget_amount"), (700, 200, 100, None, None), strict=False
        ):
            cell.value = amount
    report = xlbank.update(BOOK, template="live", force=True).report
    assert report.inputs["stake_label"][0] == "mine"
    assert report.inputs["stake_big_blind"][0] == 2  # it still follows the player's stakes
    assert report.inputs["budget_amount"] == [700, 200, 100]
    assert "budget_amount" not in [example.name for example in report.examples]
    assert report.inputs["bankroll"] == 15_000


@pytest.mark.soak
def test_a_new_currency_verifies_before_and_shows_after(live):
    type_in(BOOK, currency="GBP")
    assert xlbank.verify(BOOK, engine="ironcalc").ok
    assert "Profit so far +£250" in run(f"update {BOOK}")


@pytest.mark.soak
def test_classic_keeps_its_unit_in_a_new_template():
    run("build --template classic --win-rate 4")
    run(f"update {BOOK} --template full")
    assert (stored(BOOK, "online_unit"), stored(BOOK, "game_win_rate")) == ("big bets", 8)


def test_a_blank_input_stops_the_update_before_anything_changes(live):
    type_in(BOOK, bankroll=None)
    assert "(bankroll) is blank" in refusal(f"update {BOOK} --force")
    assert not Path("bankroll.backup-1.xlsx").exists()


@pytest.mark.soak
@pytest.mark.parametrize("template", TEMPLATES)
def test_reading_back_and_exporting_give_the_same_profile_and_log(template):
    profile = random_profile(random.Random(f"round trip {template} 0"), template)
    if not profile.has("Sessions"):
        profile = profile.with_values({"log_spare_rows": LogSettings().spare_rows})
    path = saved(Path(BOOK), profile)
    profile = profile.model_copy(update={"sessions": as_meant(profile.sessions, template)})
    assert read(path) == profile
    exported = xlbank.export(BOOK)
    rebuilt = draft_for(exported.profile, Request()).profile
    # An import gives each row a key, and a typed bankroll becomes a balance in the log.
    rows = [row._replace(key="") for row in rebuilt.sessions]
    assert [row for row in rows if row.kind != "balance"] == list(in_date_order(profile.sessions))
    balances = {row.profit for row in rows if row.kind == "balance"}
    assert balances <= {profile.value(name) for name in BANKROLLS}
    assert others(rebuilt) == others(profile)


def others(profile):
    """All that a profile holds, apart from its log and its bankrolls."""
    return dict(profile) | {
        "sessions": None,
        "stored": None,
        "bankroll": None,
        "blackjack": dict(profile.blackjack) | {"bankroll": None},
        "examples": profile.examples - BANKROLLS.keys(),
        "stand_ins": profile.stand_ins | BANKROLLS,
        "links": {link for link in profile.links if link.name not in BANKROLLS},
    }


@pytest.mark.soak
def test_an_export_builds_the_same_workbook_and_is_safe_to_open(live):
    assert (
        run(f"export {BOOK}")
        == "Wrote bankroll.toml Wrote bankroll.csv Wrote bankroll.imports.json"
    )
    assert ",=cmd" not in Path("bankroll.csv").read_text("utf-8")
    run("build bankroll.toml -o again.xlsx")
    first, second = opened(BOOK), opened("again.xlsx")
    assert [first.rows(title) for title in first.titles] == [second.rows(t) for t in second.titles]
    assert "--force" in refusal(f"export {BOOK}")


def test_a_default_that_excel_turned_into_text_still_follows_the_log(live):
    with editing(BOOK) as workbook:
        named(workbook, "live_stakes").data_type = "s"
    run(f"update {BOOK}")
    assert stored(BOOK, "live_stakes") == "1/3"
    assert named(load_workbook(BOOK), "live_stakes").data_type == "f"


def test_a_workbook_that_has_lost_its_names_is_refused_with_a_word_on_numbers(live):
    with editing(BOOK) as workbook:
        workbook.defined_names.clear()
    before = Path(BOOK).read_bytes()
    assert "Apple Numbers" in refusal(f"update {BOOK}")
    assert Path(BOOK).read_bytes() == before
