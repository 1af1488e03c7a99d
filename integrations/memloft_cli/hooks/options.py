"""The hook's own arguments."""

from typing import NamedTuple


class Options(NamedTuple):
    store: str | None
    user: str
    space: str | None = None
    shared: tuple[str, ...] = ()
    brief: bool = True
