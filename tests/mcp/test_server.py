import asyncio
import json
import os
import subprocess
import sys

import pytest
from mcp import Client, StdioServerParameters

from command_line import MEMLOFT
from memloft import Loft, StoreError
from memloft_mcp import MemloftServer

TOOLS = {
    "add_memory",
    "update_memory",
    "delete_memory",
    "retrieve_memory",
    "summarize_context",
    "filter_context",
}
FOOTBALL = "The football match ended with a goal in extra time."
DEPLOY = "We deploy the billing service on Thursdays."
NOTES = " ".join(
    f"Shelf {number} of the warehouse was counted again today." for number in range(80)
)


def client(*command, mode="auto", **environment):
    program, *arguments = command or [*MEMLOFT, "serve"]
    server = StdioServerParameters(command=program, args=arguments, env=os.environ | environment)
    return Client(server, mode=mode)


def serve_with(embed):
    """The `serve` command, with the real embedder wrapped in `embed(real, self, texts)`."""
    script = (
        "import os, time; import memloft_cli; from memloft.models.embedder import OnnxEmbedder\n"
        f"real = OnnxEmbedder.embed; OnnxEmbedder.embed = lambda self, texts: {embed}\n"
        "memloft_cli.main(['serve'])"
    )
    return [sys.executable, "-c", script]


async def call(session, tool, **arguments):
    result = await session.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.content[0].text


@pytest.mark.parametrize(("mode", "is_modern"), [("legacy", False), ("auto", True)])
async def test_the_official_client_calls_all_six_tools(store, mode, is_modern):
    async with client(mode=mode) as session:
        assert (session.protocol_version >= "2026-07-28") == is_modern
        assert {tool.name for tool in (await session.list_tools()).tools} == TOOLS

        added = await call(session, "add_memory", content="I live in Porto.")
        with Loft(store) as loft:
            [entry] = loft.memory("default").entries()
        assert entry.id in added

        await call(session, "update_memory", id=entry.id, content="I live in Ghent.")
        assert "Ghent" in await call(session, "retrieve_memory", query="my home town")

        await call(session, "delete_memory", id=entry.id, confirm=True)
        assert "Ghent" not in await call(session, "retrieve_memory", query="my home town")

        summary = await call(session, "summarize_context", text=NOTES)
        assert "warehouse" in summary
        assert len(summary) < len(NOTES) / 2

        kept = await call(
            session, "filter_context", text=f"{FOOTBALL}\n\n{DEPLOY}", drop="football"
        )
        assert DEPLOY in kept
        assert FOOTBALL not in kept


async def test_a_second_server_finds_what_the_first_stored_even_under_cp1252():
    async with client(PYTHONIOENCODING="cp1252") as first:
        await call(first, "add_memory", content="Đặng thích phở")

    async with client(PYTHONIOENCODING="cp1252") as second:
        assert "Đặng thích phở" in await call(second, "retrieve_memory", query="phở")


async def test_two_servers_each_take_twenty_adds_at_once():
    facts = [f"Parcel {number} went to locker L{number}x." for number in range(100, 140)]

    async with client() as first, client() as second:
        sessions = [first, second] * 20
        await asyncio.gather(
            *(call(s, "add_memory", content=fact) for s, fact in zip(sessions, facts, strict=True))
        )

        for session in (first, second):
            for fact in facts:
                assert fact in await call(session, "retrieve_memory", query=fact)


async def test_the_tools_are_listed_while_the_model_takes_a_minute_to_load():
    slow = serve_with("time.sleep(60) or real(self, texts)")

    async with asyncio.timeout(45), client(*slow, mode="legacy") as session:
        assert {tool.name for tool in (await session.list_tools()).tools} == TOOLS


def test_every_line_on_stdout_is_json_rpc_even_when_a_native_library_prints(tmp_path):
    noisy = serve_with("os.write(1, b'A BANNER\\n') and real(self, texts)")
    hello = {
        "protocolVersion": "2024-11-05",
        "capabilities": {},
        "clientInfo": {"name": "test", "version": "1"},
    }
    calls = {
        "add_memory": {"content": "I keep bees."},
        "retrieve_memory": {"query": "bees"},
        "update_memory": {"id": "nosuch", "content": "I keep wasps."},
        "delete_memory": {"id": "nosuch", "confirm": True},
        "summarize_context": {"text": NOTES},
        "filter_context": {"text": NOTES, "drop": "football"},
    }
    log = tmp_path / "stderr"

    with (
        log.open("w") as errors,
        subprocess.Popen(
            noisy, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors, text=True
        ) as server,
    ):

        def send(**message):
            print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)

        send(id="hello", method="initialize", params=hello)
        lines = [server.stdout.readline()]
        send(method="notifications/initialized")
        for name, arguments in calls.items():
            send(id=name, method="tools/call", params={"name": name, "arguments": arguments})
            lines.append(server.stdout.readline())
        server.stdin.close()
        lines += server.stdout.readlines()

    replies = [json.loads(line) for line in lines]
    assert [reply["id"] for reply in replies if "result" in reply] == ["hello", *calls]
    assert "A BANNER" in log.read_text()
    assert server.returncode == 0


async def test_annotations_tell_a_client_which_tools_are_safe(memory):
    async with Client(MemloftServer(lambda: memory)) as session:
        hints = {tool.name: tool.annotations for tool in (await session.list_tools()).tools}
        assert len(session.instructions) < 2048

    assert {name for name in hints if hints[name].read_only_hint} == {"retrieve_memory"}
    assert hints["add_memory"].destructive_hint is False
    assert hints["delete_memory"].destructive_hint is True
    assert {hint.open_world_hint for hint in hints.values()} == {False}


async def test_each_request_gets_its_own_memory_and_no_argument_picks_it(loft):
    user = "ana"
    async with Client(MemloftServer(lambda: loft.memory(user))) as session:
        await call(session, "add_memory", content="I keep bees.")
        user = "ben"

        assert "I keep bees." not in await call(session, "retrieve_memory", query="bees")
        refused = await session.call_tool("retrieve_memory", {"query": "bees", "user": "ana"})
        assert refused.is_error


@pytest.mark.parametrize(
    ("failure", "told"),
    [
        (StoreError("The disk is full."), "The disk is full."),
        (KeyError("a secret"), "Memloft failed unexpectedly. The server's log says why."),
    ],
)
async def test_the_model_is_told_of_a_failure_but_not_its_internals(failure, told):
    def fail():
        raise failure

    async with Client(MemloftServer(fail)) as session:
        result = await session.call_tool("add_memory", {"content": "I keep bees."})

    assert (result.is_error, result.content[0].text) == (True, told)
