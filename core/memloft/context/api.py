"""Context edits, made so that what they take out stays retrievable."""

from collections.abc import Iterable, Sequence

from memloft import checks, limits
from memloft.context import filter as filtering
from memloft.context import summarize as summarizing
from memloft.context.conversation import SortedConversation
from memloft.context.edit import ContextEdit
from memloft.entries import capture, spool
from memloft.errors import UsageError
from memloft.messages import Message, MessageLike, as_messages
from memloft.runtime.scope import Scope


def summarize(
    scope: Scope,
    messages: Iterable[MessageLike],
    *,
    last: int | None = None,
    budget: int | None = None,
    session: str | None = None,
) -> ContextEdit:
    conversation = SortedConversation(as_messages(messages))
    session = checks.optional_name(session, "session")
    edit = summarizing.summarize(
        conversation,
        scope.settings.context,
        scope.llm,
        last=None if last is None else checks.count(last, "last", least=1),
        budget=None if budget is None else checks.count(budget, "budget", least=1),
    )
    return _archived(scope, conversation, edit, session)


def filter_messages(
    scope: Scope,
    messages: Iterable[MessageLike],
    *,
    drop: str | None = None,
    keep: str | None = None,
    session: str | None = None,
) -> ContextEdit:
    conversation = SortedConversation(as_messages(messages))
    session = checks.optional_name(session, "session")
    edit = filtering.filter_messages(
        conversation, scope.settings.context, scope.embed, **_topics(drop, keep)
    )
    return _archived(scope, conversation, edit, session)


def summarize_text(scope: Scope, text: str, *, session: str | None = None) -> str:
    """A shorter form of a text that the assistant supplied. The original is stored."""
    text = checks.text(text)
    _archive(scope, [Message("assistant", text)], session=session)
    return summarizing.summarize_text(text, scope.settings.context, scope.llm)


def filter_text(
    scope: Scope,
    text: str,
    *,
    drop: str | None = None,
    keep: str | None = None,
    session: str | None = None,
) -> str:
    """The wanted sentences of a text that the assistant supplied. The original is stored."""
    text, topics = checks.text(text), _topics(drop, keep)
    _archive(scope, [Message("assistant", text)], session=session)
    return filtering.filter_text(text, scope.settings.context, scope.embed, **topics)


def _topics(drop: object, keep: object) -> dict[str, str]:
    topics = {
        name: topic[: limits.QUERY_CHARACTERS]
        for name, value in (("drop", drop), ("keep", keep))
        if value is not None and (topic := checks.string(value, name).strip())
    }
    if not topics:
        raise UsageError('Describe a topic to drop, to keep, or both, like drop="the weather".')
    return topics


def _archived(
    scope: Scope, conversation: SortedConversation, edit: ContextEdit, session: str | None
) -> ContextEdit:
    if lost := conversation.lost_by(edit):
        _archive(scope, lost, session=session, context=conversation.messages)
    return edit


def _archive(
    scope: Scope,
    messages: Sequence[Message],
    *,
    session: str | None,
    context: Sequence[Message] = (),
) -> None:
    spool.drain(scope)
    capture.archive(scope, messages, session=session, context=context)
