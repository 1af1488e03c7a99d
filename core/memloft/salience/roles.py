"""SaliMory's roles as an LLM plays them. The filter and the booster share one call."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Literal

from memloft.errors import ModelError
from memloft.messages import Message
from memloft.models.llm import LLM, ask_json, ask_text
from memloft.models.prompts import Answer, prompt, quoted
from memloft.models.tokens import fitting_length
from memloft.salience.grounding import shares_words
from memloft.text import blocks
from memloft.text.sentences import sentence_spans
from memloft.types import Entry

_TOKENS_PER_EXCHANGE = 400
_TOKENS_PER_PAIR = 20

_REVIEW = """You keep a user's long-term memory. Reply in JSON, with one item for each exchange:
- "exchange": its number.
- "summary": its topic so far, in at most 15 words.
- "continues": true if it goes on with the topic just before it.
- "memories": what the user revealed that will still matter next month, at most 3. Leave it empty \
for questions and small talk. Each has "text", a short sentence that is clear on its own, in the \
user's own words; "kind", "preference" for a taste or a wish about style and "fact" otherwise; and \
"replaces", the numbers of any stored memories that it makes untrue.
- "salience": 1 if the user revealed something lasting, 0 if not."""

_OWN_RULES = "\nFor what counts as a memory and as lasting, these rules come first:\n"

_SETTLE = """A user made each pair of statements at different times. For each pair, in order, say \
whether the earlier one is "outdated" because of the later one, or "still true". Plans, questions \
and statements about something else outdate nothing."""

_UTILIZE = """Write a short note for an assistant that is about to answer the user's request. \
State only those known facts and preferences that should change the answer. Do not answer the \
request. If none matters, write NONE."""


class ProposedMemory(Answer):
    text: str
    kind: Literal["fact", "preference"]
    replaces: list[int]


class ExchangeReview(Answer):
    exchange: int
    summary: str
    continues: bool
    memories: list[ProposedMemory]
    salience: float


class Review(Answer):
    exchanges: list[ExchangeReview]


class Verdicts(Answer):
    verdicts: list[Literal["outdated", "still true"]]


def review(
    llm: LLM,
    exchanges: Sequence[Sequence[Entry]],
    stored: Sequence[Entry],
    topic_before: str,
    instructions: str = "",
) -> dict[int, ExchangeReview]:
    """The review of each exchange, by its index. `replaces` counts `stored` from 1."""
    messages = prompt(
        _REVIEW + (_OWN_RULES + instructions.strip() if instructions.strip() else ""),
        stored_memories={number: quoted(each.text) for number, each in enumerate(stored, 1)},
        topic_before=topic_before,
        exchanges={
            number: [_line(message) for message in exchange]
            for number, exchange in enumerate(exchanges, 1)
        },
    )
    reply = ask_json(llm, messages, Review, max_tokens=_TOKENS_PER_EXCHANGE * len(exchanges))
    return {each.exchange - 1: each for each in reply.exchanges}


def try_out(llm: LLM, instructions: str) -> None:
    """Raises `ModelError` unless a review, the hardest reply that it is asked for, is usable."""
    said = Entry("", "I have moved to Ghent.", "message", datetime.now(UTC), "user", "nobody")
    if 0 not in review(llm, [[said]], [], "", instructions):
        raise ModelError("The LLM's reply has the right form, but reviews no exchange.")


def outdated(llm: LLM, pairs: Sequence[tuple[str, str]]) -> list[bool]:
    """For each (earlier, later), whether the earlier no longer holds. The list may end early."""
    messages = prompt(_SETTLE, pairs=[{"earlier": old, "later": new} for old, new in pairs])
    reply = ask_json(llm, messages, Verdicts, max_tokens=_TOKENS_PER_PAIR * (len(pairs) + 2))
    return [verdict == "outdated" for verdict in reply.verdicts]


def tailored_profile(llm: LLM, cue: str, known: Sequence[Entry], max_tokens: int) -> str:
    """The utilizer: what of `known` bears on the cue, in prose. It may be nothing."""
    # Not JSON, like the other prompts: asked for prose, a small model would echo it.
    lines = "\n".join(f"- {' '.join(quoted(each.text).split())}" for each in known)
    data = [blocks.wrap("known", f"{blocks.QUOTED}\n{lines}"), blocks.wrap("request", quoted(cue))]
    asked = "\n".join([*data, "What is known about the user that matters for this request?"])
    messages = [Message("system", _UTILIZE), Message("user", asked)]
    text = ask_text(llm, messages, max_tokens=max_tokens)
    if text.strip(". ").upper() == "NONE":
        return ""
    if len(fitting := text[: fitting_length(text, max_tokens)]) < len(text):
        # Half a sentence could say the opposite of the whole.
        text = text[: max((e for _, e in sentence_spans(text) if e <= len(fitting)), default=0)]
        if not text:
            raise ModelError("The LLM's note is longer than `salience.profile_tokens`.")
    if not any(shares_words(text, each.text) for each in known):
        raise ModelError("The LLM's note does not rest on what is known about the user.")
    return text


def _line(message: Entry) -> str:
    return f"{message.speaker or message.source}: {quoted(message.text)}"
