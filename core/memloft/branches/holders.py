"""The stored turns that a host's messages stand for."""

import re
from collections import defaultdict
from collections.abc import Sequence

from memloft.entries import capture, replays
from memloft.entries.policy import Policy
from memloft.messages import Message
from memloft.private import GAP
from memloft.runtime.scope import Scope
from memloft.storage import entries, transfer, turns
from memloft.storage.record import Transaction
from memloft.storage.turns import Turn
from memloft.text.masking import MASK

_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def is_unique(message: Message) -> bool:
    """Only such an id proves that two histories are one conversation."""
    return bool(message.id and (not replays.may_recur(message.id) or _UUID.search(message.id)))


class Holders:
    """An edit under one id is a turn of its own, so an id can have several."""

    def __init__(
        self, scope: Scope, transaction: Transaction, conversation: int, messages: Sequence[Message]
    ) -> None:
        self._scope, self._transaction, self._conversation = scope, transaction, conversation
        self._by_id: dict[str | None, list[Turn]] = defaultdict(list)
        for held_in, turn in transfer.turns_with_ids(transaction, (m.id for m in messages if m.id)):
            if held_in == conversation:
                self._by_id[turn.message_id].append(turn)

    def with_id(self, message: Message) -> list[Turn]:
        return self._by_id.get(message.id, [])

    def is_reworded(self, message: Message) -> bool:
        held = self.with_id(message)
        if not held or self._alike(message, held) or self._turn(message) is None:
            return False
        # A reply loses what it repeats of private words, in a way that cannot be redone here.
        rows = entries.by_numbers(self._transaction, [turn.number for turn in held]).values()
        was_cut = any(GAP in row.entry.text or MASK in row.entry.text for row in rows)
        return message.role == "user" or not was_cut

    def of(self, messages: Sequence[Message]) -> list[list[int]]:
        """For each, the numbers of the turns that it could be, oldest first."""
        # A history that a caller supplied was stored without its ids.
        unknown = {at: self._turn(m) for at, m in enumerate(messages) if not self.with_id(m)}
        worded = defaultdict(list)
        found = turns.with_digests(self._transaction, list(filter(None, unknown.values())))
        for held_in, turn in found:
            if held_in == self._conversation:
                worded[turn.digest].append(turn)
        numbers = []
        for at, message in enumerate(messages):
            held = self.with_id(message)
            if own := unknown.get(at):
                held = worded[own.digest]
            elif len(held) > 1:
                held = self._alike(message, held) or held
            numbers.append([turn.number for turn in held])
        return numbers

    def _alike(self, message: Message, held: list[Turn]) -> list[Turn]:
        """A deleted turn could have had any words."""
        words = replays.turn_of(message).digest
        same = [turn for turn in held if turn.digest == words]
        if not same and (screened := self._turn(message)):
            same = [turn for turn in held if turn.digest == screened.digest]
        return same or [turn for turn in held if turn.digest is None]

    def _turn(self, message: Message) -> Turn | None:
        kept = capture.capturable(self._scope, [message], tools=False)
        kept = Policy.of(self._scope).messages(kept)
        return replays.turn_of(kept[0]) if kept else None
