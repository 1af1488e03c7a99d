"""Memloft's errors, split by who has to act, and the wording of pydantic's."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class MemloftError(Exception):
    """Parent of every error that Memloft raises."""


class UsageError(MemloftError):
    """The call was wrong, and changed nothing. The message says how to correct it."""


class NotFoundError(UsageError):
    """No entry has this id in this memory."""


class StoreError(MemloftError):
    """The store could not be read or written. A write did not happen, unless this says it may."""


class TamperedError(StoreError):
    """The lessons' evidence does not verify, so trying again is no use."""


class ModelError(MemloftError):
    """An embedder or LLM was out of reach, or its reply was unusable."""


class MemloftWarning(UserWarning):
    """The call worked, but less well than it could have."""


def flaws(error: "ValidationError", whole: str = "") -> list[tuple[str, str]]:
    """The place and the reason of each. `whole` is the place of a flaw in no one field."""
    found = []
    for flaw in error.errors():
        steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in flaw["loc"])
        reason = flaw["msg"].removeprefix("Value error, ").rstrip(".")
        if flaw.get("ctx", {}).get("pattern") == r"\S":
            reason = "It is empty"
        found.append(("".join(steps).removeprefix(".") or whole, reason))
    return found


def describe(error: "ValidationError", *, most: int | None = 1, whole: str = "") -> str:
    """The first flaws, like `turns[3].text: Field required`. It quotes none of the values."""
    first = flaws(error, whole)[:most]
    return "; ".join(f"{place}: {reason}" if place else reason for place, reason in first)
