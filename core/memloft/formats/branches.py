"""Edits and retries make a conversation a tree. Only the branch that the user kept is imported."""

from collections.abc import Mapping
from datetime import datetime

from memloft.types import UNDATED

OTHER_BRANCH = "on a branch that was edited or retried"


def kept_branch(
    parents: Mapping[str, str | None], times: Mapping[str, datetime | None], leaf: str | None
) -> list[str]:
    """The ids from the root to `leaf` or, if there is no such node, to the newest leaf."""
    if leaf not in parents:
        inner = set(parents.values())
        leaves = [node for node in parents if node not in inner] or list(parents)

        def time_of(node: str) -> datetime:
            return times[node] or times.get(parents[node] or "") or UNDATED

        leaf = max(reversed(leaves), key=time_of, default=None)
    branch: dict[str, None] = {}
    while leaf is not None and leaf in parents and leaf not in branch:
        branch[leaf] = None
        leaf = parents[leaf]
    return list(reversed(branch))
