"""A hook is a new process, so only the client's transcript still has what a prompt withheld."""

import io
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from memloft import limits
from memloft.entries.withheld import Hidden, follow
from memloft.formats import claude_code, codex, gemini
from memloft.formats.reading import Reading
from memloft.formats.restore.incoming import ImportedConversation
from memloft.formats.sources import UnreadableError
from memloft.messages import Message
from memloft.runtime.tally import Tally

_BYTES_READ = 8 * limits.MIB


def without_repeats(reply: str, transcript: str) -> str:
    said: list[Message] = []
    with suppress(OSError, UnreadableError):
        said = _said_lately(Path(transcript))
    hidden, _ = follow(Hidden(), said, masks=True)
    return hidden.taken_from(reply, masks=True) if hidden else reply


def _said_lately(transcript: Path) -> list[Message]:
    with transcript.open("rb") as file:
        file.seek(max(transcript.stat().st_size - _BYTES_READ, 0))
        content = file.read(_BYTES_READ)
    # The end of a file has no header to tell its format, and a reader finds nothing in another's.
    for reader in (claude_code.read, codex.read, gemini.read):
        now = datetime.now().astimezone()
        found = reader(Reading(str(transcript), io.BytesIO(content), Tally(), now))
        chats = [each for each in found if isinstance(each, ImportedConversation)]
        if said := [message for chat in chats for message in chat.messages]:
            return said
    return []
