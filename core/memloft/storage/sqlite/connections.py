"""This process's SQLite connections: how many stay open, and that none crosses a fork.

SQLite keeps its locks' state for the whole process. A child that inherited it would trust locks
that it does not hold, and lose its writes when the parent closed the file.
"""

import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from weakref import WeakKeyDictionary

from memloft import forks
from memloft.errors import StoreError

_IDLE_PER_FILE = 2
# Each connection has the file and its log open, and they share the log's index.
_HANDLES_PER_FILE = 2 * _IDLE_PER_FILE + 1
_MOST_FILES = 1_000
_SECONDS_THAT_A_FORK_WAITS = 30


class _Process:
    def __init__(self) -> None:
        self.changed = threading.Condition()
        self.in_use: dict[int, list[Path]] = {}
        self.forks_waiting = 0
        self.inherited: set[Path] = set()
        # The least recently used comes first.
        self.idle: WeakKeyDictionary[Idle, list[sqlite3.Connection]] = WeakKeyDictionary()

    def before_fork(self) -> None:
        own = {threading.get_ident()}
        self.changed.acquire()
        self.forks_waiting += 1
        self.changed.wait_for(lambda: self.in_use.keys() <= own, _SECONDS_THAT_A_FORK_WAITS)
        while self.idle:
            _close(self.idle.popitem()[1])

    def in_parent(self) -> None:
        self.forks_waiting -= 1
        self.changed.notify_all()
        self.changed.release()

    def in_child(self) -> None:
        self.inherited.update(*self.in_use.values())
        self.changed, self.in_use, self.forks_waiting = threading.Condition(), {}, 0


_process = _Process()
forks.around(before=_process.before_fork, in_parent=_process.in_parent, in_child=_process.in_child)


def using(path: Path) -> AbstractContextManager[None]:
    """Surrounds all use of a connection, its opening and closing included."""
    if path in _process.inherited:
        raise StoreError(
            f"This process was forked while {path} was in use, and cannot use it safely. "
            "Fork before long work on the store begins, or spawn the process."
        )
    return _holding_off_forks(path)


@contextmanager
def _holding_off_forks(path: Path) -> Iterator[None]:
    thread = threading.get_ident()
    with _process.changed:
        if thread not in _process.in_use:
            # Not for long: this thread may hold a lock that the fork's last user needs.
            _process.changed.wait_for(lambda: not _process.forks_waiting, 1)
        paths = _process.in_use.setdefault(thread, [])
        paths.append(path)
    try:
        yield
    finally:
        with _process.changed:
            paths.remove(path)
            if not paths:
                _process.in_use.pop(thread, None)
                _process.changed.notify_all()


class Idle:
    """One file's open connections that nobody is using. Take and keep inside `using`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._is_closed = False

    def __bool__(self) -> bool:
        return bool(_process.idle.get(self))

    def take(self) -> sqlite3.Connection | None:
        with _process.changed:
            own = _process.idle.get(self)
            return own.pop() if own else None

    def keep(self, connection: sqlite3.Connection) -> None:
        surplus = [connection]
        with _process.changed:
            if not self._is_closed:
                own = [*_process.idle.pop(self, ()), connection]
                _process.idle[self], surplus = own[:_IDLE_PER_FILE], own[_IDLE_PER_FILE:]
                if len(_process.idle) > _files_kept_open():
                    surplus += _process.idle.pop(next(iter(_process.idle)))
        _close(surplus)

    def close(self) -> None:
        with _holding_off_forks(self._path):
            with _process.changed:
                self._is_closed = True
                own = _process.idle.pop(self, [])
            _close(own)


def _close(connections: list[sqlite3.Connection]) -> None:
    for connection in connections:
        connection.close()


def _files_kept_open() -> int:
    """They take a third of the process's handles at most."""
    if sys.platform == "win32":
        return _MOST_FILES
    import resource

    handles = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return _MOST_FILES if handles < 0 else min(handles // 3 // _HANDLES_PER_FILE, _MOST_FILES)
