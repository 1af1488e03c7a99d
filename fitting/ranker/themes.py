"""Fits the directions by which a vector of the default embedder is given its everyday themes."""

import numpy as np
from labelled_sets import themes
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

from memloft.models.embedder import Embedder, embed

_DECAY = 0.02


def fit_themes(embedder: Embedder) -> NDArray[np.float16]:
    """Softmax regression: a column for each theme, the last for none."""
    examples = themes()
    vectors = embed(embedder, [text for texts in examples for text in texts])
    truth = np.repeat(np.eye(len(examples)), [len(texts) for texts in examples], axis=0)
    shape = (vectors.shape[1], len(examples))

    def loss(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        logs = log_softmax(vectors @ flat.reshape(shape), axis=1)
        gradient = (vectors.T @ (np.exp(logs) - truth)).ravel() + _DECAY * flat
        return _DECAY * flat @ flat / 2 - (logs * truth).sum(), gradient

    fitted = minimize(loss, np.zeros(shape).ravel(), jac=True, method="L-BFGS-B").x
    return fitted.reshape(shape).astype(np.float16)
