"""A file of arrays that loads as fast as it can be read.

It holds a checksum, one line of JSON, and then each array's bytes. It is never synced: a file that
a crash has torn fails its checksums, and is made again.
"""

import json
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from memloft.search.arrays import Growing
from memloft.storage.durable import replacing

# Raise it when the meaning of anything saved changes. A file of another format is made again.
_FORMAT = 3


class DamagedIndex(Exception):
    """An index's files are missing or unusable. The record can make them again."""


class Snapshot(NamedTuple):
    facts: dict[str, Any]
    arrays: dict[str, Growing]


def save(path: Path, snapshot: Snapshot) -> None:
    layout = {
        name: [array.values.dtype.str, array.values.shape, _checksum(array.values)]
        for name, array in snapshot.arrays.items()
    }
    header = json.dumps([snapshot.facts, layout]).encode() + b"\n"
    with replacing(path, synced=False, temporary=path.with_suffix(".unfinished")) as file:
        file.write(_seal(header) + header)
        for array in snapshot.arrays.values():
            file.write(_bytes(array.values).data)


def load(path: Path, *, with_arrays: bool = True) -> Snapshot:
    try:
        with path.open("rb") as file:
            seal, header = file.readline(), file.readline()
            if seal != _seal(header):
                raise DamagedIndex(f"{path} is damaged, or is from another release")
            facts, layout = json.loads(header)
            arrays = {}
            for name, (dtype, shape, checksum) in layout.items() if with_arrays else ():
                arrays[name] = Growing(dtype)
                values = arrays[name].reserve(shape)
                read = file.readinto(_bytes(values).data)
                if read != values.nbytes or _checksum(values) != checksum:
                    raise DamagedIndex(f"{path} is damaged")
    except OSError as error:
        raise DamagedIndex(str(error)) from error
    return Snapshot(facts, arrays)


def _seal(header: bytes) -> bytes:
    return b"%d %d\n" % (_FORMAT, crc32(header))


def _bytes(values: NDArray[Any]) -> NDArray[np.uint8]:
    return values.reshape(-1).view(np.uint8)


def _checksum(values: NDArray[Any]) -> int:
    """A plain sum, since a CRC would take longer than reading the file."""
    raw = _bytes(values)
    whole = len(raw) - len(raw) % 8
    return int(raw[:whole].view(np.uint64).sum()) + int(raw[whole:].sum())
