"""Links each statement to those that it replaces or that replace it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from memloft.replacement.rules import keys, settle
from memloft.replacement.sql import links, repeat_times, statements
from memloft.replacement.sql.links import Link, Relation
from memloft.replacement.statement import Statement, Verdict
from memloft.runtime.scope import Scope
from memloft.storage import analyses, citations, entries, state
from memloft.storage.encoding import digest, from_micros, to_micros, utc_offset
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.types import STATEMENT_KINDS, Entry

_AUTHORITY = {"user": 2, "assistant": 1, "tool": 0}
# A longer note says many things, and no one statement can replace them all.
_LONGEST_STATEMENT = 600
_MOST_RIVALS = 5
_EVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Pair:
    """Two statements, of which the later one is entitled to replace the earlier.

    Attributes:
        since: When the later one was first said after the earlier one.
        interrupts: The later one was also said before the earlier one, which may replace it there.
    """

    earlier: Row
    later: Row
    since: int
    interrupts: bool = False

    @property
    def statements(self) -> tuple[Statement, Statement]:
        return _statement(self.earlier.entry), _statement(self.later.entry)

    def link(self, relation: Relation) -> Link:
        return Link(self.earlier.number, self.later.number, relation, self.since)


def enter(scope: Scope, transaction: Transaction, row: Row) -> None:
    """Puts a new statement on the timeline, and settles the plain cases by rule."""
    if _belongs_on_the_timeline(row.entry):
        statements.add(transaction, row.number, row.entry.at, lookup_keys(row.entry))
        _settle_by_rule(scope, transaction, row)


def reconsider(scope: Scope, transaction: Transaction, row: Row, *, redated: bool) -> None:
    """Judges a revised statement afresh. What it still replaces stays replaced from the start."""
    number = row.number
    before = {link.earlier: link for link in links.backward(transaction, [number])}
    mends_history = not redated and links.successors(transaction, [number], scope.now())
    moment = statements.moments(transaction, [number]).get(number)
    earlier_times = repeat_times.of(transaction, [number])[number]
    leave(scope, transaction, [number])
    if not _belongs_on_the_timeline(row.entry):
        return
    statements.add(transaction, number, row.entry.at, lookup_keys(row.entry))
    if mends_history and moment:
        repeat_times.put(transaction, number, earlier_times, moment)
    _settle_by_rule(scope, transaction, row)
    again = [link for link in links.backward(transaction, [number]) if link.earlier in before]
    links.put(transaction, [e._replace(since=min(e.since, before[e.earlier].since)) for e in again])


def affirm(scope: Scope, transaction: Transaction, row: Row, at: datetime) -> None:
    """Notes that a statement which still held was said again."""
    number, now = row.number, scope.now()
    last = statements.moments(transaction, [number]).get(number)
    if last is None or links.successors(transaction, [number], now, at):
        return
    if last.said_at != to_micros(at):
        repeat_times.add(transaction, number, [min(last.said_at, to_micros(at))])
    if statements.affirm(transaction, number, at):
        links.drop(transaction, links.onward(transaction, [number], now, at))
    _settle_by_rule(scope, transaction, row)


def leave(scope: Scope, transaction: Transaction, numbers: Sequence[int]) -> set[int]:
    """Takes statements off the timeline. Returns the others that they had replaced."""
    statements.remove(transaction, numbers)
    repeat_times.remove(transaction, numbers)
    once_replaced = links.remove(transaction, numbers).difference(numbers)
    # While they were replaced, they were not compared with what came later.
    for row in entries.by_numbers(transaction, once_replaced).values():
        _settle_by_rule(scope, transaction, row)
    return once_replaced


def retire(scope: Scope, transaction: Transaction, pair: Pair) -> None:
    """Records a replacement, also of the earlier statement's repeats and rewordings."""
    earlier, later = pair.earlier, pair.later
    for still_open in open_pairs(scope, transaction, [(earlier.number, later.number)]):
        if still_open.interrupts and still_open.later == later:
            later = _split(scope, transaction, still_open)
    same_words = entries.with_fingerprint(transaction, earlier.fingerprint, scope.view())
    twins = [row.number for row in same_words if row.entry.speaker == earlier.entry.speaker]
    quotes = [each.quote for each in citations.made_by(transaction, [earlier.number]) if each.quote]
    siblings = citations.of_sources(transaction, [earlier.parent or 0])
    twins += [each.derived for each in siblings if each.quote in quotes]
    pairs = open_pairs(scope, transaction, [(twin, later.number) for twin in twins])
    links.put(transaction, [each.link("replaces") for each in pairs if each.later == later])


def has_rival(transaction: Transaction, entry: Entry) -> bool:
    """Whether, by rule, a new statement contradicts one in its own space."""
    others = entries.by_numbers(transaction, statements.sharing(transaction, lookup_keys(entry)))
    verdicts = (settle(_statement(row.entry), _statement(entry)) for row in others.values())
    return Verdict.REPLACES in verdicts


def lookup_keys(entry: Entry) -> list[int]:
    return [digest(entry.space, key) for key in keys(_statement(entry))]


def open_pairs(
    scope: Scope, transaction: Transaction, candidates: Iterable[tuple[int, int]]
) -> list[Pair]:
    """Of these pairs of numbers, those in which a replacement is possible and would be news."""
    candidates = list(candidates)
    moments = statements.moments(transaction, [number for pair in candidates for number in pair])
    successors = links.successors(transaction, moments, scope.now(), _EVER)
    rows = entries.by_numbers(transaction, [*moments, *(e.later for e in successors.values())])
    earlier_times = repeat_times.of(transaction, moments)
    ordered = {
        tuple(sorted(pair, key=lambda number: (moments[number], number)))
        for pair in candidates
        if pair[0] in moments and pair[1] in moments
    }
    pairs = []
    for first, second in sorted(ordered):
        earlier, later = rows[first], rows[second]
        times, between = [*earlier_times[second], moments[second].said_at], moments[first].said_at
        since = next((time for time in times if time > between), between)
        successor = successors.get(first)
        # A successor that expires will leave the earlier statement to whatever else came after.
        settled = successor and successor.since <= since and not rows[successor.later].entry.expires
        if _may_replace(later, earlier) and not settled:
            interrupts = times[0] <= between < since and _may_replace(earlier, later)
            pairs.append(Pair(earlier, later, since, interrupts))
    return pairs


def _settle_by_rule(scope: Scope, transaction: Transaction, row: Row) -> None:
    if not scope.settings.timeline.replacement:
        return
    others = statements.sharing(transaction, lookup_keys(row.entry)) - {row.number}
    if not others:
        return
    pairs = open_pairs(scope, transaction, [(row.number, other) for other in others])
    for pair in pairs:
        if pair.interrupts and settle(*reversed(pair.statements)) is Verdict.REPLACES:
            _split(scope, transaction, pair)
            _settle_by_rule(scope, transaction, row)
            return
    verdicts = [(pair, settle(*pair.statements)) for pair in pairs]
    replacing = [pair.link("replaces") for pair, verdict in verdicts if verdict is Verdict.REPLACES]
    rivals = [pair.link("rivals") for pair, verdict in verdicts if verdict is Verdict.RIVALS]
    links.put(transaction, replacing + rivals[-_MOST_RIVALS:])


def _split(scope: Scope, transaction: Transaction, pair: Pair) -> Row:
    """Makes two entries of a statement that was said before and after a rival. Returns the new one.

    There would have been two if the rival had arrived in its turn.
    """
    original = pair.later
    moments = statements.moments(transaction, [pair.earlier.number, original.number])
    between, last = moments[pair.earlier.number].said_at, moments[original.number]
    times = repeat_times.of(transaction, [original.number])[original.number]
    *before, last_before = (time for time in times if time <= between)
    repeat = _copy(transaction, original, pair.since)
    statements.add(transaction, repeat.number, repeat.entry.at, lookup_keys(repeat.entry))
    repeat_times.put(transaction, repeat.number, [time for time in times if time > between], last)
    repeat_times.put(transaction, original.number, before, last._replace(said_at=last_before))
    onward = links.onward(transaction, [original.number], scope.now(), _EVER)
    onward = [link for link in onward if link.since >= last.said_at]
    backward = [e for e in links.backward(transaction, [original.number]) if e.since > between]
    links.drop(transaction, [*onward, *backward])
    links.put(
        transaction,
        [
            Link(original.number, pair.earlier.number, "replaces", between),
            *(link._replace(earlier=repeat.number) for link in onward),
            *(link._replace(later=repeat.number) for link in backward),
        ],
    )
    _settle_by_rule(scope, transaction, original)
    _settle_by_rule(scope, transaction, repeat)
    return repeat


def _copy(transaction: Transaction, row: Row, said_at: int) -> Row:
    """Stores a statement again, as `add` would have at another time."""
    entry = replace(
        row.entry,
        id=entries.new_id(transaction),
        at=from_micros(said_at, utc_offset(row.entry.at)),
        session=None,
        message_ids=(),
        version=1,
    )
    copy = Row(state.next_number(transaction), entry, row.fingerprint)
    entries.insert(transaction, copy)
    analyses.copy(transaction, row.number, copy.number)
    return copy


def _belongs_on_the_timeline(entry: Entry) -> bool:
    return entry.kind in STATEMENT_KINDS and len(entry.text) <= _LONGEST_STATEMENT


def _may_replace(later: Row, earlier: Row) -> bool:
    new, old = later.entry, earlier.entry
    return (
        new.space == old.space
        and new.source != "tool"
        and _AUTHORITY[new.source] >= _AUTHORITY[old.source]
        and later.fingerprint != earlier.fingerprint
        and (later.parent is None or later.parent != earlier.parent)
    )


def _statement(entry: Entry) -> Statement:
    return Statement(entry.text, entry.speaker)
