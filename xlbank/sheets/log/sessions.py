"""Sessions: the player's own rows. It holds no formula."""

from dataclasses import replace

from xlbank.answers.log.results import capacity
from xlbank.layout import Format, Input, LogTable, Sheet
from xlbank.layout.entries import Validation
from xlbank.models.log import DIMENSIONS
from xlbank.models.profile import Profile
from xlbank.models.session import COLUMNS, EVERY_KIND, LEAST_MARKUP, MOST_MARKUP, SETTINGS
from xlbank.sheets.log.rows import row_workings
from xlbank.sheets.log.rows.cells import FIRST_DAY, PAST_LAST_DAY

_AMOUNT = Validation("decimal", "a number, 0 or more", 0, 1e12)
_SIGNED = Validation("decimal", "a number, with a minus for a loss", -1e12, 1e12)
# A spreadsheet stores 2:30 as 0.104 of a day, and 6:00 as 0.25.
_HOURS = replace(
    _AMOUNT,
    wanted="a number of hours: 2.5, not 2:30. For a quarter of an hour or a few minutes, type a "
    "figure such as 0.26, or fill in Start and End",
    refuses="OR({0}=0.25,AND({0}<1,ROUND({0},2)<>{0}))",
)
_FORMATS = {
    "date": Format.DATE,
    "time": Format.TIME,
    "text": Format.TEXT,
    "number": Format.NUMBER,
    "count": Format.COUNT,
    "money": Format.CENTS,
    "percent": Format.PERCENT,
}
_WIDTHS = {"kind": 13, "setting": 11, "game": 18, "stakes": 14, "venue": 20, "notes": 34}
_WIDTHS |= {"hours": 10, "hands": 10, "start": 9, "end": 9, "all_in_profit": 16}
_WIDTHS |= {"sold": 10, "markup": 10, "buyer": 18}
_HINTS = {
    "date": "One row a session, in the tinted rows. You may sort, insert and delete rows.",
    "kind": "For a deposit, withdrawal, bonus or balance, type the amount in Profit. A balance "
    "is your bankroll as you counted it that day.",
    "hours": "As a number: 2.5, not 2:30. Or leave it empty, and fill in Start and End.",
    "buy_in": "All that you paid, with rebuys and fees. With no cash-out, it counts as lost.",
    "profit": "After expenses. Leave it empty to use cash-out less buy-in and expenses.",
    "summary": "Yes if the row sums up many sessions. It then counts for the win rate only.",
    "all_in_profit": "The profit with each all-in at its expected value.",
    "sd": "Your tracker's standard deviation for this row.",
    "rake": "It is already counted in Profit.",
    "bounties": "They are part of Cash-out.",
    "sold": "The share of the action that others bought. Keep Buy-in, Cash-out and Profit whole.",
    "markup": "At 1.15, a buyer pays 11.5% of the buy-in for 10% of the cash-out. Empty is 1.",
    "buyer": "Staking lists what each buyer paid and is owed.",
}
_VALIDATIONS = {
    "date": Validation("decimal", "a date, such as 2025-01-31", FIRST_DAY, PAST_LAST_DAY - 1),
    "kind": Validation("list", f"one of {', '.join(EVERY_KIND)}", options=EVERY_KIND),
    "setting": Validation("list", "online or live", options=SETTINGS),
    "hours": _HOURS,
    "buy_in": replace(_AMOUNT, wanted="a number, 0 or more. For 50+5, type 55 or =50+5"),
    **dict.fromkeys(("hands", "cash_out", "expenses"), _AMOUNT),
    **dict.fromkeys(("sd", "rake", "field", "place", "bounties"), _AMOUNT),
    **dict.fromkeys(("profit", "all_in_profit"), _SIGNED),
    **dict.fromkeys(("start", "end"), Validation("decimal", "a time, such as 19:30", 0, 1)),
    "sold": Validation("decimal", "a share from 0% to 100%", 0, 1),
    "markup": Validation(
        "decimal",
        f"a number from {LEAST_MARKUP} to {MOST_MARKUP}. For 15% on top, type 1.15",
        LEAST_MARKUP,
        MOST_MARKUP,
    ),
    "summary": Validation("list", "yes, or nothing", options=("yes", "no")),
}
_BOOKKEEPING = ("id", "source", "key")
# The sheets whose games use a column. Every game uses the others.
_USED_BY = {
    "setting": ("Online", "Live"),
    "stakes": ("Online", "Live", "Blackjack"),
    **dict.fromkeys(("hands", "summary", "all_in_profit", "sd"), ("Online",)),
    "rake": ("Online", "Tournaments"),
    **dict.fromkeys(("field", "place", "bounties", "sold", "markup", "buyer"), ("Tournaments",)),
    **dict.fromkeys(_BOOKKEEPING, ()),
}


def declare(profile: Profile) -> list[Sheet]:
    table = LogTable(
        [
            Input(
                f"sessions_{field}",
                column.header,
                _FORMATS[column.holds],
                note=_HINTS.get(field, ""),
            )
            for field, column in COLUMNS.items()
        ],
        profile.sessions,
        capacity(profile),
        {f"sessions_{field}": validation for field, validation in _VALIDATIONS.items()},
        folded=[f"sessions_{field}" for field in _USED_BY if not _is_used(field, profile)],
        marks="row_mark",
    )
    return [Sheet("Sessions", [table], widths=_widths(profile)), row_workings(profile)]


def _is_used(field: str, profile: Profile) -> bool:
    is_filled = field not in _BOOKKEEPING and any(
        getattr(row, field) not in (None, "") for row in profile.sessions
    )
    return is_filled or any(map(profile.has, _USED_BY[field]))


def _widths(profile: Profile) -> list[float]:
    """Text columns widen to fit what they hold, within reason."""
    longest = {
        field: max((len(getattr(row, field)) for row in profile.sessions), default=0)
        for field in DIMENSIONS
    }
    return [max(_WIDTHS.get(field, 14), min(longest.get(field, 0) + 3, 40)) for field in COLUMNS]
