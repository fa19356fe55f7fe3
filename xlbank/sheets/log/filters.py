"""The filters on Results: their inputs, their dropdown lists, and what the rows compare with."""

from functools import partial

from xlbank.answers.log.tables import choices
from xlbank.layout import Block, Cell, Format, Heading, Input, Result, Table, Working
from xlbank.models.log import DIMENSIONS, MOST_LABELS, NO_LABEL
from xlbank.models.session import Code
from xlbank.sheets.fragments import step
from xlbank.sheets.log.rows.cells import LEFT_OUT, tidied
from xlbank.sheets.log.selection import ANY_NUMBER, LAST_ROW, Selection


def inputs() -> list[Block]:
    return [
        Heading("Filters"),
        Input(
            "log_kind",
            "Kind",
            Format.TEXT,
            note="This sheet, and all that follows the log, obeys these.",
            figure=False,
        ),
        *(
            Input(
                f"log_{name}", name.capitalize(), Format.TEXT, options=f"list_{name}", figure=False
            )
            for name in DIMENSIONS
        ),
        Input("log_from_date", "From date", Format.DATE, note="A date, or all.", figure=False),
        Input("log_to_date", "To date", Format.DATE, note="That day counts too.", figure=False),
    ]


def workings() -> list[Block]:
    def wanted(name: str) -> Working:
        label = tidied(f"[log_{name}]")
        formula = f'IF({label}="","all",IF({label}="{NO_LABEL}","",{label}))'
        return step(f"wanted_{name}", name.capitalize(), formula)

    is_dated = "COUNT([log_from_date],[log_to_date])>0"
    is_open = [f'[wanted_{name}]="all"' for name in DIMENSIONS]
    return [
        Heading("The filters, as the rows compare with them"),
        step(
            "wanted_kind",
            "Kind (0 for all)",
            f'IF([log_kind]="cash",{Code.LIVE},IF([log_kind]="tournament",{Code.TOURNAMENT},'
            f'IF([log_kind]="blackjack",{Code.BLACKJACK},0)))',
        ),
        *map(wanted, DIMENSIONS),
        step(
            "wanted_from",
            "From day (1 drops undated rows)",
            f"IF(ISNUMBER([log_from_date]),MAX(1,INT([log_from_date])),IF({is_dated},1,0))",
        ),
        step(
            "wanted_before", "Before day", "IF(ISNUMBER([log_to_date]),INT([log_to_date])+1,1E+99)"
        ),
        step(
            "wanted_all",
            "No filter is set (1 = yes)",
            f"IF(AND([wanted_kind]=0,[wanted_from]=0,{','.join(is_open)}),1,0)",
        ),
        _labels(),
        _choices(),
    ]


def _labels() -> Table:
    """Each label is spelt as in the first row that has it."""

    def columns(name: str) -> list[Cell]:
        ids, own, above = f"[row_{name}:all]", f"[listed_{name}_id]", f"[listed_{name}_id:above]"

        def next_above(id_: str) -> str:
            return f'IFERROR(INT(SMALL({ids},COUNTIF({ids},"<"&({id_}+1))+1)),"")'

        firsts = (
            f"IFERROR(MATCH({id_},{ids},0),{ANY_NUMBER})" for id_ in (own, f"{own}+{LEFT_OUT}")
        )
        top, end = f"[listed_{name}_top]", f"[listed_{name}_end]"
        last = f"SUMPRODUCT(MAX(({ids}={own})*[row_number:all]))"
        # Gnumeric gives that MAX a single row, so the end counts only if nothing lies past it.
        missed = Selection().where(f"row_{name}", "=", own).where("row_number", ">", end)
        bottom = f"IF({missed.within(end, LAST_ROW).count}=0,{end},{LAST_ROW})"
        label = tidied(f"INDEX([sessions_{name}:column],{top})")
        return [
            Working(
                f"listed_{name}_id",
                "Id",
                Format.GENERAL,
                f'IF({above}="","",{next_above(above)})',
                first=next_above("0"),
            ),
            step(
                f"listed_{name}_top", "First in row", f'IF({own}="","",MIN({",".join(firsts)})+1)'
            ),
            step(f"listed_{name}_end", "Last in row", f'IF({own}="","",MAX({top},{last}))'),
            step(f"listed_{name}_bottom", "To row", f'IF({own}="","",{bottom})'),
            step(
                f"listed_{name}_label",
                name.capitalize(),
                f'IF({own}="","",IF({label}="","{NO_LABEL}",{label}))',
            ),
        ]

    listed = [column for name in DIMENSIONS for column in columns(name)]
    return Table("The labels in the log", MOST_LABELS, listed, guarded=False)


def _choices() -> Table:
    def choice(name: str, row: int) -> str:
        return f"[listed_{name}_label:{row - 1}]" if row else '"all"'

    columns = [
        Result(
            f"list_{name}",
            name.capitalize(),
            Format.TEXT,
            partial(choice, name),
            partial(choices, name),
        )
        for name in DIMENSIONS
    ]
    return Table("Choices for the filters", MOST_LABELS + 1, columns, guarded=False)
