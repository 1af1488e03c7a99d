"""How often a real model saves a fact in one process and answers from it in another.

Set MEMLOFT_LLM_URL and MEMLOFT_LLM_MODEL, then run: python benchmarks/tool_loop_tries.py
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

RECIPE = Path(__file__).parents[1] / "cookbook" / "tool_loop.py"
TRIES = [
    ("My sister's name is Ottilie.", "What is my sister's name?", "ottilie"),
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


def say(words: str, store: str) -> str:
    command = [sys.executable, str(RECIPE), words]
    environment = os.environ | {"MEMLOFT_STORE": store}
    return subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True).stdout


def main() -> None:
    right = 0
    # One store for all, so that later questions must pick their fact from among the others.
    with tempfile.TemporaryDirectory() as store:
        for fact, question, expected in TRIES:
            say(fact, store)
            answer = say(question, store).strip()
            worked = expected in answer.lower()
            right += worked
            print("right" if worked else "wrong", question, repr(answer), flush=True)
    print(f"{right} of {len(TRIES)}")


if __name__ == "__main__":
    main()
