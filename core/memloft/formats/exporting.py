"""Writes an export."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import TextIOWrapper
from pathlib import Path
from typing import IO

from memloft import checks
from memloft.errors import UsageError
from memloft.formats import own
from memloft.formats.restore import lines
from memloft.loft import Loft
from memloft.storage.durable import replacing
from memloft.threads import in_thread
from memloft.types import Progress, Value


@dataclass(frozen=True)
class ExportReport(Value):
    """What an export holds. `entries` counts each once, however many versions it has."""

    path: str
    users: tuple[str, ...]
    entries: int
    documents: int


def export(
    loft: Loft,
    path: str | os.PathLike[str],
    *,
    users: Iterable[str] | None = None,
    progress: Progress | None = None,
) -> ExportReport:
    """Writes everything about some users, by default all, to a file that `import_path` restores.

    The file appears whole or not at all, in place of any other. Only its owner can read it.

    Args:
        path: The file to write.
        users: Their names.
        progress: Called with the users done and the users in all.
    """
    return export_counting(loft, path, users, Counter(), progress)


aexport = in_thread(export)


def export_counting(
    loft: Loft,
    path: str | os.PathLike[str],
    users: Iterable[str] | None,
    written: Counter[str],
    progress: Progress | None = None,
) -> ExportReport:
    """`export`, for a caller that watches `written`, which counts the lines by their type."""
    stored = loft.users()
    names = tuple(stored) if users is None else checks.names(users, "users")
    if unknown := sorted(set(names).difference(stored)):
        raise UsageError(
            f"Nothing is stored for {unknown[0]!r} in {loft.location}. Check the user's name."
        )
    target = Path(path).expanduser()
    with _export_file(target) as file:
        own.write(file, {"type": own.HEADER, "version": own.VERSION})
        for done, name in enumerate(names, 1):
            own.write(file, {"type": "user", "name": name})
            for record in lines.dump(loft.services.scope(name)):
                own.write(file, record)
                written[record["type"]] += 1
            # If the next user's line is ever damaged, their records must not pass as this one's.
            own.write(file, {"type": "end-of-user"})
            if progress:
                progress(done, len(names))
        own.write(file, {"type": "end"})
    return ExportReport(str(target), names, written["entry"], written["document"])


@contextmanager
def _export_file(path: Path) -> Iterator[IO[str]]:
    if path.exists() and not path.is_file():
        raise UsageError(f"{path} is not a file. Give a file's name, such as memories.jsonl.")
    target = path.resolve()
    try:
        with replacing(target, synced=True, permissions=0o600) as file:
            # Only a lone surrogate cannot be encoded, and its escape is also its JSON.
            text = TextIOWrapper(file, encoding="utf-8", errors="backslashreplace", newline="\n")
            yield text
            text.detach()
    except OSError as error:
        raise UsageError(f"Could not write {path}: {error.strerror}.") from error
