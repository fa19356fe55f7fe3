"""Every figure stays right where Sessions has fewer rows than the formulas may read."""

from datetime import datetime
from pathlib import Path

import pytest

from scripts.macros import run_macro
from tests.scenarios.log import EVENTS, MIXED
from tests.support import Book, profile_of, saved
from tests.support.bounded import BoundedGrid, save_bounded
from tests.support.calculation import Calculation
from xlbank.evaluate.libreoffice_engine import saved_values
from xlbank.files import read_file
from xlbank.models.session import Session
from xlbank.sheets.catalogue import lay_out

ROWS = (*MIXED, *EVENTS)


@pytest.fixture(scope="module")
def profile():
    profile = profile_of("full", ROWS, log_spare_rows=20)
    return profile.model_copy(update={"log_capacity": len(ROWS) + 20})


@pytest.mark.soak
def test_every_figure_is_right(profile):
    book = Book(profile, lambda layout, _: Calculation(BoundedGrid(layout)).run())
    assert book.mismatches() == []


@pytest.mark.soak
def test_they_stay_right_in_libreoffice_as_rows_come_and_go(profile, tmp_path, libreoffice):
    whole = saved(tmp_path / "whole.xlsx", profile)
    source = save_bounded(whole, tmp_path / "source.xlsx", BoundedGrid(lay_out(profile)))
    run_macro(Path(__file__).with_name("bounded_edits.bas"), "Edit", source, tmp_path)
    added = Session(date=datetime(2025, 2, 12), hours=20.0, profit=-900.0)
    for step, rows in {"inserted": (added, *ROWS), "deleted": ROWS[2:]}.items():
        values = saved_values(read_file(tmp_path / f"{step}.xlsx"))
        edited = profile.model_copy(update={"sessions": rows})
        assert Book(edited, lambda *_, values=values: values).mismatches() == [], step
