"""One rollout's context and store, and the log of what the model did to them."""

from dataclasses import replace

from memloft.context.conversation import count_message_tokens
from memloft.context.edit import ContextEdit
from memloft.messages import Message, ToolCall
from memloft.models.llm import LLM
from memloft.models.replies import without_thinking
from memloft.models.tokens import count_tokens
from memloft.text import blocks
from memloft.training.agemem import events
from memloft.training.agemem.aliases import Aliases
from memloft.training.episodes import NO_ANSWER, Episode
from memloft.training.sandbox import Sandbox
from memloft.training.settings import EpisodeSettings

AGEMEM_PROMPT = (
    "You have a long-term memory. Save what will matter, and keep it correct. "
    "To answer a question, clear away off-topic talk, search your memory, and reply in a few "
    f"words. If it holds no answer, say: {NO_ANSWER}"
)
_RECALL_SHARE = 0.25


class Session:
    """`entries` holds each stored text by its real id."""

    def __init__(self, episode: Episode, box: Sandbox, settings: EpisodeSettings) -> None:
        self.episode, self.settings, self._box = episode, settings, box
        self.memory = box.memory
        self.aliases = Aliases(episode.seed)
        self.messages = [Message("system", AGEMEM_PROMPT)]
        self.entries: dict[str, str] = {}
        self._tools = self.memory.tools()
        self._definitions = self._tools.definitions()
        self._log: list[events.Event] = []

    @property
    def log(self) -> tuple[events.Event, ...]:
        return tuple(self._log)

    @property
    def tokens(self) -> int:
        return count_message_tokens(self.messages)

    def play(self, llm: LLM) -> None:
        """All three stages, unless the model breaks off."""
        for remark in self.episode.remarks:
            if self._exchange(llm, self._with_related(remark.line)) is None:
                return
        del self.messages[1:]
        for distractor in self.episode.distractors:
            if self._exchange(llm, distractor) is None:
                return
        if answer := self._exchange(llm, self.episode.question):
            shown = [
                each.content
                for each in self.messages
                if each.role in ("user", "tool") and each.content != self.episode.question
            ]
            self._log.append(events.Answered(answer, "\n".join(shown), self.tokens))

    def _with_related(self, text: str) -> str:
        """As a host would, adds the related memories that the context does not show already."""
        context = self.aliases.to_store("\n".join(each.content for each in self.messages))
        visible = [entry_id for entry_id in self.entries if entry_id in context]
        if len(visible) == len(self.entries):
            return text
        budget = int(self.settings.context_tokens * _RECALL_SHARE)
        related = self.memory.recall(text, budget=budget, exclude=visible).text
        return f"{self.aliases.to_model(related)}\n{text}".strip()

    def _exchange(self, llm: LLM, text: str) -> str | None:
        """The reply to a user's message. None if it was cut off, or never came."""
        self._box.let_time_pass()
        self.messages.append(Message("user", text))
        for _ in range(self.settings.rounds):
            if self.tokens > self.settings.context_tokens:
                self._log.append(events.Overflowed())
            reply = llm.complete(list(self.messages), tools=self._definitions)
            if reply.truncated:
                return None
            self.messages.append(reply.message)
            if not reply.tool_calls:
                return without_thinking(reply.text)
            for call in reply.tool_calls:
                self._run(call)
        self._log.append(events.RanOutOfRounds())
        return None

    def _run(self, call: ToolCall) -> None:
        arguments = self.aliases.to_store(call.arguments)
        result = self._tools.call(call.name, arguments, messages=self.messages)
        before, self.entries = self.entries, {e.id: e.text for e in self.memory.entries()}
        for entry_id in self.entries:
            self.aliases.learn(entry_id)
        reply = Message("tool", self.aliases.to_model(result.text), tool_call_id=call.id)
        if result.edit:
            # What an edit takes out is archived by the tool. The model did not choose to store it.
            self._log.append(self._effect_of(result.edit, call, reply))
            self.messages = result.edit.apply(self.messages)
        else:
            self._log += [
                events.Wrote(entry_id, before.get(entry_id), self.entries.get(entry_id))
                for entry_id in before | self.entries
                if before.get(entry_id) != self.entries.get(entry_id)
            ]
        if result.references:
            found = [text for entry_id, text in self.entries.items() if entry_id in result.text]
            self._log.append(events.Retrieved(tuple(found)))
        self.messages.append(reply)

    def _effect_of(self, edit: ContextEdit, call: ToolCall, result: Message) -> events.Shrank:
        gone = [self.messages[position] for position in edit.removed]
        noise = [each for each in gone if each.content in self.episode.distractors]
        request = replace(result, role="assistant", content="", tool_calls=(call,))
        return events.Shrank(
            cleared=count_message_tokens(noise) - count_tokens(edit.summary or ""),
            cost=count_message_tokens([request, result]),
            lost_recall=any(
                each.role == "tool" and blocks.strip(each.content) != each.content for each in gone
            ),
        )
