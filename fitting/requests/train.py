"""Fits the logistic regression that knows a request to forget by its frame."""

import re
from collections import Counter
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from fitting.cached_embedder import DEFAULT_CACHE, CachedEmbedder
from memloft.entries.echoes.requests import TOPIC, WEIGHTS, features, plain
from memloft.search.terms import terms

# The embedder's vectors have length 1, and would else count for less than one word.
_MEANING_SCALE = 6
_DECAY = 0.03
_FOLDS = 5
# A query has fewer than a hundred keywords.
_USUAL_WORDS = 80


def fit(inputs: np.ndarray, labels: np.ndarray) -> np.ndarray:
    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = inputs @ weights
        misfit = (np.logaddexp(0, scores) - labels * scores).sum()
        slope = inputs.T @ (expit(scores) - labels) + 2 * _DECAY * weights
        return misfit + _DECAY * weights @ weights, slope

    return minimize(loss, np.zeros(inputs.shape[1]), jac=True, method="L-BFGS-B").x


def main() -> None:
    lines = Path(__file__).with_name("frames.txt").read_text(encoding="utf-8").splitlines()
    rows = [(e, line[0] == "+") for line in lines if line[0] in "+-" for e in line[2:].split(" | ")]
    frames, labels = [plain(frame) for frame, _ in rows], np.array([asks for _, asks in rows])
    bags = [features(frame) for frame in frames]
    names = sorted(set().union(*bags))
    meanings = CachedEmbedder(DEFAULT_CACHE).embed(frames)
    inputs = np.hstack([_MEANING_SCALE * meanings, [[n in bag for n in names] for bag in bags]])
    folds, right = np.arange(len(rows)) % _FOLDS, np.zeros(len(rows), bool)
    for held in (folds == fold for fold in range(_FOLDS)):
        right[held] = (inputs[held] @ fit(inputs[~held], labels[~held]) > 0) == labels[held]
    for name, own in (("requests", labels), ("other frames", ~labels)):
        print(f"held out in turn, {right[own].sum()} of {own.sum()} {name} are right")
    meaning, wording = np.split(fit(inputs, labels).astype(np.float32), [meanings.shape[1]])
    asked = " ".join(frame.replace(TOPIC, "") for frame, asks in rows if asks).lower()
    words = Counter(word for word in re.findall(r"\w+", asked) if terms(word))
    np.savez_compressed(
        WEIGHTS,
        meaning=_MEANING_SCALE * meaning,
        wording=wording,
        features=names,
        keywords=sorted(set(terms(asked))),
        usual_words=" ".join(word for word, _ in words.most_common(_USUAL_WORDS)),
    )


if __name__ == "__main__":
    main()
