"""Stores the conversations of an import, but not what was captured or imported before."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from memloft.conversations import titles
from memloft.entries import capture, spool
from memloft.entries.withheld import without_repeats
from memloft.formats.restore.incoming import ImportedConversation, part_id, storable_parts
from memloft.messages import Message
from memloft.runtime.scope import Scope
from memloft.runtime.tally import ALREADY_STORED, DELETED, Tally
from memloft.storage import transfer
from memloft.storage.encoding import to_micros
from memloft.storage.record import Transaction
from memloft.storage.turns import Turn, conversation_key
from memloft.text.typed import words_of
from memloft.types import UNDATED

_MESSAGES_PER_COMMIT = 200


def store(scope: Scope, conversation: ImportedConversation, tag: str, tally: Tally) -> None:
    messages = []
    for message in without_repeats(scope, conversation.messages, conversation.session):
        parts = storable_parts(scope, message, tally)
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
        stored = capture.observe(
            scope, batch, session=conversation.session, tags=[tag], allowed=True
        )
        new = sum(entry.version == 1 for entry in stored)
        tally.add(scope.user, "messages", new)
        tally.add(scope.user, "versions", len(stored) - new)
        tally.skip(ALREADY_STORED, len(batch) - len(stored))
    for title in storable_parts(scope, Message("assistant", conversation.title), Tally())[:1]:
        said = (message.content for message in conversation.messages)
        titles.name(scope, conversation.session, title, said)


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
    live = _captured_live(transaction, own, messages)
    if conversation.folder is not None:
        # Before chats outside a project had spaces of their own, hooks stored them with none.
        earlier = conversation_key(None, conversation.session)
        live = _captured_live(transaction, earlier, messages) | live
    held = {}
    for index, message in enumerate(messages):
        known = by_id[message.id]
        if here := [turn for sequence, turn in known if sequence == own]:
            # `observe` tells whether one that is still there has changed.
            found = here[0] if all(turn.digest is None for turn in here) else None
        else:
            copies = (turn for _, turn in known if turn.stated_at == to_micros(message.at))
            found = (next(copies, None) if conversation.shares_ids else None) or live.get(index)
        if found:
            held[index] = found
    return held


def _captured_live(
    transaction: Transaction, conversation: int, messages: Sequence[Message]
) -> dict[int, Turn]:
    """The turns that a hook captured as they were said, by the index of their message.

    They have no ids, other times, and none of the replies between tool calls. So they are known by
    their words, and deleted ones by lying between the same others.
    """
    live = transfer.turns_without_ids(transaction, conversation)
    ours = [_first_words(transaction, turn) for turn in live]
    theirs = [(message.role, words_of(message.content)) for message in messages]
    spans = SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes()
    found: dict[int, Turn] = {}
    out_of_order = defaultdict(list)
    for outcome, start, end, first, last in spans:
        if outcome == "equal":
            found.update(zip(range(first, last), live[start:end], strict=True))
            continue
        deleted = {turn.role: turn for turn in live[start:end] if turn.digest is None}
        for index in range(first, last):
            roles = [role for role, _ in theirs[index : index + 2]]
            if roles[0] in deleted and roles != ["assistant", "assistant"]:
                found[index] = deleted[roles[0]]
        for position in range(start, end):
            out_of_order[ours[position]].append(live[position])
    for index, words in enumerate(theirs):
        if index not in found and out_of_order[words]:
            found[index] = out_of_order[words].pop()
    return found


def _first_words(transaction: Transaction, turn: Turn) -> tuple[str, tuple[str, ...]] | None:
    versions = [] if turn.digest is None else transfer.versions_of(transaction, turn.number)
    return (turn.role, words_of(versions[0].entry.text)) if versions else None
