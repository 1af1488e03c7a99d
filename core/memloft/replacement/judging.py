"""Compares new statements with those nearest in meaning, for what the rules left open."""

import warnings
from collections import Counter
from collections.abc import Sequence

from memloft.errors import MemloftWarning, ModelError
from memloft.replacement import linking
from memloft.replacement.linking import Pair
from memloft.replacement.pair_model import PairModel, worth_judging
from memloft.replacement.rules import settle
from memloft.replacement.sql import links, statements
from memloft.replacement.statement import Verdict
from memloft.runtime.scope import Scope
from memloft.storage import jobs
from memloft.storage.record import Transaction
from memloft.types import Progress

# Enough to give the pair model full batches, in which a pair costs half as much as in small ones.
_STATEMENTS_PER_COMMIT = 256
# Among short notes nearly every neighbour passes the gate, and each pair costs many embeddings.
_PAIRS_PER_NOTE, _PAIRS_PER_REMARK = 3, 2


def judge(scope: Scope, model: PairModel, progress: Progress) -> int:
    """Returns the number of replacements found."""
    with scope.read() as transaction:
        waiting = statements.unjudged(transaction)
    found, to_come = 0, set(waiting)
    for start in range(0, len(waiting), _STATEMENTS_PER_COMMIT):
        batch = waiting[start : start + _STATEMENTS_PER_COMMIT]
        to_come.difference_update(batch)
        try:
            weighed = _weigh(scope, model, batch, to_come)
        except ModelError as error:
            message = f"Only plain replacements are recognised for now. {error}"
            warnings.warn(message, MemloftWarning, stacklevel=1)
            break
        with scope.write() as transaction:
            found += _record(scope, transaction, batch, weighed)
        progress(start + len(batch), len(waiting))
    return found


def _weigh(
    scope: Scope, model: PairModel, batch: Sequence[int], to_come: set[int]
) -> list[tuple[Pair, float]]:
    """Each pair that might be a replacement, with the probability that it is.

    A pair whose later statement is still to come goes to the model then, and so only once.
    """
    settings = scope.settings
    index = scope.index()
    nearest = index.similar_statements(batch, scope.view(), settings.salience.neighbours)
    cosines = {
        frozenset((number, other)): cosine
        for number, others in nearest.items()
        for other, cosine in others.items()
    }
    with scope.read() as transaction:
        candidates = [(number, other) for number, others in nearest.items() for other in others]
        pairs = linking.open_pairs(scope, transaction, candidates)
    settled, unsure = [], []
    asked: Counter[int] = Counter()
    by_cosine = [(cosines[frozenset((p.earlier.number, p.later.number))], p) for p in pairs]
    for cosine, pair in sorted(by_cosine, key=lambda each: -each[0]):
        verdict = settle(*pair.statements)
        if verdict is Verdict.REPLACES:
            settled.append((pair, 1.0))
        elif verdict is Verdict.KEEPS or pair.later.number in to_come:
            continue
        elif worth_judging(*pair.statements, cosine):
            asked[pair.later.number] += 1
            if asked[pair.later.number] <= (
                _PAIRS_PER_REMARK if pair.later.parent else _PAIRS_PER_NOTE
            ):
                unsure.append(pair)
    if not (unsure and settings.timeline.pair_model):
        return settled + [(pair, settings.timeline.doubt_threshold) for pair in unsure]
    probabilities = model.probabilities([pair.statements for pair in unsure])
    return settled + list(zip(unsure, probabilities, strict=True))


def _record(
    scope: Scope, transaction: Transaction, batch: Sequence[int], weighed: list[tuple[Pair, float]]
) -> int:
    settings = scope.settings.timeline
    weighed = [each for each in weighed if each[1] >= settings.doubt_threshold]
    still_open = linking.open_pairs(
        scope, transaction, [(pair.earlier.number, pair.later.number) for pair, _ in weighed]
    )
    found = 0
    for pair, probability in weighed:
        # Either statement may have been changed or deleted while the model ran.
        if pair not in still_open:
            continue
        if probability >= settings.replace_threshold:
            linking.retire(scope, transaction, pair)
            found += 1
        else:
            links.put(transaction, [pair.link("doubt")])
            if scope.queues_llm_work and pair.later.parent is None:
                jobs.add(transaction, "judge", [pair.later.number], scope.now())
    statements.mark_judged(transaction, batch)
    return found
