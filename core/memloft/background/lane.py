"""One kind of background work, for which users queue without waiting on a slow one."""

import threading
import time
from collections.abc import Callable

_SECONDS_UNTIL_SLOW = 0.5
_MOST_THREADS = 16


class Lane:
    """One thread does quick work in turn. More are started only while all are on slow work.

    Args:
        work: It is given a user, never by two threads at once, and must not raise.
    """

    def __init__(self, work: Callable[[str], None]) -> None:
        self._work = work
        self._changed = threading.Condition()
        self._waiting: dict[str, None] = {}
        self._begun: dict[str, float] = {}

    def add(self, user: str) -> None:
        with self._changed:
            self._waiting[user] = None
        self.staff()

    def staff(self) -> None:
        """Call it now and then, to notice work that has become slow."""
        with self._changed:
            slow_since = time.monotonic() - _SECONDS_UNTIL_SLOW
            if any(begun > slow_since for begun in self._begun.values()):
                return
            busy = len(self._begun)
            for _ in range(min(busy or 1, _MOST_THREADS - busy)):
                if (user := self._next()) is None:
                    return
                thread = threading.Thread(target=self._run, args=[user], name="memloft")
                thread.daemon = True
                try:
                    thread.start()
                except RuntimeError:
                    # The system has no thread to spare now, or Python is exiting.
                    del self._begun[user]
                    self._waiting[user] = None
                    return

    @property
    def is_idle(self) -> bool:
        return not self._begun

    def wait(self, seconds: float) -> None:
        """Until no work is running."""
        with self._changed:
            self._changed.wait_for(lambda: not self._begun, seconds)

    def _next(self) -> str | None:
        user = next((each for each in self._waiting if each not in self._begun), None)
        if user is not None:
            del self._waiting[user]
            self._begun[user] = time.monotonic()
        return user

    def _run(self, user: str | None) -> None:
        while user is not None:
            self._work(user)
            with self._changed:
                del self._begun[user]
                user = self._next()
                self._changed.notify_all()
