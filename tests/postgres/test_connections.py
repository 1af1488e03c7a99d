import os
import signal
import socket
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress

import psutil
import pytest

from command_line import run
from lived_in import opened
from locks import locked
from memloft import MemloftWarning, Settings, StoreError
from memloft.storage.location import open_store
from postgres_schemas import run_sql
from stores import record_of, said, texts, user


@contextmanager
def stopped(server, mode="fast"):
    server.stop(mode)
    try:
        yield
    finally:
        server.start()


@pytest.fixture
def loft(store):
    with opened(store) as loft:
        loft.memory("ana").add("I keep bees.")
        yield loft


@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_the_call_after_a_restart_just_works(server, memory, mode):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(memory.retrieve, ["bees"] * 20))

    server.restart(mode)

    memory.add("I sail.")
    assert texts(memory.entries()) == ["I keep bees.", "I sail."]


def test_an_outage_gives_clear_errors_and_loses_no_capture(server, loft, memory):
    with stopped(server):
        for call in (memory.count, loft.ping, lambda: memory.add("I sail.")):
            with pytest.raises(StoreError, match="Connection refused"):
                call()
        with pytest.warns(MemloftWarning, match="Kept for the next writer"):
            assert not memory.submit([user("Is the boat here?")])

    memory.add("I row.")

    assert texts(memory.entries()) == ["I keep bees.", "Is the boat here?", "I row."]


@pytest.mark.parametrize(
    ("then", "cause"), [("SELECT 1", "Could not use"), (None, "may or may not be stored")]
)
def test_a_write_whose_connection_is_cut_says_so(store, memory, then, cause):
    def write():
        with record_of(store) as record, record.write() as transaction:
            transaction.run("UPDATE entries SET text = 'Lost.'")
            process = transaction.value("SELECT pg_backend_pid()")
            run_sql(store, f"SELECT pg_terminate_backend({process}, 5000)")
            if then:
                transaction.rows(then)

    with pytest.raises(StoreError, match=cause):
        write()

    assert texts(memory.entries()) == ["I keep bees."]


def test_a_server_that_never_answers_is_given_up_on():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"postgresql://127.0.0.1:{silent.getsockname()[1]}/db"
        loft = opened(url, settings=Settings(store={"lock_timeout": 1}))
        with loft, pytest.raises(StoreError, match="timeout expired"):
            loft.ping()


@contextmanager
def frozen(server):
    """The machine still answers, so nothing at the level of TCP notices."""
    master = psutil.Process(int((server.data / "postmaster.pid").read_text().split()[0]))
    master.send_signal(signal.SIGSTOP)
    processes = [master, *master.children()]
    try:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.send_signal(signal.SIGSTOP)
        yield
    finally:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.send_signal(signal.SIGCONT)


@pytest.mark.skipif(os.name != "posix", reason="It stops processes.")
@pytest.mark.parametrize("moment", ["read", "write", "many rows", "commit"])
def test_a_frozen_server_is_given_up_on_and_used_again(server, store, loft, monkeypatch, moment):
    monkeypatch.setattr("memloft.storage.postgres.pool._SECONDS_TO_ANSWER", 0.5)
    with opened(store, settings=Settings(store={"lock_timeout": 1})) as hasty:
        memory = hasty.memory("ana")

        def call(freezer):
            if moment in ("read", "write"):
                freezer.enter_context(frozen(server))
                return memory.count() if moment == "read" else memory.add("I sail.")
            with hasty.services.scope("ana").write() as transaction:
                transaction.run("UPDATE state SET last_number = last_number + 1")
                freezer.enter_context(frozen(server))
                if moment == "many rows":
                    transaction.run_many("UPDATE entries SET text = ?", [["Lost."], ["Gone."]])
            return None

        memory.count()
        with ExitStack() as freezer, pytest.raises(StoreError, match="no answer") as failure:
            call(freezer)

        assert ("may or may not" in str(failure.value)) == (moment == "commit")
        loft.memory("ana").add("I row.")
        assert texts(memory.entries()) == ["I keep bees.", "I row."]


def test_no_failure_shows_the_password(server, store, caplog):
    wrong = store.replace(server.password, "hunter2")
    with opened(wrong) as loft, pytest.raises(StoreError, match="authentication") as failure:
        loft.users()
    printed = [run("list", "--store", url) for url in (wrong, store)]
    printed += [run("erase", "nobody"), run("migrate", store, wrong)]

    shown = [*traceback.format_exception(failure.value), *map(str, printed), caplog.text]

    assert [each for each in shown if "hunter2" in each or server.password in each] == []


def test_a_failure_quotes_no_row(store, memory):
    with (
        pytest.raises(StoreError, match="not-null") as failure,
        record_of(store) as record,
        record.write() as transaction,
    ):
        transaction.run("UPDATE entries SET kind = NULL")

    assert "bees" not in "".join(traceback.format_exception(failure.value))


def test_the_smallest_pool_serves_many_threads_that_nest_their_transactions(store):
    named = f"{store}&application_name=smallest"
    counting = "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'smallest'"

    def work(number):
        with shared.record(f"user {number}").write(), shared.record("other").read() as inner:
            return inner.value(counting)

    shared = open_store(named, Settings(store={"connections": 2}).store)
    with closing(shared), ThreadPoolExecutor(8) as pool:
        work(0)
        assert list(pool.map(work, range(40)))[-20:] == [2] * 20


def test_writers_who_wait_for_one_user_hold_up_no_other(store, memory):
    with opened(store, settings=Settings(store={"connections": 3})) as loft:
        add = loft.memory("ana").add
        writers = [threading.Thread(target=add, args=[f"Parcel {n}."]) for n in range(6)]
        with locked(store):
            for writer in writers:
                writer.start()
            for number in range(6):
                loft.memory("bo").add(f"Letter {number}.")
            assert memory.count() == 1
        for writer in writers:
            writer.join()

    assert memory.count() == 7


@pytest.mark.skipif(not hasattr(os, "fork"), reason="There is no fork here.")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_child_uses_connections_of_its_own(loft, memory):
    def ask(who):
        for number in range(10):
            memory.observe([user(f"Is {who} {number} here?")], session=who)

    if (child := os.fork()) == 0:
        status = 1
        try:
            ask("child")
            loft.close()
            status = 0
        finally:
            os._exit(status)
    ask("parent")

    assert os.waitpid(child, 0)[1] == 0
    assert len(said(memory)) == 20
