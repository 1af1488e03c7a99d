"""Memory for one conversation of an agent."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic

from memloft import checks
from memloft.branches.following import Abandoned
from memloft.context.conversation import FRAME_TOKENS, SortedConversation
from memloft.context.edit import ContextEdit
from memloft.context.summarize import summarize
from memloft.entries import capture, spool
from memloft.hosting import references
from memloft.hosting.capturing import Capturing, promised
from memloft.hosting.compaction import compacted
from memloft.hosting.dialect import Dialect, Native
from memloft.hosting.failures import logger, surviving
from memloft.hosting.options import HostOptions
from memloft.hosting.prefaces import Prefaces
from memloft.hosting.reader import Reader
from memloft.hosting.removed import sparing_removed
from memloft.hosting.transcript import Transcript
from memloft.lessons import tape
from memloft.memory import Memory
from memloft.models.tokens import count_tokens
from memloft.runtime.operations import operations
from memloft.settings.groups import ContextSettings
from memloft.text import blocks
from memloft.tools.toolset import ToolResult
from memloft.types import Recall

CONTEXT_TOOLS = ("summarize_context", "filter_context")

# Under a budget, the most of the conversation's room that a recall and the brief may take.
_RECALL_SHARE = 0.25
# A provider's client adds fields, such as `strict`, after the definitions were counted.
_ADDED_TO_EACH_TOOL = 20
_RECALLED = re.compile("<memloft-(?:recall|brief)>")


@dataclass(frozen=True)
class Prepared(Generic[Native]):
    """A conversation, ready for a model call.

    Attributes:
        history: What the host keeps from now on. It holds no recalled text.
        prompt: What the model is sent, this once.
    """

    history: list[Native]
    prompt: list[Native]


@operations("agent", "memory.scope.services")
class Host(Generic[Native]):
    """Does for one conversation what its framework cannot. Failures are logged, never raised.

    Args:
        abandoned: Gives the ids of the messages that a fork before the first one has left behind.
    """

    def __init__(
        self,
        memory: Memory,
        dialect: Dialect[Native],
        *,
        session: str | None = None,
        options: HostOptions | None = None,
        abandoned: Abandoned = tuple,
    ) -> None:
        self.memory, self._dialect = memory, dialect
        self._session = checks.optional_name(session, "session")
        self._chosen = options or HostOptions()
        self._capturing = Capturing(memory, self._session, abandoned)
        self._started = False

    def prepare(
        self,
        messages: Sequence[Native],
        *,
        system: str = "",
        tools: Sequence[object] = (),
        recalls_within: int | None = None,
        kept: Sequence[Native] | None = None,
    ) -> Prepared[Native]:
        """Captures, drops what was deleted, recalls for a new question and meets the budget.

        Args:
            system: A system prompt that the framework adds later.
            tools: The request's tool definitions, as JSON values.
            recalls_within: With no token budget, the most tokens that all recalls take together.
            kept: The conversation itself, if `messages` were changed for this request alone.
        """
        transcript = self._captured(self._transcript(messages), kept).without_deleted()
        if self._options.token_budget is None:
            transcript = self._within(transcript, recalls_within)
        else:
            overhead = count_tokens(json.dumps(tools, ensure_ascii=False, default=str))
            overhead += FRAME_TOKENS + count_tokens(system) + _ADDED_TO_EACH_TOOL * len(tools)
            transcript = self._fitted(transcript, self._options.token_budget - overhead)
        return Prepared(transcript.items, transcript.prompt())

    def conclude(
        self,
        given: Sequence[Native],
        prepared: Prepared[Native],
        replies: Sequence[Native],
        *,
        later: bool = False,
    ) -> tuple[list[Native], list[Native]]:
        """Captures a model's replies. Returns the history to keep, and the replies.

        If preparing only added notes, the first reply takes them over, so that an ordinary turn
        changes no message that the host already has.

        Args:
            later: The replies may still change, so `prepare` or `capture_replies` will store them.
        """
        before = self._transcript(given)
        whole = before.with_items([*prepared.history, *replies])
        items = (promised(whole, len(prepared.history)) if later else self._captured(whole)).items
        history, replies = items[: len(prepared.history)], items[len(prepared.history) :]
        after = before.with_items(history)
        live = after.question_at
        new_recall = {live: after.recalls[live]} if live in after.recalls else {}
        same_words = [r.message for r in before.readings] == [r.message for r in after.readings]
        if (
            not replies
            or not same_words
            or after.recalls != new_recall | before.recalls
            or (live in before.recalls and after.briefed != before.briefed)
        ):
            return history, replies
        if new_recall and live not in before.recalls:
            first = self._dialect.read(replies[0])
            if first.message.role == "user":
                return history, replies
            note = replace(
                first.note, recalled=new_recall[live], briefed=after.readings[live].note.briefed
            )
            replies[0] = self._dialect.with_note(replies[0], note)
        return list(given), replies

    def prompt(self, messages: Sequence[Native]) -> list[Native]:
        """What to send for a prepared history: its references become text."""
        return self._transcript(messages).prompt()

    def capture(self, messages: Sequence[Native]) -> list[Native]:
        """Stores what has not been stored. The last message comes back with a note of that."""
        return self._captured(self._transcript(messages)).items

    def capture_replies(self, messages: Sequence[Native]) -> list[Native]:
        """Stores what `conclude` left for later. The messages change only if that fails."""
        if not self._options.capture or self._options.subagent:
            return list(messages)
        return self._capturing.replies_captured(self._transcript(messages)).items

    def archive(self, messages: Sequence[Native]) -> None:
        """Stores those of a conversation's older messages whose words are not stored yet."""
        said = [each for each in self._transcript(messages).messages if each.role != "tool"]
        with surviving("store the conversation"):
            spool.drain(self.memory.scope)
            capture.archive(self.memory.scope, said, session=self._session)

    def _captured(
        self, transcript: Transcript[Native], kept: Sequence[Native] | None = None
    ) -> Transcript[Native]:
        self._start_background_work()
        if not self._options.capture or self._options.subagent:
            return transcript
        return self._capturing.captured(transcript, transcript.with_items(kept) if kept else None)

    def recall(
        self, cue: str, messages: Sequence[Native] = (), budget: int | None = None
    ) -> Recall:
        """What bears on `cue`, less what the model can already read in the messages."""
        self._start_background_work()
        budget = self._options.recall_budget if budget is None else budget
        return self._prefaces.recall(cue, self._transcript(messages), budget, [])

    def preface(self, question: str, messages: Sequence[Native] = ()) -> str:
        """The recall for a question, after the brief unless the messages have that."""
        self._start_background_work()
        budget = self._options.preface_budget
        return self._prefaces.text(question, self._transcript(messages), budget)

    def preview(self, question: str, messages: Sequence[Native]) -> str:
        """`preface` for a question that has yet to join a prepared history, as far as it fits."""
        options, transcript = self._options, self._transcript(messages)
        asked = [m.content for m in transcript.messages[transcript.question_at :]]
        answered = bool(messages) and transcript.readings[-1].message.role == "assistant"
        if asked[:1] == [question] and not answered:
            return ""
        budget = options.preface_budget
        if options.token_budget is not None:
            used = sum(transcript.sizes(options.attachment_tokens)) + count_tokens(question)
            budget = min(budget, options.token_budget - used - 2 * FRAME_TOKENS)
        return self._prefaces.text(question, transcript, budget)

    def without_recalled_text(self, message: Native) -> Native:
        """A message fit to keep, where the host has copied a recall block into it."""
        read = self._dialect.read(message).message
        if read.role not in ("user", "assistant") or not _RECALLED.search(read.content):
            return message
        return self._dialect.with_text(message, blocks.strip(read.content) or "…")

    def call_tool(
        self,
        name: str,
        arguments: Mapping[str, Any],
        messages: Sequence[Native] = (),
        *,
        packed: bool = False,
    ) -> tuple[ToolResult, list[Native]]:
        """Runs one of the six tools. Returns its result, and the messages after its edit.

        Args:
            packed: The result will pass through `prepare` or `prompt`, so it may hold references.
        """
        self._start_background_work()
        transcript = self._transcript(messages)
        with surviving(f"run {name}"):
            memory = self._for_edits(transcript) if name in CONTEXT_TOOLS else self.memory
            result = memory.tools().call(
                name, arguments, messages=transcript.messages, session=self._session
            )
            if result.is_error:
                logger.warning("%s failed. %s", name, result.text)
            elif packed and result.references:
                text = references.pack(result.references, blocks.strip(result.text))
                result = replace(result, text=text)
            if result.saved:
                self._capturing.attach_entry(result.saved)
            if result.edit:
                self._capturing.attach_results(transcript.messages)
            return result, transcript.edited(result.edit or ContextEdit()).items
        failure = f"Error: memory failed, so {name} did not succeed. Tell the user."
        return ToolResult(failure, is_error=True), transcript.items

    @property
    def _options(self) -> HostOptions:
        # A lesson's trial is no conversation, and recall would put lessons into both its arms.
        if tape.current.get() is None:
            return self._chosen
        return replace(self._chosen, capture=False, recall=False, brief=False)

    @property
    def _prefaces(self) -> Prefaces:
        return Prefaces(self.memory, self._session, self._options)

    def _start_background_work(self) -> None:
        """An agent has no other moment at which to consolidate, so its first use starts that."""
        if not self._started:
            self._started = True
            with surviving("start its background work"):
                self.memory.worker.start([self.memory.user])

    def _transcript(self, messages: Sequence[Native]) -> Transcript[Native]:
        reader = Reader(self.memory, self._dialect, subagent=self._options.subagent)
        return Transcript(messages, reader)

    def _within(self, transcript: Transcript[Native], room: int | None) -> Transcript[Native]:
        """Recalls without compacting. Earlier recalls go when all together pass `room`."""
        budget = self._options.preface_budget
        if room is None:
            return self._prefaces.added(transcript, budget)
        budget = min(budget, room // 2)
        recalled = self._prefaces.added(transcript, budget)
        if recalled.recalled_tokens <= room:
            return recalled
        return self._prefaces.added(transcript.without_recalls(), budget)

    def _fitted(self, transcript: Transcript[Native], room: int) -> Transcript[Native]:
        options = self._options

        def spare(each: Transcript[Native]) -> int:
            return room - sum(each.sizes(options.attachment_tokens))

        allowance = max(min(options.preface_budget, int(room * _RECALL_SHARE)), 0)
        prefaced = self._prefaces.added
        if spare(transcript) >= 0 and spare(recalled := prefaced(transcript, allowance)) >= 0:
            return recalled
        # Sent history changes now anyway, so earlier recall goes before anything that was said.
        transcript = compacted(
            transcript.without_recalls(),
            room - allowance,
            options.attachment_tokens,
            self._summarize,
        )
        if (left := spare(transcript)) < 0:
            logger.warning(
                "The request is about %d tokens over its budget of %d. The system prompt, the "
                "tools and the question are never shortened: raise the budget.",
                -left,
                options.token_budget,
            )
        return prefaced(transcript, min(allowance, left - 1))

    def _for_edits(self, transcript: Transcript[Native]) -> Memory:
        return sparing_removed(self.memory, transcript.messages[: transcript.captured])

    def _summarize(self, transcript: Transcript[Native], budget: int) -> ContextEdit:
        messages = transcript.messages
        with surviving("store what it takes out of the context"):
            memory = self._for_edits(transcript)
            edit = memory.summarize(messages, budget=budget, session=self._session)
            self._capturing.attach_results(messages)
            return edit
        conversation = SortedConversation(messages)
        edit = summarize(conversation, ContextSettings(), budget=budget)
        # What was captured is stored already, or has been deleted since.
        stored = {each.content for each in messages[: transcript.captured] if each.role != "tool"}
        with surviving("keep that for the next writer"):
            lost = [each for each in conversation.lost_by(edit) if each.content not in stored]
            spool.archive_later(self.memory.scope, lost, self._session)
        return edit
