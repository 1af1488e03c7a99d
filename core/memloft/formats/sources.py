"""Finds the files in a path: one file, a folder, a zip, or any of these inside another."""

import os
import re
import shutil
import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from memloft import limits
from memloft.errors import UsageError
from memloft.formats.encodings import in_utf8

_ZIP_START = b"PK\x03\x04"
# Hidden files, tools' output and ChatGPT's uploads are not the user's notes or conversations.
_PASSED_OVER = re.compile(
    r"\.(?!(?:claude|codex|gemini)$).*|__MACOSX|node_modules|subagents|tool-results|file[-_][A-Za-z0-9]{20,}.*"
)
# These are zips too, but of a document's parts.
_DOCUMENTS = (".docx", ".xlsx", ".pptx", ".odt", ".ods", ".epub", ".jar", ".whl")


class UnreadableError(UsageError):
    """A file is damaged, or past a limit."""


@dataclass(frozen=True)
class Source:
    """A file.

    Attributes:
        path: The same however it was named. A file in a zip is below the zip's.
        folder: The name of its folder, if that is inside what is being imported.
    """

    name: str
    size: int
    opener: Callable[[], IO[bytes]]
    path: str
    edited: datetime
    folder: str = ""

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        with _explained(self.name), self.opener() as stream:
            yield in_utf8(stream)

    def head(self, size: int) -> bytes:
        with self.open() as stream:
            return stream.read(size)


@contextmanager
def sources_in(path: Path) -> Iterator[list[Source]]:
    """Every file, in the order of their names. All limits on archives are checked first."""
    with ExitStack() as open_files:
        walk = _Walk(open_files)
        with _explained(str(path)):
            found = [each for file in walk.files(path) for each in walk.unpack(file)]
        yield found


class _Walk:
    def __init__(self, open_files: ExitStack) -> None:
        self._open_files = open_files
        self._files = 0
        self._packed = 0
        self._expanded = 0

    def files(self, path: Path) -> Iterator[Source]:
        if not (path.is_file() or path.is_dir()):
            raise UsageError(f"There is no file or folder at {path}.")
        if path.is_file():
            yield _file(path)
        for folder, folders, names in os.walk(path):
            folders[:] = sorted(name for name in folders if not _PASSED_OVER.fullmatch(name))
            self._count(len(names), str(path))
            files = (Path(folder, name) for name in sorted(names))
            inner = "" if Path(folder) == path else Path(folder).name
            yield from (_file(f, inner) for f in files if f.is_file() and _wanted(f.name))

    def unpack(self, source: Source, depth: int = 1) -> Iterator[Source]:
        if source.suffix in _DOCUMENTS or source.head(len(_ZIP_START)) != _ZIP_START:
            yield source
            return
        if depth > limits.ARCHIVE_DEPTH:
            raise UnreadableError(
                f"{source.name} is nested deeper than the limit of {limits.ARCHIVE_DEPTH} zips. "
                "Unpack it first."
            )
        if depth == 1:
            self._packed, self._expanded = source.size, 0
        with _explained(source.name):
            stream = self._seekable(source, depth)
            with _reading_headers():
                archive = self._open_files.enter_context(ZipFile(stream))
        self._count(len(archive.infolist()), source.name)
        self._expand(sum(member.file_size for member in archive.infolist()), source.name)
        for member in sorted(archive.infolist(), key=lambda member: member.filename):
            if not member.filename.endswith("/") and _wanted(member.filename):
                name = f"{source.name}/{member.filename}"
                _require_plain(member, name)
                inner = Source(
                    name,
                    member.file_size,
                    partial(_open_member, archive, member),
                    f"{source.path}/{member.filename}",
                    source.edited,
                    PurePosixPath(member.filename).parent.name,
                )
                yield from self.unpack(inner, depth + 1)

    def _seekable(self, source: Source, depth: int) -> IO[bytes]:
        if depth == 1:
            return self._open_files.enter_context(source.opener())
        copy = self._open_files.enter_context(TemporaryFile())  # noqa: SIM115
        with source.open() as stream:
            shutil.copyfileobj(stream, copy)
        return copy

    def _count(self, files: int, name: str) -> None:
        self._files += files
        if self._files > limits.FILES:
            raise UnreadableError(
                f"{name} holds more than the limit of {limits.FILES:,} files. Import a part of it."
            )

    def _expand(self, size: int, name: str) -> None:
        self._expanded += size
        if self._expanded > limits.EXPANDED_BYTES:
            limit = f"{limits.EXPANDED_BYTES // (1024 * limits.MIB)} GiB"
        elif self._expanded > max(limits.RATIO_FROM_BYTES, limits.EXPANSION_RATIO * self._packed):
            limit = f"{limits.EXPANSION_RATIO} times the zip's size (its compression ratio)"
        else:
            return
        raise UnreadableError(
            f"{name} would expand to {self._expanded // limits.MIB:,} MiB, and the limit is "
            f"{limit}. If you trust it, unpack it and import the folder."
        )


def _file(path: Path, folder: str = "") -> Source:
    status = path.stat()
    edited = datetime.fromtimestamp(status.st_mtime, UTC)
    return Source(
        str(path), status.st_size, lambda: path.open("rb"), str(path.resolve()), edited, folder
    )


def _open_member(archive: ZipFile, member: ZipInfo) -> IO[bytes]:
    with _reading_headers():
        return archive.open(member)


def _wanted(name: str) -> bool:
    return not any(map(_PASSED_OVER.fullmatch, PurePosixPath(name).parts))


def _require_plain(member: ZipInfo, name: str) -> None:
    if member.flag_bits & 1:
        raise UnreadableError(f"{name} is encrypted. Unpack it and import the folder.")
    # `zipfile` expands the other methods without a bound, whatever size the member claims.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise UnreadableError(
            f"{name} is not compressed with Deflate. Unpack it and import the folder."
        )


@contextmanager
def _reading_headers() -> Iterator[None]:
    """`zipfile` lets these through for a name that is not UTF-8, or an offset out of range."""
    try:
        yield
    except (ValueError, OverflowError, struct.error) as error:
        raise BadZipFile(str(error)) from error


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
        raise UnreadableError(f"{name} is a damaged zip ({error}). Download it again.") from error
    except OSError as error:
        raise UnreadableError(f"Could not read {name}: {error}.") from error
