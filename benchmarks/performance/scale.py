"""How times grow with a memory, and what the LanceDB index gives up for that."""

import resource
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import mean
from typing import Any

from corpus import Corpus, statements
from synthetic import USER, Filler
from timing import Figure, against, at_least, at_most, in_turns, seconds

from memloft import Loft, Memory, Settings

SMALL, MEDIUM = 10_000, 100_000
LIMIT = 10


def measure(corpus: Corpus, folder: Path, rounds: int, large: int) -> tuple[list[Figure], dict]:
    """The figures, and each index's median times by size for the chart."""
    sizes, questions = (SMALL, MEDIUM, large), corpus.questions[:rounds]
    _apart(_fill, corpus, folder, sizes)
    with ExitStack() as stack:
        opened = partial(_open, stack, folder)
        small, medium = opened(SMALL, "auto"), opened(MEDIUM, "auto")
        forced = {(i, n): opened(n, i) for i in ("exact", "lancedb") for n in (SMALL, MEDIUM)}
        overlap = mean(
            _overlap(forced["exact", MEDIUM], forced["lancedb", MEDIUM], each) for each in questions
        )
        read = _read_times({SMALL: small, MEDIUM: medium, **forced}, questions)
        add = in_turns({SMALL: small.add, MEDIUM: medium.add}, statements(rounds))
    figures = [
        _growth("`add`: 100,000 entries ÷ 10,000", add[MEDIUM], add[SMALL], 1.5),
        _growth("`retrieve`: 100,000 entries ÷ 10,000", read[MEDIUM], read[SMALL], 3),
        at_least("Share of the exact top ten that LanceDB returns at 100,000", overlap, 0.95, ""),
    ]
    curves = {i: {n: read[i, n] for n in (SMALL, MEDIUM)} for i in ("exact", "lancedb")}
    if not any((folder / str(large)).glob("users/*.index/lancedb.snapshot")):
        building, peak = _apart(_build, folder, large)
        figures.append(at_most(f"Peak GB while indexing {large:,}", peak, 2, f"{building:.0f} s"))
    read, gigabytes = _apart(_largest, folder, large, questions)
    curves["lancedb"][large] = read["large"]
    ratio = f"`retrieve`: {large:,} entries ÷ 10,000"
    return [
        *figures,
        _growth(f"{ratio}, both on LanceDB", read["large"], read["lancedb"], 10),
        _growth(f"{ratio}, default settings", read["large"], read["auto"], 10),
        at_most(f"Peak GB while searching {large:,} entries", gigabytes, 2, ""),
    ], curves


def _fill(corpus: Corpus, folder: Path, sizes: tuple[int, ...]) -> None:
    missing = [size for size in sizes if not (folder / str(size)).exists()]
    filler = Filler(corpus) if missing else None
    for size in missing:
        filler.fill(folder / "unfinished", size)
        (folder / "unfinished").rename(folder / str(size))


def _build(folder: Path, size: int) -> tuple[float, float]:
    with ExitStack() as stack:
        return seconds(_open(stack, folder, size, "auto").retrieve, "Builds it."), _gigabytes()


def _largest(folder: Path, size: int, questions: list[str]) -> tuple[dict, float]:
    with ExitStack() as stack:
        memories = {index: _open(stack, folder, SMALL, index) for index in ("auto", "lancedb")}
        memories["large"] = _open(stack, folder, size, "auto")
        return _read_times(memories, questions), _gigabytes()


def _open(stack: ExitStack, folder: Path, size: int, index: str) -> Memory:
    settings = Settings(search={"index": index})
    return stack.enter_context(Loft(folder / str(size), settings=settings)).memory(USER)


def _read_times(memories: dict[Any, Memory], questions: list[str]) -> dict[Any, float]:
    calls = {name: partial(memory.retrieve, limit=LIMIT) for name, memory in memories.items()}
    return in_turns(calls, questions)


def _overlap(exact: Memory, other: Memory, question: str) -> float:
    wanted, found = (
        {hit.entry.id for hit in memory.retrieve(question, limit=LIMIT)}
        for memory in (exact, other)
    )
    return len(wanted & found) / len(wanted)


def _growth(measure: str, larger: float, smaller: float, most: float) -> Figure:
    return at_most(measure, larger / smaller, most, against(larger, smaller))


def _apart(call: Callable[..., Any], *arguments: Any) -> Any:
    """Runs in a new process, whose peak memory is then its own."""
    with ProcessPoolExecutor(1, get_context("forkserver")) as pool:
        return pool.submit(call, *arguments).result()


def _gigabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e9
