"""The order of hits: no repeats, and what is newer before what it outdates.

An agent says back what it recalls. Its replies are not on the timeline, so one that repeated a
statement which has since been replaced is found here.
"""

from collections.abc import Sequence
from dataclasses import replace
from heapq import merge
from itertools import accumulate

from memloft.retrieval.hits import Found
from memloft.search.terms import terms
from memloft.types import Hit

_SHARE_OF_WORDS_REPEATED = 0.6


def is_reply(hit: Hit) -> bool:
    return hit.entry.kind == "message" and hit.entry.source == "assistant"


def without_repeats(found: Sequence[Found]) -> list[Found]:
    kept: list[Found] = []
    seen: dict[object, Hit] = {}
    for each in found:
        earlier = [seen[key] for key in (*each.keys, each.origin) if key in seen]
        # A reply with the same words cannot stand for a statement that has been replaced.
        if not any(each.hit.current or not is_reply(hit) for hit in earlier):
            seen.update(dict.fromkeys(each.keys, each.hit))
            kept.append(each)
    return kept


def final_order(found: Sequence[Found], siblings: Sequence[Found]) -> list[Found]:
    """Scores stay with the places, so that they fall with rank however the hits have moved."""
    by_score = sorted(siblings, key=lambda each: -each.hit.score)
    found = without_repeats(list(merge(found, by_score, key=lambda each: -each.hit.score)))
    scores = accumulate((each.hit.score for each in found), min)
    return [
        each if each.hit.score == score else each._replace(hit=replace(each.hit, score=score))
        for each, score in zip(_behind_corrections(found), scores, strict=True)
    ]


def _behind_corrections(found: Sequence[Found]) -> list[Found]:
    """Marks each stale reply as replaced, and brings the newer statement up before it."""
    replaced = [each for each in found if each.successor]
    changes = [(old, new) for old in replaced for new in found if _succeeds(new, old)]
    successor = {id(old): new for old, new in changes}
    ordered: dict[int, Found] = {}
    for own in found:
        newer = next((new for old, new in changes if _is_stale(own.hit, old.hit, new.hit)), None)
        if newer is None:
            ordered.setdefault(id(own), own)
            continue
        chain = [newer]
        while (later := successor.get(id(chain[0]))) and id(later) not in map(id, chain):
            chain.insert(0, later)
        for each in chain:
            ordered.setdefault(id(each), each)
        entry = replace(own.hit.entry, replaced_by=newer.hit.entry.id)
        ordered[id(own)] = own._replace(hit=replace(own.hit, entry=entry, current=False))
    return list(ordered.values())


def _succeeds(new: Found, old: Found) -> bool:
    """The newer statement may be shown by itself, or as its message."""
    is_named = new.origin == old.successor and new.hit.entry.id == old.hit.entry.replaced_by
    return is_named or old.successor in new.keys


def _is_stale(reply: Hit, old: Hit, new: Hit) -> bool:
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
