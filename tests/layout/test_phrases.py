"""Each style of number, as a cell shows it and as the reference does."""

import pytest

from tests.support.toy import shown, toy_layout
from xlbank.layout import Case, Constant, Format, Sentence, Sheet, phrases

STYLES = [
    ("money", -1234.4, "-$1,234"),
    ("money", -0.4, "$0"),
    ("money", 0.5, "$1"),
    ("rough", 6525, "$6,530"),
    ("money", 2e15, "an astronomical figure"),
    ("cents", -0.004, "$0.00"),
    ("cents", -0.006, "-$0.01"),
    ("amount", 4.2, "$4.20"),
    ("amount", 9.996, "$10"),
    ("signed", 9577.2, "+$9,577"),
    ("signed", -3.456, "-$3.46"),
    ("signed", 0.001, "$0.00"),
    ("rough", 6533, "$6,530"),
    ("rough", -1_234_567, "-$1,230,000"),
    ("rough", 42.4, "$42"),
    ("rough", -0.2, "$0"),
    ("enough", 6531, "$6,540"),
    ("enough", 6530.000001, "$6,530"),
    ("enough", 0.2, "$1"),
    ("enough", 0, "$0"),
    ("count", -0.2, "0"),
    ("percent", 0.0934, "9.3%"),
    ("percent", -0.0001, "0%"),
    ("percent", 1e-9, "under 0.1%"),
    ("percent", 0.9999, "over 99.9%"),
    ("chance", 0.0934, "9%"),
    ("chance", 0.0041, "0.4%"),
    ("chance", 0.996, "over 99%"),
    ("signed_percent", 0.152, "+15.2%"),
    ("signed_percent", -0.057, "-5.7%"),
    ("signed_percent", 0, "0%"),
    ("about", 163_412, "about 160,000"),
    ("about", 3e22, "more than a billion"),
    ("date", 45822.75, "14 June 2025"),
    ("sessions", 1, "1 session"),
    ("sessions", 0, "0 sessions"),
    ("entries", 1, "1 entry"),
    ("hours", 2.54, "2.5 hours"),
    ("buy_ins", 1234.4, "1,234 buy-ins"),
]


@pytest.mark.parametrize(("style", "value", "text"), STYLES)
def test_a_style(style, value, text):
    phrase = f"[n:{style}]"
    blocks = [Constant("n", "N", Format.GENERAL, value), Sentence("said", "?", [Case(phrase)])]
    assert shown(toy_layout(Sheet("A", blocks)), "said") == [text]
    assert phrases.as_text(phrase, "$", lambda _: value) == text


def test_a_misspelt_style_is_refused():
    with pytest.raises(ValueError, match="mony is neither"):
        phrases.as_formula("[n:mony]", "$")
