import json
import re
from zipfile import ZipFile

import pytest

import xlbank
from tests.support.players import editing, named, refusal, run, stored, type_in
from xlbank.evaluate.libreoffice_engine import resave

BOOK = "bankroll.xlsx"


@pytest.fixture
def classic(folder):
    return xlbank.build(template="classic").path


def failures(engine="ironcalc"):
    return json.loads(run(f"verify {BOOK} --engine {engine} --json", expect=1))["failures"]


def test_formulas_is_the_usual_engine(classic):
    assert re.search(r"with formulas\. OK: all \d+ result cells", run(f"verify {BOOK}"))


def test_edited_inputs_are_read_from_the_workbook(classic):
    type_in(
        classic, online_win_rate="=Live_Hours/300", online_stakes="200NL", live_sd=333, online_sd=41
    )
    assert xlbank.verify(classic).ok
    assert xlbank.report(classic).inputs["online_unit_value"] == 4


@pytest.mark.parametrize("engine", ["formulas", "formualizer", "ironcalc"])
def test_a_wrong_formula_fails_with_all_its_particulars(classic, engine):
    type_in(classic, online_bankroll="=-LN(B13)*B4/(2*B3)*B12")
    assert failures(engine)[0] == {
        "sheet": "Online",
        "cell": "B14",
        "label": "Recreational bankroll",
        "problem": "wrong value",
        "expected": pytest.approx(2496.44, abs=0.005),
        "found": pytest.approx(49.93, abs=0.005),
    }


@pytest.mark.soak
def test_a_result_with_a_tolerance_of_its_own_fails_like_any_other(folder):
    log = folder / "log.csv"
    log.write_text("Date,Hours,Profit\n2025-01-01,5,100\n2025-01-02,5,-50\n")
    run(f"build -t live --results {log.name} --set log_spare_rows=3")
    right = stored(BOOK, "log_win_rate_low")
    type_in(BOOK, log_win_rate_low="=log_win_rate")
    assert [(f["expected"], f["found"]) for f in failures()] == [(pytest.approx(right), 5)]


@pytest.mark.parametrize("prefix", ["", "="])
def test_the_right_number_typed_over_a_formula_fails(classic, prefix):
    right = stored(classic, "online_bankroll")
    type_in(classic, online_bankroll=f"={right}" if prefix else right)
    assert [(f["cell"], f["problem"]) for f in failures()] == [("B14", "typed over")]


@pytest.mark.parametrize("engine", ["formulas", "formualizer", "ironcalc"])
@pytest.mark.parametrize("formula", ["=B4/0", "=B6", "=NOSUCH(B4)"])
def test_an_error_value_fails(classic, engine, formula):
    type_in(classic, online_uncertainty=formula)
    assert ("B5", "error value") in [(f["cell"], f["problem"]) for f in failures(engine)]
    assert "Online!B5 (Uncertainty in the win rate)" in run(f"verify {BOOK} --engine {engine}", 1)


def test_an_emptied_result_fails_even_as_the_last_of_its_column(classic):
    with editing(classic) as workbook:
        workbook["Budget"].delete_rows(13, 100)
    assert ("Budget", "B13", "typed over") in [
        (f["sheet"], f["cell"], f["problem"]) for f in failures()
    ]


def test_a_deleted_result_fails(classic):
    with editing(classic) as workbook:
        del workbook.defined_names["live_bankroll"]
    assert [f["problem"] for f in failures()] == ["missing"]


def test_libreoffice_recalculates_rather_than_trusting_a_planted_number(classic, libreoffice):
    with ZipFile(classic) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    parts[sheet] = re.sub(rb"<v>2496\.44\d*</v>", b"<v>999</v>", parts[sheet])
    with ZipFile(classic, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    assert stored(classic, "online_bankroll") == 999
    assert xlbank.verify(classic, engine="libreoffice").ok


def test_a_workbook_saved_by_libreoffice_verifies_and_updates_whole(folder, libreoffice):
    built = xlbank.build(template="full", values={"log_spare_rows": 5, "online_win_rate": 4})
    again = resave(built.path, folder / "saved")
    assert xlbank.verify(again, engine="ironcalc").failures == []
    assert xlbank.update(again).report == built.report


@pytest.mark.parametrize(
    ("value", "words"), [(None, "is blank"), (-5, "is '-5'"), ("50", "(as text)")]
)
def test_an_unusable_input_is_bad_input(classic, value, words):
    type_in(classic, online_sd=value)
    message = refusal(f"verify {BOOK}")
    assert "Online!B4 (online_sd)" in message
    assert words in message


def test_a_newer_format_is_refused(classic):
    type_in(classic, format_version=99)
    assert "Upgrade xlbank" in refusal(f"verify {BOOK}")


def test_a_renamed_sheet_and_an_unknown_engine_are_named(classic):
    assert "Did you mean ironcalc?" in refusal(f"verify {BOOK} --engine ironcal")
    with editing(classic) as workbook:
        assert named(workbook, "live_sd").parent.title == "Live"
        workbook["Live"].title = "Casino"
    assert "has no sheet Live" in refusal(f"verify {BOOK}")
