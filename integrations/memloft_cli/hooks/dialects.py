"""What each client calls its events, and how it takes text for its model."""

import json
import os
import re
import subprocess
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Literal, NamedTuple, TypeAlias

Fields: TypeAlias = Mapping[str, Any]
Kind: TypeAlias = Literal[
    "opened", "resumed", "forked", "compacted", "shortened", "prompt", "reply", "summary"
]
"""After `compacted` the model has lost the brief too, and after `shortened` it has not."""

_STARTS: dict[str, Kind] = {"resume": "resumed", "fork": "forked", "compact": "compacted"}
_HEADLESS_GEMINI = re.compile(rb"/gemini(?:\.js)? (?:.* )?(?:-p|--prompt)[ =]")
_SUMMARY = re.compile(r"<summary>(.*)</summary>", re.DOTALL)


class Event(NamedTuple):
    """An event, in no client's terms.

    Attributes:
        schedules: Prompts that a schedule will send, with nothing to tell them from the user's.
        transcript: Where to find what the prompts withheld.
        takes_text: If not, the brief goes with the next prompt.
        tells_of_compaction: If not, a prompt looks for a summary in the transcript.
    """

    kind: Kind
    session: str | None
    folder: str
    text: str = ""
    schedules: tuple[str, ...] = ()
    transcript: str = ""
    takes_text: bool = True
    tells_of_compaction: bool = True


class Dialect(NamedTuple):
    """One client.

    Attributes:
        read: Gives None for an event that is not ours to act on.
        write: Is given the event's name and the text, which may be empty.
        keeps_recall: What is added to a prompt is still there in later turns.
    """

    read: Callable[[str, Fields], Event | None]
    write: Callable[[str, str], str]
    keeps_recall: bool = True


def text_of(fields: Fields, name: str) -> str:
    value = fields.get(name)
    return value if isinstance(value, str) else ""


def _in_claudes_terms(name: str, fields: Fields, folder: str) -> Event | None:
    session = text_of(fields, "session_id") or None
    if fields.get("agent_id"):
        # A subagent's prompt is another model's.
        return None
    if name == "SessionStart":
        return Event(_STARTS.get(text_of(fields, "source"), "opened"), session, folder)
    transcript = text_of(fields, "transcript_path")
    if name == "UserPromptSubmit" and fields.get("source") in (None, "user", "sdk"):
        return Event("prompt", session, folder, text_of(fields, "prompt"), transcript=transcript)
    if name == "Stop":
        listed = fields.get("session_crons")
        crons = [each for each in listed if isinstance(each, dict)] if type(listed) is list else []
        schedules = tuple(text_of(each, "prompt") for each in crons)
        reply = text_of(fields, "last_assistant_message")
        return Event("reply", session, folder, reply, schedules, transcript)
    if name == "PostCompact":
        written = text_of(fields, "compact_summary")
        summary = match[1] if (match := _SUMMARY.search(written)) else written
        return Event("summary", session, folder, summary, transcript=transcript)
    return None


def _read_claude_code(name: str, fields: Fields) -> Event | None:
    if "cursor_version" in fields:
        # Cursor runs the hooks in Claude Code's settings, beside its own.
        return None
    # The project's folder stays the same when the model changes its own.
    folder = os.environ.get("CLAUDE_PROJECT_DIR") or text_of(fields, "cwd")
    return _in_claudes_terms(name, fields, folder)


def _read_codex(name: str, fields: Fields) -> Event | None:
    return _in_claudes_terms(name, fields, text_of(fields, "cwd"))


def _read_gemini(name: str, fields: Fields) -> Event | None:
    session, folder = text_of(fields, "session_id") or None, text_of(fields, "cwd")
    if name == "SessionStart":
        # A session that is resumed has lost what hooks added.
        return Event("opened", session, folder, takes_text=not _gemini_is_headless())
    if name == "BeforeAgent":
        prompt, path = text_of(fields, "prompt"), text_of(fields, "transcript_path")
        return Event("prompt", session, folder, prompt, transcript=path, tells_of_compaction=False)
    if name == "AfterAgent":
        reply = text_of(fields, "prompt_response").removesuffix("[no response text]")
        return Event("reply", session, folder, reply, transcript=text_of(fields, "transcript_path"))
    return None


def _gemini_is_headless() -> bool:
    """It then puts our text before the user's, and on resuming drops the two together."""
    process = str(os.getppid()).encode()
    with suppress(OSError, ValueError):
        # A shell may stand between it and the hook.
        for _ in range(2):
            listing = [b"ps", b"-ww", b"-o", b"ppid=", b"-o", b"args=", b"-p", process]
            listed = subprocess.run(listing, capture_output=True, check=False).stdout
            process, command = listed.split(maxsplit=1)
            if _HEADLESS_GEMINI.search(command):
                return True
    return False


def _read_cursor(name: str, fields: Fields) -> Event | None:
    session = text_of(fields, "conversation_id") or text_of(fields, "session_id") or None
    # Hooks run in ~/.cursor. On Windows a root is written like /c:/code/shop.
    roots = fields.get("workspace_roots")
    root = roots[0] if isinstance(roots, list) and roots and isinstance(roots[0], str) else ""
    folder = re.sub(r"^/(?=[A-Za-z]:)", "", root)
    events: dict[str, tuple[Kind, str]] = {
        "sessionStart": ("opened", ""),
        "beforeSubmitPrompt": ("prompt", text_of(fields, "prompt")),
        "afterAgentResponse": ("reply", text_of(fields, "text")),
        "preCompact": ("shortened", ""),
    }
    if name not in events:
        return None
    kind, text = events[name]
    return Event(kind, session, folder, text, transcript=text_of(fields, "transcript_path"))


def _as_json(value: Fields) -> str:
    return json.dumps(value, ensure_ascii=False)


def _nested(name: str, text: str) -> str:
    """Claude Code takes plain text too, but the other clients that run its hooks do not."""
    added = {"hookEventName": name, "additionalContext": text}
    return _as_json({"hookSpecificOutput": added}) if text else ""


def _write_cursor(name: str, text: str) -> str:
    answer: dict[str, object] = {"continue": True} if name == "beforeSubmitPrompt" else {}
    # Escaped to ASCII, since on Windows it passes through PowerShell.
    return json.dumps(answer | ({"additional_context": text} if text else {}))


DIALECTS = {
    "claude-code": Dialect(_read_claude_code, _nested),
    "codex": Dialect(_read_codex, lambda name, text: text),
    "gemini": Dialect(_read_gemini, lambda name, text: _nested(name, text) or "{}", False),
    "cursor": Dialect(_read_cursor, _write_cursor, False),
}
