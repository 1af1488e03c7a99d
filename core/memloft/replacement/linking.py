"""Links each statement to those that it replaces or that replace it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from memloft.replacement.pairs import EVER, Pair, open_pairs, statement_of
from memloft.replacement.rules import keys, settle
from memloft.replacement.sql import links, repeat_times, statements
from memloft.replacement.sql.links import OUTRIGHT, Basis, Link, Relation
from memloft.replacement.statement import Verdict
from memloft.runtime.scope import Scope
from memloft.salience import sql as readings
from memloft.salience.joining import LONGEST_STATEMENT
from memloft.storage import aliases, analyses, citations, entries, sayings, state
from memloft.storage.encoding import digest, from_micros, to_micros, utc_offset
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.types import STATEMENT_KINDS, Entry

_MOST_COEXISTING = 5
_OUTDATING: dict[Verdict, Relation] = {Verdict.REPLACES: "replaces", Verdict.PERHAPS: "perhaps"}


def enter(scope: Scope, transaction: Transaction, row: Row) -> None:
    """Puts a new statement on the timeline, and settles the plain cases by rule."""
    if _belongs_on_the_timeline(row.entry) and not (row.noise or row.hidden):
        statements.add(transaction, row.number, row.entry.at, lookup_keys(row.entry))
        settle_by_rule(scope, transaction, row)


def reconsider(scope: Scope, transaction: Transaction, row: Row, *, redated: bool) -> None:
    """Judges a revised statement afresh. What it still replaces stays replaced from the start."""
    number = row.number
    before = {link.earlier: link for link in links.backward(transaction, [number])}
    mends_history = not redated and links.successors(transaction, [number], scope.now())
    moment = statements.moments(transaction, [number]).get(number)
    earlier_times = repeat_times.of(transaction, [number])[number]
    stated = [link for link in links.forward(transaction, [number]) if link.basis in OUTRIGHT]
    leave(scope, transaction, [number])
    if not mends_history:
        sayings.redate(transaction, number, row.entry.at)
    if row.noise or row.hidden or not _belongs_on_the_timeline(row.entry):
        return
    statements.add(transaction, number, row.entry.at, lookup_keys(row.entry))
    if mends_history and moment:
        repeat_times.put(transaction, number, earlier_times, moment)
    settle_by_rule(scope, transaction, row)
    again = [link for link in links.backward(transaction, [number]) if link.earlier in before]
    links.put(transaction, [e._replace(since=min(e.since, before[e.earlier].since)) for e in again])
    links.put(transaction, [*stated, *(e for e in before.values() if e.basis in OUTRIGHT)])
    # Consolidation judges the others again, and then needs to know since when they held.
    outdated = [link for link in before.values() if link.relation != "coexists"]
    links.add(transaction, [link._replace(relation="undecided") for link in outdated])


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
    settle_by_rule(scope, transaction, row)


def unsay(scope: Scope, transaction: Transaction, row: Row, left: Iterable[datetime]) -> set[int]:
    """Keeps only these of the times at which it was said. Returns what is current again."""
    number, now = row.number, scope.now()
    last = statements.moments(transaction, [number]).get(number)
    if last is None:
        return set()
    times = {*repeat_times.of(transaction, [number])[number], last.said_at}
    *earlier, latest = kept = sorted(times & set(map(to_micros, left)) | {to_micros(row.entry.at)})
    backward = links.backward(transaction, [number])
    replaced = links.successors(transaction, [link.earlier for link in backward], now)
    repeat_times.put(transaction, number, earlier, last._replace(said_at=latest))
    links.drop(transaction, backward)
    for link in (link for link in backward if link.since <= latest):
        since = next(time for time in kept if time >= link.since)
        links.add(transaction, [link._replace(since=since)])
    for each in (row, *entries.by_numbers(transaction, replaced).values()):
        settle_by_rule(scope, transaction, each)
    return replaced.keys() - links.successors(transaction, replaced, now).keys()


def leave(scope: Scope, transaction: Transaction, numbers: Sequence[int]) -> set[int]:
    """Takes statements off the timeline. Returns the others that they had replaced."""
    statements.remove(transaction, numbers)
    repeat_times.remove(transaction, numbers)
    once_replaced = links.remove(transaction, numbers).difference(numbers)
    # While they were replaced, they were not compared with what came later.
    for row in entries.by_numbers(transaction, once_replaced).values():
        settle_by_rule(scope, transaction, row)
    return once_replaced


def retire(scope: Scope, transaction: Transaction, pair: Pair, basis: Basis) -> None:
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
    lapsed = {link.earlier: link.since for link in links.backward(transaction, [later.number])}
    for each in (pair for pair in pairs if pair.later == later):
        since = min(each.since, lapsed.get(each.earlier.number, each.since))
        links.put(transaction, [each.link("replaces", basis)._replace(since=since)])


def lookup_keys(entry: Entry) -> list[int]:
    return [digest(entry.space, key) for key in keys(statement_of(entry))]


def _sharing_a_key(transaction: Transaction, entry: Entry) -> set[int]:
    """In its own space, and in those that count as one with it."""
    own = keys(statement_of(entry))
    spaces = [entry.space, *aliases.joined_to(transaction, entry.space)] if own else []
    return statements.sharing(transaction, [digest(space, key) for space in spaces for key in own])


def settle_by_rule(scope: Scope, transaction: Transaction, row: Row) -> None:
    if not scope.settings.timeline.replacement:
        return
    others = _sharing_a_key(transaction, row.entry) - {row.number}
    if not others:
        return
    pairs = open_pairs(scope, transaction, [(row.number, other) for other in others])
    for pair in pairs:
        if (
            pair.interrupts
            and pair.is_change
            and settle(*reversed(pair.statements)) is Verdict.REPLACES
        ):
            _split(scope, transaction, pair)
            settle_by_rule(scope, transaction, row)
            return
    verdicts = [(pair, settle(*pair.statements)) for pair in pairs]
    outdating, coexisting = [], []
    for pair, verdict in verdicts:
        if verdict in _OUTDATING and pair.is_change:
            outdating.append(pair.link(_OUTDATING[verdict], "rule"))
        elif verdict in (*_OUTDATING, Verdict.COEXISTS):
            coexisting.append(pair.link("coexists", "rule"))
    links.put(transaction, outdating)
    links.add(transaction, coexisting[-_MOST_COEXISTING:])


def _split(scope: Scope, transaction: Transaction, pair: Pair) -> Row:
    """Makes two entries of a statement that was said before and after one that contradicts it.

    There would have been two if that one had arrived in its turn. Returns the new one.
    """
    original = pair.later
    moments = statements.moments(transaction, [pair.earlier.number, original.number])
    between, last = moments[pair.earlier.number].said_at, moments[original.number]
    times = repeat_times.of(transaction, [original.number])[original.number]
    *before, last_before = (time for time in times if time <= between)
    repeat = _copy(transaction, original, pair.since)
    original, repeat = sayings.divide(transaction, original, repeat, between)
    statements.add(transaction, repeat.number, repeat.entry.at, lookup_keys(repeat.entry))
    repeat_times.put(transaction, repeat.number, [time for time in times if time > between], last)
    repeat_times.put(transaction, original.number, before, last._replace(said_at=last_before))
    onward = links.onward(transaction, [original.number], scope.now(), EVER)
    onward = [link for link in onward if link.since >= last.said_at]
    backward = [e for e in links.backward(transaction, [original.number]) if e.since > between]
    links.drop(transaction, [*onward, *backward])
    links.put(
        transaction,
        [
            Link(original.number, pair.earlier.number, "replaces", between, "rule"),
            *(link._replace(earlier=repeat.number) for link in onward),
            *(link._replace(later=repeat.number) for link in backward),
        ],
    )
    settle_by_rule(scope, transaction, original)
    settle_by_rule(scope, transaction, repeat)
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
    copy = Row(state.next_number(transaction), entry)
    entries.insert(transaction, copy)
    analyses.copy(transaction, row.number, copy.number)
    readings.put(transaction, copy.number, readings.of(transaction, [row.number]).get(row.number))
    return copy


def _belongs_on_the_timeline(entry: Entry) -> bool:
    # A longer note says many things, and no one statement can replace them all.
    return entry.kind in STATEMENT_KINDS and len(entry.text) <= LONGEST_STATEMENT
