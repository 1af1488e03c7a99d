"""Whose memory a request may open, and how often."""

import math
import threading
import time
from collections import Counter
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass

from starlette.exceptions import HTTPException

from memloft import Loft, Memory


@dataclass(frozen=True)
class Caller:
    """What a token allows.

    Attributes:
        user: None for a service, which may name any.
        space: None if the token sets none.
    """

    user: str | None
    space: str | None = None


admitted: ContextVar[Caller] = ContextVar("admitted")
"""The caller of the request at hand. Unset outside the gate."""


class RateLimit:
    """Counts each user's requests, and starts afresh every minute."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.per_minute = per_minute
        self._clock = clock
        self._counts: Counter[str] = Counter()
        self._ends = -math.inf
        self._lock = threading.Lock()

    def wait(self, user: str) -> int:
        """Counts a request, and returns the seconds until it would be allowed: 0 if it is."""
        with self._lock:
            now = self._clock()
            if now >= self._ends:
                self._counts, self._ends = Counter(), now + 60
            self._counts[user] += 1
            return math.ceil(self._ends - now) if self._counts[user] > self.per_minute else 0

    def require(self, user: str) -> None:
        if seconds := self.wait(user):
            raise HTTPException(
                429,
                f"The limit is {self.per_minute:,} requests a minute for each user. "
                f"Try again in {seconds} s.",
                {"Retry-After": str(seconds)},
            )


@dataclass(frozen=True)
class Access:
    """A server's memories, as far as the admitted caller may reach them.

    Attributes:
        space: For tokens that set none.
    """

    loft: Loft
    space: str | None
    shared: tuple[str, ...]
    rate: RateLimit

    def open(self, user: str | None = None, space: str | None = None) -> Memory:
        """`user` and `space` are what the request asks for."""
        caller = admitted.get()
        if caller.user is not None and user not in (None, caller.user):
            raise HTTPException(
                403, "user is not this token's. Leave it out, or use a service token."
            )
        if (user := caller.user or user) is None:
            raise HTTPException(400, "user is missing. A service token must say whom it acts for.")
        fixed = caller.space or self.space
        if fixed is not None and space not in (None, fixed):
            raise HTTPException(403, "space is not the one that this token works in. Leave it out.")
        memory = self.loft.memory(user, space=fixed or space, shared=self.shared)
        # The gate has counted the others, but a service names its user only in the body.
        if caller.user is None:
            self.rate.require(user)
        return memory
