"""Each tournament's kind and prize, and each sale's price and buyer."""

from xlbank.layout import Cell
from xlbank.models import log as rules
from xlbank.models.log import EVENT_WORDS, EventKind
from xlbank.models.session import Code
from xlbank.sheets.log.rows.cells import (
    MARKUP,
    SEPARATOR,
    cell,
    column,
    names_any,
    number,
    running,
    typed_or,
)


def events() -> list[Cell]:
    named = {kind: names_any(words) for kind, words in EVENT_WORDS.items()}
    field = typed_or("field", "0")
    is_one_table = f"AND({field}>=2,{field}<={rules.ONE_TABLE})"
    kind = (
        f"IF(AND({named[EventKind.SPIN]},{field}<={rules.ONE_TABLE}),{EventKind.SPIN},"
        f"IF(OR({named[EventKind.KNOCKOUT]},ISNUMBER({cell('bounties')})),{EventKind.KNOCKOUT},"
        f"IF(OR({named[EventKind.SIT_AND_GO]},{is_one_table}),{EventKind.SIT_AND_GO},"
        f"{EventKind.REGULAR})))"
    )
    bounties = f"IF(ISNUMBER({cell('bounties')}),MAX(0,{cell('bounties')}),0)"
    prize = f"ROUND([gross]+[buy_in]-{bounties},2)"
    is_event = f"[chosen]={Code.TOURNAMENT}"
    return [
        column("event", "Kind of tournament", f"IF({is_event},{kind},0)"),
        column("prize", "Prize without bounties", f"IF({is_event},{prize},0)"),
    ]


def sales() -> list[Cell]:
    """Each buyer has a slot of one width in a text, so their place there gives their number."""
    width = rules.NAME_LENGTH + 1
    entry = f'LEFT({SEPARATOR}&LOWER(TRIM({cell("buyer")}))&"{" " * rules.NAME_LENGTH}",{width})'
    is_sale = "AND([sold]>0,[chosen]>0)"

    def grown(seen: str) -> str:
        longer = f"LEFT({seen}&{entry},{rules.MOST_BUYERS * width})"
        return f"IF({is_sale},IF(ISNUMBER(FIND({entry},{seen})),{seen},{longer}),{seen})"

    place = f"IFERROR(INT(FIND({entry},[buyers])/{width}),{rules.MOST_BUYERS})+1"
    return [
        column("paid", "The buyer paid", f"IF({is_sale},[sold]*{number('buy_in')}*{MARKUP},0)"),
        running("buyers", "Each buyer so far", grown, '""'),
        column("buyer", "Number of the buyer", f"IF({is_sale},{place},0)"),
    ]
