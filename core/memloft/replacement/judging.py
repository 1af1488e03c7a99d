"""Compares new statements with those nearest in meaning, for what the rules left open."""

import re
import warnings
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from memloft.errors import MemloftWarning, ModelError
from memloft.replacement import linking
from memloft.replacement.pair_model import Odds, PairModel
from memloft.replacement.pairs import Pair, open_pairs
from memloft.replacement.rules import settle
from memloft.replacement.sql import links, statements
from memloft.replacement.sql.links import Basis, Relation
from memloft.replacement.statement import Statement, Verdict
from memloft.runtime.scope import Scope
from memloft.salience import sql as readings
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
_WEIGHT_OF_A_COSTLY_DOUBT = 1 / 3
# Notes are worded to stand alone, so a real change between two of them is plain to the model.
_WEIGHT_BETWEEN_NOTES = 1 / 5
_FIRST_PERSON = re.compile(r"\b(?:I['’]m|I['’]ve|I|me|my|we|our)\b", re.IGNORECASE)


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
            judged = _weigh(scope, model, _candidates(scope, batch, to_come))
        except ModelError as error:
            message = f"Only plain replacements are recognised for now. {error}"
            warnings.warn(message, MemloftWarning, stacklevel=1)
            break
        with scope.write() as transaction:
            found += _record(scope, transaction, batch, judged)
        progress(start + len(batch), len(waiting))
    return found


def _candidates(
    scope: Scope, batch: Sequence[int], to_come: set[int]
) -> list[tuple[Pair, float | None]]:
    """The pairs that might be changes, each with its cosine if that is why it is one.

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
        for row in entries.by_numbers(transaction, batch).values():
            for other in statements.just_before(transaction, row):
                cosines.setdefault(frozenset((row.number, other)), None)
        for link in links.backward(transaction, batch):
            if link.relation == "undecided":
                cosines[frozenset(link[:2])] = None
        pairs = open_pairs(scope, transaction, [(min(each), max(each)) for each in cosines])
    return [
        (pair, cosines[frozenset(pair.numbers)])
        for pair in pairs
        if pair.is_change and pair.later.number not in to_come
    ]


def _weigh(
    scope: Scope, model: PairModel, candidates: list[tuple[Pair, float | None]]
) -> list[_Judgement]:
    settings = scope.settings.timeline
    judged, unsure = [], []
    asked: Counter[int] = Counter()
    for pair, cosine in sorted(candidates, key=lambda each: -(each[1] or 0)):
        if cosine and asked[pair.later.number] == _PAIRS_PER_STATEMENT:
            continue
        verdict = settle(*pair.statements)
        if verdict is Verdict.REPLACES:
            judged.append(_Judgement(pair, "replaces", "rule"))
        elif verdict in (Verdict.UNSURE, Verdict.COEXISTS) and (texts := _texts(*pair.statements)):
            asked[pair.later.number] += bool(cosine)
            if settings.pair_model:
                unsure.append((pair, texts))
            elif scope.queues_llm_work and (cosine or 0) >= _LEAST_COSINE_FOR_AN_LLM:
                judged.append(_Judgement(pair, "undecided", "model"))
    with scope.read() as transaction:
        labels = readings.labels(transaction, [pair.earlier.number for pair, _ in unsure])
    for (pair, _), odds in zip(unsure, model.odds([texts for _, texts in unsure]), strict=True):
        if relation := _relation(odds, _weight_of_doubt(pair, labels), settings):
            judged.append(_Judgement(pair, relation, "model"))
    return judged


def _weight_of_doubt(pair: Pair, labels: Mapping[int, Label]) -> float:
    if labels.get(pair.earlier.number) in (Label.RULE, Label.SAFETY):
        return _WEIGHT_OF_A_COSTLY_DOUBT
    return _WEIGHT_BETWEEN_NOTES if pair.earlier.parent is pair.later.parent is None else 1


def _relation(odds: Odds, weight: float, settings: TimelineSettings) -> Relation | None:
    if odds.replaces >= settings.replace_threshold:
        return "replaces"
    doubt = weight * (odds.replaces + odds.partly)
    return "perhaps" if doubt >= settings.doubt_threshold else None


def _texts(earlier: Statement, later: Statement) -> tuple[str, str] | None:
    """The model takes every "I" for one person, so two speakers are written out by name.

    What two people each say of themselves is not compared.
    """
    if earlier.speaker == later.speaker:
        return earlier.text, later.text
    if _FIRST_PERSON.search(earlier.text) and _FIRST_PERSON.search(later.text):
        return None
    return _in_third_person(earlier), _in_third_person(later)


def _in_third_person(statement: Statement) -> str:
    name = statement.speaker or "User"
    forms = {"my": f"{name}'s", "our": f"{name}'s", "i'm": f"{name} is", "i've": f"{name} has"}
    text = statement.text.replace("’", "'")
    return _FIRST_PERSON.sub(lambda found: forms.get(found[0].lower(), name), text)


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
