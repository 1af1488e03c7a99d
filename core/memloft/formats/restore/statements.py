"""Stores the ready-made memories of an import, each once, whatever became of it since."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from memloft.entries import facts, spool
from memloft.entries.writer import EntryWriter
from memloft.formats.restore.earlier_lines import Lookalikes
from memloft.formats.restore.incoming import (
    ImportedStatement,
    ImportedStatements,
    as_entry,
    masked,
    part_id,
    storable_parts,
)
from memloft.formats.restore.listings import Listing
from memloft.messages import Message
from memloft.replacement import linking
from memloft.replacement.sql import links, reinstatements
from memloft.replacement.sql.links import Link
from memloft.runtime.scope import Scope
from memloft.runtime.tally import ALREADY_STORED, DELETED, Tally
from memloft.storage import entries, origins, transfer
from memloft.storage.encoding import digest, to_micros
from memloft.storage.entries import Row
from memloft.storage.origins import Origin
from memloft.storage.record import Transaction
from memloft.types import UNDATED

_STATEMENTS_PER_COMMIT = 128
_AN_INSTANT = timedelta(microseconds=1)


class Collection:
    """What one format brings into one user's space."""

    def __init__(self, scope: Scope, tag: str, tally: Tally) -> None:
        self._scope = scope
        self._tag = tag
        self._tally = tally
        self._key = digest(tag, scope.space)
        self._lookalikes = Lookalikes(tag, scope.space)
        self._awaiting: dict[str, list[ImportedStatement]] = defaultdict(list)

    def store(self, given: ImportedStatements) -> None:
        spool.drain(self._scope)
        named, unnamed = [], []
        for statement in (part for each in given.items for part in self._storable(each)):
            if statement.id and statement.replaced_by:
                self._awaiting[statement.replaced_by].append(statement)
            elif statement.id:
                named.append(statement)
            else:
                unnamed.append(statement)
        self._store_named(named)
        if unnamed or given.is_editable:
            listing = Listing(self._scope, self._tag, self._tally, replace(given, items=unnamed))
            listing.store(self._lookalikes)

    def finish(self) -> None:
        """Stores the replaced statements, now that their successors have had time to arrive."""
        with self._scope.read() as transaction:
            ready = [each for each in self._awaiting if self._number_of(transaction, each)]
        while ready:
            replaced = [each for name in ready for each in self._awaiting.pop(name)]
            self._store_named(replaced)
            ready = sorted(self._awaiting.keys() & {each.id for each in replaced})
        left = sum(map(len, self._awaiting.values()))
        self._tally.skip("replaced by a memory that is not in the file", left)

    def _storable(self, statement: ImportedStatement) -> list[ImportedStatement]:
        parts = storable_parts(self._scope, Message(statement.source, statement.text), self._tally)
        metadata = masked(self._scope, statement.metadata)
        return [
            replace(statement, text=text, id=part_id(statement.id, index), metadata=metadata)
            for index, text in enumerate(parts)
        ]

    def _store_named(self, statements: Sequence[ImportedStatement]) -> None:
        for start in range(0, len(statements), _STATEMENTS_PER_COMMIT):
            batch = statements[start : start + _STATEMENTS_PER_COMMIT]
            with self._scope.read() as transaction:
                new = [each.text for each in batch if not self._number_of(transaction, each.id)]
            writer = EntryWriter(self._scope, new)
            with self._scope.write() as transaction:
                for statement in batch:
                    self._put_named(transaction, writer, statement)

    def _put_named(
        self, transaction: Transaction, writer: EntryWriter, statement: ImportedStatement
    ) -> None:
        later = self._number_of(transaction, statement.replaced_by) or 0
        successor = entries.by_numbers(transaction, [later]).get(later)
        if successor:
            # Being replaced may itself have been the row's last update.
            at = min(statement.at or UNDATED, successor.entry.at - _AN_INSTANT)
            statement = replace(statement, at=at)
        row: Row | None
        if number := self._number_of(transaction, statement.id):
            row = self._bring_up_to_date(transaction, writer, number, statement)
        else:
            row = writer.insert(transaction, as_entry(self._scope, statement, self._tag))
            self._tally.add(self._scope.user, "memories")
            origins.add(transaction, [Origin(self._key, row.number, statement.id or "")])
            linking.enter(self._scope, transaction, row)
        reinstated = row and reinstatements.of(transaction, [row.number])
        if row and successor and row.entry.text == statement.text and not reinstated:
            link = Link(row.number, later, "replaces", to_micros(successor.entry.at), "stated")
            links.drop(transaction, [link._replace(earlier=later, later=row.number)])
            if not links.leads_to(transaction, later, row.number):
                links.put(transaction, [link])

    def _bring_up_to_date(
        self,
        transaction: Transaction,
        writer: EntryWriter,
        number: int,
        statement: ImportedStatement,
    ) -> Row | None:
        versions = transfer.versions_of(transaction, number)
        if not versions:
            self._tally.skip(DELETED)
            return None
        row, at = versions[-1], statement.at or UNDATED
        seen = any((each.entry.text, each.entry.at) == (statement.text, at) for each in versions)
        if seen or statement.text == row.entry.text or at <= row.entry.at:
            self._tally.skip(ALREADY_STORED)
            return row
        self._tally.add(self._scope.user, "versions")
        metadata = row.entry.metadata | statement.metadata
        entry = replace(row.entry, text=statement.text, at=at, metadata=metadata)
        return facts.revise(self._scope, transaction, writer, row, entry)

    def _number_of(self, transaction: Transaction, source_id: str | None) -> int | None:
        return origins.number_of(transaction, self._key, source_id) if source_id else None
