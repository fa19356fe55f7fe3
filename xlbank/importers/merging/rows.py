"""The one three-way merge: what a source said before, what it says now, and what the log holds."""

from collections.abc import Callable, Mapping, Sequence

from xlbank.importers.exchange import Exchange, converted
from xlbank.importers.memory import SourceMemory
from xlbank.importers.memory.cells import differing, packed, unpacked
from xlbank.importers.merging.edits import Conflict, Earlier, laid_over, with_edits
from xlbank.importers.merging.exports import Export, Matches
from xlbank.importers.merging.likeness import (
    Lookalike,
    Marks,
    Pairing,
    Pairs,
    any_agree,
    lookalikes,
    marks,
    never_differ,
    one_to_one,
    same_number,
    within_reach,
)
from xlbank.importers.merging.outcome import MergeOutcome
from xlbank.importers.merging.sales import earlier_forms, made_whole, sign_of, with_sale
from xlbank.importers.merging.tracking import TrackedLog
from xlbank.importers.protocol import OWN_LAYOUT, ImportedRow
from xlbank.models.session import TOURNAMENT, Session


class RowMerge:
    """One source's rows on their way into the log. Each is known by its index."""

    def __init__(
        self,
        log: TrackedLog,
        source: SourceMemory,
        rows: Sequence[ImportedRow],
        exchange: Exchange,
        outcome: MergeOutcome,
        export: Export | None = None,
    ) -> None:
        self._log, self._source, self._rows = log, source, rows
        self._exchange, self._outcome, self._answers = exchange, outcome, outcome.answers
        self._layout = export.origin.layout if export else ""
        self._marks: Callable[[Session], Marks] = export.marks_of if export else marks
        self._lines = export.lines if export else [packed(row.session) for row in rows]
        self._unplaced = dict.fromkeys(range(len(rows)))
        self._placed_keys: set[str] = set()
        self._doubts: list[Lookalike] = []
        self._is_first_import = not source.said
        self.rerated: set[str] = set()  # currencies whose rows take today's rate
        source.imports += 1

    def follow_keys(self) -> None:
        """Rows of our own export say which they are, but not which side has changed them."""
        for index, (_, new, *_) in enumerate(self._rows):
            if new.key in self._log.memory.seen and new.key not in self._placed_keys:
                del self._unplaced[index]
                self._placed_keys.add(new.key)
                if not (row := self._log.rows.get(new.key)):
                    self._meet_deleted(new.key, new)
                    continue
                self._outcome.counts["known"] += 1
                if fields := differing(row, new):
                    self._outcome.conflicts.append(Conflict(row, new, fields))
                    self._log.put(new if self._answers.get("conflicts") == "file" else row)

    def repeat(self, repeated: Pairs) -> None:
        """The file was imported before. Its other rows have since been corrected or removed."""
        for index, key in repeated.items():
            if index in self._unplaced and self._source.said[key] == self._lines[index]:
                self.update(index, [key])
        self._outcome.counts["known"] += len(self._unplaced)

    def follow(self, matches: Matches) -> None:
        for index, key in (matches.repeated | matches.corrected).items():
            if index in self._unplaced:
                self.update(index, [key])
        doubtful = {i: key for i, key in matches.doubtful.items() if i in self._unplaced}
        self._doubts += one_to_one(doubtful)
        missing = [key for key in matches.missing if key in self._log.rows]
        self._outcome.missing += [self._log.rows[key] for key in missing]
        if self._answers.get("missing") == "remove":
            self.remove(missing)
        else:
            for key in missing:  # they are now the player's own, so the question is not put again
                del self._source.said[key]

    def update(self, index: int, keys: Sequence[str]) -> None:
        """The source speaks again of a row, or of several that it has joined into one."""
        live = [key for key in keys if key in self._log.rows]
        key = (live or keys)[0]
        rate = self._source.rates.get(key, 1)
        # A row keeps the rate that it came in at, unless its currency itself was corrected.
        if self._rows[index].currency in self.rerated or 1 in (rate, self._rate(index)):
            rate = self._rate(index)
        is_same = self._source.said[key] == self._lines[index] and len(keys) == 1
        if not live:
            self._meet_deleted(key, self._new_row(index, rate))
        elif is_same and rate == self._source.rates.get(key, 1):
            self._outcome.counts["known"] += 1
        else:
            earlier = [Earlier(_said(self._source, each), self._log.rows[each]) for each in live]
            self._correct(self._new_row(index, rate), earlier)
        for each in keys:
            if each != key:
                self._log.delete(each)
                del self._source.said[each]
        self._remember(index, key, rate)

    def remove(self, keys: Sequence[str]) -> None:
        for key in keys:
            self._outcome.counts["removed"] += key in self._log.rows
            self._log.delete(key)
            self._source.said.pop(key, None)

    def _meet_deleted(self, key: str, new: Session) -> None:
        is_wanted = self._answers.get("deleted") == "restore"
        self._outcome.counts["restored" if is_wanted else "deleted"] += 1
        if is_wanted:
            self._log.put(new._replace(key=key))

    def _correct(self, new: Session, earlier: Sequence[Earlier]) -> None:
        old = earlier[0].in_log
        earlier = [Earlier(said, made_whole(row, said)) for said, row in earlier]
        row, conflicts = with_edits(new, earlier, self._answers.get("conflicts"))
        self._log.put(row._replace(key=old.key, source=old.source or new.source))
        self._outcome.conflicts += conflicts
        if not self._layout:
            self._outcome.counts["grown"] += 1
        elif set(differing(old, row)) - {"id"}:
            self._outcome.corrections.append(([old], [row]))
        else:
            self._outcome.counts["known"] += 1

    def place_the_rest(self, suspects: set[str] | None = None) -> None:
        """Rows that the source has not given before are new, unless the log has them otherwise."""
        doubted = {index for doubt in self._doubts for index in doubt.new}
        if len(self._unplaced) > len(doubted):
            self._compare_with_others(self._unplaced.keys() - doubted, suspects or set())
        for doubt in self._doubts:
            self._settle(doubt)
        for index in list(self._unplaced):
            self._add(index)

    def _compare_with_others(self, indexes: set[int], suspects: set[str]) -> None:
        own = self._source.said.keys() | self._placed_keys
        if not (others := [key for key in self._log.rows if key not in own]):
            return
        layouts = {
            key: source.layout
            for source in self._log.memory.sources.values()
            if source.layout != OWN_LAYOUT
            for key in source.said
        }
        new = {index: self._marks(self._new_row(index)) for index in sorted(indexes)}
        is_near = within_reach(new.values())
        rows = ((key, self._log.rows[key]) for key in others)
        old = {
            key: marks(row, layouts.get(key, ""))
            for key, row in rows
            if is_near(row) or key not in layouts
        }
        held = {sign_of(row) for key, row in old.items() if not self._log.rows[key].sold}
        for index in (index for index in new if self._rows[index].session.sold):
            forms = map(self._marks, earlier_forms(self._new_row(index)))
            new[index] = next((form for form in forms if sign_of(form) in held), new[index])
        pairing = Pairing(old, new)
        adopted = _adopted(pairing, layouts)
        for index, key in (adopted | same_number(pairing, and_result=True)).items():
            self._link(index, key)
        self._doubts += lookalikes(pairing, is_first_import=self._is_first_import)
        if adopted:  # then the other rows without a source may be this file's too, since edited
            suspects = suspects | (pairing.old.keys() - layouts.keys())
        likely = Pairing({k: row for k, row in pairing.old.items() if k in suspects}, pairing.new)
        self._doubts += one_to_one(_maybe_edited(likely))

    def _settle(self, doubt: Lookalike) -> None:
        old = [self._log.rows[key] for key in doubt.old if key in self._log.rows]
        self._outcome.lookalikes.append((old, [self._new_row(index) for index in doubt.new]))
        answer = self._answers.get("corrections", "keep")
        if answer == "add":
            for key in doubt.old:
                self._source.said.pop(key, None)
        elif len(doubt.new) == len(doubt.old) == 1:
            self._settle_pair(doubt.new[0], doubt.old[0], is_replaced=answer == "replace")
        elif answer == "replace":
            self.remove(doubt.old)
        else:
            for index in doubt.new:
                self._log.delete(key := self._new_key(index))
                self._remember(index, key, self._rate(index))
            self._outcome.counts["known"] += len(doubt.new)

    def _settle_pair(self, index: int, key: str, *, is_replaced: bool) -> None:
        if is_replaced and key in self._source.said:
            self.update(index, [key])
        elif is_replaced:
            row = self._log.rows[key]
            sources = (each for each in self._log.memory.sources.values() if key in each.said)
            said = next((_said(each, key) for each in sources), row)
            self._correct(laid_over(self._new_row(index), said), [Earlier(said, row)])
            self._remember(index, key, self._rate(index))
        else:
            self._link(index, key)

    def _link(self, index: int, key: str) -> None:
        """The log's row stays as it is. Where it differs, that counts as the player's edit.

        But a row with the same whole figures learns of a sale, as that changes the player's profit.
        """
        row, new = self._log.rows.get(key), self._new_row(index)
        if row and not row.source:
            row = self._log.rows[key] = row._replace(source=new.source)
        if row and (sold := with_sale(row, new)):
            self._log.put(sold)
            self._outcome.corrections.append(([row], [sold]))
        else:
            self._outcome.counts["known"] += 1
        self._remember(index, key, self._rate(index))

    def _add(self, index: int) -> None:
        rate, key = self._rate(index), self._new_key(index)
        self._log.put(self._new_row(index, key=key), self._lines[index] if rate == 1 else None)
        self._outcome.counts["added"] += 1
        self._remember(index, key, rate)

    def _new_key(self, index: int) -> str:
        row, line = self._rows[index].session, self._lines[index]
        if row.key and row.key not in self._log.memory.seen:
            return row.key
        if self._layout == OWN_LAYOUT:
            return self._log.new_key(line)  # as the same row gets in the workbook that it came from
        return self._log.new_key(
            f"{self._layout} {line}" if self._layout else f"{row.source} {row.id}"
        )

    def _remember(self, index: int, key: str, rate: float) -> None:
        del self._unplaced[index]
        self._source.said[key] = self._lines[index]
        if rate == 1:
            self._source.rates.pop(key, None)
        else:
            self._source.rates[key] = rate

    def _rate(self, index: int) -> float:
        return self._exchange.rates.get(self._rows[index].currency or "", 1)

    def _new_row(self, index: int, rate: float | None = None, key: str = "") -> Session:
        row = self._rows[index].session
        source = row.source if self._layout == OWN_LAYOUT else self._source.name
        return converted(row, rate or self._rate(index))._replace(source=source, key=key)


def _said(source: SourceMemory, key: str) -> Session:
    return converted(unpacked(source.said[key]), source.rates.get(key, 1))


def _adopted(pairing: Pairing, with_source: Mapping[str, str]) -> Pairs:
    """A row that was typed, or imported before rows had sources, is a file's if nothing differs."""

    def agrees(old: Marks, new: Marks) -> bool:
        signs = ("lasting_id", "start", "stakes", "venue", "hours", "hands", "buy_in")
        is_named_alike = not old.is_lost_entry or old.notes == new.notes
        is_known = any_agree(old, new, *signs) or old._replace(layout=new.layout) == new
        return never_differ(old, new, *signs) and is_named_alike and is_known

    old = {key: row for key, row in pairing.old.items() if key not in with_source}
    trial = Pairing(old, pairing.new)
    pairs = trial.take(lambda row: row._replace(layout=""))
    pairs |= trial.take(lambda row: (row.day, row.kind, row.net, row.summary), agrees)
    days = {row.day for row in pairing.new.values()}
    is_all = not any(min(days) <= row.day <= max(days) for row in trial.old.values())
    if not (is_all or any(old[key].is_telling for key in pairs.values())):
        return {}
    for index, key in pairs.items():
        del pairing.new[index], pairing.old[key]
    return pairs


def _maybe_edited(pairing: Pairing) -> Pairs:
    """Where a file is probably the rows' source, a day in common or all else in common will do."""
    days = {row.day for row in pairing.old.values()}
    pairs = pairing.take(
        lambda row: row.day and (row.day, row.kind),
        lambda old, new: never_differ(old, new, "id", *["start"] * (old.kind == TOURNAMENT)),
    )
    return pairs | pairing.take(
        lambda row: row.day and not row.is_lost_entry and row._replace(day=0, layout=""),
        lambda old, new: new.day <= max(days),
    )
