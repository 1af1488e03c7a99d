import threading

import pytest

from command_line import run, run_json
from lived_in import CHAT, live_in, opened, seen
from locks import locked
from memloft import MemloftWarning, Settings, StoreError, UsageError
from memloft.storage import copying
from stores import files_holding, record_of, said, texts, user


class Stop(Exception):
    pass


def stop(done, total):
    raise Stop


@pytest.fixture
def loft(store, clock):
    with opened(store, clock=clock) as source:
        for name in ("ana", "bo", "cy"):
            source.memory(name).add(f"I am {name}.")
        yield source


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "copies" / "first"


def everything(location):
    with opened(location) as loft:
        return {name: texts(loft.memory(name).entries()) for name in loft.users()}


def test_a_backup_opens_as_the_store_was(store, clock, folder):
    secret = live_in(store, clock)

    with opened(store, clock=clock) as loft:
        report = loft.backup(folder)
        with opened(folder, clock=clock) as copy:
            assert seen(copy) == seen(loft)
            assert copy.tokens.verify(secret).user == "ana"
            assert copy.memory("ana").observe(CHAT, session="monday") == []

    assert (report.location, report.users, report.tokens) == (str(folder), ("Ana/名前", "ana"), 1)
    assert not files_holding(folder, "zebra5083")


def test_a_backup_among_writers_holds_each_write_whole(loft, folder):
    done = threading.Event()

    def write():
        while not done.is_set():
            count = loft.memory("ana").count(kinds=["message"])
            pair = [user(f"Is parcel {count + n} here?") for n in (0, 1)]
            loft.memory("ana").observe(pair, session="s")

    writer = threading.Thread(target=write)
    writer.start()
    try:
        for attempt in range(3):
            before = len(said(loft.memory("ana")))
            loft.backup(folder / str(attempt))
            with opened(folder / str(attempt)) as copy:
                held = said(copy.memory("ana"))
                assert held == [f"Is parcel {n} here?" for n in range(len(held))]
                assert (len(held) % 2, len(held) >= before) == (0, True)
                assert len(copy.memory("ana").retrieve("parcel", limit=9999)) >= len(held)
    finally:
        done.set()
        writer.join()


def test_a_backup_that_fails_leaves_nothing(loft, folder):
    with pytest.raises(Stop):
        loft.backup(folder, progress=stop)

    assert list(folder.parent.iterdir()) == []


def test_a_backup_takes_an_empty_folder_but_overwrites_nothing(loft, folder):
    folder.mkdir(parents=True)
    loft.backup(folder)
    loft.erase("bo")

    with pytest.raises(UsageError, match="not overwritten"):
        loft.backup(folder)
    with pytest.raises(UsageError, match="A backup is a folder"):
        loft.backup("postgresql://127.0.0.1/never-opened")
    assert list(everything(folder)) == ["ana", "bo", "cy"]


def test_a_capture_that_still_waits_is_copied_too(loft, store, folder):
    impatient = opened(store, settings=Settings(store={"lock_timeout": 0.01}))
    with impatient, locked(store), pytest.warns(MemloftWarning):
        impatient.memory("ana").submit([user("Is the boat here?")])

    loft.backup(folder)

    with opened(folder) as copy:
        copy.memory("ana").add("I sail.")
        assert said(copy.memory("ana")) == ["Is the boat here?"]


def test_a_store_whose_tokens_were_all_revoked_stays_shut(loft, folder):
    loft.tokens.revoke(loft.tokens.issue("ana")[1])

    loft.migrate(folder)

    with opened(folder) as copy:
        assert copy.tokens.ever_issued()


def test_a_stopped_migration_goes_on_and_takes_in_later_changes(loft, store, folder):
    with pytest.raises(Stop):
        loft.migrate(folder, progress=stop)
    (first,) = everything(folder)
    loft.memory(first).forget(kinds=["fact"])
    loft.memory(first).add("I sail.")

    assert loft.migrate(folder) == loft.migrate(folder)

    assert everything(folder) == everything(store)
    assert not files_holding(folder, f"I am {first}")


@pytest.mark.parametrize(
    "write",
    [
        lambda loft: loft.memory("ana").add("I sail."),
        lambda loft: loft.memory("ana").documents.put(("notes",), "k", {}),
        lambda loft: loft.memory("di").add("I am new."),
        lambda loft: loft.tokens.issue("ana"),
    ],
)
def test_a_write_during_a_migration_is_reported_and_then_copied(loft, store, folder, write):
    with pytest.raises(StoreError, match="was written while"):
        loft.migrate(folder, progress=lambda done, total: done == total and write(loft))

    loft.migrate(folder)

    assert everything(folder) == everything(store)


@pytest.mark.parametrize(
    "write",
    [
        lambda loft: loft.memory("ana").add("I sail."),
        lambda loft: loft.memory("di").add("I am new."),
        lambda loft: loft.tokens.issue("ana"),
    ],
)
@pytest.mark.parametrize("copied_before", [False, True])
def test_a_target_with_other_data_is_refused_untouched(loft, folder, write, copied_before):
    if copied_before:
        loft.migrate(folder)
    with opened(folder) as target:
        write(target)
    before = everything(folder)

    with pytest.raises(UsageError, match="nothing there is overwritten"):
        loft.migrate(folder)

    assert everything(folder) == before


def test_a_copy_of_another_store_is_not_taken_for_an_earlier_one(loft, folder, tmp_path):
    with opened(tmp_path / "other") as other:
        other.memory("ana").add("I am another Ana.")
        other.migrate(folder)

    with pytest.raises(UsageError, match="other data for 'ana'"):
        loft.migrate(folder)


def test_a_copy_that_differs_is_reported(loft, folder, monkeypatch):
    faithful = copying._replace

    def careless(here, there, epoch):
        faithful(here, there, epoch)
        there.run("UPDATE entries SET text = upper(text)")

    monkeypatch.setattr(copying, "_replace", careless)

    with pytest.raises(StoreError, match="differs from its source in the entries"):
        loft.migrate(folder)


def test_the_commands_copy_and_refuse_a_mistyped_place(loft, store, folder, tmp_path):
    with record_of(store) as record, record.read() as transaction:
        analyses = 3 * transaction.value("SELECT count(*) FROM analyses")

    assert "Copied 3 users and 0 tokens" in run("backup", folder).out
    assert run_json("migrate", folder, tmp_path / "second")["rows"]["analyses"] == analyses
    assert "the store itself" in run("migrate", store, store).err
    assert "Nothing is stored" in run("migrate", tmp_path / "mistyped", tmp_path / "third").err
