"""When the log's rows were played: their order, each kind's first and last day, and the pace."""

from collections.abc import Callable

from xlbank.layout import Block, Constant, Format, Heading, Table, Working
from xlbank.models import log as rules
from xlbank.models.session import Code
from xlbank.sheets.fragments import step
from xlbank.sheets.log.rows.cells import DAY_SPAN, ROW_SPAN
from xlbank.sheets.log.selection import LAST_ROW, Selection
from xlbank.sheets.log.windows import top_from_day

_CODES = [code for code in Code if Code.ONLINE <= code <= Code.BLACKJACK]


def first_day(*codes: Code | str) -> str:
    """Formula: the first day of the chosen rows with these codes, or DAY_SPAN if none is dated."""
    return _outermost("MIN", "span_first", codes)


def last_day(*codes: Code | str) -> str:
    """Formula: the last day of the chosen rows with these codes, or 0 if none is dated."""
    return _outermost("MAX", "span_last", codes)


def _outermost(function: str, column: str, codes: tuple[Code | str, ...]) -> str:
    cells = [
        f"INDEX([{column}:all],{code})" if isinstance(code, str) else f"[{column}:{code - 1}]"
        for code in codes
    ]
    return cells[0] if len(cells) == 1 else f"{function}({','.join(cells)})"


def last_year(
    name: str, volume: Callable[[Selection], str], rows: Selection, *codes: Code
) -> list[Working]:
    """Declares `name`: the rows' volume in the year up to the last day of those codes."""
    since = f"({last_day(*codes)}-{rules.MOST_DAYS - 1})"
    recent = rows.where("sessions_date", ">=", since).within(f"[{name}_top]", LAST_ROW)
    return [
        step(f"{name}_top", "The last year starts below row", top_from_day(since)),
        step(name, "Played in that year", volume(recent)),
    ]


def per_month(volume: str, *codes: Code) -> str:
    """Formula: the monthly pace, from a `last_year`, or "" if the log is too short to tell."""
    days = f"MIN({rules.MOST_DAYS},{last_day(*codes)}-{first_day(*codes)}+1)"
    return f'IF(OR({days}<{rules.FEWEST_DAYS},{volume}=0),"",{volume}/{days}*{rules.MONTH_DAYS})'


def workings() -> list[Block]:
    keys, above = "[row_key:later]", "[row_key:earlier]"
    undated = f'LARGE([row_key:all],COUNTIF([row_key:all],">{ROW_SPAN}")+1)'
    # Log workings refers to these cells, so they must stay numbers whatever the filters hold.
    return [
        Heading("The order of the rows"),
        step("log_singles", "Single sessions chosen", 'COUNTIF([row_key:all],">0")', guarded=False),
        step(
            "log_disorder",
            "Rows out of date order",
            f"SUMPRODUCT(({keys}>0)*({keys}^2<{above}^2))",
            guarded=False,
        ),
        step(
            "log_last_undated",
            "The last one without a date (0 if none)",
            f"IFERROR(MAX(0,{undated}),0)",
            guarded=False,
        ),
        _spans(),
    ]


def _spans() -> Table:
    def up_to(limit: str) -> str:
        return f'COUNTIF([row_dated:all],"<="&{limit})'

    def day(rank: str, otherwise: int) -> str:
        found = f"SMALL([row_dated:all],{rank})-[span_code]*{DAY_SPAN}"
        return f"IF([span_through]>[span_before],{found},{otherwise})"

    columns = [
        Constant("span_kind", "Kind", Format.TEXT, [code.name.capitalize() for code in _CODES]),
        Constant("span_code", "Code", Format.GENERAL, [*map(int, _CODES)]),
        step("span_before", "Rows that sort before its dates", up_to(f"[span_code]*{DAY_SPAN}")),
        step("span_through", "With its dates", up_to(f"(([span_code]+1)*{DAY_SPAN}-1)")),
        step("span_first", "First day", day("[span_before]+1", DAY_SPAN)),
        step("span_last", "Last day", day("[span_through]", 0)),
    ]
    return Table("The days of each kind", len(_CODES), columns, guarded=False)
