"""What the rest of the core needs from a store, in either database."""

from collections.abc import Iterator
from typing import Protocol

from memloft.storage.local import LocalFiles
from memloft.storage.record import Record
from memloft.storage.tokens import TokenTable


class Store(Protocol):
    """Every user's record."""

    @property
    def location(self) -> str:
        """It holds no password."""

    @property
    def local(self) -> LocalFiles: ...

    @property
    def tokens(self) -> TokenTable: ...

    def record(self, user: str) -> Record: ...

    def embedder(self) -> str | None:
        """The embedder that the last reindex chose, which new users get too."""

    def set_embedder(self, name: str) -> None: ...

    def users(self) -> Iterator[str]:
        """Raises for a damaged record only after giving the users of all the others."""

    def sweep_spools(self) -> None:
        """Removes this machine's waiting captures that another machine's erase covers."""

    def sweep_indexes(self) -> list[str]:
        """Removes this machine's indexes of users whom another machine has erased.

        Returns the users whose indexes here may hold what another machine has deleted.
        """

    def require_safe_disk(self) -> None:
        """Raises if a write could damage the store, because of where it lies."""

    def ping(self) -> None:
        """Raises unless the store can be used now."""

    def check(self) -> list[str]:
        """Describes any damage."""

    def close(self) -> None:
        """Lets go of connections. Later use opens them again."""
