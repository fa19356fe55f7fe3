"""Runs mutants against scenarios."""

import re
import tomllib
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import chain, zip_longest
from pathlib import Path
from typing import NamedTuple

from formualizer import ExcelEvaluationError
from tqdm import tqdm

from tests.mutation.mutants import mutants_of
from tests.support.calculation import Calculation
from xlbank.evaluate.expectations import Expectations, is_checked
from xlbank.layout.grid import ErrorValue
from xlbank.sheets.catalogue import lay_out

# The engine raises these for a circle through INDEX.
ENGINE_ERRORS = RuntimeError, ExcelEvaluationError
FIRST_SPARE_COLUMN = 200  # No sheet is that wide.
_LATER = {"poker": 1, "full": 2}


def is_described(mutant, description):
    return _pattern(description).fullmatch(str(mutant)) is not None


@cache
def _pattern(description):
    """In a description, … stands for any text."""
    return re.compile(".*".join(map(re.escape, description.split("…"))))


def harmless():
    """From descriptions of mutants to the reason why they change no answer."""
    reasons = {}
    for path in Path(__file__).parent.glob("harmless/*.toml"):
        for group in tomllib.loads(path.read_text(encoding="utf-8"))["harmless"]:
            reasons |= dict.fromkeys(group["mutants"], group["reason"])
    return reasons


class WrongUnmutatedError(Exception):
    """A scenario that differs from the reference as it stands would seem to catch every mutant."""


class Trial:
    """One scenario, loaded once, in which formulas are mutated and restored."""

    def __init__(self, layout, profile):
        self.layout = layout
        self.calculation = Calculation(layout)
        reference = Expectations(layout, profile)
        self.checks = {
            slot.area: reference.expected(slot)
            for slot in filter(is_checked, layout.slots.values())
        }
        if not self._passes(self.calculation.run()):
            raise WrongUnmutatedError

    def verdicts_of_copies(self, mutants):
        """For each mutant, whether it is noticed, or None if that depends on what reads it.

        Each is copied to a spare column, which nothing reads, so one calculation serves them all.
        """
        copies = {
            mutated: mutated.area._replace(column=column)
            for column, mutated in enumerate(mutants, FIRST_SPARE_COLUMN)
        }
        calculation = Calculation(self.layout)
        for mutated, spare in copies.items():
            self._write(calculation.load, mutated, spare)
        values = calculation.run()
        return {
            mutated: self._verdict(mutated.area, mutated.area.read(values), spare.read(values))
            for mutated, spare in copies.items()
        }

    def _verdict(self, area, unmutated, copied):
        """Rows may read the row above, so only a copy's first changed row is the mutant's own."""
        for row, (old, new) in enumerate(zip(unmutated, copied, strict=True)):
            if new != old:
                is_wrong = area in self.checks and not self.checks[area][row].is_met_by(new)
                return is_wrong or isinstance(new, ErrorValue) or None
        return False

    def notices(self, mutated):
        try:
            self._write(self.calculation.put, mutated, mutated.area)
            values = self.calculation.run()
        except ENGINE_ERRORS:
            return True
        else:
            # Verification also reports an error value in a step that no answer is using.
            has_error = any(isinstance(value, ErrorValue) for value in mutated.area.read(values))
            return has_error or not self._passes(values)
        finally:
            self._write(self.calculation.put, self.layout.slots[mutated.name], mutated.area)

    def _write(self, put, slot, area):
        formulas = self.layout.resolver.formulas(slot)
        for row in range(area.rows):
            put(area.sheet, area.row + row, area.column, formulas(row))

    def _passes(self, values):
        return all(
            expected.is_met_by(found)
            for area, column in self.checks.items()
            for expected, found in zip(column, area.read(values), strict=True)
        )


def is_chosen(sheets, skipped, mutant):
    return mutant.sheet.startswith(sheets) and not any(is_described(mutant, d) for d in skipped)


def attempt(profile, is_wanted, seen, caught):
    """The wanted mutants that a scenario has and that are not yet caught, and those it notices."""
    layout = lay_out(profile)
    waiting = {
        mutant: mutated
        for mutant, mutated in mutants_of(layout).items()
        if mutant not in caught and (mutant in seen or is_wanted(mutant))
    }
    if not waiting:
        return set(), set()
    trial = Trial(layout, profile)
    verdicts = trial.verdicts_of_copies([*waiting.values()])
    return set(waiting), {
        mutant
        for mutant, mutated in waiting.items()
        if (trial.notices(mutated) if verdicts[mutated] is None else verdicts[mutated])
    }


class Outcome(NamedTuple):
    mutants: set
    survivors: list
    wrong_scenarios: list


def mutate(scenarios, is_wanted, attempt=attempt, workers=1):
    seen, caught, held, wrong = set(), set(), {}, []

    def step(name):
        profile = scenarios[name]
        # Scenarios with the same sheets have the same mutants.
        if profile.sheets in held and held[profile.sheets] <= caught:
            return
        try:
            held[profile.sheets], noticed = attempt(profile, is_wanted, set(seen), set(caught))
        except WrongUnmutatedError:
            wrong.append(name)
        else:
            seen.update(held[profile.sheets], noticed)
            caught.update(noticed)

    with ThreadPoolExecutor(workers) as threads:
        steps = threads.map(step, _in_turn(scenarios))
        for _ in (bar := tqdm(steps, "Scenarios", len(scenarios), mininterval=5)):
            bar.set_postfix(uncaught=len(seen - caught), refresh=False)
    return Outcome(seen, sorted(seen - caught, key=lambda m: (m.sheet, str(m))), wrong)


def _in_turn(scenarios):
    """Unlike scenarios catch unlike mutants, so the families take turns.

    The templates of several games are by far the slowest, so they get only what the others leave.
    """
    families = defaultdict(list)
    for name in scenarios:
        families[name.partition(":")[0]].append(name)
    names = filter(None, chain.from_iterable(zip_longest(*families.values())))
    return sorted(names, key=lambda name: _LATER.get(scenarios[name].template, 0))
