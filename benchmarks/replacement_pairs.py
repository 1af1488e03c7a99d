"""How often a later statement retires an earlier one, rightly and wrongly, with no LLM.

python benchmarks/replacement_pairs.py [FILE]

Each line of the file is a label (`replaces` or `keeps`), a domain, and the two statements, with
tabs between. Each pair goes through the public API in a memory of its own.
"""

import csv
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from memloft import Loft, Memory, Message, Settings

PAIRS = Path(__file__).parent / "data" / "replacement_pairs.tsv"
TIMES = ("2025-01-06", "2025-06-02")


def is_retired(memory: Memory, statements: list[str], way: str) -> bool:
    for text, at in zip(statements, TIMES, strict=True):
        if way == "add":
            memory.add(text, at=at)
        else:
            memory.observe([Message("user", text, at=at)], session=at)
    memory.consolidate()
    return any(entry.replaced_by for entry in memory.entries(until=TIMES[0]))


def main() -> None:
    file = Path(sys.argv[1]) if sys.argv[1:] else PAIRS
    lines = file.read_text(encoding="utf-8-sig").splitlines()
    rows = list(csv.reader(filter(str.strip, lines), delimiter="\t", quoting=csv.QUOTE_NONE))
    settings = Settings(queue={"enabled": False})
    with tempfile.TemporaryDirectory() as folder, Loft(folder, settings=settings) as loft:
        for way in ("add", "observe"):
            outcomes = defaultdict(list)
            for number, (label, _, *statements) in enumerate(rows):
                outcomes[label].append(is_retired(loft.memory(f"{way} {number}"), statements, way))
            for label, retired in sorted(outcomes.items(), reverse=True):
                share = sum(retired) / len(retired)
                print(f"{way:<8}{label:<9}{sum(retired)} of {len(retired)} retired ({share:.1%})")


if __name__ == "__main__":
    main()
