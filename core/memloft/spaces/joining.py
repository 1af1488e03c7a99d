"""Joins spaces and takes them apart, and brings the timeline into step."""

import os
from collections.abc import Iterable
from dataclasses import dataclass

from memloft import checks
from memloft.errors import UsageError
from memloft.projects import project_origin
from memloft.replacement import linking
from memloft.replacement.sql import links, statements
from memloft.runtime.scope import Scope
from memloft.storage import aliases, entries
from memloft.storage.aliases import Alias
from memloft.storage.record import Transaction
from memloft.types import Value


@dataclass(frozen=True)
class Project(Value):
    """Spaces that count as one, and the origins of their repositories."""

    spaces: tuple[str, ...]
    origins: tuple[str, ...]


def projects(scope: Scope) -> list[Project]:
    """Every space that holds an entry or has an alias, each in its project."""
    view = scope.view()
    with scope.read() as transaction:
        known = aliases.every(transaction)
        spaces = {*entries.spaces(transaction, view), *(each.space for each in known)}
        groups = {_group(transaction, space) for space in spaces}
    origins = {each.space: each.target for each in known if each.basis == "origin"}
    return [
        Project(tuple(group), tuple(sorted({origins[each] for each in group if each in origins})))
        for group in sorted(map(sorted, groups))
    ]


def join(scope: Scope, space: str, other: str) -> bool:
    """False if they were one already."""
    space, other = checks.name(space, "space"), checks.name(other, "space")
    if space == other:
        raise UsageError(f"Both are the space {space!r:.60}. Name two different ones.")
    with scope.write() as transaction:
        were_apart = not aliases.are_one(transaction, space, other)
        change(scope, transaction, [Alias(space, "added", other), Alias(other, "added", space)])
    return were_apart


def separate(scope: Scope, space: str) -> bool:
    """Undoes a space's aliases. Its origin will not join it again. False if it had none."""
    space = checks.name(space, "space")
    with scope.write() as transaction:
        if not aliases.joined_to(transaction, space):
            return False
        own = aliases.of(transaction, space)
        theirs = [Alias(each.target, "added", space) for each in own if each.basis == "added"]
        change(scope, transaction, [Alias(space, "apart")], [*own, *theirs])
    return True


def follow_origin(scope: Scope, folder: str | os.PathLike[str]) -> None:
    """Joins the scope's space, which is this folder's, to the other clones of its repository.

    A repository that is given another origin leaves them, as one made from a template must.
    """
    origin = project_origin(folder)
    if scope.space is None or origin is None:
        return
    wanted = Alias(scope.space, "origin", origin)
    with scope.read() as transaction:
        own = aliases.of(transaction, scope.space)
    if wanted not in own and Alias(scope.space, "apart") not in own:
        with scope.write() as transaction:
            change(scope, transaction, [wanted], [each for each in own if each.basis == "origin"])


def change(
    scope: Scope, transaction: Transaction, added: list[Alias], removed: Iterable[Alias] = ()
) -> None:
    """The first that is added names the space which joins or leaves others."""
    before = _group(transaction, added[0].space)
    aliases.remove(transaction, removed)
    aliases.add(transaction, added)
    after = _group(transaction, added[0].space)
    if before - after:
        _unlink(scope, transaction, before)
    if after - before:
        # Each new pair has a statement on either side, so judging one side finds them all.
        sides = (statements.in_spaces(transaction, each) for each in (after - before, before))
        _judge_again(scope, transaction, min(sides, key=len))


def _group(transaction: Transaction, space: str) -> frozenset[str]:
    return aliases.joined_to(transaction, space) | {space}


def _unlink(scope: Scope, transaction: Transaction, spaces: frozenset[str]) -> None:
    """What a statement replaced in a space that is now another project's holds again."""
    project = {
        number: group
        for group in {_group(transaction, space) for space in spaces}
        for number in statements.in_spaces(transaction, group)
    }
    across = [
        link
        for link in links.forward(transaction, project)
        if link.later in project and project[link.later] != project[link.earlier]
    ]
    links.drop(transaction, across)
    _judge_again(scope, transaction, sorted({link.earlier for link in across}))


def _judge_again(scope: Scope, transaction: Transaction, numbers: list[int]) -> None:
    statements.mark_judged(transaction, numbers, judged=False)
    for row in entries.by_numbers(transaction, numbers).values():
        linking.settle_by_rule(scope, transaction, row)
    # Other processes notice by this that there is work.
    transaction.change  # noqa: B018
