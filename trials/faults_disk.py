"""A disk that is full, and a folder that cannot be written. With PostgreSQL, this machine's."""

import ctypes
import os
import resource
import shutil
import subprocess
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import Site, files_in, index_files, require
from memloft.formats import export
from word_embedder import WordEmbedder
from workload import Workload, new_workload, refusals

FULL = "(?i)disk is full|no space left|file too large"
_READ_ONLY = "(?i)permission denied|read-only|can read and write"
_KIB = 1024
# From linux/capability.h.
_CAPABILITY_VERSION, _CAP_DAC_OVERRIDE = 0x20080522, 1


@contextmanager
def own_disk(site: Site, tmpfs: bool) -> Iterator[Site]:
    with TemporaryDirectory(prefix="memloft-trial-") as name:
        folder = Path(name)
        with small_disk(folder, mebibytes=32) if tmpfs else nullcontext():
            store = str(folder / "store") if site.is_folder else site.store
            yield replace(site, store=store, scratch=folder)


@contextmanager
def small_disk(folder: Path, mebibytes: int) -> Iterator[None]:
    subprocess.run(
        ["mount", "-t", "tmpfs", "-o", f"size={mebibytes}m", "tmpfs", folder], check=True
    )
    try:
        yield
    finally:
        subprocess.run(["umount", folder], check=True)


@contextmanager
def filled(disk: Path, room: int) -> Iterator[None]:
    """Leaves so many bytes free on a `small_disk`."""
    require(disk.is_mount(), f"{disk} is not a disk of the trial's own")
    ballast = disk / "ballast"
    with ballast.open("wb") as file:
        os.posix_fallocate(file.fileno(), 0, shutil.disk_usage(disk).free - room)
    try:
        yield
    finally:
        ballast.unlink()


def full_disk(site: Site, rounds: int, index: str) -> Counter[str]:
    def fault(number: int) -> AbstractContextManager[None]:
        # From nothing to enough for some writes, so that they fail at different steps.
        room = number % 6 and 4 ** (number % 6) * _KIB * (1 + number // 6) // 2
        return filled(site.scratch, room) if site.scratch.is_mount() else _files_limited_to(room)

    return _endure(site, rounds, index, fault, FULL) + Counter({"full disks": rounds})


def read_only(site: Site, rounds: int, index: str) -> Counter[str]:
    def fault(number: int) -> AbstractContextManager[None]:
        return _unwritable(site.scratch, files=number % 3 != 1, folders=number % 3 != 2)

    if os.geteuid() == 0:
        _bind_root_by_permissions()
    return _endure(site, rounds, index, fault, _READ_ONLY) + Counter({"read-only folders": rounds})


def _endure(
    site: Site,
    rounds: int,
    index: str,
    fault: Callable[[int], AbstractContextManager[None]],
    cause: str,
) -> Counter[str]:
    refused, embedder = 0, WordEmbedder()
    with new_workload(site, index, embedder=embedder) as work:
        for call in _copies(site, work):
            call()
        for number in range(rounds):
            work.prepare_import()
            if number % 2:
                # Now the fault meets a process that has no file open, and no index to load.
                work.loft.close()
                for file in index_files(work.loft, work.ledger.user):
                    file.unlink()
                work.use(site.open(index, embedder=embedder))
            with fault(number):
                calls = [*work.everything(), *_copies(site, work), work.loft.ping]
                refused += refusals(calls, cause)
                # SQLite can read a file that is open, but must write beside one to open it.
                if number % 2 and site.is_folder:
                    refused += refusals([work.check_search], cause)
                else:
                    work.check_search()
            work.serve_normally()
            work.observe(exchanges=5)
            work.consolidate()
            _require_tidy(site, work, index)
    require(refused, "nothing was refused, so there was no fault")
    return Counter({"clear errors": refused})


def _copies(site: Site, work: Workload) -> list[Callable[[], object]]:
    def back_up() -> None:
        shutil.rmtree(work.loft.backup(site.scratch / "backup").location)

    def write_export() -> None:
        Path(export(work.loft, site.scratch / "export.jsonl").path).unlink()

    return [back_up, write_export]


def _require_tidy(site: Site, work: Workload, index: str) -> None:
    saved = [file.name for file in index_files(work.loft, work.ledger.user)]
    require(f"{index}.snapshot" in saved, "the index is no longer saved")
    left = [f for f in files_in(site.scratch) if f.suffix in (".part", ".unfinished", ".json")]
    left = [file for file in left if file.parent.suffix in (".spool", ".index")]
    require(not left, f"unfinished files are left: {[file.name for file in left]}")


@contextmanager
def _files_limited_to(size: int) -> Iterator[None]:
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def _bind_root_by_permissions() -> None:
    """For this thread and those that it starts, on Linux.

    Becoming another user would do it too, but that user may be unable to import from this clone.
    """
    libc = ctypes.CDLL(None)
    header, sets = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION, 0), (ctypes.c_uint32 * 6)()
    require(libc.capget(header, sets) == 0, "root's capabilities could not be read")
    for effective_or_permitted in (0, 1):
        sets[effective_or_permitted] &= ~(1 << _CAP_DAC_OVERRIDE)
    require(libc.capset(header, sets) == 0, "root could not give up overriding permissions")


@contextmanager
def _unwritable(root: Path, *, files: bool, folders: bool) -> Iterator[None]:
    for path in (root, *root.rglob("*")):
        if folders if path.is_dir() else files:
            path.chmod(path.stat().st_mode & ~0o222)
    try:
        yield
    finally:
        for path in (root, *root.rglob("*")):
            path.chmod(path.stat().st_mode | 0o200)
