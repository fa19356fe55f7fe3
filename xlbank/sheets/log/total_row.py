"""Finds a total that the player has put under the rows of Sessions, without calling it one.

Only the last row that could be one is tried, as a sum in every row would be quadratic. Log workings
reads the answer, so no cell here is guarded, and none reads a column other than `row_read`.
"""

from collections.abc import Callable

from xlbank.layout import Block
from xlbank.models.session import Code
from xlbank.models.typed_rows import HALF_A_CENT
from xlbank.sheets.fragments import step
from xlbank.sheets.log.rows.cells import CODE_SPAN
from xlbank.sheets.log.selection import Selection

_ROW = "[log_bare_row]"
_ABOVE = Selection().where("row_read", ">", 0).where("row_number", "<", _ROW)
_NOT_PLAY = _ABOVE.where("row_read", ">=", Code.DEPOSIT).where("row_read", "<", CODE_SPAN)


def _of_play(figure: Callable[[Selection], str]) -> str:
    return f"({figure(_ABOVE)}-{figure(_NOT_PLAY)})"


def _sum(field: str) -> str:
    return _of_play(lambda rows: rows.sum(f"sessions_{field}"))


def _sum_beside_profit(field: str) -> str:
    return _of_play(lambda rows: rows.having("sessions_profit").sum(f"sessions_{field}"))


def _own(field: str) -> str:
    return f"SUM(INDEX([sessions_{field}:column],{_ROW}))"


def _equals(field: str, total: str) -> str:
    return f"ABS({_own(field)}-{total})<{HALF_A_CENT}"


def workings() -> list[Block]:
    def if_found(name: str, label: str, formula: str) -> Block:
        return step(name, label, f"IF({_ROW}>0,{formula},0)", guarded=False)

    parts = ("cash_out", "buy_in", "expenses")
    worked_out = "-".join(f"({_sum(part)}-{_sum_beside_profit(part)})" for part in parts)
    # The player may have summed the whole column, or only the play, or each row's result.
    profits = (_ABOVE.sum("sessions_profit"), _sum("profit"), "[log_bare_net]")
    by_profit = ",".join(_equals("profit", total) for total in profits)
    by_cash_out = f"OR({_own('cash_out')}=0,{_equals('cash_out', _sum('cash_out'))})"
    is_sum = (
        f"IF(ISNUMBER(INDEX([sessions_profit:column],{_ROW})),"
        f"AND({_own('profit')}<>0,OR({by_profit})),"
        f"AND({_own('buy_in')}<>0,{_equals('buy_in', _sum('buy_in'))},{by_cash_out}))"
    )
    return [
        step(
            "log_bare_row",
            "The last row with no date, kind or stakes (0 if none)",
            f"INT(MAX(0,[row_read:all])/{CODE_SPAN})",
            guarded=False,
        ),
        if_found("log_bare_net", "Profit of the play above it", f"{_sum('profit')}+{worked_out}"),
        if_found(
            "log_total_row",
            "That row, if it totals those above (0 if not)",
            f"IF(AND({_of_play(lambda rows: rows.count)}>1,{is_sum}),{_ROW},0)",
        ),
    ]
