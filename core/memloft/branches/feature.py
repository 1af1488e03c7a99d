"""Branches, as the rest of a memory sees them."""

from collections.abc import Iterator, Sequence

from memloft.branches import hiding, sql
from memloft.branches.sql import Node
from memloft.runtime.feature import Feature
from memloft.runtime.parts import Digest, EntryId, ExportLine, Merge, Part, from_hex, to_hex
from memloft.runtime.scope import Scope
from memloft.storage import entries
from memloft.storage.record import Transaction


class BranchLine(ExportLine):
    """With `opens`, it is a first message, and `follows` is the oldest such of its tree.

    With `ends`, it is the model's edit that ended that version of the entry.
    """

    type = "branch"

    id: EntryId
    conversation: Digest
    follows: EntryId
    opens: bool = False
    attached: bool = False
    live: bool = True
    ends: int | None = None


def _dump(scope: Scope, transaction: Transaction, ids: dict[int, str]) -> Iterator[ExportLine]:
    nodes = sql.every(transaction)
    ended = entries.by_numbers(transaction, [n.number for n in nodes if n.number not in ids])
    for node in nodes:
        version = ended[node.number].entry if node.number in ended else None
        if (version or node.number in ids) and abs(node.follows) in ids:
            yield BranchLine(
                id=version.id if version else ids[node.number],
                ends=version.version if version else None,
                conversation=to_hex(node.conversation),
                follows=ids[abs(node.follows)],
                opens=node.follows < 0,
                attached=bool(node.attached),
                live=bool(node.live),
            )


def _restore(merge: Merge, lines: Sequence[BranchLine]) -> None:
    """An import hides nothing that was here before it."""
    with merge.scope.write() as transaction:
        messages, edits = list[Node](), list[Node]()
        for line in lines:
            number, follows = merge.numbers.get(line.id), merge.numbers.get(line.follows)
            if not (number and follows):
                continue
            is_new = number in merge.added
            node = Node(
                number,
                from_hex(line.conversation),
                -follows if line.opens else follows,
                int(line.attached),
                int(line.live or not is_new),
            )
            if line.ends is None:
                messages.append(node)
            elif is_new:
                entry = entries.by_numbers(transaction, [number])[number].entry
                *earlier, _ = entries.versions(transaction, [entry.id])
                ended = (row for row in earlier if row.entry.version == line.ends)
                edits += [node._replace(number=row.number, attached=1) for row in ended]
        held = sql.by_numbers(transaction, [node.number for node in messages])
        hiding.save(merge.scope, transaction, [n for n in messages if n.number not in held])
        # The entry's text shows already whether each is undone.
        sql.put(transaction, edits)


class Branching(Feature):
    tables = ("branches",)
    parts = (Part(tables, (BranchLine,), _dump, _restore),)
