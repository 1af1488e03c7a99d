"""How the cost of consolidating grows when every message is on one topic.

python benchmarks/one_topic.py [FEWER MORE]

It is CPU time, with an embedder that costs almost nothing and no facts, so the tiers are what is
measured. Ten times the messages should cost at most twelve times as much.
"""

import random
import sys
import tempfile
import time
from collections.abc import Sequence
from statistics import median

from memloft import Loft, Message, Settings

WORDS = ["rye", "crust", "oven", "flour", "proof", "crumb", "steam", "loaf", "salt", "water"]
SESSION = 100
TURNS = 3


class OneDirection:
    name = "one-direction"

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        return [[1.0] + [0.1 * (word in text) for word in WORDS] for text in texts]


def seconds_to_consolidate(messages: int) -> float:
    choose = random.Random(0).sample
    settings = Settings(salience={"facts": False}, queue={"enabled": False})
    with (
        tempfile.TemporaryDirectory() as folder,
        Loft(folder, embedder=OneDirection(), settings=settings) as loft,
    ):
        memory = loft.memory("baker")
        for start in range(0, messages, SESSION):
            chat = [
                Message(
                    "assistant" if number % 2 else "user",
                    f"Sourdough batch {number} needs more {' and '.join(choose(WORDS, 3))}.",
                )
                for number in range(start, start + SESSION)
            ]
            memory.observe(chat, session=str(start))
        before = time.process_time()
        memory.consolidate()
        return time.process_time() - before


def main() -> None:
    sizes = [int(each) for each in sys.argv[1:]] or [2_000, 20_000]
    turns = [[seconds_to_consolidate(size) for size in sizes] for _ in range(TURNS)]
    fewer, more = map(median, zip(*turns, strict=True))
    print(f"{sizes[0]:,}: {fewer:.2f} s; {sizes[1]:,}: {more:.2f} s; ratio {more / fewer:.1f}")


if __name__ == "__main__":
    main()
