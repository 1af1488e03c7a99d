"""A store that is a schema in PostgreSQL, which any number of machines may share."""

import os
import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any

from platformdirs import user_state_path

from memloft.errors import StoreError
from memloft.settings.groups import StoreSettings
from memloft.storage import tables
from memloft.storage.local import LocalFiles
from memloft.storage.postgres import erasures
from memloft.storage.postgres.address import Address
from memloft.storage.postgres.database import Database
from memloft.storage.postgres.record import PostgresRecord
from memloft.storage.record import Transaction
from memloft.storage.spool import Spool
from memloft.storage.tokens import TokenTable


class PostgresStore:
    def __init__(self, url: str, settings: StoreSettings) -> None:
        address = Address.of(url)
        # Not a cache folder, which may be emptied: a waiting capture has no other copy.
        local = os.getenv("MEMLOFT_LOCAL_FOLDER") or user_state_path("memloft", appauthor=False)
        self._database = Database(address, settings)
        self.location = address.location
        self.local = LocalFiles(Path(local).expanduser().absolute() / address.folder_name)
        self.tokens = _PostgresTokenTable(self._database)

    def record(self, user: str) -> PostgresRecord:
        return PostgresRecord(self._database, user)

    def embedder(self) -> str | None:
        with self._database.read() as transaction:
            name: str | None = transaction.value("SELECT embedder FROM memloft_store")
        return name

    def set_embedder(self, name: str) -> None:
        with self._database.write() as transaction:
            transaction.run("UPDATE memloft_store SET embedder = ?", name)

    def users(self) -> Iterator[str]:
        with self._database.read() as transaction:
            sql = "SELECT user_name FROM all_state WHERE user_name IS NOT NULL ORDER BY user_key"
            return iter(transaction.column(sql))

    def sweep_spools(self) -> None:
        for folder in self.local.every(".spool"):
            if not (spool := Spool(folder)).is_empty():
                with self._database.read() as transaction:
                    erased_at = erasures.last(transaction, folder.stem)
                spool.drop_before(erased_at)

    def sweep_indexes(self) -> list[str]:
        # The folders are listed first, so that a user who comes meanwhile keeps theirs.
        if not (folders := self.local.every(".index")):
            return []
        owners = {self.local.index_folder(user): user for user in self.users()}
        for folder in set(folders).difference(owners):
            try:
                with suppress(FileNotFoundError):
                    shutil.rmtree(folder)
            except OSError as error:
                raise StoreError(f"Could not remove an erased user's {folder}: {error}.") from error
        return [owners[folder] for folder in folders if folder in owners]

    def require_safe_disk(self) -> None:
        """The server alone writes its files."""

    def ping(self) -> None:
        self.embedder()

    def check(self) -> list[str]:
        """Whether every table and column is there. The files are for PostgreSQL's own tools."""
        try:
            with self._database.read() as transaction:
                for table, columns in tables.columns().items():
                    transaction.rows(f"SELECT {', '.join(columns)} FROM {table} LIMIT 0")
            self.tokens.find("")
        except StoreError as error:
            return [str(error)]
        return []

    def close(self) -> None:
        self._database.close()


class _PostgresTokenTable(TokenTable):
    def __init__(self, database: Database) -> None:
        self._database = database

    def ever_used(self) -> bool:
        return bool(self._rows("SELECT 1 FROM memloft_store WHERE ever_had_tokens"))

    def mark_used(self) -> None:
        with self._write() as transaction:
            transaction.run("UPDATE memloft_store SET ever_had_tokens = true")

    def _rows(self, sql: str, *parameters: str) -> list[Any]:
        with self._database.read() as transaction:
            return transaction.rows(sql, *parameters)

    def _write(self) -> AbstractContextManager[Transaction]:
        return self._database.write()
