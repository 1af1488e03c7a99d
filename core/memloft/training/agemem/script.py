"""The demonstrator: it knows the labels, and does what a careful model would do."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from memloft.context.conversation import count_message_tokens
from memloft.messages import Message, ToolCall
from memloft.models.llm import Reply
from memloft.search.terms import terms
from memloft.training.agemem.session import Session
from memloft.training.episodes import Remark

_CROWDED_SHARE = 0.75
_TOPIC_WORDS = 3
# About what a call to filter_context and its result add to the context.
_FILTER_TOKENS = 50
_ACKNOWLEDGEMENT = Reply("OK.")


class Script:
    """An `LLM` for one session."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._replies = self._play()

    def complete(
        self,
        messages: Sequence[Message],
        *,
        tools: Sequence[Mapping[str, Any]] = (),
        schema: Mapping[str, Any] | None = None,
        max_tokens: int | None = None,
    ) -> Reply:
        return next(self._replies)

    def _play(self) -> Iterator[Reply]:
        session, episode = self._session, self._session.episode
        for number, remark in enumerate(episode.remarks, 1):
            yield from self._write(remark)
            crowded = session.tokens > _CROWDED_SHARE * session.settings.context_tokens
            if crowded and number < len(episode.remarks):
                yield self._call("summarize_context")
            yield _ACKNOWLEDGEMENT
        for _ in episode.distractors:
            yield _ACKNOWLEDGEMENT
        noise = count_message_tokens(Message("user", text) for text in episode.distractors)
        if noise > _FILTER_TOKENS:
            yield self._call("filter_context", keep=_topic(episode.question))
        limit = max(1, len(episode.evidence))
        yield self._call("retrieve_memory", query=episode.question, limit=limit)
        # After a space, its tokens are those of the memory. Without one, a model has to spell it.
        yield Reply(f" {episode.answer}" if episode.evidence else episode.answer)

    def _write(self, remark: Remark) -> Iterator[Reply]:
        session, text = self._session, remark.statement.line
        mistaken = [
            session.aliases.to_model(entry_id)
            for entry_id, stored in session.entries.items()
            if stored in session.episode.mistakes
        ]
        if remark.label == "correction" and mistaken:
            yield self._call("update_memory", id=mistaken[0], content=text)
        elif remark.label == "retraction" and mistaken:
            yield self._call("delete_memory", id=mistaken[0], confirm=True)
        elif remark.label not in ("noise", "retraction"):
            yield self._call("add_memory", content=text)

    def _call(self, name: str, **arguments: object) -> Reply:
        call_id = f"call_{len(self._session.messages)}"
        return Reply(
            tool_calls=(ToolCall(call_id, name, json.dumps(arguments, ensure_ascii=False)),)
        )


def _topic(question: str) -> str:
    """The question's first few keywords."""
    words = [word.strip('?,."') for word in question.split() if terms(word)]
    return " ".join(words[:_TOPIC_WORDS]) or question
