"""Embedding documents, and ranking them against a query."""

import json
from collections.abc import Mapping, Sequence
from itertools import islice

import numpy as np

from memloft import checks
from memloft.documents import sql as documents
from memloft.documents.sql import Document, Features
from memloft.runtime.embeddings import Embedding
from memloft.runtime.scope import Scope
from memloft.search.analysis import STORED_FLOAT, analyse
from memloft.search.keywords import KeywordIndex
from memloft.search.query import Query
from memloft.storage import state

DOCUMENTS_PER_STEP = 128


def features_of(embedding: Embedding, batch: Sequence[Document]) -> list[Features]:
    """Calls the embedder, so it belongs outside any transaction."""
    texts = [_texts(document) for document in batch]
    analyses = iter(analyse([text for own in texts for text in own], embedding))
    found = []
    for own in texts:
        parts = list(islice(analyses, len(own)))
        vectors = [part.vectors for part in parts]
        joined = None if None in vectors else b"".join(filter(None, vectors))
        found.append(Features(b"".join(part.terms for part in parts), joined))
    return found


def fill_document_vectors(scope: Scope, most: int | None = None) -> None:
    """Embeds the documents that were stored while the embedder was out of reach."""
    with scope.read() as transaction:
        missing = documents.without_vectors(transaction)[:most]
    for start in range(0, len(missing), DOCUMENTS_PER_STEP):
        numbers = missing[start : start + DOCUMENTS_PER_STEP]
        with scope.read() as transaction:
            before = documents.by_numbers(transaction, numbers)
        embedding = scope.embedding()
        made = dict(zip(before, features_of(embedding, list(before.values())), strict=True))
        if not any(features.vectors for features in made.values()):
            return
        with scope.write() as transaction:
            state.adopt_embedder(transaction, embedding.name)
            for number, document in documents.by_numbers(transaction, list(before)).items():
                if _texts(document) == _texts(before[number]):
                    documents.set_vectors(transaction, number, made[number].vectors)


def scores(query: Query, candidates: Mapping[int, Features]) -> dict[int, float]:
    """The cosine of each searchable document's nearest passage; without vectors, BM25."""
    found, by_keywords = {}, {}
    for number, (terms, vectors) in candidates.items():
        if vectors and query.vector is not None:
            passages = np.frombuffer(vectors, STORED_FLOAT).reshape(-1, len(query.vector))
            found[number] = min(float((passages @ query.vector).max()), 1.0)
        elif vectors != b"":
            by_keywords[number] = terms
    index = KeywordIndex()
    index.extend(list(by_keywords.values()))
    shares = index.match(query.terms, np.ones(len(by_keywords), np.bool_)).scores
    return found | dict(zip(by_keywords, shares.tolist(), strict=True))


def _texts(document: Document) -> list[str]:
    texts = document.search_by
    if texts is None:
        texts = (json.dumps(document.value, sort_keys=True, ensure_ascii=False),)
    return [checks.string(text, "search_by") for text in texts if text.strip()]
