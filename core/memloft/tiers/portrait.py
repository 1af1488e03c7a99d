"""Long-term memory with an LLM: one call on a promoted segment."""

from collections.abc import Iterable, Sequence
from typing import Literal

from memloft.models.llm import LLM, ask_json
from memloft.models.prompts import Answer, prompt, quoted
from memloft.types import Entry

_MOST_TOKENS = 400

_PORTRAY = """You are given a user's messages on one topic. Reply in JSON:
- "topic": what they are about, in one sentence.
- "traits": at most 3 traits that they clearly show. Each has "name", copied from the list below; \
"level", "high" if the user has or likes it, "low" if the opposite, else "medium"; and "message", \
the number of the message that shows it.
Traits: """


class TraitEvidence(Answer):
    name: str
    level: Literal["high", "medium", "low"]
    message: int


class Portrait(Answer):
    topic: str
    traits: list[TraitEvidence]


def portray(llm: LLM, messages: Sequence[Entry], trait_names: Iterable[str]) -> Portrait:
    """Traits that are not in the list, or cite no message, are dropped. Messages count from 1."""
    names = {name.lower(): name for name in trait_names}
    numbered = {number: quoted(each.text) for number, each in enumerate(messages, 1)}
    asked = prompt(_PORTRAY + ", ".join(names.values()), messages=numbered)
    reply = ask_json(llm, asked, Portrait, max_tokens=_MOST_TOKENS)
    traits = [
        each.model_copy(update={"name": names[each.name.lower()]})
        for each in reply.traits
        if each.name.lower() in names and each.message in numbered
    ]
    return Portrait(topic=reply.topic, traits=traits)
