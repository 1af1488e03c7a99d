"""Light on the machine: who does the work, and who waits for it."""

import json
import subprocess
import weakref
from contextlib import ExitStack

import pytest

from client_events import Chat, event, process
from command_line import MEMLOFT
from memloft import Loft, Message, Settings
from memloft.entries.waiting import Waiting
from memloft.models import OnnxEmbedder, ScriptedLLM
from memloft.replacement import pair_model
from memloft.replacement.pair_model import PairModel
from memloft.replacement.sql import statements
from memloft.salience.reader import Reader
from memloft_cli import background
from stores import files_holding, said
from waiting import until

PORT = "The staging database listens on port 5544."
OLD, NEW = "We deploy with Jenkins.", "We dropped Jenkins and deploy with GitHub Actions now."
KEY = "sk-ant-api03-" + "a1B2c3D4" * 6
QUICK = Settings(store={"background_interval": 0.02})


def is_outdated(memory):
    return any(e.replaced_by or e.perhaps_replaced_by for e in memory.entries())


def test_a_pasted_log_holds_up_neither_its_own_prompt_nor_the_next(memory, store, monkeypatch):
    memory.add(PORT)
    log = "\n".join(f"12:00:{n} worker {n} failed: connection refused" for n in range(5_000))
    jobs, embedded, embed = [], [], OnnxEmbedder.embed
    monkeypatch.setattr(background, "start", lambda job: jobs.append(json.dumps(job)))
    monkeypatch.setattr(OnnxEmbedder, "embed", lambda s, t: embedded.extend(t) or embed(s, t))
    monkeypatch.setattr(Reader, "words", None)
    chat, question = Chat("claude-code"), "Which port does the staging database use?"

    chat.say(f"Why does this fail? {KEY}\n{log}\nZorblax")
    assert files_holding(store, "Zorblax") == []
    background.work(json.loads(jobs[0]))
    assert "5544" in Chat("codex", session="two").say(question)
    monkeypatch.setattr(Reader, "words", lambda *_: pytest.fail("It was read in a hurry."))
    with Loft(store, settings=Settings(salience={"facts": False})) as server:
        server.memory("default").submit([])
        assert server.memory("default").retrieve("Zorblax")[0].entry.text.endswith("Zorblax")
    assert "5544" in chat.say(question)

    assert sum(map(len, embedded)) < 2_000
    assert files_holding(store, KEY) == []


def test_a_hook_leaves_a_backlog_to_the_background(memory, store):
    memory.add(PORT)
    with Loft(store) as loft:
        spool = loft.services.store.local.spool("default")
        for number in range(40):
            reply = [Message("assistant", f"Step {number} is done.")]
            Waiting(None, "old", loft.services.clock(), reply).put(spool)

    assert "5544" in Chat("codex").say("Which port does the staging database use?")

    assert 0 < len(said(memory)) < 10
    memory.submit([])
    assert len(said(memory)) == 41


def test_storing_a_reply_loads_no_index_or_model(memory):
    reply = event("Stop", last_assistant_message="Done.")

    _, err = process(reply, PYTHONPROFILEIMPORTTIME="1")

    assert "numpy" not in {line.rpartition("|")[2].strip() for line in err.splitlines()}
    memory.submit([])
    assert said(memory) == ["Done."]


def test_with_hooks_alone_consolidation_happens_in_a_process_that_ends(memory, duty):
    Chat("codex").say(OLD)
    Chat("gemini", session="two").say(NEW)
    assert not is_outdated(memory)
    duty.release()

    process(event("Stop", last_assistant_message="Noted."))

    until(lambda: is_outdated(memory))
    until(lambda: not (duty.is_requested() or duty.is_taken()))
    assert "Noted." in said(memory)


def test_of_three_servers_one_judges_and_another_takes_over(store, duty, monkeypatch):
    duty.release()
    judges, odds = set(), PairModel.odds

    def noting(model, pairs):
        judges.update([model] if pairs else [])
        return odds(model, pairs)

    monkeypatch.setattr(PairModel, "odds", noting)
    with ExitStack() as stack:
        lofts = [stack.enter_context(Loft(store, settings=QUICK)) for _ in range(3)]
        for loft in lofts:
            loft.start(watch=["default"])
        shop, blog = (lofts[2].memory("default", space=name) for name in ("shop", "blog"))

        for content in (OLD, NEW):
            shop.tools().call("add_memory", {"content": content})
        until(lambda: is_outdated(shop))
        assert len(judges) == 1

        lofts[0].close()
        for content in (OLD, NEW):
            blog.tools().call("add_memory", {"content": content})
        until(lambda: is_outdated(blog))
        assert len(judges) == 2


def test_a_process_with_an_llm_goes_before_one_without(store, duty):
    with Loft(store, llm=ScriptedLLM([])) as with_llm:
        with_llm.start(watch=["default"])
        assert not duty.take()
    assert duty.take()


def test_idle_models_are_freed_and_load_again(store, duty):
    duty.release()
    settings = Settings(store={"background_interval": 0.02, "idle_seconds": 0.3})
    with Loft(store, settings=settings) as loft:
        loft.load_pair_model()
        encoder = weakref.ref(pair_model._open()[1])

        loft.start()
        until(lambda: encoder() is None)

        memory = loft.memory("default")
        memory.add(OLD)
        memory.add(NEW)
        until(lambda: is_outdated(memory))


def test_a_server_that_is_closed_leaves_its_backlog_and_keeps_what_it_finished(store, duty):
    duty.release()
    with Loft(store) as loft:
        for number in range(250):
            loft.memory("default").add(f"The {number}th shelf holds the jars of batch {number}.")

        def waiting():
            with loft.services.scope("default").read() as transaction:
                return sum(not judged for *_, judged in statements.every(transaction))

        with subprocess.Popen([*MEMLOFT, "serve"], stdin=subprocess.PIPE) as server:
            until(lambda: waiting() < 250)
            server.stdin.close()
            assert server.wait() == 0

        assert 0 < waiting() < 250
        assert not duty.is_taken()
