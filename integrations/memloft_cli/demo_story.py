"""The demo's conversations. The agent's part is scripted, and the memory's part is real."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal, TypeAlias

from memloft import Loft, MemloftError, Memory, Message


@dataclass(frozen=True)
class StoryLine:
    kind: Literal["scene", "user", "agent", "call", "result"]
    text: str


StoryLines: TypeAlias = Iterator[StoryLine]


class _Chat:
    """One conversation, which starts with an empty context."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.messages: list[Message] = []

    def user(self, text: str) -> StoryLine:
        self.messages.append(Message("user", text))
        return StoryLine("user", text)

    def agent(self, text: str) -> StoryLine:
        self.messages.append(Message("assistant", text))
        return StoryLine("agent", text)

    def call(self, tool: str, **arguments: Any) -> StoryLines:
        written = ", ".join(f"{name}={json.dumps(value)}" for name, value in arguments.items())
        yield StoryLine("call", f"{tool}({written})")
        result = self.memory.tools().call(tool, arguments, messages=self.messages)
        if result.is_error:
            raise MemloftError(f"The demo's call to {tool} failed: {result.text}")
        # A model gets memories inside a frame that marks them as data. A reader needs none.
        memories = [line[2:] for line in result.text.splitlines() if line.startswith("- ")]
        yield StoryLine("result", "\n".join(memories) or result.text)
        if result.edit:
            self.messages = result.edit.apply(self.messages)

    def first_id(self, query: str) -> str:
        """The id that a model would copy from the first hit."""
        hits = self.memory.retrieve(query, limit=1)
        if not hits:
            raise MemloftError(f"The demo found nothing for {query!r}. Run `memloft doctor`.")
        return hits[0].entry.id


def play(folder: str) -> StoryLines:
    """Plays the scenes. Each opens the store anew, so only the memory joins them."""
    scenes = [
        ("3 March: it stores", datetime(2025, 3, 3, 9, tzinfo=UTC), _stores),
        ("14 April: it corrects and forgets", datetime(2025, 4, 14, 9, tzinfo=UTC), _corrects),
        ("2 May: it tidies its context", datetime(2025, 5, 2, 9, tzinfo=UTC), _tidies),
        ("20 June: it recalls", datetime(2025, 6, 20, 9, tzinfo=UTC), _recalls),
    ]
    for title, day, scene in scenes:
        yield StoryLine("scene", title)
        with _open_on(day, folder) as loft:
            yield from scene(_Chat(loft.memory("noor")))


def _open_on(day: datetime, folder: str) -> Loft:
    return Loft(folder, clock=lambda: day)


def _stores(chat: _Chat) -> StoryLines:
    yield chat.user("I run a small bakery in Leeds. You should know I'm allergic to sesame.")
    yield from chat.call("add_memory", content="Noor runs a small bakery in Leeds.")
    yield from chat.call("add_memory", content="Noor is allergic to sesame.")
    yield chat.user("Our flour comes on Tuesdays, and the code for the back door is 4417.")
    yield from chat.call("add_memory", content="The flour delivery comes on Tuesdays.")
    yield from chat.call("add_memory", content="The code for the back door is 4417.")
    yield chat.agent("I'll remember all of that.")


def _corrects(chat: _Chat) -> StoryLines:
    yield chat.user("The mill has changed its round. Flour is on Fridays now.")
    yield from chat.call("retrieve_memory", query="flour delivery", limit=1)
    yield from chat.call(
        "update_memory",
        id=chat.first_id("flour delivery"),
        content="The flour delivery comes on Fridays.",
    )
    yield chat.user("And I shouldn't have told you that door code. Please forget it.")
    yield from chat.call("retrieve_memory", query="door code", limit=1)
    yield from chat.call("delete_memory", id=chat.first_id("door code"), confirm=True)
    yield chat.agent("Fridays it is, and the code is gone.")


def _tidies(chat: _Chat) -> StoryLines:
    yield chat.user("Help me plan a stall for the summer market. It opens on 5 July at Kirkgate.")
    yield chat.agent(
        "Happy to help with that. For a first market stall, keep the range small. "
        "Bring forty sourdough loaves and sixty cardamom buns. "
        "You can always bake more for the second market if they sell out."
    )
    yield chat.user("Did you see the football last night? What a goal in extra time!")
    yield chat.agent("I missed the football, but a goal in extra time is the best way to win.")
    yield chat.user("Anyway, back to the stall. What else do I need?")
    yield from chat.call("filter_context", drop="football")
    yield from chat.call("summarize_context")
    yield chat.agent("A card reader, paper bags, and labels that list the allergens.")


def _recalls(chat: _Chat) -> StoryLines:
    yield chat.user("I'm ordering lunch for us all. Is there any food I must avoid?")
    yield from chat.call("retrieve_memory", query="food that is unsafe to eat", limit=1)
    yield chat.agent("Sesame, so skip the hummus.")
    yield chat.user("Which day does the mill's van come?")
    yield from chat.call("retrieve_memory", query="day of the delivery from the mill", limit=1)
    yield chat.agent("On Fridays.")
    yield chat.user("And how many loaves did we settle on for the market?")
    yield from chat.call("retrieve_memory", query="how many loaves for the market", limit=1)
    yield chat.agent("Forty sourdough loaves, and sixty cardamom buns.")
