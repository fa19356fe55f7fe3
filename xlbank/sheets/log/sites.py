"""The table of what each site or casino has paid, with its rakeback and bonuses."""

from xlbank.answers.log.results import SUM_NOISE
from xlbank.answers.log.sites import Sites
from xlbank.answers.log.tables import OTHERS
from xlbank.layout import Block, Case, Fact, Format, Heading, Result, Sentence, Table
from xlbank.models.log import MOST_LABELS
from xlbank.sheets.fragments import step
from xlbank.sheets.log.compared import COMPARED
from xlbank.sheets.log.findings import has_standouts
from xlbank.sheets.log.grouping import RANGE_ENDS
from xlbank.sheets.log.rows.cells import LEFT_OUT
from xlbank.sheets.log.selection import BONUSES, labelled

_PAID = BONUSES.where("row_venue", "=", f"[listed_venue_id]+{LEFT_OUT}")


def _column(name: str, header: str, named: str, others: str = '""') -> Result:
    """Its formulas for a listed venue, and for the last row, which gathers the others."""
    return Result(
        f"by_site_{name}",
        header,
        Format.CENTS,
        lambda row: f'IF([by_site_name]="","",{named if row < MOST_LABELS else others})',
        Sites,
        tolerance=SUM_NOISE,
        signed=name == "total",
    )


def table(used: int) -> Table:
    def listed(column: str) -> str:
        return f"SUM([{column}:0]:[{column}:{MOST_LABELS - 1}])"

    def with_bonuses(name: str, header: str) -> Result:
        both = f"[by_venue_{name}],[by_site_bonus_rate]"
        return _column(name, header, f'IF(COUNT({both})=2,SUM({both}),"")')

    unlisted = f"{BONUSES.sum('row_net')}-{listed('by_site_bonuses')}"
    leaves_some = 'OR([by_venue]<>"",[site_bonus_rows]>SUM([site_bonus_count:all]))'
    others = f'IF({leaves_some},"{OTHERS}","")'
    # Rows that lack volume take their share of the bonuses with them.
    bonus_rate = "[by_site_bonuses]*[by_venue_rated]/[by_venue_rows]/[by_venue_volume]"
    is_one_kind = f"{(labelled('venue') & COMPARED).count}=[by_venue_rows]"
    total = "[by_site_profit]+[by_site_bonuses]"
    columns = [
        Result(
            "by_site_name",
            "Site",
            Format.TEXT,
            lambda row: (
                f'IF([site_bonus_rows]=0,"",{"[by_venue]" if row < MOST_LABELS else others})'
            ),
            Sites,
        ),
        _column("profit", "Won in play", "[by_venue_profit]", "N([by_venue_profit])"),
        _column("bonuses", "Rakeback and bonuses", _PAID.sum("row_net"), unlisted),
        _column("total", "In all", total, total),
        _column(
            "bonus_rate",
            "Rakeback [compared_unit]",
            f'IF(AND([by_venue_rated]>0,{is_one_kind}),{bonus_rate},"")',
        ),
        with_bonuses("rate", "In all, [compared_unit]"),
        *(with_bonuses(side, header) for side, header in RANGE_ENDS.items()),
    ]
    return Table("By site, with rakeback", MOST_LABELS + 1, columns, spare=range(used, MOST_LABELS))


def workings() -> list[Block]:
    def highest(part: str, label: str, column: str) -> list[Result]:
        rates, top = f"[by_site_{column}:all]", f"[site_{part}_rate]"
        name = f'IF({top}="","",INDEX([by_site_name:all],MATCH({top},{rates},0)))'
        return [
            Result(
                f"site_{part}_rate",
                label,
                Format.GENERAL,
                f'IF(COUNT({rates})>0,MAX({rates}),"")',
                Sites,
                tolerance=SUM_NOISE,
            ),
            Result(f"site_{part}_name", "Its site", Format.TEXT, name, Sites),
        ]

    count = f'IF(OR([site_bonus_rows]=0,[listed_venue_id]=""),0,{_PAID.count})'
    return [
        Heading("Rakeback and bonuses"),
        step("site_bonus_rows", "Rows that the filters leave in", BONUSES.count),
        *highest("best", "The highest rate, with them", "rate"),
        *highest("kindest", "The highest rate of them alone", "bonus_rate"),
        Table("", MOST_LABELS, [step("site_bonus_count", "Rows at each venue", count)]),
    ]


_ARE_COMPARED = Fact("sites_are_compared", "COUNT([by_site_rate:all])>1", Sites)
_PAID_MOST = (
    "[site_kindest_name] gives the most rakeback, at [site_kindest_rate:cents] [compared_unit]. In "
    "all, [site_best_name] has paid the most so far, at [site_best_rate:cents]. Both figures grow "
    "with the stakes."
)
ANSWER = Sentence(
    "by_site_finding",
    "Which site pays more?",
    [
        Case(
            "That takes two sites at which you played only the kind that the rates are for.",
            unless=_ARE_COMPARED,
        ),
        Case(
            f"{_PAID_MOST} Luck could explain the differences in play, but not those in rakeback.",
            unless=has_standouts("venue"),
        ),
        Case(_PAID_MOST),
    ],
)
