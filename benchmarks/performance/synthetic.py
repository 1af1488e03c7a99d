"""Large stores, written straight into the record: embedding a million texts would take hours.

An entry is two real sentences. Its vector lies near the real vector of the first, drawn towards
another real vector and blurred, so that vectors cluster by topic and real questions find them.
"""

import random
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import numpy as np
from corpus import Corpus

from memloft import Settings
from memloft.models import OnnxEmbedder
from memloft.search.analysis import STORED_FLOAT, STORED_INTEGER, term_hashes
from memloft.search.traits import traits
from memloft.storage.encoding import to_micros
from memloft.storage.location import open_store
from memloft.text.sentences import split_sentences

USER = "ana"

_TOPICS = 4_000
_ROWS_PER_COMMIT = 20_000
_ROWS_PER_SESSION = 40
_ROWS_PER_FACT = 4
_START = to_micros(datetime(2020, 1, 1, tzinfo=UTC))
_SPAN = 5 * 365 * 86_400_000_000
_ENTRY = (
    "INSERT INTO entries (number, change, id, version, kind, source, speaker, session, at,"
    " utc_offset, previous, parent, noise, fingerprint, message_ids, tags, metadata, text)"
    " VALUES (?, ?, ?, 1, ?, ?, ?, ?, ?, 0, ?, ?, 0, ?, '[]', '[]', '{}', ?)"
)


@dataclass(frozen=True)
class Sentence:
    text: str
    role: str
    speaker: str | None


class Filler:
    def __init__(self, corpus: Corpus) -> None:
        sentences = {
            Sentence(text, message.role, message.name): None
            for message in corpus.messages
            for text in split_sentences(message.content)
            if 30 <= len(text) <= 300
        }
        self._sentences = list(sentences)
        # People's own words are what the questions are about.
        said = [each for each in self._sentences if each.role == "user"]
        self._topics = random.Random(0).sample(said, min(_TOPICS, len(said)))
        self._embedder = OnnxEmbedder()
        self._vectors = self._embedder.embed([each.text for each in self._topics])

    def fill(self, store: Path, entries: int) -> None:
        record = open_store(store, Settings().store).record(USER)
        chance = np.random.default_rng(entries)
        for start in range(1, entries + 1, _ROWS_PER_COMMIT):
            numbers = range(start, min(start + _ROWS_PER_COMMIT, entries + 1))
            topics, pulls = chance.integers(len(self._topics), size=(2, len(numbers)))
            vectors = self._vectors[topics] + 0.5 * self._vectors[pulls]
            vectors += (chance.random(vectors.shape, np.float32) - 0.5) * 0.08
            vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
            pairs = [
                (self._topics[topic], self._sentences[other].text)
                for topic, other in zip(
                    topics, chance.integers(len(self._sentences), size=len(numbers)), strict=True
                )
            ]
            with record.write() as transaction:
                rows = zip(numbers, pairs, strict=True)
                change = transaction.change
                transaction.run_many(_ENTRY, (_entry(n, change, entries, *p) for n, p in rows))
                transaction.run_many(
                    "INSERT INTO analyses VALUES (?, ?, ?, ?, ?)",
                    map(_analysis, numbers, pairs, vectors.astype(STORED_FLOAT)),
                )
                sql = "UPDATE state SET last_number = ?, embedder = ?"
                transaction.run(sql, numbers[-1], self._embedder.name)
        record.close()


def _entry(number: int, change: int, entries: int, first: Sentence, second: str) -> tuple:
    """Every fourth row is a fact, drawn from the message before it."""
    session, place = divmod(number - 1, _ROWS_PER_SESSION)
    is_fact = place % _ROWS_PER_FACT == _ROWS_PER_FACT - 1
    previous = None if is_fact or not place else number - (1 if place % _ROWS_PER_FACT else 2)
    text = f"{first.text} {second}"
    return (
        *(number, change, f"s{number:07}", "fact" if is_fact else "message", first.role),
        *(first.speaker, f"s{session}", _START + _SPAN // entries * number, previous),
        *(number - 1 if is_fact else None, hash(text), text),
    )


def _analysis(number: int, pair: tuple[Sentence, str], vector: np.ndarray) -> tuple:
    (terms, bits), (more_terms, more_bits) = _read(pair[0].text), _read(pair[1])
    span = np.array([0, len(pair[0].text) + 1 + len(pair[1])], STORED_INTEGER)
    return number, terms + more_terms, span.tobytes(), bits | more_bits, vector.tobytes()


@cache
def _read(sentence: str) -> tuple[bytes, int]:
    return term_hashes(sentence).tobytes(), traits(sentence)
