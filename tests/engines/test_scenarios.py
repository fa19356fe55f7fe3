"""Each engine against the reference."""

import random
from importlib.util import find_spec
from zlib import crc32

import pytest

import xlbank
from tests.mutation.run import harmless, is_described, survivors
from tests.scenarios import standard_scenarios
from tests.soak import faults
from tests.support import Book, profile_of, saved
from tests.support.strategies import random_log
from xlbank.models.templates import TEMPLATES

SCENARIOS = standard_scenarios()
# The slower engines take these at once, and more in the soak.
EDGES = (
    "risk: a heavy loser",
    "risk: break-even",
    "risk: a proven pro",
    "log: faulty rows",
)
WHOLE = "log: everything, in hands"
ORDERS = ("log_orders: in order", "log_orders: an old row typed last")
TOO_SLOW_FOR_FORMULAS = ("risk:", "log", "tournaments:", "schedule:", "outs:", "equity:", "every")
FOR_FORMULAS = [
    n for n in SCENARIOS if n in (*EDGES, WHOLE) or not n.startswith(TOO_SLOW_FOR_FORMULAS)
]


def soaked(names, is_at_once):
    return [n if is_at_once(n) else pytest.param(n, marks=pytest.mark.soak) for n in names]


def edges_at_once(names):
    return soaked(names, lambda name: name in EDGES or name.startswith("classic:"))


def is_small(name):
    return SCENARIOS[name].template not in ("full", "tournament") and "log_edges" not in name


@pytest.mark.parametrize("name", soaked(SCENARIOS, is_small))
def test_formualizer_agrees_with_the_reference(name):
    assert Book(SCENARIOS[name]).mismatches() == []


@pytest.mark.parametrize("name", edges_at_once(SCENARIOS))
def test_ironcalc_agrees_with_the_reference(name):
    assert Book(SCENARIOS[name], "ironcalc").mismatches() == []


@pytest.mark.parametrize("name", edges_at_once(FOR_FORMULAS))
def test_formulas_agrees_with_the_reference(name):
    assert Book(SCENARIOS[name], "formulas").mismatches() == []


@pytest.mark.parametrize(
    "name",
    edges_at_once([*EDGES, WHOLE, *ORDERS, "classic: a nut that equals the rate but for rounding"]),
)
def test_libreoffice_agrees_with_the_reference(name, tmp_path, libreoffice):
    path = saved(tmp_path / "book.xlsx", SCENARIOS[name])
    assert xlbank.verify(path, engine="libreoffice").failures == []


@pytest.mark.parametrize("seed", range(4 * len(TEMPLATES)))
def test_random_valid_inputs_agree_and_give_no_error_value(seed):
    """The first thousand seeds are `python -m tests.soak`."""
    assert faults(seed) == []


@pytest.mark.parametrize("engine", [None, pytest.param("libreoffice", marks=pytest.mark.soak)])
def test_a_long_log_out_of_order(engine, tmp_path, request):
    if engine:
        request.getfixturevalue(engine)
    log = random_log(random.Random(1), rows=2010)
    outcome = xlbank.verify(saved(tmp_path / "book.xlsx", profile_of("live", log)), engine=engine)
    default = "ironcalc" if find_spec("ironcalc") else "formualizer"
    assert (outcome.engine, outcome.failures) == (engine or default, [])
    assert ("more than a minute" in outcome.engine_reason) == (engine is None)


@pytest.mark.soak
def test_a_seeded_sample_of_mutants_is_caught():
    """The whole run is `python -m tests.mutation`."""
    listed = harmless()

    def is_sampled(mutant, _):
        return crc32(str(mutant).encode()) % 64 == 0 and not any(
            is_described(mutant, d) for d in listed
        )

    # Only for speed: these catch the sample's rarest mutants, so most scenarios can be skipped.
    first = (
        "outs: a small deck, breaking even",
        "risk: half a row of stakes",
        "log: overflowing",
        "log_volumes: hours only in hidden rows",
        "log: faulty rows",
        "own_play: a tracker's SD, and 19 sessions",
        "own_play: a jackpot, with a huge fee",
        "own_play: a tracker's years, tournaments",
        "schedule: a schedule is backed, beside a cash game",
        "schedule: a sliver of an edge, sold at par",
    )
    seen, left = survivors({name: SCENARIOS[name] for name in first} | SCENARIOS, is_sampled)
    assert len(seen) > 20
    assert list(map(str, left)) == []
