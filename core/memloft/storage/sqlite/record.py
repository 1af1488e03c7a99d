"""One user's record in one SQLite file."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from memloft.errors import StoreError
from memloft.storage import migrations, state, tables
from memloft.storage.record import Transaction, kept_locked
from memloft.storage.sqlite.connections import Idle, using
from memloft.storage.sqlite.errors import explained

_APPLICATION_ID = int.from_bytes(b"MLFT", "big")
_SECONDS_BETWEEN_LOCK_TRIES = 0.002


class SqliteRecord:
    def __init__(self, path: Path, user: str, lock_timeout: float) -> None:
        self._path = path
        self._user = user
        self._lock_timeout = lock_timeout
        self._idle = Idle(path)

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        with self._used(), self._reader() as connection, connection:
            connection.execute("BEGIN")
            yield Transaction(connection, self._user)

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        with self._exclusive() as connection:
            transaction, before = Transaction(connection, self._user), connection.total_changes
            yield transaction
            # A write that stored nothing must not bring back the name of an erased user.
            if connection.total_changes != before:
                state.claim(transaction)

    def erase(self) -> None:
        # Never unlink: a process holding the file would read erased text and lose its writes.
        if not self._path.exists():
            return
        with self._exclusive() as connection:
            transaction = Transaction(connection, self._user)
            tables.empty(transaction)
            state.start_afresh(transaction)

    def purge(self) -> None:
        with self.read() as transaction:
            if not state.read(transaction).purge_owed:
                return
        with self._writer() as connection:
            connection.execute("VACUUM")
            busy, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if busy:
                raise StoreError(
                    f"Another process kept reading {self._path}, so deleted text may still be in "
                    "its files. Compact the store again later."
                )
            state.settle_purge(Transaction(connection, self._user))

    def check(self) -> list[str]:
        with self.read() as transaction:
            findings = transaction.column("PRAGMA quick_check")
        return [f"{self._path}: {finding}" for finding in findings if finding != "ok"]

    def close(self) -> None:
        self._idle.close()

    @contextmanager
    def _reader(self) -> Iterator[sqlite3.Connection]:
        if not self._idle and self._is_sealed():
            with self._sealed_reader() as connection:
                yield connection
        elif self._idle or self._path.exists():
            with self._connection() as connection:
                yield connection
        else:
            # Reading about an unknown user must not create a file for them.
            with closing(sqlite3.connect(":memory:", isolation_level=None)) as empty:
                _migrate(empty, 0)
                yield empty

    def _is_sealed(self) -> bool:
        """Whether it is whole without a log, and this process may not make one: a backup, say."""
        path = self._path
        # In this order, as another thread may be creating it.
        return (
            path.exists()
            and not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK))
            and not Path(f"{path}-wal").exists()
        )

    @contextmanager
    def _sealed_reader(self) -> Iterator[sqlite3.Connection]:
        """It takes no lock, so it checks afterwards that nobody else has written."""
        before = self._path.stat().st_mtime_ns
        uri = f"{self._path.as_uri()}?mode=ro&immutable=1"
        with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as connection:
            if (current := self._format(connection)) == migrations.FORMAT:
                yield connection
            else:
                # With no name, it is a temporary file that SQLite removes.
                with closing(sqlite3.connect("", isolation_level=None)) as upgraded:
                    connection.backup(upgraded)
                    _migrate(upgraded, current)
                    yield upgraded
        if self._path.stat().st_mtime_ns != before:
            raise StoreError(f"{self._path} was written while it was being read. Try again.")

    @contextmanager
    def _exclusive(self) -> Iterator[sqlite3.Connection]:
        with self._writer() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            # A newer release may have migrated the file since this connection opened it.
            self._format(connection)
            yield connection

    @contextmanager
    def _writer(self) -> Iterator[sqlite3.Connection]:
        with self._used(), self._connection() as connection, self._locked():
            yield connection

    @contextmanager
    def _locked(self) -> Iterator[None]:
        # SQLite's own timeout fails writes under many processes, and before 3.51.3 its
        # write-ahead log can be corrupted unless writers take turns.
        lock = FileLock(self._path.with_suffix(".lock"))
        with lock.acquire(self._lock_timeout, _SECONDS_BETWEEN_LOCK_TRIES):
            yield

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        idle = self._idle.take()
        # One that SQLite opens for reading only would stay so after the file is writable again.
        reusable = idle or os.access(self._path, os.W_OK) or not self._path.exists()
        connection = idle or self._connect()
        try:
            yield connection
        finally:
            if reusable and not connection.in_transaction:
                self._idle.keep(connection)
            else:
                connection.close()

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        connection = sqlite3.connect(
            self._path, self._lock_timeout, isolation_level=None, check_same_thread=False
        )
        try:
            connection.execute("PRAGMA synchronous = FULL")
            # On macOS a plain sync stops at the drive's cache.
            connection.execute("PRAGMA fullfsync = ON")
            if self._format(connection) < migrations.FORMAT:
                with self._locked():
                    connection.execute("PRAGMA journal_mode = WAL")
                    _migrate(connection, self._format(connection))
        except BaseException:
            connection.close()
            raise
        return connection

    def _format(self, connection: sqlite3.Connection) -> int:
        """The file's format number, 0 if it is blank. Refuses a file that is not ours to use."""
        application, number, used = connection.execute(
            "SELECT application_id, user_version, EXISTS (SELECT 1 FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if used and application != _APPLICATION_ID:
            raise StoreError(f"{self._path} is another program's database, not a Memloft store.")
        migrations.refuse_newer(number, self._path)
        return int(number)

    @contextmanager
    def _used(self) -> Iterator[None]:
        try:
            with using(self._path):
                yield
        except Timeout as error:
            raise kept_locked(self._path, self._lock_timeout) from error
        except (sqlite3.Error, OSError) as error:
            raise explained(error, self._path) from error


def _migrate(connection: sqlite3.Connection, current: int) -> None:
    for number in range(current + 1, migrations.FORMAT + 1):
        connection.executescript(
            f"BEGIN IMMEDIATE; {migrations.script(number)}"
            f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"
        )
