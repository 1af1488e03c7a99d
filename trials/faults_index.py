"""Damage to a saved index must change no answer."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random

from harness import Site, index_files, require
from memloft.search.lancedb import tables
from workload import MARKER, Workload, new_workload

# Each fact shares no word with its query, so only its vector can find it.
_FACTS = {
    "musical instrument": "My violin needs new strings.",
    "food allergy": "Peanuts make me ill.",
    "pet": "The terrier barks at night.",
    "vehicle": "Our van has a flat tyre.",
}


def _zero(file: Path, chance: Random) -> None:
    """As a power cut leaves a file that was never synced."""
    content = file.read_bytes()
    size, start = len(content) // 2, chance.randrange(len(content) // 4 + 1)
    file.write_bytes(content[:start] + bytes(size) + content[start + size :])


def _flip_bytes(file: Path, chance: Random) -> None:
    content = bytearray(file.read_bytes())
    for place in chance.sample(range(len(content)), len(content) // 50 + 1):
        content[place] ^= 0xFF
    file.write_bytes(content)


def _cut(file: Path, chance: Random) -> None:
    file.write_bytes(file.read_bytes()[: chance.randrange(file.stat().st_size)])


def _remove(file: Path, chance: Random) -> None:
    file.unlink()


_DAMAGES: list[Callable[[Path, Random], None]] = [_zero, _flip_bytes, _cut, _remove]
_LANCEDB_PARTS = ("*tokens*", "passages.lance/data/*", "*.manifest", "*invert*", "*.snapshot")


def damage(site: Site, rounds: int, index: str) -> Counter[str]:
    with new_workload(site, index) as work:
        # More than a search scores again, so that the index decides what it finds.
        for fact in _FACTS.values():
            work.observe(exchanges=10)
            work.memory.add(fact)
        for number in range(rounds):
            work.consolidate()
            spoil = _DAMAGES[number % len(_DAMAGES)]
            part = _LANCEDB_PARTS[number % 5] if index == "lancedb" else "*.snapshot"
            files = [each for each in index_files(work.loft, work.ledger.user) if each.match(part)]
            require(files, f"the index has no {part}")
            for file in files:
                spoil(file, work.chance)
            if spoil in (_cut, _remove):
                work.check_search()
            wrong = _wrong_answers(site, work, index)
            require(not wrong, f"after {spoil.__name__} of {part}, {wrong} find the wrong entry")
            work.serve_normally()
    return Counter({"damaged indexes": rounds})


def _wrong_answers(site: Site, work: Workload, index: str) -> list[str]:
    """Searches by each signal alone, so that neither can make up for the other."""
    # As in a new process, whose cache cannot stand in for the files.
    tables._session.cache_clear()
    said = work.memory.entries(kinds=["message"])
    markers = {marker: marker for entry in said[::12] for marker in MARKER.findall(entry.text)}
    wrong = []
    for without, answers in (("vectors", markers), ("keywords", _FACTS)):
        with site.open(index, without) as loft:
            for query, answer in answers.items():
                hits = loft.memory(work.ledger.user).retrieve(query, limit=3)
                wrong += [query] * (not any(answer in hit.entry.text for hit in hits))
    return wrong
