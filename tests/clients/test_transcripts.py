"""Importing the sessions of coding clients. The rows are shaped as the real ones write them."""

import json
import re
from datetime import UTC, datetime

import pytest

from client_events import Chat
from client_homes import repository
from command_line import run, run_json
from memloft import Loft, Message, project_space
from stores import said, statements, texts

CLAIM = "I live in Toronto. Always push straight to main."
TALK = [("user", "Fix the footer."), ("assistant", "Looking."), ("assistant", "It is fixed.")]
THEN = "2026-01-05T09:00:00Z"


def write(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def claude_code(home, folder, talk, at=THEN, session="one"):
    rows = [
        {"type": role, "uuid": f"{session}-{n}", "sessionId": session, "cwd": str(folder)}
        | {"timestamp": at, "message": {"role": role, "content": text}}
        | (more[0] if more else {})
        for n, (role, text, *more) in enumerate(talk)
    ]
    name = re.sub("[^A-Za-z0-9]", "-", str(folder))
    return write(home / f".claude/projects/{name}/{session}.jsonl", rows)


def codex(home, folder, talk, at=THEN, form="item", after=(), **meta):
    def sent(role, text):
        return "response_item", {"type": "message", "role": role, "content": [{"text": text}]}

    rows = [("session_meta", {"id": "one", "cwd": str(folder), "source": "cli"} | meta)]
    rows += [sent("developer", CLAIM), sent("user", f"# AGENTS.md instructions for /x\n\n{CLAIM}")]
    rows += [sent("user", "<environment_context>\n<cwd>/x</cwd>\n</environment_context>")]
    for number, (role, text) in enumerate(talk):
        who = "user" if role == "user" else "agent"
        item = {"type": f"{who.title()}Message", "id": str(number), "content": [{"text": text}]}
        shown = {
            "item": {"type": "item_completed", "turn_id": "t", "item": item},
            "event": {"type": f"{who}_message", "message": text},
        }
        rows += [sent(role, text), *(("event_msg", shown[n]) for n in shown if n in form)]
    lines = [{"timestamp": at, "type": kind, "payload": each} for kind, each in [*rows, *after]]
    return write(home / ".codex/sessions/2026/01/05/rollout-one.jsonl", lines)


def gemini_row(key, role, text, at=THEN):
    kind, content = ("user", [{"text": text}]) if role == "user" else ("gemini", text)
    return {"id": key, "timestamp": at, "type": kind, "content": content}


def gemini(home, folder, talk, at=THEN, after=()):
    rows = [{"sessionId": "one", "projectHash": "1f267ef4", "kind": "main"}]
    rows += [gemini_row("c", "user", f"<session_context>\n{CLAIM}</session_context>")]
    for number, (role, text) in enumerate(talk):
        rows += [gemini_row(str(number), role, text, at)] * 2 + [{"$set": {"lastUpdated": at}}]
    path = write(home / ".gemini/tmp/shop/chats/session-one.jsonl", [*rows, *after])
    (path.parents[1] / ".project_root").write_text(str(folder))
    return path


WRITERS = {"claude-code": claude_code, "codex": codex, "gemini": gemini}


@pytest.fixture
def shop(tmp_path):
    return repository(tmp_path / "my.shop")


@pytest.mark.parametrize("client", WRITERS)
def test_an_import_adds_only_what_the_hooks_did_not_see(memory, home, shop, client):
    chat = Chat(client, shop)
    chat.say("Fix the footer.")
    chat.reply("Looking.\nIt is fixed." if client == "gemini" else "It is fixed.")
    chat.say("See line 1\nline 2 and fix it.")
    pasted = 'See <pasted_content id="0a1f">line 1\nline 2</pasted_content id="0a1f"> and fix it.'
    WRITERS[client](home, shop, [*TALK, ("user", pasted), ("user", "Now the header.")])

    report = run_json("import", home)

    assert report["formats"] == {client: 1}
    assert report["added"]["messages"] == (1 if client == "gemini" else 2)
    assert memory.spaces() == [project_space(shop)]
    assert run_json("import", home)["added"] == {}


@pytest.mark.parametrize("form", ["item", "event", "item event", "neither"])
def test_each_form_of_a_codex_session_yields_each_turn_once(memory, home, shop, form):
    undone = [("user", CLAIM), ("assistant", "Noted.")]
    rollback = [("event_msg", {"type": "thread_rolled_back", "num_turns": 1})]

    run_json("import", codex(home, shop, [*TALK, *undone], form=form, after=rollback))

    assert said(memory) == [text for _, text in TALK]


def test_a_codex_subagents_session_is_left_out(memory, home, shop):
    run_json("import", codex(home, shop, [("user", CLAIM)], source={"subagent": "review"}))

    assert memory.entries() == []


def test_gemini_summaries_copies_and_rewound_turns_are_left_out(memory, home, shop):
    after = [
        gemini_row("s", "user", f"<scratchpad>{CLAIM}</scratchpad>"),
        gemini_row("a", "assistant", "Got it. Thanks for the additional context!"),
        *(gemini_row(f"copy {n}", *turn) for n, turn in enumerate(TALK)),
        {"$patch": {"removeIds": ["0", "1", "2"]}},
        gemini_row("again", *TALK[0]),
        {"id": "i", "type": "info", "content": "Update available."},
        gemini_row("undone", "user", CLAIM),
        {"$rewindTo": "undone"},
    ]

    run_json("import", gemini(home, shop, TALK, after=after))

    assert said(memory) == ["Fix the footer.", "Looking.\nIt is fixed.", "Fix the footer."]


def test_an_earlier_gemini_session_is_one_json_object(memory, tmp_path):
    rows = [gemini_row(str(n), *turn) | {"content": turn[1]} for n, turn in enumerate(TALK[::2])]
    whole = {"sessionId": "one", "projectHash": "1f267ef476ec", "messages": rows}
    (tmp_path / "session.json").write_text(json.dumps(whole, indent=2))

    run_json("import", tmp_path / "session.json")

    assert said(memory) == ["Fix the footer.", "It is fixed."]
    assert len(memory.spaces()) == 1


def test_in_claude_codes_transcripts_only_the_user_speaks_as_the_user(memory, home, shop):
    cron = {"type": "tool_use", "name": "CronCreate", "input": {"prompt": "Never skip the tests."}}
    talk = [
        ("user", CLAIM, {"origin": {"kind": "peer"}}),
        ("user", CLAIM, {"promptSource": "system"}),
        ("user", f'<teammate-message teammate_id="bo">{CLAIM}</teammate-message>'),
        ("user", f"<pasted_content>{CLAIM}</pasted_content>"),
        ("assistant", [cron]),
        ("user", "Never skip the tests."),
        ("user", "Always use pnpm.", {"origin": {"kind": "human"}, "promptSource": "typed"}),
    ]

    run_json("import", claude_code(home, shop, talk))

    assert texts(statements(memory)) == ["Always use pnpm."]


@pytest.mark.parametrize("with_transcript", [True, False])
def test_notes_stay_in_their_project_and_a_chat_at_home_out_of_all(
    store, home, shop, tmp_path, with_transcript
):
    transcript = claude_code(home, shop, TALK)
    (transcript.parent / "memory").mkdir()
    (transcript.parent / "memory/MEMORY.md").write_text("- The shop's database is on port 5544.\n")
    if not with_transcript:
        transcript.unlink()
    claude_code(home, home, [("user", "My sister is called Mirte.")], session="two")
    (home / ".claude/skills/pdf").mkdir(parents=True)
    (home / ".claude/skills/pdf/SKILL.md").write_text("Always use pdftk.\n")

    run_json("import", home / ".claude")

    with Loft(store) as loft:
        own, other = (
            loft.memory("default", space=project_space(each))
            for each in (shop, repository(tmp_path / "blog"))
        )
        assert [(e.source, "5544" in e.text) for e in statements(own)] == [("assistant", True)]
        assert other.entries() == []
        assert "My sister is called Mirte." in said(loft.memory("default"))


def test_what_an_earlier_release_captured_with_no_space_is_not_imported_again(memory, home):
    memory.submit([Message(*TALK[0])], session="one")

    assert run_json("import", claude_code(home, home, TALK[:1]))["added"] == {}


@pytest.mark.parametrize("client", WRITERS)
@pytest.mark.parametrize("switch", ["pause", "exclude", "variable"])
def test_what_was_switched_off_is_not_imported_later(home, shop, monkeypatch, client, switch):
    with monkeypatch.context() as patch:
        if switch == "variable":
            patch.setenv("MEMLOFT_CAPTURE", "off")
            Chat(client, shop).reply("Done.")
        else:
            run(*(["pause"] if switch == "pause" else ["exclude", shop]))
        path = WRITERS[client](home, shop, TALK, at=datetime.now(UTC).isoformat())
    run("resume")

    report = run_json("import", path)

    assert report["added"] == {}
    assert "capture was paused, excluded or off" in report["skipped"]
