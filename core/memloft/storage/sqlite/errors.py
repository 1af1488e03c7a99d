"""What to tell the user when a SQLite file cannot be used."""

import sqlite3
from pathlib import Path

from memloft.errors import StoreError

_RIGHTS = " Check that this process can read and write it, the files beside it and their folder."
_ADVICE = {
    sqlite3.SQLITE_FULL: " Free some space, and try again.",
    # A full disk is often reported so, and Python does not pass on the system's own error.
    sqlite3.SQLITE_IOERR: " Check whether the disk is full or failing.",
    sqlite3.SQLITE_READONLY: _RIGHTS,
    sqlite3.SQLITE_CANTOPEN: _RIGHTS,
}


def explained(error: sqlite3.Error | OSError, path: Path) -> StoreError:
    # The low byte is the kind of error, and the rest is its detail.
    kind = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if kind in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
        return StoreError(
            f"{path} is damaged, or is not a Memloft store ({error}). "
            "Restore it from a backup, or move it away."
        )
    return StoreError(f"Could not use {path}: {error}.{_ADVICE.get(kind, '')}")
