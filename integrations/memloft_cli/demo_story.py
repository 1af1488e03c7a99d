"""The demo's story. Noor's messages are scripted, and all that the memory does is real."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal, TypeAlias

from memloft import Loft, Memory, Message


@dataclass(frozen=True)
class StoryLine:
    kind: Literal["scene", "user", "kept", "skipped", "masked", "replaced", "prompt"]
    text: str


StoryLines: TypeAlias = Iterator[StoryLine]

_PASTED = """\
Can you reply to this customer?

Hi, I'm Tom and I live in York. I'm allergic to peanuts. Is your rye bread safe for me? \
Thanks, Tom"""


def play(folder: str) -> StoryLines:
    """Plays the scenes. Each opens the store anew, so only the memory joins them."""
    scenes = [
        ("3 March: it keeps what lasts", (3, 3), _keeps),
        ("4 March: it leaves out junk, pasted text and secrets", (3, 4), _leaves_out),
        ("10 March: a standing rule arrives for a task", (3, 10), _recalls),
        ("14 April: a change replaces what was true", (4, 14), _replaces),
        ("20 June: a new conversation opens with the brief", (6, 20), _briefs),
    ]
    for title, (month, day), scene in scenes:
        yield StoryLine("scene", title)
        with _open_on(datetime(2026, month, day, 9, tzinfo=UTC), folder) as loft:
            yield from scene(loft.memory("noor"), title)


def _open_on(day: datetime, folder: str) -> Loft:
    return Loft(folder, clock=lambda: day)


def _keeps(memory: Memory, session: str) -> StoryLines:
    yield from _say(
        memory,
        session,
        "I run a small bakery in Leeds. I'm allergic to sesame. What should I bake for Easter?",
        "Whenever you write to a supplier, sign it Noor at Crumb & Co.",
        "The shop opens at 7.",
    )


def _leaves_out(memory: Memory, session: str) -> StoryLines:
    yield from _say(
        memory,
        session,
        "ok thanks, just make it shorter",
        _PASTED,
        "The till won't log in. My password is Crumb!2291x, what am I doing wrong?",
    )


def _recalls(memory: Memory, session: str) -> StoryLines:
    task = "Draft an email to the mill asking for a new price list."
    yield StoryLine("user", task)
    yield StoryLine("prompt", memory.recall(task, session=session).text)


def _replaces(memory: Memory, session: str) -> StoryLines:
    yield from _say(memory, session, "The shop opens at 8 now.")


def _briefs(memory: Memory, session: str) -> StoryLines:
    yield StoryLine("prompt", memory.brief().text)


def _say(memory: Memory, session: str, *texts: str) -> StoryLines:
    """Each message, and then what the memory has made of it."""
    for text in texts:
        yield StoryLine("user", text)
        known = {each.id for each in memory.entries()}
        [stored] = memory.observe([Message("user", text)], session=session)
        if stored.text != text:
            yield StoryLine("masked", stored.text)
        statements = memory.entries(kinds=["fact", "preference"])
        new = {each.id: each.text for each in statements if each.id not in known}
        yield from (StoryLine("kept", each) for each in new.values())
        yield from (StoryLine("replaced", e.text) for e in statements if e.replaced_by in new)
        if not new:
            yield StoryLine("skipped", "no fact or rule")
