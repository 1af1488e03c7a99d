"""The trained judge of the pairs that the rules leave open."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from memloft.models.hub import HubFile, Lazy, fetch
from memloft.models.onnx import on_all_cores, softmax
from memloft.models.tuned import TunedEncoder

BASE_MODEL = "cross-encoder/nli-deberta-v3-xsmall"
_REVISION = "a150876415327c80daeff35ca6f68f5ed8cf5c24"
BASE_WEIGHTS = HubFile(
    BASE_MODEL,
    _REVISION,
    "model.safetensors",
    "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9",
)
TOKENIZER = HubFile(
    BASE_MODEL,
    _REVISION,
    "tokenizer.json",
    "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964",
)
OWN_WEIGHTS = Path(__file__).with_name("pair_model.npz")
MOST_TOKENS = 96
# All 128,000 pieces take 117 MB of memory. Rarer words are spelled from commoner pieces.
_PIECES = 48_000


class Odds(NamedTuple):
    """How likely it is that the earlier statement holds, is outdated in part, or is outdated."""

    keeps: float
    partly: float
    replaces: float


class PairTokenizer:
    def __init__(self) -> None:
        from tokenizers import Tokenizer

        spec = json.loads(Path(fetch(TOKENIZER)).read_bytes())
        pieces = spec["model"]["vocab"]
        self._ids = [n for n, (piece, _) in enumerate(pieces) if n < _PIECES or len(piece) == 1]
        spec["model"]["vocab"] = [pieces[number] for number in self._ids]
        # So that "[SEP]" in a statement is only text.
        spec["added_tokens"] = []
        self._tokenizer = Tokenizer.from_str(json.dumps(spec))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)

    def __call__(self, earlier: str, later: str) -> list[int]:
        return [self._ids[number] for number in self._tokenizer.encode(earlier, later).ids]


class PairModel:
    """A public entailment model with changes of our own, loaded on first use."""

    def __init__(self) -> None:
        self._load = Lazy(f"The pair model, based on {BASE_MODEL},", _open, _open.cache_clear)

    def load(self) -> None:
        """Fetches and loads the model now, and not at its first use."""
        self._load()

    def odds(self, pairs: Sequence[tuple[str, str]]) -> list[Odds]:
        """For each (earlier, later). Raises `ModelError` when the base cannot be had."""
        distinct = list(dict.fromkeys(pairs))
        found = dict(zip(distinct, on_all_cores(self._odds_of, distinct), strict=True))
        return [found[pair] for pair in pairs]

    def _odds_of(self, pair: tuple[str, str]) -> Odds:
        tokenizer, encoder = self._load()
        ids = tokenizer(*pair)
        return Odds(*softmax(encoder(ids, [0] * len(ids))).tolist())


@cache
def _open() -> tuple[PairTokenizer, TunedEncoder]:
    return PairTokenizer(), TunedEncoder(fetch(BASE_WEIGHTS), OWN_WEIGHTS)
