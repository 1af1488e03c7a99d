"""Finds and opens the store that a location names."""

import os
from pathlib import Path

from platformdirs import user_data_path

from memloft.errors import UsageError
from memloft.settings.store import StoreSettings
from memloft.storage.folder import FolderStore
from memloft.storage.record import Store


def open_store(location: str | os.PathLike[str] | None, settings: StoreSettings) -> Store:
    if location is None:
        location = os.environ.get("MEMLOFT_STORE") or user_data_path("memloft", appauthor=False)
    if not isinstance(location, str | os.PathLike) or location == "" or "\0" in str(location):
        raise UsageError(f"A store's location must be the path of a folder, not {location!r:.60}.")
    scheme, is_url, _ = str(location).partition("://")
    if is_url:
        raise UsageError(f"A store's location must be the path of a folder, not a {scheme} URL.")
    return FolderStore(Path(location).expanduser().absolute(), settings.lock_timeout)
