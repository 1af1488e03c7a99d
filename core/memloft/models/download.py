"""Downloads a file so that a later process goes on where this one ended.

`hf_hub_download` starts anew in each process, and one that is killed leaves its part behind.
"""

import hashlib
import logging
from functools import partial
from pathlib import Path

from memloft.errors import ModelError
from memloft.models.deadlines import within

logger = logging.getLogger("memloft")

# The hub writes 10 MB at a time, so this is a rate of about 35 kB/s.
SECONDS_WITHOUT_PROGRESS = 300


def has_digest(path: Path, sha256: str) -> bool:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == sha256
    except FileNotFoundError:
        return False


def size_of(part: Path) -> int:
    try:
        return part.stat().st_size
    except FileNotFoundError:
        return 0


def download(url: str, part: Path, sha256: str, label: str) -> None:
    """Completes `part`, or raises. Hold a lock on it."""
    from huggingface_hub import get_hf_file_metadata
    from huggingface_hub.file_download import http_get
    from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

    stalled = f"The download of {label} has stalled. Check your network, and run `memloft doctor`."
    size = within(SECONDS_WITHOUT_PROGRESS, partial(get_hf_file_metadata, url), stalled).size
    # The hub's progress bar shows only in a terminal.
    logger.warning("Downloading %s%s, once.", label, f" ({size / 1e6:.1f} MB)" if size else "")
    # A range of a compressed reply would not continue the file.
    headers = {**build_hf_headers(), "Accept-Encoding": "identity"}
    kept = size_of(part)
    # If what was kept turns out to be damaged, the second try starts from nothing.
    for start in (kept, 0) if size and 0 < kept <= size else (0,):
        with part.open("ab" if start else "wb") as file:
            get = partial(
                http_get,
                url,
                file,
                resume_size=start,
                headers=headers,
                expected_size=size,
                displayed_filename=label,
            )
            # One that is left behind ends at its next write, as the file is closed.
            within(SECONDS_WITHOUT_PROGRESS, get, stalled, progress=partial(size_of, part))
        if has_digest(part, sha256):
            return
    part.unlink()
    raise ModelError(
        f"What came as {label} is not the published file. Check your proxy and HF_ENDPOINT."
    )
