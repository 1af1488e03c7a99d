"""What hooks remember between events. It holds no text, so deleting is complete."""

import hashlib
import json
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import NamedTuple

from memloft.storage.durable import replacing

_SECONDS_KEPT = 90 * 24 * 3600
# Claude Code cuts a long prompt short when it lists the schedules.
_CHARACTERS_OF_A_SCHEDULE = 500


@dataclass
class Seen:
    """What one session's model has in its context. Losing it costs only a repeated memory.

    Attributes:
        since: When the context was last emptied, if ever.
        briefed: The references of its brief.
        recalled: Those of every recall since then.
        transcript_bytes: How much of its transcript has been looked through for a summary.
    """

    since: str | None = None
    briefed: list[str] = field(default_factory=list)
    recalled: list[str] = field(default_factory=list)
    is_owed_the_brief: bool = False
    transcript_bytes: int = 0
    is_known: bool = False

    @classmethod
    def read(cls, folder: Path, user: str, session: str | None) -> "Seen":
        try:
            return cls(**json.loads(_file(folder, "session", user, session).read_bytes()))
        except (OSError, ValueError, TypeError):
            return cls()

    def save(self, folder: Path, user: str, session: str) -> None:
        _make_room(folder)
        with replacing(_file(folder, "session", user, session), synced=False) as file:
            file.write(json.dumps(asdict(self) | {"is_known": True}).encode())


def note_schedules(folder: Path, prompts: Iterable[str]) -> None:
    """For all sessions, since a schedule goes on in a fork, and can outlive its session."""
    for prompt in prompts:
        _make_room(folder)
        _schedule(folder, prompt).touch()


def is_scheduled(folder: Path, prompt: str) -> bool:
    return _schedule(folder, prompt).exists()


class Withholding(NamedTuple):
    """A session in which a prompt has lost private text or a secret, which a model may repeat.

    Attributes:
        at: When one last did, by the clock that dates files. None if one only may have.
    """

    space: str
    transcript: str
    at: float | None


def note_withholding(folder: Path, session: str, space: str, transcript: str, surely: bool) -> None:
    _make_room(folder)
    path = _file(folder, "withheld" if surely else "unscreened", session)
    with replacing(path, synced=False) as file:
        file.write(json.dumps([space, transcript]).encode())


def withholding(folder: Path, session: str) -> Withholding | None:
    found = (_withholding(_file(folder, kind, session)) for kind in ("withheld", "unscreened"))
    return next(filter(None, found), None)


def withholdings(folder: Path) -> list[Withholding]:
    files = (*folder.glob("hooks/*.withheld"), *folder.glob("hooks/*.unscreened"))
    return list(filter(None, map(_withholding, files)))


def _withholding(file: Path) -> Withholding | None:
    with suppress(OSError, ValueError):
        space, transcript = json.loads(file.read_bytes())
        at = file.stat().st_mtime if file.suffix == ".withheld" else None
        return Withholding(space, transcript, at)
    return None


def drop_idle_sessions(folder: Path) -> None:
    for file in folder.glob("hooks/*"):
        with suppress(FileNotFoundError):
            if file.stat().st_mtime < time.time() - _SECONDS_KEPT:
                file.unlink()


def _schedule(folder: Path, prompt: str) -> Path:
    return _file(folder, "schedule", prompt.strip()[:_CHARACTERS_OF_A_SCHEDULE].split())


def _file(folder: Path, kind: str, *key: object) -> Path:
    return folder / "hooks" / f"{hashlib.sha256(json.dumps(key).encode()).hexdigest()}.{kind}"


def _make_room(folder: Path) -> None:
    for each in (folder, folder / "hooks"):
        each.mkdir(mode=0o700, parents=True, exist_ok=True)
