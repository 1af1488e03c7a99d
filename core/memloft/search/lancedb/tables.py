"""The two LanceDB tables of an index. All calls to LanceDB are here."""

import asyncio
import os
import threading
from abc import ABC, abstractmethod
from collections.abc import Coroutine, Sequence
from datetime import timedelta
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import lancedb
import numpy as np
import pyarrow as pa
from lancedb.index import FTS, IvfRq, IvfSq
from numpy.typing import NDArray

from memloft.search.analysis import STORED_FLOAT
from memloft.search.arrays import Growing
from memloft.search.backend import Numbers
from memloft.search.lancedb import checksums as lance_checksums
from memloft.search.snapshot import DamagedIndex, Snapshot

T = TypeVar("T")

# One cache serves every user of the process.
_INDEX_CACHE_BYTES = 512 * 2**20
_METADATA_CACHE_BYTES = 32 * 2**20
# Other processes may still be reading an earlier version.
_OLD_VERSIONS_KEPT = timedelta(minutes=2)
_FEWEST_TO_QUANTISE = 2_048
_PASSAGES_PER_PARTITION = 8_192
_FEWEST_PARTITIONS = 8
_PARTITIONS_SEARCHED = 24
_GROWTH_BEFORE_RETRAINING = 3


def run(*calls: Coroutine[Any, Any, T]) -> list[T]:
    """Runs calls to LanceDB side by side."""

    async def together() -> list[T]:
        return await asyncio.gather(*calls)

    try:
        return asyncio.run_coroutine_threadsafe(together(), _loop()).result()
    except Exception as error:  # LanceDB's errors share no base class.
        raise DamagedIndex(f"LanceDB failed: {error}") from error


class Table(ABC):
    """Rows are only ever appended, so a row's stable id is its place in `owners`.

    Attributes:
        owners: The record's number for each row, or 0 once that has been changed or removed.
    """

    name: str

    def __init__(self) -> None:
        self.owners = Growing(np.int64)
        self._table: Any = None
        self._files = Path()
        self._indexed = 0

    async def open(self, folder: Path, snapshot: Snapshot, *, writes: bool) -> None:
        self.owners = snapshot.arrays[self.name]
        version, self._indexed, checksums = snapshot.facts[self.name]
        if len(self.owners):
            self._files = folder / f"{self.name}.lance"
            # A search reads only the table's index, which is far smaller than its rows.
            with_rows = writes or not self._indexed
            await asyncio.to_thread(
                lance_checksums.verify, self._files, checksums, with_rows=with_rows
            )
            self._table = await (await _connect(folder)).open_table(self.name)
            if not writes:
                await self._table.checkout(version)
            elif await self._table.version() != version:
                raise DamagedIndex("a write was interrupted")

    async def save(self, snapshot: Snapshot) -> None:
        rows, version, checksums = len(self.owners), None, {}
        if rows:
            if rows > self._indexed * _GROWTH_BEFORE_RETRAINING and (config := await self._index()):
                await self._table.create_index(self.name, config=config)
                self._indexed = rows
            else:
                await self._table.optimize(cleanup_older_than=_OLD_VERSIONS_KEPT)
            version = await self._table.version()
            checksums = await asyncio.to_thread(lance_checksums.of_table, self._files)
        snapshot.arrays[self.name] = self.owners
        snapshot.facts[self.name] = [version, self._indexed, checksums]

    async def _append(self, folder: Path, owners: Numbers, column: Any) -> None:
        data = pa.table({self.name: column})
        if self._table is None:
            self._table = await (await _connect(folder)).create_table(self.name, data)
            self._files = folder / f"{self.name}.lance"
        else:
            await self._table.add(data)
        self.owners.extend(owners)

    async def _owners_of(self, query: Any, score: str, most: int) -> Numbers:
        found = await query.select([score]).with_row_id().limit(most).to_arrow()
        if not len(found):
            return np.zeros(0, np.int64)
        return np.asarray(self.owners.values[found["_rowid"].to_numpy()])

    @abstractmethod
    async def _index(self) -> Any:
        """The index that suits the table, or None while it needs none."""


class Passages(Table):
    name = "passages"

    async def append(self, folder: Path, owners: Numbers, vectors: bytes) -> None:
        values = np.frombuffer(vectors, STORED_FLOAT)
        column = pa.FixedSizeListArray.from_arrays(pa.array(values), len(values) // len(owners))
        await self._append(folder, owners, column)

    async def best(self, vector: NDArray[np.float32], most: int) -> Numbers:
        """The owners of about the nearest passages, best first."""
        query = self._table.query().nearest_to(vector).column(self.name).distance_type("l2")
        query = query.maximum_nprobes(0).minimum_nprobes(_PARTITIONS_SEARCHED)
        return await self._owners_of(query, "_distance", most)

    async def _index(self) -> Any:
        if len(self.owners) < _FEWEST_TO_QUANTISE:
            return None
        dimensions = (await self._table.schema()).field(self.name).type.list_size
        # One bit a dimension is enough, as the shortlist is scored again. It needs whole bytes.
        kind = IvfSq if dimensions % 8 else IvfRq
        partitions = len(self.owners) // _PASSAGES_PER_PARTITION
        partitions = partitions if partitions >= _FEWEST_PARTITIONS else 1
        return kind("l2", partitions, max_iterations=10, sample_rate=128)


class Texts(Table):
    """A text is the hashes of its keywords, so both backends split and stem words alike."""

    name = "texts"

    async def append(self, folder: Path, owners: Numbers, terms: Sequence[bytes]) -> None:
        await self._append(folder, owners, pa.array(map(_words, terms), pa.string()))

    async def best(self, terms: NDArray[np.uint32], most: int) -> Numbers:
        """The owners of the best texts by BM25, best first."""
        words = _words(terms.astype("<u4").tobytes())
        query = self._table.query().nearest_to_text(words, self.name)
        return await self._owners_of(query, "_score", most)

    async def _index(self) -> Any:
        return FTS(
            base_tokenizer="whitespace",
            lower_case=False,
            stem=False,
            remove_stop_words=False,
            ascii_folding=False,
        )


def _words(hashes: bytes) -> str:
    return hashes.hex(" ", 4)


async def _connect(folder: Path) -> Any:
    options = {"new_table_enable_stable_row_ids": "true"}
    return await lancedb.connect_async(folder, storage_options=options, session=_session())


@cache
def _session() -> Any:
    return lancedb.Session(_INDEX_CACHE_BYTES, _METADATA_CACHE_BYTES)


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """The caller's thread may be running a loop of its own."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="memloft-lancedb", daemon=True).start()
    return loop


if hasattr(os, "register_at_fork"):
    # A child has the loop but not its thread, and would wait for it for ever.
    os.register_at_fork(after_in_child=_loop.cache_clear)
