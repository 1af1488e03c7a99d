"""How often statements are retired, rightly and wrongly, with default settings and no LLM.

python benchmarks/replacement.py pairs FILE [--faults]
python benchmarks/replacement.py chats FILE [--faults]
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

import typer
from pydantic import BaseModel, TypeAdapter, ValidationError

from memloft import Loft, MemloftError, Memory, Message, Settings, UsageError
from memloft.errors import describe
from memloft.evaluation import read_data_set
from memloft.evaluation.reader import read_json

Faults = Annotated[bool, typer.Option("--faults", help="List the cases behind the figures.")]
app = typer.Typer(add_completion=False, help=__doc__)


class Pair(BaseModel):
    earlier: str
    later: str
    label: Literal["replaces", "keeps"]


@app.command()
def pairs(file: Path, faults: Faults = False) -> None:
    """FILE is JSON: {"SET": [{"earlier": …, "later": …, "label": "replaces" or "keeps"}]}."""
    try:
        sets = TypeAdapter(dict[str, list[Pair]]).validate_python(read_json(file))
    except ValidationError as error:
        raise UsageError(f"{file}: {describe(error)}. See pairs --help.") from None
    outcomes: dict[str, Counter[tuple[str, bool]]] = {name: Counter() for name in sets}
    for name, members in sets.items():
        with new_loft() as loft:
            for number, pair in enumerate(members):
                retired = is_retired(loft.memory(str(number)), pair)
                outcomes[name][pair.label, retired] += 1
                if faults and retired != (pair.label == "replaces"):
                    fault = "wrongly retired" if retired else "missed"
                    print(f"{name}, {fault}:\n  {pair.earlier!r}\n  {pair.later!r}")
    print(f"{'set':<16}{'caught':>22}{'wrongly retired':>22}")
    for name, counts in [*outcomes.items(), ("all", sum(outcomes.values(), Counter()))]:
        print(
            f"{name:<16}{retired_share(counts, 'replaces'):>22}{retired_share(counts, 'keeps'):>22}"
        )


@app.command()
def chats(file: Path, faults: Faults = False) -> None:
    """FILE holds conversations, as `memloft eval` reads them. Each is one user's."""
    conversations = read_data_set(file)
    if not isinstance(conversations, list):
        raise UsageError(f"{file} holds changing facts. Give a file of conversations.")
    counts: Counter[str] = Counter()
    for conversation in conversations:
        with new_loft() as loft:
            memory = loft.memory("me")
            for session, turns in groupby(conversation.turns, key=lambda turn: turn.session):
                memory.observe([turn.to_message() for turn in turns], session=session or None)
            memory.consolidate()
            statements = memory.entries(kinds=["fact", "preference"])
            retired = [each for each in statements if each.replaced_by]
            messages = memory.count(kinds=["message"])
            counts.update(messages=messages, statements=len(statements), retirements=len(retired))
            for earlier in retired if faults else []:
                print(f"{conversation.id}, retired:")
                for each in (earlier, memory.get(earlier.replaced_by)):
                    print(f"  {each.day} {each.speaker or each.source}: {each.text!r}")
    if not counts["messages"]:
        raise UsageError(f"{file} has no messages, so there is nothing to measure.")
    print(f"{'messages':<12}{counts['messages']:>8,}")
    for name in ("statements", "retirements"):
        rate = 1000 * counts[name] / counts["messages"]
        print(f"{name:<12}{counts[name]:>8,}{rate:>8.1f} per thousand messages")


@contextmanager
def new_loft() -> Iterator[Loft]:
    # The queue is off so that an LLM which the environment names takes no part.
    settings = Settings(queue={"enabled": False})
    with TemporaryDirectory() as folder, Loft(folder, settings=settings) as loft:
        yield loft


def is_retired(memory: Memory, pair: Pair) -> bool:
    memory.observe([Message("user", pair.earlier, at="2025-01-06T09:00Z")], session="earlier")
    memory.observe([Message("user", pair.later, at="2025-01-07T09:00Z")], session="later")
    memory.consolidate()
    return any(each.replaced_by for each in memory.entries() if each.session == "earlier")


def retired_share(counts: Counter[tuple[str, bool]], label: str) -> str:
    retired = counts[label, True]
    total = retired + counts[label, False]
    return f"{retired} of {total} ({retired / total:.3f})" if total else "-"


if __name__ == "__main__":
    try:
        app()
    except MemloftError as error:
        raise SystemExit(f"error: {error}") from None
