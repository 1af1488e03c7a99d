"""One user's saved indexes. A writer holds the folder's lock; readers need none."""

import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, TypeAlias, get_args

from filelock import FileLock

from memloft.search import snapshot
from memloft.search.backend import Backend
from memloft.search.exact import ExactBackend
from memloft.search.index.contents import Contents, has_traces
from memloft.search.snapshot import DamagedIndex, Snapshot
from memloft.storage import state
from memloft.storage.record import Record, Transaction

Kind: TypeAlias = Literal["exact", "lancedb"]
KINDS: tuple[Kind, ...] = get_args(Kind)

_LOCK = "lock"


class IndexFiles:
    """Each kind has a snapshot. LanceDB's also names the folder that holds its tables.

    A writer starts from the files and not from a reader's memory, so that nothing comes back once
    it has been purged.
    """

    def __init__(self, folder: Path, record: Record) -> None:
        self.folder = folder
        self._record = record

    def stamp(self, kind: Kind) -> object:
        """Changes whenever the index is saved or dropped."""
        try:
            status = self._path(kind).stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns

    def cursor(self, kind: Kind) -> int:
        """The last change that is saved, or 0."""
        try:
            return int(snapshot.load(self._path(kind), with_arrays=False).facts["cursor"])
        except DamagedIndex:
            return 0

    def load(self, kind: Kind) -> Contents | None:
        """None if there is nothing usable."""
        with suppress(DamagedIndex):
            saved = snapshot.load(self._path(kind))
            with self._record.read() as transaction:
                return Contents.restored(transaction, saved, self._backend(kind, writes=False))
        return None

    @contextmanager
    def locked(self, timeout: float) -> Iterator[None]:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(self.folder / _LOCK, timeout):
            yield

    def save(self, kind: Kind, *, afresh: bool = False) -> None:
        """Brings the saved index up to date, or makes it again. Hold the lock."""
        try:
            # Written outside the transaction, which would take a failure for the record's.
            if newer := self._newer_snapshot(kind, afresh):
                snapshot.save(self._path(kind), newer)
        finally:
            # After a failure too: half an index must not keep a disk full.
            self._sweep()

    def with_traces(self) -> list[Kind]:
        """The indexes that may hold something deleted."""
        found = []
        with self._record.read() as transaction:
            for kind in filter(self.stamp, KINDS):
                with suppress(DamagedIndex):
                    saved = snapshot.load(self._path(kind), with_arrays=False)
                    if not has_traces(transaction, saved):
                        continue
                found.append(kind)
        return found

    def has_leftovers(self) -> bool:
        """Whether a writer is at work, or was killed. Its files may hold anything."""
        return bool(self._leftovers())

    def drop(self, kinds: Iterable[Kind]) -> None:
        """Hold the lock."""
        for kind in kinds:
            self._path(kind).unlink()
        self._sweep()

    def _newer_snapshot(self, kind: Kind, afresh: bool) -> Snapshot | None:
        """None if the saved one is up to date."""
        with suppress(DamagedIndex), self._record.read() as transaction:
            if not afresh:
                saved, backend = snapshot.load(self._path(kind)), self._backend(kind, writes=True)
                contents = Contents.restored(transaction, saved, backend)
                if contents and not backend.wasteful:
                    return _caught_up(transaction, contents)
        with self._record.read() as transaction:
            contents = Contents.empty(transaction, self._backend(kind, writes=True))
            return _caught_up(transaction, contents)

    def _sweep(self) -> None:
        for path in self._leftovers():
            shutil.rmtree(path) if path.is_dir() else path.unlink()

    def _leftovers(self) -> list[Path]:
        """Whatever no snapshot needs."""
        needed = {_LOCK, *(self._path(kind).name for kind in KINDS)}
        with suppress(DamagedIndex):
            needed.add(snapshot.load(self._path("lancedb"), with_arrays=False).facts["tables"])
        return [path for path in self.folder.iterdir() if path.name not in needed]

    def _backend(self, kind: Kind, *, writes: bool) -> Backend:
        if kind == "exact":
            return ExactBackend()
        # LanceDB would print routine notes, such as an empty partition, into the user's terminal.
        os.environ.setdefault("LANCEDB_LOG", "error")
        # Importing LanceDB takes over a second.
        from memloft.search.lancedb.backend import LanceBackend

        return LanceBackend(self.folder / f"tables-{secrets.token_hex(4)}", writes=writes)

    def _path(self, kind: Kind) -> Path:
        return self.folder / f"{kind}.snapshot"


def _caught_up(transaction: Transaction, contents: Contents) -> Snapshot | None:
    now = state.read(transaction)
    if contents.cursor and contents.cursor == now.last_change:
        return None
    contents.catch_up(transaction, now)
    return contents.snapshot(transaction)
