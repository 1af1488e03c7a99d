"""Real server processes, given a marked text in every way that might bring it into their log."""

import json
import os
import sys

import pytest
from mcp import Client, MCPError, StdioServerParameters, stdio_client

from scripted_endpoint import RawResponse, ScriptedEndpoint
from serving import bearer, client, request, running

MARK = "zanzibar"
WORDS = f"I keep bees in {MARK}."
LONG_TEXT = " ".join(f"Hive {number} in {MARK} was counted again today." for number in range(80))
# Reading the profile crashes, after a library has quoted a memory in each way that it can.
FAULTY = """
import functools, logging, warnings, memloft, memloft_cli
@functools.wraps(memloft.Memory.profile)
def fail(self, cue=None):
    text = self.entries()[0].text
    logging.getLogger("library").error("Could not use %r", text)
    logging.getLogger("asyncio").error("A task failed\\nfuture: " + text)
    warnings.warn(text)
    raise ExceptionGroup(text, [KeyError(text)])
async def afail(self): fail(self)
memloft.Memory.profile, memloft.Memory.aprofile = fail, afail
memloft_cli.main()
"""
PROGRAM = [sys.executable, "-c", FAULTY]


@pytest.fixture(autouse=True)
def _llm_that_quotes_its_prompt(monkeypatch):
    def refuse(asked):
        return RawResponse(400, json.dumps({"error": {"message": asked.text[-200:]}}))

    with ScriptedEndpoint(then=refuse) as endpoint:
        for name, value in endpoint.environment.items():
            monkeypatch.setenv(name, value)
        yield


async def use(session):
    await session.call_tool("add_memory", {"content": WORDS})
    await session.call_tool("retrieve_memory", {"query": MARK})
    await session.call_tool("summarize_context", {"text": LONG_TEXT})
    await session.call_tool("add_memory", {"content": {"wrong": WORDS}, MARK: 1})
    await session.call_tool(MARK, {})
    for uri in ("memloft://profile", f"memloft://{MARK}"):
        with pytest.raises(MCPError):
            await session.read_resource(uri)


def check(log, *secrets):
    assert [each for each in (MARK, *secrets) if each in log] == [], log
    for told in ("KeyError", "in fail", "library: Could not use %r", "UserWarning"):
        assert told in log


async def test_the_http_servers_log_tells_what_went_wrong_but_no_words(loft):
    token, secret = loft.tokens.issue("wilhelmina")
    headers = bearer(secret) | {
        "Content-Type": "application/json",
        "Accept": "application/json, text/event-stream",
    }
    bodies = [
        f'{{"broken": "{WORDS}',
        json.dumps({"jsonrpc": "2.0", "id": MARK, "method": "tools/call", "params": WORDS}),
        json.dumps({"jsonrpc": "2.0", "id": 1, "method": MARK}),
        json.dumps({"jsonrpc": "2.0", "method": "notifications/progress", "params": {"a": WORDS}}),
    ]

    with running("serve", "--http", program=PROGRAM) as server:
        async with client(server.url.removesuffix("/mcp"), secret) as session:
            await use(session)
        for body in bodies:
            request("POST", f"{server.url}?q={MARK}", content=body, headers=headers)
        api = server.url.replace("/mcp", "/v1")
        for name, body in [("profile", {}), ("add", {MARK: [WORDS]}), ("count", {"user": MARK})]:
            request("POST", f"{api}/{name}", json=body, headers=headers)
        request("POST", f"{server.url}/{MARK}?token={secret}", headers=bearer(MARK))

    check(server.log, secret, "wilhelmina")
    assert "The summary is extractive instead (ModelError, from BadRequestError" in server.log
    assert token.id in server.log
    assert server.returncode == 0


async def test_the_stdio_servers_log_does_likewise(tmp_path):
    program, *arguments = [*PROGRAM, "serve"]
    server = StdioServerParameters(command=program, args=arguments, env=dict(os.environ))

    with (tmp_path / "log").open("w") as log:
        async with Client(stdio_client(server, log)) as session:
            await use(session)

    check((tmp_path / "log").read_text())


def test_the_pages_log_does_likewise():
    calls = [
        ("add", {"text": WORDS, "kind": "fact", "tags": []}),
        ("retrieve", {"query": MARK}),
        ("add", {"text": [WORDS]}),
        ("profile", {}),
    ]

    with running("ui", "--no-browser", program=PROGRAM) as server:
        url, key = server.url.split("/#key=")
        answers = [
            request("POST", f"{url}/v1/{name}?q={MARK}", json=a, headers=bearer(key))
            for name, a in calls
        ]

    assert [answer.status_code for answer in answers] == [200, 200, 400, 500]
    check(server.log, key)
