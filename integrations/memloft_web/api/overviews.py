"""The tiers and the profile."""

from contextlib import suppress

from memloft import Memory, NotFoundError


def tiers(memory: Memory) -> object:
    return memory.tiers().to_dict()


def pages(memory: Memory, *, segment: int) -> object:
    return [page.to_dict() for page in memory.pages(segment)]


def profile(memory: Memory) -> object:
    return memory.profile().to_dict()


def evidence(memory: Memory, *, ids: list[str]) -> object:
    """The entries behind a trait, without those deleted since the profile was read."""
    found = []
    for entry_id in dict.fromkeys(ids):
        with suppress(NotFoundError):
            found.append(memory.get(entry_id).to_dict())
    return found


CALLS = (tiers, pages, profile, evidence)
