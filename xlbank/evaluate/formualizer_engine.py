"""formualizer: the fastest engine, with wheels for every platform. It computes what we store.

Where formualizer departs from Excel on our formulas, the cells are adjusted as they are loaded.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

import formualizer

from xlbank.evaluate import rewrites
from xlbank.evaluate.direct import direct_pages
from xlbank.evaluate.stages import Pages, with_columns_settled
from xlbank.evaluate.tokens import reads_outside, with_calls
from xlbank.layout.book import Layout
from xlbank.layout.grid import (
    Computed,
    Content,
    ErrorValue,
    FilledDown,
    Formula,
    Grid,
    Progress,
    Values,
    every_cell,
    no_progress,
    serial,
)
from xlbank.layout.page import Page, Strip
from xlbank.models.templates import LOG_WORKINGS
from xlbank.xlsx.bare import bare_workbook

_WINDOW_AS_ARRAY = "INDEX(INDEX({column},{top}):INDEX({column},{bottom}),0,1)"
_ERRORS = {"Div": "#DIV/0!", "Na": "#N/A", "Name": "#NAME?", "Num": "#NUM!", "Ref": "#REF!"}
# The log loads after the inputs, so that they keep their spelling, and before its workings, since
# a value is slow to load once many formulas refer to it.
_LOADED_LAST = {"Sessions": 1, LOG_WORKINGS: 2, "Log stakes": 3, "Results workings": 3}


def calculate(grid: Grid, progress: Progress = no_progress) -> Values:
    if not isinstance(grid, Layout):
        return CellByCell(grid, progress).run()
    adjuster = _Adjuster(grid, grid.content)

    def run(pages: Pages) -> Values:
        # As a file, whose filled columns share one formula, a long log loads several times faster.
        file = bare_workbook([adjuster.page(pages[title]) for title in _in_loading_order(grid)])
        return _run(formualizer.Workbook.from_bytes(file, config=_config(is_whole=True)))

    progress("Calculating", 0, 2)
    pages = with_columns_settled(direct_pages(grid), run)
    progress("Calculating", 1, 2)
    return run(pages)


class CellByCell:
    """A workbook loaded one cell at a time, as any Grid can be."""

    def __init__(self, grid: Grid, progress: Progress = no_progress) -> None:
        self._book = formualizer.Workbook(config=_config())
        self._grid, self._adjuster = grid, _Adjuster(grid, self.content)
        for title in grid.titles:
            self._book.add_sheet(title)
        for cell in every_cell(grid, _in_loading_order(grid), progress):
            self.load(*cell)

    def run(self) -> Values:
        return _run(self._book)

    def content(self, title: str, row: int, column: int) -> Content:
        return self._grid.content(title, row, column) if title in self._grid.titles else None

    def load(self, title: str, row: int, column: int, content: Content) -> None:
        adjusted = self._adjuster.cell(title, content)
        if isinstance(adjusted, Formula):
            self._book.set_formula(title, row, column, f"={adjusted}")
        else:
            self._book.set_value(title, row, column, adjusted)


class _Adjuster:
    def __init__(self, grid: Grid, content_at: rewrites.ContentAt) -> None:
        self._content_at = content_at
        self._spellings: dict[str, str] = {}
        targets = {name.lower(): target for name, target in grid.names.items()}
        self._rewrites: list[rewrites.Rewrite] = [
            # A link to another workbook would stop the whole calculation.
            lambda formula: "#REF!" if reads_outside(formula) else formula,
            # formualizer has no way to define a name.
            partial(rewrites.with_targets, targets),
            partial(with_calls, "BINOMDIST", _binomial),
            _with_windows_as_arrays,
            # To formualizer's INDEX, a whole column ends at the last cell that holds something.
            partial(rewrites.with_columns_cut, max(map(grid.height, grid.titles))),
        ]

    def page(self, page: Page) -> Page:
        return replace(page, strips=[self._strip(page.sheet.title, s) for s in page.strips])

    def _strip(self, title: str, strip: Strip) -> Strip:
        contents = strip.content
        if strip.is_shared and isinstance(contents, FilledDown):
            filled = contents.rewritten(partial(rewrites.rewritten, rewrites=self._rewrites))
            return strip._replace(content=filled)
        return strip._replace(content=lambda row: self.cell(title, contents(row)))

    def cell(self, title: str, content: Content) -> float | str | None:
        if content is None or isinstance(content, float):
            return content
        if not isinstance(content, str):
            return serial(content) if isinstance(content, date) else float(content)
        if isinstance(content, Formula):
            settled = rewrites.with_isformula_settled(self._content_at, title, content)
            return rewrites.rewritten(settled, self._rewrites)
        return Formula(content) if isinstance(content, ErrorValue) else self._one_spelling(content)

    def _one_spelling(self, text: str) -> str:
        """formualizer ignores the case of A to Z alone, and would tell Café from CAFÉ."""
        if text.isascii():
            return text
        return " ".join(self._spellings.setdefault(word.lower(), word) for word in text.split(" "))


def _binomial(arguments: list[str]) -> str | None:
    """formualizer's BINOMDIST has no answer for a chance of exactly 0 or 1."""
    if len(arguments) != 4:
        return None
    hits, trials, chance, is_cumulative = arguments
    inside = f"IF({chance}=0,1E-300,IF({chance}=1,1-1E-16,{chance}))"
    return f"BINOMDIST({hits},{trials},{inside},{is_cumulative})"


def _with_windows_as_arrays(formula: str) -> str:
    """formualizer does no arithmetic on a range between two INDEX results."""
    is_needed = "SUMPRODUCT" in formula
    return rewrites.with_windows_as(_WINDOW_AS_ARRAY, formula) if is_needed else formula


def _in_loading_order(grid: Grid) -> list[str]:
    return sorted(grid.titles, key=lambda title: _LOADED_LAST.get(title, 0))


def _config(*, is_whole: bool = False) -> formualizer.WorkbookConfig:
    """Threads, and the mode that expects no edits, pay only for a whole workbook at once."""
    settings, modes = formualizer.EvaluationConfig(), formualizer.WorkbookMode
    settings.enable_parallel = is_whole
    mode = modes.Ephemeral if is_whole else modes.Interactive
    return formualizer.WorkbookConfig(mode=mode, eval_config=settings, enable_changelog=False)


def _run(book: formualizer.Workbook) -> Values:
    book.set_temporal_egress("serial")
    book.evaluate_all()
    return partial(_value, book.get_value)


def _value(get: Callable[[str, int, int], object], title: str, row: int, column: int) -> Computed:
    value = get(title, row, column)
    if isinstance(value, float):
        return value if math.isfinite(value) else ErrorValue("#NUM!")
    if isinstance(value, int):
        return str(value).upper() if isinstance(value, bool) else float(value)
    if isinstance(value, dict):
        return ErrorValue(_ERRORS.get(value["kind"], "#VALUE!"))
    return None if value is None else str(value)
