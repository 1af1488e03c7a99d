"""Which process on this machine does a user's background work."""

from contextlib import suppress

from filelock import FileLock, Timeout

from memloft.storage.local import LocalFiles


class Duty:
    """One process has it at a time, and loses it when it ends, however it ends.

    Args:
        has_llm: Such a process goes first, since the LLM never sees what another has organised.
    """

    def __init__(self, local: LocalFiles, user: str, *, has_llm: bool = False) -> None:
        self._plain, self._with_llm = (local.path(user, f".{n}.lock") for n in ("duty", "llm-duty"))
        self._request = local.path(user, ".requested")
        self._has_llm = has_llm
        self._lock = FileLock(self._with_llm if has_llm else self._plain, thread_local=False)

    def take(self) -> bool:
        """Whether the work is this process's now. It never waits."""
        try:
            if not self._lock.is_locked:
                self._plain.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._plain.parent.mkdir(mode=0o700, exist_ok=True)
                self._lock.acquire(blocking=False)
            return self._has_llm or not _is_held(FileLock(self._with_llm))
        except Timeout:
            return False
        except OSError:
            # A server on PostgreSQL may have no folder to write to. Work done twice is only slow.
            return True

    def release(self) -> None:
        self._lock.release(force=True)

    def is_taken(self) -> bool:
        return any(_is_held(FileLock(path)) for path in (self._plain, self._with_llm))

    def request(self) -> None:
        """Notes that there is work, which must not be lost if its process is just leaving."""
        with suppress(OSError):
            self._request.touch()

    def is_requested(self) -> bool:
        return self._request.exists()

    def accept_request(self) -> bool:
        """Call it before the work, so that a request made meanwhile stays."""
        with suppress(OSError):
            self._request.unlink()
            return True
        return False


def _is_held(lock: FileLock) -> bool:
    try:
        with lock.acquire(blocking=False):
            return False
    except Timeout:
        return True
