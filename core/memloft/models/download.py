"""Downloads a file so that a later process goes on where this one ended.

`hf_hub_download` starts anew in each process, and one that is killed leaves its part behind.
"""

import hashlib
import logging
from pathlib import Path

from memloft.errors import ModelError

logger = logging.getLogger("memloft")


def has_digest(path: Path, sha256: str) -> bool:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == sha256
    except FileNotFoundError:
        return False


def download(url: str, part: Path, sha256: str, label: str) -> None:
    """Completes `part`, or raises. Hold a lock on it."""
    from huggingface_hub import get_hf_file_metadata
    from huggingface_hub.file_download import http_get
    from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

    size = get_hf_file_metadata(url).size
    # The hub's progress bar shows only in a terminal.
    logger.warning("Downloading %s%s, once.", label, f" ({size / 1e6:.1f} MB)" if size else "")
    # A range of a compressed reply would not continue the file.
    headers = {**build_hf_headers(), "Accept-Encoding": "identity"}
    kept = part.stat().st_size if part.exists() else 0
    # If what was kept turns out to be damaged, the second try starts from nothing.
    for start in (kept, 0) if size and 0 < kept <= size else (0,):
        with part.open("ab" if start else "wb") as file:
            http_get(
                url,
                file,
                resume_size=start,
                headers=headers,
                expected_size=size,
                displayed_filename=label,
            )
        if has_digest(part, sha256):
            return
    part.unlink()
    raise ModelError(
        f"What came as {label} is not the published file. Check your proxy and HF_ENDPOINT."
    )
