"""The background work of a `Loft`."""

import atexit
import logging
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from memloft import forks
from memloft.background.consolidate import consolidate
from memloft.background.duty import Duty
from memloft.background.lane import Lane
from memloft.entries.delete import compact, purge_can_wait
from memloft.errors import MemloftError
from memloft.models.hub import free_idle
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
    Of the processes on a machine, one at a time organises a user's memory: see `Duty`.
    """

    def __init__(self, services: Services) -> None:
        self._services = services
        self._inherited: list[Duty] = []
        self._prepare()
        forks.renew_in_child(self, Worker._renew)

    def _prepare(self) -> None:
        self._last_changes: dict[str, int] = {}
        self._next_sweep = 0.0
        self._watched: set[str] = set()
        self._duties: dict[str, Duty] = {}
        self._at_work: Counter[str] = Counter()
        self._left_to_others: set[str] = set()
        # Whose hooks asked for work that is not finished yet.
        self._requested: set[str] = set()
        self._deadline: float | None = None
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None
        steps = (self._purge, self._organise, self._ask_llm, self._sweep)
        self._lanes = [Lane(partial(self._guarded, step)) for step in steps]
        self._purging, self._organising, self._asking, self._sweeping = self._lanes

    def _renew(self) -> None:
        # Freeing the parent's locks here could release them for the parent too.
        self._inherited += self._duties.values()
        was_started, was_stopped = self._thread is not None, self._stopping.is_set()
        self._prepare()
        if was_stopped:
            self._stopping.set()
        elif was_started:
            # Not now: most children never touch the store.
            self._services.users.activity.at_next_use = self.start

    def start(self, watch: Iterable[str] = ()) -> None:
        """It watches every open record for other processes' writes.

        It keeps the duty for the users in `watch` even while idle, so that hooks count on it.
        """
        with self._lock:
            if self._thread is None and not self._stopping.is_set():
                self._thread = threading.Thread(target=self._run, name="memloft", daemon=True)
                self._thread.start()
                atexit.register(self.stop)
        # Last, so that the thread runs even if the store is out of reach just now.
        for user in watch:
            self._services.users.open(user)
            self._watched.add(user)
            with self._on_duty(user):
                pass

    def stop(self, seconds: float = _SECONDS_TO_STOP) -> bool:
        """Whether all work has come to rest. Only the first call waits."""
        self._stopping.set()
        if self._thread:
            # A slow LLM call is not waited for. Its job's lease runs out, and it is done again.
            deadline = self._deadline = self._deadline or time.monotonic() + seconds
            for wait in (self._thread.join, *(lane.wait for lane in self._lanes)):
                wait(max(deadline - time.monotonic(), 0))
            atexit.unregister(self.stop)
        with self._lock:
            while self._duties:
                user, duty = self._duties.popitem()
                if user in self._requested:
                    duty.request()
                duty.release()
        return all(lane.is_idle for lane in self._lanes)

    def _run(self) -> None:
        activity = self._services.users.activity
        activity.ignore_this_thread()
        while not self._stopping.wait(self._services.settings.store.background_interval):
            for user in activity.take() | self._written_since_last_round():
                self._purging.add(user)
            # Whoever has the duty may leave before the work is done.
            for user in list(self._left_to_others):
                self._left_to_others.discard(user)
                self._organising.add(user)
            free_idle(self._services.settings.store.idle_seconds)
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
        with self._on_duty(scope.user) as duty:
            if duty is None:
                return
            if duty.accept_request():
                self._requested.add(scope.user)
            outcome = consolidate(scope, self._check_stopping, patient=True, asks_llm=False)
            self._requested.discard(scope.user)
        if outcome.waiting and scope.queues_llm_work:
            self._asking.add(scope.user)

    def _ask_llm(self, scope: Scope) -> None:
        with self._on_duty(scope.user) as duty:
            if duty and consolidate(scope, self._check_stopping, patient=True).waiting:
                self._services.users.activity.put_back(scope.user)

    @contextmanager
    def _on_duty(self, user: str) -> Iterator[Duty | None]:
        """None if the work is another process's for now."""
        with self._lock:
            if user not in self._duties:
                has_llm = Scope(self._services, user).queues_llm_work
                self._duties[user] = Duty(self._services.store.local, user, has_llm=has_llm)
            duty = self._duties[user]
            is_ours = not self._stopping.is_set() and duty.take()
            self._at_work[user] += 1
        if not is_ours:
            self._left_to_others.add(user)
        try:
            yield duty if is_ours else None
        finally:
            with self._lock:
                self._at_work -= Counter([user])
                if not (user in self._at_work or user in self._watched):
                    self._duties.pop(user, duty).release()

    def _sweep(self, nobody: Scope) -> None:
        try:
            self._services.purging.purge_local_files()
        except MemloftError as error:
            logger.warning("This machine's files could not be purged. %s", error)

    def _check_stopping(self, *progress: int) -> None:
        if self._stopping.is_set():
            raise _Stopping
