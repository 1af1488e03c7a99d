"""Public model files from Hugging Face, fetched and loaded on first use."""

import threading
import time
from collections.abc import Callable
from typing import Generic, TypeVar

from memloft.errors import ModelError

_SECONDS_BETWEEN_LOADS = 30

T = TypeVar("T")


def fetch(model: str, file: str) -> str:
    """The path of a model's file. Only the first use on a machine touches the network."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(model, file)
    return cached if isinstance(cached, str) else hf_hub_download(model, file)


class Lazy(Generic[T]):
    """Loads a model when first called. A failure is a `ModelError`, and is retried later."""

    def __init__(self, label: str, load: Callable[[], T]) -> None:
        self._label = label
        self._load = load
        self._lock = threading.Lock()
        self._loaded: T | None = None
        self._failure: tuple[float, str] | None = None

    def __call__(self) -> T:
        with self._lock:
            if self._loaded is not None:
                return self._loaded
            # Offline, each attempt waits for a timeout, so most calls must not make one.
            if self._failure and time.monotonic() < self._failure[0]:
                raise ModelError(self._failure[1])
            try:
                self._loaded = self._load()
            except Exception as error:  # The hub, tokenizers and ONNX share no base class.
                reason = f"{self._label} could not be loaded: {error}"
                self._failure = (time.monotonic() + _SECONDS_BETWEEN_LOADS, reason)
                raise ModelError(reason) from error
            return self._loaded
