"""ONNX Runtime, with one thread a run and the runs spread over the cores."""

import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
R = TypeVar("R")


def open_session(model: str | bytes, matrices: Mapping[str, NDArray[Any]] | None = None) -> Any:
    """`matrices` are those that the graph declares as external."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    if matrices:
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(each) for each in matrices.values()]
        options.add_external_initializers(list(matrices), values)
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def on_all_cores(run: Callable[[T], R], items: Sequence[T]) -> list[R]:
    if len(items) <= 2:
        return [run(item) for item in items]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(run, items))


def softmax(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    shares = np.exp(logits - logits.max(-1, keepdims=True))
    return np.asarray(shares / shares.sum(-1, keepdims=True))


def sigmoid(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    """By `tanh`, which cannot overflow."""
    return np.asarray((1 + np.tanh(logits / 2)) / 2)
