"""Captures that wait for the record, one file each. Adding one takes no lock."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from memloft.errors import StoreError
from memloft.storage.durable import TEMPORARY_SUFFIX, replacing, sync_folder
from memloft.storage.record import Transaction

_WAITING = ".json"
_NANOSECONDS_THAT_RECEIPTS_ARE_KEPT = 30 * 24 * 3600 * 10**9


class Spool:
    """One user's waiting captures."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def put(self, content: bytes, name: str | None = None) -> None:
        """Durable once it returns, and never seen half written.

        Args:
            name: For a capture that is copied from another spool, or was made earlier.
        """
        target = self._folder / (name or self.next_name())
        with self._explained():
            for folder in (self._folder.parent, self._folder):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            while not self._put_whole(content, target):
                pass
            sync_folder(self._folder)

    def names(self) -> list[str]:
        """Oldest first."""
        with self._explained():
            return sorted(file.name for file in self._files() if file.suffix == _WAITING)

    def next_name(self) -> str:
        """After all that wait, even if the clock has gone back."""
        stamps = (name.partition("-")[0] for name in self.names())
        after = max((int(stamp) + 1 for stamp in stamps if stamp.isdecimal()), default=0)
        return f"{max(time.time_ns(), after):020}-{secrets.token_hex(6)}{_WAITING}"

    def read(self, name: str) -> bytes | None:
        """None if another writer has taken it."""
        with self._explained(), suppress(FileNotFoundError):
            return (self._folder / name).read_bytes()
        return None

    def claim(self, transaction: Transaction, name: str) -> bool:
        """Whether this write is the one to store a capture. If so, it commits with a receipt.

        A writer may die between its commit and `remove`. The receipt then stops the next one.
        """
        waiting = self.names()
        receipt = transaction.rows("SELECT 1 FROM spool_receipts WHERE name = ?", name)
        if receipt or name not in waiting or name < f"{transaction.erased_at():020}":
            return False
        # A receipt whose file is not here may be for another machine's spool, or a backup's.
        long_ago = f"{time.time_ns() - _NANOSECONDS_THAT_RECEIPTS_ARE_KEPT:020}"
        transaction.run("DELETE FROM spool_receipts WHERE name < ?", min(long_ago, *waiting))
        transaction.run("INSERT INTO spool_receipts (name) VALUES (?)", name)
        return True

    def remove(self, name: str) -> None:
        with self._explained():
            (self._folder / name).unlink(missing_ok=True)
            sync_folder(self._folder)

    def set_aside(self, name: str) -> Path:
        """Keeps a file that cannot be stored where no writer tries it again."""
        kept = (self._folder / name).with_suffix(".damaged")
        with self._explained(), suppress(FileNotFoundError):
            (self._folder / name).rename(kept)
        return kept

    def drop_temporary_files(self) -> None:
        """Removes what killed writers have left. One that is still at work starts again."""
        with self._explained():
            for file in self._files():
                if file.suffix == TEMPORARY_SUFFIX:
                    self.remove(file.name)

    def clear(self) -> None:
        with self._explained():
            for file in self._files():
                self.remove(file.name)

    def drop_before(self, nanoseconds: int) -> None:
        with self._explained():
            for file in self._files():
                if file.suffix != TEMPORARY_SUFFIX and file.name < f"{nanoseconds:020}":
                    self.remove(file.name)

    def is_empty(self) -> bool:
        with self._explained():
            return not self._files()

    def _put_whole(self, content: bytes, target: Path) -> bool:
        """False if its temporary file was dropped meanwhile."""
        try:
            with replacing(target, synced=True) as file:
                file.write(content)
        except FileNotFoundError:
            if not self._folder.is_dir():
                raise
            return False
        return True

    def _files(self) -> list[Path]:
        return list(self._folder.iterdir()) if self._folder.is_dir() else []

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StoreError(f"Could not use {self._folder}: {error}.") from error
