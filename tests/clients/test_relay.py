"""A running server recalls for the hooks, and they do without one that fails."""

import socket
import tempfile
from pathlib import Path

import pytest

from client_events import Chat, event, process
from command_line import run
from memloft import Loft
from memloft_cli.hooks import relay
from memloft_mcp import MemloftServer
from stores import said

PORT = "The staging database listens on port 5544."
QUESTION = "Which port does the staging database use?"

pytestmark = pytest.mark.sqlite_files


@pytest.fixture
def store():
    """Short, as the path of a socket must be."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def listening(store, name):
    (store / "hooks").mkdir(exist_ok=True)
    listener = socket.socket(socket.AF_UNIX)
    listener.bind(str(store / "hooks" / name))
    listener.listen()
    return listener


def test_beside_a_server_a_hook_loads_nothing_and_behaves_the_same(memory, store, monkeypatch):
    memory.add(PORT)
    with Loft(store) as loft:
        loft.memory("bo").add("Our staging database listens on port 7001.")
    asked, answers = event("UserPromptSubmit", prompt=QUESTION), []

    def while_serving(server, transport):
        [path] = store.glob("hooks/*.sock")
        assert path.stat().st_mode & 0o077 == 0
        answers.append(process(asked, PYTHONPROFILEIMPORTTIME="1"))
        answers.append(Chat("claude-code").say("Tell me the staging database's port."))

    monkeypatch.setattr(MemloftServer, "run", while_serving)
    monkeypatch.setattr("memloft_cli.background.start", lambda job: None)
    assert run("serve", "--user", "bo").status == 0

    (out, err), again = answers
    assert "5544" in out
    assert "7001" not in out
    assert {"numpy", "pydantic"}.isdisjoint(n.rpartition("|")[2].strip() for n in err.splitlines())
    assert again == ""
    assert QUESTION in said(memory)
    assert list(store.glob("hooks/*.sock")) == []


def test_a_killed_a_suspended_and_a_failing_server_cost_no_recall(memory, store):
    memory.add(PORT)
    listening(store, "0.sock").close()
    asked = []

    with listening(store, "00.sock"), relay.answering(store, lambda r: asked.append(r) or 1 / 0):
        assert "5544" in Chat("codex").say(QUESTION)

    assert len(asked) == 1
    assert [path.name for path in store.glob("hooks/*.sock")] == ["00.sock"]


def test_a_server_starts_where_it_cannot_listen(store):
    deep = store / ("deep" * 40)

    with relay.answering(deep, lambda request: "answered"):
        assert relay.ask(deep, "anyone?") is None
