"""The default embedder behind a cache on disk, so that a refit embeds each text once."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path
from tempfile import gettempdir

import numpy as np

from memloft.models.embedder import OnnxEmbedder, Vectors

DEFAULT_CACHE = Path(gettempdir(), "memloft-vectors.db")


class CachedEmbedder:
    def __init__(self, cache: Path) -> None:
        self._embedder = OnnxEmbedder()
        self.name = self._embedder.name
        self._cache = sqlite3.connect(
            cache, timeout=60, isolation_level=None, check_same_thread=False
        )
        self._cache.executescript(
            """PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;
            CREATE TABLE IF NOT EXISTS vectors (text TEXT PRIMARY KEY, vector BLOB)"""
        )

    def embed(self, texts: Sequence[str]) -> Vectors:
        return np.array([self._embed_one(text) for text in texts])

    def _embed_one(self, text: str) -> Vectors:
        if row := self._cache.execute(
            "SELECT vector FROM vectors WHERE text = ?", [text]
        ).fetchone():
            return np.frombuffer(row[0], np.float32)
        vector: Vectors = self._embedder.embed([text])[0]
        self._cache.execute("INSERT OR IGNORE INTO vectors VALUES (?, ?)", [text, vector.tobytes()])
        return vector
