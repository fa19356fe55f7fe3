"""All that the page shows of a player's log and figures."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime

from xlbank.evaluate.engines import Engine
from xlbank.evaluate.expectations import Expectations
from xlbank.evaluate.on_demand import OnDemand
from xlbank.evaluate.shortcuts import exact_answers
from xlbank.layout import Alert
from xlbank.layout.book import Layout
from xlbank.layout.grid import Area
from xlbank.models.profile import Profile
from xlbank.models.session import Session
from xlbank.models.templates import TEMPLATES
from xlbank.operations.results_view import ResultsTable, results_areas, results_tables
from xlbank.operations.summary_view import SUMMARY, Finding, SummaryView, read_summary
from xlbank.profiles.from_log import sheets_for
from xlbank.profiles.templates import fitting_template
from xlbank.sheets.catalogue import lay_out
from xlbank.web.figures import Problem, WrongFiguresError, game_of, profile_of
from xlbank.web.form import FormView, form_areas, form_view
from xlbank.web.kept import Kept
from xlbank.web.marks import marked_fields, without_marked
from xlbank.web.wording import for_page, game_label

_ROW_NUMBER = re.compile(r"(first in|:) row (\d+)")
_FEW_SPARE_ROWS = {"log_spare_rows": "3"}  # nobody types into these cells


@dataclass
class View:
    """web/src/messages.ts describes the same."""

    game: str
    row_results: dict[str, float | None]  # by key; None for a row that is not counted
    better_game: tuple[str, str] | None  # a template, and why
    problems: list[Problem] = field(default_factory=list)
    # The rest is missing while a figure cannot be read.
    sign: str = ""  # of the currency
    form: FormView | None = None
    summary: SummaryView | None = None
    waiting: list[str] = field(default_factory=list)  # subjects with nothing to say yet
    results: list[ResultsTable] = field(default_factory=list)


def view_of(kept: Kept, engine: Engine) -> View:
    game = game_of(kept)
    results = {row.key: row.net if row.is_usable else None for row in kept.sessions}
    view = View(game, results, _better_game(game, kept))
    try:
        profile = profile_of(kept.model_copy(update={"figures": kept.figures | _FEW_SPARE_ROWS}))
    except WrongFiguresError as error:
        return replace(view, problems=error.problems)
    layout = lay_out(profile)
    reference = Expectations(layout, profile)
    values = OnDemand(layout, engine, exact_answers(layout, reference))
    values.prepare([*summary_areas(layout), *form_areas(layout), *results_areas(layout)])
    summary = read_summary(layout, values)
    view.problems = marked_fields(layout, values, reference.situation.unusable, kept.figures)
    view.sign, view.form = layout.sign, form_view(layout, values, _in_front(profile))
    view.summary = _reworded(without_marked(summary, layout, values), kept.sessions)
    view.waiting, view.results = summary.waiting, results_tables(layout, values)
    return view


def summary_areas(layout: Layout) -> Iterator[Area]:
    """The cells that `read_summary` reads."""
    page = layout.pages[SUMMARY]
    yield from (slot.area for slot in layout.slots.values() if isinstance(slot.item, Alert))
    shown = (strip for strip in page.strips if strip.row not in page.folded_rows)
    yield from (Area(SUMMARY, strip.row, strip.column, strip.rows) for strip in shown)
    yield from (cell for _, cell in page.needs)
    for trace in (trace for plot in page.plots for trace in plot.traces):
        yield from (trace.gate, *(trace.edges or (trace.x, trace.y)))
        yield from [trace.label] if isinstance(trace.label, Area) else []


def _in_front(profile: Profile) -> Collection[str]:
    """A log of two games calls for a large template, but its player need not see them all."""
    played = sheets_for(profile.sessions) - {"Sessions"}
    return played if played and profile.template in ("poker", "full") else profile.sheets


def _better_game(game: str, kept: Kept) -> tuple[str, str] | None:
    if not kept.sessions or (played := sheets_for(kept.sessions)) <= set(TEMPLATES[game]):
        return None
    better = fitting_template((), played)
    return better, (
        f"Your log holds play that “{game_label(game)}” does not answer for. "
        f"“{game_label(better)}” covers all of it."
    )


def _reworded(summary: SummaryView, sessions: list[Session]) -> SummaryView:
    def finding(each: Finding) -> Finding:
        return replace(each, text=for_page(each.text))

    def by_date(named: re.Match[str]) -> str:
        """The page's list has no row numbers. The sheet's first row is its header."""
        day = sessions[int(named[2]) - 2].date
        when = f"on {day.day} {day:%B %Y}" if isinstance(day, datetime) else "with no date"
        return f"{named[1].replace('first in', 'the first')} {when}"

    return replace(
        summary,
        caution=for_page(summary.caution),
        tiles=[*map(finding, summary.tiles)],
        answers=[*map(finding, summary.answers)],
        warnings=[_ROW_NUMBER.sub(by_date, for_page(warning)) for warning in summary.warnings],
        assumptions=[*map(for_page, summary.assumptions)],
    )
