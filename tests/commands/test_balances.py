"""A bankroll that the player gives follows play, through every command."""

import shutil
from datetime import date, datetime
from pathlib import Path

import pytest

import xlbank
from tests.support.players import editing, run, stored, type_in
from xlbank.files import read_file
from xlbank.layout.grid import no_progress
from xlbank.models.named_bytes import NamedBytes
from xlbank.operations.building import Request, build_workbook, import_results
from xlbank.operations.updating import OldWorkbook, update_workbook

pytestmark = pytest.mark.usefixtures("folder")
BOOK, TODAY = "bankroll.xlsx", date(2025, 3, 10)
HEADER = "Date,Kind,Stakes,Hours,Profit\n"


def imports(*rows):
    return xlbank.Imports(NamedBytes("log.csv", (HEADER + "\n".join(rows)).encode()))


def built(template, *rows, **values):
    values |= {"log_spare_rows": 2}
    files = imports(*rows) if rows else xlbank.Imports()
    request = Request(template=template, values=values, imports=files, today=TODAY)
    return build_workbook(request, import_results(request))


def updated(*rows, saved=TODAY):
    old = OldWorkbook(read_file(Path(BOOK)))
    old.book.saved_on = saved
    files = imports(*rows) if rows else xlbank.Imports()
    request = Request(imports=files, today=date(2025, 6, 1))
    return update_workbook(old, request, import_results(request, no_progress, old.profile))


def save(draft):
    Path(BOOK).write_bytes(draft.xlsx())


def test_later_sessions_move_a_given_bankroll_and_older_ones_do_not():
    save(built("live", "2025-03-10,cash,1/3,5,700", bankroll=30_000))
    assert stored(BOOK, "bankroll") == 30_000
    rows = (
        "2025-01-05,cash,2/5,9,4000",
        "2025-03-10,cash,1/3,5,700",
        "2025-03-10,cash,5/10,2,-500",
        "2025-04-01,cash,2/5,8,-8000",
    )
    assert updated(*rows).report.inputs["bankroll"] == 21_500


def test_a_number_typed_over_it_becomes_a_balance_of_the_day_it_was_saved():
    save(built("live", bankroll=30_000))
    type_in(BOOK, bankroll=9000)
    draft = updated("2025-04-01,cash,2/5,8,-1", "2025-04-02,cash,2/5,3,-20", saved=date(2025, 4, 2))
    assert draft.report.inputs["bankroll"] == 8980
    assert any("9,000.00 is a balance in Sessions, dated 2025-04-02" in n for n in draft.notes)


def test_a_row_from_the_future_leaves_the_figure_as_it_was_given():
    draft = built("live", "2025-03-12,cash,1/3,5,700", bankroll=900)
    assert (draft.profile.bankroll, len(draft.profile.sessions)) == (900, 1)
    assert "dated 2025-03-12" in draft.notes[-1]


def test_an_export_builds_the_same_bankroll():
    save(built("live", "2025-03-10,cash,1/3,5,700", bankroll=3000))
    with editing(BOOK) as workbook:
        workbook["Sessions"]["A4"], workbook["Sessions"]["I4"] = datetime(2025, 3, 10), 200
    run(f"export {BOOK}")
    assert xlbank.report("bankroll.toml").inputs["bankroll"] == 2800


def test_a_template_with_no_log_gets_no_balance():
    assert built("odds", bankroll=900).profile.sessions == ()


def test_an_earlier_formats_bankroll_starts_to_follow():
    shutil.copy(Path(__file__).parents[1] / "compatibility/format_1/book.xlsx", BOOK)
    old = OldWorkbook(read_file(Path(BOOK)))
    new = old.settled
    added = [row.profit for row in new.sessions if row.kind == "balance"]
    assert old.profile.bankroll in added
    assert "bankroll" in {link.name for link in new.links}


@pytest.mark.soak
def test_a_new_game_moves_the_workbook_to_a_template_with_room():
    save(built("blackjack", "2025-03-01,blackjack,,5,70", blackjack_bankroll=4000, trip_cash=321))
    draft = updated("2025-04-01,blackjack,,4,-100", "2025-04-02,cash,1/3,5,900")
    assert (draft.profile.template, draft.losses, draft.profile.trip.cash) == ("full", [], 321)
    assert draft.report.inputs["blackjack_bankroll"] == 3900


def test_that_move_keeps_a_pace_that_was_typed_on_results():
    save(built("live", log_hands_per_month=1234))
    draft = updated("2025-04-02,tournament,,5,900")
    assert (draft.profile.online.hands_per_month, draft.losses) == (1234, [])


@pytest.mark.soak
def test_an_update_keeps_a_total_out_of_the_count():
    save(built("live", "2025-03-01,cash,1/3,5,70", "2025-03-02,cash,1/3,5,5"))
    with editing(BOOK) as workbook:
        workbook["Sessions"]["L4"] = "=SUM(L2:L3)"
    assert updated().report.results["log_profit"] == 75
