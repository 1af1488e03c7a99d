"""mem0 and LangGraph's SqliteStore, on local files and with Memloft's embedder."""

import os
import sqlite3
import sys
import uuid
from collections.abc import Sequence
from pathlib import Path

from memloft import Embedder, Message

_USER = "ana"


class Vectors:
    """Lets the peers be filled with vectors made once. Every timed call runs the model."""

    def __init__(self, embedder: Embedder, known: dict[str, list[float]]) -> None:
        self._embedder = embedder
        self.known = known

    def __call__(self, texts: Sequence[str]) -> list[list[float]]:
        if all(text in self.known for text in texts):
            return [self.known[text] for text in texts]
        return self._embedder.embed(texts).tolist()

    def embed(self, text: str, memory_action: str | None = None) -> list[float]:
        return self([text])[0]

    def embed_batch(self, texts: list[str], memory_action: str | None = None) -> list[list[float]]:
        return self(texts)


class Mem0:
    """With `infer=False`, local Qdrant, and its BM25 and spaCy switched on."""

    def __init__(self, folder: Path, vectors: Vectors, dimensions: int) -> None:
        # mem0 reads these when it is imported.
        os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=str(folder))
        from fastembed.sparse.bm25 import Bm25
        from mem0 import Memory
        from mem0.utils.spacy_models import get_nlp_full, get_nlp_lemma
        from spacy.lang.en import STOP_WORDS

        if get_nlp_full() is None or get_nlp_lemma() is None:
            sys.exit("mem0's BM25 needs spaCy's en_core_web_sm. Install it, and run this again.")
        # It builds both OpenAI clients, and calls neither.
        unused = {"provider": "openai", "config": {"api_key": "unused"}}
        qdrant = {"path": str(folder / "qdrant"), "embedding_model_dims": dimensions}
        self._memory = Memory.from_config(
            {
                "llm": unused,
                "embedder": unused,
                "vector_store": {"provider": "qdrant", "config": qdrant | {"on_disk": True}},
                "history_db_path": str(folder / "history.db"),
            }
        )
        self._memory.embedding_model = vectors
        # All that `Qdrant/bm25` would download is a list of stop words.
        self._memory.vector_store._bm25_encoder = Bm25(
            "Qdrant/bm25", str(folder), specific_model_path=str(folder), stopwords=STOP_WORDS
        )

    def fill(self, messages: Sequence[Message]) -> None:
        said = [{"role": message.role, "content": message.content} for message in messages]
        self._memory.add(said, user_id=_USER, infer=False)

    def add(self, text: str) -> None:
        self._memory.add(text, user_id=_USER, infer=False)

    def retrieve(self, query: str, limit: int) -> list[object]:
        return self._memory.search(query, filters={"user_id": _USER}, top_k=limit)["results"]

    def has_keywords(self, word: str) -> bool:
        return bool(self._memory.vector_store.keyword_search(word, 1, {"user_id": _USER}))

    def close(self) -> None:
        self._memory.vector_store.client.close()


class LangGraphSqlite:
    def __init__(self, folder: Path, vectors: Vectors, dimensions: int) -> None:
        from langgraph.store.sqlite import SqliteStore

        self._connection = sqlite3.connect(folder / "langgraph.sqlite", isolation_level=None)
        index = {"dims": dimensions, "embed": vectors, "fields": ["text"]}
        self._store = SqliteStore(self._connection, index=index)
        self._store.setup()

    def fill(self, messages: Sequence[Message]) -> None:
        from langgraph.store.base import PutOp

        self._store.batch(
            [PutOp((_USER,), uuid.uuid4().hex, {"text": m.content}) for m in messages]
        )

    def add(self, text: str) -> None:
        self._store.put((_USER,), uuid.uuid4().hex, {"text": text})

    def retrieve(self, query: str, limit: int) -> list[object]:
        return self._store.search((_USER,), query=query, limit=limit)

    def close(self) -> None:
        self._connection.close()
