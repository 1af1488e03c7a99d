"""What a client is told when it connects, and what the off switches do to the tools."""

import pytest
from mcp import Client
from mcp.types import Implementation

from client_homes import home, repository  # noqa: F401
from command_line import run
from memloft_mcp import MemloftServer

RULE, ALLERGY = "Always answer in French.", "I am allergic to walnuts."


@pytest.fixture(autouse=True)
def _told(memory):
    memory.add(RULE)
    memory.add(ALLERGY)


@pytest.fixture
def serve(monkeypatch):
    """Runs `memloft serve` for one client. Gives its instructions, and its answers to `calls`."""

    def served(*arguments, name="some-chat-app", mode="legacy", calls=()):
        seen = []

        async def connect(server):
            info = Implementation(name=name, version="1")
            async with Client(server, client_info=info, mode=mode) as session:
                seen.append(session.instructions)
                seen.extend([await session.call_tool(*call) for call in calls])

        monkeypatch.setattr(MemloftServer, "run_stdio_async", connect)
        assert run("serve", "--user", "ana", *arguments).status == 0
        return seen if calls else seen[0]

    return served


@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_a_client_with_no_hooks_gets_the_brief_and_a_coding_one_nothing_personal(serve, mode):
    chatting, coding = serve(mode=mode), serve(name="Visual Studio Code", mode=mode)

    assert all(words in chatting for words in (RULE, ALLERGY, "retrieve_memory"))
    assert RULE in coding
    assert ALLERGY not in coding
    assert RULE not in serve("--no-brief", mode=mode)


def test_an_unknown_client_in_a_repository_counts_as_one_for_coding(serve, tmp_path):
    assert ALLERGY not in serve("--project", repository(tmp_path / "shop"))
    assert ALLERGY not in serve("--client", "vscode")


@pytest.mark.parametrize("client", ["claude-code", "codex", "gemini", "cursor"])
def test_where_hooks_give_the_brief_the_server_does_not(serve, client):
    assert RULE in serve("--client", client)

    run("install", client)

    assert RULE not in serve("--client", client)
    assert RULE not in serve(name=f"{client}-mcp-client")
    assert RULE in serve("--client", "vscode")


@pytest.mark.parametrize("switch", [["pause"], ["exclude", "."], None])
def test_switched_off_the_tools_store_nothing_and_still_search(serve, memory, switch, monkeypatch):
    if switch:
        run(*switch)
    else:
        monkeypatch.setenv("MEMLOFT_CAPTURE", "off")
    calls = [("add_memory", {"content": "I keep bees."}), ("retrieve_memory", {"query": "nuts"})]

    instructions, added, found = serve(calls=calls)

    assert added.is_error
    assert "Nothing was stored" in added.content[0].text
    assert ALLERGY in found.content[0].text
    assert (RULE in instructions) == (switch is None)
    assert memory.count() == 2


@pytest.mark.sqlite_files
def test_with_a_damaged_store_it_still_starts_and_the_tools_say_why(serve, tmp_path):
    run("add", "I keep bees.", "--user", "ana", "--store", tmp_path / "damaged")
    [record] = (tmp_path / "damaged").rglob("*.sqlite")
    record.write_bytes(b"This is no database. " * 500)
    calls = [("retrieve_memory", {"query": "bees"})]

    instructions, found = serve("--store", tmp_path / "damaged", calls=calls)

    assert "retrieve_memory" in instructions
    assert found.is_error
    assert record.name in found.content[0].text
