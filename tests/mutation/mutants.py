"""For each distinct formula, a changed operator, a changed constant and a changed reference."""

import re
from dataclasses import dataclass, replace
from zlib import crc32

from xlbank.layout import Cell, Repeat, Working, examples, sources

# A range's ends are passed over. Another cell there may turn it backward, which no engine loads.
_TOKEN = re.compile(
    r'"(?:[^"]|"")*"|\[[^]]*\]:\[[^]]*\]|(?P<reference>\[[^]]*\])|[A-Z][A-Z0-9]*\('
    r"|(?P<constant>\d+\.?\d*(?:E-?\d+)?)|(?P<operator><>|<=|>=|[-+*/^<>=])"
)
_OPPOSITES = {"+": "-", "-": "+", "*": "/", "/": "*", "^": "*", "=": "<>", "<>": "="}
_OPPOSITES |= {"<": ">=", ">": "<=", "<=": ">", ">=": "<"}


@dataclass(frozen=True)
class Mutant:
    sheet: str
    name: str  # the cell or column
    part: str  # "formula", "first" or "case 2"
    kind: str
    original: str
    change: str

    def __str__(self):
        part = "" if self.part == "formula" else f" ({self.part})"
        return f"{self.name}{part}: {self.change}"


def mutants_of(layout):
    """From each mutant to its mutated slot."""
    found = {}
    for slot in layout.slots.values():
        if slot.sheet.title in (sources.TITLE, examples.TITLE):
            continue  # generated, like the guards, and tested in tests/layout
        if isinstance(slot.item, Repeat) and slot.item.nth > 2:
            continue  # Summary's warning lines are one formula but for their number
        for part, template, rebuilt in _parts(slot.item):
            sample = template(slot.area.rows - 1) if callable(template) else template
            for kind in ("operator", "constant", "reference"):
                seed = crc32(f"{slot.name} {part} {kind}".encode())

                def mutate(text, kind=kind, seed=seed, slot=slot):
                    return _mutated(text, kind, seed, _nearby_references(layout, slot))

                mutated, change = mutate(sample)
                if change:
                    if callable(template):
                        mutated = lambda row, rows=template, mutate=mutate: mutate(rows(row))[0]  # noqa: E731
                    mutant = Mutant(slot.sheet.title, slot.name, part, kind, sample, change)
                    found[mutant] = replace(slot, item=rebuilt(mutated))
    return found


def _parts(item):
    if isinstance(item, Working):
        yield "formula", item.formula, lambda text: replace(item, formula=text)
        yield "first", item.first, lambda text: replace(item, first=text)


def _nearby_references(layout, slot):
    """A reference that has slipped: to the nearest other single cells, earlier ones first."""
    slots = list(layout.slots.values())
    place = slots.index(slot)
    for other in [*reversed(slots[:place]), *slots[place + 1 :]]:
        if other.table is None and isinstance(other.item, Cell):
            yield f"[{other.name}]"


def _mutated(text, kind, seed, nearby):
    tokens = [token for token in _TOKEN.finditer(text) if token.lastgroup == kind]
    if not tokens:
        return text, ""
    token = tokens[seed % len(tokens)]
    if kind == "operator":
        new = _OPPOSITES[token[0]]
    elif kind == "constant":
        new = f"{float(token[0]) + 1:.15g}"
    else:
        # A range can only stand in for a range.
        alike = [t[0] for t in tokens if _shape(t[0]) == _shape(token[0]) and t[0] != token[0]]
        others = alike or [s for s in nearby if not s.endswith(token[0][1:])][:1]
        new = others[seed % len(others)]
    before, after = text[: token.start()], text[token.end() :]
    return before + new + after, f"{before[-14:]}‹{token[0]} → {new}›{after[:8]}"


def _shape(reference):
    return ":all" in reference, ".." in reference
