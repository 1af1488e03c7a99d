"""Whose memories have been in use since the background worker last looked."""

import threading


class Activity:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._users: set[str] = set()
        self._taker: threading.Thread | None = None

    def note(self, user: str) -> None:
        """The worker's own reads and writes do not count, or it would never rest."""
        if threading.current_thread() is not self._taker:
            self.put_back(user)

    def put_back(self, user: str) -> None:
        with self._lock:
            self._users.add(user)

    def take(self) -> set[str]:
        with self._lock:
            self._taker = threading.current_thread()
            users, self._users = self._users, set()
        return users
