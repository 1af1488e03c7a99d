"""Each conversation's sequence of messages, which outlives their text."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from memloft.storage.encoding import digest
from memloft.storage.record import Transaction, marks


class Turn(NamedTuple):
    """A message as a replay would show it again. `digest` is None once it has been deleted."""

    message_id: str | None
    role: str
    stated_at: int | None
    digest: int | None
    position: int = -1
    number: int = 0


_COLUMNS = ", ".join(Turn._fields)


def conversation_key(space: str | None, session: str | None, *, of_tools: bool = False) -> int:
    return digest(space, session, of_tools)


def put(transaction: Transaction, conversation: int, turn: Turn) -> None:
    sql = "DELETE FROM turns WHERE conversation = ? AND position = ?"
    transaction.run(sql, conversation, turn.position)
    sql = f"INSERT INTO turns (conversation, id_digest, {_COLUMNS}) VALUES (?, ?, {marks(turn)})"
    id_digest = None if turn.message_id is None else digest(turn.message_id)
    transaction.run(sql, conversation, id_digest, *turn)


def last(transaction: Transaction, conversation: int) -> Turn | None:
    sql = f"SELECT {_COLUMNS} FROM turns WHERE conversation = ? ORDER BY position DESC LIMIT 1"
    return next((Turn(*row) for row in transaction.rows(sql, conversation)), None)


def resembling(
    transaction: Transaction, conversation: int, incoming: Sequence[Turn], last: Turn
) -> list[Turn]:
    """The last turn, and those that it or incoming ones could be a replay of, in their order."""
    ids = [digest(turn.message_id) for turn in (*incoming, last) if turn.message_id]
    # The + keeps the planner from scanning the conversation instead of looking the values up.
    select = f"SELECT {_COLUMNS} FROM turns WHERE +conversation = ? AND "
    rows = {last, *transaction.rows_among(select + "id_digest IN ({})", ids, conversation)}
    if all(turn.message_id for turn in incoming):
        select += "id_digest IS NULL AND "
    digests = [turn.digest for turn in incoming]
    times = [turn.stated_at for turn in incoming if turn.stated_at is not None]
    rows.update(
        transaction.rows_among(select + "digest IN ({})", digests, conversation),
        transaction.rows_among(select + "stated_at IN ({})", times, conversation),
        transaction.rows(select + "digest IS NULL", conversation),
    )
    return sorted((Turn(*row) for row in rows), key=lambda turn: turn.position)


def with_digests(transaction: Transaction, incoming: Sequence[Turn]) -> list[tuple[int, Turn]]:
    """The turns that have the words of an incoming one, each with its conversation."""
    sql = f"SELECT conversation, {_COLUMNS} FROM turns WHERE digest IN ({{}})"
    rows = transaction.rows_among(f"{sql} ORDER BY number", [turn.digest for turn in incoming])
    return [(conversation, Turn(*rest)) for conversation, *rest in rows]


def deleted(transaction: Transaction) -> list[tuple[int, Turn]]:
    """Every deleted turn, with its conversation."""
    sql = f"SELECT conversation, {_COLUMNS} FROM turns WHERE digest IS NULL ORDER BY number"
    return [(conversation, Turn(*rest)) for conversation, *rest in transaction.rows(sql)]


def bury(transaction: Transaction, numbers: Iterable[int]) -> None:
    transaction.run_many("UPDATE turns SET digest = NULL WHERE number = ?", zip(numbers))
