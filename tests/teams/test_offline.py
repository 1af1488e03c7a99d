"""The models' part of "With no network" in docs/guide/operations.md."""

import os
import subprocess
import sys
from pathlib import Path

from huggingface_hub import constants

from command_line import run, run_json

PROGRAM = """
import sys
from memloft import Loft, Message

attempts = []
sys.addaudithook(
    lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and attempts.append(event)
)
with Loft(sys.argv[1]) as loft:
    memory = loft.memory("ana")
    memory.observe([Message("user", "I am allergic to peanuts.")])
    memory.add("I commute to the office by bike.")
    memory.add("These days the tram gets me to the office.")
    loft.load_pair_model()
    memory.consolidate()
    print(memory.retrieve("food intolerance")[0].entry.text, attempts)
"""


def offline(home):
    own = {"HF_HOME": str(home), "HF_HUB_CACHE": str(home / "hub"), "HF_HUB_OFFLINE": "1"}
    return {"env": os.environ | own, "text": True, "capture_output": True}


def test_the_fetched_files_are_all_that_it_needs(tmp_path):
    for path in map(Path, run_json("fetch")["files"]):
        copy = tmp_path / "models" / "hub" / path.relative_to(constants.HF_HUB_CACHE)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.symlink_to(path.resolve())

    # A model that is missing gives a warning.
    command = [sys.executable, "-W", "error::UserWarning", "-c", PROGRAM, tmp_path / "memories"]
    ran = subprocess.run(command, **offline(tmp_path / "models"))

    assert (ran.stderr, ran.stdout) == ("", "I am allergic to peanuts. []\n")


def test_fetch_fails_and_names_the_file_if_one_is_missing(tmp_path, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)

    ran = run("fetch")

    assert (ran.status, "tokenizer.json is missing" in ran.err) == (1, True)
