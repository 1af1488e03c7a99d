"""A connection that gives up on a server whose machine answers, but which itself does not."""

import time
from typing import Any

import psycopg


class NoAnswer(psycopg.OperationalError):
    """The connection has been closed for it."""


class Connection(psycopg.Connection[Any]):
    """The server's own timeouts are no use here: it is the server that has stopped."""

    # An upgrade of the tables may take long. The pool lowers it for everything else.
    seconds_to_answer = 3600.0

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        """Every exchange with the server passes through here."""
        began, seconds = time.monotonic(), self.seconds_to_answer
        try:
            return super().wait(gen, interval, seconds if timeout is None else timeout)
        except psycopg.OperationalError:
            if time.monotonic() - began < seconds:
                raise
            self.pgconn.finish()
            raise NoAnswer(
                f"it gave no answer in {seconds:g} s. Check the server, or if it is only slow, "
                "raise the setting store.lock_timeout"
            ) from None
