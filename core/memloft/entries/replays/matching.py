"""Matches incoming messages with stored turns."""

from collections import Counter
from collections.abc import Sequence

from memloft.entries.replays.held import Held
from memloft.entries.replays.ids import by_id, may_recur
from memloft.entries.replays.lately import Lately
from memloft.entries.replays.places import by_place, by_time
from memloft.messages import Message
from memloft.runtime.scope import Scope
from memloft.storage import entries, transfer, turns
from memloft.storage.encoding import digest, to_micros
from memloft.storage.record import Transaction
from memloft.storage.turns import Turn


def turn_of(message: Message) -> Turn:
    call = message.tool_call_id
    message_id = message.id or (call if call and not may_recur(call) else None)
    words = digest(message.role, message.name, message.content)
    return Turn(message_id, message.role, to_micros(message.at), words)


def replayed(
    scope: Scope,
    transaction: Transaction,
    conversation: int,
    messages: Sequence[Message],
    *,
    named: bool,
    resent: int = 0,
) -> dict[int, Turn]:
    """Maps the index of each message that is not new to the stored turn that it repeats or edits.

    Args:
        named: The conversation is a session.
        resent: So many of the first messages stand amid others that were replays.
    """
    last = turns.last(transaction, conversation)
    if last is None or not messages:
        return {}
    incoming = [turn_of(message) for message in messages]
    held = Held(scope, transaction, conversation, last, incoming, named=named)
    matches = by_id(held, incoming, [message.content for message in messages])
    matches = by_place(held, incoming, by_time(held, incoming, matches), resent)
    return {
        index: turn._replace(digest=None) if turn.number in held.deleted else turn
        for index, turn in matches.items()
    }


def held_anywhere(
    transaction: Transaction, conversation: int, messages: Sequence[Message]
) -> dict[int, Turn]:
    """Maps the index of each message to a turn with its words or its unique id, in any place."""
    incoming = [turn_of(message) for message in messages]
    ids = [turn.message_id for turn in incoming if turn.message_id]
    found = [
        *turns.with_digests(transaction, incoming),
        *transfer.turns_with_ids(transaction, [each for each in ids if not may_recur(each)]),
    ]
    own = [turn for each, turn in found if each == conversation]
    worded = {turn.digest: turn for turn in own}
    named = {turn.message_id: turn for turn in own if not may_recur(turn.message_id or "")}
    matches = (worded.get(turn.digest) or named.get(turn.message_id) for turn in incoming)
    return {index: turn for index, turn in enumerate(matches) if turn}


def still_held(transaction: Transaction, incoming: Sequence[Turn]) -> set[Turn]:
    """Those of these turns that are stored and not deleted, in whatever conversation."""
    ids = [turn.message_id for turn in incoming if not may_recur(turn.message_id or "")]
    worded = {turn.digest for _, turn in turns.with_digests(transaction, incoming)}
    found = transfer.turns_with_ids(transaction, [each for each in ids if each])
    named = {turn.message_id for _, turn in found if turn.digest is not None}
    return {turn for turn in incoming if turn.digest in worded or turn.message_id in named}


def session_of(scope: Scope, transaction: Transaction, messages: Sequence[Message]) -> str | None:
    """The session of this space that has most in common with these messages, if there is one."""
    numbers = [turn.number for _, turn in _closest(transaction, messages)]
    rows = entries.by_numbers(transaction, numbers).values()
    return next((row.entry.session for row in rows if row.entry.space == scope.space), None)


def deleted_among(
    scope: Scope, transaction: Transaction, session: str | None, messages: Sequence[Message]
) -> set[int | None]:
    """The digests of those of a conversation's messages that were deleted, in whatever session."""
    deleted = turns.deleted(transaction)
    if not deleted:
        return set()
    lately = Lately.of(scope.services)
    found = {known.digest for each in deleted if (known := lately.get(scope.user, *each))}
    ids = {turn.message_id for _, turn in deleted if not may_recur(turn.message_id or "")}
    found.update(turn.digest for turn in map(turn_of, messages) if turn.message_id in ids)
    talk = [message for message in messages if message.role != "tool"]
    tools = [message for message in messages if message.role == "tool"]
    sequences = {
        **{conversation: talk for conversation, _ in _closest(transaction, talk)},
        turns.conversation_key(scope.space, session): talk,
        turns.conversation_key(scope.space, session, of_tools=True): tools,
    }
    for conversation, own in sequences.items():
        matches = replayed(scope, transaction, conversation, own, named=session is not None)
        found.update(turn_of(own[at]).digest for at, turn in matches.items() if turn.digest is None)
    return found


def _closest(transaction: Transaction, messages: Sequence[Message]) -> list[tuple[int, Turn]]:
    """A turn of the conversation that has most words in common with these, if any has."""
    held = turns.with_digests(transaction, [turn_of(message) for message in messages])
    best = Counter(conversation for conversation, _ in held).most_common(1)
    return [(conversation, dict(held)[conversation]) for conversation, _ in best]
