import multiprocessing
import os
import threading
from contextlib import contextmanager

import pytest

from lived_in import opened
from memloft import Settings, StoreError
from memloft.models import OpenAILLM
from memloft.storage.sqlite import connections
from scripted_endpoint import ScriptedEndpoint, _Handler
from stores import record_of, texts, user
from waiting import until

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="There is no fork here."),
    pytest.mark.filterwarnings("ignore:.*fork"),
]
QUICK = Settings(store={"background_interval": 0.01}, timeline={"pair_model": False})


@contextmanager
def forked(work):
    child = multiprocessing.get_context("fork").Process(target=work)
    child.start()
    try:
        yield
        child.join(60)
        assert child.exitcode == 0
    finally:
        child.kill()


@pytest.fixture
def loft(store):
    with opened(store, settings=QUICK) as loft:
        loft.memory("ana").add("I keep bees.")
        loft.memory("ana").retrieve("bees")
        yield loft


@pytest.mark.parametrize("starters", [["child"], ["parent"], ["parent", "child"]])
def test_a_child_writes_and_has_background_work(loft, memory, starters):
    def work():
        memory.add("I sail.")
        if "child" in starters:
            loft.start()
        # The parent has never opened this user, so only the child can do the work.
        other = loft.memory("bo")
        other.observe([user("Is the boat at the north pier?")])
        until(lambda: other.tiers().short_term)
        loft.close()

    if "parent" in starters:
        loft.start()
    with forked(work):
        memory.add("I row.")

    assert sorted(texts(memory.entries())) == ["I keep bees.", "I row.", "I sail."]


def test_a_child_loses_no_write_when_its_parent_closes_the_store(store, loft, memory):
    has_written, has_closed = (multiprocessing.get_context("fork").Event() for _ in range(2))

    def work():
        memory.add("I sail.")
        has_written.set()
        has_closed.wait(60)
        memory.add("I row.")

    with forked(work):
        assert has_written.wait(60)
        loft.close()
        has_closed.set()

    with opened(store) as later:
        assert texts(later.memory("ana").entries()) == ["I keep bees.", "I sail.", "I row."]
        assert later.check() == []


def test_forks_amid_other_threads_work(loft, memory):
    done = threading.Event()

    def churn(name):
        while not done.is_set():
            memory.add(f"The {name} parcel is here.")
            memory.retrieve("parcel")

    def work():
        memory.add(f"Child {os.getpid()} was here.", tags=["child"])
        assert memory.retrieve("bees")

    loft.start()
    threads = [threading.Thread(target=churn, args=[name]) for name in ("red", "blue")]
    for thread in threads:
        thread.start()
    try:
        for _ in range(8):
            with forked(work):
                pass
    finally:
        done.set()
        for thread in threads:
            thread.join()

    assert len(memory.entries(tags=["child"])) == 8
    assert loft.check() == []


@pytest.mark.sqlite_files
def test_a_file_in_use_across_the_fork_is_refused_and_others_work(store, loft, memory):
    def work():
        with pytest.raises(StoreError, match="forked while"):
            memory.add("I sail.")
        loft.memory("bo").add("I row.")

    with record_of(store) as record, record.read(), forked(work):
        pass

    assert not connections._process.inherited
    assert (memory.count(), loft.memory("bo").count()) == (1, 1)


def test_a_child_does_not_talk_to_the_llm_on_its_parents_connection(monkeypatch):
    ports, answer = [], _Handler.do_POST
    monkeypatch.setattr(_Handler, "protocol_version", "HTTP/1.1")
    monkeypatch.setattr(
        _Handler, "do_POST", lambda self: (ports.append(self.client_address[1]), answer(self))
    )
    with ScriptedEndpoint(then="Yes.") as endpoint:
        llm = OpenAILLM(endpoint.url, "small")
        llm.complete([user("Parent?")])
        with forked(lambda: llm.complete([user("Child?")])):
            pass
        llm.complete([user("Parent again?")])

    assert ports[0] == ports[2] != ports[1]
