"""The package's messages in the page's words: labels for cell names, controls for options."""

import re

from xlbank.layout import Input, phrases
from xlbank.models.errors import Command, InputError, Option, worded
from xlbank.models.profile import FIELDS
from xlbank.models.templates import TEMPLATES
from xlbank.sheets.catalogue import template_inputs

_GAMES = {
    "online": "Online cash",
    "live": "Live cash",
    "tournament": "Tournaments",
    "counting": "Card counting",
    "odds": "Odds at the table",
    "poker": "Cash and tournaments",
    "full": "Everything",
}
_CELL_NAME = re.compile(r"(?<![\w./'\"])[a-z]+(?:_[a-z0-9]+)+(?![\w/]|\.\w)")
_TEMPLATE = re.compile(rf"\b([Tt]he) ({'|'.join(TEMPLATES)}) template")
# What the workbook and the command line tell a player to do, and what does it on the page.
_REWORDED = {
    r"Type your sessions into Sessions, or import them": "Log a session, or add your files",
    r"\b(log your \w+) on Sessions": r"\1",
    r"\b(in|on|of|into|to) Sessions\b": r"\1 the log",
    r"\bSessions has\b": "The log has",
    r"Follow the links under “Still needed”, and type over them": "Log a session, or type yours",
    r"A new sign shows after you run xlbank update\. ": "",
    r" ?Fix the cell marked in red\.": "",
    r"name it by itself": "choose it by itself",
    r"\b([Tt])ype over\b": r"\1ype in place of",
}


def game_label(template: str) -> str:
    return _GAMES.get(template, template.capitalize())


def plain_label(item: Input) -> str:
    """Without the parts that follow other cells."""
    return " ".join(phrases.as_text(item.label, "", lambda _: "").partition(" (")[0].split())


def field_label(name: str) -> str:
    for template in ("full", *TEMPLATES):
        if name in template_inputs(template):
            return f"“{plain_label(template_inputs(template)[name][1])}”"
    return name.replace("_", " ")


def _control(option: Option) -> str:
    if option.name == "template":
        return re.sub(r"\w+", lambda word: _GAMES.get(word[0], word[0]), option.value)
    if option.name == "values" or option.name in FIELDS:
        return f"the field {field_label(option.value.partition('=')[0] or option.name)}"
    if option.name == "rates" and "=" in option.value:
        return option.value.partition("=")[2]
    if option.name == "encoding":
        return "“Letters look wrong?”"
    return "xlbank's command line" + " itself" * isinstance(option, Command)


def for_page(message: str | InputError) -> str:
    """
    >>> for_page("In the live template, set live_buy_in. See my_notes.csv.")
    'In the “Live cash” workbook, set “Buy-in”. See my_notes.csv.'
    """
    text = (
        message.worded(_control) if isinstance(message, InputError) else worded(message, _control)
    )
    if isinstance(message, InputError) and text.startswith(f"{message.field} "):
        text = field_label(message.field) + text.removeprefix(message.field)
    text = _CELL_NAME.sub(lambda name: field_label(name[0]) if name[0] in FIELDS else name[0], text)
    for pattern, words in _REWORDED.items():
        text = re.sub(pattern, words, text)
    return _TEMPLATE.sub(lambda named: f"{named[1]} “{game_label(named[2])}” workbook", text)
