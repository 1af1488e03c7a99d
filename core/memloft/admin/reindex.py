"""Switching a store to another embedder while it stays in use."""

from collections.abc import Iterator, Sequence
from functools import partial

from memloft.models.embedder import Embedder, embed
from memloft.runtime.feature import features
from memloft.runtime.scope import Scope, Services
from memloft.search.analysis import analyse
from memloft.storage import entries, staging
from memloft.types import Progress

_ROWS_PER_COMMIT = 128


def reindex(services: Services, embedder: Embedder, progress: Progress | None = None) -> int:
    """Embeds every user's entries first, and only then switches. Returns how many it embedded."""
    embed(embedder, ["Is the embedder within reach?"])
    scopes = [Scope(services, user) for user in services.store.users()]
    total, done = sum(len(_waiting(scope, embedder)) for scope in scopes), 0
    for scope in scopes:
        for count in _stage(scope, embedder):
            done += count
            if progress:
                progress(done, max(done, total))

    services.store.set_embedder(embedder.name)
    # Listed again, since a user may have come meanwhile.
    scopes = [Scope(services, user) for user in services.store.users()]
    for scope in scopes:
        done += sum(_stage(scope, embedder))
        with scope.write() as transaction:
            if staging.switch(transaction, embedder.name):
                for feature in features(scope):
                    feature.drop_vectors(transaction)
    services.embeddings.embedders.switch_to(embedder)
    for scope in scopes:
        for feature in features(scope):
            feature.fill_vectors(scope)
        services.purging.purge(scope.user)
    return done


def _waiting(scope: Scope, embedder: Embedder) -> list[int]:
    with scope.read() as transaction:
        return staging.waiting(transaction, embedder.name)


def _stage(scope: Scope, embedder: Embedder) -> Iterator[int]:
    """Yields the size of each batch once it is committed."""
    waiting = _waiting(scope, embedder)
    for start in range(0, len(waiting), _ROWS_PER_COMMIT):
        yield _stage_batch(scope, embedder, waiting[start : start + _ROWS_PER_COMMIT])


def _stage_batch(scope: Scope, embedder: Embedder, numbers: Sequence[int]) -> int:
    with scope.read() as transaction:
        texts = [row.entry.text for row in entries.by_numbers(transaction, numbers).values()]
    texts = list(dict.fromkeys(texts))
    made = dict(zip(texts, analyse(texts, partial(embed, embedder)), strict=True))
    if not made:
        return 0
    with scope.write() as transaction:
        # Read again: a row may have been changed or deleted while the embedder ran.
        vectors = {
            number: analysis.vectors
            for number, row in entries.by_numbers(transaction, numbers).items()
            if (analysis := made.get(row.entry.text)) and analysis.vectors
        }
        staging.put(transaction, embedder.name, vectors)
    return len(vectors)
