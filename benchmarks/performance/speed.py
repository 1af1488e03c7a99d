"""Memloft beside its peers, each holding the same conversation messages."""

import sqlite3
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from corpus import Corpus, statements
from peers import LangGraphSqlite, Mem0, Vectors
from timing import WARM_UP, Figure, against, at_least, at_most, in_turns, seconds

from memloft import Loft, Memory

LIMIT = 10


def measure(corpus: Corpus, folder: Path, rounds: int) -> tuple[list[Figure], dict]:
    """The figures, and each system's median times for the chart."""
    if not hasattr(sqlite3.Connection, "enable_load_extension"):
        sys.exit("SqliteStore needs a Python that can load SQLite extensions. Use another build.")
    with Loft(folder / "memloft") as loft:
        memory, embedder = loft.memory("ana"), loft.embedder
        dimensions = len(embedder.embed(["Loads the model."])[0])
        loft.load_pair_model()
        vectors = Vectors(embedder, {})
        figures = _bulk(corpus, loft, vectors)
        (folder / "mem0").mkdir()
        with (
            closing(Mem0(folder / "mem0", vectors, dimensions)) as mem0,
            closing(LangGraphSqlite(folder, vectors, dimensions)) as langgraph,
        ):
            for messages in corpus.sessions.values():
                mem0.fill(messages)
                langgraph.fill(messages)
            vectors.known.clear()
            systems = {"Memloft": memory, "SqliteStore": langgraph, "mem0": mem0}
            question = corpus.questions[0]
            found = all(each.retrieve(question, limit=LIMIT) for each in systems.values())
            if not (found and mem0.has_keywords("time")):
                sys.exit("A system found nothing, so its times would mean nothing.")
            calls = {name: partial(each.retrieve, limit=LIMIT) for name, each in systems.items()}
            calls["embed"] = lambda query: embedder.embed([query])
            read = in_turns(calls, corpus.questions[:rounds])
            add = in_turns({name: each.add for name, each in systems.items()}, statements(rounds))
        warm, fresh = _after_a_write(memory, folder / "memloft", corpus.questions[:rounds])
    ours = read["Memloft"]
    return [
        _faster("`retrieve`: times faster than mem0", ours, read["mem0"], 10),
        _faster("`retrieve`: times faster than `SqliteStore`", ours, read["SqliteStore"], 1),
        _slower("`retrieve` ÷ embedding the query", ours, read["embed"], 3),
        _faster("`add`: times faster than mem0", add["Memloft"], add["mem0"], 2),
        *figures,
        _slower("A read after another process wrote ÷ a warm read", fresh, warm, 2),
    ], {"retrieve": {name: read[name] for name in systems}, "add": add}


def _bulk(corpus: Corpus, loft: Loft, vectors: Vectors) -> list[Figure]:
    memory, embedding, observing = loft.memory("ana"), 0.0, 0.0

    def embed(texts: list[str]) -> None:
        vectors.known.update(zip(texts, loft.embedder.embed(texts).tolist(), strict=True))

    for session, messages in corpus.sessions.items():
        embedding += seconds(embed, [message.content for message in messages])
        observing += seconds(memory.observe, messages, session=session)
    return [
        _slower("Bulk `observe` ÷ embedding each text once", observing, embedding, 2.5),
        _slower(
            "`consolidate` ÷ embedding each text once", seconds(memory.consolidate), embedding, 5
        ),
    ]


def _after_a_write(memory: Memory, store: Path, questions: list[str]) -> tuple[float, float]:
    warm, fresh = [], []
    with ProcessPoolExecutor(1, get_context("spawn")) as writer:
        for question, text in zip(questions, statements(len(questions)), strict=True):
            writer.submit(_add, store, text).result()
            fresh.append(seconds(memory.retrieve, question, limit=LIMIT))
            warm.append(seconds(memory.retrieve, question, limit=LIMIT))
    return median(warm[WARM_UP:]), median(fresh[WARM_UP:])


def _add(store: Path, text: str) -> None:
    _memory(store).add(text)


@cache
def _memory(store: Path) -> Memory:
    return Loft(store).memory("ana")


def _faster(measure: str, ours: float, theirs: float, least: float) -> Figure:
    return at_least(measure, theirs / ours, least, against(ours, theirs))


def _slower(measure: str, ours: float, floor: float, most: float) -> Figure:
    return at_most(measure, ours / floor, most, against(ours, floor))
