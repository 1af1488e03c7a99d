"""Holds a store's write locks, as a long import would."""

from contextlib import ExitStack, contextmanager

from filelock import FileLock


@contextmanager
def locked(store):
    with ExitStack() as held:
        for record in store.rglob("*.sqlite"):
            held.enter_context(FileLock(record.with_suffix(".lock")))
        yield
