"""Removing from the files what has been deleted from the record."""

from contextlib import closing

from memloft.runtime.open_users import OpenUsers
from memloft.storage.store import Store


class Purging:
    def __init__(self, store: Store, users: OpenUsers, lock_timeout: float) -> None:
        self._store = store
        self._users = users
        self._lock_timeout = lock_timeout
        self._owed: set[str] = set()

    def owe(self, user: str) -> None:
        """The record says that a purge is owed. This says that it is ours to do before closing."""
        self._owed.add(user)

    def purge(self, user: str) -> None:
        opened = self._users.open(user)
        self._store.local.spool(user).drop_temporary_files()
        opened.index.purge(self._lock_timeout)
        opened.record.purge()

    def purge_owed(self) -> None:
        while self._owed:
            self.purge(self._owed.pop())

    def purge_local_files(self) -> None:
        """Removes from this machine whatever other machines have deleted."""
        self._store.sweep_spools()
        for user in self._store.sweep_indexes():
            opened = self._users.open_apart(user)
            with closing(opened.record):
                opened.index.purge(self._lock_timeout)
