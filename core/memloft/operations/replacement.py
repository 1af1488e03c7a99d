"""Links each statement to those that it replaces or that replace it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from memloft.operations.scope import Scope
from memloft.storage import citations, entries, links, statements
from memloft.storage.encoding import digest
from memloft.storage.entries import Row
from memloft.storage.links import Link, Relation
from memloft.storage.record import Transaction
from memloft.timeline.rules import keys, settle
from memloft.timeline.statement import Statement, Verdict
from memloft.types import STATEMENT_KINDS

_STANDING = {"user": 2, "assistant": 1, "tool": 0}
# A longer note says many things, and no one statement can replace them all.
_LONGEST_STATEMENT = 600
_MOST_RIVALS = 5


@dataclass(frozen=True)
class Pair:
    """Two statements, of which the later one is entitled to replace the earlier."""

    earlier: Row
    later: Row
    since: int

    @property
    def statements(self) -> tuple[Statement, Statement]:
        return _statement(self.earlier), _statement(self.later)

    def link(self, relation: Relation) -> Link:
        return Link(self.earlier.number, self.later.number, relation, self.since)


def enter(scope: Scope, transaction: Transaction, row: Row) -> None:
    """Puts a new statement on the timeline, and settles the plain cases by rule."""
    if row.entry.kind in STATEMENT_KINDS and len(row.entry.text) <= _LONGEST_STATEMENT:
        statements.add(transaction, row.number, row.entry.at, lookup_keys(row))
        _settle_by_rule(scope, transaction, row)


def reconsider(scope: Scope, transaction: Transaction, row: Row) -> None:
    """Judges a revised statement afresh. What it still replaces stays replaced from the start."""
    before = {link.earlier: link for link in links.backward(transaction, [row.number])}
    leave(transaction, [row.number])
    enter(scope, transaction, row)
    again = [link for link in links.backward(transaction, [row.number]) if link.earlier in before]
    links.put(transaction, [e._replace(since=min(e.since, before[e.earlier].since)) for e in again])


def affirm(scope: Scope, transaction: Transaction, row: Row, at: datetime) -> None:
    """Moves a current statement that was said again to its new place on the timeline."""
    current = not links.successors(transaction, [row.number], scope.now())
    if current and statements.affirm(transaction, row.number, at):
        links.drop(transaction, links.onward(transaction, [row.number], scope.now()))
        _settle_by_rule(scope, transaction, row)


def lookup_keys(row: Row) -> list[int]:
    return [digest(row.entry.space, key) for key in keys(_statement(row))]


def _settle_by_rule(scope: Scope, transaction: Transaction, row: Row) -> None:
    others = statements.sharing(transaction, lookup_keys(row)) - {row.number}
    if not (others and scope.settings.timeline.replacement):
        return
    pairs = open_pairs(scope, transaction, [(row.number, other) for other in others])
    verdicts = [(pair, settle(*pair.statements)) for pair in pairs]
    replacing = [pair.link("replaces") for pair, verdict in verdicts if verdict is Verdict.REPLACES]
    rivals = [pair.link("rivals") for pair, verdict in verdicts if verdict is Verdict.RIVALS]
    links.put(transaction, replacing + rivals[-_MOST_RIVALS:])


def leave(transaction: Transaction, numbers: Sequence[int]) -> set[int]:
    """Takes statements off the timeline. Returns those that they had replaced."""
    statements.remove(transaction, numbers)
    return links.remove(transaction, numbers)


def open_pairs(
    scope: Scope, transaction: Transaction, candidates: Iterable[tuple[int, int]]
) -> list[Pair]:
    """Of these pairs of numbers, those in which a replacement is possible and would be news."""
    candidates = list(candidates)
    moments = statements.moments(transaction, [number for pair in candidates for number in pair])
    rows = entries.by_numbers(transaction, moments)
    successors = links.successors(transaction, moments, scope.now())
    ordered = {
        tuple(sorted(pair, key=lambda number: (moments[number], number)))
        for pair in candidates
        if pair[0] in moments and pair[1] in moments
    }
    pairs = [Pair(rows[a], rows[b], moments[b].said_at) for a, b in sorted(ordered)]
    return [
        pair
        for pair in pairs
        if _may_replace(pair.later, pair.earlier)
        and not _replaced_by_then(successors.get(pair.earlier.number), pair)
    ]


def retire(scope: Scope, transaction: Transaction, pair: Pair) -> None:
    """Records a replacement, also of the earlier statement's repeats and rewordings."""
    earlier = pair.earlier
    same_words = entries.with_fingerprint(transaction, earlier.fingerprint, scope.view())
    twins = [row.number for row in same_words if row.entry.speaker == earlier.entry.speaker]
    quotes = [each.quote for each in citations.made_by(transaction, [earlier.number]) if each.quote]
    siblings = citations.of_sources(transaction, [earlier.parent or 0])
    twins += [each.derived for each in siblings if each.quote in quotes]
    pairs = open_pairs(scope, transaction, [(twin, pair.later.number) for twin in twins])
    links.put(transaction, [each.link("replaces") for each in pairs if each.later == pair.later])


def _may_replace(later: Row, earlier: Row) -> bool:
    new, old = later.entry, earlier.entry
    return (
        new.space == old.space
        and new.source != "tool"
        and _STANDING[new.source] >= _STANDING[old.source]
        and later.fingerprint != earlier.fingerprint
        and (later.parent is None or later.parent != earlier.parent)
    )


def _replaced_by_then(successor: Link | None, pair: Pair) -> bool:
    return successor is not None and successor.since <= pair.since


def _statement(row: Row) -> Statement:
    return Statement(row.entry.text, row.entry.speaker)
