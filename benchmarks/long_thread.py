"""How the cost of one turn grows with the length of its thread, through each adapter.

python benchmarks/long_thread.py [SHORTER LONGER]

It is the CPU time of a whole turn, the framework's share included, with default settings and a
model that answers at once. Ten times the messages should cost at most twice as much.
"""

import asyncio
import random
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import cache
from itertools import count
from statistics import median
from typing import Any, TypeVar
from uuid import uuid4

import numpy as np
from langchain.agents import create_agent
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage, HumanMessage
from langgraph.checkpoint.memory import InMemorySaver
from llama_index.core.agent.workflow import FunctionAgent
from llama_index.core.llms import ChatMessage
from llama_index.core.llms.mock import MockFunctionCallingLLM

from memloft import Loft, Memory, Message, Settings
from memloft.hosting import Dialect, Host, Note
from memloft.models.embedder import OnnxEmbedder, Vectors
from memloft_langgraph import MemloftMiddleware
from memloft_langgraph.dialect import DIALECT as LANGCHAIN
from memloft_llamaindex import MemloftMemory
from memloft_llamaindex.dialect import DIALECT as LLAMAINDEX
from memloft_llamaindex.dialect import with_id

Native = TypeVar("Native")
Turn = Callable[[str], Awaitable[object]]

THINGS = ["invoice", "parcel", "garden", "flight", "recipe", "server", "lease", "concert", "bike"]
PLACES = ["Ghent", "Porto", "Oulu", "Kyoto", "Quito", "Perth", "Accra"]
NOTES = 40
NOTES_RECALLED = 3
TURNS = 15
# Consolidation is no part of a turn.
IDLE = {"store": {"background_interval": 3600}}


def question(number: int) -> str:
    choose = random.Random(number).choice
    return f"What should happen next with {choose(THINGS)} {number} from {choose(PLACES)}?"


def answer(number: int) -> str:
    return f"Check the details of number {number} first, then write down the date and send it on."


def lived(
    memory: Memory, dialect: Dialect[Native], make: Callable[[str, str], Native], messages: int
) -> list[Native]:
    """The history that an agent has after so many messages, in which every question had a recall.

    Running each of those turns would take minutes.
    """
    for number in range(NOTES):
        memory.add(f"The {THINGS[number % len(THINGS)]} of week {number} went well.")
    pool = memory.recall("What went well?", budget=4000).references
    history = []
    for number in range(messages // 2):
        note = Note(recalled=tuple(random.Random(number).sample(pool, NOTES_RECALLED)))
        reply = dialect.with_note(make("assistant", answer(number)), note)
        history += [make("user", question(number)), reply]
    said: list[Message] = [dialect.read(each).message for each in history]
    memory.observe(said, session="thread")
    return Host(memory, dialect, session="thread").prepare(history).history


async def langgraph(folder: str, loft: Loft, messages: int) -> Turn:
    def make(role: str, text: str) -> Any:
        return (HumanMessage if role == "user" else AIMessage)(text, id=str(uuid4()))

    model = GenericFakeChatModel(messages=map(answer, count(messages)))
    middleware = MemloftMiddleware(loft, user="ana", tools=False)
    agent = create_agent(model, middleware=[middleware], checkpointer=InMemorySaver())
    thread: Any = {"configurable": {"thread_id": "thread"}}
    with filling(folder) as filler:
        history = lived(filler.memory("ana"), LANGCHAIN, make, messages)
    await agent.aupdate_state(thread, {"messages": history}, as_node="model")
    return lambda text: agent.ainvoke({"messages": [HumanMessage(text)]}, thread)


async def llamaindex(folder: str, loft: Loft, messages: int) -> Turn:
    def make(role: str, text: str) -> ChatMessage:
        return with_id(ChatMessage(text, role=role))

    def reply(sent: Sequence[ChatMessage], **_: object) -> ChatMessage:
        return ChatMessage(answer(len(sent)), role="assistant")

    chat = MemloftMemory.from_memory(loft.memory("ana"), "thread")
    with filling(folder) as filler:
        await chat.aset(lived(filler.memory("ana"), LLAMAINDEX, make, messages))
    agent = FunctionAgent(llm=MockFunctionCallingLLM(response_generator=reply), streaming=False)
    return lambda text: agent.run(text, memory=chat)


class EmbeddedOnce:
    """The default embedder, for the set-up alone: all four threads are made of the same texts."""

    def __init__(self) -> None:
        real = OnnxEmbedder()
        self.name, self._vector = real.name, cache(lambda text: real.embed([text])[0])

    def embed(self, texts: Sequence[str]) -> Vectors:
        return np.array([self._vector(text) for text in texts])


EMBEDDED_ONCE = EmbeddedOnce()


def filling(folder: str) -> Loft:
    """Questions hold no facts, and reading them all would take most of the time."""
    settings = Settings(salience={"facts": False}, **IDLE)
    return Loft(folder, embedder=EMBEDDED_ONCE, settings=settings)


async def seconds_of_a_turn(adapter: Any, sizes: Sequence[int]) -> list[float]:
    with (
        tempfile.TemporaryDirectory() as one,
        tempfile.TemporaryDirectory() as other,
        Loft(one, settings=Settings(**IDLE)) as shorter,
        Loft(other, settings=Settings(**IDLE)) as longer,
    ):
        turns = [await adapter(one, shorter, sizes[0]), await adapter(other, longer, sizes[1])]
        rounds = []
        for number in range(TURNS):
            rounds.append([await timed(turn, question(sizes[1] + number)) for turn in turns])
    return [median(each) for each in zip(*rounds, strict=True)]


async def timed(turn: Turn, text: str) -> float:
    before = time.process_time()
    await turn(text)
    return time.process_time() - before


async def main() -> None:
    sizes = [int(each) for each in sys.argv[1:]] or [500, 5_000]
    for adapter in (langgraph, llamaindex):
        shorter, longer = await seconds_of_a_turn(adapter, sizes)
        print(
            f"{adapter.__name__}: {sizes[0]:,}: {shorter * 1000:.0f} ms; "
            f"{sizes[1]:,}: {longer * 1000:.0f} ms; ratio {longer / shorter:.1f}"
        )


if __name__ == "__main__":
    asyncio.run(main())
