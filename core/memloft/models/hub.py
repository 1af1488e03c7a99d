"""Public model files from Hugging Face, fetched and loaded on first use."""

import platform
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar
from weakref import WeakSet

from filelock import FileLock, Timeout

from memloft import forks
from memloft.errors import ModelError
from memloft.models.deadlines import within
from memloft.models.download import SECONDS_WITHOUT_PROGRESS, download, has_digest, size_of

_SECONDS_BETWEEN_LOADS = 30
_SECONDS_FOR_AN_UNPINNED_FILE = 1800

T = TypeVar("T")


@dataclass(frozen=True)
class HubFile:
    """A file of a model, pinned by the hash of a commit and by its own."""

    model: str
    revision: str
    name: str
    sha256: str


def fetch(file: HubFile) -> str:
    """The path of a sound copy. Only a missing or damaged one touches the network."""
    # The rest of the hub takes a fifth of a second to import, which each hook would pay.
    from huggingface_hub import constants

    # The cache's documented layout, so that other programs share the file.
    folder = Path(constants.HF_HUB_CACHE, f"models--{file.model.replace('/', '--')}")
    path = folder / "snapshots" / file.revision / file.name
    if has_digest(path, file.sha256):
        return str(path)
    problem = f"{path} is {'damaged' if path.exists() else 'missing'}"
    remedy = "Run `memloft doctor` while Hugging Face is within reach."
    if constants.HF_HUB_OFFLINE:
        raise ModelError(f"{problem}, and this process is offline. {remedy}")
    try:
        _install(file, folder, path)
    except ModelError:
        raise
    except Exception as error:  # The hub's releases use different HTTP libraries.
        raise ModelError(f"{problem}, and its download failed ({error}). {remedy}") from error
    return str(path)


def fetch_unpinned(model: str, name: str) -> str:
    """The path of a file of a user's own model, as the cache or else its main branch has it."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(model, name)
    if isinstance(cached, str):
        return cached
    complaint = f"The download of {model}/{name} takes too long. Run `hf download {model} {name}`."
    return str(
        within(_SECONDS_FOR_AN_UNPINNED_FILE, partial(hf_hub_download, model, name), complaint)
    )


def _install(file: HubFile, folder: Path, path: Path) -> None:
    from huggingface_hub import hf_hub_url

    # The hub takes the same lock to download a large file.
    lock = folder.parent / ".locks" / folder.name / f"{file.sha256}.lock"
    part = folder / "blobs" / f"{file.sha256}.incomplete"
    for each in (lock, part, path):
        each.parent.mkdir(parents=True, exist_ok=True)
    with _turn_to_download(FileLock(lock), part):
        if has_digest(path, file.sha256):
            return
        for abandoned in part.parent.glob(f"{file.sha256}.*.incomplete"):
            abandoned.unlink()
        url = hf_hub_url(file.model, file.name, revision=file.revision)
        download(url, part, file.sha256, f"{file.model}/{file.name}")
        # The hub's own downloads are links, and other revisions may share what they point to.
        part.replace(path.resolve())


@contextmanager
def _turn_to_download(lock: FileLock, part: Path) -> Iterator[None]:
    """Waits for another process for as long as its download moves."""
    while not lock.is_locked:
        reached = size_of(part)
        try:
            lock.acquire(SECONDS_WITHOUT_PROGRESS)
        except Timeout:
            if size_of(part) == reached:
                raise ModelError(
                    f"Another process holds {lock.lock_file}, and its download has stalled. "
                    "End it, and run `memloft doctor`."
                ) from None
    try:
        yield
    finally:
        lock.release()


class Lazy(Generic[T]):
    """Loads a model when first called. A failure is a `ModelError`, and is retried later.

    Args:
        forget: Empties the cache behind `load`. Only with it may `free_idle` free the model.
    """

    def __init__(
        self, label: str, load: Callable[[], T], forget: Callable[[], None] | None = None
    ) -> None:
        self._label = label
        self._load = load
        self._lock = forks.Lock()
        self._loaded: T | None = None
        self._failure: tuple[float, str] | None = None
        self._forget = forget
        self._last_used = 0.0

    def free(self, idle_since: float) -> bool:
        # With no lock, which a download may hold. Whoever is using the model keeps their own hold.
        if self._forget is None or self._last_used > idle_since:
            return False
        self._loaded = None
        self._forget()
        return True

    def __call__(self) -> T:
        with self._lock:
            self._last_used = time.monotonic()
            if (loaded := self._loaded) is not None:
                return loaded
            # Offline, each attempt waits for a timeout, so most calls must not make one.
            if self._failure and time.monotonic() < self._failure[0]:
                raise ModelError(self._failure[1])
            try:
                loaded = self._loaded = self._load()
            except Exception as error:  # The hub, tokenizers and ONNX share no base class.
                reason = f"{self._label} could not be loaded: {error}"
                self._failure = (time.monotonic() + _SECONDS_BETWEEN_LOADS, reason)
                raise ModelError(reason) from error
            self._last_used = time.monotonic()
            with _in_memory_lock:
                _in_memory.add(self)
            return loaded


_in_memory: WeakSet[Lazy[Any]] = WeakSet()
_in_memory_lock = forks.Lock()


def free_idle(seconds: float) -> None:
    """Frees the models that can be spared, once they have not been used for so long."""
    with _in_memory_lock:
        freed = [each for each in _in_memory if each.free(time.monotonic() - seconds)]
        _in_memory.difference_update(freed)
    if freed and platform.libc_ver()[0] == "glibc":
        import ctypes

        # It would keep the freed pages for later use.
        ctypes.CDLL(None).malloc_trim(0)
