"""A thread outlives an erase, and its next context edit must not store it all again."""

from collections.abc import Sequence
from dataclasses import replace

from memloft import limits
from memloft.entries import capture, replays
from memloft.entries.policy import Policy
from memloft.memory import Memory
from memloft.messages import Message
from memloft.runtime.scope import Scope


def sparing_removed(memory: Memory, captured: Sequence[Message]) -> Memory:
    """The same memory, but its edits leave out each turn whose question has left the store.

    Args:
        captured: The first messages of a thread, which were all stored once.
    """
    scope = memory.scope
    turns = {
        at: replays.turn_of(stored)
        for at, message in enumerate(captured)
        if message.role == "user"
        for stored in _as_stored(scope, message)
    }
    with scope.read() as transaction:
        held = replays.still_held(transaction, list(turns.values()))
    # What comes before the first question, after a summary, goes with that question.
    removed, is_gone = set(), any(turn not in held for turn in list(turns.values())[:1])
    for at, message in enumerate(captured):
        is_gone = turns[at] not in held if at in turns else is_gone
        if is_gone:
            removed.add(message.content)
    return Memory(replace(scope, removed=frozenset(removed)), memory.worker)


def _as_stored(scope: Scope, message: Message) -> list[Message]:
    cut = replace(message, content=message.content[: limits.TEXT_CHARACTERS])
    return Policy.of(scope).messages(capture.capturable(scope, [cut], tools=False))
