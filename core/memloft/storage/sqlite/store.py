"""A store that is a folder, with one SQLite file per user."""

import os
from collections.abc import Iterator
from contextlib import closing
from functools import cached_property
from pathlib import Path

from memloft.errors import StoreError
from memloft.storage import state
from memloft.storage.durable import replacing
from memloft.storage.local import LocalFiles
from memloft.storage.sqlite.disks import network_file_system
from memloft.storage.sqlite.record import SqliteRecord
from memloft.storage.sqlite.tokens import SqliteTokenTable


class FolderStore:
    def __init__(self, folder: Path, lock_timeout: float) -> None:
        if folder.exists() and not folder.is_dir():
            raise StoreError(
                f"{folder} is a file, but a Memloft store is a folder. "
                "Give the path of a folder, new or existing."
            )
        self.location = str(folder)
        self.local = LocalFiles(folder)
        self.tokens = SqliteTokenTable(folder / "tokens.sqlite", lock_timeout)
        self._embedder_file = folder / "embedder"
        self._lock_timeout = lock_timeout

    def record(self, user: str) -> SqliteRecord:
        return SqliteRecord(self.local.path(user, ".sqlite"), user, self._lock_timeout)

    def embedder(self) -> str | None:
        try:
            return self._embedder_file.read_text(encoding="utf-8", errors="replace").strip()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise StoreError(f"Could not read {self._embedder_file}: {error}.") from error

    def set_embedder(self, name: str) -> None:
        try:
            self._embedder_file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with replacing(self._embedder_file, synced=False) as file:
                file.write(f"{name}\n".encode())
        except OSError as error:
            raise StoreError(f"Could not write {self._embedder_file}: {error}.") from error

    def users(self) -> Iterator[str]:
        damage = None
        for record in self._records():
            try:
                with closing(record), record.read() as transaction:
                    name = state.read(transaction).user
            except StoreError as error:
                damage = error
                continue
            if name is not None:
                yield name
        if damage:
            raise damage

    def sweep_spools(self) -> None:
        """Every process shares the spools here, and whoever erases empties them."""

    def sweep_indexes(self) -> list[str]:
        """Every process shares the indexes here, and whoever deletes purges them."""
        return []

    def require_safe_disk(self) -> None:
        if problem := self._disk_problem():
            raise StoreError(problem)

    def ping(self) -> None:
        self.require_safe_disk()
        folder = self.local.folder
        nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
        if not (os.access(nearest, os.R_OK | os.W_OK | os.X_OK) and nearest.is_dir()):
            raise StoreError(f"{nearest} is not a folder that this process can read and write.")

    def check(self) -> list[str]:
        problems = list(filter(None, [self._disk_problem()]))
        for record in self._records():
            try:
                with closing(record):
                    problems += record.check()
            except StoreError as error:
                problems.append(str(error))
        return problems

    def close(self) -> None:
        """Each record closes its own file."""

    @cached_property
    def _network(self) -> str | None:
        return network_file_system(self.local.folder)

    def _disk_problem(self) -> str | None:
        """SQLite's write-ahead log is safe only among processes that share their memory."""
        if not self._network or (promise := self.local.folder / "one-machine").exists():
            return None
        return (
            f"{self.location} is on a network disk ({self._network}), where two machines would "
            "damage the store, so it is only read. Use `memloft migrate` to copy it to a local "
            f"disk or PostgreSQL. If only this machine ever opens it, create the file {promise}."
        )

    def _records(self) -> list[SqliteRecord]:
        """A record for each file, whose user is not known until it has been read."""
        paths = self.local.every(".sqlite")
        return [SqliteRecord(path, "", self._lock_timeout) for path in paths]
