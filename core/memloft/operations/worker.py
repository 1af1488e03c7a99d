"""The one background thread of a `Loft`."""

import atexit
import logging
import threading
from contextlib import suppress

from memloft.errors import MemloftError
from memloft.operations import documents
from memloft.operations.consolidate import consolidate
from memloft.operations.delete import compact
from memloft.operations.scope import Scope
from memloft.operations.services import Services
from memloft.storage import state

logger = logging.getLogger("memloft")

_SECONDS_TO_STOP = 10


class _Stopping(Exception):
    """Ends a consolidation between two of its commits."""


class Worker:
    """Consolidates and compacts the memories that are in use, a moment after they were written."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._due: set[str] = set()
        self._last_changes: dict[str, int] = {}
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self) -> None:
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

    def notice(self, user: str) -> None:
        if threading.current_thread() is not self._thread:
            with self._lock:
                self._due.add(user)

    def _run(self) -> None:
        while not self._stopping.wait(self._services.settings.store.background_interval):
            with self._lock:
                users, self._due = self._due, set()
            for user in users | self._written_since_last_round():
                try:
                    self._tend(Scope(self._services, user))
                except _Stopping:
                    return
                except Exception:
                    if self._stopping.is_set():
                        return
                    # The work is still in the record, and the user's next write brings it up again.
                    logger.exception("Background work failed.")

    def _written_since_last_round(self) -> set[str]:
        """Other processes, such as hooks, write without telling this one."""
        before, self._last_changes = self._last_changes, {}
        written = set()
        for user, shelf in self._services.open_shelves().items():
            with suppress(MemloftError), shelf.record.read() as transaction:
                change = self._last_changes[user] = state.read(transaction).last_change
                if change != before.get(user, change) or self._services.store.spool(user).names():
                    written.add(user)
        return written

    def _tend(self, scope: Scope) -> None:
        self._check_stopping()
        compact(scope, patient=True)
        outcome = consolidate(scope, lambda done, total: self._check_stopping(), patient=True)
        if (outcome.waiting and scope.queues_llm_work) or documents.purge_can_wait(scope):
            with self._lock:
                self._due.add(scope.user)

    def _check_stopping(self) -> None:
        if self._stopping.is_set():
            raise _Stopping
