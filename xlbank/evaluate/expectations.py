"""Asks the reference what each checked cell should hold. No cell's value is read here."""

from collections.abc import Sequence
from functools import cache
from graphlib import TopologicalSorter
from itertools import zip_longest
from typing import NamedTuple

from xlbank.answers.situation import Situation, answer
from xlbank.answers.values import Tolerance, Value, Within
from xlbank.layout import Check, Input, Repeat, Result, Sentence, phrases
from xlbank.layout.book import Layout
from xlbank.layout.examples import MARK, REQUESTS
from xlbank.layout.grid import Computed, ErrorValue
from xlbank.layout.guards import blocked_value
from xlbank.layout.placement import Slot
from xlbank.layout.sources import ANYTHING_GIVEN, last_resort, says_nothing, source_name
from xlbank.layout.vocabulary import TRUE
from xlbank.models.errors import InputError
from xlbank.models.profile import EXAMPLE, FIELDS, FROM_LOG, TYPED, Profile
from xlbank.models.rules import Column


class Expected(NamedTuple):
    value: Value
    tolerance: Tolerance = Tolerance()
    # A sentence again: as it is, and with its figures at the high and low end of their tolerance.
    bounds: tuple[str, ...] = ()

    def is_met_by(self, found: Computed) -> bool:
        if isinstance(found, ErrorValue):
            return False
        if not isinstance(self.value, str):
            margin = self.tolerance.around(self.value)
            return isinstance(found, float) and abs(found - self.value) <= margin
        if found is None or found == self.value:
            return (found or "") == self.value
        return isinstance(found, str) and phrases.lies_between(found, *self.bounds)


def is_checked(slot: Slot) -> bool:
    return isinstance(slot.item, Result | Sentence | Repeat)


class Expectations:
    def __init__(self, layout: Layout, profile: Profile) -> None:
        self._layout = layout
        self.situation = Situation.unsettled(profile)
        self._known: dict[str, list[Expected]] = {}
        self._flags = cache(layout.guards.flags)
        self._settle_defaults()
        self._settle_examples()

    def expected(self, slot: Slot) -> list[Expected]:
        """One for each of a checked slot's rows."""
        if slot.name not in self._known:
            self._known[slot.name] = self._work_out(slot)
        return self._known[slot.name]

    def _work_out(self, slot: Slot) -> list[Expected]:
        item = slot.item
        is_guarded = self._layout.guards.is_wrapped(slot)
        if is_guarded and any(map(self._is_raised, self._flags(slot))):
            return [Expected(blocked_value(slot))] * slot.area.rows
        if isinstance(item, Sentence):
            return [self._sentence(item, slot)]
        if isinstance(item, Repeat):
            alerts = [self.expected(self._layout.slots[name])[0] for name in item.alerts]
            raised = [alert for alert in alerts if alert.value]
            return raised[item.nth - 1 : item.nth] or [Expected(item.otherwise)]
        if not isinstance(item, Result) or not (expect := item.expect or slot.sheet.answered_by):
            raise TypeError(f"{slot.name} has no reference")
        found = answer(expect, item.name, self.situation)
        answers: Sequence[Value] = [found] if isinstance(found, str | float | int) else found
        padded = [*answers, *[""] * (slot.area.rows - len(answers))]
        return [
            Expected(float(value), value.tolerance)
            if isinstance(value, Within)
            else Expected(value, item.tolerance)
            for value in padded
        ]

    def _is_raised(self, flag: Slot) -> bool:
        if isinstance(flag.item, Check):
            return self.expected(flag)[0].value != ""
        # The columns of a table share one flag.
        return any(self._layout.slots[name].flag == flag.flag for name in self.situation.unusable)

    def _phrase(self, sentence: Sentence, slot: Slot) -> str:
        examples = self._layout.resolver.examples
        for case, paths in zip(sentence.cases, examples.behind_cases(slot, sentence), strict=True):
            is_example = bool(examples.missing(paths, self.situation))
            if (is_example and sentence.asks == "none") or not case.holds(self.situation):
                continue
            if is_example and (asked := examples.text(sentence.asks, paths, self.situation)):
                return asked.join(REQUESTS[sentence.asks])
            return case.phrase + MARK * (is_example and sentence.asks == "all")
        return ""

    def _sentence(self, sentence: Sentence, slot: Slot) -> Expected:
        text = self._phrase(sentence, slot)

        def worded(nudge: int) -> str:
            def figure(name: str) -> object:
                quoted = self._layout.placement.find(name, slot.sheet)
                if isinstance(quoted.item, Input):
                    value, tolerance, bounds = Expected(self.situation.value(quoted.name))
                else:
                    value, tolerance, bounds = self.expected(quoted)[0]
                if isinstance(value, str):
                    return bounds[nudge] if bounds else value
                nudged = value + nudge * tolerance.around(value)
                # Figures are compared without their signs, so a bound must not cross zero.
                nudged = max(nudged, 0.0) if value > 0 else nudged
                return min(nudged, 1.0) if value < 1 else nudged  # nor skip "over 99.9%"

            return phrases.as_text(text, self._layout.sign, figure)

        return Expected(worded(0), bounds=(worded(0), worded(1), worded(-1)))

    def _settle_defaults(self) -> None:
        """Gives each input that holds a default formula the value that the reference finds."""
        slots, entries = self._layout.slots, self._layout.entries
        sourced = [name for name in entries if source_name(name) in slots]
        self._update(sources=dict.fromkeys(sourced, TYPED))
        order = TopologicalSorter[str]()
        for name, entry in entries.items():
            if entry.links:
                followed = slots[next(iter(entry.links.values()))]
                order.add(name, *self._layout.guards.inputs_behind([followed]))
        order.prepare()
        # In rounds, since each new profile works its slow maths out afresh.
        while ready := order.get_ready():
            found = {name: self._default(slots[name]) for name in ready if entries[name].links}
            for name, (source, column) in found.items():
                self._settle(name, source, column)
            order.done(*ready)

    def _default(self, slot: Slot) -> tuple[str, Sequence[object]]:
        """The source of an input's default, and its value in each row."""
        item, slots = slot.item, self._layout.slots
        if not isinstance(item, Input):
            raise TypeError(f"{slot.name} is no input")
        logged = self.expected(slots[item.log]) if item.log in slots else []
        if logged and not says_nothing(item, logged[0].value):
            return FROM_LOG, [cell.value for cell in logged]
        if item.auto:
            return last_resort(item), [cell.value for cell in self.expected(slots[item.auto])]
        stand_in = self.situation.stand_ins[item.name]
        return last_resort(item), stand_in if isinstance(stand_in, tuple) else [stand_in]

    def _settle(self, name: str, source: str, column: Sequence[object]) -> None:
        linked = self._layout.entries[name].links
        value: object = column[0] if column else None
        if isinstance(FIELDS[name].rule, Column):
            rows = range(self._layout.slots[name].area.rows)
            cells = zip_longest(rows, self.situation.value(name), column)
            value = [default if row in linked else typed for row, typed, default in cells]
        try:
            self.situation = self.situation.with_values({name: value})
        except InputError:
            self.situation = self.situation.with_unusable(name, value)
        source = source if 0 in linked else TYPED
        others = self.situation.examples - {name}
        self._update(
            sources={**self.situation.sources, name: source},
            examples=others | {name} if source == EXAMPLE else others,
        )

    def _settle_examples(self) -> None:
        slots, examples = self._layout.slots, self._layout.resolver.examples
        if ANYTHING_GIVEN not in slots:
            return
        is_given = self.expected(slots[ANYTHING_GIVEN])[0].value == 1
        facts = {name: self.expected(slots[name])[0].value for name in examples.openings}
        self._update(opened=frozenset(name for name, word in facts.items() if word == TRUE))
        self._update(
            anything_given=is_given,
            needed=frozenset(examples.needed(self.situation)),
            waiting=frozenset(examples.resting_on_examples(self.situation) if is_given else ()),
        )

    def _update(self, **changes: object) -> None:
        self.situation = self.situation.model_copy(update=changes)
