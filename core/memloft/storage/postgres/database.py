"""Transactions on one schema, whose every failure is a `StoreError`."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from math import ceil

import psycopg

from memloft.errors import StoreError
from memloft.settings.groups import StoreSettings
from memloft.storage import migrations
from memloft.storage.encoding import digest, user_hash
from memloft.storage.postgres import schema
from memloft.storage.postgres.address import Address
from memloft.storage.postgres.connection import Connection
from memloft.storage.postgres.pool import Pool
from memloft.storage.postgres.transaction import PostgresTransaction
from memloft.storage.record import kept_locked

_LONGEST_TIMEOUT_IN_MILLISECONDS = 2**31 - 1
# A frozen writer loses its lock. No model is called inside a write, so no other is idle this long.
_WRITE = (
    "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '2min';"
    "SELECT set_config('synchronous_commit', 'on', true)"
    " WHERE current_setting('synchronous_commit') = 'off';"
)
_READ = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;"


class Database:
    """With no user, a transaction is for the tables that belong to the whole store."""

    def __init__(self, address: Address, settings: StoreSettings) -> None:
        self.location = address.location
        self.lock_timeout = settings.lock_timeout
        self._schema = address.schema
        prepare = partial(schema.prepare, schema=address.schema, location=address.location)
        self._pool = Pool(address, settings, prepare)

    def read(self, user: str = "") -> AbstractContextManager[PostgresTransaction]:
        return self._transaction(user, writes=False)

    def write(self, user: str = "") -> AbstractContextManager[PostgresTransaction]:
        """Holds the user's lock, so each statement sees every earlier write."""
        return self._transaction(user, writes=True)

    def close(self) -> None:
        self._pool.close()

    @contextmanager
    def _transaction(self, user: str, *, writes: bool) -> Iterator[PostgresTransaction]:
        with self._explained(), self._pool.begun(self._opening(user, writes)) as (connection, row):
            migrations.refuse_newer(row[0], self.location)
            transaction = PostgresTransaction(connection, user)
            try:
                yield transaction
            finally:
                transaction.close_cursors()
            self._commit(connection, transaction)

    def _opening(self, user: str, writes: bool) -> str:
        """One round trip. Nothing outlasts the transaction, so a pooler may stand in between."""
        # Every query has an index that starts with its user. A scan would read all users' rows.
        settings = (
            f'SET LOCAL search_path = "{self._schema}"; SET LOCAL enable_seqscan = off;'
            f"SET LOCAL jit = off; SET LOCAL memloft.user_key = '{user_hash(user)[:32]}';"
        )
        format_number = "SELECT format FROM memloft_store"
        if not writes:
            return f"{_READ}{settings}{format_number}"
        timeout = ceil(min(self.lock_timeout * 1000, _LONGEST_TIMEOUT_IN_MILLISECONDS))
        return (
            f"{_WRITE}{settings}SET LOCAL lock_timeout = {timeout};"
            f"SELECT pg_advisory_xact_lock({digest('user', self._schema, user)});{format_number}"
        )

    def _commit(self, connection: Connection, transaction: PostgresTransaction) -> None:
        try:
            connection.commit()
        except psycopg.Error as error:
            if not (connection.broken and transaction.rows_written):
                raise
            raise StoreError(
                f"The connection to {self.location} broke as a write was being committed "
                f"({_cause(error)}), so it may or may not be stored. Repeat it."
            ) from None

    @contextmanager
    def _explained(self) -> Iterator[None]:
        # Not chained: the server's details can quote a row, and tracebacks end up in logs.
        try:
            yield
        except psycopg.errors.LockNotAvailable:
            raise kept_locked(self.location, self.lock_timeout) from None
        except psycopg.errors.InsufficientPrivilege as error:
            raise StoreError(
                f"Could not use {self.location}: {_cause(error)}. Give this role the schema: "
                f"CREATE SCHEMA {self._schema} AUTHORIZATION <role>."
            ) from None
        except psycopg.Error as error:
            raise StoreError(f"Could not use {self.location}: {_cause(error)}.") from None


def _cause(error: psycopg.Error) -> str:
    return (error.diag.message_primary or str(error).partition("\n")[0]).rstrip(". ")
