import pytest

from client_events import Chat
from import_files import claude_code_row, save_lines
from memloft.formats import import_path
from stores import files_holding, said

ASKED = "Plan my week. <private>I take Zorblax.</private> My pw: Wren58x"
REPLY = "Monday: Zorblax, then type Wren58x."
KEPT = ["Plan my week. [private] My pw: [masked]", "Monday: [private], then type [masked]."]
ROWS = {
    "claude-code": claude_code_row("u", "user", ASKED, cwd="/shop"),
    "codex": {"type": "event_msg", "payload": {"type": "user_message", "message": ASKED}},
    "gemini": {"id": "u", "type": "user", "content": [{"text": ASKED}]},
}


@pytest.mark.parametrize("client", ROWS)
def test_a_reply_loses_what_its_prompt_withheld(memory, store, tmp_path, client):
    chat, transcript = Chat(client), save_lines(tmp_path / "chat.jsonl", [ROWS[client]])

    chat.say(ASKED)
    chat.reply(REPLY, transcript_path=str(transcript))

    assert files_holding(store, "Zorblax") == files_holding(store, "Wren58x") == []
    memory.submit([])
    assert said(memory) == KEPT


def test_so_does_an_imported_one(loft, memory, tmp_path):
    rows = [ROWS["claude-code"], claude_code_row("a", "assistant", REPLY, cwd="/shop")]

    import_path(loft, save_lines(tmp_path / "s1.jsonl", rows), user=memory.user)

    assert said(memory) == KEPT
