"""Storing conversations."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from memloft import checks
from memloft.entries import facts, replays
from memloft.entries.facts import Extracted, Said
from memloft.entries.policy import Policy
from memloft.entries.waiting import storable, within_limit
from memloft.entries.withheld import without_repeats
from memloft.entries.writer import EntryWriter
from memloft.messages import Message, MessageLike, as_messages
from memloft.runtime.scope import Scope
from memloft.storage import entries, turns
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.storage.turns import Turn
from memloft.types import Entry, Progress


def observe(
    scope: Scope,
    messages: Iterable[MessageLike],
    *,
    session: str | None = None,
    tags: Iterable[str] = (),
    metadata: Mapping[str, Any] | None = None,
    progress: Progress | None = None,
    allowed: bool = False,
    forks: bool = False,
) -> list[Entry]:
    """Stores what is new in a conversation.

    Args:
        allowed: These messages have been through the policy.
        forks: Other words under a stored id are another message, and no new version.
    """
    checks.callback(progress, "progress")
    capture = _Capture(
        scope,
        checks.optional_name(session, "session"),
        checks.tags(tags),
        checks.metadata(metadata),
        forks=forks,
    )
    said = without_repeats(scope, as_messages(messages), capture.session, judged=allowed)
    kept = capturable(scope, said, tools=scope.settings.capture.tool_output)
    return capture.store(kept if allowed else Policy.of(scope).messages(kept), progress)


def archive(
    scope: Scope,
    messages: Iterable[MessageLike],
    *,
    session: str | None = None,
    context: Sequence[Message] = (),
    allowed: bool = False,
) -> list[Entry]:
    """Stores what a context edit takes away, tool results too, unless it is stored or was deleted.

    Args:
        context: The whole conversation, which tells where these messages were observed.
        allowed: They have been through the policy.
    """
    session = checks.optional_name(session, "session")
    masks = scope.settings.capture.mask_secrets
    policy = Policy(None, scope.user) if allowed else Policy.of(scope)
    messages = [each for each in as_messages(messages) if each.content not in scope.removed]
    messages, context = _without_repeats(scope, messages, context, session, judged=allowed)
    kept, whole = (
        [part for each in given for part in within_limit(each, masks=masks, policy=policy)]
        for given in (messages, context)
    )
    with scope.read() as transaction:
        session = session or replays.session_of(scope, transaction, whole or kept)
        deleted = replays.deleted_among(scope, transaction, session, whole or kept)
    kept = [each for each in kept if replays.turn_of(each).digest not in deleted]
    return _Capture(scope, session, (), {}, once=True).store(kept, None)


def _without_repeats(
    scope: Scope,
    messages: Sequence[Message],
    context: Sequence[Message],
    session: str | None,
    *,
    judged: bool,
) -> tuple[list[Message], list[Message]]:
    """Some messages of a conversation, and all of it, each as `observe` would have taken it."""
    if not context:
        return without_repeats(scope, messages, session, judged=judged), []
    whole = without_repeats(scope, context, session, judged=judged)
    taken = {(old.role, old.content): new.content for old, new in zip(context, whole, strict=True)}
    return [replace(each, content=taken[each.role, each.content]) for each in messages], whole


def capturable(scope: Scope, messages: Sequence[Message], *, tools: bool) -> list[Message]:
    return storable(messages, masks=scope.settings.capture.mask_secrets, tools=tools)


@dataclass(frozen=True)
class _Step:
    """A message to store, and the stored turn that it edits, if any."""

    conversation: int
    message: Message
    turn: Turn
    edits: Turn | None


@dataclass(frozen=True)
class _Capture:
    """One call's destination. With `once`, words that the session holds are never stored again."""

    scope: Scope
    session: str | None
    tags: tuple[str, ...]
    metadata: dict[str, Any]
    once: bool = False
    forks: bool = False

    def store(self, messages: Sequence[Message], progress: Progress | None) -> list[Entry]:
        with self.scope.read() as transaction:
            steps = self._plan(transaction, messages)
            said = list(self._said(transaction, steps))
        if not steps:
            return []
        extracted = {} if self.scope.settings.capture.hurried else facts.read(self.scope, said)
        texts = [*(step.message.content for step in steps), *facts.texts_of(extracted)]
        writer = EntryWriter(self.scope, texts, progress)
        stored, captured = [], []
        with self.scope.write() as transaction:
            # Planned again, since another writer may have stored some of them meanwhile.
            for step in self._plan(transaction, messages):
                if step.edits:
                    stored.append(self._edit(transaction, writer, step, step.edits, extracted))
                    captured.append((step, step.edits.number))
                    continue
                row = self._append(transaction, writer, step)
                found = facts.take(self.scope, transaction, row, extracted)
                facts.draw(self.scope, transaction, writer, row, found)
                stored.append(row.entry)
                captured.append((step, row.number))
        lately, now = replays.Lately.of(self.scope.services), self.scope.now()
        for step, number in captured:
            lately.add(self.scope.user, step.conversation, step.turn._replace(number=number), now)
        return [entry for entry in stored if entry]

    def _said(self, transaction: Transaction, steps: Sequence[_Step]) -> Iterator[Said]:
        """The user's messages, each with the turn that it will follow in the record."""
        last: Message | None = None
        for step in (each for each in steps if each.message.role != "tool"):
            message = step.message
            if step.edits:
                row = entries.by_numbers(transaction, [step.edits.number])[step.edits.number]
                before = facts.said_in(transaction, row).before
            else:
                last = last or _last_message(transaction, step.conversation)
                before = (
                    last.content
                    if last and (last.role, last.name) != (message.role, message.name)
                    else ""
                )
                last = message
            if facts.yields_facts(self.scope, message.role):
                yield Said(message.content, before)

    def _plan(self, transaction: Transaction, messages: Sequence[Message]) -> list[_Step]:
        messages = self._distinct(messages)
        steps: list[_Step] = []
        last_replay = -1
        # Tool results have a sequence of their own, as only some calls capture them.
        for of_tools in (False, True):
            conversation = turns.conversation_key(self.scope.space, self.session, of_tools=of_tools)
            places = [at for at, each in enumerate(messages) if (each.role == "tool") == of_tools]
            own = [messages[at] for at in places]
            resent = sum(at < last_replay for at in places)
            held = self._held(transaction, conversation, own, resent)
            last_replay = places[max(held)] if held else -1
            for index, message in enumerate(own):
                turn, match = replays.turn_of(message), held.get(index)
                if match is None or not (self.once or match.digest in (None, turn.digest)):
                    steps.append(_Step(conversation, message, turn, None if self.forks else match))
        return steps

    def _distinct(self, messages: Sequence[Message]) -> list[Message]:
        """A message that comes twice in one call under one id counts once, in its last form."""
        distinct: dict[object, Message] = {}
        for index, message in enumerate(messages):
            if message.id and not replays.may_recur(message.id):
                distinct[message.id, self.session or message.content] = message
            elif not (message.id and index and message == messages[index - 1]):
                distinct[index] = message
        return list(distinct.values())

    def _held(
        self, transaction: Transaction, conversation: int, messages: Sequence[Message], resent: int
    ) -> dict[int, Turn]:
        if not self.once:
            named = self.session is not None
            return replays.replayed(
                self.scope, transaction, conversation, messages, named=named, resent=resent
            )
        return replays.held_anywhere(transaction, conversation, messages)

    def _append(self, transaction: Transaction, writer: EntryWriter, step: _Step) -> Row:
        message = step.message
        entry = Entry(
            id="",
            text=message.content,
            kind="message",
            at=message.at or self.scope.arrival(transaction),
            source=message.role,
            user=self.scope.user,
            space=self.scope.space,
            session=self.session,
            speaker=message.name,
            message_ids=(message.id,) if message.id else (),
            tags=self.tags,
            metadata=self.metadata,
        )
        last = turns.last(transaction, step.conversation)
        previous = entries.last_said(transaction, step.conversation)
        row = writer.insert(transaction, entry, previous=previous)
        turn = step.turn._replace(position=last.position + 1 if last else 0, number=row.number)
        turns.put(transaction, step.conversation, turn)
        return row

    def _edit(
        self,
        transaction: Transaction,
        writer: EntryWriter,
        step: _Step,
        stored: Turn,
        extracted: Extracted,
    ) -> Entry | None:
        """Stores a message whose host has changed its words as a new version."""
        turn = step.turn._replace(position=stored.position, number=stored.number)
        turns.put(transaction, step.conversation, turn)
        old = entries.by_numbers(transaction, [stored.number])[stored.number]
        if old.entry.text == step.message.content:
            return None
        entry = replace(old.entry, text=step.message.content)
        return facts.revise(self.scope, transaction, writer, old, entry, extracted).entry


def _last_message(transaction: Transaction, conversation: int) -> Message | None:
    rows = entries.by_numbers(transaction, [entries.last_said(transaction, conversation) or 0])
    return next(
        (Message(r.entry.source, r.entry.text, name=r.entry.speaker) for r in rows.values()), None
    )
