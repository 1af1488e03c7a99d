import asyncio
import os

import pytest
from mcp import Client

from client_events import Chat
from command_line import run
from import_files import claude_code_row, save_lines
from memloft.formats import import_path
from memloft_cli.hooks import repeats
from memloft_mcp import MemloftServer
from stores import files_holding, said, texts

ASKED = "Plan my week. <private>I take Zorblax.</private> My pw: Wren58x"
REPLY = "Monday: Zorblax, then type Wren58x."
KEPT = ["Plan my week. [private] My pw: [masked]", "Monday: [private], then type [masked]."]
ROWS = {
    "claude-code": claude_code_row("u", "user", ASKED, cwd="/shop"),
    "codex": {"type": "event_msg", "payload": {"type": "user_message", "message": ASKED}},
    "gemini": {"id": "u", "type": "user", "content": [{"text": ASKED}]},
    "cursor": {
        "role": "user",
        "message": {"content": [{"type": "text", "text": f"<user_query>\n{ASKED}\n</user_query>"}]},
    },
}


@pytest.mark.parametrize("client", ROWS)
def test_a_reply_loses_what_its_prompt_withheld(memory, store, tmp_path, client):
    chat = Chat(client)

    chat.say(ASKED)
    transcript = save_lines(tmp_path / "chat.jsonl", [ROWS[client]])
    chat.reply(REPLY, transcript_path=str(transcript))

    assert files_holding(store, "Zorblax") == files_holding(store, "Wren58x") == []
    memory.submit([])
    assert said(memory) == KEPT


@pytest.mark.parametrize("client", ROWS)
@pytest.mark.parametrize("transcript", ["none", "missing", "unknown", "behind"])
def test_a_reply_that_cannot_be_checked_is_not_stored(memory, tmp_path, capfd, client, transcript):
    chat, other, path = Chat(client), Chat(client, session="two"), tmp_path / "chat.jsonl"
    chat.say(ASKED)
    if transcript == "unknown":
        save_lines(path, [{"speaker": "user", "words": ASKED}, [], "user"])
    if transcript == "behind":
        os.utime(save_lines(path, [ROWS[client]]), (1, 1))

    chat.reply(REPLY, transcript_path=None if transcript == "none" else str(path))
    other.reply("Monday is free.")

    assert "This reply is not stored" in capfd.readouterr().err
    memory.submit([])
    assert said(memory) == [KEPT[0], "Monday is free."]


@pytest.mark.parametrize("is_too_long", [False, True])
def test_a_long_transcript_is_read_whole_or_the_reply_is_not_stored(
    memory, tmp_path, monkeypatch, is_too_long
):
    if is_too_long:
        monkeypatch.setattr(repeats, "_MOST_BYTES", 2**20)
    chat, bulk = Chat("claude-code"), {"type": "progress", "data": "x" * 9 * 2**20}
    chat.say(ASKED)
    rows = [ROWS["claude-code"], bulk, claude_code_row("v", "user", "Go on.", cwd="/shop")]

    chat.reply(REPLY, transcript_path=str(save_lines(tmp_path / "chat.jsonl", rows)))

    memory.submit([])
    assert said(memory) == (KEPT[:1] if is_too_long else KEPT)


def test_an_imported_reply_loses_it_too(loft, memory, tmp_path):
    rows = [ROWS["claude-code"], claude_code_row("a", "assistant", REPLY, cwd="/shop")]

    import_path(loft, save_lines(tmp_path / "s1.jsonl", rows), user=memory.user)

    assert said(memory) == KEPT


@pytest.mark.parametrize("is_current", [True, False])
def test_the_servers_tools_store_nothing_that_a_prompt_withheld(
    memory, store, tmp_path, monkeypatch, is_current
):
    path, results = tmp_path / "chat.jsonl", []

    async def add(server):
        async with Client(server) as client:
            results.append(await client.call_tool("add_memory", {"content": REPLY}))

    Chat("claude-code", tmp_path).say(ASKED, transcript_path=str(path))
    if is_current:
        save_lines(path, [ROWS["claude-code"]])
    monkeypatch.setattr(MemloftServer, "run", lambda server, _: asyncio.run(add(server)))

    run("serve", "--project", tmp_path)

    assert results[0].is_error != is_current
    assert (KEPT[1] in texts(memory.entries())) == is_current
    assert files_holding(store, "Zorblax") == files_holding(store, "Wren58x") == []
