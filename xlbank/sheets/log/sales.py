"""Action sold in the log: what each buyer paid and is owed, and what the player sells now."""

from xlbank.answers.log.results import SUM_NOISE
from xlbank.answers.log.sales import OTHER_BUYERS, UNNAMED, Sales
from xlbank.layout import Block, Constant, Fact, Format, Heading, Note, Result, Table
from xlbank.models.log import MOST_BUYERS, MOST_DAYS, RECENT_DAYS
from xlbank.models.profile import Profile
from xlbank.models.session import Code
from xlbank.sheets.fragments import step
from xlbank.sheets.log.calendar import last_day
from xlbank.sheets.log.rows.cells import DAY_SPAN, buyer_name
from xlbank.sheets.log.selection import CHOSEN, Selection, chosen

_ROOM = 2  # empty rows, for buyers who are typed before the next update


def since(code: Code, days: int) -> str:
    """Formula: the least `row_dated` in the last so many days of that kind of play."""
    return f"({code * DAY_SPAN}+MAX(0,{last_day(code)}-{days - 1}))"


def _sold_lately(code: Code, days: int) -> Selection:
    return chosen(code).where("row_sold", ">", 0).where("row_dated", ">=", since(code, days))


HAS_SOLD_CASH = Fact(
    "log_has_sold_cash",
    "+".join(_sold_lately(code, RECENT_DAYS).count for code in (Code.ONLINE, Code.LIVE)) + ">0",
    Sales,
)


def workings() -> list[Block]:
    rows, bought = _sold_lately(Code.TOURNAMENT, MOST_DAYS), "[log_bought]"
    return [
        Heading("Action sold in the log"),
        Result(
            "log_sales",
            "Rows with a sale",
            Format.COUNT,
            CHOSEN.where("row_sold", ">", 0).count,
            Sales,
        ),
        step(
            "log_bought",
            "Buy-ins sold in the last year of tournaments",
            f"IF([log_sales]>0,{rows.sum_of('[row_sold:all]*[row_buy_in:all]')},0)",
        ),
        Result(
            "log_markup",
            "Their markup",
            Format.GENERAL,
            f'IF({bought}>0,ROUND({rows.sum("row_paid")}/{bought},9),"")',
            Sales,
        ),
        Table(
            "Each buyer's first row (0 if none)",
            MOST_BUYERS + 1,
            [
                Constant("buyer_number", "Buyer", Format.COUNT, range(1, MOST_BUYERS + 2)),
                step(
                    "buyer_row",
                    "Row",
                    "IF([log_sales]>0,IFERROR(MATCH([buyer_number],[row_buyer:all],0)+1,0),0)",
                ),
            ],
        ),
    ]


def buyers(profile: Profile) -> list[Block]:
    rows = Selection().where("row_buyer", "=", "[buyer_number]")
    typed = buyer_name("INDEX([sessions_buyer:column],[buyer_row])")
    named = f'IF({typed}="","{UNNAMED}",{typed})'

    def label(row: int) -> str:
        name = named if row < MOST_BUYERS else f'"{OTHER_BUYERS}"'
        return f'IF([buyer_row]>0,{name},"")'

    def column(name: str, header: str, formula: str, format: Format = Format.CENTS) -> Result:
        return Result(
            f"by_buyer_{name}",
            header,
            format,
            f'IF([buyer_row]>0,{formula},"")',
            Sales,
            tolerance=SUM_NOISE,
            signed=name == "owed",
        )

    columns = [
        Result("by_buyer_name", "Buyer", Format.TEXT, label, Sales),
        column("rows", "Rows", rows.count, Format.COUNT),
        column("paid", "Paid you", rows.sum("row_paid")),
        column("owed", "Is owed", "[by_buyer_paid]+[by_buyer_profit]"),
        column("profit", "Their profit", f"{rows.sum('row_full')}-{rows.sum('row_net')}"),
    ]
    used = len({row.buyer for row in profile.sessions if row.sold})
    spare = range(used + _ROOM, MOST_BUYERS + 1)
    note = Note(
        "From Sold, Markup and Buyer in Sessions. A buyer is owed their share of the cash-outs, "
        "whether or not you have paid it yet. To settle one series, choose its dates on Results."
    )
    return [Table("Action sold, by buyer", MOST_BUYERS + 1, columns, spare=spare), note]
