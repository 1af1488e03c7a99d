"""Captures that must not wait for a busy store. The user's next writer stores them."""

import json
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime

from memloft import checks
from memloft.entries import capture
from memloft.entries.writer import EntryWriter, fingerprint
from memloft.errors import MemloftWarning, StoreError, UsageError
from memloft.messages import Message, MessageLike, as_messages
from memloft.runtime.scope import Scope
from memloft.storage import entries
from memloft.storage.record import Transaction
from memloft.types import Entry


def submit(
    scope: Scope,
    messages: Iterable[MessageLike],
    *,
    session: str | None = None,
    as_summary: bool = False,
) -> bool:
    session = checks.optional_name(session, "session")
    kept = capture.capturable(
        scope, as_messages(messages), tools=scope.settings.capture.tool_output
    )
    if kept:
        # Even with the store free: that keeps the order, and a caller killed now loses nothing.
        waiting = _Waiting(scope.space, session, scope.now(), kept, as_summary)
        scope.services.store.local.spool(scope.user).put(waiting.to_json())
    try:
        _store_all(scope)
    except StoreError as error:
        warnings.warn(f"Kept for the next writer. {error}", MemloftWarning, stacklevel=1)
        return False
    return True


def drain(scope: Scope) -> None:
    """Stores what waits for this user, in every space, oldest first.

    It comes before each change to entries, to keep the order, and so that `forget` reaches it.
    """
    # A Loft with another embedder cannot, but may still delete. The captures go on waiting.
    with suppress(UsageError):
        _store_all(scope)


@dataclass(frozen=True)
class _Waiting:
    space: str | None
    session: str | None
    at: datetime
    messages: list[Message]
    as_summary: bool

    def to_json(self) -> bytes:
        messages = [
            {"role": m.role, "content": m.content, "id": m.id, "name": m.name, "at": m.at}
            for m in self.messages
        ]
        return json.dumps(vars(self) | {"messages": messages}, default=datetime.isoformat).encode()

    @classmethod
    def from_json(cls, content: bytes) -> "_Waiting":
        fields = json.loads(content)
        at, messages = checks.time(fields["at"], "at"), as_messages(fields["messages"])
        return cls(**fields | {"at": at, "messages": messages})


class _Taken(Exception):
    """Another writer has stored the capture, or it was erased."""


@dataclass(frozen=True, kw_only=True)
class _CaptureScope(Scope):
    """The scope as it was when a capture was made. Only one writer's write gets through."""

    name: str
    at: datetime

    def now(self) -> datetime:
        return self.at

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        with super().write() as transaction:
            if not self.services.store.local.spool(self.user).claim(transaction, self.name):
                raise _Taken
            yield transaction


def _store_all(scope: Scope) -> None:
    spool = scope.services.store.local.spool(scope.user)
    for name in spool.names():
        if (content := spool.read(name)) is None:
            continue
        try:
            waiting = _Waiting.from_json(content)
        except (ValueError, KeyError, TypeError, UsageError) as error:
            problem = f"{spool.set_aside(name)} is damaged, and was not stored: {error!r}"
            warnings.warn(problem, MemloftWarning, stacklevel=1)
            continue
        then = _CaptureScope(scope.services, scope.user, waiting.space, name=name, at=waiting.at)
        with suppress(_Taken):
            if waiting.as_summary:
                _store_summaries(then, waiting)
            else:
                capture.observe(then, waiting.messages, session=waiting.session)
        spool.remove(name)


def _store_summaries(scope: Scope, waiting: _Waiting) -> None:
    writer = EntryWriter(scope, [message.content for message in waiting.messages])
    with scope.write() as transaction:
        for message in waiting.messages:
            same = entries.with_fingerprint(transaction, fingerprint(message.content), scope.view())
            if not any(row.entry.kind == "summary" for row in same):
                summary = Entry(
                    id="",
                    text=message.content,
                    kind="summary",
                    at=message.at or scope.arrival(transaction),
                    source=message.role,
                    user=scope.user,
                    space=scope.space,
                    session=waiting.session,
                )
                writer.insert(transaction, summary)
