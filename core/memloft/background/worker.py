"""The one background thread of a `Loft`."""

import atexit
import logging
import threading
import time
from collections.abc import Iterable
from contextlib import suppress

from memloft.background.consolidate import consolidate
from memloft.entries.delete import compact, purge_can_wait
from memloft.errors import MemloftError
from memloft.runtime.scope import Scope, Services
from memloft.storage import state

logger = logging.getLogger("memloft")

_SECONDS_TO_STOP = 10
_SECONDS_BETWEEN_SWEEPS = 600


class _Stopping(Exception):
    """Ends a consolidation between two of its commits."""


class Worker:
    """Consolidates and compacts the memories that are in use, a moment after they were written."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._last_changes: dict[str, int] = {}
        self._next_sweep = 0.0
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self, watch: Iterable[str] = ()) -> None:
        """It watches every open record for other processes' writes, so `watch` only opens them."""
        for user in watch:
            self._services.users.open(user)
        with self._lock:
            if self._thread is None and not self._stopping.is_set():
                self._thread = threading.Thread(target=self._run, name="memloft", daemon=True)
                self._thread.start()
                atexit.register(self.stop)

    def stop(self) -> None:
        self._stopping.set()
        if self._thread:
            # A slow LLM call is not waited for. Its job's lease runs out, and it is done again.
            self._thread.join(_SECONDS_TO_STOP)
            atexit.unregister(self.stop)

    def _run(self) -> None:
        while not self._stopping.wait(self._services.settings.store.background_interval):
            for user in self._services.users.activity.take() | self._written_since_last_round():
                try:
                    self._tend(Scope(self._services, user))
                except _Stopping:
                    return
                except Exception:
                    if self._stopping.is_set():
                        return
                    # The work is still in the record, and the user's next write brings it up again.
                    logger.exception("Background work failed.")
            self._sweep_if_due()

    def _sweep_if_due(self) -> None:
        if time.monotonic() >= self._next_sweep and not self._stopping.is_set():
            self._next_sweep = time.monotonic() + _SECONDS_BETWEEN_SWEEPS
            try:
                self._services.purging.purge_indexes()
            except MemloftError as error:
                logger.warning("This machine's indexes could not be purged. %s", error)

    def _written_since_last_round(self) -> set[str]:
        """Other processes, such as hooks, write without telling this one."""
        open_users, written = self._services.users.all(), set()
        # Kept while the store is out of reach, so that a write in that time is noticed.
        before = {user: change for user, change in self._last_changes.items() if user in open_users}
        self._last_changes = dict(before)
        for user, opened in open_users.items():
            if self._stopping.is_set():
                break
            with suppress(MemloftError), opened.record.read() as transaction:
                change = self._last_changes[user] = state.read(transaction).last_change
                spool = self._services.store.local.spool(user)
                # A user's first look counts too: their first round may have failed.
                if change != before.get(user) or spool.names():
                    written.add(user)
        return written

    def _tend(self, scope: Scope) -> None:
        self._check_stopping()
        compact(scope, patient=True)
        outcome = consolidate(scope, lambda done, total: self._check_stopping(), patient=True)
        if (outcome.waiting and scope.queues_llm_work) or purge_can_wait(scope):
            self._services.users.activity.put_back(scope.user)

    def _check_stopping(self) -> None:
        if self._stopping.is_set():
            raise _Stopping
