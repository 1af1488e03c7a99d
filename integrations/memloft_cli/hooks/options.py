"""The hook's own arguments, and what its environment says."""

from typing import NamedTuple


class Options(NamedTuple):
    store: str | None
    user: str
    space: str | None = None
    shared: tuple[str, ...] = ()
    brief: bool = True
    captures: bool = True
