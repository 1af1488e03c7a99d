"""Listing a memory's spaces."""

from memloft.runtime.scope import Scope
from memloft.storage import spaces


def names(scope: Scope) -> list[str]:
    with scope.read() as transaction:
        return sorted(spaces.names(transaction, scope.view()), key=lambda n: (n.casefold(), n))
