"""The trees of messages."""

from collections.abc import Iterable
from typing import NamedTuple

from memloft.storage.record import Transaction, marks


class Node(NamedTuple):
    """The table's migration explains the fields."""

    number: int
    conversation: int
    follows: int
    attached: int = 0
    live: int = 1


_COLUMNS = ", ".join(Node._fields)
_SELECT = f"SELECT {_COLUMNS} FROM branches"


def put(transaction: Transaction, nodes: Iterable[Node]) -> None:
    nodes = list(nodes)
    transaction.run_many("DELETE FROM branches WHERE number = ?", [node[:1] for node in nodes])
    sql = f"INSERT INTO branches ({_COLUMNS}) VALUES ({marks(Node._fields)})"
    transaction.run_many(sql, nodes)


def by_numbers(transaction: Transaction, numbers: Iterable[int]) -> dict[int, Node]:
    rows = transaction.rows_among(f"{_SELECT} WHERE number IN ({{}})", numbers)
    return {row[0]: Node(*row) for row in rows}


def of_conversation(transaction: Transaction, conversation: int) -> dict[int, Node]:
    rows = transaction.rows(f"{_SELECT} WHERE conversation = ?", conversation)
    return {row[0]: Node(*row) for row in rows}


def newest_live(transaction: Transaction, conversation: int) -> Node | None:
    where = "conversation = ? AND live = 1 AND attached = 0 ORDER BY number DESC LIMIT 1"
    rows = transaction.rows(f"{_SELECT} WHERE {where}", conversation)
    return Node(*rows[0]) if rows else None


def ends_live_branch(transaction: Transaction, node: Node) -> bool:
    sql = "SELECT 1 FROM branches WHERE follows = ? AND live = 1 AND attached = 0"
    return bool(node.live) and not transaction.rows(sql, node.number)


def every(transaction: Transaction) -> list[Node]:
    return [Node(*row) for row in transaction.rows(f"{_SELECT} ORDER BY number")]
