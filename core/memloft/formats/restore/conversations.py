"""Stores the conversations of an import, but not what was captured or imported before."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from memloft.entries import capture, spool
from memloft.formats.restore.incoming import ImportedConversation, part_id, storable_parts
from memloft.messages import Message
from memloft.runtime.scope import Scope
from memloft.runtime.tally import ALREADY_STORED, DELETED, EMPTY, Tally
from memloft.storage import transfer
from memloft.storage.encoding import to_micros
from memloft.storage.record import Transaction
from memloft.storage.turns import Turn, conversation_key, shape_of
from memloft.types import UNDATED

_MESSAGES_PER_COMMIT = 200


def store(scope: Scope, conversation: ImportedConversation, tag: str, tally: Tally) -> None:
    messages = []
    for message in conversation.messages:
        parts = storable_parts(scope, message.content)
        tally.skip(EMPTY, not parts)
        messages += [
            replace(message, content=text, id=part_id(message.id, i), at=message.at or UNDATED)
            for i, text in enumerate(parts)
        ]
    spool.drain(scope)
    with scope.read() as transaction:
        held = _held(scope, transaction, conversation, messages)
    for turn in held.values():
        tally.skip(DELETED if turn.digest is None else ALREADY_STORED)
    rest = [message for index, message in enumerate(messages) if index not in held]
    for start in range(0, len(rest), _MESSAGES_PER_COMMIT):
        batch = rest[start : start + _MESSAGES_PER_COMMIT]
        stored = capture.observe(scope, batch, session=conversation.session, tags=[tag])
        new = sum(entry.version == 1 for entry in stored)
        tally.add(scope.user, "messages", new)
        tally.add(scope.user, "versions", len(stored) - new)
        tally.skip(ALREADY_STORED, len(batch) - len(stored))


def _held(
    scope: Scope,
    transaction: Transaction,
    conversation: ImportedConversation,
    messages: Sequence[Message],
) -> dict[int, Turn]:
    """The stored turn of each message that must not be observed, by the message's index."""
    own = conversation_key(scope.space, conversation.session)
    by_id = defaultdict(list)
    for sequence, turn in transfer.turns_with_ids(transaction, [m.id for m in messages if m.id]):
        by_id[turn.message_id].append((sequence, turn))
    live = _LiveCapture(transaction, own)
    held = {}
    for index, message in enumerate(messages):
        known = by_id[message.id]
        if here := [turn for sequence, turn in known if sequence == own]:
            # `observe` tells whether one that is still there has changed.
            found = here[0] if here[0].digest is None else None
        else:
            copies = (turn for _, turn in known if turn.stated_at == to_micros(message.at))
            found = (next(copies, None) if conversation.shares_ids else None) or live.take(message)
        if found:
            held[index] = found
    return held


class _LiveCapture:
    """The messages of a session that were captured as they were said.

    They have no ids, other times, and none of the replies between tool calls, so only their words
    can be compared.
    """

    def __init__(self, transaction: Transaction, conversation: int) -> None:
        self._by_words: dict[tuple[str, str], list[Turn]] = defaultdict(list)
        self._deleted: dict[tuple[str, int], Turn] = {}
        for turn in transfer.turns_without_ids(transaction, conversation):
            if turn.digest is None:
                self._deleted[turn.role, turn.shape] = turn
            elif versions := transfer.versions_of(transaction, turn.number):
                self._by_words[turn.role, versions[0].entry.text.strip()].append(turn)

    def take(self, message: Message) -> Turn | None:
        if same := self._by_words[message.role, message.content.strip()]:
            return same.pop()
        return self._deleted.get((message.role, shape_of(message.content)))
