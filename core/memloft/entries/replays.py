"""Tells which of the incoming messages a conversation already holds."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import timedelta

from memloft.entries.read import with_status
from memloft.messages import Message
from memloft.runtime.scope import Scope
from memloft.storage import entries, turns
from memloft.storage.encoding import digest, to_micros
from memloft.storage.record import Transaction
from memloft.storage.turns import Turn

_MESSAGES_PER_EXCHANGE = 2
_PAUSE = timedelta(minutes=10)


def turn_of(message: Message) -> Turn:
    words = digest(message.role, message.name, message.content)
    shape = turns.shape_of(message.content)
    return Turn(message.id, message.role, shape, to_micros(message.at), words)


def replayed(
    scope: Scope,
    transaction: Transaction,
    conversation: int,
    incoming: Sequence[Turn],
    *,
    named: bool,
) -> dict[int, Turn]:
    """Maps the index of each replayed message to the stored turn that it repeats."""
    last = turns.last(transaction, conversation)
    if last is None:
        return {}
    stored = turns.resembling(transaction, conversation, incoming)
    matches = _align(incoming, stored, last.position, named=named)
    return {} if _changes_back(scope, transaction, incoming, matches, last) else matches


def session_of(scope: Scope, transaction: Transaction, incoming: Sequence[Turn]) -> str | None:
    """The session of this space that has most in common with these turns, if there is one."""
    held = turns.with_digests(transaction, incoming)
    best = Counter(conversation for conversation, _ in held).most_common(1)
    numbers = [dict(held)[conversation].number for conversation, _ in best]
    rows = entries.by_numbers(transaction, numbers).values()
    return next((row.entry.session for row in rows if row.entry.space == scope.space), None)


def deleted_among(transaction: Transaction, incoming: Sequence[Turn]) -> set[tuple[str, int]]:
    """The roles and shapes of the deleted turns of each conversation that these are a part of."""
    ids = {(turn.role, turn.shape): turn.message_id for turn in incoming}
    deleted = [
        (conversation, (turn.role, turn.shape), turn.message_id)
        for conversation, turn in turns.deleted(transaction)
        if (turn.role, turn.shape) in ids
    ]
    if not deleted:
        return set()
    live = {(each, turn.digest) for each, turn in turns.with_digests(transaction, incoming)}
    matches = Counter(each[0] for each in [*live, *{each[:2] for each in deleted}])
    # One turn of the same shape may be chance, unless it has the same id or stood alone.
    return {
        outline
        for conversation, outline, message_id in deleted
        if matches[conversation] > 1
        or (message_id and message_id == ids[outline])
        or _has_one_turn(transaction, conversation)
    }


def _has_one_turn(transaction: Transaction, conversation: int) -> bool:
    last = turns.last(transaction, conversation)
    return last is not None and last.position == 0


def _changes_back(
    scope: Scope,
    transaction: Transaction,
    incoming: Sequence[Turn],
    matches: Mapping[int, Turn],
    last: Turn,
) -> bool:
    """Whether one exchange, some time later, says again what has since been replaced."""
    exact = any(turn.message_id or turn.stated_at for turn in incoming)
    if exact or len(incoming) > _MESSAGES_PER_EXCHANGE or 0 not in matches:
        return False
    rows = entries.by_numbers(transaction, [matches[0].number, last.number])
    said = [row for row in rows.values() if row.number == matches[0].number]
    paused = all(scope.now() - row.entry.at > _PAUSE for row in rows.values())
    return paused and any(entry.replaced_by for entry in with_status(scope, transaction, said))


def _align(
    incoming: Sequence[Turn], stored: Sequence[Turn], last_position: int, *, named: bool
) -> dict[int, Turn]:
    """Matches incoming turns, by their index, with stored ones.

    An id decides by itself. Without one, two or more messages in their stored order are a replay,
    with gaps where a context edit removed some. One alone is a replay only if it opens the call
    and has the same time or is the session's first or last. Otherwise it has been said again.

    Args:
        stored: At least the turns that resemble an incoming one, in order.
        named: False for the messages that have no session. Those are many conversations end to
            end, so ids may recur among them, and any message may be a conversation's first.
    """
    sequence = _Sequence(stored)
    matches: dict[int, Turn] = {}
    index, cursor = 0, -1
    while index < len(incoming):
        turn = incoming[index]
        if same := sequence.by_id(turn, exact=not named):
            run = [same]
        else:
            run = sequence.longest_run(incoming, index, cursor)
            if len(run) == 1 and not (matches and _gains_its_id(turn, run[0], cursor)):
                twins = sequence.twins(turn) if index == 0 else []
                run = [t for t in twins if _stands_alone(turn, t, last_position, named)][-1:]
        matches.update(enumerate(run, index))
        cursor = max(cursor, run[-1].position) if run else cursor
        index += len(run) or 1
    return matches


def _gains_its_id(turn: Turn, stored: Turn, cursor: int) -> bool:
    """Whether a transcript has reached the next message that a hook stored without an id."""
    return bool(turn.message_id) and stored.message_id is None and stored.position == cursor + 1


def _stands_alone(turn: Turn, stored: Turn, last_position: int, named: bool) -> bool:
    if turn.stated_at is not None and turn.stated_at == stored.stated_at and stored.digest:
        return True
    # Of a deleted turn only the role and shape are known, and among many, one may match by chance.
    anywhere = not named and stored.digest is not None
    return anywhere or stored.position in (0, last_position)


class _Sequence:
    def __init__(self, stored: Sequence[Turn]) -> None:
        self._by_id: dict[str | None, list[Turn]] = defaultdict(list)
        self._by_digest: dict[int | None, list[Turn]] = defaultdict(list)
        self._deleted: dict[tuple[str, int], list[Turn]] = defaultdict(list)
        for turn in stored:
            self._by_id[turn.message_id].append(turn)
            if turn.digest is None:
                self._deleted[turn.role, turn.shape].append(turn)
            else:
                self._by_digest[turn.digest].append(turn)

    def by_id(self, turn: Turn, *, exact: bool) -> Turn | None:
        for stored in self._by_id[turn.message_id] if turn.message_id else ():
            deleted_twin = stored.digest is None and stored.shape == turn.shape
            if not exact or stored.digest == turn.digest or deleted_twin:
                return stored
        return None

    def twins(self, turn: Turn) -> list[Turn]:
        alike = self._by_digest[turn.digest] + self._deleted[turn.role, turn.shape]
        return [stored for stored in alike if _compatible(turn, stored)]

    def longest_run(self, incoming: Sequence[Turn], index: int, cursor: int) -> list[Turn]:
        turn = incoming[index]
        deleted = self._deleted[turn.role, turn.shape]
        starts = [
            _first_after(self._by_digest[turn.digest], cursor, turn),
            *(each for each in deleted if each.position > cursor and _compatible(turn, each)),
        ]
        longest: list[Turn] = []
        for start in filter(None, starts):
            longest = max(longest, self._run_from(start, incoming, index), key=len)
            if index + len(longest) == len(incoming):
                break
        return longest

    def _run_from(self, start: Turn, incoming: Sequence[Turn], index: int) -> list[Turn]:
        run = [start]
        for turn in map(incoming.__getitem__, range(index + 1, len(incoming))):
            position = run[-1].position
            following = _first_after(self._deleted[turn.role, turn.shape], position, turn)
            if following is None or following.position != position + 1:
                following = _first_after(self._by_digest[turn.digest], position, turn)
                # A deleted turn is weak evidence, so it counts only beside its own neighbour.
                if following and run == [start] and start.digest is None:
                    following = following if following.position == position + 1 else None
            if following is None:
                break
            run.append(following)
        return run


def _first_after(turns: list[Turn], position: int, like: Turn) -> Turn | None:
    start = bisect_right(turns, position, key=lambda turn: turn.position)
    later = map(turns.__getitem__, range(start, len(turns)))
    return next((turn for turn in later if _compatible(like, turn)), None)


def _compatible(turn: Turn, stored: Turn) -> bool:
    """Two messages differ if both have an id, or both a time, and those differ."""
    pairs = ((turn.message_id, stored.message_id), (turn.stated_at, stored.stated_at))
    return all(new is None or old is None or new == old for new, old in pairs)
