"""What mem0's `get_all()` returns, or its command line prints, saved as JSON."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, time
from itertools import islice

from memloft import checks
from memloft.errors import UsageError
from memloft.formats.fields import Record, as_name, as_object, as_text
from memloft.formats.reading import Reading
from memloft.formats.restore.incoming import ImportedStatement, ImportedStatements, Incoming
from memloft.runtime.tally import BROKEN

_DEFAULT_TOP_K = 20
_ROWS_PER_STEP = 1_000
_KEPT_AS_METADATA = ("agent_id", "run_id", "actor_id", "categories")


def read(reading: Reading) -> Iterator[Incoming]:
    beside: Record = {}
    rows, count = reading.records("results", "data", beside=beside), 0
    while batch := list(islice(rows, _ROWS_PER_STEP)):
        count += len(batch)
        by_user = defaultdict(list)
        # The command line names the user once, and not in each row.
        owner = as_object(beside.get("scope")).get("user_id")
        for row in ({"user_id": owner} | each for each in batch):
            if statement := _statement(reading, row):
                by_user[as_name(row.get("user_id"))].append(statement)
        yield from (ImportedStatements(own, user) for user, own in by_user.items())
    if beside.get("next"):
        reading.tally.warn(f"{reading.name} is truncated to one page. Import the next pages too.")
    elif count == _DEFAULT_TOP_K:
        reading.tally.warn(
            f"{reading.name} has exactly {count} rows, mem0's default limit, so it may be "
            "truncated. Call get_all() with a larger top_k."
        )


def _statement(reading: Reading, row: Record) -> ImportedStatement | None:
    expires = _expiry(reading, row.get("expiration_date"))
    if expires and expires <= reading.now:
        reading.tally.skip("expired")
        return None
    extra = {key: row[key] for key in _KEPT_AS_METADATA if row.get(key)}
    try:
        metadata = checks.metadata(extra | as_object(row.get("metadata")))
    except UsageError:
        reading.tally.skip("metadata past the limits")
        return None
    # A row whose user cannot be read must not go to another.
    if "memory" not in row or (row.get("user_id") and not as_name(row["user_id"])):
        reading.tally.skip(BROKEN)
        return None
    return ImportedStatement(
        as_text(row["memory"]),
        source="assistant" if row.get("role") == "assistant" else "user",
        at=reading.time(row.get("updated_at")) or reading.time(row.get("created_at")),
        id=as_name(row.get("id")),
        metadata=metadata,
        expires=expires,
        replaced_by=as_name(row.get("replaced_by")),
    )


def _expiry(reading: Reading, value: object) -> datetime | None:
    """A row that names a day holds until that day ends."""
    expires = reading.time(value)
    if expires and re.fullmatch(r"\d{4}-\d\d-\d\d", as_text(value).strip()):
        return datetime.combine(expires.date(), time.max, expires.tzinfo)
    return expires
