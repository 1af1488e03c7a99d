"""The stored turns that incoming messages could be a replay of."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

from memloft.entries.replays.lately import Lately
from memloft.runtime.scope import Scope
from memloft.storage import entries, turns
from memloft.storage.record import Transaction
from memloft.storage.turns import Turn
from memloft.types import Entry

RETRY = timedelta(minutes=1)
"""The same call again within this time is a retry."""

SITTING = timedelta(hours=1)
"""A host that comes back to a message within this time is still in that conversation."""


class Held:
    """A turn here has no digest if it was deleted and this process did not capture it.

    Attributes:
        named: False for the messages that have no session, which are many conversations end to end.
        deleted: The numbers of the deleted turns.
    """

    def __init__(
        self,
        scope: Scope,
        transaction: Transaction,
        conversation: int,
        last: Turn,
        incoming: Sequence[Turn],
        *,
        named: bool,
    ) -> None:
        self._scope, self._transaction, self._conversation = scope, transaction, conversation
        self._lately = Lately.of(scope.services)
        self.named, self.end = named, last.position
        stored = turns.resembling(transaction, conversation, incoming, last)
        self.deleted = {turn.number for turn in stored if turn.digest is None}
        self.at: dict[int, Turn] = {}
        self.by_id: dict[str | None, list[Turn]] = defaultdict(list)
        self.by_digest: dict[int | None, list[Turn]] = defaultdict(list)
        self.by_time: dict[int | None, list[Turn]] = defaultdict(list)
        for turn in map(self._with_known_words, stored):
            self.at[turn.position] = turn
            self.by_id[turn.message_id].append(turn)
            self.by_digest[turn.digest].append(turn)
            self.by_time[turn.stated_at].append(turn)

    def entry(self, turn: Turn) -> Entry | None:
        row = entries.by_numbers(self._transaction, [turn.number]).get(turn.number)
        return row.entry if row else None

    def came_within(self, time: timedelta, turn: Turn) -> bool:
        known = self._lately.get(self._scope.user, self._conversation, turn) or self.entry(turn)
        return known is not None and abs(self._scope.now() - known.at) <= time

    def _with_known_words(self, turn: Turn) -> Turn:
        if turn.digest is not None:
            return turn
        known = self._lately.get(self._scope.user, self._conversation, turn)
        return turn._replace(digest=known.digest) if known else turn


def could_be(turn: Turn, stored: Turn) -> bool:
    """Whether neither their roles nor their times tell two messages apart."""
    times = (turn.stated_at, stored.stated_at)
    return turn.role == stored.role and (None in times or times[0] == times[1])
