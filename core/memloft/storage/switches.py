"""What coding clients on this machine must not capture. Transcript imports obey it too."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from datetime import datetime
from pathlib import Path

from filelock import FileLock

from memloft.errors import StoreError
from memloft.projects import project_root, real_path
from memloft.storage.durable import replacing
from memloft.storage.encoding import user_hash

_FILE = "switches.json"


@dataclass
class Switches:
    """One store's switches.

    Attributes:
        pauses: When each began and ended, in seconds since 1970. The last may have no end yet.
        excluded: Folders, each with all that is inside it.
    """

    pauses: list[list[float]] = field(default_factory=list)
    excluded: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, local_folder: Path) -> "Switches":
        """A damaged file raises, since going on could store what was to be left out."""
        file = local_folder / _FILE
        try:
            fields = json.loads(file.read_text(encoding="utf-8-sig"))
            pauses = [[float(time) for time in pause] for pause in fields["pauses"]]
            return cls(pauses, [os.fspath(folder) for folder in fields["excluded"]])
        except (FileNotFoundError, NotADirectoryError):
            return cls()
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise StoreError(
                f"{file} cannot be read ({error!r}), so no chat is captured. Remove it, and "
                "pause or exclude again."
            ) from error

    @property
    def paused(self) -> bool:
        return bool(self.pauses) and len(self.pauses[-1]) == 1

    def was_paused(self, at: datetime) -> bool:
        time = at.timestamp()
        return any(start <= time <= min(end, default=time) for start, *end in self.pauses)

    def exclusion_of(self, folder: str) -> str | None:
        """The excluded folder that holds this one, or the repository that it is a worktree of."""
        if not (self.excluded and folder) or "\0" in folder:
            return None
        places = [place for place in (real_path(folder), project_root(folder)) if place]
        above = [each for place in places for each in (place, *place.parents)]
        return next((each for each in self.excluded if _is_among(Path(each), above)), None)


def _is_among(folder: Path, others: list[Path]) -> bool:
    # Where letter case does not count, only the disk knows that two names are one folder.
    same = (folder.exists() and other.exists() and folder.samefile(other) for other in others)
    return folder in others or any(same)


@contextmanager
def changing(local_folder: Path) -> Iterator[Switches]:
    try:
        local_folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(local_folder / "switches.lock"):
            switches = Switches.read(local_folder)
            yield switches
            with replacing(local_folder / _FILE, synced=True) as file:
                file.write(json.dumps(asdict(switches), indent=2).encode())
    except OSError as error:
        raise StoreError(f"Could not write {local_folder / _FILE}: {error}.") from error


def leave_out(local_folder: Path, session: str) -> None:
    """Notes that a session runs with capture off, which its transcript will not tell."""
    mark = _mark(local_folder, session)
    local_folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    mark.parent.mkdir(mode=0o700, exist_ok=True)
    mark.touch()


def is_left_out(local_folder: Path, session: str) -> bool:
    return _mark(local_folder, session).exists()


def _mark(local_folder: Path, session: str) -> Path:
    return local_folder / "uncaptured" / user_hash(session)
