from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from locks import locked
from memloft import Loft, MemloftWarning, Settings
from stores import assistant, files_holding, local_folder, said, user

KEY = "sk-ant-api03-" + "a1B2c3D4" * 6


@pytest.fixture
def memory(loft):
    return loft.memory("ana")


@pytest.fixture
def submit_while_locked(store, clock, memory):
    memory.add("I keep bees.")

    def submit(*messages):
        impatient = Settings(store={"lock_timeout": 0.01})
        with Loft(store, clock=clock, settings=impatient) as loft, locked(store):
            for message in messages:
                with pytest.warns(MemloftWarning, match="Kept for the next writer"):
                    assert not loft.memory("ana", space="shop").submit([message], session="s")

    return submit


@pytest.mark.parametrize(
    "write",
    [
        lambda memory: memory.add("My car is red."),
        lambda memory: memory.observe([user("Hello there.")], session="other"),
        lambda memory: memory.delete(memory.entries()[0].id),
        lambda memory: memory.consolidate(),
        lambda memory: memory.submit([]),
    ],
)
def test_any_next_write_stores_them_as_they_were_made(submit_while_locked, memory, clock, write):
    submit_while_locked(user("Go on."), assistant("Step one."), user("Next."), user("Go on now."))
    made = clock.now
    clock.advance(days=2)

    write(memory)

    stored = memory.entries(kinds=["message"], session="s")
    assert [entry.text for entry in stored] == ["Go on.", "Step one.", "Next.", "Go on now."]
    assert {(entry.at, entry.space) for entry in stored} == {(made, "shop")}


def test_a_writer_that_died_after_its_commit_doubles_nothing(submit_while_locked, memory, store):
    submit_while_locked(*map(user, ["First.", "Second.", "Third."]))
    waiting = {file: file.read_bytes() for file in sorted(local_folder(store).rglob("*.json"))}
    memory.submit([])
    memory.observe([user("Fourth.")], session="s")
    with Loft(store) as other:
        other.memory("ana", space="shop").observe([user("Fifth.")], session="s")
    file, content = waiting.popitem()
    file.write_bytes(content)

    memory.add("My car is red.")

    assert said(memory).count("Third.") == 1
    assert not file.exists()


def test_racing_writers_store_each_once_and_in_order(submit_while_locked, memory, store):
    texts = [f"Step {number} is done." for number in range(12)]
    submit_while_locked(*map(user, texts))

    def write(number):
        with Loft(store) as loft:
            loft.memory("ana").add(f"Writer {number} was here.")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write, range(4)))

    assert said(memory) == texts


def test_what_waits_is_masked_and_erased(submit_while_locked, loft, memory, store):
    submit_while_locked(user(f"The zeppelin key is {KEY} <private>Zorblax"))
    assert files_holding(store, "zeppelin")
    assert not files_holding(store, KEY)
    assert not files_holding(store, "Zorblax")

    loft.erase("ana")
    memory.add("My car is red.")

    assert not files_holding(store, "zeppelin")


def test_a_damaged_file_holds_up_nothing(submit_while_locked, memory, store):
    submit_while_locked(user("First."), user("Second."))
    min(local_folder(store).rglob("*.json")).write_text("[")

    with pytest.warns(MemloftWarning, match="damaged"):
        memory.add("My car is red.")
    memory.add("My bike is green.")

    assert said(memory) == ["Second."]


def test_a_capture_whose_temporary_file_is_swept_away_is_still_stored(loft, memory, monkeypatch):
    memory.add("I keep bees.")
    rename = Path.replace

    def compact_once(temporary, target):
        monkeypatch.setattr(Path, "replace", rename)
        loft.compact()
        assert not temporary.exists()
        rename(temporary, target)

    monkeypatch.setattr(Path, "replace", compact_once)

    assert memory.submit([user("Is the boat here?")])
    assert said(memory) == ["Is the boat here?"]
