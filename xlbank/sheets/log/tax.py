"""Tax: a statement of one year of the log, whatever the filters, that prints on a page."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from xlbank.answers.log.results import SUM_NOISE
from xlbank.answers.log.tables import OTHERS
from xlbank.answers.log.tax import INCOME, TaxYear, lacks_first_day, latest_tax_year
from xlbank.layout import (
    Block,
    Case,
    Check,
    Constant,
    Fact,
    Format,
    Heading,
    Input,
    Note,
    Result,
    Sentence,
    Sheet,
    Table,
    Title,
)
from xlbank.layout.vocabulary import Template
from xlbank.models.log import MOST_LABELS, TAX_YEARS, Tax
from xlbank.models.profile import Profile
from xlbank.models.session import Code
from xlbank.sheets.fragments import step
from xlbank.sheets.log.grouping import closed_up
from xlbank.sheets.log.rows.cells import PAST_LAST_DAY
from xlbank.sheets.log.selection import Selection
from xlbank.sheets.log.tables import losses, wins
from xlbank.sheets.log.windows import bottom_before_day, top_from_day

# Only play and bonuses have a venue's id, and they have it whatever the filters.
_INCOME = Selection().where("row_venue", ">", 0)
_YEAR = _INCOME.on_days("[tax_start]", "([tax_end]+1)").within("[tax_top]", "[tax_bottom]")


def _play(rows: Selection) -> Selection:
    return rows.where("row_code", "<=", Code.BLACKJACK)


class _Line(NamedTuple):
    """A line of the statement, and a column of its tables."""

    name: str
    label: str
    note: str
    added: Callable[[Selection], str]

    def column(self, table: str, formula: Template) -> Result:
        format = Format.COUNT if self.name == "sessions" else Format.CENTS
        name, is_net = f"{table}_{self.name}", self.name == "net"
        return Result(name, self.label, format, formula, tolerance=SUM_NOISE, signed=is_net)

    def total(self) -> Result:
        cell = self.column("tax", self.added(_YEAR))
        return replace(cell, note=self.note, headline=cell.signed)


_LINES = (
    _Line("sessions", "Sessions", "A summary row counts as one.", lambda rows: _play(rows).count),
    _Line("wins", "Winning sessions", "Before expenses.", lambda rows: wins(_play(rows))),
    _Line("losses", "Less losing sessions", "Before expenses.", lambda rows: losses(_play(rows))),
    _Line(
        "bonuses",
        "Rakeback and bonuses",
        "",
        lambda rows: rows.where("row_code", "=", Code.BONUS).sum("row_net"),
    ),
    _Line("expenses", "Less expenses", "", lambda rows: _play(rows).sum("sessions_expenses")),
    _Line(
        "action",
        "Action sold",
        "What buyers paid, less their share of the cash-outs.",
        lambda rows: f"({rows.sum('row_net')}-{rows.sum('row_full')})",
    ),
    _Line("net", "Net result", "", lambda rows: rows.sum("row_net")),
)


def declare(profile: Profile) -> list[Sheet]:
    blocks: list[Block] = [
        Title("Statement for a tax year"),
        Note(
            "Amounts are in [currency_shown]. The filters on Results do not apply. This is no tax "
            "advice: each country has its own rules."
        ),
        Input(
            "tax_year",
            "The tax year that starts in",
            Format.GENERAL,
            auto="tax_latest_year",
            auto_mark="The latest in your log.",
            figure=False,
        ),
        Input("tax_first_month", "Its first month", Format.GENERAL, note="1 to 12.", figure=False),
        Input("tax_first_day", "Its first day of that month", Format.GENERAL, figure=False),
        _NO_SUCH_DAY,
        Heading("From [tax_start:date] to [tax_end:date]"),
        *(line.total() for line in _LINES),
        _by_kind(),
        _ANSWER,
        _by_venue(),
    ]
    widths = (28, 12, *[13] * 6)
    return [
        Sheet("Tax", blocks, answered_by=TaxYear, widths=widths, prints_on_one_page=True),
        Sheet("Tax workings", _workings(), answered_by=TaxYear, workings=True),
    ]


def _at_venue(id_: str) -> Selection:
    return _YEAR.where("row_venue", ">=", id_).where("row_venue", "<", f"({id_}+1)")


def _by_kind() -> Table:
    rows = _YEAR.where("row_code", "=", "INDEX([tax_kind_code:all],[tax_kind_shown])")
    name = 'IF([tax_kind_shown]>0,INDEX([tax_kind_label:all],[tax_kind_shown]),"")'
    columns = [
        Result("tax_kind_name", "Kind", Format.TEXT, name),
        *(
            line.column("tax_kind", f'IF([tax_kind_name]="","",{line.added(rows)})')
            for line in _LINES
        ),
    ]
    return Table("Tax year, by kind of play", len(INCOME), columns)


def _by_venue() -> Table:
    unlisted = _YEAR.where("row_venue", ">=", "(MAX([listed_venue_id:all])+1)")

    def rest(name: str) -> str:
        return f"[tax_{name}]-SUM([tax_venue_{name}:0]:[tax_venue_{name}:{MOST_LABELS - 1}])"

    def label(row: int) -> str:
        if row == MOST_LABELS:
            return f'IF({unlisted.count}>0,"{OTHERS}","")'
        return 'IF([tax_venue_shown]>0,INDEX([listed_venue_label:all],[tax_venue_shown]),"")'

    def column(line: _Line) -> Result:
        def formula(row: int) -> str:
            figure = (
                line.added(_at_venue("[tax_venue_id]")) if row < MOST_LABELS else rest(line.name)
            )
            return f'IF([tax_venue_name]="","",{figure})'

        return line.column("tax_venue", formula)

    columns = [Result("tax_venue_name", "Venue", Format.TEXT, label), *map(column, _LINES)]
    return Table("Tax year, by venue", MOST_LABELS + 1, columns)


def _first_day(year: str) -> str:
    return f"DATE({year},[tax_first_month],[tax_first_day])"


def _workings() -> list[Block]:
    latest = f"MIN([cut_latest:last],{PAST_LAST_DAY})"
    year = f"YEAR({latest})-({latest}<{_first_day(f'YEAR({latest})')})"
    is_used = f'IF([listed_venue_id]="",0,{_at_venue("[listed_venue_id]").count})>0'
    is_kind_used = f"{_YEAR.where('row_code', '=', '[tax_kind_code]').count}>0"
    return [
        Title("Workings for Tax"),
        Result(
            "tax_latest_year",
            "The tax year of the latest date",
            Format.GENERAL,
            f"IF([cut_latest:last]=0,{Tax().year},"
            f"MIN(MAX({year},{TAX_YEARS.start}),{TAX_YEARS[-1]}))",
            latest_tax_year,
        ),
        Result("tax_start", "First day", Format.DATE, _first_day("[tax_year]"), needs=_CHECKED),
        Result(
            "tax_end", "Last day", Format.DATE, f"{_first_day('[tax_year]+1')}-1", needs=_CHECKED
        ),
        step("tax_top", "From row", top_from_day("[tax_start]")),
        step("tax_bottom", "To row", bottom_before_day("([tax_end]+1)", "[tax_top]")),
        Result(
            "tax_left_out",
            "Rows that are undated or unusable",
            Format.COUNT,
            f"{_INCOME.count}-{_INCOME.having('sessions_date').count}+[log_unusable_rows]",
        ),
        Table(
            "The kinds of income",
            len(INCOME),
            [
                Constant("tax_kind_label", "Kind", Format.TEXT, [*INCOME.values()]),
                Constant("tax_kind_code", "Code", Format.GENERAL, [*map(int, INCOME)]),
                *closed_up("tax_kind", len(INCOME), is_kind_used),
            ],
        ),
        Table(
            "The venues",
            MOST_LABELS,
            [
                *closed_up("tax_venue", MOST_LABELS, is_used),
                step(
                    "tax_venue_id",
                    "Its id",
                    'IF([tax_venue_shown]>0,INDEX([listed_venue_id:all],[tax_venue_shown]),"")',
                ),
            ],
        ),
    ]


_NO_SUCH_DAY = Check(
    "tax_day_warning",
    "First day of the tax year",
    [
        Case(
            "On Tax, month [tax_first_month] does not always have a day [tax_first_day]. "
            "Choose an earlier day.",
            when=Fact(
                "tax_lacks_first_day",
                f"DAY({_first_day('2001')})<>[tax_first_day]",
                lacks_first_day,
            ),
        )
    ],
)
_CHECKED = (_NO_SUCH_DAY.name,)

_RESULT = "From [tax_start:date] to [tax_end:date], the net result is [tax_net:cents]."
_LEFT_OUT = "No year counts [tax_left_out:rows] of Sessions, for want of a date or for a fault."
_ANSWER = Sentence(
    "tax_answer",
    "What does the year come to?",
    [
        Case(
            f"{_RESULT} {_LEFT_OUT}",
            when=Fact("tax_leaves_rows_out", "[tax_left_out]>0", TaxYear),
        ),
        Case(_RESULT),
    ],
)
