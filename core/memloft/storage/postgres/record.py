"""One user's record among everyone's, in PostgreSQL."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from memloft.storage import state, tables
from memloft.storage.postgres import erasures
from memloft.storage.postgres.database import Database
from memloft.storage.postgres.transaction import PostgresTransaction
from memloft.storage.record import Transaction, kept_locked


class PostgresRecord:
    def __init__(self, database: Database, user: str) -> None:
        self._database = database
        self._user = user
        self._turn = threading.Lock()

    def read(self) -> AbstractContextManager[Transaction]:
        return self._database.read(self._user)

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        with self._exclusive() as transaction:
            before = state.read(transaction)
            if before is state.UNWRITTEN:
                state.create(transaction)
            written = transaction.rows_written
            yield transaction
            # A write that stored nothing must not bring back the name of an erased user.
            if before.user is None and transaction.rows_written > written:
                state.claim(transaction)

    def erase(self) -> None:
        with self._exclusive() as transaction:
            tables.empty(transaction)
            erasures.note(transaction)
            if state.read(transaction) is not state.UNWRITTEN:
                state.start_afresh(transaction)

    def purge(self) -> None:
        """The files are the server's, whose vacuum frees deleted rows in its own time."""
        with self.read() as transaction:
            if not state.read(transaction).purge_owed:
                return
        with self._exclusive() as transaction:
            state.settle_purge(transaction)

    def close(self) -> None:
        """The connections are the store's."""

    @contextmanager
    def _exclusive(self) -> Iterator[PostgresTransaction]:
        # Threads queue here first, or one busy user's writers would take every connection.
        database = self._database
        if not self._turn.acquire(timeout=min(database.lock_timeout, threading.TIMEOUT_MAX)):
            raise kept_locked(database.location, database.lock_timeout)
        try:
            with database.write(self._user) as transaction:
                yield transaction
        finally:
            self._turn.release()
