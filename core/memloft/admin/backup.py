"""Moving a store to another database, and backing it up."""

import os
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import mkdtemp

from memloft import checks
from memloft.errors import StoreError, UsageError
from memloft.runtime.scope import Services
from memloft.storage.copying import Copy, CopyReport
from memloft.storage.durable import sync_folder, sync_tree
from memloft.storage.location import Location, open_store
from memloft.storage.sqlite.store import FolderStore
from memloft.storage.store import Store
from memloft.types import Progress


def migrate(services: Services, location: Location, progress: Progress | None) -> CopyReport:
    with closing(_target(services, location, progress)) as target:
        target.require_safe_disk()
        copy = Copy(services.store, target)
        report = copy.run(progress)
        if not copy.is_current():
            raise StoreError(
                f"{services.store.location} was written while it was being copied, so "
                f"{target.location} lacks the latest writes. Stop its writers, and migrate "
                "again: only the users who have changed are copied."
            )
    return report


def backup(services: Services, location: Location, progress: Progress | None) -> CopyReport:
    if not isinstance(target := _target(services, location, progress), FolderStore):
        raise UsageError("A backup is a folder. To copy a store into PostgreSQL, migrate it.")
    folder = target.local.folder.resolve()
    try:
        if folder.exists() and (os.path.ismount(folder) or any(folder.iterdir())):
            raise UsageError(f"{folder} is in use, and is not overwritten. Name a new folder.")
        folder.parent.mkdir(parents=True, exist_ok=True)
        temporary = Path(mkdtemp(prefix=".memloft-unfinished-", dir=folder.parent))
        try:
            unfinished = FolderStore(temporary, services.settings.store.lock_timeout)
            report = Copy(services.store, unfinished).run(progress)
            sync_tree(temporary)
            if folder.exists():
                folder.rmdir()
            temporary.rename(folder)
            sync_folder(folder.parent)
        finally:
            shutil.rmtree(temporary, ignore_errors=True)
    except OSError as error:
        raise StoreError(f"Could not back up to {folder}: {error}.") from error
    return replace(report, location=target.location)


def _target(services: Services, location: Location, progress: Progress | None) -> Store:
    checks.callback(progress, "progress")
    if location is None:
        raise UsageError("Say where the copy should go.")
    target = open_store(location, services.settings.store)
    if target.local.folder.resolve() == services.store.local.folder.resolve():
        raise UsageError(f"{target.location} is the store itself. Name another place for the copy.")
    return target
