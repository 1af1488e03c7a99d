"""Waits for another thread or process. The limit only keeps a failure from hanging."""

import time


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
