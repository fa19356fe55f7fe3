"""The import command, its questions, and what an update remembers."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.players import refusal, run, stored
from xlbank.cli import importing, terminal
from xlbank.models.errors import Option

pytestmark = pytest.mark.usefixtures("folder")
HEADER = "Date,Hours,Buy-in,Sundries,Cash-out\n"
MAY = "02/05/2024,4,200,15,350\n03/05/2024,5,200,20,0\n04/05/2024,3,100,10,160\n"
ANSWERS = "--date-order dmy --column expenses=Sundries"


@pytest.fixture(autouse=True)
def may(folder):
    Path("may.csv").write_text(HEADER + MAY)


def test_import_shows_the_reading_and_writes_nothing():
    shown = run(f"import may.csv {ANSWERS}")
    assert "Total profit -35.00, 12.00 hours" in shown
    assert '"Sundries" holds expenses' in shown
    assert "assumed: 3 rows as cash. If that is wrong, add --kind" in shown
    assert "assumed" not in run(f"import may.csv {ANSWERS} --kind blackjack")
    assert [path.name for path in Path().iterdir()] == ["may.csv"]


def test_one_refusal_has_every_question_and_offers_no_guess_as_a_command():
    message = refusal("import may.csv")
    assert "2 questions" in message
    assert '"Sundries" (nothing that changes my result): 15 | 20 | 10' in message
    assert "a profit of 10.00" in message
    assert "Expenses: --column expenses=Sundries" in message
    assert "xlbank import" not in message


@pytest.mark.parametrize("typed", ["1\nyes\n4\n", "1\n9\nexpenses=Sundries\n"])
def test_at_a_terminal_it_asks(monkeypatch, typed):
    monkeypatch.setattr(importing, "is_terminal", lambda: True)
    shown = run("import may.csv", typed=typed)
    assert "Type a number from 1 to 6" in shown
    assert "Total profit -35.00" in shown


@pytest.mark.parametrize(("typed", "total"), [("1\n", "-50.00"), ("3\n1\n", "49.00")])
def test_at_a_terminal_a_whole_reading_is_agreed_or_corrected(monkeypatch, typed, total):
    monkeypatch.setattr(importing, "is_terminal", lambda: True)
    Path("log.csv").write_text("Buy-in,Rebuys,Misc,Cash-out\n100,1,35,150\n")
    assert f"Total profit {total}" in run("import log.csv", typed=typed)


@pytest.mark.parametrize(
    ("platform", "header", "flag"),
    [
        ("win32", "P&L", '"profit=P&L"'),
        ("win32", "Net($)", '"profit=Net($)"'),
        ("win32", 'The "net"', '"profit=The ""net"""'),
        ("win32", "Winst", "profit=Winst"),
        ("linux", "P&L", "'profit=P&L'"),
    ],
)
def test_a_flag_is_quoted_for_the_shell(monkeypatch, platform, header, flag):
    monkeypatch.setattr(terminal, "sys", SimpleNamespace(platform=platform))
    assert terminal.as_flag(Option("columns", f"profit={header}")) == f"--column {flag}"


def test_a_code_page_can_be_named():
    Path("log.csv").write_bytes("Venue,Profit\nСочи,5".encode("cp1251"))
    assert "Сочи" in run("import log.csv --encoding cp1251")
    assert "--encoding: " in refusal("import log.csv --encoding klingon")


@pytest.mark.soak
def test_an_update_remembers_answers_and_makes_corrections():
    run(f"build --results may.csv {ANSWERS} --set log_spare_rows=0")
    Path("june.csv").write_text(HEADER + MAY.replace("350", "530") + "01/06/2024,2,100,5,0\n")
    shown = run("update bankroll.xlsx --results june.csv")
    assert "Read as you answered before" in shown
    assert "Corrected 1 row" in shown
    assert stored("bankroll.xlsx", "log_profit") == 40


def test_at_a_terminal_an_answer_serves_its_own_file(monkeypatch):
    monkeypatch.setattr(importing, "is_terminal", lambda: True)
    Path("home.csv").write_text("Date,Profit\n02/05/2024,10\n")
    Path("trip.csv").write_text("Date,Profit\n03/06/2024,20\n")
    dates = run("import home.csv trip.csv", typed="1\n2\n")
    assert ("2024-05-02" in dates) == ("2024-03-06" in dates) != ("2024-02-05" in dates)
