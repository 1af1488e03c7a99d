"""Stores the memories that a file lists without ids, and keeps them in step with the file."""

from collections.abc import Sequence
from dataclasses import replace

from memloft.entries import facts, removal
from memloft.entries.writer import EntryWriter
from memloft.formats.restore import earlier_lines
from memloft.formats.restore.alignment import Alignment, align
from memloft.formats.restore.earlier_lines import Earlier, EarlierLine, Lookalikes
from memloft.formats.restore.incoming import ImportedStatement, ImportedStatements, as_entry
from memloft.replacement import linking
from memloft.replacement.sql import reinstatements
from memloft.runtime.scope import Scope
from memloft.runtime.tally import ALREADY_STORED, DELETED, Tally
from memloft.storage import entries, origins, sayings, state, transfer
from memloft.storage.encoding import digest
from memloft.storage.entries import Row
from memloft.storage.fingerprints import fingerprint
from memloft.storage.origins import Origin
from memloft.storage.record import Transaction
from memloft.types import UNDATED

_LINES_PER_COMMIT = 128
_PERHAPS_DELETED = "perhaps deleted here since"


class Listing:
    """One import of one file, or of one part of an export."""

    def __init__(self, scope: Scope, tag: str, tally: Tally, given: ImportedStatements) -> None:
        self._scope = scope
        self._tag = tag
        self._tally = tally
        self._given = given
        self._key = digest(tag, scope.space, *filter(None, [given.listing]))
        distinct = {each.text: each for each in given.items}.values()
        tally.skip("repeated", len(given.items) - len(distinct))
        file = {"file": given.listing} if given.is_editable else {}
        self._statements = [replace(each, metadata=each.metadata | file) for each in distinct]
        self._lines = earlier_lines.of_statements(self._statements)
        self._earlier = Earlier()

    def store(self, lookalikes: Lookalikes) -> None:
        with self._scope.read() as transaction:
            self._earlier = earlier_lines.of_listing(transaction, self._key)
            if not self._earlier.lines:
                self._earlier = lookalikes.find(transaction, self._given, self._lines)
        old = self._earlier.lines
        found = align([each.line for each in old], self._lines)
        self._warn(found)
        doubtful = set(found.doubtful)
        pairs = {new: old[index] for new, index in found.pairs.items()}
        places: list[Origin] = []
        for start in range(0, len(self._statements), _LINES_PER_COMMIT):
            batch = range(start, min(start + _LINES_PER_COMMIT, len(self._statements)))
            wanted = [i for i in batch if i not in doubtful and self._is_news(i, pairs.get(i))]
            writer = EntryWriter(self._scope, [self._statements[i].text for i in wanted])
            with self._scope.write() as transaction:
                for index in batch:
                    follows = places[-1].number if places else 0
                    place = Origin(self._key, 0, "", follows, self._lines[index].opens_section)
                    statement = self._statements[index]
                    if index in doubtful:
                        places.append(self._hold_back(transaction, statement, place))
                    else:
                        earlier = pairs.get(index)
                        places.append(self._put(transaction, writer, statement, earlier, place))
        with self._scope.write() as transaction:
            self._finish(transaction, places)

    def _is_news(self, index: int, earlier: EarlierLine | None) -> bool:
        return not earlier or earlier.line.text not in (None, self._statements[index].text)

    def _warn(self, found: Alignment) -> None:
        if found.doubtful:
            self._tally.warn(
                f"{self._given.listing or 'An export'} has new lines beside one that you deleted "
                "here, and they cannot be told from it. They were left out: move them elsewhere "
                "in the file and import it again, or add them."
            )

    def _hold_back(
        self, transaction: Transaction, statement: ImportedStatement, place: Origin
    ) -> Origin:
        """From now on it counts as deleted too, as otherwise its place would be free."""
        if same := self._worded(transaction, statement):
            self._tally.skip(ALREADY_STORED)
            return place._replace(number=same.number, version=same.entry.version)
        self._tally.skip(_PERHAPS_DELETED)
        number = state.next_number(transaction)
        transfer.add_tombstone(transaction, number, entries.new_id(transaction))
        return place._replace(number=number)

    def _put(
        self,
        transaction: Transaction,
        writer: EntryWriter,
        statement: ImportedStatement,
        earlier: EarlierLine | None,
        place: Origin,
    ) -> Origin:
        if earlier:
            place = place._replace(number=earlier.origin.number, version=earlier.origin.version)
            if not (row := entries.by_numbers(transaction, [place.number]).get(place.number)):
                self._tally.skip(DELETED)
                return place
            if version := self._update(transaction, writer, statement, earlier, row):
                if version != place.version:
                    origins.set_version(transaction, place.number, version)
                return place._replace(version=version)
        if same := self._worded(transaction, statement):
            self._tally.skip(ALREADY_STORED)
            return place._replace(number=same.number, version=same.entry.version)
        if self._earlier.is_own and self._given.is_editable and not statement.at:
            statement = replace(statement, at=self._given.edited)
        row = writer.insert(transaction, as_entry(self._scope, statement, self._tag))
        place = place._replace(number=row.number, version=1)
        origins.add(transaction, [place])
        # Only now, as its origin keeps it from retiring its file's other lines.
        linking.enter(self._scope, transaction, row)
        self._tally.add(self._scope.user, "memories")
        return place

    def _update(
        self,
        transaction: Transaction,
        writer: EntryWriter,
        statement: ImportedStatement,
        earlier: EarlierLine,
        row: Row,
    ) -> int | None:
        """The version that stands for the line now, or None if it needs an entry of its own."""
        entry, is_same = row.entry, earlier.line.text == statement.text
        if not (self._given.is_editable and self._is_only_ours(transaction, row)):
            self._tally.skip(ALREADY_STORED, is_same)
            return earlier.origin.version if is_same else None
        is_untouched = entry.text == earlier.line.text
        if is_untouched and (entry.source == "tool") != (statement.source == "tool"):
            removal.discard(self._scope, transaction, [row.number])
            return None
        kept = {k: v for k, v in entry.metadata.items() if k not in ("heading", "context")}
        is_reworded = earlier.line.bare != statement.bare
        edited = self._given.edited or UNDATED
        if is_same or not (is_untouched or (is_reworded and edited >= entry.at)):
            if entry.metadata.get("file") != self._given.listing:
                moved = replace(entry, metadata=entry.metadata | {"file": self._given.listing})
                entries.rewrite(transaction, replace(row, entry=moved))
                sayings.follow(transaction, row.number, entry, moved)
            self._tally.skip(ALREADY_STORED)
            return earlier.origin.version
        at = statement.at or (max(edited, entry.at) if is_reworded else entry.at)
        metadata = kept | statement.metadata
        entry = replace(entry, text=statement.text, at=at, metadata=metadata)
        self._tally.add(self._scope.user, "versions")
        return facts.revise(self._scope, transaction, writer, row, entry).entry.version

    def _finish(self, transaction: Transaction, places: Sequence[Origin]) -> None:
        listed = {place.number for place in places}
        left = [each for each in self._earlier.lines if each.origin.number not in listed]
        if self._earlier.is_own and self._given.is_editable:
            self._remove(transaction, left)
        elif self._earlier.is_own:
            # A later export may list them again.
            places = _merged([each.origin for each in self._earlier.lines], places)
        if self._earlier.has_moved:
            origins.remove(transaction, [each.origin for each in self._earlier.lines])
        origins.put_in_order(transaction, self._key, places)

    def _remove(self, transaction: Transaction, left: Sequence[EarlierLine]) -> None:
        """A line that has left the file goes, unless the user has made it their own since."""
        texts = {each.origin.number: each.line.text for each in left}
        gone = [
            number
            for number, row in entries.by_numbers(transaction, texts).items()
            if row.entry.text == texts[number] and self._is_only_ours(transaction, row)
            if not sayings.stored(transaction, [number])
            if not reinstatements.of(transaction, [number])
        ]
        removal.discard(self._scope, transaction, gone)
        self._tally.removed += len(gone)

    def _is_only_ours(self, transaction: Transaction, row: Row) -> bool:
        own = {self._key}
        if self._earlier.has_moved:
            own.add(self._earlier.lines[0].origin.collection)
        is_imported = self._tag in row.entry.tags or "file" in row.entry.metadata
        return is_imported and origins.listings_of(transaction, row.number) <= own

    def _worded(self, transaction: Transaction, statement: ImportedStatement) -> Row | None:
        """What another file, or the user, has stored in these words."""
        space, is_foreign = self._scope.space, statement.source == "tool"
        for row in transfer.once_worded(transaction, fingerprint(statement.text), space):
            entry = row.entry
            is_comparable = entry.text == statement.text or "file" not in entry.metadata
            if is_comparable and not entry.speaker and (entry.source == "tool") == is_foreign:
                return row
        return None


def _merged(old: Sequence[Origin], new: Sequence[Origin]) -> list[Origin]:
    """The new places, with each old one that is not among them after the one that it followed."""
    after: dict[int, list[Origin]] = {0: []} | {place.number: [] for place in new}
    last = 0
    for place in old:
        if place.number in after:
            last = place.number
        else:
            after[last].append(place)
    return after[0] + [each for place in new for each in (place, *after[place.number])]
