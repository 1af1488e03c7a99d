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
    ("My sister's name is Ottilie.", "What is my sister's name?", "ottilie"),
    ("Please remember that I am allergic to sesame.", "What am I allergic to?", "sesame"),
    ("I live in Trondheim.", "Which city do I live in?", "trondheim"),
    ("Our test database listens on port 6543.", "Which port does the test database use?", "6543"),
    ("I play the cello.", "What instrument do I play?", "cello"),
    ("Note that my dentist is Tomas Berg.", "Who is my dentist?", "berg"),
    ("My favourite cheese is manchego.", "What cheese do I like best?", "manchego"),
    ("I drive a Toyota Yaris.", "What car do I have?", "yaris"),
    ("Our choir rehearses every Wednesday.", "On which day does our choir rehearse?", "wednesday"),
    ("I am learning Hungarian.", "Which language am I learning?", "hungarian"),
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
        worked = expected in answer.lower() and "tool_call" not in answer
        right += worked
        print("right" if worked else "wrong", question, repr(answer))
    print(f"{right} of {len(TRIES)}")


if __name__ == "__main__":
    main()
