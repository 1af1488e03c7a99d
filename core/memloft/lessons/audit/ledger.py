"""The one way in which packages and lessons' states change: together with a line in the log."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from memloft import checks
from memloft.errors import NotFoundError
from memloft.json_strings import map_strings
from memloft.lessons.audit import chain
from memloft.lessons.audit.sealing import tampered, unseal
from memloft.lessons.bodies import Body
from memloft.lessons.sql import lesson_log, lesson_packages, lesson_states
from memloft.lessons.sql.lesson_log import Head
from memloft.lessons.sql.lesson_packages import Package
from memloft.lessons.sql.lesson_states import State
from memloft.runtime.scope import Scope
from memloft.storage import entries
from memloft.storage.record import Transaction
from memloft.text.screening import screened

_Body = TypeVar("_Body", bound=Body)


def commit(
    scope: Scope,
    transaction: Transaction,
    event: str,
    *,
    added: Sequence[Package] = (),
    removed: Sequence[str] = (),
    states: Mapping[str, State] | None = None,
    **details: Any,
) -> None:
    lesson_packages.add(transaction, added)
    lesson_packages.remove(transaction, removed)
    lesson_states.remove(transaction, removed)
    lesson_states.put(transaction, states or {})
    hashes = {package.id: package.hash for package in added}
    line = {"event": event, "at": scope.now(), "added": hashes, "removed": removed}
    head = lesson_log.head(transaction) or Head(secrets.token_hex(8), 0, "")
    row = chain.extend(
        head, chain.LogLine.model_validate(line | {"states": states or {}} | details)
    )
    lesson_log.add(transaction, [row])
    lesson_log.set_head(transaction, chain.head_at(row))


def new_id(transaction: Transaction) -> str:
    """An id that an entry can take over."""
    while lesson_packages.get(transaction, fresh := entries.new_id(transaction)):
        continue
    return fresh


def find(scope: Scope, transaction: Transaction, given_id: str, *kinds: str) -> Package:
    """The run or candidate with this id, if this memory sees it."""
    wanted = checks.string(given_id, "id").strip().lower()
    package = lesson_packages.get(transaction, wanted)
    if package is None or package.kind not in kinds or not scope.view().sees(package.space):
        what = " or ".join(kinds).replace("candidate", "lesson")
        raise NotFoundError(f"No {what} has the id {wanted!r:.60}. List them to find its id.")
    return package


def body(transaction: Transaction, package_id: str, shape: type[_Body]) -> _Body:
    """What a package that must exist holds."""
    if (package := lesson_packages.get(transaction, package_id)) is None:
        raise tampered(f"The package {package_id} is missing")
    return unseal(package, shape)


def masked(scope: Scope, captured: _Body) -> _Body:
    masks = scope.settings.capture.mask_secrets
    fields = map_strings(captured.model_dump(), lambda text: screened(text, masks=masks))
    return captured.model_validate(fields)
