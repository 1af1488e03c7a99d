"""Small helpers for tests of the store."""

import re
from contextlib import closing, contextmanager

from memloft import Loft, Message, Settings
from memloft.models import OnnxEmbedder
from memloft.storage.location import open_store
from postgres_schemas import run_sql, tables_holding


def user(content, **fields):
    return Message("user", content, **fields)


def assistant(content, **fields):
    return Message("assistant", content, **fields)


def texts(found):
    """The texts of entries or of hits."""
    return [getattr(each, "entry", each).text for each in found]


def said(memory, **filters):
    return texts(memory.entries(kinds=["message"], **filters))


def local_folder(store):
    with Loft(store) as loft:
        return loft.local_folder


def is_untouched(store):
    if isinstance(store, str):
        return not (run_sql(store, "SELECT 1 FROM all_state") or local_folder(store).exists())
    return not store.exists()


@contextmanager
def record_of(store, name="ana"):
    """For running SQL on a user's tables, in either database."""
    with (
        closing(open_store(store, Settings().store)) as opened,
        closing(opened.record(name)) as record,
    ):
        yield record


def files_holding(store, text):
    """In PostgreSQL, whose files are the server's: the tables, and this machine's own files."""
    assert not re.fullmatch("[0-9a-f]{1,7}", text), "Random ids spell so short a number by chance."
    if isinstance(store, str):
        return tables_holding(store, text) + files_holding(local_folder(store), text)
    try:
        files = (path for path in store.rglob("*") if path.is_file())
        return [path.name for path in files if text.encode() in path.read_bytes()]
    except FileNotFoundError:
        # A compaction in the background has just removed a file, so look again.
        return files_holding(store, text)


class SwitchedEmbedder:
    """The real embedder, which can be put out of reach."""

    def __init__(self, reachable):
        self._real = OnnxEmbedder()
        self.name = self._real.name
        self.reachable = reachable

    def embed(self, texts):
        if not self.reachable:
            raise ConnectionError("no route")
        return self._real.embed(texts)


def statements(memory):
    return memory.entries(kinds=["fact", "preference"])
