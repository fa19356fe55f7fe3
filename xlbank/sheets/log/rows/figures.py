"""Each row's money and volume, and what is odd about them."""

from xlbank.layout import Cell, Working
from xlbank.models import log as rules
from xlbank.models.log import Mark
from xlbank.models.session import DAY_SECONDS, LEAST_MARKUP, MOST_MARKUP, Code
from xlbank.sheets.log.rows.cells import MARKUP, NAMES_PLAY, cell, cells, column, number, typed_or


def columns() -> list[Cell]:
    return [*_money(), *_volume()]


def _money() -> list[Cell]:
    followed = f"{number('cash_out')}-{cell('buy_in')}-{number('expenses')}"
    moved = typed_or("profit", f"MAX({cells('buy_in', 'cash_out')})")
    signed = f"ABS({moved})*IF([code]={Code.WITHDRAWAL},-1,1)"
    full = f"IF([code]<{Code.DEPOSIT},{typed_or('profit', followed)},{signed})"
    buyers_gain = f"[sold]*([gross]+{number('buy_in')}*(1-{MARKUP}))"
    own = f"IF([sold]>0,IF([code]>0,[full]-{buyers_gain},0),[full])"
    buy_in = f"IF([kind]={Code.TOURNAMENT},IFERROR({number('buy_in')},0),0)"
    return [
        column("full", "Whole profit, or the amount", f"IF([code]>0,{full},0)"),
        column("gross", "Before expenses", f"IF([code]>0,[full]+{number('expenses')},0)"),
        _sold(),
        column("net", "Your own profit", own),
        column("buy_in", "Tournament buy-in", buy_in),
    ]


def _sold() -> Working:
    sold, markup = cell("sold"), cell("markup")
    is_share = f"AND(ISNUMBER({sold}),{sold}>0,{sold}<=1)"
    is_markup = f"AND(ISNUMBER({markup}),{markup}>={LEAST_MARKUP},{markup}<={MOST_MARKUP})"
    checked = (
        f'IF({is_share},IF(OR({markup}="",{is_markup}),{sold},-{Mark.IMPOSSIBLE_MARKUP}),'
        f"IF({sold}=0,0,-{Mark.IMPOSSIBLE_SOLD}))"
    )
    share = f'IFERROR(IF({sold}="",0,{checked}),-{Mark.IMPOSSIBLE_SOLD})'
    return column("sold", "Share sold, or minus its mark", f"IF({NAMES_PLAY},{share},0)")


def _volume() -> list[Cell]:
    clocks = cells("start", "end")
    seconds = f"MOD(ROUND(({cell('end')}-{cell('start')})*{DAY_SECONDS},0),{DAY_SECONDS})"
    clocked = f"IF(COUNT({clocks})=2,IF(MAX({clocks})<=1,{seconds}/3600,0),0)"
    hours = f"IF(ISNUMBER({cell('hours')}),{_typed_hours()},{clocked})"
    tracked = f"IF([hands]>0,[hands]*MAX(0,{typed_or('sd', '0')})^2,0)"
    return [
        column("hours", "Hours", f"IF([kind]>0,IFERROR({hours},0),0)"),
        column("hands", "Hands", f"IF([kind]>0,{number('hands')},0)"),
        column("tracked", "Hands times the tracker's SD squared", tracked),
    ]


def _typed_hours() -> str:
    """Formula: typed Hours. See `typed_rows._with_hours` for a clock time in their place."""
    hours = cell("hours")
    is_clock = (
        f"AND(ROUND({hours},2)<>{hours},ABS({hours}*1440-ROUND({hours}*1440,0))<0.000001,"
        f"OR([hands]=0,[hands]>{rules.MOST_HANDS_AN_HOUR}*{hours}),"
        f'COUNT({cell("start")})=0,{cell("source")}="",[kind]<>{Code.TOURNAMENT})'
    )
    return f"{hours}*IF({hours}<{rules.LONGEST_CLOCK},IF({is_clock},24,1),1)"


def mark() -> Working:
    cash_out, buy_in = cell("cash_out"), cell("buy_in")
    differs = f"ABS({cash_out}-{buy_in}-[gross])>{rules.ROUNDING_SLACK}"
    contradicted = f"IF(ISNUMBER({buy_in}),IF({differs},{Mark.CONTRADICTED},0),0)"
    of_play = f"IF([sold]<0,0-[sold],IF(ISNUMBER({cash_out}),{contradicted},0))"
    formula = f"IF([code]<=0,0-[code],IF([code]<{Code.DEPOSIT},{of_play},0))"
    return column("mark", "Why it needs a look (0 if it does not)", formula)
