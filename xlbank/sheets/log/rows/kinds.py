"""What each row of Sessions is: play of some kind, money moved, a total, empty or unusable."""

from xlbank.layout import Cell, Working
from xlbank.models.profile import Profile
from xlbank.models.session import (
    BALANCE,
    BLACKJACK,
    BONUS,
    CASH,
    DEPOSIT,
    KINDS,
    TOTAL_WORD,
    TOURNAMENT,
    TOURNAMENT_WORDS,
    WITHDRAWAL,
    Code,
)
from xlbank.models.typed_rows import usual_kind
from xlbank.sheets.log.rows.cells import (
    CODE_SPAN,
    FIRST_DAY,
    NAMED,
    PAST_LAST_DAY,
    cell,
    cells,
    column,
    names_any,
    number,
)
from xlbank.sheets.log.selection import LAST_ROW

_UNSIGNED = ("hours", "buy_in", "cash_out", "expenses")


def columns(profile: Profile) -> list[Cell]:
    return [_kind(profile), _read(), _code()]


def _has_text(*fields: str) -> str:
    return "&".join(f"T({cell(field)})" for field in fields) + '<>""'


def _kind(profile: Profile) -> Working:
    """What the row's words, date and hands say. Its other figures may yet make it unusable."""
    date = cell("date")
    said = "&".join(map(cell, ("date", "game", "stakes", "venue", "notes")))
    is_total = (
        f'IF(OR(ISNUMBER({date}),{cell("kind")}<>""),FALSE,'
        f'ISNUMBER(FIND("{TOTAL_WORD}",LOWER({said}))))'
    )
    is_impossible = (
        f"OR({number('hands')}<0,MIN({date},{FIRST_DAY})<{FIRST_DAY},"
        f"{number('date')}>={PAST_LAST_DAY})"
    )
    usable = f"IF({is_impossible},-1,IFERROR({_code_of_kind(profile)},0))"
    formula = f"IF({is_total},{Code.TOTAL},IF({_has_text('date', 'hands')},-1,{usable}))"
    return column("kind", "Kind that it names (0 if unknown)", _unless_error(formula))


def _unless_error(formula: str) -> str:
    """An error is the row's own, unless Sessions has no such row."""
    return f"IFERROR({formula},IF([number]>{LAST_ROW},0,-1))"


def _code_of_kind(profile: Profile) -> str:
    """Formula: an error if the kind is unknown. Each kind has a slot of one width in a text."""
    slot, kinds = 12, (*KINDS, DEPOSIT, WITHDRAWAL, BONUS, BALANCE)
    slots = "".join(f"|{kind}|".ljust(slot) for kind in kinds).rstrip()
    typed = f"TRIM({cell('kind')})"
    kind = f'IF({typed}="",{_implied_kind(profile)},LOWER({typed}))'
    found = f'FIND("|"&{kind}&"|","{slots}")'
    setting = f"TRIM({cell('setting')})"
    cash = f'IF({setting}="online",1,IF({setting}="live",2,IF({number("hands")}>0,1,2)))'
    others = ",".join(str(Code[kind.upper()]) for kind in kinds[1:])
    return f"CHOOSE(INT({found}/{slot})+1,{cash},{others})"


def _implied_kind(profile: Profile) -> str:
    usual = usual_kind(profile.template)
    otherwise = f'"{usual}"'
    if usual == TOURNAMENT:
        otherwise = f'IF(ISNUMBER(FIND("/",{cell("stakes")})),"{CASH}",{otherwise})'
    if usual != BLACKJACK:
        otherwise = f'IF(ISNUMBER(FIND("{BLACKJACK}",{NAMED})),"{BLACKJACK}",{otherwise})'
    is_event = f"OR(COUNT({cells('field', 'place')})>0,{names_any(TOURNAMENT_WORDS)})"
    return f'IF({is_event},"{TOURNAMENT}",{otherwise})'


def _read() -> Working:
    """The row's Code, but for a total that only its figures give away. See `total_row`."""
    date = cell("date")
    is_filled = f"MIN(1,COUNT({cells('date', 'hours', 'hands', 'expenses', 'cash_out')}))"
    # A cash-out alone is no result of play, but it may be the amount of a transfer.
    has_result = (
        f"IF(ISNUMBER({cell('profit')}),TRUE,IF(ISNUMBER({cell('buy_in')}),TRUE,"
        f"AND([kind]>={Code.DEPOSIT},ISNUMBER({cell('cash_out')}))))"
    )
    is_bad_transfer = (
        f"OR(AND({number('profit')}<0,[kind]<>{Code.WITHDRAWAL}),"
        f"AND({number('date')}=0,[kind]={Code.BALANCE}))"
    )
    misfits = f"IF([kind]<{Code.DEPOSIT},[kind]=0,{is_bad_transfer})"

    def formula(usable: str) -> str:
        with_result = f"IF(MIN({cells(*_UNSIGNED)})<0,-1,IF({misfits},-1,{usable}))"
        return _unless_error(
            f"IF([kind]<0,[kind],IF({_has_text(*_UNSIGNED, 'profit')},-1,"
            f"IF({has_result},{with_result},0-{is_filled})))"
        )

    # Turning a date into text is slow, so dated rows are passed first.
    is_bare = f'IF(ISNUMBER({date}),FALSE,{date}&{cell("kind")}&{cell("stakes")}="")'
    if_bare = f"IF({is_bare},[number]*{CODE_SPAN},0)"
    label = "Kind, after its number if it could be a total"
    # The first row is no total. Its own formula also stops LibreOffice from calculating this
    # column together with the next, and seeing a circle.
    return column("read", label, formula(f"[kind]+{if_bare}"), formula("[kind]"))


def _code() -> Working:
    bare = f"IF([number]=[log_total_row],{Code.TOTAL},MOD([read],{CODE_SPAN}))"
    label = "Kind (0 if empty, -1 if unusable, -2 if a total)"
    return column("code", label, f"IF([read]<{CODE_SPAN},[read],{bare})")
