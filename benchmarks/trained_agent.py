"""What cookbook/trained_agent.py stores and answers, with the model of MEMLOFT_LLM_URL.

    python benchmarks/trained_agent.py [FILE]

Each fact, question and remark is a conversation of its own, in a new process. All the facts go
into one memory before any is asked about. The default file is model-written, and not for training.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from memloft import Loft

AGENT = Path(__file__).parents[1] / "cookbook" / "trained_agent.py"
EVERYDAY = Path(__file__).with_name("data") / "everyday.json"


def say(store: str, user: str, words: str) -> str:
    environment = os.environ | {"MEMLOFT_STORE": store, "MEMLOFT_USER": user}
    command = [sys.executable, str(AGENT), "--", words]
    ran = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    print(f"{words}\n    {ran.stderr.strip()}\n    {ran.stdout.strip()}", file=sys.stderr)
    return ran.stdout


def measure(path: Path) -> None:
    data = json.loads(path.read_bytes())
    facts, remarks = data["facts"], data["remarks"]
    with TemporaryDirectory() as store, Loft(store) as loft:

        def stores(user: str, words: str) -> bool:
            before = {each.id for each in loft.memory(user).entries()}
            say(store, user, words)
            return any(each.id not in before for each in loft.memory(user).entries())

        stored = sum(stores("facts", each["said"]) for each in facts)
        answered = sum(
            each["answer"].casefold() in say(store, "facts", each["question"]).casefold()
            for each in facts
        )
        junk = sum(stores("remarks", each) for each in remarks)
    print(f"Of {len(facts)} facts, it stored {stored} and answered {answered}.")
    print(f"Of {len(remarks)} remarks, it stored {junk}.")


if __name__ == "__main__":
    measure(Path(sys.argv[1]) if sys.argv[1:] else EVERYDAY)
