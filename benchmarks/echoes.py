"""How many echoes a delete removes, and how many look-alikes it leaves, with default settings.

python benchmarks/echoes.py [--half tuning|test] [--show]

Each statement is said, then all its other lines are stored, and it is deleted. An echo counts as
removed if no entry holds its words, and a look-alike as left if one holds all of them. The replies
that are look-alikes are stored twice: by themselves, and inside the reply to the statement.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from memloft import Loft, Memory, Message

DATA = Path(__file__).parent / "data" / "echoes.txt"
NAMES = {
    "next": "the reply to it",
    "reply": "later replies",
    "summary": "summaries",
    "user": "the user's messages",
    "added": "what a model saved",
}
Line = tuple[bool, str, str]


def cases() -> list[tuple[str, list[Line]]]:
    found: list[tuple[str, list[Line]]] = []
    for line in DATA.read_text(encoding="utf-8").splitlines():
        head, _, text = line.partition(" ")
        if head == "=":
            found.append((text, []))
        elif head[:1] in ("+", "-"):
            found[-1][1].append((head[0] == "+", head[1:], text))
    return found


def tried(memory: Memory, statement: str, lines: list[Line]) -> Iterator[tuple[Line, bool]]:
    """Each line, and whether its words are still there."""
    beside = [(False, "next", text) for echo, place, text in lines if place == "reply" and not echo]
    reply = " ".join(text for _, place, text in [*lines, *beside] if place == "next")
    said, _ = memory.observe([Message("user", statement), Message("assistant", reply)], session="s")
    for number, (_, place, text) in enumerate(lines):
        message = Message("user" if place == "user" else "assistant", text)
        if place == "added":
            memory.add(text, source="assistant")
        elif place != "next":
            memory.submit([message], session=str(number), as_summary=place == "summary")
    memory.delete(said.id)
    for line in [*lines, *beside]:
        left = [e.text for e in memory.entries() if (e.session == "s") == (line[1] == "next")]
        yield line, any(line[2] in text for text in left)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--half", choices=["tuning", "test"], default="test")
    parser.add_argument("--show", action="store_true", help="List the failures.")
    options = parser.parse_args()
    right: Counter[tuple[bool, str]] = Counter()
    total: Counter[tuple[bool, str]] = Counter()
    started = time.process_time()
    with TemporaryDirectory() as folder, Loft(folder) as loft:
        for number, (statement, lines) in enumerate(cases()[options.half == "test" :: 2]):
            for (echo, place, text), left in tried(loft.memory(str(number)), statement, lines):
                total[echo, place] += 1
                right[echo, place] += echo != left
                if options.show and echo == left:
                    print(f"{'missed' if echo else 'CUT   '} {place:8}{statement}  |  {text}")
    for echo, title in ((True, "echoes removed"), (False, "look-alikes left")):
        keys = [(echo, place) for place in NAMES if total[echo, place]]
        print(f"{title}: {sum(right[key] for key in keys)} of {sum(total[key] for key in keys)}")
        for key in keys:
            print(f"  {right[key]:3} of {total[key]:3} in {NAMES[key[1]]}")
    print(f"{time.process_time() - started:.0f} s of CPU")


if __name__ == "__main__":
    main()
