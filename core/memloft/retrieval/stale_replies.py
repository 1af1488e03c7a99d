"""Replies that repeated a statement which has since been replaced.

An agent says back what it recalls. Its words are not on the timeline, so they would stay current.
"""

from collections.abc import Sequence
from dataclasses import replace

from memloft.retrieval.hits import Found
from memloft.search.terms import terms
from memloft.types import Hit

_SHARE_OF_WORDS_REPEATED = 0.6


def is_reply(hit: Hit) -> bool:
    return hit.entry.kind == "message" and hit.entry.source == "assistant"


def behind_corrections(found: Sequence[Found]) -> list[Hit]:
    """Marks each such reply as replaced, and brings the newer statement up before it."""
    hits = [each.hit for each in found]
    replaced = [each for each in found if each.successor]
    changes = [(old.hit, new.hit) for old in replaced for new in found if _succeeds(new, old)]
    successor = {id(old): new for old, new in changes}
    ordered: dict[int, Hit] = {}
    for hit in hits:
        newer = next((new for old, new in changes if _echoes(hit, old, new)), None)
        if newer is None:
            ordered.setdefault(id(hit), hit)
            continue
        chain = [newer]
        while (later := successor.get(id(chain[0]))) and later not in chain:
            chain.insert(0, later)
        for each in chain:
            ordered.setdefault(id(each), each)
        entry = replace(hit.entry, replaced_by=newer.entry.id)
        ordered[id(hit)] = replace(hit, entry=entry, current=False)
    # Scores stay with the places, so that they still fall with rank.
    places = zip(ordered.values(), hits, strict=True)
    return [hit if hit is was else replace(hit, score=was.score) for hit, was in places]


def _succeeds(new: Found, old: Found) -> bool:
    """The newer statement may be shown by itself, or as its message."""
    is_named = new.origin == old.successor and new.hit.entry.id == old.hit.entry.replaced_by
    return is_named or old.successor in new.keys


def _echoes(reply: Hit, old: Hit, new: Hit) -> bool:
    entry = reply.entry
    if not is_reply(reply) or entry.user != old.entry.user:
        return False
    if old.entry.space not in (None, entry.space) or not old.entry.at <= entry.at <= new.entry.at:
        return False
    said, outdated, news = (set(terms(hit.excerpt)) for hit in (reply, old, new))
    repeated = said & outdated
    # "Noted: no longer Porto, but Lisbon" has the old words too.
    knows_better = bool(said & news - outdated) and entry.at == new.entry.at
    enough = len(repeated) >= _SHARE_OF_WORDS_REPEATED * len(outdated)
    return enough and bool(repeated - news) and not knows_better
