"""How often a real model saves a fact in one process and answers from it in another.

Set MEMLOFT_LLM_URL and MEMLOFT_LLM_MODEL, then run: python benchmarks/tool_loop_tries.py
Further arguments, such as `--rounds 1`, go to the recipe.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

RECIPE = Path(__file__).parents[1] / "cookbook" / "tool_loop.py"
TRIES = [
    ("My brother's name is Casimir.", "What is my brother's name?", "casimir"),
    ("Please remember that I am allergic to kiwi.", "What am I allergic to?", "kiwi"),
    ("I live in Tampere.", "Which city do I live in?", "tampere"),
    ("Our staging server runs on port 7421.", "Which port does staging use?", "7421"),
    ("I play the bassoon.", "What instrument do I play?", "bassoon"),
    ("Note that my manager is Priya Raman.", "Who is my manager?", "priya"),
    ("My favourite tea is genmaicha.", "What tea do I like best?", "genmaicha"),
    ("I drive a Skoda Octavia.", "What car do I have?", "octavia"),
    ("Our team meets every Thursday.", "On which day does our team meet?", "thursday"),
    ("I am learning Portuguese.", "Which language am I learning?", "portuguese"),
]


def say_all(sayings: list[str], store: str) -> list[str]:
    """One process each, all at once: a local server then reuses its work on the shared prompt."""
    environment = os.environ | {"MEMLOFT_STORE": store}
    processes = [
        subprocess.Popen(
            [sys.executable, str(RECIPE), words, *sys.argv[1:]],
            env=environment,
            stdout=subprocess.PIPE,
            text=True,
        )
        for words in sayings
    ]
    return [process.communicate()[0].strip() for process in processes]


def main() -> None:
    # One store for all, so that each question must pick its fact from among the others.
    with tempfile.TemporaryDirectory() as store:
        say_all([fact for fact, _, _ in TRIES], store)
        answers = say_all([question for _, question, _ in TRIES], store)
    right = 0
    for (_, question, expected), answer in zip(TRIES, answers, strict=True):
        worked = expected in answer.lower()
        right += worked
        print("right" if worked else "wrong", question, repr(answer))
    print(f"{right} of {len(TRIES)}")


if __name__ == "__main__":
    main()
