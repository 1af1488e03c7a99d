"""Lists conversations, and tells which one an entry belongs to."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from memloft import checks
from memloft.conversations import sql, titles
from memloft.conversations.sql import Group
from memloft.entries import read
from memloft.errors import NotFoundError
from memloft.runtime.scope import Scope
from memloft.storage import entries
from memloft.storage.encoding import from_micros, utc_offset
from memloft.storage.record import Transaction
from memloft.storage.turns import conversation_key
from memloft.types import Entry


@dataclass(frozen=True)
class Conversation:
    """The messages of one session in one space.

    Attributes:
        id: That of its first message.
        title: What it was called where it was imported from, if anything.
        opening: How the user began it.
        at: When it last went on.
    """

    id: str
    title: str | None
    opening: str
    space: str | None
    session: str | None
    messages: int
    at: datetime


@dataclass(frozen=True)
class Conversations:
    """Some of them, newest first. `total` counts all that match."""

    total: int
    conversations: list[Conversation]


def conversations(
    scope: Scope, *, containing: str = "", limit: int = 50, offset: int = 0
) -> Conversations:
    """`containing` is looked for in their titles and openings, in any letter case."""
    start, most = checks.count(offset, "offset"), checks.count(limit, "limit")
    wanted = containing.casefold().split()
    with scope.read() as transaction:
        groups = sql.groups(transaction, scope.view())
        if not wanted:
            return Conversations(len(groups), _described(transaction, groups[start:][:most]))
        found = [
            each
            for each in _described(transaction, groups)
            if all(word in f"{each.title or ''} {each.opening}".casefold() for word in wanted)
        ]
    return Conversations(len(found), found[start:][:most])


def conversation_of(scope: Scope, message_id: str) -> Conversation:
    entry = read.own_row(scope, message_id).entry
    with scope.read() as transaction:
        groups = sql.groups(transaction, scope.view(), entry.session)
        own = [
            each for each in groups if (each.space, each.session) == (entry.space, entry.session)
        ]
        if not own:
            raise NotFoundError(f"{entry.id} is part of no conversation.")
        return _described(transaction, own)[0]


def drawn_from(scope: Scope, message_ids: Sequence[str]) -> dict[str, list[Entry]]:
    """The facts and preferences of each of these messages that has any."""
    view = scope.view()
    with scope.read() as transaction:
        versions = entries.versions(transaction, checks.names(message_ids, "ids"), view)
        ids = {row.number: row.entry.id for row in versions if not row.until}
        rows = [
            row
            for row in entries.drawn_from(transaction, ids)
            if not (row.noise or row.hidden) and view.sees(row.entry.space)
        ]
        found: dict[str, list[Entry]] = {}
        for row, entry in zip(rows, read.with_status(scope, transaction, rows), strict=True):
            found.setdefault(ids[row.parent or 0], []).append(entry)
    return found


def _described(transaction: Transaction, groups: Sequence[Group]) -> list[Conversation]:
    numbers = {number for e in groups for number in (e.first, e.opening or e.first)}
    named = {title.conversation: title.text for title in sql.over(transaction, numbers)}
    rows = entries.by_numbers(transaction, numbers)
    return [
        Conversation(
            rows[group.first].entry.id,
            named.get(conversation_key(group.space, group.session)),
            " ".join(rows[group.opening or group.first].entry.text[: titles.LONGEST].split()),
            group.space,
            group.session,
            group.messages,
            from_micros(group.last_at, utc_offset(rows[group.first].entry.at)),
        )
        for group in groups
    ]
