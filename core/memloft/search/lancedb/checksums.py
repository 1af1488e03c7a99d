"""Checksums of a LanceDB table's files.

LanceDB keeps none and syncs nothing, so a file that a power cut has torn can give wrong answers
without an error. Its files never change once they are written.
"""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from zlib import crc32

from memloft.search.snapshot import DamagedIndex

_FILES = ("data/*", "_indices/*/*", "_versions/*.manifest")
_BYTES_AT_ONCE = 2**20


def of_table(table: Path) -> dict[str, int]:
    files = (file for pattern in _FILES for file in table.glob(pattern) if file.is_file())
    return {file.relative_to(table).as_posix(): _checksum(file) for file in files}


def verify(table: Path, checksums: Mapping[str, int], *, with_rows: bool) -> None:
    for name, expected in checksums.items():
        if with_rows or not name.startswith("data/"):
            # A writer may have cleared away an old one. LanceDB notices if it needs it.
            with suppress(FileNotFoundError):
                if _checksum(table / name) != expected:
                    raise DamagedIndex(f"{table / name} is damaged")


def _checksum(file: Path) -> int:
    status = file.stat()
    return _read(file, status.st_size, status.st_mtime_ns)


@lru_cache(maxsize=4096)
def _read(file: Path, *unchanged: int) -> int:
    checksum = 0
    with file.open("rb") as stream:
        while chunk := stream.read(_BYTES_AT_ONCE):
            checksum = crc32(chunk, checksum)
    return checksum
