"""The background work of a `Loft`."""

import atexit
import logging
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from memloft import forks
from memloft.background.consolidate import consolidate
from memloft.background.lane import Lane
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
    """Consolidates and compacts the memories that are in use, a moment after they were written.

    Purging, organising and LLM work each have a lane, so none of them waits for a later one.
    """

    def __init__(self, services: Services) -> None:
        self._services = services
        self._prepare()
        forks.renew_in_child(self, Worker._renew)

    def _prepare(self) -> None:
        self._last_changes: dict[str, int] = {}
        self._next_sweep = 0.0
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None
        steps = (self._purge, self._organise, self._ask_llm, self._sweep)
        self._lanes = [Lane(partial(self._guarded, step)) for step in steps]
        self._purging, self._organising, self._asking, self._sweeping = self._lanes

    def _renew(self) -> None:
        was_started, was_stopped = self._thread is not None, self._stopping.is_set()
        self._prepare()
        if was_stopped:
            self._stopping.set()
        elif was_started:
            # Not now: most children never touch the store.
            self._services.users.activity.at_next_use = self.start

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
            deadline = time.monotonic() + _SECONDS_TO_STOP
            for wait in (self._thread.join, *(lane.wait for lane in self._lanes)):
                wait(max(deadline - time.monotonic(), 0))
            atexit.unregister(self.stop)

    def _run(self) -> None:
        activity = self._services.users.activity
        activity.ignore_this_thread()
        while not self._stopping.wait(self._services.settings.store.background_interval):
            for user in activity.take() | self._written_since_last_round():
                self._purging.add(user)
            if time.monotonic() >= self._next_sweep:
                self._next_sweep = time.monotonic() + _SECONDS_BETWEEN_SWEEPS
                self._sweeping.add("")
            for lane in self._lanes:
                lane.staff()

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

    def _guarded(self, step: Callable[[Scope], None], user: str) -> None:
        self._services.users.activity.ignore_this_thread()
        try:
            self._check_stopping()
            step(Scope(self._services, user))
        except Exception:
            if not self._stopping.is_set():
                # The work is still in the record, and the user's next write brings it up again.
                logger.exception("Background work failed.")

    def _purge(self, scope: Scope) -> None:
        compact(scope, patient=True)
        if purge_can_wait(scope):
            self._services.users.activity.put_back(scope.user)
        self._organising.add(scope.user)

    def _organise(self, scope: Scope) -> None:
        outcome = consolidate(scope, self._check_stopping, patient=True, asks_llm=False)
        if outcome.waiting and scope.queues_llm_work:
            self._asking.add(scope.user)

    def _ask_llm(self, scope: Scope) -> None:
        if consolidate(scope, self._check_stopping, patient=True).waiting:
            self._services.users.activity.put_back(scope.user)

    def _sweep(self, nobody: Scope) -> None:
        try:
            self._services.purging.purge_local_files()
        except MemloftError as error:
            logger.warning("This machine's files could not be purged. %s", error)

    def _check_stopping(self, *progress: int) -> None:
        if self._stopping.is_set():
            raise _Stopping
