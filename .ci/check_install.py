"""Checks an installed Memloft. Run it outside the checkout, where nothing else is installed."""

import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import memloft
import memloft_mcp
import memloft_web

for package in (memloft, memloft_mcp, memloft_web):
    assert package.__file__.startswith(sys.prefix), f"{package.__file__} is not the installed one"
assert (Path(memloft_web.__file__).parent / "static" / "main.js").exists(), "The page is missing"
assert find_spec("torch") is None, "Installing Memloft installed torch"

with TemporaryDirectory() as folder, memloft.Loft(folder) as loft:
    memory = loft.memory("ana")
    for fact in ("Rent is due on Monday.", "My puppy chews shoes.", "I drive an old Volvo."):
        memory.add(fact)
    # The query shares no word with any fact, so keywords cannot pass this.
    found = [hit.entry.text for hit in memory.retrieve("dog", limit=1)]
    assert found == ["My puppy chews shoes."], f"A search by meaning found {found}"
    memory.consolidate()

print("The installed package searches by meaning, without torch.")
