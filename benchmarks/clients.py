"""What Memloft costs a coding client: the time of each hook, and the memory of three servers.

    python benchmarks/clients.py [hooks] [servers] [--entries 20000] [--rounds 11]

Hooks are timed as whole processes, in turn with one that only imports onnxruntime and tokenizers.
Each ratio is the median over the rounds. The work that hooks leave is done between the rounds.
"""

import argparse
import asyncio
import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

import numpy as np
import psutil
from mcp import Client, StdioServerParameters
from numpy.typing import NDArray

from memloft import Loft, Message, Settings
from memloft.background.duty import Duty
from memloft.models import OnnxEmbedder

_FACT = "The staging database listens on port 5544."
_QUESTION = "Which port does the staging database use?"
_CHANGE = ("We deploy with Jenkins.", "We dropped Jenkins and deploy with GitHub Actions now.")
_REPLY = "I have renamed the logger, sorted the imports and run the tests, which pass. " * 10
_LOG = "\n".join(f"12:00:{n} ERROR worker-{n} failed: connection refused" for n in range(5_000))
_MESSAGES_PER_SESSION = 50
_MEMLOFT = ["-m", "memloft_cli"]
# As in an installation, which keeps its compiled modules.
_ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
_FILLING = Settings(salience={"facts": False}, tiers={"enabled": False})


class _RandomVectors:
    """Fills a store quickly. A search costs the same whatever the vectors are."""

    def __init__(self) -> None:
        real = OnnxEmbedder()
        self.name = real.name
        self._dimensions = real.embed([_FACT]).shape[1]
        self._random = np.random.default_rng(0)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return self._random.standard_normal((len(texts), self._dimensions), np.float32)


def _fill(store: Path, entries: int) -> None:
    chance = random.Random(0)
    words = ["".join(chance.choices("aeioubdgklmnprst", k=6)) for _ in range(10_000)]
    frequencies = np.cumsum(1 / np.arange(1, len(words) + 1)).tolist()

    def message(number: int) -> Message:
        text = " ".join(chance.choices(words, cum_weights=frequencies, k=chance.randint(8, 40)))
        return Message("assistant" if number % 2 else "user", f"{text}.")

    with Loft(store, embedder=_RandomVectors(), settings=_FILLING) as loft:
        for start in range(0, entries, _MESSAGES_PER_SESSION):
            numbers = range(start, min(start + _MESSAGES_PER_SESSION, entries))
            loft.memory("default").observe(map(message, numbers), session=f"old-{start}")
    with Loft(store) as loft:
        loft.memory("default").add(_FACT)


def _time(arguments: list[str], stdin: str = "") -> tuple[float, float, str]:
    """The seconds that passed, those of CPU, and the output."""
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    command = [sys.executable, *arguments]
    out = subprocess.check_output(command, input=stdin, text=True, env=_ENVIRONMENT)
    passed, after = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
    return passed, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, out


def _round(store: Path, pastes: bool) -> dict[str, tuple[float, float]]:
    steps = {
        "session start": ("SessionStart", "source", "startup"),
        "prompt": ("UserPromptSubmit", "prompt", _QUESTION),
        "reply": ("Stop", "last_assistant_message", _REPLY),
    }
    if pastes:
        steps = {"prompt of 5,000 lines": ("UserPromptSubmit", "prompt", f"{_QUESTION}\n{_LOG}")}
    session = {"session_id": f"new-{time.time_ns()}", "cwd": str(store)}
    command = [*_MEMLOFT, "hook", "claude-code", "--store", str(store), "--user", "default"]
    times, shown = {"floor": _time(["-c", "import onnxruntime, tokenizers"])[:2]}, ""
    for label, (name, field, value) in steps.items():
        event = json.dumps(session | {"hook_event_name": name, field: value})
        passed, cpu, out = _time(command, event)
        times[label], shown = (passed, cpu), shown + out
    if not shown or not (pastes or _FACT in shown):
        sys.exit(f"The hooks did not recall the fact, but printed {shown!r}.")
    return times


def hooks(store: Path, entries: int, rounds: int) -> None:
    _fill(store, entries)
    with Loft(store, settings=Settings(tiers={"enabled": False})) as loft:
        # So that no other process does the background work, and competes with the next hook.
        duty = Duty(loft.services.store.local, "default")
        duty.take()
        print("with no server")
        _report(loft, store, rounds)
        command = [sys.executable, *_MEMLOFT, "serve", "--store", str(store)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, env=_ENVIRONMENT) as server:
            while server.poll() is None and not any(store.glob("hooks/*.sock")):
                time.sleep(0.1)
            print("beside a server, whose CPU is not counted")
            _report(loft, store, rounds)


def _report(loft: Loft, store: Path, rounds: int) -> None:
    ratios = defaultdict(list)
    _round(store, pastes=False)
    for pastes in [False] * rounds + [True] * 3:
        if not pastes:
            loft.memory("default").consolidate()
        times = _round(store, pastes)
        for label, own in times.items():
            ratios[label].append((*own, *np.divide(own, times["floor"])))
        # A paste is masked by a process of its own.
        time.sleep(3 * pastes)
    # Embedding the pastes would take minutes.
    spool = loft.services.store.local.spool("default")
    for name in spool.names():
        spool.remove(name)
    for label, rows in ratios.items():
        passed, cpu, ratio, cpu_ratio = map(median, zip(*rows, strict=True))
        print(f"  {label}: {passed:.2f} s, {ratio:.2f}×; CPU {cpu:.2f} s, {cpu_ratio:.2f}×")


async def servers(store: Path) -> None:
    """Each has searched, and so has its embedder loaded. One has recalled for a hook."""
    arguments = [*_MEMLOFT, "serve", "--store", str(store), "--set", "store.idle_seconds=10"]
    server = StdioServerParameters(command=sys.executable, args=arguments, env=_ENVIRONMENT)

    def report(moment: str) -> None:
        own = [each for each in psutil.Process().children() if "serve" in each.cmdline()]
        sizes = [round(each.memory_info().rss / 1e6) for each in own]
        print(f"three servers, {moment}: {sum(sizes)} MB resident {sizes}")

    async with AsyncExitStack() as stack:
        clients = [await stack.enter_async_context(Client(server, mode="legacy")) for _ in range(3)]
        for content in _CHANGE:
            await clients[-1].call_tool("add_memory", {"content": content})
        for client in clients:
            await client.call_tool("retrieve_memory", {"query": "How do we deploy?"})
        asked = {"hook_event_name": "UserPromptSubmit", "cwd": str(store), "prompt": _QUESTION}
        _time([*_MEMLOFT, "hook", "claude-code", "--store", str(store)], json.dumps(asked))
        with Loft(store) as loft:
            async with asyncio.timeout(120):
                while not any(each.replaced_by for each in loft.memory("default").entries()):
                    await asyncio.sleep(0.2)
        report("after a change was judged")
        await asyncio.sleep(15)
        report("once idle")


def closing(store: Path) -> None:
    with Loft(store) as loft:
        for number in range(250):
            loft.memory("default").add(f"The {number}th shelf holds the jars of batch {number}.")
    command = [sys.executable, *_MEMLOFT, "serve", "--store", str(store)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, env=_ENVIRONMENT) as server:
        # By then it is in the middle of judging them.
        while psutil.Process(server.pid).cpu_times().user < 6:
            time.sleep(0.1)
        started = time.perf_counter()
    print(f"closing a server with 250 notes waiting: {time.perf_counter() - started:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["hooks", "servers"], metavar="hooks|servers")
    parser.add_argument("--entries", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=11)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if "hooks" in options.parts:
            hooks(Path(folder, "large"), options.entries, options.rounds)
        if "servers" in options.parts:
            asyncio.run(servers(Path(folder, "shared")))
            closing(Path(folder, "busy"))


if __name__ == "__main__":
    main()
