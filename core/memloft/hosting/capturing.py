"""Stores what is new in a conversation, and notes in it how far that has got."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from memloft import limits
from memloft.branches.following import Abandoned, Branches
from memloft.branches.holders import is_unique
from memloft.entries import capture, spool
from memloft.hosting.dialect import Native
from memloft.hosting.failures import surviving
from memloft.hosting.transcript import Transcript
from memloft.memory import Memory
from memloft.messages import Message
from memloft.runtime.parts import to_hex
from memloft.storage.encoding import digest


@dataclass(frozen=True)
class Capturing:
    """A conversation with no session cannot be told from others, so it has no branches."""

    memory: Memory
    session: str | None
    abandoned: Abandoned

    def captured(
        self, transcript: Transcript[Native], kept: Transcript[Native] | None = None
    ) -> Transcript[Native]:
        """`kept` is the conversation itself, if the transcript is a request made from it."""
        whole = kept or transcript
        end, mark = _end(whole), _mark(whole)
        if not end:
            return transcript
        start = mark if _may_wait(whole, mark) else mark + 1
        # A history with no note came from the caller, and frameworks number those afresh each time.
        resent = whole.question_at if mark < 0 else 0
        said = _spoken(whole)
        sent = {each.id: each.content for each in _spoken(transcript)} if kept else {}
        new = [
            replace(_as_sent(said[at], sent), id=None if at < resent else said[at].id)
            for at in range(start, end)
        ]
        is_sealed = _is_sealed(whole, mark)
        # What only a request has reworded is no edit.
        earlier = [
            said[at]
            for at in range(mark if is_sealed else 0, start)
            if not whole.readings[at].note.shortened and _as_sent(said[at], sent) is said[at]
        ]
        settled = start if is_sealed else 0
        with surviving("store the conversation"):
            if self.session and new and said[-1].role == "user":
                Branches(self.memory.scope, self.session).make_way(said, settled)
            self._store(new, earlier)
            self._follow(said, settled, new)
            is_news = (new or kept) and _end(transcript)
            return _marked(transcript, _end(transcript) - 1) if is_news else transcript
        return transcript

    def replies_captured(self, transcript: Transcript[Native]) -> Transcript[Native]:
        """Stores the replies that `promised` left for later, or withdraws its note."""
        mark = _mark(transcript)
        if not _may_wait(transcript, mark):
            return transcript
        said = _spoken(transcript)
        with surviving("store the conversation"):
            self._store(said[mark:], [])
            self._follow(said, mark if _is_sealed(transcript, mark) else 0, said[mark:])
            return transcript
        return transcript.with_note(mark, replace(transcript.readings[mark].note, captured=False))

    def attach_results(self, history: Sequence[Message]) -> None:
        if self.session:
            with surviving("note which branch a tool result is on"):
                Branches(self.memory.scope, self.session).attach_results(history)

    def attach_entry(self, entry_id: str) -> None:
        if self.session:
            with surviving("note which branch a memory is on"):
                Branches(self.memory.scope, self.session).attach_entry(entry_id)

    def _store(self, new: Sequence[Message], earlier: Sequence[Message]) -> None:
        scope, session = self.memory.scope, self.session
        named = [each for each in (*earlier, *new) if each.id and each.role != "tool"]
        reworded, held = Branches(scope, session).sort(named) if session and named else ([], [])
        # A noted reply that is stored already must not be screened again, without its question.
        if new and new[0].role == "assistant" and new[0] in held and is_unique(new[0]):
            new = new[1:]
        if reworded:
            spool.drain(scope)
            edited = [message for message in reworded if message not in new]
            capture.observe(scope, [*edited, *new], session=session, forks=True)
        elif new:
            self.memory.observe(new, session=session)

    def _follow(self, history: Sequence[Message], settled: int, new: Sequence[Message]) -> None:
        if self.session and any(message.id for message in history):
            Branches(self.memory.scope, self.session).follow(history, settled, self.abandoned)
            has_results = any(message.role == "tool" for message in new)
            if has_results and self.memory.scope.settings.capture.tool_output:
                self.attach_results(history)


def _marked(transcript: Transcript[Native], at: int) -> Transcript[Native]:
    note = replace(transcript.readings[at].note, captured=True, seal=_seal(transcript, at))
    return transcript.with_note(at, note)


def promised(transcript: Transcript[Native], reply_at: int) -> Transcript[Native]:
    """Notes a reply as stored ahead of time, so that storing it later need not change it."""
    is_next = 0 < reply_at < len(transcript.items) and _mark(transcript) >= reply_at - 1
    return _marked(transcript, reply_at) if is_next else transcript


def _end(transcript: Transcript[Native]) -> int:
    """A last message with calls waits for their results."""
    readings = transcript.readings
    return len(readings) - bool(readings and readings[-1].message.tool_calls)


def _mark(transcript: Transcript[Native]) -> int:
    return transcript.captured - 1


def _may_wait(transcript: Transcript[Native], mark: int) -> bool:
    """Whether the note may be a promise. The message's id then keeps it from being stored twice."""
    if mark <= transcript.question_at:
        return False
    reading = transcript.readings[mark]
    is_reply = reading.message.role == "assistant" and not reading.note.shortened
    return is_reply and reading.message.id is not None


def _seal(transcript: Transcript[Native], at: int) -> str:
    before = (reading.message for reading in transcript.readings[:at])
    return to_hex(digest("\n".join(f"{each.id} {each.content}" for each in before)))


def _is_sealed(transcript: Transcript[Native], mark: int) -> bool:
    return mark >= 0 and transcript.readings[mark].note.seal == _seal(transcript, mark)


def _spoken(transcript: Transcript[Native]) -> list[Message]:
    """The messages with the text to store, which for a structured answer is its JSON."""
    spoken = []
    for message, reading in zip(transcript.said, transcript.readings, strict=True):
        text = message.content
        if reading.note.answer:
            calls = (call for call in message.tool_calls if call.id == reading.note.answer)
            text = "\n".join([text, *(call.arguments for call in calls)]).strip()
        text = text[: limits.TEXT_CHARACTERS]
        spoken.append(message if text == message.content else replace(message, content=text))
    return spoken


def _as_sent(message: Message, sent: dict[str | None, str]) -> Message:
    """A request may redact a message. What it adds to one, such as documents, was not said."""
    words = sent.get(message.id, message.content)
    return message if message.content in words else replace(message, content=words)
