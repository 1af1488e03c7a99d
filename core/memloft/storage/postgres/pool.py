"""The connections that all users of one store share."""

import os
import threading
import weakref
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import psycopg
from psycopg_pool import ConnectionPool, PoolClosed, PoolTimeout

from memloft.errors import StoreError
from memloft.settings.groups import StoreSettings
from memloft.storage.postgres.address import Address
from memloft.storage.postgres.connection import Connection, NoAnswer

_SECONDS_TO_CONNECT = 5
_FEWEST_SECONDS_THAT_LIBPQ_TAKES = 2
# Beyond the time that a statement may wait for a lock.
_SECONDS_TO_ANSWER = 5
_TRIES = 3
_RUNS_BEFORE_PREPARING = 5
# A server that has gone without a word is noticed in about ten seconds.
_DEFAULTS = {
    "application_name": "memloft",
    "keepalives_idle": 4,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}


class Pool:
    """It connects on first use, and again after a failure, a fork or `close`.

    Args:
        prepare: Given a connection before the first transaction.
    """

    def __init__(
        self, address: Address, settings: StoreSettings, prepare: Callable[[Connection], None]
    ) -> None:
        self._location, self._settings, self._prepare = address.location, settings, prepare
        self._prepared = False
        patience = int(min(settings.lock_timeout, _SECONDS_TO_CONNECT))
        self._parameters: dict[str, Any] = {
            **_DEFAULTS,
            "connect_timeout": max(patience, _FEWEST_SECONDS_THAT_LIBPQ_TAKES),
            **address.parameters,
            "client_encoding": "UTF8",
            "autocommit": True,
            # A prepared statement outlasts its transaction, which a pooler cannot allow.
            "prepare_threshold": None,
        }
        # A child must neither use nor close what it has inherited.
        self._by_process: dict[int, _Connections] = {}
        weakref.finalize(self, _close_own, self._by_process)

    @contextmanager
    def begun(self, opening: str) -> Iterator[tuple[Connection, Any]]:
        """A connection on which `opening` has begun a transaction, and that script's last row."""
        own = self._own()
        with self._admitted(own):
            pool, connection, row = self._begin(own, opening)
            try:
                yield connection, row
            finally:
                own.give_back(pool, connection)

    def close(self) -> None:
        _close_own(self._by_process)

    def _own(self) -> "_Connections":
        process = os.getpid()
        if process not in self._by_process:
            self._by_process.setdefault(process, _Connections(self._settings.connections))
        return self._by_process[process]

    @contextmanager
    def _admitted(self, own: "_Connections") -> Iterator[None]:
        """Keeps one connection for reads inside transactions, which else could all wait forever."""
        thread = threading.get_ident()
        nested = own.transactions[thread] > 0
        # A short lock timeout is about other writers, not about this process's other threads.
        patience = max(self._settings.lock_timeout, _SECONDS_TO_CONNECT)
        if not (nested or own.places.acquire(timeout=patience)):
            raise StoreError(
                f"Every connection to {self._location} stayed busy for {patience:g} s. "
                "Try again, or raise the setting store.connections."
            )
        own.transactions[thread] += 1
        try:
            yield
        finally:
            own.transactions[thread] -= 1
            if not own.transactions[thread]:
                del own.transactions[thread]
            if not nested:
                own.places.release()

    def _begin(
        self, own: "_Connections", opening: str
    ) -> tuple[ConnectionPool[Connection], Connection, Any]:
        """Nothing has been done yet, so a connection that a restart has broken is replaced."""
        for _ in range(_TRIES):
            pool = own.pool or self._open(own)
            try:
                connection = pool.getconn()
            except (PoolTimeout, PoolClosed):
                own.discard(pool)
                continue
            try:
                cursor = connection.execute(opening.encode(), prepare=False)
                return pool, connection, cursor.set_result(-1).fetchone()
            except BaseException as error:
                lost = connection.broken and isinstance(error, psycopg.Error)
                own.give_back(pool, connection)
                if not lost or isinstance(error, NoAnswer):
                    raise
        raise StoreError(f"{self._location} keeps dropping its connections. Check the server.")

    def _open(self, own: "_Connections") -> ConnectionPool[Connection]:
        # The pool connects in the background, and would tell neither why it fails nor at once.
        with Connection.connect(**self._parameters) as connection:
            if not self._prepared:
                self._prepare(connection)
                self._prepared = True
        with own.lock:
            own.pool = own.pool or ConnectionPool(
                connection_class=Connection,
                kwargs=self._parameters,
                configure=partial(_configure, self._settings.lock_timeout + _SECONDS_TO_ANSWER),
                min_size=1,
                max_size=self._settings.connections,
                open=True,
                name="memloft",
                timeout=_SECONDS_TO_CONNECT,
                reconnect_timeout=0,
                num_workers=1,
            )
            return own.pool


class _Connections:
    """One process's part of a `Pool`."""

    def __init__(self, size: int) -> None:
        self.pool: ConnectionPool[Connection] | None = None
        self.lock = threading.Lock()
        self.places = threading.Semaphore(size - 1)
        self.transactions: Counter[int] = Counter()

    def give_back(self, pool: ConnectionPool[Connection], connection: Connection) -> None:
        with suppress(psycopg.Error):
            connection.rollback()
        if connection.closed:
            # Whatever broke this one has most likely broken the others.
            self.discard(pool)
        pool.putconn(connection)

    def discard(self, pool: ConnectionPool[Connection]) -> None:
        with self.lock:
            if self.pool is pool:
                self.pool = None
        pool.close()


def _configure(seconds: float, connection: Connection) -> None:
    connection.seconds_to_answer = seconds
    # Planning each query anew adds half to a call's time, so a direct connection prepares.
    # A pooler has no one server process to name when it greets a client, and makes a number up.
    if connection.execute("SELECT pg_backend_pid()").fetchone() == (connection.info.backend_pid,):
        connection.prepare_threshold = _RUNS_BEFORE_PREPARING


def _close_own(by_process: dict[int, _Connections]) -> None:
    if (own := by_process.get(os.getpid())) and (pool := own.pool):
        own.discard(pool)
