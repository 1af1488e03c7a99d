"""Captures that must not wait for a busy store. The user's next writer stores them."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime

from memloft import checks, limits
from memloft.entries import capture
from memloft.entries.echoes.confirmations import Confirmations
from memloft.entries.policy import Policy
from memloft.entries.waiting import Waiting, within_limit
from memloft.entries.withheld import without_repeats
from memloft.entries.writer import EntryWriter
from memloft.errors import MemloftWarning, StoreError, UsageError
from memloft.messages import Message, MessageLike, as_messages
from memloft.runtime.embeddings import Embedding
from memloft.runtime.scope import Scope
from memloft.storage import entries
from memloft.storage.fingerprints import fingerprint
from memloft.storage.record import Transaction
from memloft.types import Entry

_CAPTURES_IN_A_HURRY = 8
_CHARACTERS_IN_A_HURRY = 1_500


def submit(
    scope: Scope,
    messages: Iterable[MessageLike],
    *,
    session: str | None = None,
    as_summary: bool = False,
) -> bool:
    session = checks.optional_name(session, "session")
    said = without_repeats(scope, as_messages(messages), session)
    # Even with the store free: that keeps the order, and a caller killed now loses nothing.
    waiting = Waiting(scope.space, session, scope.now(), said, as_summary)
    spool, settings = scope.services.store.local.spool(scope.user), scope.settings.capture
    policy = Policy.of(scope)
    waiting.put(spool, masks=settings.mask_secrets, tools=settings.tool_output, policy=policy)
    try:
        is_done = _store_all(scope)
        Confirmations.of(scope.services).cut(scope)
        return is_done
    except StoreError as error:
        warnings.warn(f"Kept for the next writer. {error}", MemloftWarning, stacklevel=1)
        return False


def archive_later(scope: Scope, messages: Sequence[Message], session: str | None) -> None:
    """Keeps what a context edit removes while the store is out of reach."""
    said, policy = without_repeats(scope, messages, session), Policy.of(scope)
    masks = scope.settings.capture.mask_secrets
    parts = [part for each in said for part in within_limit(each, masks=masks, policy=policy)]
    waiting = Waiting(scope.space, session, scope.now(), parts, archives=True)
    waiting.put(scope.services.store.local.spool(scope.user), masks=masks, tools=True)


def drain(scope: Scope) -> None:
    """Stores what waits for this user, in every space, oldest first.

    It comes before each change to entries, to keep the order, and so that `forget` reaches it.
    """
    # A Loft with another embedder cannot, but may still delete. The captures go on waiting.
    with suppress(UsageError):
        _store_all(scope)


class _Taken(Exception):
    """Another writer has stored the capture, or it was erased."""


@dataclass(frozen=True, kw_only=True)
class _CaptureScope(Scope):
    """The scope as it was when a capture was made. Only one writer's write gets through."""

    name: str
    at: datetime
    embeds: bool

    def now(self) -> datetime:
        return self.at

    def embedding(self) -> Embedding:
        return replace(super().embedding(), postponed=not self.embeds)

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        with super().write() as transaction:
            if not self.services.store.local.spool(self.user).claim(transaction, self.name):
                raise _Taken
            yield transaction


def _store_all(scope: Scope) -> bool:
    """False if some were left for a writer who is in no hurry."""
    spool = scope.services.store.local.spool(scope.user)
    hurried, names = scope.settings.capture.hurried, spool.names()
    # Whoever stores a long paste may be waiting to do something else, so its vectors come later.
    longest = _CHARACTERS_IN_A_HURRY if hurried else limits.QUICK_CHARACTERS
    put_off: set[str | None] = set()
    for name in names[:_CAPTURES_IN_A_HURRY] if hurried else names:
        if (content := spool.read(name)) is None:
            continue
        try:
            waiting = Waiting.from_json(content)
        except (ValueError, KeyError, TypeError, UsageError) as error:
            problem = f"{spool.set_aside(name)} is damaged, and was not stored: {error!r}"
            warnings.warn(problem, MemloftWarning, stacklevel=1)
            continue
        size = sum(len(message.content) for message in waiting.messages)
        if hurried and (size > limits.QUICK_CHARACTERS or waiting.session in put_off):
            put_off.add(waiting.session)
            continue
        then = _CaptureScope(
            *(scope.services, scope.user, waiting.space),
            name=name,
            at=waiting.at,
            embeds=size <= longest,
        )
        with suppress(_Taken):
            if waiting.as_summary:
                _store_summaries(then, waiting)
            elif waiting.archives:
                capture.archive(then, waiting.messages, session=waiting.session, allowed=True)
            else:
                capture.observe(then, waiting.messages, session=waiting.session, allowed=True)
        spool.remove(name)
    return not (put_off or (hurried and len(names) > _CAPTURES_IN_A_HURRY))


def _store_summaries(scope: Scope, waiting: Waiting) -> None:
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
