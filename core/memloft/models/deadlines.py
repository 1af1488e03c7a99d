"""Stops waiting for a call. A socket's timeout cannot, as every byte that comes starts it anew."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import ContextVar, copy_context
from typing import TypeVar

from memloft.errors import ModelError

T = TypeVar("T")

_given_up: ContextVar[threading.Event] = ContextVar("given_up")


def within(
    seconds: float,
    call: Callable[[], T],
    complaint: str,
    *,
    progress: Callable[[], object] = lambda: None,
) -> T:
    """The call's result, or else a `ModelError`. Python cannot stop it, so it is left behind.

    Args:
        progress: If its value has changed when the time is up, the time starts again.
    """
    outcome: Future[T] = Future()
    given_up = threading.Event()

    def work() -> None:
        _given_up.set(given_up)
        try:
            outcome.set_result(call())
        except BaseException as error:  # noqa: BLE001 (the caller raises it)
            outcome.set_exception(error)

    thread = threading.Thread(
        target=copy_context().run, args=[work], name="memloft-call", daemon=True
    )
    try:
        reached = progress()
        thread.start()
        while True:
            thread.join(min(seconds, threading.TIMEOUT_MAX))
            if outcome.done():
                return outcome.result()
            if reached == (reached := progress()):
                raise ModelError(complaint)
    finally:
        given_up.set()


def stop_if_given_up() -> None:
    """For a call that is run by `within`, so that it ends once nobody waits for it."""
    if _given_up.get().is_set():
        raise ModelError("Nobody waits for this call any more.")
