"""An update keeps all that is the player's, or says what it would not keep."""

import errno
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl.comments import Comment

import xlbank
from tests.support.players import editing, refusal, run, stored, type_in
from xlbank import files
from xlbank.models.named_bytes import NamedBytes
from xlbank.operations.drafts import Draft
from xlbank.operations.updating import OldWorkbook
from xlbank.xlsx import package
from xlbank.xlsx.reader import BookFile

BOOK = "bankroll.xlsx"
TESTS = Path(__file__).parents[1]
LOG = b"Date,Buy-in,Cash-out,Profit\n2025-01-14,100,300,200\n2025-01-20,150,0,-150\n"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return xlbank.build(None, tmp_path_factory.mktemp("small") / BOOK, template="classic").path


@pytest.fixture(scope="module")
def built_with_log(tmp_path_factory):
    results = xlbank.Imports([NamedBytes("log.csv", LOG)], kind="cash")
    path = tmp_path_factory.mktemp("logged") / BOOK
    values = {"log_spare_rows": 2}
    return xlbank.build(None, path, template="live", values=values, results=results).path


@pytest.fixture(autouse=True)
def book(built, folder):
    return Path(shutil.copy(built, folder))


@pytest.fixture
def log(book, built_with_log):
    shutil.copy(built_with_log, book)


def in_the_folder():
    return sorted(path.name for path in Path().iterdir())


def rewrite(change):
    """Hands `change` the workbook's parts, by name."""
    with ZipFile(BOOK) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    change(parts)
    with ZipFile(BOOK, "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)


def part_of(title):
    return f"xl/worksheets/sheet{BookFile(files.read_file(Path(BOOK))).titles.index(title) + 1}.xml"


def meanwhile(monkeypatch, happen):
    """`happen` is called once, after the update has read the workbook."""
    write = Draft.xlsx

    def interrupted(draft):
        monkeypatch.setattr(Draft, "xlsx", write)
        happen()
        return write(draft)

    monkeypatch.setattr(Draft, "xlsx", interrupted)


def test_a_save_during_an_update_stands(monkeypatch):
    meanwhile(monkeypatch, lambda: type_in(BOOK, live_hours=4321))
    assert "was saved or updated by another program" in refusal(f"update {BOOK} --force")
    assert (stored(BOOK, "live_hours"), in_the_folder()) == (4321, [BOOK])


def test_of_two_updates_at_once_the_later_to_finish_is_refused(monkeypatch):
    meanwhile(monkeypatch, lambda: xlbank.update(BOOK, template="odds", force=True))
    with pytest.raises(xlbank.InputError, match="run this update again"):
        xlbank.update(BOOK)
    assert (stored(BOOK, "template"), len(in_the_folder())) == ("odds", 2)


def test_no_update_passes_between_the_last_look_and_the_replacing(book, monkeypatch):
    old, read = book.read_bytes(), files.read_file

    def look(*arguments):
        found = read(*arguments)
        with pytest.raises(xlbank.InputError, match="Another xlbank is updating"):
            files.replace_file(book, old, b"second")
        return found

    monkeypatch.setattr(files, "read_file", look)
    backup = files.replace_file(book, old, b"first")
    assert (book.read_bytes(), backup.read_bytes(), len(in_the_folder())) == (b"first", old, 2)


@pytest.mark.parametrize(
    ("flags", "appears", "cause"),
    [("", f"~${BOOK}", "seems to be open"), ("-o new.xlsx", "new.xlsx", "already exists")],
)
def test_a_file_that_appears_during_an_update(monkeypatch, flags, appears, cause):
    meanwhile(monkeypatch, Path(appears).touch)
    assert cause in refusal(f"update {BOOK} {flags}")
    assert in_the_folder() == [BOOK, appears]


def test_a_read_only_workbook_is_not_replaced(book):
    book.chmod(0o444)
    assert "is read-only" in refusal(f"update {BOOK} --force")
    assert "is read-only" in refusal("build --force")
    assert in_the_folder() == [BOOK]


def test_a_failed_update_leaves_no_backup(book, monkeypatch):
    move = Path.replace

    def locked(path, target):
        if target.name == BOOK:
            raise PermissionError(errno.EACCES, "Access is denied")
        return move(path, target)

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(xlbank.InputError, match="Close it"):
        files.replace_file(book, book.read_bytes(), b"new")
    assert in_the_folder() == [BOOK]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither these modes nor signals")
class TestOnUnix:
    def test_a_backup_is_as_private_as_its_workbook(self, book):
        book.chmod(0o600)
        assert files.replace_file(book, book.read_bytes(), b"new").stat().st_mode & 0o777 == 0o600

    def test_a_stopped_update_leaves_nothing(self, book, built):
        code = (
            "import os, signal\nos.fsync = lambda _: signal.raise_signal(signal.SIGTERM)\n"
            "from xlbank.cli import main\nmain()"
        )
        environment = os.environ | {"PYTHONPATH": str(TESTS.parent)}
        stopped = subprocess.run([sys.executable, "-c", code, "update", BOOK], env=environment)
        assert stopped.returncode == 128 + signal.SIGTERM
        assert (book.read_bytes(), in_the_folder()) == (built.read_bytes(), [BOOK])


def type_formula(formula, saved):
    """Into the first session's Cash-out, as a spreadsheet saves it."""

    def change(parts, name=part_of("Sessions")):  # noqa: B008
        kind = ' t="e"' if saved.startswith("#") else ""
        cell = f'<c r="J2"{kind}><f>{formula}</f><v>{saved}</v></c>'
        parts[name], found = re.subn('<c r="J2".*?</c>', cell, parts[name])
        assert found

    rewrite(change)


@pytest.mark.parametrize("formula", ["SUM(Tips[Amount])", "IFERROR([1]Sheet1!$A$1,0)"])
def test_a_formula_that_reaches_outside_keeps_its_saved_value(log, formula):
    type_formula(formula, "740")
    report = xlbank.report(BOOK)
    assert (report.results["log_profit"], "Sessions!J2" in report.warnings[-1]) == (490, True)


@pytest.mark.soak
def test_every_command_takes_a_linked_cell_as_it_was_saved(log):
    type_formula("[1]Sheet1!$A$1", "740")
    assert xlbank.verify(BOOK, engine="formualizer").failures == []
    assert "became their values: Sessions!J2" in run(f"export {BOOK}")
    assert ",740" in Path("bankroll.csv").read_text("utf-8")
    assert "became their values: Sessions!J2" in run(f"update {BOOK}")
    assert stored(BOOK, "log_profit") == 490


@pytest.mark.parametrize(
    ("command", "saved", "expect"),
    [("update", "", 2), ("export", "#REF!", 2), ("report", "#N/A", 0)],
)
def test_a_formula_with_no_value_is_a_loss(log, command, saved, expect):
    type_formula("[1]Sheet1!$A$1", saved)
    assert "your formulas in Sessions!J2" in run(f"{command} {BOOK}", expect)
    assert in_the_folder() == [BOOK]


@pytest.mark.parametrize("is_format_1", [False, pytest.param(True, marks=pytest.mark.soak)])
def test_words_that_we_use_too_are_still_the_players(log, is_format_1):
    if is_format_1:
        shutil.copy(TESTS / "compatibility/format_1/book.xlsx", BOOK)
    with editing(BOOK) as workbook:
        workbook["Budget"]["F2"] = "Rent"
        workbook["Sessions"]["AZ1"] = "Profit"
        live = workbook["Live"]
        live["F2"] = live["A60"] = label = live["A4"].value
    parts = OldWorkbook(files.read_file(Path(BOOK))).additions.parts
    found = {title: [c.value for c in own.cells.values()] for title, own in parts.sheets.items()}
    assert found == {"Live": [label, label], "Budget": ["Rent"], "Sessions": ["Profit"]}
    assert [*parts.sheets["Live"].cells] == [(2, 6), (60, 1)]


def test_threaded_comments_are_named(log):
    with editing(BOOK) as workbook:
        workbook["Sessions"]["J2"].comment = Comment("[Threaded comment] Right? Yes", "tc={1}")

    def add_thread(parts, sheet=part_of("Sessions")):  # noqa: B008
        kind = "http://schemas.microsoft.com/office/2017/10/relationships/threadedComment"
        link = f'<Relationship Id="t" Type="{kind}" Target="../threadedComments/t1.xml"/>'
        name = sheet.replace("sheets/", "sheets/_rels/") + ".rels"
        parts[name] = parts[name].replace("</Relationships>", f"{link}</Relationships>")
        posts = '<threadedComment ref="J2"/>' * 2
        parts["xl/threadedComments/t1.xml"] = f"<ThreadedComments>{posts}</ThreadedComments>"

    rewrite(add_thread)
    losses = "your threaded comments on Sessions (they become notes): J2"
    assert f"would lose: {losses} Nothing" in refusal(f"update {BOOK}")


def test_strict_open_xml_is_named():
    def make_strict(parts):
        for name, text in parts.items():
            parts[name] = re.sub(
                r"schemas.openxmlformats.org/(officeDocument|spreadsheetml)/2006",
                r"purl.oclc.org/ooxml/\1",
                text,
            )

    rewrite(make_strict)
    assert "was saved as Strict Open XML" in refusal(f"report {BOOK}")


@pytest.mark.parametrize(("title", "is_counted"), [("Sessions", True), ("Log workings", False)])
def test_the_limit_on_size_spares_only_the_logs_own_formulas(log, monkeypatch, title, is_counted):
    name = part_of(title)
    rewrite(lambda parts: parts.update({name: parts[name] + " " * 5_000_000}))
    monkeypatch.setattr(package, "MOST_UNPACKED_BYTES", 5_000_000)
    assert ("too much" in run(f"export {BOOK}", expect=2 * is_counted)) == is_counted


@pytest.mark.parametrize(
    ("flag", "meant"),
    [
        ("--bankroll 2,0", 2000),
        ("--expenses 1,50", 1050),
        ("--hands 120,0", 120000),
        ("--hours 1,0", 1000),
        ("--set trip_cash=10,5", 10005),
    ],
)
def test_a_total_that_powershell_cut_short_is_refused(flag, meant):
    assert f"Write {meant}, or" in refusal(f"build {flag} -o new.xlsx")


def test_a_decimal_comma_in_a_rate_is_still_read():
    run("build -t classic --win-rate 2,0 --set live_hours=12,5 --expenses 1,400 -o new.xlsx")
    assert [stored("new.xlsx", name) for name in ("live_win_rate", "live_hours")] == [2, 12.5]
