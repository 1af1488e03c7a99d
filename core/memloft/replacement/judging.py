"""Compares new statements with those nearest in meaning, for what the rules left open."""

import warnings
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from memloft.errors import MemloftWarning, ModelError
from memloft.replacement import linking
from memloft.replacement.likelihood import Alarm, Question, alarms
from memloft.replacement.pair_model import PairModel
from memloft.replacement.pairs import Pair, open_pairs
from memloft.replacement.rules import settle
from memloft.replacement.sql import links, statements
from memloft.replacement.sql.links import Basis, Relation
from memloft.replacement.statement import Verdict
from memloft.replacement.wording import are_comparable
from memloft.runtime.scope import Scope
from memloft.salience.reader import Label
from memloft.settings.groups import TimelineSettings
from memloft.storage import entries, jobs
from memloft.storage.record import Transaction
from memloft.types import Progress

# Few, since a server that is closed does not wait for a batch to end.
_STATEMENTS_PER_COMMIT = 16
# Each pair costs several embeddings, and each is a chance of a false alarm.
_PAIRS_PER_STATEMENT = 4
_LEAST_COSINE = 0.2
_LEAST_COSINE_FOR_AN_LLM = 0.4
# A model that is wrongly told to doubt a rule or an allergy may ignore it.
_WEIGHT_OF_A_COSTLY_DOUBT = 1 / 2


class _Judgement(NamedTuple):
    pair: Pair
    relation: Relation
    basis: Basis


def judge(scope: Scope, model: PairModel, progress: Progress) -> int:
    """Returns the number of replacements found."""
    with scope.read() as transaction:
        waiting = statements.unjudged(transaction)
    found, to_come = 0, set(waiting)
    for start in range(0, len(waiting), _STATEMENTS_PER_COMMIT):
        batch = waiting[start : start + _STATEMENTS_PER_COMMIT]
        to_come.difference_update(batch)
        try:
            judged = _weigh(scope, model, *questions(scope, batch, to_come))
        except ModelError as error:
            message = f"Only plain replacements are recognised for now. {error}"
            warnings.warn(message, MemloftWarning, stacklevel=1)
            break
        with scope.write() as transaction:
            found += _record(scope, transaction, batch, judged)
        progress(start + len(batch), len(waiting))
    return found


def _candidates(scope: Scope, batch: Sequence[int], to_come: Collection[int]) -> list[Question]:
    """The pairs that might be changes.

    A pair whose later statement is still to come is judged then, and so only once.
    """
    # Twice as many, since about half of a statement's neighbours are later ones.
    most = 2 * scope.settings.salience.neighbours
    cosines: dict[frozenset[int], float | None] = {
        frozenset((number, other)): cosine
        for number, others in scope.index().similar_statements(batch, scope.view(), most).items()
        for other, cosine in others.items()
        if cosine >= _LEAST_COSINE
    }
    with scope.read() as transaction:
        # "Actually, make it 75" has no word in common with what it changes.
        neighbours = {
            frozenset((row.number, other))
            for row in entries.by_numbers(transaction, batch).values()
            for other in statements.just_before(transaction, row)
        }
        cosines = dict.fromkeys(neighbours) | cosines
        for link in links.backward(transaction, batch):
            if link.relation == "undecided":
                cosines[frozenset(link[:2])] = None
        pairs = open_pairs(scope, transaction, [(min(each), max(each)) for each in cosines])
    return [
        Question(pair, cosines[both], both in neighbours)
        for pair in pairs
        for both in [frozenset(pair.numbers)]
        if pair.is_change and pair.later.number not in to_come
    ]


def questions(
    scope: Scope, batch: Sequence[int], to_come: Collection[int] = ()
) -> tuple[list[Pair], list[Question]]:
    """The pairs that the rules take for replacements, and those that they leave open."""
    plain, left_open = [], []
    asked: Counter[int] = Counter()
    for question in sorted(_candidates(scope, batch, to_come), key=lambda e: -(e.cosine or 0)):
        pair, cosine, _ = question
        if cosine and asked[pair.later.number] == _PAIRS_PER_STATEMENT:
            continue
        verdict = settle(*pair.statements)
        if verdict is Verdict.REPLACES:
            plain.append(pair)
        elif verdict in (Verdict.UNSURE, Verdict.COEXISTS) and are_comparable(*pair.statements):
            asked[pair.later.number] += bool(cosine)
            left_open.append(question)
    return plain, left_open


def _weigh(
    scope: Scope, model: PairModel, plain: list[Pair], left_open: list[Question]
) -> list[_Judgement]:
    settings = scope.settings.timeline
    judged = [_Judgement(pair, "replaces", "rule") for pair in plain]
    if settings.pair_model:
        judged += [
            _Judgement(alarm.question.pair, relation, "model")
            for alarm in alarms(scope, model, left_open)
            if (relation := _relation(alarm, settings))
        ]
    elif scope.queues_llm_work:
        judged += [
            _Judgement(pair, "undecided", "model")
            for pair, cosine, _ in left_open
            if (cosine or 0) >= _LEAST_COSINE_FOR_AN_LLM
        ]
    return judged


def _relation(alarm: Alarm, settings: TimelineSettings) -> Relation | None:
    if alarm.replaced >= settings.replace_threshold:
        return "replaces"
    weight = _WEIGHT_OF_A_COSTLY_DOUBT if alarm.label in (Label.RULE, Label.SAFETY) else 1
    return "perhaps" if weight * alarm.outdated >= settings.doubt_threshold else None


def _record(
    scope: Scope, transaction: Transaction, batch: Sequence[int], judged: list[_Judgement]
) -> int:
    lapsed = [link for link in links.backward(transaction, batch) if link.relation == "undecided"]
    found = 0
    # Replacements first, and those in the order in which they were said.
    for pair, relation, basis in sorted(
        judged, key=lambda each: (each.relation != "replaces", each.pair.since)
    ):
        # Either statement may have been changed or deleted while the model ran.
        if pair not in open_pairs(scope, transaction, [pair.numbers]):
            continue
        if relation == "replaces":
            linking.retire(scope, transaction, pair, basis)
            found += 1
        else:
            # A doubt that outlasts an edit holds from when it was first raised.
            since = min([pair.since, *(e.since for e in lapsed if e[:2] == pair.numbers)])
            links.put(transaction, [pair.link(relation, basis)._replace(since=since)])
        if basis == "model" and scope.queues_llm_work:
            jobs.add(transaction, "judge", [pair.later.number], scope.now())
    if scope.settings.timeline.pair_model:
        links.drop(transaction, set(lapsed).intersection(links.backward(transaction, batch)))
    statements.mark_judged(transaction, batch)
    return found
