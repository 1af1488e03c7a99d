"""Deletes entries, conversations or a project at once, and only as they were previewed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from memloft import checks
from memloft.entries import delete, read, spool
from memloft.entries.removal import remove
from memloft.errors import UsageError
from memloft.lessons import forgetting
from memloft.lessons.sql import lesson_packages
from memloft.runtime.scope import Scope
from memloft.storage import entries
from memloft.storage.filters import Selection
from memloft.storage.record import Transaction
from memloft.types import Deletion


@dataclass(frozen=True)
class Target:
    """What to delete. Exactly one is given.

    Attributes:
        ids: Entries, each as `delete` would take it, with what restates it.
        conversations: The id of a message of each. As with `forget`, echoes elsewhere stay.
        project: A space, with those that are joined to it.
    """

    ids: Sequence[str] = ()
    conversations: Sequence[str] = ()
    project: str | None = None


@dataclass(frozen=True)
class Outcome:
    """What went, or would go.

    Attributes:
        lesson_records: The ids of a project's runs and candidate lessons, which are no entries.
    """

    deletion: Deletion
    lesson_records: tuple[str, ...] = ()

    @property
    def seal(self) -> str:
        """The same for two outcomes only if the same words go."""
        deletion = self.deletion
        parts = (
            sorted((each.id, each.text) for each in deletion.entries),
            sorted((each.entry.id, each.words) for each in deletion.cuts),
            sorted(each.id for each in deletion.kept),
            sorted(self.lesson_records),
        )
        return sha256(ascii(parts).encode()).hexdigest()


def preview(scope: Scope, target: Target) -> Outcome:
    return delete.carry_out(scope, _work(scope, target), lambda outcome: False)


def delete_as_previewed(scope: Scope, target: Target, seal: str) -> Outcome:
    """If the outcome has another seal, nothing was deleted, and it is the new preview."""
    return delete.carry_out(scope, _work(scope, target), lambda outcome: outcome.seal == seal)


def _work(scope: Scope, target: Target) -> Callable[[Transaction], Outcome]:
    if sum(map(bool, (target.ids, target.conversations, target.project))) != 1:
        raise UsageError("Give one of ids, conversations and project. Nothing was deleted.")
    spool.drain(scope)
    if target.project:
        return _project(replace(scope, space=checks.name(target.project, "project")))
    if target.conversations:
        return _conversations(scope, checks.names(target.conversations, "conversations"))
    with_echoes = delete.WithEchoes(scope, checks.names(target.ids, "ids"))
    return lambda transaction: Outcome(with_echoes.remove(transaction))


def _conversations(scope: Scope, ids: Sequence[str]) -> Callable[[Transaction], Outcome]:
    members = [read.own_row(scope, each).entry for each in ids]
    places = dict.fromkeys((entry.space, entry.session) for entry in members)

    def work(transaction: Transaction) -> Outcome:
        doomed, narrowed = [], []
        for space, session in places:
            # What was added has no session either, and is no part of a conversation.
            selection = Selection(session=session) if session else Selection(kinds=("message",))
            seen = entries.select(transaction, scope.view(), selection, demoted=True)
            own = [row for row in seen if (row.entry.space, row.entry.session) == (space, session)]
            whole, partly = delete.covered(scope, transaction, selection, own)
            doomed += whole
            narrowed += partly
        return Outcome(remove(scope, transaction, doomed, narrowed=narrowed))

    return work


def _project(scope: Scope) -> Callable[[Transaction], Outcome]:
    def work(transaction: Transaction) -> Outcome:
        view = scope.view()
        seen = entries.select(transaction, view, Selection(), demoted=True)
        rows = [row for row in seen if row.entry.space in view.spaces]
        packages = lesson_packages.having(transaction, "kind", ["candidate", "run"])
        records = [each for each in packages if each.space in view.spaces]
        lessons = forgetting.forget(scope, transaction, [each.id for each in records])
        rows += entries.by_numbers(transaction, lessons).values()
        deletion = remove(scope, transaction, rows)
        gone = set(deletion.ids)
        return Outcome(deletion, tuple(each.id for each in records if each.id not in gone))

    return work
