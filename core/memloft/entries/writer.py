"""Entries on their way into the record."""

from collections.abc import Iterable
from dataclasses import replace

from memloft.runtime.scope import Scope
from memloft.salience import sql as readings
from memloft.salience.reader import Reading
from memloft.search.analysis import analyse
from memloft.search.noise import is_noise
from memloft.storage import analyses, entries, sayings, state
from memloft.storage.analyses import Analysis
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.types import STATEMENT_KINDS, Entry, Progress

_TEXTS_PER_STEP = 128


class EntryWriter:
    """Analyses texts before the write lock is taken, then stores entries with those texts."""

    def __init__(
        self, scope: Scope, texts: Iterable[str], progress: Progress | None = None
    ) -> None:
        self._embedding = scope.embedding()
        self._follows_the_record = scope.services.embeddings.embedders.follows
        self._filters_noise = scope.settings.salience.noise_filter
        self._adopted_in: Transaction | None = None
        self._analyses: dict[str, Analysis] = {}
        distinct = list(dict.fromkeys(texts))
        for start in range(0, len(distinct), _TEXTS_PER_STEP):
            batch = distinct[start : start + _TEXTS_PER_STEP]
            self._analyses.update(zip(batch, analyse(batch, self._embedding), strict=True))
            if progress:
                progress(start + len(batch), len(distinct))

    def insert(
        self,
        transaction: Transaction,
        entry: Entry,
        *,
        previous: int | None = None,
        parent: int | None = None,
        reading: Reading | None = None,
    ) -> Row:
        """Stores a new entry. With no id it is given one, and with no reading it is read later."""
        entry = replace(entry, id=entry.id or entries.new_id(transaction))
        if entry.kind == "message" and not entry.message_ids:
            entry = replace(entry, message_ids=(entry.id,))
        number, noise = state.next_number(transaction), self._is_noise(entry)
        row = Row(number, entry, None, previous, parent, noise)
        entries.insert(transaction, row)
        analyses.insert(transaction, number, self._analysis(transaction, entry.text))
        if entry.kind in STATEMENT_KINDS:
            readings.put(transaction, number, reading)
        return row

    def revise(self, transaction: Transaction, old: Row, entry: Entry) -> Row:
        """Stores `entry` as the next version of a row."""
        entry = replace(entry, version=old.entry.version + 1)
        row = replace(old, entry=entry, noise=self._is_noise(entry))
        entries.supersede(transaction, old, row, entry.at)
        sayings.follow(transaction, row.number, old.entry, entry)
        if entry.text != old.entry.text:
            self.put_analysis(transaction, row)
        if entry.kind in STATEMENT_KINDS and (entry.text != old.entry.text or old.noise):
            readings.put(transaction, row.number, None)
        return row

    def put_analysis(self, transaction: Transaction, row: Row) -> None:
        analyses.put(transaction, row.number, self._analysis(transaction, row.entry.text))

    def _analysis(self, transaction: Transaction, text: str) -> Analysis:
        # Another writer can make a text necessary that was not foreseen. Its vectors come later.
        analysis = self._analyses.get(text) or analyse([text], lambda passages: None)[0]
        if analysis.vectors and self._adopted_in is not transaction:
            try:
                state.adopt_embedder(transaction, self._embedding.name)
            except state.OtherEmbedder:
                if not self._follows_the_record(state.read(transaction).embedder):
                    raise
                # A reindex has just overtaken this write.
                return analysis._replace(vectors=None)
            self._adopted_in = transaction
        return analysis

    def _is_noise(self, entry: Entry) -> bool:
        return self._filters_noise and entry.kind == "message" and is_noise(entry.text)

    @property
    def have_vectors(self) -> bool:
        return all(analysis.vectors for analysis in self._analyses.values())
