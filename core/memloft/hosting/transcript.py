"""A host's conversation, and the prompt that it stands for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import takewhile
from typing import Generic

from memloft.context.edit import ContextEdit
from memloft.hosting import references
from memloft.hosting.dialect import Native, Note
from memloft.hosting.reader import Reader
from memloft.messages import Aside, Message
from memloft.models.tokens import count_tokens
from memloft.text import blocks

_SHOW_MEMORIES = ("retrieve_memory", "add_memory")


class Transcript(Generic[Native]):
    """A list of a framework's messages. Every change makes a new one.

    Attributes:
        items: The messages as the host keeps them, with references for all remembered text.
        question_at: The position of the live question, or -1.
        recalls: The references of each question that has had its recall, by its position.
        briefed: One of those has the brief.
    """

    def __init__(self, items: Sequence[Native], reader: Reader[Native]) -> None:
        self.items = list(items)
        self._reader, self._dialect, self.render = reader, reader.dialect, reader.render
        self.readings = [reader.read(item) for item in items]
        self.question_at = -1
        self.recalls: dict[int, tuple[str, ...]] = {}
        self.briefed = False
        self._retrieved: dict[int, tuple[tuple[str, ...], str]] = {}
        tools: dict[str | None, str] = {}
        for position, reading in enumerate(self.readings):
            message = reading.message
            tools.update((call.id, call.name) for call in message.tool_calls)
            asks = message.role == "user" and (self.question_at < 0 or not reading.note.aside)
            if asks and blocks.unwrap("summary", message.content) is None:
                self.question_at = position
            if reading.note.recalled is not None and self.question_at >= 0:
                self.recalls.setdefault(self.question_at, reading.note.recalled)
                self.briefed |= reading.note.briefed
            # Only these tools' results count, so no user or web page can have a memory shown.
            ours = message.role == "tool" and tools.get(message.tool_call_id) in _SHOW_MEMORIES
            if ours and (packed := references.unpack(message.content)):
                self._retrieved[position] = packed

    @cached_property
    def messages(self) -> list[Message]:
        """The messages with `retrieve_memory` results in words, and with no recall."""
        return [
            replace(message, content=self._result(position))
            if position in self._retrieved
            else message
            for position, message in enumerate(self.said)
        ]

    @cached_property
    def said(self) -> list[Message]:
        """The messages as they are kept. Those that must not be stored are `Aside`s."""
        return [
            Aside(**vars(reading.message)) if self._is_aside(position) else reading.message
            for position, reading in enumerate(self.readings)
        ]

    def _is_aside(self, position: int) -> bool:
        reading = self.readings[position]
        if reading.message.role == "tool":
            return False
        if reading.note.aside or self._reader.subagent:
            return True
        if not reading.message.tool_calls or reading.note.answer:
            return False
        # Words beside a call may claim that it is done, so they count only once it is.
        later = (self.readings[at] for at in range(position + 1, len(self.readings)))
        results = list(takewhile(lambda each: each.message.role == "tool", later))
        return not results or any(each.failed for each in results)

    @property
    def captured(self) -> int:
        """So many of the first messages have been stored."""
        noted = (at + 1 for at, reading in enumerate(self.readings) if reading.note.captured)
        return max(noted, default=0)

    @property
    def visible_references(self) -> list[str]:
        groups = [*self.recalls.values(), *(found for found, _ in self._retrieved.values())]
        return [reference for group in groups for reference in group]

    def prompt(self) -> list[Native]:
        items = list(self.items)
        self._reader.look_up(self.recalls.values())
        for position in self._retrieved:
            items[position] = self._dialect.with_text(items[position], self._result(position))
        for position, recalled in self.recalls.items():
            if block := self.render(recalled):
                items[position] = self._dialect.with_preface(items[position], f"{block}\n\n")
        return items

    def sizes(self, attachment_tokens: int) -> list[int]:
        """The tokens that each message takes in the prompt."""
        return [
            (reading if message is reading.message else replace(reading, message=message)).tokens
            + reading.attachments * attachment_tokens
            + (count_tokens(self.render(self.recalls[at])) + 1 if self.recalls.get(at) else 0)
            for at, (message, reading) in enumerate(zip(self.messages, self.readings, strict=True))
        ]

    def with_items(self, items: Sequence[Native]) -> "Transcript[Native]":
        return Transcript(items, self._reader)

    def with_note(self, position: int, note: Note) -> "Transcript[Native]":
        if note == self.readings[position].note:
            return self
        items = list(self.items)
        items[position] = self._dialect.with_note(items[position], note)
        return self._of(items)

    def with_recall(self, recalled: Sequence[str], *, briefed: bool) -> "Transcript[Native]":
        at = self.question_at
        note = replace(self.readings[at].note, recalled=tuple(recalled), briefed=briefed)
        return self.with_note(at, note)

    def with_brief(self, brief: Sequence[str]) -> "Transcript[Native]":
        """For a question that has had its recall, and has perhaps been sent with it."""
        at = self.question_at
        items = list(self.with_recall([*brief, *self.recalls[at]], briefed=True).items)
        return self._of(items, changed_at=at if brief else None)

    @property
    def recalled_tokens(self) -> int:
        return sum(count_tokens(self.render(each)) for each in self.recalls.values())

    def without_recalls(self) -> "Transcript[Native]":
        items = [self._noted(position, None) for position in range(len(self.items))]
        return self._of(items, changed_at=min(self.recalls, default=None))

    def without_deleted(self) -> "Transcript[Native]":
        """Drops the references to what is gone, so that each deletion is an edit only once."""
        items = list(self.items)
        self._reader.look_up(self.recalls.values())
        changed = [at for at, found in self.recalls.items() if self._alive(found) != found]
        for position, reading in enumerate(self.readings):
            if reading.note.recalled:
                items[position] = self._noted(position, self._alive(reading.note.recalled))
        for position, (found, rest) in self._retrieved.items():
            if (alive := self._alive(found)) != found:
                items[position] = self._repacked(position, alive, rest)
                changed.append(position)
        return self._of(items, changed_at=min(changed)) if changed else self

    def edited(self, edit: ContextEdit) -> "Transcript[Native]":
        """Applies an edit that was made for `messages`."""
        if not edit:
            return self
        items = []
        for position, item in enumerate(self.items):
            if position == edit.summary_at and edit.summary:
                # An edit stores what it removes, and all before that was stored earlier.
                note = Note(captured=any(each.note.captured for each in self.readings[position:]))
                summary = self._dialect.summary(item, edit.summary)
                items.append(self._dialect.with_note(summary, note))
            if position in edit.shortened:
                items.append(self._shortened(position, edit.shortened[position]))
            elif position not in edit.removed:
                items.append(item)
        return self._of(items, changed_at=min([*edit.removed, *edit.shortened]))

    def _shortened(self, position: int, text: str) -> Native:
        if position not in self._retrieved:
            item = self._dialect.with_text(self.items[position], text)
            note = replace(self.readings[position].note, shortened=True)
            return self._dialect.with_note(item, note)
        found, _ = self._retrieved[position]
        return self._repacked(position, references.within(found, count_tokens(text), self.render))

    def _repacked(self, position: int, found: Sequence[str], rest: str = "") -> Native:
        return self._dialect.with_text(self.items[position], references.pack(found, rest))

    def _result(self, position: int) -> str:
        return references.show(*self._retrieved[position], self.render)

    def _alive(self, found: tuple[str, ...]) -> tuple[str, ...]:
        # A block has one line for each memory, which starts one way in a brief and one in a recall.
        if sum(map(self.render(found).count, ("\n[", "\n- ["))) == len(found):
            return found
        return tuple(reference for reference in found if self.render([reference]))

    def _noted(self, position: int, recalled: tuple[str, ...] | None) -> Native:
        item, note = self.items[position], self.readings[position].note
        if note.recalled == recalled:
            return item
        return self._dialect.with_note(
            item, replace(note, recalled=recalled, briefed=note.briefed and recalled is not None)
        )

    def _of(self, items: list[Native], changed_at: int | None = None) -> "Transcript[Native]":
        if changed_at is not None:
            # Providers sign a thinking block together with all that came before it.
            items[changed_at:] = map(self._dialect.without_reasoning, items[changed_at:])
        return Transcript(items, self._reader)
