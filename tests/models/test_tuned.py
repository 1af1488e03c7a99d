import json

import numpy as np
import pytest

from memloft.models import embedder
from memloft.models.hub import fetch
from memloft.models.onnx import softmax
from memloft.models.tuned import TunedEncoder
from memloft.replacement import pair_model
from memloft.salience import reader


@pytest.mark.parametrize(
    ("base", "changes"),
    [(embedder.WEIGHTS, reader.OWN_WEIGHTS), (pair_model.BASE_WEIGHTS, pair_model.OWN_WEIGHTS)],
    ids=["reader", "pair model"],
)
def test_the_shipped_model_agrees_with_the_one_that_torch_trained(base, changes):
    encoder = TunedEncoder(fetch(base), changes)
    with np.load(changes) as file:
        reference = json.loads(file["reference"].tobytes())

    errors = [
        np.abs(softmax(encoder(ids, [0] * len(ids))) - softmax(np.array(logits))).max(-1).mean()
        for ids, logits in reference
    ]

    assert len(errors) >= 10
    assert np.mean(errors) < 0.05
