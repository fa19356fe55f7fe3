"""What the tables of Results share: a row for each group of the log's rows, and its figures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from xlbank.answers.log.results import SUM_NOISE
from xlbank.answers.log.tables import LogTables
from xlbank.layout import Cell, Constant, Format, Result, Table, Working
from xlbank.models.log import DIMENSIONS
from xlbank.models.methods import FEWEST_ROWS
from xlbank.sheets.fragments import step
from xlbank.sheets.log.compared import IS_TOURNAMENTS, unless_all_alike, with_volume
from xlbank.sheets.log.selection import ALL, CHOSEN, COUNTED_IN, Selection
from xlbank.sheets.log.tournaments import roi_between

RANGE_ENDS = {"low": "Likely from", "high": "Likely up to"}


@dataclass(frozen=True)
class Grouping:
    """The groups of the table by_<name>, and under them maybe a row for all that they leave."""

    name: str
    count: int
    rows: Selection  # in the table's nth row, those of the nth group
    rest: str = ""  # the label of that last row
    has_tournaments: bool = True
    # A further test for the totals. The rates skip it, as only rows that pass it have a volume.
    among: Selection = ALL

    @property
    def key(self) -> str:
        return f"by_{self.name}"

    def cell(self, measure: str) -> str:
        return f"[{self.key}_{measure}]"

    def listed(self, measure: str) -> str:
        """Formula: a column's total over the groups."""
        return f"SUM([{self.key}_{measure}:0]:[{self.key}_{measure}:{self.count - 1}])"

    def table(self, title: str, columns: Sequence[Cell], used: int | None = None) -> Table:
        """Rows past the first `used` are folded, if that is given."""
        spare = range(self.count if used is None else used, self.count)
        return Table(title, self.count + bool(self.rest), columns, spare=spare)

    def labels(
        self, header: str, format: Format, label: Callable[[int], str], leaves_some: str = ""
    ) -> Result:
        rest = f'IF({leaves_some or self.leaves_rows},"{self.rest}","")'
        return Result(
            self.key,
            header,
            format,
            lambda row: label(row) if row < self.count else rest,
            LogTables,
        )

    @property
    def leaves_rows(self) -> str:
        return f"[log_rows]>{self.listed('rows')}"

    def summed(
        self,
        measure: str,
        header: str,
        format: Format,
        added: Callable[[Selection], str],
        whole: Selection = CHOSEN,
    ) -> Result:
        def formula(row: int) -> str:
            figure = added(self.rows & self.among)
            if row == self.count:
                figure = f"{added(whole)}-{self.listed(measure)}"
            elif measure != "rows" and whole is CHOSEN:
                figure = f"IF({self.cell('rows')}>0,{figure},0)"  # saves a pass over the log
            return f'IF([{self.key}]="","",{figure})'

        return Result(
            f"{self.key}_{measure}",
            header,
            format,
            formula,
            LogTables,
            signed=measure == "profit",
            tolerance=SUM_NOISE,
        )

    def total(self, measure: str, format: Format, column: str) -> Result:
        return self.summed(measure, measure.capitalize(), format, lambda rows: rows.sum(column))

    def counted(self) -> Result:
        return self.summed("rows", "Rows", Format.COUNT, lambda rows: rows.count)

    def profit(self) -> Result:
        return self.total("profit", Format.CENTS, "row_net")

    def each(self, measure: str, header: str, formula: str) -> Result:
        """A rate, which the row for what is left over does not have."""
        return Result(
            f"{self.key}_{measure}",
            header,
            Format.CENTS,
            lambda row: formula if row < self.count else '""',
            LogTables,
            tolerance=SUM_NOISE,
        )

    def results(self) -> list[Result]:
        """They rest on the `steps`."""
        rated, volume = self.cell("rated"), self.cell("volume")
        won = unless_all_alike("rated", self.cell("profit"), with_volume(self.rows).sum("row_full"))
        return [
            self.counted(),
            self.profit(),
            self.each("rate", "Profit [compared_unit]", f'IF({rated}>0,{won}/{volume},"")'),
            *(self.each(side, name, self._likely(side)) for side, name in RANGE_ENDS.items()),
            self.total("hours", Format.TENTHS, "row_hours"),
        ]

    def _likely(self, side: str) -> str:
        """Formula: the "low" or "high" end of the rate's 95% range."""
        rate, rows, volume, variance = map(self.cell, ("rate", "rated", "volume", "variance"))
        sign = "-" if side == "low" else "+"
        end = f"{rate}{sign}2*SQRT({variance}*{rows}/({rows}-2))/{volume}"
        if self.has_tournaments:
            by_prizes = roi_between(side, f"{rate}/100", self.cell("events"))
            end = f"IF({IS_TOURNAMENTS},100*({by_prizes}),{end})"
        return f'IF({rows}<{FEWEST_ROWS},"",{end})'

    def on_both_bases(self, alike: Selection) -> list[Result]:
        """The hands, and the profit an hour and per 100 hands of the rows among `alike`."""

        def rate(name: str, header: str) -> Result:
            basis, rows = COUNTED_IN[name], self.rows & alike
            quick = f"{basis.size}*{self.cell('profit')}/{self.cell(name)}"
            per = unless_all_alike(
                name, quick, f'IFERROR({basis.won(rows)}/({basis.periods(rows)}),"")'
            )
            return self.each(f"per_{name}", header, f'IF(N({self.cell(name)})>0,{per},"")')

        return [
            self.total("hands", Format.COUNT, "row_hands"),
            rate("hours", "Profit an hour"),
            rate("hands", "Profit per 100 hands"),
        ]

    @property
    def _even_events(self) -> str:
        """A label has its own mix of buy-ins. A stretch of time is taken to have the log's."""
        if self.name not in DIMENSIONS:
            return f"{self.cell('rated')}*[compared_evenness]"
        own = f"{self.cell('volume')}^2/{self.rows.sum_of('[row_volume:all]^2')}"
        return f"IF(AND({IS_TOURNAMENTS},{self.cell('rated')}>0),{own},0)"

    def steps(self) -> list[Working]:
        def summed(measure: str, label: str) -> Working:
            formula = f"IF({self.cell('rated')}>0,{self.rows.sum(f'row_{measure}')},0)"
            return step(f"{self.key}_{measure}", label, formula)

        events = step(
            f"{self.key}_events", "Even events that would tell as much", self._even_events
        )
        rows = f"N({self.cell('rows')})"
        rated = f"IF({rows}>0,{unless_all_alike('rated', rows, with_volume(self.rows).count)},0)"
        return [
            step(f"{self.key}_rated", "Rows with a rate", rated),
            summed("volume", "Their volume"),
            summed("variance", "The variance of their profit"),
            *[events] * self.has_tournaments,
        ]


def closed_up(name: str, count: int, is_used: str) -> list[Cell]:
    """Columns that list only the used ones of so many numbered things, as `<name>_shown`."""
    one = f"IF({is_used},1,0)"
    return [
        Constant(f"{name}_number", "Number", Format.COUNT, range(1, count + 1)),
        Working(
            f"{name}_used", "Used so far", Format.COUNT, f"[{name}_used:above]+{one}", first=one
        ),
        step(
            f"{name}_shown",
            "The one for this row of the table",
            f"IFERROR(MATCH([{name}_number],[{name}_used:all],0),0)",
        ),
    ]
