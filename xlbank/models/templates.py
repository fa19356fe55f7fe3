"""Which sheets each template holds."""

from xlbank.models.errors import InputError, suggestion

_ANALYSIS = ("Risk", "Variance", "Stakes")
_LOG = ("Sessions", "Results", "Tax")
_MIXED = ("Schedule", "Staking")
_ODDS = ("Outs", "Betting", "Equity", "ICM")
_POKER = (
    *("Summary", "Outlook", "Online", "Live", "Budget", *_ANALYSIS, *_LOG),
    *("Tournaments", *_MIXED),
)

LOG_WORKINGS = "Log workings"  # the sheet that works out each row of Sessions
DEFAULT_TEMPLATE = "online"
TEMPLATES: dict[str, tuple[str, ...]] = {
    "online": ("Summary", "Outlook", "Online", "Budget", *_ANALYSIS, *_LOG),
    "live": ("Summary", "Outlook", "Live", "Budget", *_ANALYSIS, *_LOG),
    "tournament": ("Summary", "Outlook", "Tournaments", *_MIXED, "ICM", "Budget", *_LOG),
    "blackjack": ("Summary", "Blackjack", "Trip", *_LOG),
    "counting": ("Summary", "Counting", "Blackjack", "Trip", *_LOG),
    "odds": ("Summary", *_ODDS),
    "classic": ("Online", "Live", "Budget"),
    "poker": (*_POKER, "ICM"),
    "full": (*_POKER, "Blackjack", "Trip", "Counting", *_ODDS),
}
# For each format after the first, the sheets that it added to each template.
ADDED_SHEETS: dict[int, dict[str, tuple[str, ...]]] = {
    2: {"tournament": _MIXED, "blackjack": ("Sessions", "Results"), "full": (*_MIXED, "Counting")},
    3: dict.fromkeys(("online", "live", "tournament", "full"), ("Outlook", "Tax"))
    | dict.fromkeys(("blackjack", "counting"), ("Tax",)),
}


def sheet_since(template: str, title: str) -> int:
    """The format from which a template has had that sheet."""
    added = (
        version for version, sheets in ADDED_SHEETS.items() if title in sheets.get(template, ())
    )
    return next(added, 1)


def sheets_in(template: str, version: int) -> list[str]:
    return [title for title in TEMPLATES[template] if sheet_since(template, title) <= version]


def known_template(name: object) -> str:
    template = str(name).strip().lower()
    if template not in TEMPLATES:
        raise InputError(
            f"There is no template {name!r}.{suggestion(template, TEMPLATES)} "
            f"The templates are: {', '.join(TEMPLATES)}."
        )
    return template
