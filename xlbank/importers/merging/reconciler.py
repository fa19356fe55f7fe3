"""Takes what files say into a log: finds the source of each, and merges its rows."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from xlbank.importers.exchange import Exchange, rates_for
from xlbank.importers.memory import SourceMemory
from xlbank.importers.memory.cells import digest
from xlbank.importers.merging import wording
from xlbank.importers.merging.exports import Export, Matches
from xlbank.importers.merging.outcome import MergeOutcome
from xlbank.importers.merging.rows import RowMerge
from xlbank.importers.merging.tracking import TrackedLog
from xlbank.importers.options import ImportOptions
from xlbank.importers.protocol import Origin, Reading
from xlbank.models.questions import Question


class Reconciler:
    """Where a question is open, it goes on by the first reply, so that all are put at once."""

    def __init__(self, log: TrackedLog) -> None:
        self.log = log
        self.questions: list[Question] = []
        self._just_heard: set[str] = set()  # the sources of this import's earlier files

    def take(self, reading: Reading, exchange: Exchange, options: ImportOptions) -> list[str]:
        """Gives the notes for the report."""
        had_rows = bool(self.log.memory.seen)
        outcome = MergeOutcome(options.answers)
        if reading.origin:
            self._take_table(reading, reading.origin, exchange, options, outcome)
        else:
            self._take_records(reading, exchange, outcome)
        self.questions += outcome.questions(reading.name)
        is_news = had_rows and reading.rows
        return wording.import_notes(outcome.counts, outcome.corrections) if is_news else []

    def _take_records(self, reading: Reading, exchange: Exchange, outcome: MergeOutcome) -> None:
        """A site's own records name each row by an id."""
        by_source = defaultdict(list)
        for row in reading.rows:
            by_source[row.session.source].append(row)
        for name, rows in by_source.items():
            source = self.log.memory.site(name)
            merge = RowMerge(self.log, source, rows, exchange, outcome)
            keys = source.keys_by_id()
            for index, row in enumerate(rows):
                parts = dict.fromkeys((*row.grew_from, row.session.id))
                if earlier := [keys[id] for id in parts if id in keys]:
                    merge.update(index, earlier)
            merge.place_the_rest()
        for name, ids in reading.cancelled.items():
            source = self.log.memory.site(name)
            keys = source.keys_by_id()
            RowMerge(self.log, source, [], exchange, outcome).remove(
                [keys[i] for i in ids if i in keys]
            )

    def _take_table(
        self,
        reading: Reading,
        origin: Origin,
        exchange: Exchange,
        options: ImportOptions,
        outcome: MergeOutcome,
    ) -> None:
        rows = [row for row in reading.rows if not row.session.is_blank]
        export = Export(reading.name, origin, [row.session for row in rows])
        ids, source = self._source_of(export)
        merge = RowMerge(self.log, source, rows, exchange, outcome, export)
        if export.has_bytes_of(source):  # a rate that is given with the same file corrects it
            merge.rerated = set(rates_for({row.currency for row in rows}, options.rates))
        merge.follow_keys()
        matches = Matches()
        if source.said:
            matches = export.matches(source, is_sure_of_order=self._just_heard.isdisjoint(ids))
        if export.seen_as in source.files.values():
            merge.repeat(matches.repeated)
        else:
            merge.follow(matches)
            merge.place_the_rest(self._suspects(export, ids))
        source.layout = origin.layout
        source.answers = replace(origin.answers, currency=exchange.currency)
        source.files[digest(export.path)] = export.seen_as
        self._just_heard.add(ids[0])

    def _source_of(self, export: Export) -> tuple[list[str], SourceMemory]:
        """A long export can show that several sources, met a month at a time, are one."""
        sources = self.log.memory.sources
        sources.pop(export.origin.layout, None)  # answers that format 2 kept for these headers
        ids = [id for id, each in sources.items() if each.layout and export.is_from(each)]
        source, *others = [sources.pop(id) for id in ids] or [SourceMemory(export.name)]
        for other in others:
            source.said |= other.said
            source.rates |= other.rates
            source.files |= other.files
        ids = ids or [export.origin.content]
        sources[ids[0]] = source
        return ids, source

    def _suspects(self, export: Export, own: Sequence[str]) -> set[str]:
        """The rows of sources that the file resembles, though too little to be sure."""
        return {
            key
            for id, source in self.log.memory.sources.items()
            if id not in own and source.layout and export.may_be_from(source)
            for key in source.said
        }
