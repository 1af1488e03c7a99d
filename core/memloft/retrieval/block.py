"""The block of memories that goes into a prompt."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from memloft.errors import UsageError
from memloft.models.tokens import count_tokens, fitting_length
from memloft.runtime.scope import Scope
from memloft.storage import entries
from memloft.storage.encoding import digest
from memloft.text import blocks
from memloft.text.dates import relative_dates
from memloft.types import Entry, Hit, Recall

_SHORTEST_CUT_TOKENS = 20


class _Status(IntEnum):
    REPLACED = 0
    CURRENT = 1
    PARTLY_REPLACED = 2
    PERHAPS_OUTDATED = 3


MARKS = {
    _Status.REPLACED: ", since replaced",
    _Status.PARTLY_REPLACED: ", partly replaced",
    _Status.PERHAPS_OUTDATED: ", perhaps outdated",
}


class Reference(NamedTuple):
    """Everything but the text that a line of the block is made from."""

    id: str
    version: int
    start: int
    end: int
    status: _Status
    owner: int

    @classmethod
    def to(cls, hit: Hit) -> "Reference":
        entry = hit.entry
        status = _Status.PERHAPS_OUTDATED if entry.perhaps_replaced_by else _Status.CURRENT
        if entry.replaced_by or not hit.current:
            status = _Status.PARTLY_REPLACED if hit.current else _Status.REPLACED
        return cls(entry.id, entry.version, *hit.span, status, digest(entry.user))

    @classmethod
    def parse(cls, reference: str) -> "Reference":
        try:
            entry_id, *numbers = reference.split(":")
            version, start, end, status, owner = map(int, numbers)
            return cls(entry_id, version, start, end, _Status(status), owner)
        except ValueError:
            raise UsageError(f"{reference!r:.60} is not one of a Recall's references.") from None

    def words_of(self, entry: Entry) -> str:
        before = "…" if entry.text[: self.start].strip() else ""
        after = "…" if entry.text[self.end :].strip() else ""
        return before + entry.text[self.start : self.end] + after

    def __str__(self) -> str:
        return ":".join(map(str, self))


def reference(hit: Hit) -> str:
    return str(Reference.to(hit))


def fit_block(user: str, hits: Sequence[Hit], budget: int) -> Recall:
    """As many of the hits as fit, in their order. A first one that is too long is cut."""
    room = budget - count_tokens(_block([""]))
    fitting: list[Hit] = []
    passed_over = False
    for hit in hits:
        # What may have replaced it came before it, and may be what did not fit.
        if passed_over and hit.entry.perhaps_replaced_by:
            continue
        if not fitting:
            hit = _cut_to(user, hit, room)
        cost = count_tokens(_line(user, hit.entry, Reference.to(hit)) + "\n")
        if cost <= room:
            fitting.append(hit)
            room -= cost
        else:
            passed_over = True
    block = block_of(user, fitting)
    # By a real count, a whole may take more tokens than its lines.
    return fit_block(user, fitting[:-1], budget) if fitting and block.tokens > budget else block


def block_of(user: str, hits: list[Hit]) -> Recall:
    text = _block([_line(user, hit.entry, Reference.to(hit)) for hit in hits])
    return Recall(text, count_tokens(text), hits, [reference(hit) for hit in hits])


def render(scope: Scope, references: Iterable[str]) -> str:
    return render_each(scope, [list(references)])[0]


def render_each(scope: Scope, recalls: Sequence[Sequence[str]]) -> list[str]:
    parsed = {each: Reference.parse(each) for recall in recalls for each in recall}
    found = look_up(scope, list(parsed.values()))
    lines = {reference: _line(scope.user, entry, reference) for entry, reference in found}
    return [_block([lines[parsed[e]] for e in recall if parsed[e] in lines]) for recall in recalls]


def look_up(scope: Scope, parsed: Sequence[Reference]) -> list[tuple[Entry, Reference]]:
    """Less what has since been deleted or has expired."""
    found = {}
    for user in scope.readable_users:
        if ids := [each.id for each in parsed if each.owner == digest(user)]:
            with scope.read(user) as transaction:
                for row in entries.versions(transaction, ids, scope.view()):
                    if not row.hidden:
                        found[digest(user), row.entry.id, row.entry.version] = row.entry
    pairs = [(found.get((each.owner, each.id, each.version)), each) for each in parsed]
    return [(entry, reference) for entry, reference in pairs if entry]


def _cut_to(user: str, hit: Hit, room: int) -> Hit:
    start, _ = hit.span
    label = _line(user, hit.entry, Reference.to(hit)).partition(f"id {hit.entry.id}] ")[:2]
    tokens = room - count_tokens("".join(label) + "……\n") - 1
    if tokens < _SHORTEST_CUT_TOKENS:
        return hit
    return replace(hit, span=(start, start + fitting_length(hit.excerpt, tokens)))


def _line(user: str, entry: Entry, reference: Reference) -> str:
    who = f"{entry.speaker} ({entry.source})" if entry.speaker else entry.source
    if entry.user != user:
        who = f"shared by {entry.user}" + (f", {who}" if entry.kind == "message" else "")
    words = entry.text[reference.start : reference.end]
    dates = "".join(f", {said} = {day}" for said, day in relative_dates(words, entry.at).items())
    label = f"{entry.day}, {who}{MARKS.get(reference.status, '')}{dates}, id {entry.id}"
    # One line each, so that no memory can pass off part of itself as another.
    return " ".join(f"- [{label}] {reference.words_of(entry)}".split())


def _block(lines: Sequence[str]) -> str:
    return blocks.wrap("recall", "\n".join([blocks.QUOTED, *lines])) if lines else ""
