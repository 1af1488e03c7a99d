"""What a session's model already has in its context. It holds no text, so deleting is complete."""

import hashlib
import json
import time
from contextlib import suppress
from pathlib import Path

from memloft.storage.durable import replacing

_SECONDS_KEPT = 90 * 24 * 3600


class Seen:
    """One session's state. Losing it costs only a repeated memory.

    Attributes:
        references: Those of every recall since the context was last emptied.
        since: When that was, if ever.
    """

    def __init__(self, folder: Path, user: str, session: str | None) -> None:
        name = hashlib.sha256(json.dumps([user, session]).encode()).hexdigest()
        self._file = folder / "hooks" / f"{name}.txt"
        try:
            since, *references = self._file.read_text(encoding="ascii").split("\n")
        except (OSError, ValueError):
            since, references = "", []
        self.since = since or None
        self.references = references

    def save(self) -> None:
        self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with replacing(self._file, synced=False) as file:
            file.write("\n".join([self.since or "", *self.references]).encode("ascii"))


def drop_idle_sessions(folder: Path) -> None:
    for file in folder.glob("hooks/*"):
        with suppress(FileNotFoundError):
            if file.stat().st_mtime < time.time() - _SECONDS_KEPT:
                file.unlink()
