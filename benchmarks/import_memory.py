"""Peak memory of importing a large ChatGPT export, beside that of loading it with `json.load`.

Run: python benchmarks/import_memory.py [MEGABYTES]. The export is generated, and is mostly tool
output, which an import drops. The embedder is trivial, so this measures reading and storing.
"""

import json
import resource
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from memloft import Loft
from memloft.formats import import_path

ROLES = ("user", *["tool"] * 50, "assistant")


class Flat:
    name = "flat"

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        return [[1.0, 0.0]] * len(texts)


def conversation(number: int) -> dict[str, object]:
    mapping = {}
    for index, role in enumerate(ROLES):
        text = f"Where is parcel {number}, part {index}? " * (150 if role == "tool" else 1)
        message = {
            "author": {"role": role},
            "create_time": 1_700_000_000 + 100 * number + index,
            "content": {"content_type": "text", "parts": [text]},
        }
        mapping[f"{number}-{index}"] = {"parent": f"{number}-{index - 1}", "message": message}
    return {"id": str(number), "mapping": mapping}


def generate(path: Path, size: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        number = 0
        while file.tell() < size:
            file.write(("," if number else "[") + json.dumps(conversation(number)))
            number += 1
        file.write("]")


def measure(way: str, path: Path) -> None:
    start = time.perf_counter()
    if way == "import_path":
        with Loft(path.with_name("store"), embedder=Flat()) as loft:
            found = import_path(loft, path, user="ana").added["conversations"]
    else:
        found = len(json.loads(path.read_bytes()))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (
        1 if sys.platform == "darwin" else 1024
    )
    seconds = time.perf_counter() - start
    print(f"{way}: {found:,} conversations, {peak / 1e6:,.0f} MB at peak, {seconds:.0f} s")


if __name__ == "__main__":
    if len(sys.argv) == 3:
        measure(sys.argv[1], Path(sys.argv[2]))
    else:
        with TemporaryDirectory() as folder:
            export = Path(folder, "conversations.json")
            generate(export, int(sys.argv[1] if sys.argv[1:] else 500) * 10**6)
            for way in ("import_path", "json.load"):
                subprocess.run([sys.executable, __file__, way, str(export)], check=True)
