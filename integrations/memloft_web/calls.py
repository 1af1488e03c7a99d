"""What the page needs beyond the JSON API. Each call is served as `POST /api/NAME`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from typing import Any

from memloft import Deletion, Entry, Loft, Memory, UsageError
from memloft.brief.lines import BriefLines, brief_lines
from memloft.conversations import listing
from memloft.conversations.listing import Conversation, Conversations
from memloft.curation import bulk
from memloft.curation import changes as review
from memloft.curation.changes import Changes
from memloft.tiers import notes
from memloft.tiers.notes import Stance
from memloft_api.operations import Operation
from memloft_web.exporting import Exporter, ExportStatus
from memloft_web.importing import Importer, ImportStatus

PREFIX = "/api"

_MINUTES_IN_A_DAY = 24 * 60


@dataclass(frozen=True)
class Choices:
    """Whose memory is shown, and whose else could be."""

    user: str
    space: str | None
    users: list[str]
    spaces: list[str]


@dataclass(frozen=True)
class Persona:
    """What `profile` leaves out."""

    stances: list[Stance]
    dismissed: list[str]


@dataclass(frozen=True)
class Removal:
    """A deletion that is `done`, or else a preview, whose `seal` carries it out."""

    deletion: Deletion
    lesson_records: int
    seal: str
    done: bool


def page_calls(loft: Loft, importer: Importer, exporter: Exporter) -> list[Operation]:
    def choices(memory: Memory) -> Choices:
        return Choices(memory.user, memory.space, loft.users(), loft.memory(memory.user).spaces())

    def import_status(memory: Memory) -> ImportStatus | None:
        return importer.status(memory.user)

    def stop_import(memory: Memory) -> None:
        importer.stop()

    def export(memory: Memory, everyone: bool = False) -> Any:
        return exporter.export(None if everyone else memory.user)

    def export_status(memory: Memory) -> ExportStatus:
        return exporter.status()

    calls: list[Callable[..., object]] = [choices, now, brief, changes, confirm, remove]
    calls += [conversations, conversation, drawn, persona, dismiss]
    calls += [import_status, stop_import, export, export_status]
    return [Operation.of(call.__name__, call) for call in calls]


def now(memory: Memory, utc_offset_minutes: int) -> datetime:
    """The store's time in the browser's zone: the user's day may not be the server's."""
    if abs(utc_offset_minutes) >= _MINUTES_IN_A_DAY:
        raise UsageError("utc_offset_minutes must be less than a day.")
    return memory.scope.now().astimezone(timezone(timedelta(minutes=utc_offset_minutes)))


def brief(memory: Memory, personal: bool = True) -> BriefLines:
    return brief_lines(memory.scope, personal=personal)


def changes(memory: Memory, limit: int = 50) -> Changes:
    return review.unconfirmed(memory.scope, limit=limit)


def confirm(memory: Memory, earlier: str, later: str) -> Entry:
    return review.confirm(memory.scope, earlier, later)


def remove(
    memory: Memory,
    ids: Sequence[str] = (),
    conversations: Sequence[str] = (),
    project: str | None = None,
    seal: str | None = None,
) -> Removal:
    scope, target = memory.scope, bulk.Target(ids, conversations, project)
    outcome = bulk.delete_as_previewed(scope, target, seal) if seal else bulk.preview(scope, target)
    found = outcome.seal
    return Removal(outcome.deletion, len(outcome.lesson_records), found, done=found == seal)


def conversations(
    memory: Memory, containing: str = "", limit: int = 50, offset: int = 0
) -> Conversations:
    return listing.conversations(memory.scope, containing=containing, limit=limit, offset=offset)


def conversation(memory: Memory, id: str) -> Conversation:
    return listing.conversation_of(memory.scope, id)


def drawn(memory: Memory, ids: Sequence[str]) -> dict[str, list[Entry]]:
    return listing.drawn_from(memory.scope, ids)


def persona(memory: Memory) -> Persona:
    return Persona(notes.stances(memory.scope), notes.dismissed(memory.scope))


def dismiss(memory: Memory, trait: str, dismissed: bool = True) -> None:
    notes.set_dismissed(memory.scope, trait, is_dismissed=dismissed)
