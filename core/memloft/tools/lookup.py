"""The searches behind the tools, and what a model is told about their results."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from memloft.entries.read import with_status
from memloft.models.tokens import count_tokens, fitting_length
from memloft.retrieval import block as recall_block
from memloft.retrieval import retrieve
from memloft.retrieval.around import around
from memloft.runtime.scope import Scope
from memloft.salience import sql as readings
from memloft.salience.reader import Label
from memloft.search.terms import terms
from memloft.storage import entries
from memloft.storage.filters import Selection
from memloft.tools.specs import RetrieveMemory
from memloft.types import Deletion, Entry, Hit, Recall

_MORE = "More memories match. Narrow the query to see others."
_ONLY_NEAREST = "No memory matches well. These are only the nearest."
_MESSAGES_IN_A_TURN = 20
_OUTDATED_SOUGHT, _OUTDATED_SHOWN, _OUTDATED_TOKENS = 10, 3, 250
_TOKENS_PER_LABEL, _FEWEST_TOKENS_READ = 30, 50
_ALIKE = 0.3
_COPIES_SOUGHT = 10
_COMPARED_CHARACTERS = 1000
# One shared word is often only the user's name.
_WORDS_OF_A_COPY = 2


def look_up(scope: Scope, call: RetrieveMemory, session: str | None) -> tuple[str, tuple[str, ...]]:
    """The text that answers `retrieve_memory`, and the references of its block."""
    filters: dict[str, Any] = {"tags": call.tags} if call.tags else {}
    found = retrieve.retrieve(scope, call.query, limit=call.limit + 2, **filters)
    if not found:
        return f"No memory matches.{' Try again without tags.' if call.tags else ''}", ()
    # A host stores the question before the model searches, and nothing matches it better. It takes
    # no answer's place, but is still shown: a request to forget something often repeats it.
    question = _live_question(scope, session)
    live = [hit for hit in found if hit.entry.id == question]
    hits = [hit for hit in found if hit.entry.id != question]
    room = scope.settings.context.retrieve_tokens - max(map(count_tokens, (_MORE, _ONLY_NEAREST)))
    block = recall_block.fit_block(scope.user, [*hits[: call.limit], *live], room - 1)
    shown = {hit.entry.id for hit in block.hits}
    matching = _matching(scope, call.query, hits)
    if not matching:
        return f"{block.text}\n{_ONLY_NEAREST}", tuple(block.references)
    text = block.text if matching <= shown else f"{block.text}\n{_MORE}"
    return text, tuple(block.references)


def read_on(scope: Scope, call: RetrieveMemory) -> Recall:
    """The conversation around a memory, with the room shared evenly among its messages."""
    found = around(scope, call.around, before=call.limit, after=call.limit)
    room = scope.settings.context.retrieve_tokens
    while len(found) > 1 and room // (len(found) + 1) < _TOKENS_PER_LABEL + _FEWEST_TOKENS_READ:
        call = call.model_copy(update={"limit": call.limit - 1})
        found = around(scope, call.around, before=call.limit, after=call.limit)
    share = max(room // (len(found) + 1) - _TOKENS_PER_LABEL, _FEWEST_TOKENS_READ)
    hits = [Hit(entry, 1.0, True, {}, (0, fitting_length(entry.text, share))) for entry in found]
    return recall_block.fit_block(scope.user, hits, room)


def may_be_outdated(scope: Scope, new: Entry) -> Recall | None:
    """The current statements that are most like a new one, for the model to judge."""
    view = scope.view()
    with scope.read() as transaction:
        row = entries.latest(transaction, new.id, view)
    if row is None:
        return None
    nearest = scope.index().similar_statements([row.number], view, _OUTDATED_SOUGHT)[row.number]
    with scope.read() as transaction:
        like = entries.by_numbers(
            transaction, (n for n, cosine in nearest.items() if cosine >= _ALIKE)
        )
        labels = readings.labels(transaction, like)
        events = {number for number, label in labels.items() if label is Label.EVENT}
        rows = [
            like[n]
            for n in nearest
            if n in like and n not in events and like[n].fingerprint != row.fingerprint
        ]
        earlier = with_status(scope, transaction, rows)
    hits = [
        Hit(replace(entry, perhaps_replaced_by=None), 1.0, True, {}, (0, len(entry.text)))
        for entry in earlier
        if not entry.replaced_by and entry.at <= view.now
    ]
    block = recall_block.fit_block(scope.user, hits[:_OUTDATED_SHOWN], _OUTDATED_TOKENS)
    return block if block.hits else None


def has_copies(scope: Scope, text: str, deletion: Deletion) -> bool:
    """Whether another of the user's memories may say what a deleted one did.

    A conversation leaves several: the user's message, the reply, and what the model saved.
    """
    text = text[:_COMPARED_CHARACTERS]
    words = set(terms(text))
    needed = 1 if len(words) < _WORDS_OF_A_COPY else _WORDS_OF_A_COPY
    revived = {entry.id for entry in deletion.revived}
    floor = scope.settings.search.relevance_floor
    return any(
        hit.entry.user == scope.user
        and hit.entry.id not in revived
        and len(words.intersection(terms(hit.excerpt))) >= needed
        for hit in retrieve.retrieve(scope, text, limit=_COPIES_SOUGHT, min_score=floor)
    )


def _live_question(scope: Scope, session: str | None) -> str | None:
    if session is None:
        return None
    selection = Selection(kinds=("message",), session=session)
    with scope.read() as transaction:
        latest = entries.latest_messages(transaction, scope.view(), selection, _MESSAGES_IN_A_TURN)
    return next((row.entry.id for row in latest if row.entry.source == "user"), None)


def _matching(scope: Scope, query: str, hits: Sequence[Hit]) -> set[str]:
    # A word that every memory has scores low, yet each of them matches it.
    asked = set(terms(query))
    return {
        hit.entry.id
        for hit in hits
        if hit.score >= scope.settings.search.relevance_floor
        or (asked and asked.issubset(terms(hit.excerpt)))
    }
