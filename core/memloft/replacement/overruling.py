"""What overrules a link: the word of a user or a model, and a reading made after it."""

from collections.abc import Sequence

from memloft.errors import UsageError
from memloft.replacement import linking
from memloft.replacement.pairs import no_changes
from memloft.replacement.sql import links, reinstatements, statements
from memloft.replacement.sql.links import OUTRIGHT, Basis, Link
from memloft.replacement.sql.reinstatements import Reinstatement
from memloft.runtime.scope import Scope
from memloft.storage import aliases, entries, origins, state
from memloft.storage.encoding import to_micros
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.types import STATEMENT_KINDS


def reinstate(scope: Scope, transaction: Transaction, row: Row) -> None:
    """No statement that is stored now can outdate this one any more."""
    through = state.read(transaction).last_number
    reinstatements.put(transaction, row.number, Reinstatement(to_micros(scope.now()), through))
    links.drop(transaction, links.forward(transaction, [row.number]))


def replace_outright(
    transaction: Transaction, earlier: Row, later: Row, since: int, basis: Basis = "stated"
) -> None:
    """Records that one statement replaces another, whatever the rules and models make of them."""
    old, new = earlier.entry, later.entry
    if new.kind not in STATEMENT_KINDS:
        raise UsageError(f"Only a fact or preference can replace another, not a {new.kind}.")
    if old.kind not in STATEMENT_KINDS:
        raise UsageError(f"{old.id} is a {old.kind}. Only a fact or preference can be replaced.")
    if new.space is not None and not aliases.are_one(transaction, new.space, old.space):
        raise UsageError(
            f"{old.id} holds outside the space {new.space!r} too, so a memory of that space alone "
            "cannot replace it."
        )
    if to_micros(old.at) > since:
        raise UsageError(f"{old.id} was said after the statement that is to replace it.")
    if earlier.number != later.number:
        if links.leads_to(transaction, later.number, earlier.number):
            links.drop(transaction, links.forward(transaction, [later.number]))
        reinstatements.remove(transaction, [earlier.number])
        links.put(transaction, [Link(earlier.number, later.number, "replaces", since, basis)])


def hand_over(transaction: Transaction, old: int, new: int) -> None:
    """Gives what was said outright of a statement to the one that takes its place."""
    for reinstatement in reinstatements.of(transaction, [old]).values():
        reinstatements.put(transaction, new, reinstatement)
        links.drop(transaction, links.forward(transaction, [new]))
    moved = [
        *(link._replace(later=new) for link in links.backward(transaction, [old])),
        *(link._replace(earlier=new) for link in links.forward(transaction, [old])),
    ]
    links.put(transaction, [link for link in moved if link.basis in OUTRIGHT])


def recheck(scope: Scope, transaction: Transaction, numbers: Sequence[int]) -> None:
    """Undoes the links of statements just read that rested on no reading."""
    found = {*links.backward(transaction, numbers), *links.forward(transaction, numbers)}
    found = {link for link in found if link.basis in ("rule", "unchecked")}
    rows = entries.by_numbers(transaction, [number for link in found for number in link[:2]])
    ruled_out = no_changes(transaction, [(rows[link.earlier], rows[link.later]) for link in found])
    named = origins.source_ids(transaction, rows)
    reopened: set[int] = set()
    for link in sorted(found):
        if link.basis == "rule" or link.relation == "coexists":
            if link[:2] in ruled_out:
                links.put(transaction, [link._replace(relation="coexists", basis="rule")])
        elif named.get(link.earlier) and named.get(link.later) and link.earlier > link.later:
            # An import stores what its file marks as replaced after the successor.
            links.put(transaction, [link._replace(basis="stated")])
        else:
            links.put(transaction, [link._replace(relation="undecided", basis="model")])
            reopened.update(link[:2])
    statements.mark_judged(transaction, reopened, judged=False)
    for number in sorted(reopened):
        linking.settle_by_rule(scope, transaction, rows[number])
