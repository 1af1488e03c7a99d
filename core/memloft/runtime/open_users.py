"""The most recently used memories, kept open, and which of them have been in use."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass

from memloft import forks
from memloft.errors import UsageError
from memloft.search.index.user_index import Index
from memloft.settings import Settings
from memloft.storage.record import Record
from memloft.storage.store import Store


@dataclass(frozen=True)
class OpenUser:
    record: Record
    index: Index


class Activity:
    """Whose memories have been in use since the background worker last looked."""

    def __init__(self) -> None:
        self.at_next_use: Callable[[], None] | None = None
        self._lock = forks.Lock()
        self._users: set[str] = set()
        self._thread = threading.local()

    def ignore_this_thread(self) -> None:
        """The worker's own reads and writes do not count, or it would never rest."""
        self._thread.is_ignored = True

    def note(self, user: str) -> None:
        if not getattr(self._thread, "is_ignored", False):
            self.put_back(user)
            if call := self.at_next_use:
                self.at_next_use = None
                call()

    def put_back(self, user: str) -> None:
        with self._lock:
            self._users.add(user)

    def take(self) -> set[str]:
        with self._lock:
            users, self._users = self._users, set()
        return users


class OpenUsers:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.activity = Activity()
        self._store = store
        self._settings = settings
        self._open: OrderedDict[str, OpenUser] = OrderedDict()
        self._lock = forks.Lock()
        self._closed = False
        self._inherited: list[OpenUser] = []
        forks.renew_in_child(self, OpenUsers._renew)

    def _renew(self) -> None:
        # Another thread may have left an index half changed. Freeing one could wait for it too.
        self._inherited += self._open.values()
        self._open.clear()
        self.activity.take()

    def open(self, user: str) -> OpenUser:
        with self._lock:
            if self._closed:
                raise UsageError("This Loft is closed. Open a new one.")
            if user not in self._open:
                self._open[user] = self.open_apart(user)
                self.activity.note(user)
            self._open.move_to_end(user)
            opened = self._open[user]
            if len(self._open) <= self._settings.store.open_users:
                return opened
            _, oldest = self._open.popitem(last=False)
        # Closing writes to the disk, for which other users must not wait.
        oldest.record.close()
        return opened

    def open_apart(self, user: str) -> OpenUser:
        """Without pushing out a user who is active. The caller closes the record."""
        record, folder = self._store.record(user), self._store.local.index_folder(user)
        return OpenUser(record, Index(record, folder, self._settings.search.index))

    def all(self) -> dict[str, OpenUser]:
        with self._lock:
            return dict(self._open)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            while self._open:
                self._open.popitem()[1].record.close()
