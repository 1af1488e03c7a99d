"""Restores entries into a memory that may hold some already, under the same ids or others."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from memloft.entries import facts
from memloft.entries.export.lines import DeletedLine, EntryLine, Place, Version
from memloft.entries.writer import EntryWriter
from memloft.replacement.sql import links
from memloft.runtime.parts import Merge, from_hex
from memloft.runtime.tally import ALREADY_STORED, DELETED
from memloft.salience import sql as readings
from memloft.salience.reader import Reading
from memloft.storage import citations, entries, origins, sayings, state, transfer, turns
from memloft.storage.citations import Citation
from memloft.storage.encoding import digest
from memloft.storage.entries import Row
from memloft.storage.fingerprints import fingerprint
from memloft.storage.origins import Origin
from memloft.storage.record import Transaction
from memloft.storage.turns import Turn
from memloft.types import STATEMENT_KINDS

# The collection of the exported ids whose entries have another id here.
_ALIASES = digest("memloft")


def restore(merge: Merge, lines: Sequence[EntryLine | DeletedLine]) -> None:
    with merge.scope.read() as transaction:
        held = {row.entry.text for row in entries.versions(transaction, [e.id for e in lines])}
        new = [
            version.text
            for line in lines
            if isinstance(line, EntryLine)
            for version in line.versions
            if version.text not in held or not entries.id_was_used(transaction, line.id)
        ]
    writer = EntryWriter(merge.scope, new)
    with merge.scope.write() as transaction:
        commit = _Commit(merge, transaction, writer)
        for line in lines:
            if line.id in merge.numbers:
                merge.tally.skip("repeated")
            elif isinstance(line, EntryLine):
                merge.numbers[line.id] = commit.put(line)
                if line.sayings:
                    merge.with_sayings.add(merge.numbers[line.id])
            else:
                merge.numbers[line.id] = commit.put_deleted(line.id, line.turn)


@dataclass(frozen=True)
class _Commit:
    merge: Merge
    transaction: Transaction
    writer: EntryWriter

    def put(self, line: EntryLine) -> int:
        """Returns the entry's number here."""
        number = self._by_id(line)
        if number is None and not self.merge.into_empty and (number := self._twin(line)):
            origins.add(self.transaction, [Origin(_ALIASES, number, line.id)])
        if number is None:
            if self._has_its_sources(line):
                return self._insert(line)
            self.merge.tally.skip("drawn from words that are not here")
            return 0
        if versions := transfer.versions_of(self.transaction, number):
            row = self._add_versions(line, versions)
            if row.entry.text == line.versions[-1].text:
                self.merge.in_step[number] = row.fingerprint
        else:
            self.merge.tally.skip(DELETED)
        return number

    def put_deleted(self, entry_id: str, place: Place | None) -> int:
        """Keeps a replay from bringing an entry back. An import deletes nothing that is here."""
        if entries.id_was_used(self.transaction, entry_id):
            return transfer.deleted_number(self.transaction, entry_id) or 0
        number = state.next_number(self.transaction)
        transfer.add_tombstone(self.transaction, number, entry_id)
        if place and (self.merge.into_empty or not self._by_message_id(place)):
            self._append_turn(place.model_copy(update={"digest": None}), number)
        return number

    def _by_id(self, line: EntryLine) -> int | None:
        if alias := origins.number_of(self.transaction, _ALIASES, line.id):
            return alias
        if not (versions := entries.versions(self.transaction, [line.id])):
            return transfer.deleted_number(self.transaction, line.id)
        # Two large memories are likely to share a few ids by chance.
        ours, theirs = versions[0].entry, line.versions[0]
        same = ours.at == theirs.at or ours.text == theirs.text
        return versions[-1].number if same else None

    def _twin(self, line: EntryLine) -> int | None:
        """The entry that came here from the same words by another way."""
        place = line.turn if line.session else None
        if place and (turn := self._by_message_id(place)):
            theirs = place.turn(turn.position, turn.number)
            # Without a digest, one side has deleted some or all of its words.
            if None in (turn.digest, theirs.digest) or turn.digest == theirs.digest:
                return turn.number
        words = fingerprint(line.versions[0].text)
        for number in transfer.first_worded(self.transaction, words, line.space, line.session):
            taken = number in self.merge.in_step
            if not taken and self._is_twin(line, transfer.versions_of(self.transaction, number)):
                return number
        return None

    def _is_twin(self, line: EntryLine, versions: Sequence[Row]) -> bool:
        row, ours, theirs = versions[-1], Version.of(versions[0].entry), line.versions[0]
        if (row.entry.speaker, row.parent) != (line.speaker, self._number(line.drawn_from)):
            return False
        if ours.model_copy(update={"at": theirs.at}) != theirs:
            return False
        if ours.at == theirs.at or row.parent:
            return True
        if ours.kind == "message":
            # With no time of its own, it bears the time at which each memory observed it.
            timeless = line.turn is not None and line.turn.stated_at is None
            return timeless and bool(line.session) and row.previous == self._number(line.previous)
        replaced = links.successors(self.transaction, [row.number], self.merge.scope.now())
        return not (replaced or line.replaced) and len(versions) == len(line.versions) == 1

    def _by_message_id(self, place: Place) -> Turn | None:
        found = transfer.turns_with_ids(self.transaction, filter(None, [place.message_id]))
        own = from_hex(place.conversation)
        holders = [turn for conversation, turn in found if conversation == own]
        # A session's ids may have started again.
        words = place.turn(0, 0).digest
        return min(holders, key=lambda turn: turn.digest != words, default=None)

    def _has_its_sources(self, line: EntryLine) -> bool:
        if line.drawn_from and line.drawn_from not in {cited.id for cited in line.cites}:
            return False
        for cited in line.cites:
            held = transfer.versions_of(self.transaction, self._number(cited.id) or 0)
            quoted = held and cited.quote and cited.quote in held[-1].entry.text
            if not (quoted or self.merge.row(self.transaction, cited.id)):
                return False
        return True

    def _insert(self, line: EntryLine) -> int:
        transaction, merge = self.transaction, self.merge
        first, *later = (line.entry(version, merge.scope.user) for version in line.versions)
        clashes = entries.id_was_used(transaction, line.id)
        row = self.writer.insert(
            transaction,
            replace(first, id="") if clashes else first,
            previous=self._number(line.previous),
            parent=self._number(line.drawn_from),
        )
        for entry in later:
            row = self.writer.revise(transaction, row, replace(entry, id=row.entry.id))
        if first.kind in STATEMENT_KINDS or (first.kind, first.source) == ("message", "user"):
            reading = Reading(**dict(line.reading)) if line.reading else None
            readings.put(transaction, row.number, reading)
        if line.demoted and first.kind in STATEMENT_KINDS:
            entries.rewrite(transaction, row := replace(row, noise=True))
        if line.sayings:
            renamed = {sayings.first_id(line.id): sayings.first_id(row.entry.id)}
            said = [e.saying()._replace(id=renamed.get(e.id, e.id)) for e in line.sayings]
            row = sayings.put(transaction, row, said)
        if clashes:
            origins.add(transaction, [Origin(_ALIASES, row.number, line.id)])
        citations.add(
            transaction,
            [Citation(row.number, merge.numbers[each.id], each.quote) for each in line.cites],
        )
        if line.turn:
            self._append_turn(line.turn, row.number)
        merge.in_step[row.number] = row.fingerprint
        merge.added.add(row.number)
        merge.tally.add(merge.scope.user, "messages" if first.kind == "message" else "memories")
        return row.number

    def _add_versions(self, line: EntryLine, held: Sequence[Row]) -> Row:
        """If both sides have changed an entry, all versions stay and the newest is the latest."""
        row, ours = held[-1], [Version.of(each.entry) for each in held]
        theirs = [each.id for each in line.sayings] or [sayings.first_id(line.id)]
        forgotten = {each for each in theirs if entries.id_was_used(self.transaction, each)}
        if line.sayings and row.entry.text == line.versions[-1].text:
            row = self._add_sayings(row, line, forgotten)
        elif len(ours) == len(line.versions) == 1 and not forgotten:
            row = self._add_labels(row, line.versions[0])
        unseen = [version for version in line.versions[1:] if version not in ours[1:]]
        place = transfer.turns_of(self.transaction, [row.number]).get(row.number)
        # Part of it was deleted here, and the export's versions may still hold that.
        if not unseen or forgotten or (place and place[1].digest is None):
            self.merge.tally.skip(ALREADY_STORED)
            return row
        self.merge.tally.add(self.merge.scope.user, "versions", len(unseen))
        if len(ours) > 1 and ours[-1] not in line.versions and ours[-1].at > unseen[-1].at:
            unseen.append(ours[-1])
        for version in unseen:
            entry = replace(row.entry, **dict(version))
            row = facts.revise(self.merge.scope, self.transaction, self.writer, row, entry)
        return row

    def _add_sayings(self, row: Row, line: EntryLine, forgotten: set[str]) -> Row:
        ours = sayings.of(self.transaction, row)
        known = {sayings.first_id(line.id), *forgotten, *(each.id for each in ours)}
        new = [
            each.saying()._replace(at=max(each.at, row.entry.at))
            for each in line.sayings
            if each.id not in known and each.saying()[1:] not in [own[1:] for own in ours[1:]]
        ]
        return sayings.put(self.transaction, row, [*ours, *new]) if new else row

    def _add_labels(self, row: Row, theirs: Version) -> Row:
        """In format 1, adding a statement again gave it more labels, and no version or saying."""
        first, *later = sayings.of(self.transaction, row)
        tags = (*first.tags, *(tag for tag in theirs.tags if tag not in row.entry.tags))
        more = {key: e for key, e in theirs.metadata.items() if key not in row.entry.metadata}
        if tags == first.tags and not more:
            return row
        first = first._replace(tags=tags, metadata=first.metadata | more)
        return sayings.put(self.transaction, row, [first, *later])

    def _append_turn(self, place: Place, number: int) -> None:
        conversation = from_hex(place.conversation)
        last = turns.last(self.transaction, conversation)
        turn = place.turn(last.position + 1 if last else 0, number)
        turns.put(self.transaction, conversation, turn)

    def _number(self, entry_id: str | None) -> int | None:
        return self.merge.numbers.get(entry_id or "") or None
