"""Branches, as the rest of a memory sees them."""

from collections.abc import Iterator, Sequence

from memloft.branches import hiding, sql
from memloft.branches.sql import Node
from memloft.runtime.feature import Feature
from memloft.runtime.parts import Digest, EntryId, ExportLine, Merge, Part, from_hex, to_hex
from memloft.runtime.scope import Scope
from memloft.storage.record import Transaction


class BranchLine(ExportLine):
    """With `opens`, it is a first message, and `follows` is the oldest such of its tree."""

    type = "branch"

    id: EntryId
    conversation: Digest
    follows: EntryId
    opens: bool = False
    attached: bool = False
    live: bool = True


def _dump(scope: Scope, transaction: Transaction, ids: dict[int, str]) -> Iterator[ExportLine]:
    for node in sql.every(transaction):
        if node.number in ids and abs(node.follows) in ids:
            yield BranchLine(
                id=ids[node.number],
                conversation=to_hex(node.conversation),
                follows=ids[abs(node.follows)],
                opens=node.follows < 0,
                attached=bool(node.attached),
                live=bool(node.live),
            )


def _restore(merge: Merge, lines: Sequence[BranchLine]) -> None:
    """An import hides nothing that was here before it."""
    nodes = [
        Node(
            number,
            from_hex(line.conversation),
            -follows if line.opens else follows,
            int(line.attached),
            int(line.live or number not in merge.added),
        )
        for line in lines
        if (number := merge.numbers.get(line.id)) and (follows := merge.numbers.get(line.follows))
    ]
    with merge.scope.write() as transaction:
        held = sql.by_numbers(transaction, [node.number for node in nodes])
        hiding.save(merge.scope, transaction, [node for node in nodes if node.number not in held])


class Branching(Feature):
    tables = ("branches",)
    parts = (Part(tables, (BranchLine,), _dump, _restore),)
