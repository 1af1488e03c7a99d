"""Checks an installed Memloft. Run it outside the checkout, where nothing else is installed."""

import asyncio
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from mcp import Client, StdioServerParameters

import memloft
import memloft_mcp
import memloft_web

MOST_MEGABYTES = 320

for package in (memloft, memloft_mcp, memloft_web):
    assert package.__file__.startswith(sys.prefix), f"{package.__file__} is not the installed one"
assert (Path(memloft_web.__file__).parent / "static" / "main.js").exists(), "The page is missing"
for heavy in ("torch", "lancedb"):
    assert find_spec(heavy) is None, f"Installing Memloft installed {heavy}"

# Bytecode is left out: how much there is depends on the installer, and on what has been imported.
files = [path for path in Path(sys.prefix).rglob("*") if path.is_file() and path.suffix != ".pyc"]
megabytes = sum(path.lstat().st_size for path in files) / 1e6
assert megabytes <= MOST_MEGABYTES, (
    f"The install takes {megabytes:.0f} MB, over the README's figure"
)

with TemporaryDirectory() as folder, memloft.Loft(folder) as loft:
    memory = loft.memory("ana")
    for fact in ("Rent is due on Monday.", "My puppy chews shoes.", "I drive an old Volvo."):
        memory.add(fact)
    # The query shares no word with any fact, so keywords cannot pass this.
    found = [hit.entry.text for hit in memory.retrieve("dog", limit=1)]
    assert found == ["My puppy chews shoes."], f"A search by meaning found {found}"
    memory.consolidate()


async def served_tools(store: str) -> list[str]:
    command = str(Path(sys.executable).with_name("memloft"))
    server = StdioServerParameters(command=command, args=["serve", "--store", store])
    async with Client(server) as client:
        return [tool.name for tool in (await client.list_tools()).tools]


with TemporaryDirectory() as folder:
    assert "retrieve_memory" in asyncio.run(served_tools(folder)), "The server lacks its tools"

print(f"The install takes {megabytes:.0f} MB, searches by meaning and serves MCP.")
