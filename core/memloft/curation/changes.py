"""The replacements and doubts that the user has not had a word on."""

from dataclasses import dataclass
from datetime import datetime

from memloft import checks
from memloft.entries import read, spool
from memloft.errors import UsageError
from memloft.replacement import overruling
from memloft.replacement.sql import links
from memloft.runtime.scope import Scope
from memloft.storage import entries
from memloft.storage.encoding import from_micros, to_micros, utc_offset
from memloft.types import Entry


@dataclass(frozen=True)
class Change:
    """`earlier` is marked as replaced by `later`, or as perhaps so."""

    earlier: Entry
    later: Entry
    at: datetime


@dataclass(frozen=True)
class Changes:
    """The most recent ones, newest first. `total` counts them all."""

    total: int
    changes: list[Change]


def unconfirmed(scope: Scope, *, limit: int = 50) -> Changes:
    limit, view = checks.count(limit, "limit"), scope.view()
    with scope.read() as transaction:
        onward = links.onward(transaction, links.unconfirmed(transaction, view), view.now)
        # As an entry shows it: the first replacement, or else the latest doubt.
        deciding = {e.earlier: e for e in onward if e.relation == "perhaps"}
        deciding |= {e.earlier: e for e in reversed(onward) if e.relation == "replaces"}
        newest = sorted(deciding.values(), key=lambda e: (e.since, e.earlier), reverse=True)[:limit]
        rows = entries.by_numbers(transaction, [number for e in newest for number in e[:2]])
        shown = dict(zip(rows, read.with_status(scope, transaction, [*rows.values()]), strict=True))
    changes = [
        Change(
            shown[e.earlier], shown[e.later], from_micros(e.since, utc_offset(shown[e.later].at))
        )
        for e in newest
    ]
    return Changes(len(deciding), changes)


def confirm(scope: Scope, earlier_id: str, later_id: str) -> Entry:
    """Says that the one does replace the other. `reinstate` undoes it."""
    spool.drain(scope)
    earlier, later = read.own_row(scope, earlier_id), read.own_row(scope, later_id)
    with scope.write() as transaction:
        earlier, later = (read.reread(scope, transaction, row) for row in (earlier, later))
        onward = links.onward(transaction, [earlier.number], scope.now())
        found = [e for e in onward if e.later == later.number and e.relation != "coexists"]
        if not found:
            raise UsageError(
                f"{earlier.entry.id} is no longer marked as outdated by {later.entry.id}, so "
                "there is nothing to confirm."
            )
        since = max(found[0].since, to_micros(earlier.entry.at))
        for each in read.same_statements(scope, transaction, earlier):
            if to_micros(each.entry.at) <= since:
                overruling.replace_outright(transaction, each, later, since, "confirmed")
        return read.with_status(scope, transaction, [earlier])[0]
