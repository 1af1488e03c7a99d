"""One user's record in one SQLite file."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from memloft.errors import StoreError
from memloft.storage import migrations, state, tables
from memloft.storage.record import Transaction, kept_locked
from memloft.storage.sqlite.errors import explained

_APPLICATION_ID = int.from_bytes(b"MLFT", "big")
_IDLE_CONNECTIONS = 2
_SECONDS_BETWEEN_LOCK_TRIES = 0.002


class SqliteRecord:
    def __init__(self, path: Path, user: str, lock_timeout: float) -> None:
        self._path = path
        self._user = user
        self._lock_timeout = lock_timeout
        self._file_lock = FileLock(path.with_suffix(".lock"))
        self._idle: list[sqlite3.Connection] = []
        self._idle_lock = threading.Lock()
        self._idle_limit = _IDLE_CONNECTIONS

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        with self._explained(), self._reader() as connection, connection:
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
        with self._idle_lock:
            idle, self._idle, self._idle_limit = self._idle, [], 0
        for connection in idle:
            connection.close()

    @contextmanager
    def _reader(self) -> Iterator[sqlite3.Connection]:
        if self._idle or self._path.exists():
            with self._connection() as connection:
                yield connection
        else:
            # Reading about an unknown user must not create a file for them.
            with closing(sqlite3.connect(":memory:", isolation_level=None)) as empty:
                _migrate(empty, 0)
                yield empty

    @contextmanager
    def _exclusive(self) -> Iterator[sqlite3.Connection]:
        with self._writer() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            # A newer release may have migrated the file since this connection opened it.
            self._format(connection)
            yield connection

    @contextmanager
    def _writer(self) -> Iterator[sqlite3.Connection]:
        with self._explained(), self._connection() as connection, self._locked():
            yield connection

    @contextmanager
    def _locked(self) -> Iterator[None]:
        # SQLite's own timeout fails writes under many processes, and before 3.51.3 its
        # write-ahead log can be corrupted unless writers take turns.
        with self._file_lock.acquire(self._lock_timeout, _SECONDS_BETWEEN_LOCK_TRIES):
            yield

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        with self._idle_lock:
            idle = self._idle.pop() if self._idle else None
        # One that SQLite opens for reading only would stay so after the file is writable again.
        reusable = idle or os.access(self._path, os.W_OK) or not self._path.exists()
        connection = idle or self._connect()
        try:
            yield connection
        finally:
            with self._idle_lock:
                if (
                    reusable
                    and len(self._idle) < self._idle_limit
                    and not connection.in_transaction
                ):
                    self._idle.append(connection)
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
    def _explained(self) -> Iterator[None]:
        try:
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
