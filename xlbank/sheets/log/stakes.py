"""Each of the log's stakes: its big blind, its volume, and which are the player's stakes today."""

from xlbank.answers.log.results import OWN_BASIS
from xlbank.layout import Format, Sheet, Table, Title, Working
from xlbank.models.log import MOST_LABELS, RECENT_DAYS
from xlbank.models.session import Code
from xlbank.sheets.cash.blinds import stakes_steps
from xlbank.sheets.fragments import step
from xlbank.sheets.log.calendar import last_day
from xlbank.sheets.log.rows.cells import DAY_SPAN
from xlbank.sheets.log.selection import COUNTED_IN, Selection, chosen, labelled

_ROWS = labelled("stakes")
_IS_SAME_GAME = "([code:all]=[code])"


def stakes_sheet() -> Sheet:
    """No cell here is guarded, since Log workings needs numbers from them."""
    columns = [*_read(), *_played(), *_current(), *_tracked()]
    table = Table("", MOST_LABELS, columns, guarded=False)
    sessions = [
        step(
            f"log_{code.name.lower()}_session",
            f"What a {code.name.lower()} row without {basis} counts as",
            COUNTED_IN[basis].session(chosen(code)),
            guarded=False,
        )
        for code, basis in OWN_BASIS.items()
    ]
    title = Title("The stakes in the log")
    return Sheet("Log stakes", [title, table, *sessions], prefix="listed_", workings=True)


def _column(name: str, label: str, formula: str) -> Working:
    return step(f"listed_{name}", label, formula)


def _periods(rows: Selection) -> str:
    hands = COUNTED_IN["hands"].all_periods(rows, "[log_online_session]")
    hours = COUNTED_IN["hours"].all_periods(rows, "[log_live_session]")
    return f"IF([code]={Code.ONLINE},{hands},IF([code]={Code.LIVE},{hours},0))"


def _read() -> list[Working]:
    return [
        Working("listed_stakes", "Stakes", Format.TEXT, "[listed_stakes_label]"),
        _column(
            "code",
            "Kind",
            'IF([listed_stakes_id]="",0,INDEX([row_code:column],[listed_stakes_top]))',
        ),
        *stakes_steps("listed"),
        _column("blind", "Big blind (0 if not known)", f"[stakes_blind]*([code]<={Code.LIVE})"),
    ]


def _played() -> list[Working]:
    start = f"([code]*{DAY_SPAN}+MAX(0,{last_day('[code]')}-{RECENT_DAYS}))"
    recent = _ROWS.where("row_dated", ">", start)
    return [
        _column("periods", "Hours, or hundreds of hands", _periods(_ROWS)),
        _column("rows", "Rows", f"IF([periods]>0,{_ROWS.count},0)"),
        _column("gross", "Profit, before expenses", f"IF([periods]>0,{_ROWS.sum('row_gross')},0)"),
        _column(
            "lately",
            f"Played in the last {RECENT_DAYS} days",
            f"IF([blind]>0,ROUND({_periods(recent)},6),0)",
        ),
    ]


def _current() -> list[Working]:
    """The most played big blind, by the label that it was most played under."""
    # The higher stake wins a tie, since it asks for the safer bankroll.
    wins_tie = "(([blind:all]>[blind])+([blind:all]=[blind])*([weight:all]>[weight]))"
    is_ahead = f"(([alike:all]>[alike])+([alike:all]=[alike])*{wins_tie})"
    current_blind = "INDEX([blind:all],MATCH([code],[current:all],0))"
    return [
        _column(
            "weight",
            "Lately, or else ever",
            f"IF(SUMPRODUCT({_IS_SAME_GAME}*[lately:all])>0,[lately],ROUND([periods],6)*([blind]>0))",
        ),
        _column(
            "alike",
            "The same, for its big blind",
            f"ROUND(SUMPRODUCT({_IS_SAME_GAME}*([blind:all]=[blind])*[weight:all]),6)",
        ),
        _column(
            "current",
            "Its kind, if these are today's stakes",
            f"IF([weight]>0,IF(SUMPRODUCT({_IS_SAME_GAME}*{is_ahead})=0,[code],0),0)",
        ),
        _column(
            "scale",
            "Today's big blind over its own",
            f"IF([blind]>0,IFERROR({current_blind}/[blind],1),1)",
        ),
    ]


def _tracked() -> list[Working]:
    """What trackers say in big blinds."""
    hands = COUNTED_IN["hands"]
    tracked, raked = _ROWS.where("row_tracked", ">", 0), _ROWS.where("sessions_rake", ">=", 0)

    def if_read(name: str, label: str, formula: str, is_wanted: str = "[blind]>0") -> Working:
        return _column(name, label, f"IF({is_wanted},{formula},0)")

    is_online = f"[blind]*([code]={Code.ONLINE})>0"
    return [
        if_read("tracked_hands", "Hands with a tracker's SD", tracked.sum("row_hands")),
        if_read("tracked", "Those times its square", _ROWS.sum("row_tracked"), "[tracked_hands]>0"),
        if_read("raked", "Hundreds of hands with a rake", hands.periods(raked), is_online),
        if_read(
            "rake",
            "That, in big blinds",
            f"{hands.won(raked, 'sessions_rake')}/[blind]",
            "[raked]>0",
        ),
    ]
