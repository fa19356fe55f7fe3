"""The values that a workbook stores are those of the formulas that it holds."""

import pytest

from tests.scenarios.log import EVENTS, FAULTY, MIXED, SPARSE
from tests.support import opened, profile_of, saved
from tests.support.calculation import Calculation
from tests.support.comparing import differences
from xlbank.evaluate import stages
from xlbank.evaluate.direct import direct_pages
from xlbank.evaluate.formualizer_engine import calculate
from xlbank.layout.grid import LONG_COLUMN, Formula
from xlbank.sheets.catalogue import lay_out

WORKINGS = "Log workings"


@pytest.fixture(scope="module")
def profile():
    return profile_of("full", [*SPARSE, *FAULTY, *MIXED, *EVENTS], log_spare_rows=LONG_COLUMN)


@pytest.fixture(scope="module")
def layout(profile):
    return lay_out(profile)


@pytest.fixture(scope="module")
def direct(layout):
    return calculate(layout)


def formulas_in(grid):
    return {(row, at): cell for row, at, cell in grid.cells(WORKINGS) if isinstance(cell, Formula)}


def test_addresses_give_what_index_gives(layout, direct):
    written = Calculation(layout).run()
    found, expected = (
        {cell: values(WORKINGS, *cell) for cell in formulas_in(layout)}
        for values in (direct, written)
    )
    assert differences(found, expected) == {}


def test_a_log_calculated_in_stages_gives_the_same_values(layout, direct, monkeypatch):
    monkeypatch.setattr(stages, "MOST_FORMULAS", 12 * layout.height(WORKINGS))
    in_stages = calculate(layout)
    places = [(title, row, at) for title in layout.titles for row, at, _ in layout.cells(title)]
    assert [place for place in places if in_stages(*place) != direct(*place)] == []


def test_stages_leave_few_columns_of_formulas(layout, direct, monkeypatch):
    monkeypatch.setattr(stages, "MOST_FORMULAS", 12 * layout.height(WORKINGS))
    pages = stages.with_columns_settled(direct_pages(layout), lambda _: direct)
    assert 0 < sum(strip.is_shared for strip in pages[WORKINGS].strips) <= 12


def test_no_cell_of_the_log_is_left_to_index(layout):
    strips = direct_pages(layout)[WORKINGS].strips
    formulas = " ".join(str(strip.content(strip.rows - 1)) for strip in strips)
    assert ("Sessions!L" in formulas, "INDEX(Sessions" in formulas) == (True, False)


@pytest.mark.soak
def test_a_shared_formula_reads_back_as_each_rows_own(profile, layout, tmp_path):
    assert formulas_in(opened(saved(tmp_path / "book.xlsx", profile))) == formulas_in(layout)
