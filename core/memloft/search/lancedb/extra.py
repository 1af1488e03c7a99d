"""Whether the extra `lancedb` is installed, found out without importing it."""

from functools import cache
from importlib.util import find_spec

from memloft.errors import UsageError

LARGE_MEMORY = 200_000
REMEDY = 'Install Memloft with its extra, as "memloft[lancedb]".'

# The extra's bound. Another library may have brought in an older one.
_OLDEST = "0.42"


@cache
def is_installed() -> bool:
    if find_spec("lancedb") is None:
        return False
    # Imported here to spare hooks, whose memories are mostly small.
    from importlib.metadata import version

    from packaging.version import Version

    return Version(version("lancedb")) >= Version(_OLDEST)


def require_for(index: str) -> None:
    if index == "lancedb" and not is_installed():
        raise UsageError(f'search.index = "lancedb" needs LanceDB {_OLDEST} or later. {REMEDY}')
