"""Each engine against the reference.

CI runs every twelfth scenario on formualizer, and the templates and edge cases on every engine.
The tests marked `matrix` are the rest, which `python -m tests.proof` runs.
"""

import random
from importlib.util import find_spec

import pytest

import xlbank
from tests.scenarios import standard_scenarios
from tests.soak import faults
from tests.support import Book, profile_of, sample_of, saved
from tests.support.strategies import random_log
from xlbank.models.templates import TEMPLATES

SCENARIOS = standard_scenarios()
EDGES = ("risk: a heavy loser", "risk: break-even", "risk: a proven pro", "log: faulty rows")
WHOLE = "log: everything, in hands"
ORDERS = ("log_orders: in order", "log_orders: an old row typed last")
TIE = "classic: a nut that equals the rate but for rounding"
# The classic template calculates in a moment on any engine.
CLASSIC = [name for name in SCENARIOS if name.startswith("classic:")]
ONE_OF_EACH_FAMILY = {name.partition(":")[0]: name for name in reversed(SCENARIOS)}.values()
EVERY_SIXTH = list(SCENARIOS)[::6]


def scenarios(names=SCENARIOS, *, usual=(), soak=()):
    """Runs a test on these scenarios. Those that are neither usual nor soaked are the matrix."""

    def marks(name):
        return () if name in usual else pytest.mark.soak if name in soak else pytest.mark.matrix

    cases = [pytest.param(name, marks=marks(name)) for name in dict.fromkeys(names)]
    return pytest.mark.parametrize("name", cases)


@scenarios(usual=(*CLASSIC, *EDGES, *ONE_OF_EACH_FAMILY), soak=EVERY_SIXTH[::2])
def test_formualizer_agrees_with_the_reference(name):
    assert Book(SCENARIOS[name]).mismatches() == []


@scenarios(usual=CLASSIC, soak=(*EDGES, WHOLE, *ORDERS))
def test_ironcalc_agrees_with_the_reference(name):
    assert Book(SCENARIOS[name], "ironcalc").mismatches() == []


@scenarios([*CLASSIC, *EDGES, WHOLE, *EVERY_SIXTH], usual=CLASSIC, soak=EDGES)
def test_formulas_agrees_with_the_reference(name):
    assert Book(SCENARIOS[name], "formulas").mismatches() == []


@scenarios(
    [*EDGES, WHOLE, *ORDERS, TIE, *ONE_OF_EACH_FAMILY],
    soak=(*EDGES, WHOLE, ORDERS[1], TIE),
)
def test_libreoffice_agrees_with_the_reference(name, tmp_path, libreoffice):
    path = saved(tmp_path / "book.xlsx", SCENARIOS[name])
    assert xlbank.verify(path, engine="libreoffice").failures == []


@pytest.mark.soak
@pytest.mark.parametrize("template", TEMPLATES)
def test_every_templates_file_verifies(template, tmp_path, libreoffice):
    path = saved(tmp_path / "book.xlsx", sample_of(template))
    for engine in ("formulas", "ironcalc", "libreoffice"):
        assert xlbank.verify(path, engine=engine).failures == [], engine


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(3 * len(TEMPLATES)))
def test_random_valid_inputs_agree_and_give_no_error_value(seed):
    """`python -m tests.soak` tries more seeds."""
    assert faults(seed) == []


@pytest.mark.soak
@pytest.mark.parametrize("engine", [None, pytest.param("libreoffice", marks=pytest.mark.matrix)])
def test_a_long_log_out_of_order(engine, tmp_path, request):
    if engine:
        request.getfixturevalue(engine)
    log = random_log(random.Random(1), rows=2010)
    outcome = xlbank.verify(saved(tmp_path / "book.xlsx", profile_of("live", log)), engine=engine)
    default = "ironcalc" if find_spec("ironcalc") else "formualizer"
    assert (outcome.engine, outcome.failures) == (engine or default, [])
    assert ("more than a minute" in outcome.engine_reason) == (engine is None)
