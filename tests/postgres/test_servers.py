"""Several machines on one database. Each has a local folder of its own."""

import json
import subprocess
import sys
import threading
import time
from contextlib import ExitStack

import pytest

from command_line import MEMLOFT
from lived_in import SETTINGS, opened
from memloft import MemloftWarning, Settings
from memloft.models import ScriptedLLM
from memloft.search.index import user_index
from memloft.storage import jobs
from scripted_endpoint import ScriptedEndpoint
from serving import client, running
from stores import assistant, files_holding, record_of, texts, user


@pytest.fixture
def machine(store, tmp_path, monkeypatch):
    def start(name, **options):
        monkeypatch.setenv("MEMLOFT_LOCAL_FOLDER", str(tmp_path / name))
        return lofts.enter_context(opened(store, **options))

    monkeypatch.setattr(user_index, "_unsaved_rows_allowed", lambda kind, rows: 0)
    with ExitStack() as lofts:
        yield start


def snapshots(loft):
    return list(loft.local_folder.rglob("*.snapshot"))


def leave_waiting(server, loft, text, name="ana"):
    server.stop()
    try:
        with pytest.warns(MemloftWarning, match="Kept for the next writer"):
            loft.memory(name).submit([user(text)])
    finally:
        server.start()


@pytest.mark.parametrize(
    ("then", "is_known", "hours_ahead"),
    [("write", True, 0), ("write", False, 2), ("compact", True, -2), ("backup", False, 0)],
)
def test_an_erase_reaches_the_captures_that_wait_on_another_machine(
    server, machine, tmp_path, monkeypatch, then, is_known, hours_ahead
):
    one, other = machine("one"), machine("other")
    real = time.time_ns
    monkeypatch.setattr(time, "time_ns", lambda: real() + hours_ahead * 3600 * 10**9)
    one.memory("cy").add("I row.")
    if is_known:
        one.memory("ana").add("I sail.")
    leave_waiting(server, other, "Is the xylophone here?")
    leave_waiting(server, other, "Is the boat here?", "bo")

    one.erase("ana")
    leave_waiting(server, other, "Is the drum here?")
    if then == "compact":
        other.compact()
    elif then == "backup":
        other.backup(tmp_path / "backup")
        assert files_holding(tmp_path / "backup", "xylophone") == []
    else:
        other.memory("ana").consolidate()

    assert files_holding(other.local_folder, "xylophone") == []
    for name, kept in (("ana", "Is the drum here?"), ("bo", "Is the boat here?")):
        other.memory(name).consolidate()
        assert texts(one.memory(name).entries()) == [kept]


def test_each_sees_the_others_writes_on_its_next_read(machine):
    one, other = machine("one"), machine("other")
    here, there = one.memory("ana"), other.memory("ana")
    assert there.retrieve("boat") == []

    entry = here.add("The boat is called Wren.")
    assert texts(there.retrieve("boat")) == ["The boat is called Wren."]
    there.update(entry.id, "The boat is called Tern.")
    assert texts(here.retrieve("boat")) == ["The boat is called Tern."]
    token, secret = one.tokens.issue("ana")
    assert other.tokens.verify(secret) == token
    one.erase("ana")
    assert (there.retrieve("boat"), other.users(), other.tokens.verify(secret)) == ([], [], None)


@pytest.mark.parametrize("remove", ["delete", "erase"])
@pytest.mark.parametrize("purge", ["compact", "start"])
def test_what_one_removes_leaves_the_others_index(machine, remove, purge):
    one, before = machine("one"), machine("other")
    entry = one.memory("ana").add("The vault opens with xylophone.")
    before.memory("ana").retrieve("vault")
    before.close()
    one.erase("ana") if remove == "erase" else one.memory("ana").delete(entry.id)
    one.close()
    other = machine("other", settings=Settings(store={"background_interval": 0.01}))
    assert snapshots(other)

    getattr(other, purge)()

    deadline = time.monotonic() + 30
    while purge == "start" and snapshots(other) and time.monotonic() < deadline:
        time.sleep(0.01)
    assert snapshots(other) == []


WORKER = """
from memloft import Loft, Settings
with Loft(settings=Settings(timeline={"pair_model": False}, queue={"pages_per_call": 1})) as loft:
    print(loft.memory("ana").consolidate().llm_calls)
"""


def test_two_processes_share_the_llm_queue_and_do_no_job_twice(store, monkeypatch):
    settings = Settings(timeline=SETTINGS.timeline)
    with opened(store, embedder=None, settings=settings, llm=ScriptedLLM()) as loft:
        for n in range(8):
            chat = [user(f"Is parcel p{n}x here?"), assistant(f"It is on shelf {n}.")]
            loft.memory("ana").observe(chat, session=str(n))
    both_at_work = threading.Barrier(2, timeout=120)

    def answer(request):
        if len(endpoint.bodies) <= 2:
            both_at_work.wait()
        return (
            {"exchanges": []}
            if "exchanges" in request.schema["required"]
            else {"traits": [], "topic": "Parcels."}
        )

    with ScriptedEndpoint(then=answer) as endpoint:
        for name, value in endpoint.environment.items():
            monkeypatch.setenv(name, value)
        command = [sys.executable, "-c", WORKER]
        workers = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(2)]
        calls = [int(worker.communicate()[0]) for worker in workers]

    asked = [call.text for call in endpoint.llm.calls]
    assert [sum(f"p{n}x" in text for text in asked) for n in range(8)] == [1] * 8
    assert min(calls) > 0
    with record_of(store) as record, record.read() as transaction:
        assert jobs.count(transaction) == 0


async def test_two_http_servers_take_one_token_and_see_each_others_writes(loft):
    _, secret = loft.tokens.issue("ana")

    with running("serve", "--http") as one, running("serve", "--http") as other:
        here, there = (each.url.removesuffix("/mcp") for each in (one, other))
        async with client(here, secret) as writer, client(there, secret) as reader:
            await reader.call_tool("retrieve_memory", {"query": "boat"})
            await writer.call_tool("add_memory", {"content": "The boat is called Wren."})
            found = await reader.call_tool("retrieve_memory", {"query": "boat"})

    assert "Wren" in found.content[0].text


def test_a_hook_keeps_a_prompt_while_the_server_is_down(server, loft, tmp_path):
    event = {
        "hook_event_name": "UserPromptSubmit",
        "prompt": "Is the boat here?",
        "cwd": str(tmp_path),
    }
    server.stop()
    try:
        ran = subprocess.run(
            [*MEMLOFT, "hook", "claude-code"],
            input=json.dumps(event),
            capture_output=True,
            text=True,
        )
    finally:
        server.start()

    loft.memory("default").consolidate()

    assert (ran.returncode, server.password in ran.stderr) == (0, False)
    assert texts(loft.memory("default").entries()) == ["Is the boat here?"]
