"""Finds and opens the store that a location names. No message repeats a possible password."""

import os
import re
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from platformdirs import user_data_path

from memloft.errors import UsageError
from memloft.storage.local import LocalFiles
from memloft.storage.sqlite.store import FolderStore
from memloft.storage.store import Store

if TYPE_CHECKING:
    from memloft.settings.groups import StoreSettings

Location: TypeAlias = str | os.PathLike[str]

_POSTGRES_URL = re.compile(r"\s*postgres(ql)?(\+\w+)?://", re.IGNORECASE)
# Another URL, one that `Path` has taken a slash from, or libpq's other way to name a database.
_NO_FOLDER = re.compile(r"://|^\s*postgres(ql)?:|^\s*(host|dbname|user|password|port)\s*=")
_WANTED = "A store's location must be the path of a folder, or a postgresql:// URL as a string"


def open_store(location: Location | None, settings: "StoreSettings") -> Store:
    place = _folder_or_url(location)
    if isinstance(place, Path):
        return FolderStore(place, settings.lock_timeout)
    return _open_postgres(place, settings)


def local_files(location: Location | None) -> LocalFiles:
    """For a hook, a third of whose life would go to importing the settings."""
    if isinstance(place := _folder_or_url(location), Path):
        return FolderStore(place, lock_timeout=0).local
    from memloft.settings.groups import StoreSettings

    with closing(_open_postgres(place, StoreSettings())) as store:
        return store.local


def _folder_or_url(location: Location | None) -> Path | str:
    if location is None:
        location = os.environ.get("MEMLOFT_STORE") or user_data_path("memloft", appauthor=False)
    if not isinstance(location, str | os.PathLike):
        raise UsageError(f"{_WANTED}, not {type(location).__name__}.")
    written = os.fsdecode(location)
    if not written or "\0" in written:
        raise UsageError(f"{_WANTED}. This one is empty, or holds a NUL.")
    if _POSTGRES_URL.match(written):
        return written.strip()
    if _NO_FOLDER.search(written):
        scheme = re.match(r"([\w+]+)://", written)
        raise UsageError(f"{_WANTED}, not a {scheme[1]} URL." if scheme else f"{_WANTED}.")
    return Path(written).expanduser().absolute()


def _open_postgres(url: str, settings: "StoreSettings") -> Store:
    try:
        from memloft.storage.postgres.store import PostgresStore
    except ImportError as error:
        raise UsageError(
            f'A store in PostgreSQL needs an extra: pip install "memloft[postgres]" ({error}).'
        ) from error
    return PostgresStore(url, settings)
