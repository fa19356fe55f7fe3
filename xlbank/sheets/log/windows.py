"""The stretch of Sessions that holds some days or some sessions, so that sums can skip the rest.

A window only saves time. It holds every wanted row however the log is sorted, and may hold others.
"""

from xlbank.answers.log.results import capacity
from xlbank.layout import Constant, Format, Table, Working
from xlbank.models.profile import Profile
from xlbank.sheets.fragments import step
from xlbank.sheets.log.rows.cells import ROW_SPAN
from xlbank.sheets.log.selection import ANY_NUMBER, LAST_ROW, Selection, Window

_PIECES = 50


def last_row() -> Working:
    """Google Sheets has only the rows that it shows, and INDEX gives an error below them."""
    formula = "MIN([row_number:last],ROWS([sessions_date:column]))"
    return step("log_last_row", "The last row of Sessions to read", formula, guarded=False)


def cuts(profile: Profile) -> Table:
    """An error value among the dates could hide any day, so it widens the windows."""
    rows = [1 + piece * capacity(profile) // _PIECES for piece in range(_PIECES + 1)]
    piece = Window("[cut_row:above]", "[cut_row]").of("sessions_date")
    rest = Window("[cut_row]", LAST_ROW).of("sessions_date")
    columns = [
        Constant("cut_at", "Cut at row", Format.GENERAL, rows),
        step("cut_row", "Or at the last", f"MIN([cut_at],{LAST_ROW})"),
        Working(
            "cut_latest",
            "Latest date down to it",
            Format.GENERAL,
            f"IFERROR(MAX([cut_latest:above],{piece}),{ANY_NUMBER})",
            first="0",
        ),
        step(
            "cut_earliest",
            "Earliest date from it on",
            f"IFERROR(IF(COUNT({rest})>0,MIN({rest}),{ANY_NUMBER}),0)",
        ),
    ]
    return Table("Where the dates are in Sessions", len(rows), columns, guarded=False)


def top_from_day(day: str) -> str:
    """Formula: a row above which every date is earlier than that day."""
    return f'INDEX([cut_row:all],MAX(1,COUNTIF([cut_latest:all],"<"&{day})))'


def bottom_before_day(day: str, top: str) -> str:
    """Formula: a row below which no date is earlier than that day."""
    passed = f'COUNTIF([cut_earliest:all],"<"&{day})'
    return f"MAX({top},INDEX([cut_row:all],MIN({_PIECES},{passed})+1))"


def row_of_key(key: str, otherwise: str) -> str:
    """Formula: the row of the session with that sort key, or `otherwise` in an unsorted log."""
    return f"IF([log_disorder]=0,MAX(1,MOD({key},{ROW_SPAN})),{otherwise})"


def strides(name: str, sessions: str) -> list[Working]:
    """Columns that walk through the single sessions by date, to so many in each row of a table."""
    ranked = f"LARGE([row_key:all],[log_singles]+1-{sessions})"
    # Most logs are in order and have no gaps, and there the nth session is in the nth row.
    last_row = f"MOD(ABS([row_key:last]),{ROW_SPAN})"
    is_plain = f"AND([log_disorder]=0,{last_row}=[log_singles]+1)"
    key = f"IF({sessions}>0,IF({is_plain},INDEX([row_key:all],{sessions}),{ranked}),0)"
    return [
        step(f"{name}_key", "Sort key of the last session so far", key),
        Working(
            f"{name}_top",
            "From row",
            Format.GENERAL,
            row_of_key(f"[{name}_key:above]", "1"),
            first="1",
        ),
        step(f"{name}_bottom", "To row", row_of_key(f"[{name}_key]", LAST_ROW)),
    ]


def in_stride(name: str, rows: Selection) -> Selection:
    """The sessions that this row of the `strides` adds to the row above."""
    passed = rows.where("row_key", ">", f"[{name}_key:above]")
    return passed.where("row_key", "<=", f"[{name}_key]").within(
        f"[{name}_top]", f"[{name}_bottom]"
    )
