"""A hook is a new process, so only the client's transcript still has what a prompt withheld."""

import io
import json
import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from memloft import limits
from memloft.entries.withheld import Hidden, follow
from memloft.errors import StoreError
from memloft.formats import claude_code, codex, gemini
from memloft.formats.reading import Reading
from memloft.formats.restore.incoming import ImportedConversation
from memloft.formats.sources import UnreadableError
from memloft.messages import Message
from memloft.runtime.tally import Tally
from memloft_cli.hooks import seen
from memloft_cli.hooks.seen import Withholding

UNCHECKED = (
    "it may repeat private text or a secret from a prompt, and the client gave no current "
    "transcript of at most 64 MiB to check it against."
)
_SECONDS_LIVE = 15 * 60
_MOST_BYTES = 64 * limits.MIB
_QUERY = re.compile(r"(?>.*?<user_query>)(.*)</user_query>", re.DOTALL)


def without_repeats(reply: str, session: Withholding) -> str:
    if (hidden := _hidden_in(session)) is None:
        raise StoreError(f"This reply is not stored: {UNCHECKED}")
    return hidden.taken_from(reply, masks=True) if hidden else reply


def hidden_now(folder: Path, space: str | None) -> Hidden | None:
    """What the live sessions in a space withhold, for a server that cannot tell which one calls.

    None if that cannot be known.
    """
    every = Hidden()
    for session in seen.withholdings(folder):
        last_used = max(session.at or 0, _written_at(session.transcript))
        if space in (None, session.space) and last_used > time.time() - _SECONDS_LIVE:
            if (hidden := _hidden_in(session)) is None:
                return None
            every |= hidden
    return every


def _hidden_in(session: Withholding) -> Hidden | None:
    """None if a prompt withheld something, and the transcript cannot say what."""
    said: list[Message] = []
    with suppress(OSError, UnreadableError):
        if _written_at(session.transcript) >= (session.at or 0):
            if (transcript := Path(session.transcript)).stat().st_size > _MOST_BYTES:
                return None
            said = _said_in(transcript)
    if session.at and not said:
        return None
    return follow(Hidden(), said, masks=True, judged=True)[0]


def _written_at(transcript: str) -> float:
    with suppress(OSError):
        return os.stat(transcript).st_mtime  # noqa: PTH116 - Path("") is the working folder.
    return 0


def _said_in(transcript: Path) -> list[Message]:
    content = transcript.read_bytes()
    # A reader finds nothing in another client's format.
    for reader in (claude_code.read, codex.read, gemini.read):
        now = datetime.now().astimezone()
        found = reader(Reading(str(transcript), io.BytesIO(content), Tally(), now))
        chats = [each for each in found if isinstance(each, ImportedConversation)]
        if said := [message for chat in chats for message in chat.messages]:
            return said
    return list(_cursors_prompts(content))


def _cursors_prompts(content: bytes) -> Iterator[Message]:
    for line in content.splitlines():
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            if (row := json.loads(line))["role"] == "user":
                parts = row["message"]["content"]
                text = "\n".join(part["text"] for part in parts if part["type"] == "text")
                # Around the query stand the files that Cursor attached.
                yield Message("user", query[1] if (query := _QUERY.match(text)) else text)
