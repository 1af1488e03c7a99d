"""Imports a file that the browser sends. The work goes on if the page is closed or reloaded."""

import logging
import os
import threading
from collections.abc import AsyncIterator
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from memloft import Loft, MemloftError, UsageError, limits
from memloft.errors import describe
from memloft.formats.importing import Import, ImportReport
from memloft_api.routes import failure

logger = logging.getLogger(__name__)

HEADER = "Memloft-Upload"
_SECONDS_TO_STOP = 10


class _Upload(BaseModel):
    """The header's JSON. `edited` is in seconds since 1970, and dates the lines of a note."""

    model_config = ConfigDict(strict=True, extra="forbid")

    name: str
    user: str
    space: str | None = None
    edited: float | None = Field(None, ge=0, lt=2**33)
    from_user: str | None = None
    all_users: bool = False


@dataclass(frozen=True)
class ImportStatus:
    """The latest import.

    Attributes:
        read: How many of its `size` bytes. Reading runs ahead of what is `added`.
        others: The users whose memories it left out, for the page to ask about.
    """

    name: str
    user: str
    running: bool = True
    read: int = 0
    size: int = 0
    added: dict[str, int] = field(default_factory=dict)
    report: ImportReport | None = None
    problems: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)


class _Stopped(Exception):
    """Ends an import between two of its commits."""


class Importer:
    """Runs one import at a time."""

    def __init__(self, loft: Loft) -> None:
        self._loft = loft
        self._busy = threading.Lock()
        self._stopping = threading.Event()
        self._status: ImportStatus | None = None
        self._import: Import | None = None

    def status(self, user: str) -> ImportStatus | None:
        status, run = self._status, self._import
        if not (status and run and status.user == user):
            return None
        return replace(status, added=dict(run.tally.added))

    def stop(self) -> None:
        """What is stored stays, and importing the file again adds the rest."""
        self._stopping.set()

    def close(self) -> None:
        self.stop()
        if self._busy.acquire(timeout=_SECONDS_TO_STOP):
            self._busy.release()

    async def receive(self, request: Request) -> Response:
        if not self._busy.acquire(blocking=False):
            return failure(409, "Another import is still running. Wait for it, or stop it.")
        with ExitStack() as unless_started, ExitStack() as held:
            unless_started.callback(self._busy.release)
            self._stopping.clear()
            try:
                upload = _Upload.model_validate_json(unquote(request.headers.get(HEADER, "{}")))
                whose = (upload.user, upload.space, upload.from_user, upload.all_users)
                run = Import(self._loft, *whose, self._check_stopping)
                folder = held.enter_context(TemporaryDirectory(prefix="memloft-upload-"))
                file = await _saved(request.stream(), Path(folder), upload)
            except ValidationError as error:
                return failure(400, f"{describe(error, most=5, whole=HEADER)}.")
            except UsageError as error:
                return failure(400, str(error))
            self._import, self._status = run, ImportStatus(file.name, upload.user)
            arguments = (run, file, self._status, held.pop_all())
            unless_started.pop_all()
        threading.Thread(target=self._run, args=arguments, daemon=True).start()
        return JSONResponse(None, 202)

    def _run(self, run: Import, file: Path, started: ImportStatus, held: ExitStack) -> None:
        def progress(read: int, size: int) -> None:
            self._status = replace(started, read=read, size=size)
            self._check_stopping()

        def as_named(text: str) -> str:
            return text.replace(f"{file.parent}{os.sep}", "")

        report = None
        with held:
            try:
                report, problems = run.read(file, progress)
                report = replace(
                    report,
                    warnings=tuple(map(as_named, report.warnings)),
                    unknown_files=tuple(map(as_named, report.unknown_files)),
                )
            except _Stopped:
                problems = ["It was stopped. Import the file again to add the rest."]
            except MemloftError as error:
                problems = [str(error)]
            except Exception:
                logger.exception("Could not import a file")
                problems = ["Memloft failed unexpectedly. The server's log says why."]
        ended = replace(started, running=False, report=report, others=sorted(run.others))
        self._status = replace(ended, problems=list(map(as_named, problems)))
        self._busy.release()

    def _check_stopping(self) -> None:
        if self._stopping.is_set():
            raise _Stopped


async def _saved(chunks: AsyncIterator[bytes], folder: Path, upload: _Upload) -> Path:
    """It keeps its name, which is a note's title. Only this account can read the folder."""
    # A Windows path ends its folders at either kind of slash.
    name = PureWindowsPath(upload.name).name
    if name in ("", ".."):
        raise UsageError(f"{upload.name!r:.60} is no name for a file.")
    file, size = folder / name, 0
    try:
        with file.open("wb") as copy:
            async for chunk in chunks:
                if (size := size + len(chunk)) > limits.EXPANDED_BYTES:
                    most = limits.EXPANDED_BYTES // (1024 * limits.MIB)
                    raise UsageError(f"{name} is over the limit of {most} GiB. Import a part.")
                await run_in_threadpool(copy.write, chunk)
        if upload.edited:
            os.utime(file, (upload.edited, upload.edited))
    except ClientDisconnect:
        raise UsageError(f"{name} was cut short on its way.") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise UsageError(f"Could not keep a copy of {name!r:.60} to import: {reason}.") from error
    return file
