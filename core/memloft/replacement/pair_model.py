"""The trained judge of the pairs that the rules leave open."""

import re
from collections.abc import Sequence
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from memloft.models.cores import in_batches
from memloft.models.hub import HubFile, Lazy, fetch
from memloft.models.layers import map_weights
from memloft.models.products import Array, rounding_is_faster
from memloft.replacement.deberta import MOST_TOKENS, Encoder
from memloft.replacement.gate import worth_judging
from memloft.replacement.statement import Statement

__all__ = ["PairModel", "worth_judging"]

BASE_MODEL = "cross-encoder/nli-deberta-v3-base"
_REVISION = "6c749ce3425cd33b46d187e45b92bbf96ee12ec7"
_TOKENIZER = HubFile(
    BASE_MODEL,
    _REVISION,
    "tokenizer.json",
    "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964",
)
BASE_WEIGHTS = HubFile(
    BASE_MODEL,
    _REVISION,
    "model.safetensors",
    "d8148c6d49e0a7925134294c56326c71fe0ab1dc390e37355e00c7efbb488afa",
)
OWN_WEIGHTS = Path(__file__).with_name("pair_model.npz")
_PAIRS_AT_ONCE = 16


class PairModel:
    """A public entailment model with low-rank changes of our own, loaded on first use."""

    def __init__(self, weights: Path = OWN_WEIGHTS) -> None:
        self._load = Lazy(
            f"The pair model, based on {BASE_MODEL},", partial(_open, weights, rounding_is_faster())
        )

    def load(self) -> None:
        """Fetches and loads the model now, and not at its first use."""
        self._load()

    def probabilities(self, pairs: Sequence[tuple[Statement, Statement]]) -> list[float]:
        """For each (earlier, later), how likely it is that the earlier no longer holds.

        Raises `ModelError` when the base weights cannot be had.
        """
        texts = [_texts(*pair) for pair in pairs]
        distinct = list(dict.fromkeys(texts))
        batches = in_batches(self._logits, distinct, _PAIRS_AT_ONCE)
        logits = dict(zip(distinct, chain.from_iterable(batches), strict=True))
        return [float(0.5 + 0.5 * np.tanh(logits[each] / 2)) for each in texts]

    def _logits(self, pairs: Sequence[tuple[str, str]]) -> Array:
        tokenizer, encoder = self._load()
        ids = [tokenizer.encode(*pair).ids for pair in pairs]
        return encoder.linear("head", encoder.first_states(ids))[:, 0]


@cache
def open_tokenizer() -> Any:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(fetch(_TOKENIZER))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_TOKENS)
    return tokenizer


@cache
def _open(own_weights: Path, rounded: bool) -> tuple[Any, Encoder]:
    weights = map_weights(fetch(BASE_WEIGHTS))
    with np.load(own_weights) as file:
        own = {name: file[name].astype(np.float32) for name in file}
    for name, tensor in own.items():
        layer, _, part = name.rpartition(".")
        if part == "up":
            weights[f"{layer}.weight"] = weights[f"{layer}.weight"] + tensor @ own[f"{layer}.down"]
        elif part != "down":
            weights[name] = tensor
    return open_tokenizer(), Encoder(weights, rounded)


def _texts(earlier: Statement, later: Statement) -> tuple[str, str]:
    """The model takes every "I" for one person, so two speakers are written out by name."""
    if earlier.speaker == later.speaker:
        return earlier.text, later.text
    return _in_third_person(earlier), _in_third_person(later)


def _in_third_person(statement: Statement) -> str:
    name = statement.speaker or "User"
    forms = {"my": f"{name}'s", "our": f"{name}'s", "i'm": f"{name} is", "i've": f"{name} has"}
    return re.sub(
        r"\b(?:I'm|I've|I|me|my|we|our)\b",
        lambda found: forms.get(found[0].lower(), name),
        statement.text.replace("’", "'"),
        flags=re.IGNORECASE,
    )
