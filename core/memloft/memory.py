"""One user's memory."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Unpack, cast

from memloft.background.consolidate import consolidate
from memloft.background.worker import Worker
from memloft.brief import pins
from memloft.brief.block import render
from memloft.brief.choice import brief
from memloft.brief.profile import profile
from memloft.checks import When
from memloft.context import api
from memloft.context.edit import ContextEdit
from memloft.documents.api import Documents
from memloft.entries import capture, delete, read, spool, verdicts, write
from memloft.entries.echoes.confirmations import Confirmations
from memloft.lessons.api import Lessons
from memloft.messages import MessageLike
from memloft.overviews import Page, Profile, Tiers
from memloft.retrieval import recall, retrieve
from memloft.retrieval.around import around
from memloft.runtime.operations import operations
from memloft.runtime.scope import Scope
from memloft.storage.filters import Filters, RecallFilters
from memloft.threads import in_thread
from memloft.tiers import overview
from memloft.tools.toolset import Toolset
from memloft.types import Consolidation, Deletion, Entry, Hit, Progress, Recall


@operations("memory")
class Memory:
    """One user's memory, as `Loft.memory` returns it. Safe to share between threads.

    Each method that touches the store has an async twin: `aobserve`, `aretrieve` and so on.
    """

    def __init__(self, scope: Scope, worker: Worker) -> None:
        self._scope = scope
        # For hosts, which are handed only a memory. They are no part of the public API.
        self.scope, self.worker = scope, worker

    @property
    def user(self) -> str:
        return self._scope.user

    @property
    def space(self) -> str | None:
        return self._scope.space

    @property
    def documents(self) -> Documents:
        """This user's keyed documents, which are stored verbatim."""
        return Documents(self._scope)

    @property
    def lessons(self) -> Lessons:
        """What an agent has learned from its runs, and proven by replay."""
        return Lessons(self._scope)

    def observe(
        self,
        messages: Iterable[MessageLike],
        *,
        session: str | None = None,
        tags: Iterable[str] = (),
        metadata: Mapping[str, Any] | None = None,
        progress: Progress | None = None,
    ) -> list[Entry]:
        """Stores a conversation, and returns the messages that were new. A replay adds nothing.

        System prompts, tool results and recall blocks are left out, and credentials are masked.

        Args:
            session: Names the conversation. Give the same name for all of its turns.
        """
        spool.drain(self._scope)
        stored = capture.observe(
            self._scope, messages, session=session, tags=tags, metadata=metadata, progress=progress
        )
        return Confirmations.of(self._scope.services).cut(self._scope, stored)

    def submit(
        self,
        messages: Iterable[MessageLike],
        *,
        session: str | None = None,
        as_summary: bool = False,
    ) -> bool:
        """`observe`, for a caller that cannot wait or retry. The messages are safe on return.

        It returns False if the store stayed locked for `store.lock_timeout`. The user's next
        write, in any process, then stores them.

        Args:
            session: Names the conversation, as for `observe`.
            as_summary: The messages are the host's own summary of the session.
        """
        return spool.submit(self._scope, messages, session=session, as_summary=as_summary)

    def add(
        self,
        text: str,
        *,
        kind: str = "fact",
        tags: Iterable[str] = (),
        metadata: Mapping[str, Any] | None = None,
        at: When | None = None,
        expires: When | None = None,
        source: str = "user",
        replaces: Iterable[str] = (),
    ) -> Entry:
        """Stores one statement, unmasked. Adding what is already current returns that entry.

        Args:
            text: One fact or rule. A statement is replaced whole, so add each on its own.
            kind: `fact`, or `preference` for a taste or a rule. Any kind of `Entry` is allowed.
            at: When it was said. By default now.
            expires: When it is hidden, and then deleted. By default never.
            source: Whose words these are: `user`, `assistant` or `tool`.
            replaces: The ids of statements that it makes untrue, whatever Memloft would judge.
        """
        return write.add(
            self._scope,
            text,
            kind=kind,
            tags=tags,
            metadata=metadata,
            at=at,
            expires=expires,
            source=source,
            replaces=replaces,
        )

    def update(
        self,
        id: str,
        text: str | None = None,
        *,
        tags: Iterable[str] | None = None,
        metadata: Mapping[str, Any] | None = None,
        at: When | None = None,
    ) -> Entry:
        """Changes an entry. It keeps its id, what was not given, and its earlier version.

        Args:
            text: The new wording.
            tags: They take the place of the entry's tags.
            metadata: It takes the place of the entry's metadata.
            at: When it was said. New text is dated now, unless the entry has been replaced.
        """
        return write.update(self._scope, id, text, tags=tags, metadata=metadata, at=at)

    def reinstate(self, id: str) -> Entry:
        """Says that a statement still holds. Only what is said after this can replace it."""
        return verdicts.reinstate(self._scope, id)

    def pin(self, id: str) -> Entry:
        """Puts an entry into the brief, ahead of all that is not pinned."""
        return pins.pin(self._scope, id)

    def unpin(self, id: str) -> Entry:
        """Undoes `pin`. The entry may still be in the brief on its own merit."""
        return pins.unpin(self._scope, id)

    def pinned(self) -> list[Entry]:
        """The pinned entries, in the order in which they were stored."""
        return pins.pinned_entries(self._scope)

    def delete(self, id: str) -> Deletion:
        """Removes an entry, its versions, all that was derived from it, and what restates it."""
        return delete.delete(self._scope, id)

    def preview_delete(self, id: str) -> Deletion:
        """What `delete` would do now. Nothing is changed."""
        return delete.delete(self._scope, id, preview=True)

    def forget(self, **filters: Unpack[Filters]) -> int:
        """Deletes the sayings that these filters cover, and returns how many entries went.

        In a space, it touches only that space. A filter that is given must not be empty.
        """
        return len(delete.forget(self._scope, filters).ids)

    def preview_forget(self, **filters: Unpack[Filters]) -> Deletion:
        """What `forget` would do now. Nothing is changed."""
        return delete.forget(self._scope, filters, preview=True)

    def get(self, id: str) -> Entry:
        """The latest version of an entry. An unknown id raises `NotFoundError`."""
        return read.get(self._scope, id)

    def history(self, id: str) -> list[Entry]:
        """An entry's versions, and the statements before and after it, oldest first."""
        return read.history(self._scope, id)

    def around(self, id: str, *, before: int = 5, after: int = 5) -> list[Entry]:
        """The conversation around an entry, in order. A fact's place is that of its message.

        Args:
            before: The most entries to give from before it.
            after: The most entries to give from after it.
        """
        return around(self._scope, id, before=before, after=after)

    def entries(
        self, *, limit: int | None = None, offset: int = 0, **filters: Unpack[Filters]
    ) -> list[Entry]:
        """Lists this user's own entries, in the order in which they were said.

        Args:
            limit: The most entries to list. By default all.
            offset: How many to skip first.
        """
        return read.list_entries(self._scope, limit=limit, offset=offset, **filters)

    def count(self, **filters: Unpack[Filters]) -> int:
        """How many entries `entries` would list."""
        return read.count(self._scope, **filters)

    def spaces(self) -> list[str]:
        """The spaces that hold an entry which this memory sees, in alphabetical order."""
        return read.spaces(self._scope)

    def retrieve(
        self,
        query: str,
        *,
        limit: int = 5,
        as_of: When | None = None,
        min_score: float | None = None,
        **filters: Unpack[Filters],
    ) -> list[Hit]:
        """Searches by meaning and by keywords, best first. `as_of` shows what held at that time.

        Args:
            query: A question, or a few words.
            limit: The most hits.
            min_score: Leave out the hits that score less, from 0 to 1.
        """
        return retrieve.retrieve(
            self._scope, query, limit=limit, as_of=as_of, min_score=min_score, **filters
        )

    def brief(self, *, budget: int = 800, personal: bool = True) -> Recall:
        """What applies in every conversation: rules, safety, who the user is, and what is pinned.

        Give it to the model once a conversation, and its `references` to `recall` as `exclude`.

        Args:
            budget: The most tokens that it takes.
            personal: If false, as in a coding client, facts about the user's life need a pin.
        """
        return brief(self._scope, budget=budget, personal=personal)

    def recall(
        self,
        cue: str,
        *,
        budget: int = 800,
        session: str | None = None,
        exclude: Iterable[str] = (),
        **filters: Unpack[RecallFilters],
    ) -> Recall:
        """A dated block of what bears on `cue`, of at most `budget` tokens. It may be empty.

        Args:
            cue: What the model is about to answer, usually the user's latest message.
            session: The conversation that the block is for.
            exclude: What the model can already see: entry ids, ids of that session's messages,
                or an earlier recall's or brief's references.
        """
        own = cast(Filters, filters)
        return recall.recall(
            self._scope, cue, budget=budget, session=session, exclude=exclude, filters=own
        )

    def render(self, references: Iterable[str]) -> str:
        """An earlier recall or brief again, unchanged but for what has since been deleted.

        Args:
            references: The `references` of that `Recall`.
        """
        return render(self._scope, references)

    def summarize(
        self,
        messages: Sequence[MessageLike],
        *,
        last: int | None = None,
        budget: int | None = None,
        session: str | None = None,
    ) -> ContextEdit:
        """An edit that puts a summary in the place of messages, which stay retrievable.

        Args:
            last: Summarise only so many of the latest messages. By default all that may go.
            budget: Summarise only the oldest, as far as is needed to fit in so many tokens.
            session: The session in which what goes is stored.
        """
        return api.summarize(self._scope, messages, last=last, budget=budget, session=session)

    def filter(
        self,
        messages: Sequence[MessageLike],
        *,
        drop: str | None = None,
        keep: str | None = None,
        session: str | None = None,
    ) -> ContextEdit:
        """An edit that removes the messages about `drop`, or those not about `keep`.

        Args:
            session: The session in which what goes is stored.
        """
        return api.filter_messages(self._scope, messages, drop=drop, keep=keep, session=session)

    def consolidate(
        self, *, progress: Progress | None = None, retry: bool = False
    ) -> Consolidation:
        """Does now what writes have left for later: replacement by meaning, tiers, LLM work.

        Args:
            retry: Also take up the LLM jobs that were given up.
        """
        return consolidate(self._scope, progress, retry=retry)

    def profile(self, cue: str | None = None) -> Profile:
        """The persona. With a cue, its facts and preferences are those that bear on it.

        Only with both a cue and an LLM does this call the LLM, to write `summary`.

        Args:
            cue: A request, such as the user's latest message.
        """
        return profile(self._scope, cue)

    def tiers(self) -> Tiers:
        """Short-term pages, topic segments and their archive, as of the last consolidation."""
        return overview.tiers(self._scope)

    def pages(self, segment: int) -> list[Page]:
        """The exchanges in the segment that has this number.

        Args:
            segment: The `number` of a segment, from `tiers()`.
        """
        return overview.segment_pages(self._scope, segment)

    def tools(self, *, on_text: bool = False) -> Toolset:
        """The six tools, bound to this memory.

        Args:
            on_text: For a host whose context cannot be edited: the context tools take a `text`.
        """
        return Toolset(self._scope, on_text=on_text)

    aobserve = in_thread(observe)
    asubmit = in_thread(submit)
    aadd = in_thread(add)
    aupdate = in_thread(update)
    areinstate = in_thread(reinstate)
    apin = in_thread(pin)
    aunpin = in_thread(unpin)
    apinned = in_thread(pinned)
    aaround = in_thread(around)
    abrief = in_thread(brief)
    adelete = in_thread(delete)
    apreview_delete = in_thread(preview_delete)
    aforget = in_thread(forget)
    apreview_forget = in_thread(preview_forget)
    aget = in_thread(get)
    ahistory = in_thread(history)
    aentries = in_thread(entries)
    aspaces = in_thread(spaces)
    acount = in_thread(count)
    aretrieve = in_thread(retrieve)
    arecall = in_thread(recall)
    arender = in_thread(render)
    asummarize = in_thread(summarize)
    afilter = in_thread(filter)
    aconsolidate = in_thread(consolidate)
    aprofile = in_thread(profile)
    atiers = in_thread(tiers)
    apages = in_thread(pages)
