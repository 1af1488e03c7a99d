"""Copies a store row by row, between any two databases, and verifies the copy."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, NamedTuple

from memloft.errors import StoreError, UsageError
from memloft.storage import state, tables
from memloft.storage.encoding import digest
from memloft.storage.record import Transaction, marks
from memloft.storage.store import Store
from memloft.types import Progress, Value

_ROWS_AT_ONCE = 200
# They describe one copy's files and indexes, not the memory.
_OWN_TO_A_COPY = {("state", "epoch"), ("state", "purge_owed")}


@dataclass(frozen=True)
class CopyReport(Value):
    """What `Loft.migrate` or `Loft.backup` has copied and verified.

    Attributes:
        location: Where the copy is, without any password.
        rows: How many rows each table holds, over all users.
    """

    location: str
    users: tuple[str, ...]
    tokens: int
    rows: dict[str, int]


class _Checksum(NamedTuple):
    """Of one table, whatever the order of its rows."""

    rows: int = 0
    total: int = 0

    def adding(self, rows: list[Any]) -> "_Checksum":
        return _Checksum(self.rows + len(rows), self.total + sum(map(_hash, rows)))


_Checksums = dict[str, _Checksum]


class Copy:
    """Each user is copied from one snapshot in one transaction, so it can be stopped anywhere."""

    def __init__(self, source: Store, target: Store) -> None:
        self._source, self._target = source, target
        self._copied: dict[str, _Checksums] = {}

    def run(self, progress: Progress | None) -> CopyReport:
        users = list(self._source.users())
        if not (users or self._source.tokens.ever_used()):
            raise UsageError(f"Nothing is stored in {self._source.location}. Check the location.")
        self._refuse_other_data()
        # Tokens first, so that no memory is ever served from the target without one.
        tokens = self._copy_tokens()
        if embedder := self._source.embedder():
            self._target.set_embedder(embedder)
        self._source.sweep_spools()
        # Before the records, which hold a receipt for any capture that is stored in between.
        self._source.local.copy_spools(self._target.local)
        for done, user in enumerate(users, 1):
            self._copy_user(user)
            if progress:
                progress(done, len(users))
        rows = {t: sum(sums[t].rows for sums in self._copied.values()) for t in tables.columns()}
        return CopyReport(self._target.location, tuple(sorted(self._copied)), tokens, rows)

    def is_current(self) -> bool:
        """Whether the source is still as it was copied."""
        source, target = self._source, self._target
        return (
            all(_read(source, user)[1] == sums for user, sums in self._copied.items())
            and set(source.users()) == set(self._copied)
            and source.tokens.all() == target.tokens.all()
            and source.embedder() in (None, target.embedder())
        )

    def _refuse_other_data(self) -> None:
        if self._target.tokens.all().items() - self._source.tokens.all().items():
            raise self._refusal("tokens that the source does not", "revoke them there")
        for user in self._target.users():
            with closing(self._target.record(user)) as record, record.read() as there:
                self._require_replaceable(there, *_read(self._source, user))

    def _require_replaceable(self, there: Transaction, epoch: int, sums: _Checksums) -> None:
        """The target may hold the same as the source, or an untouched earlier copy of it."""
        now = state.read(there)
        if now.user is not None:
            held = _checksums(there)
            if held != sums and now.epoch != _epoch_of_copy(epoch, held):
                raise self._refusal(f"other data for {there.user!r:.60}", "erase that user there")

    def _refusal(self, held: str, remedy: str) -> UsageError:
        return UsageError(
            f"{self._target.location} holds {held}, and nothing there is overwritten. Give an "
            f"empty target, or {remedy}. To merge two stores, use export and import."
        )

    def _copy_tokens(self) -> int:
        source, target = self._source.tokens, self._target.tokens
        if source.ever_used():
            target.mark_used()
        wanted, held = source.all(), target.all()
        for hashed, token in wanted.items():
            if hashed not in held:
                target.add(hashed, token)
        if wanted.items() - target.all().items():
            raise self._mismatch("tokens")
        return len(wanted)

    def _copy_user(self, user: str) -> None:
        with closing(self._source.record(user)) as source, source.read() as here:
            original = state.read(here)
            if original.user is None:
                return  # Erased since the users were listed.
            sums = _checksums(here)
            with closing(self._target.record(user)) as target, target.write() as there:
                self._require_replaceable(there, original.epoch, sums)
                if _checksums(there) != sums:
                    _replace(here, there, _epoch_of_copy(original.epoch, sums))
        with closing(self._target.record(user)) as target:
            target.purge()
        for table, checksum in _read(self._target, user)[1].items():
            if checksum != sums[table]:
                raise self._mismatch(f"{table} of {user!r:.60}")
        self._copied[user] = sums

    def _mismatch(self, what: str) -> StoreError:
        return StoreError(
            f"The copy in {self._target.location} differs from its source in the {what}. "
            "Do not use it. Make sure that nothing else writes there, and copy to an empty target."
        )


def _replace(here: Transaction, there: Transaction, epoch: int) -> None:
    before = state.read(there)
    tables.empty(there)
    for table in tables.columns():
        columns = _columns(table)
        for rows in _batches(here, table):
            if table == "state":
                there.run(f"UPDATE state SET {' = ?, '.join(columns)} = ?", *rows[0])
            else:
                sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks(columns)})"
                there.run_many(sql, rows)
    # An earlier copy may have held what the source has since deleted.
    owed = before.purge_owed or int(before.user is not None)
    there.run("UPDATE state SET epoch = ?, purge_owed = ?", epoch, owed)


def _epoch_of_copy(epoch_of_source: int, sums: _Checksums) -> int:
    """It shows a later run where the copy came from, and that nothing was written to it."""
    return digest(epoch_of_source, sums)


def _read(store: Store, user: str) -> tuple[int, _Checksums]:
    """A record's epoch and checksums."""
    with closing(store.record(user)) as record, record.read() as transaction:
        return state.read(transaction).epoch, _checksums(transaction)


def _checksums(transaction: Transaction) -> _Checksums:
    sums = dict.fromkeys(tables.columns(), _Checksum())
    for table in sums:
        for rows in _batches(transaction, table):
            sums[table] = sums[table].adding(rows)
    return sums


def _batches(transaction: Transaction, table: str) -> Iterator[list[Any]]:
    sql = f"SELECT {', '.join(_columns(table))} FROM {table}"
    return transaction.batches(sql, size=_ROWS_AT_ONCE)


def _columns(table: str) -> list[str]:
    return [name for name in tables.columns()[table] if (table, name) not in _OWN_TO_A_COPY]


def _hash(row: tuple[Any, ...]) -> int:
    # SQLite drops the sign of -0.0, and so does adding zero.
    values = [
        blake2b(each).digest() if type(each) is bytes else each + 0 if type(each) is float else each
        for each in row
    ]
    return int.from_bytes(blake2b(ascii(values).encode(), digest_size=16).digest(), "big")
