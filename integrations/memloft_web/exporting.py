"""Writes an export and sends it to the browser. No copy stays on the disk."""

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.responses import StreamingResponse

from memloft import Loft, limits
from memloft.formats.exporting import export_counting


@dataclass(frozen=True)
class ExportStatus:
    """How many entries of the latest export are written, and about how many there are."""

    written: int
    entries: int


class Exporter:
    def __init__(self, loft: Loft) -> None:
        self._loft = loft
        self._written: Counter[str] = Counter()
        self._entries = 0

    def status(self) -> ExportStatus:
        return ExportStatus(min(self._written["entry"], self._entries), self._entries)

    def export(self, user: str | None) -> StreamingResponse:
        """Without a user, everyone's."""
        users = self._loft.users() if user is None else [user]
        written = self._written = Counter()
        self._entries = sum(self._loft.memory(name).count() for name in users)
        with ExitStack() as held:
            file = Path(held.enter_context(TemporaryDirectory(prefix="memloft-export-")), "export")
            report = export_counting(self._loft, file, users, written)
            headers = {
                "Content-Length": str(file.stat().st_size),
                "Memloft-Entries": str(report.entries),
            }
            return StreamingResponse(_sent(file, held.pop_all()), 200, headers, "application/jsonl")


def _sent(file: Path, folder: ExitStack) -> Iterator[bytes]:
    with folder, file.open("rb") as content:
        while chunk := content.read(limits.MIB):
            yield chunk
