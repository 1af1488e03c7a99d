"""The blocks that edits put into a conversation, and how later edits read them again."""

import re
from collections.abc import Callable

from memloft import blocks
from memloft.context.conversation import Conversation, Step
from memloft.context.extract import Line, cut, extract, lines_of
from memloft.messages import Message
from memloft.models.tokens import count_tokens

_SHORTENED = "Shortened; the full text is in memory.\n"
_SPOKEN = re.compile(r"((?:user|assistant|tool)(?: \(\S+\))?): (.+)")
_CALL_TOKENS = 40
_LEAST_BODY_TOKENS = 8


def least_block_tokens() -> int:
    """The size below which a block has no room to say anything."""
    return count_tokens(blocks.wrap("summary", _SHORTENED)) + _LEAST_BODY_TOKENS


def quote(label: str, write: Callable[[int], str], tokens: int) -> str | None:
    """A block of at most `tokens`, whose body `write` makes to the size that it is given."""
    room = tokens - count_tokens(blocks.wrap(label, "")) - 1
    body = write(room) if room >= _LEAST_BODY_TOKENS else ""
    # Wrapping may escape parts of the body, which makes it longer.
    while body and (excess := count_tokens(blocks.wrap(label, body)) - tokens) > 0:
        body = cut(body, count_tokens(body) - excess)
    return blocks.wrap(label, body) if body else None


def shorten_latest(conversation: Conversation, most_tokens: int) -> dict[int, str]:
    """New contents for the latest step's messages that are longer than `most_tokens`."""
    return {
        position: _shorten(content, most_tokens, conversation.question)
        for position in conversation.latest
        if count_tokens(content := conversation.messages[position].content) > most_tokens
    }


def step_lines(conversation: Conversation, step: Step) -> list[Line]:
    """What was said in a step. Recalled text is left out, so that deleting it is final."""
    if step in conversation.summaries:
        body = blocks.unwrap("summary", conversation.messages[step.start].content) or ""
        return [
            Line(*spoken.groups()) if (spoken := _SPOKEN.fullmatch(row)) else line
            for row in body.splitlines()
            for line in lines_of(row)
        ]
    return [line for message in conversation.said(step).values() for line in _lines(message)]


def _lines(message: Message) -> list[Line]:
    name = re.sub(r"\W+", "_", message.name or "")[:40]
    speaker = f"{message.role} ({name})" if name else message.role
    calls = (
        f"Called {call.name} {' '.join(call.arguments.split())}" for call in message.tool_calls
    )
    return [
        *lines_of(_excerpt(message.content) or blocks.strip(message.content), speaker),
        *(Line(speaker, cut(call, _CALL_TOKENS)) for call in calls),
    ]


def _excerpt(content: str) -> str:
    return (blocks.unwrap("excerpt", content) or "").removeprefix(_SHORTENED)


def _shorten(content: str, tokens: int, question: str) -> str:
    """Shortened text is a block too, so that it is never stored beside its original."""
    recalled = blocks.unwrap("recall", content)

    def write(room: int) -> str:
        room -= count_tokens(_SHORTENED) + 1
        if recalled:
            return _SHORTENED + cut(recalled, room)
        return _SHORTENED + extract(lines_of(_excerpt(content) or content), room, question)

    return quote("recall" if recalled else "excerpt", write, tokens) or "…"
