"""Finds the lessons that bear on a prompt."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

import numpy as np

from memloft import limits
from memloft.errors import StoreError
from memloft.lessons import activation
from memloft.lessons.audit.sealing import unseal
from memloft.lessons.bodies import CandidateBody, TaskBody
from memloft.lessons.sql import lesson_packages, lesson_states
from memloft.lessons.sql.lesson_states import Cue
from memloft.runtime.scope import Scope
from memloft.search.analysis import decode_vectors, encode_vectors, term_hashes
from memloft.storage import state
from memloft.types import Hit

IN_PROMPT = 5


def retrieve(scope: Scope, prompt: str, limit: int, floor: float) -> list[Hit]:
    """By similarity × weight. A lesson is as similar as its words, or a task that it helped."""
    hits: list[Hit] = []
    for user in scope.readable_users if limit and prompt.strip() else ():
        with scope.read(user) as transaction:
            cues = lesson_states.cues(transaction, scope.view())
        if not cues:
            continue
        alike: dict[str, float] = {}
        for cue, similarity in zip(cues, _cue_similarities(scope, user, prompt, cues), strict=True):
            if similarity > max(floor, alike.get(cue.lesson, 0)):
                alike[cue.lesson] = min(similarity, 1.0)
        weights = {cue.lesson: cue.weight for cue in cues}
        with scope.read(user) as transaction:
            found = activation.unedited(transaction, alike)
        for key, entry in found.items():
            why = {"similarity": alike[key], "weight": weights[key]}
            hits.append(Hit(entry, alike[key] * weights[key], True, why, (0, len(entry.text))))
    return sorted(hits, key=lambda hit: (-hit.score, hit.entry.text))[:limit]


def for_recall(scope: Scope, cue: str) -> list[Hit]:
    settings = scope.settings.lessons
    return retrieve(scope, cue, settings.in_recall, settings.recall_similarity)


def without_admitted(scope: Scope, hits: Sequence[Hit]) -> list[Hit]:
    """An agent acts on an admitted lesson, so only `for_recall` may put one in a prompt."""
    lessons = [hit.entry for hit in hits if hit.entry.kind == "lesson"]
    admitted: set[str] = set()
    for user in {entry.user for entry in lessons}:
        with scope.read(user) as transaction:
            active = {cue.lesson for cue in lesson_states.cues(transaction, scope.view())}
            found = [entry.id for entry in lessons if entry.id in active]
            admitted.update(activation.unedited(transaction, found))
    return [hit for hit in hits if hit.entry.id not in admitted]


def similarities(scope: Scope, text: str, others: Sequence[str]) -> list[float]:
    """Cosines, by meaning or, while the embedder is out of reach, by words."""
    vectors = scope.embed(_starts([text, *others])) if others else None
    if vectors is None:
        return _by_words(text, others)
    return [float(each) for each in vectors[1:] @ vectors[0]]


def cue_texts(scope: Scope, user: str, cues: Iterable[Cue]) -> dict[str, str]:
    with scope.read(user) as transaction:
        packages = lesson_packages.having(transaction, "id", [cue.package for cue in cues])
    return {
        each.id: unseal(each, TaskBody).task.prompt
        if each.kind == "task"
        else unseal(each, CandidateBody).text
        for each in packages
    }


def fill_cues(scope: Scope, user: str, cues: Sequence[Cue]) -> dict[str, bytes]:
    """Embeds the cues that lack a vector, and keeps the vectors if it may."""
    texts = cue_texts(scope, user, [cue for cue in cues if cue.vector is None])
    embedding = scope.embedding()
    vectors = embedding(_starts(texts.values())) if texts else None
    if vectors is None:
        return {}
    filled = dict(zip(texts, map(encode_vectors, vectors), strict=True))
    if user == scope.user:
        # A store that cannot be written just now can still be searched.
        with suppress(StoreError), scope.write() as transaction:
            state.adopt_embedder(transaction, embedding.name)
            lesson_states.fill_cues(transaction, filled)
    return filled


def _cue_similarities(scope: Scope, user: str, prompt: str, cues: Sequence[Cue]) -> list[float]:
    embedding = scope.embedding()
    asked = embedding(_starts([prompt]))
    if asked is None:
        texts = cue_texts(scope, user, cues)
        return _by_words(prompt, [texts.get(cue.package, "") for cue in cues])
    with scope.read(user) as transaction:
        state.require_embedder(transaction, embedding.name)
    filled = fill_cues(scope, user, cues) if any(cue.vector is None for cue in cues) else {}
    blank = encode_vectors(np.zeros_like(asked))
    joined = b"".join(cue.vector or filled.get(cue.package, blank) for cue in cues)
    return [float(each) for each in decode_vectors(joined, len(cues)) @ asked[0]]


def _by_words(text: str, others: Sequence[str]) -> list[float]:
    own, *rest = (set(term_hashes(each).tolist()) for each in _starts([text, *others]))
    return [len(own & words) / (float(np.sqrt(len(own) * len(words))) or 1) for words in rest]


def _starts(texts: Iterable[str]) -> list[str]:
    return [text[: limits.QUERY_CHARACTERS] for text in texts]
