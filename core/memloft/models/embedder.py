"""The embedder protocol, and the default embedder."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from memloft.errors import ModelError
from memloft.models.deadlines import within
from memloft.models.hub import HubFile, Lazy, fetch, fetch_unpinned
from memloft.models.onnx import on_all_cores, open_session

Vectors: TypeAlias = NDArray[np.float32]

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
TOKENIZER = HubFile(
    DEFAULT_MODEL,
    _REVISION,
    "tokenizer.json",
    "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
)
WEIGHTS = HubFile(
    DEFAULT_MODEL,
    _REVISION,
    "onnx/model_quantized.onnx",
    "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
)
_SECONDS_TO_EMBED = 60
_MOST_TOKENS = 256


class Embedder(Protocol):
    """Turns texts into unit vectors, in input order. A store refuses to mix two names."""

    @property
    def name(self) -> str: ...

    def embed(self, texts: Sequence[str]) -> Sequence[Sequence[float]] | Vectors: ...


def embed(embedder: Embedder, texts: Sequence[str]) -> Vectors:
    """Runs any embedder and checks its reply. Every failure becomes a `ModelError`."""
    try:
        vectors = np.asarray(_in_time(embedder, texts), dtype=np.float32)
    except ModelError:
        raise
    except Exception as error:  # A user's embedder may raise anything.
        raise ModelError(f"The embedder {embedder.name} failed: {error!r}") from error
    if vectors.ndim != 2 or len(vectors) != len(texts) or not np.isfinite(vectors).all():
        raise ModelError(
            f"The embedder {embedder.name} must return one vector of finite numbers per text."
        )
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-12), np.float32)


def _in_time(embedder: Embedder, texts: Sequence[str]) -> object:
    # Memloft's own call nothing outside but their download, which has its own deadline.
    if type(embedder).__module__.startswith(f"{__package__}."):
        return embedder.embed(texts)
    seconds = _SECONDS_TO_EMBED * (1 + len(texts) // 60)
    complaint = f"The embedder {embedder.name} gave no answer in {seconds:g} s. Check its server."
    return within(seconds, lambda: embedder.embed(texts), complaint)


class OnnxEmbedder:
    """A sentence model from Hugging Face, run without torch and loaded on first use.

    Args:
        model: Its name on Hugging Face.
    """

    def __init__(self, model: str = DEFAULT_MODEL) -> None:
        self.name = model
        self._load = Lazy(f"The embedder {model}", lambda: _open(model))

    def embed(self, texts: Sequence[str]) -> Vectors:
        self._load()
        # One text per run: int8 vectors shift with the batch they are in, which costs recall.
        return np.array(on_all_cores(self._embed_one, texts))

    def _embed_one(self, text: str) -> Vectors:
        tokenizer, session = self._load()
        ids = np.array([tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        mean: Vectors = session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


@cache
def _open(model: str) -> tuple[Any, Any]:
    if model == DEFAULT_MODEL:
        return _read(fetch(TOKENIZER), fetch(WEIGHTS))
    paths = [fetch_unpinned(model, file.name) for file in (TOKENIZER, WEIGHTS)]
    try:
        return _read(*paths)
    except Exception as error:  # Tokenizers and ONNX share no base class.
        raise ModelError(
            f"{' or '.join(paths)} is unusable ({error}). "
            f"If it is damaged, run `hf download --force-download {model} "
            f"{TOKENIZER.name} {WEIGHTS.name}`."
        ) from error


def _read(tokenizer_path: str, weights_path: str) -> tuple[Any, Any]:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(tokenizer_path)
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MOST_TOKENS)
    return tokenizer, open_session(weights_path)
