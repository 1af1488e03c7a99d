"""The lines that a file had when it was last imported, under this name or another."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from memloft.formats.restore.alignment import Line
from memloft.formats.restore.incoming import ImportedStatement, ImportedStatements
from memloft.storage import entries, origins
from memloft.storage.origins import Origin
from memloft.storage.record import Transaction
from memloft.types import Entry


class EarlierLine(NamedTuple):
    """`entry` is the version that the file gave, or None if it has been deleted."""

    origin: Origin
    line: Line
    entry: Entry | None


@dataclass(frozen=True)
class Earlier:
    """A file's earlier lines, in their order. With neither flag, they are a copy's.

    Attributes:
        is_own: They came from the same path.
        has_moved: They came from a path that is gone or was not recorded.
    """

    lines: Sequence[EarlierLine] = ()
    is_own: bool = False
    has_moved: bool = False


def of_statements(statements: Sequence[ImportedStatement]) -> list[Line]:
    headings = [each.metadata.get("heading") for each in statements]
    return [
        Line(each.text, each.bare, bool(index) and headings[index] != headings[index - 1])
        for index, each in enumerate(statements)
    ]


def of_listing(transaction: Transaction, collection: int) -> Earlier:
    ordered = [each for run in _runs(origins.unnamed(transaction, collection)) for each in run]
    return Earlier(_with_words(transaction, ordered), is_own=bool(ordered))


class Lookalikes:
    """Finds a file that was moved, renamed or copied, by its having most of another's lines."""

    def __init__(self, tag: str, space: str | None) -> None:
        self._tag = tag
        self._space = space
        self._files: list[Sequence[EarlierLine]] = []
        self._holding: dict[str | None, list[int]] | None = None

    def find(
        self, transaction: Transaction, given: ImportedStatements, lines: Sequence[Line]
    ) -> Earlier:
        if self._holding is None:
            self._holding = self._load(transaction)
        bare = {line.bare for line in lines}
        shared = Counter(index for text in bare for index in self._holding.get(text, ()))
        for index, count in shared.most_common():
            old = self._files[index]
            stored = [each.entry for each in old if each.entry]
            if not stored or 2 * count <= len(stored):
                continue
            file = stored[0].metadata.get("file")
            if given.is_editable and not (isinstance(file, str) and _exists(Path(file))):
                self._files[index] = ()
                return Earlier(old, has_moved=True)
            if not given.is_editable or Path(str(file)).name == Path(given.listing or "").name:
                return Earlier(old)
        return Earlier()

    def _load(self, transaction: Transaction) -> dict[str | None, list[int]]:
        collections, holding = defaultdict(list), defaultdict(list)
        for origin in origins.unnamed(transaction):
            collections[origin.collection].append(origin)
        for run in (run for own in collections.values() for run in _runs(own)):
            lines = _with_words(transaction, run)
            stored = [each.entry for each in lines if each.entry]
            if any(self._tag in each.tags and each.space == self._space for each in stored):
                for bare in {each.line.bare for each in lines}:
                    holding[bare].append(len(self._files))
                self._files.append(lines)
        return holding


def _exists(path: Path) -> bool:
    """A file in a zip is there if the zip is."""
    try:
        return any(each.is_file() for each in (path, *path.parents))
    except (OSError, ValueError):
        return True


def _runs(places: Sequence[Origin]) -> list[list[Origin]]:
    """In the order of their files. A store of format 1 has many files in one collection."""
    followers = defaultdict(list)
    for place in places:
        followers[place.follows].append(place)
    runs, seen = [], set()
    for first in [*followers[0], *places]:
        run, waiting = [], [first]
        while waiting:
            if (place := waiting.pop()).number not in seen:
                seen.add(place.number)
                run.append(place)
                # The newest first: a stopped import leaves it beside the line that it displaces.
                waiting += followers[place.number]
        runs.append(run)
    return list(filter(None, runs))


def _with_words(transaction: Transaction, places: Sequence[Origin]) -> list[EarlierLine]:
    latest = entries.by_numbers(transaction, [place.number for place in places])
    revised = [row.entry.id for row in latest.values() if row.entry.version > 1]
    versions = {(r.entry.id, r.entry.version): r for r in entries.versions(transaction, revised)}
    found = []
    for place in places:
        entry, line = None, Line(None, None, bool(place.opens_section))
        if row := latest.get(place.number):
            entry = versions.get((row.entry.id, place.version), row).entry
            bare = ImportedStatement(entry.text, metadata=entry.metadata).bare
            line = line._replace(text=entry.text, bare=bare)
        found.append(EarlierLine(place, line, entry))
    return found
