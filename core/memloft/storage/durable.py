"""Writes files so that a crash, or a power cut, leaves none half written."""

import errno
import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

TEMPORARY_SUFFIX = ".part"

_UNSUPPORTED = (errno.ENOTSUP, errno.EOPNOTSUPP, errno.ENOTTY, errno.EINVAL)


@contextmanager
def replacing(
    target: Path, *, synced: bool, permissions: int = 0o666, temporary: Path | None = None
) -> Iterator[BinaryIO]:
    """A temporary file that becomes `target` when the block ends, and is removed if it raises.

    Args:
        synced: Its bytes reach the disk before the rename. `sync_folder` makes that last too.
        temporary: A fixed name, where writers take turns: each reuses what a killed one left.
    """
    path = temporary or target.with_name(f".memloft-{secrets.token_hex(8)}{TEMPORARY_SUFFIX}")
    opener = partial(os.open, mode=permissions)
    try:
        with open(path, "wb" if temporary else "xb", opener=opener) as file:
            yield file
            if synced:
                file.flush()
                _sync(file.fileno())
        path.replace(target)
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise


def sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and journals its renames by itself.
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def sync_tree(folder: Path) -> None:
    for path in (*folder.rglob("*"), folder):
        if path.is_dir():
            sync_folder(path)
        else:
            with path.open("r+b") as file:
                _sync(file.fileno())


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There `fsync` stops at the drive's cache. Some network disks offer nothing more.
        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
        except OSError as error:
            if error.errno not in _UNSUPPORTED:
                raise
    os.fsync(descriptor)
