"""Lets imports and exports reach the operations beneath a `Loft`."""

from memloft.loft import Loft
from memloft.operations.scope import Scope


def scope_of(loft: Loft, user: str, space: str | None = None) -> Scope:
    return loft.memory(user, space=space)._scope
