import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from locks import locked
from memloft import Loft, Settings, StoreError
from stores import files_holding, said, texts, user


@pytest.fixture
def file(store):
    with Loft(store) as loft:
        loft.memory("ana").add("I keep bees.")
    return next(store.rglob("*.sqlite"))


def run_sql(file, sql):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(sql)


def other_database(file):
    file.unlink()
    run_sql(file, "CREATE TABLE recipes (name TEXT)")


@pytest.mark.sqlite_files
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.write_text("a shopping list\n" * 50), "not a Memloft store"),
        (other_database, "another program's"),
        (lambda file: run_sql(file, "PRAGMA user_version = 99"), "newer release"),
    ],
)
def test_a_file_that_is_not_ours_to_use_is_refused_and_untouched(store, file, spoil, cause):
    spoil(file)
    before = file.read_bytes()

    with Loft(store) as loft:
        for call in (loft.memory("ana").add, loft.memory("ana").retrieve):
            with pytest.raises(StoreError, match=cause):
                call("Anything.")
        assert cause in loft.check()[0]

    assert file.read_bytes() == before


@pytest.mark.sqlite_files
def test_a_damaged_file_does_not_keep_other_users_from_being_compacted(loft, store, file):
    for name in ("ben", "cy", "di"):
        loft.memory(name).delete(loft.memory(name).add("The code is 5083-zebra.").id)
    file.write_text("a shopping list\n" * 50)

    with pytest.raises(StoreError, match="damaged"):
        loft.compact()

    assert files_holding(store, "5083-zebra") == []


@pytest.mark.sqlite_files
def test_tokens_from_a_newer_release_are_refused(loft, store):
    _, secret = loft.tokens.issue("ana")
    run_sql(store / "tokens.sqlite", "PRAGMA user_version = 99")

    with pytest.raises(StoreError, match="newer release"):
        loft.tokens.verify(secret)


@pytest.mark.sqlite_files
def test_a_location_that_is_a_file_is_refused(file):
    with pytest.raises(StoreError, match="is a file"):
        Loft(file)


def test_a_locked_store_refuses_a_write_clearly_and_still_reads(store, memory):
    memory.add("I keep bees.")
    with Loft(store, settings=Settings(store={"lock_timeout": 0.05})) as loft:
        memory = loft.memory("ana")
        with locked(store):
            with pytest.raises(StoreError, match="Nothing was written"):
                memory.add("I sail.")
            assert texts(memory.retrieve("bees")) == ["I keep bees."]

        assert memory.add("I sail.").text == "I sail."


WRITER = """
import sys
from memloft import Loft
with Loft(sys.argv[1]) as loft:
    for n in range(25):
        loft.memory("ana").add(f"Parcel {sys.argv[2]}x{n} arrived.")
"""


def test_processes_write_at_once_and_an_open_index_sees_it_all(store, memory):
    assert memory.retrieve("parcel") == []

    writers = [subprocess.Popen([sys.executable, "-c", WRITER, store, str(n)]) for n in range(4)]

    assert [writer.wait() for writer in writers] == [0] * 4
    assert len(memory.retrieve("parcel", limit=200)) == 100


def test_threads_replaying_one_conversation_store_it_once(memory):
    chat = [user(f"Is parcel {n} here?") for n in range(10)]

    def replay_and_read(end):
        memory.observe(chat[:end], session="s")
        return len(memory.retrieve("parcel", limit=20)) >= end

    with ThreadPoolExecutor(8) as pool:
        # One exchange alone, sent late, is by design taken as said again.
        assert all(pool.map(replay_and_read, [*range(3, 11)] * 2))
    assert said(memory) == [message.content for message in chat]
