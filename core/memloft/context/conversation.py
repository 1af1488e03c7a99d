"""The parts of a conversation that an edit must respect."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from memloft.context.edit import ContextEdit, role_initials
from memloft.messages import Message
from memloft.models.tokens import count_tokens
from memloft.text import blocks

Step: TypeAlias = range
"""The positions of messages that stay or go together: one message, or a call and its results."""

MEMORY_TOOLS = (
    "add_memory",
    "update_memory",
    "delete_memory",
    "retrieve_memory",
    "summarize_context",
    "filter_context",
)

# What a chat template spends on the role and the delimiters of a message or a tool call.
FRAME_TOKENS = 4


def message_tokens(message: Message) -> int:
    calls = (FRAME_TOKENS + count_tokens(call.name + call.arguments) for call in message.tool_calls)
    return FRAME_TOKENS + count_tokens(message.content) + sum(calls)


def count_message_tokens(messages: Iterable[Message]) -> int:
    return sum(map(message_tokens, messages))


class SortedConversation:
    """A list of messages, sorted into what an edit may and may not remove.

    Attributes:
        question: The words of the live question, which is the user's last message.
        latest: The last step, if it follows the question. It stays if it possibly can.
        summaries: Earlier summaries.
        history: Every other step but system messages and the question, oldest first.
    """

    def __init__(self, messages: Sequence[Message]) -> None:
        self.messages = messages
        self._sizes = [message_tokens(message) for message in messages]
        self.tokens = sum(self._sizes)
        asked = [position for position, message in enumerate(messages) if _is_asked(message)]
        self.question_at = asked[-1] if asked else -1
        self.question = blocks.strip(messages[self.question_at].content) if asked else ""
        steps = [
            step
            for step in _steps(messages)
            if messages[step.start].role != "system" and step.start != self.question_at
        ]
        self.summaries = [step for step in steps if _is_summary(messages[step.start])]
        self.history = [step for step in steps if step not in self.summaries]
        live = self.history and self.history[-1].start > self.question_at
        self.latest: Step = self.history.pop() if live else range(0)

    @property
    def awaits_results(self) -> bool:
        """Whether the host has yet to append results to the latest step."""
        latest = self.latest
        return bool(latest) and len(self.messages[latest.start].tool_calls) >= len(latest)

    def size(self, *steps: Step) -> int:
        return sum(self._sizes[position] for step in steps for position in step)

    def role(self, step: Step) -> str:
        return self.messages[step.start].role

    def said(self, step: Step) -> dict[int, Message]:
        """A step's messages by position, each result named after its tool.

        Calls to the memory tools and their results are left out: they only repeat the store,
        and a copy would outlive a deletion.
        """
        calls = self.messages[step.start].tool_calls
        tools = {call.id: call.name for call in calls}
        said = {}
        for position in step:
            message = self.messages[position]
            if message.role != "tool":
                others = tuple(call for call in calls if call.name not in MEMORY_TOOLS)
                said[position] = replace(message, tool_calls=others)
            elif (tool := tools.get(message.tool_call_id or "", message.name)) not in MEMORY_TOOLS:
                said[position] = replace(message, name=message.name or tool)
        return said

    def lost_by(self, edit: ContextEdit) -> list[Message]:
        """The messages that an edit takes words from, as they were."""
        changed = {*edit.removed, *edit.shortened}
        return [
            self.messages[position]
            for step in (*self.history, self.latest)
            if not changed.isdisjoint(step)
            for position in self.said(step)
            if position in changed
        ]

    def edit(
        self, removed: Iterable[Step], shortened: Mapping[int, str], summary: str | None = None
    ) -> ContextEdit:
        """The edit that makes these changes, or an empty one if they save nothing."""
        positions = sorted(position for step in removed for position in step)
        edit = ContextEdit(
            removed=tuple(positions),
            shortened=dict(shortened),
            summary=summary,
            summary_at=positions[0] if summary else None,
            tokens_before=self.tokens,
            roles=role_initials(self.messages),
        )
        tokens = count_message_tokens(edit.apply(self.messages))
        if tokens >= self.tokens:
            return ContextEdit(tokens_before=self.tokens, tokens_after=self.tokens)
        return replace(edit, tokens_after=tokens)


def _steps(messages: Sequence[Message]) -> list[Step]:
    steps: list[Step] = []
    for position, message in enumerate(messages):
        joins = message.role == "tool" and steps and messages[steps[-1].start].role == "assistant"
        steps.append(range(steps.pop().start if joins else position, position + 1))
    return steps


def _is_only_blocks(message: Message) -> bool:
    return bool(message.content.strip()) and not blocks.strip(message.content).strip()


def _is_asked(message: Message) -> bool:
    return message.role == "user" and not _is_only_blocks(message)


def _is_summary(message: Message) -> bool:
    return message.role == "user" and blocks.unwrap("summary", message.content) is not None
