"""Memloft's own export: a header, each user's lines after their name, and an end mark."""

import json
from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from typing import IO

from memloft.formats.fields import Record, as_name
from memloft.formats.reading import Reading
from memloft.formats.sources import UnreadableError

HEADER = "memloft-export"
VERSION = 2


def write(file: IO[str], record: Record) -> None:
    file.write(json.dumps(record, ensure_ascii=False, default=datetime.isoformat) + "\n")


def read(reading: Reading) -> Iterator[tuple[str, Iterator[Record]]]:
    """Each user's name and lines. The lines must be used before the next user is asked for."""
    for user, own in groupby(_owned(reading), key=lambda pair: pair[0]):
        yield user, (record for _, record in own)


def _owned(reading: Reading) -> Iterator[tuple[str, Record]]:
    user, ended = None, False
    for record in reading.lines():
        kind, ended = record.get("type"), record.get("type") == "end"
        if kind == HEADER and record.get("version") not in range(1, VERSION + 1):
            raise UnreadableError(
                f"{reading.name} is an export of version {record.get('version')!r:.20}, and this "
                f"release reads up to {VERSION}. Upgrade Memloft."
            )
        if kind in (HEADER, "user", "end-of-user", "end"):
            user = as_name(record.get("name")) if kind == "user" else None
        elif user is None:
            reading.tally.skip("record of no user")
        else:
            yield user, record
    if not ended:
        reading.tally.warn(
            f"{reading.name} is cut short: its last line is missing, and maybe more."
        )
