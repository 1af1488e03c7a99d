"""The one background thread of a `Loft`."""

import logging
import threading

from memloft.operations.consolidate import consolidate
from memloft.operations.delete import compact
from memloft.operations.scope import Scope
from memloft.operations.services import Services

logger = logging.getLogger("memloft")


class _Stopping(Exception):
    """Ends a consolidation between two of its commits."""


class Worker:
    """Consolidates and compacts the memories that are in use, a moment after they were written."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._due: set[str] = set()
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        with self._lock:
            if self._thread is None and not self._stopping.is_set():
                self._thread = threading.Thread(target=self._run, name="memloft", daemon=True)
                self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread:
            self._thread.join()

    def notice(self, user: str) -> None:
        if threading.current_thread() is not self._thread:
            with self._lock:
                self._due.add(user)

    def _run(self) -> None:
        while not self._stopping.wait(self._services.settings.store.background_interval):
            with self._lock:
                users, self._due = self._due, set()
            for user in users:
                try:
                    self._tend(Scope(self._services, user))
                except _Stopping:
                    return
                except Exception:
                    # The work is still in the record, and the user's next write brings it up again.
                    logger.exception("Background work failed.")

    def _tend(self, scope: Scope) -> None:
        self._check_stopping()
        compact(scope)
        consolidate(scope, lambda done, total: self._check_stopping())

    def _check_stopping(self) -> None:
        if self._stopping.is_set():
            raise _Stopping
