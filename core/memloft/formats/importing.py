"""Imports a file, a folder or a zip."""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice
from pathlib import Path

from memloft import checks
from memloft.errors import MemloftError, UsageError
from memloft.formats import (
    chatgpt,
    claude,
    claude_code,
    codex,
    gemini,
    mem0,
    notes,
    own,
    server_memory,
)
from memloft.formats.client_folders import is_clients_own, project_of_note
from memloft.formats.detection import format_of, why_unknown
from memloft.formats.reading import Reading
from memloft.formats.restore import conversations, lines
from memloft.formats.restore.incoming import (
    ImportedConversation,
    ImportedStatements,
    Incoming,
    masked,
)
from memloft.formats.restore.statements import Collection
from memloft.formats.sources import Source, UnreadableError, sources_in
from memloft.loft import Loft
from memloft.projects import chat_space
from memloft.runtime.tally import Tally
from memloft.spaces.joining import follow_origin
from memloft.storage.switches import Switches, is_left_out
from memloft.threads import in_thread
from memloft.types import Progress, Value

_READERS: dict[str, Callable[[Reading], Iterator[Incoming]]] = {
    "chatgpt": chatgpt.read,
    "claude": claude.read_conversations,
    "claude-memories": claude.read_memories,
    "claude-code": claude_code.read,
    "codex": codex.read,
    "gemini": gemini.read,
    "mem0": mem0.read,
    "server-memory": server_memory.read,
    "notes": notes.read,
}
_KNOWN = (
    "Memloft imports ChatGPT, Claude.ai, Claude Code, Codex, Gemini CLI, mem0, server-memory and "
    "Memloft exports, and .md or .txt notes, and zips or folders of them."
)
_CODING_CLIENTS = {"claude-code", "codex", "gemini"}
_SWITCHED_OFF = "capture was paused, excluded or off"
_MOST_CAUSES = 3
_OTHER_USER = "another user's"


@dataclass(frozen=True)
class ImportReport(Value):
    """What an import did.

    Attributes:
        formats: How many files of each format were read.
        unknown_files: The files in a folder or zip that are of no known format.
        added: How many `conversations` gained something, and how many `messages`, `memories`,
            `versions` and `documents` are new. What there is none of is left out.
        skipped: How many records were left out, by reason.
        users: How many things were added for each user.
        removed: How many memories went because their lines have left a notes file.
    """

    formats: dict[str, int]
    unknown_files: tuple[str, ...]
    added: dict[str, int]
    skipped: dict[str, int]
    users: dict[str, int]
    warnings: tuple[str, ...]
    removed: int = 0


class IncompleteImportError(MemloftError):
    """A file could not be read to its end. `report` tells what was imported all the same."""

    def __init__(self, message: str, report: ImportReport) -> None:
        super().__init__(message)
        self.report = report


def import_path(
    loft: Loft,
    path: str | os.PathLike[str],
    *,
    user: str,
    space: str | None = None,
    from_user: str | None = None,
    all_users: bool = False,
    progress: Progress | None = None,
) -> ImportReport:
    """Imports what a file, folder or zip holds. Running it again adds only what is missing.

    Args:
        path: The file, folder or zip.
        user: Whose memory it goes to. What a mem0 or Memloft file gives to another user is refused,
            unless `from_user` or `all_users` says what to do with it.
        space: By default none, or for a coding client's chats and notes their project's. A
            Memloft export keeps its own.
        from_user: Of the users that a file names, take only this one, and store their memories as
            `user`'s.
        all_users: Store each user's memories under their own name. Only for files that you trust.
        progress: Called with the bytes read and the bytes in all.
    """
    run = Import(loft, user, space, from_user, all_users)
    report, failures = run.read(Path(path).expanduser(), progress or (lambda done, total: None))
    if run.others:
        failures.append(
            f"The memories of {_listed(run.others)} were not imported. Pass from_user to store one "
            f"user's as {user!r}, or all_users=True to keep each under their name."
        )
    if failures and not (report.added or report.removed):
        raise UsageError(" ".join(failures))
    if failures:
        raise IncompleteImportError(f"{' '.join(failures)} The rest was imported.", report)
    return report


aimport_path = in_thread(import_path)


class Import:
    """One import, with the arguments of `import_path`. `tally` tells how far it has come.

    Args:
        between_records: May stop it by raising. Running it again then adds what is missing.
    """

    def __init__(
        self,
        loft: Loft,
        user: str,
        space: str | None,
        from_user: str | None,
        all_users: bool,
        between_records: Callable[[], None] = lambda: None,
    ) -> None:
        if all_users and from_user is not None:
            raise UsageError("Give from_user or all_users, not both.")
        self.tally = Tally()
        self._loft = loft
        self._between_records = between_records
        self._scope = loft.services.scope(user, space)
        self._from_user, self._all_users = checks.optional_name(from_user, "from_user"), all_users
        self._named: set[str] = set()
        self._sessions: set[str] = set()
        self._collections: dict[tuple[str, str | None, str], Collection] = {}
        self._spaces: dict[str, str] = {}
        self._chats: dict[Path, str] = {}

    @property
    def others(self) -> set[str]:
        """The users whose memories were left out, since nobody has said where they go."""
        return set() if self._from_user or self._all_users else self._named - {self._scope.user}

    def read(self, path: Path, progress: Progress) -> tuple[ImportReport, list[str]]:
        """Also returns what was wrong with the files that could not be read to their ends."""
        with sources_in(path) as sources:
            detected = [(source, format_of(source)) for source in sources]
            if _CODING_CLIENTS.intersection(name for _, name in detected):
                detected = [
                    (source, None if name == "notes" and is_clients_own(source.name) else name)
                    for source, name in detected
                ]
            known = [(source, name) for source, name in detected if name]
            if not known:
                causes = list(islice(filter(None, map(why_unknown, sources)), _MOST_CAUSES))
                unknown = f"{path} is empty or malformed, or its format is not recognised."
                raise UsageError(f"{' '.join(causes) or unknown} {_KNOWN}")
            failures = self._read_all(known, progress)
        return self._report(detected), failures

    def _read_all(self, known: list[tuple[Source, str]], progress: Progress) -> list[str]:
        failures = []
        done, total = 0, sum(source.size for source, _ in known)

        def on_read(position: int) -> None:
            progress(min(done + position, total), total)

        for source, name in known:
            try:
                with source.open() as stream:
                    now, screen = self._scope.now(), partial(masked, self._scope)
                    reading = Reading(
                        source.name, stream, self.tally, now, on_read, screen, source.folder
                    )
                    self._read(name, source, reading)
            except UnreadableError as error:
                failures.append(str(error))
            done += source.size
        for collection in self._collections.values():
            collection.finish()
        progress(total, total)
        return failures

    def _report(self, detected: list[tuple[Source, str | None]]) -> ImportReport:
        tally, named = self.tally, _listed(self._named)
        if self._from_user and self._named and self._from_user not in self._named:
            tally.warn(f"No user {self._from_user!r} is named, only {named}.")
        elif self._named and self._all_users and self._scope.user not in self._named:
            tally.warn(
                f"These memories belong to {named}, and stay under those names. To store one "
                f"user's as {self._scope.user!r}, name them with --from-user (from_user in Python)."
            )
        sessions = Counter(conversations=len(self._sessions))
        return ImportReport(
            dict(Counter(name for _, name in detected if name)),
            tuple(source.name for source, name in detected if not name),
            dict(sessions + tally.added),
            dict(tally.skipped.most_common()),
            dict(tally.users),
            tuple(tally.warnings),
            tally.removed,
        )

    def _read(self, name: str, source: Source, reading: Reading) -> None:
        if name == "memloft":
            self._restore(reading)
            return
        for found in _READERS[name](reading):
            self._between_records()
            if isinstance(found, ImportedConversation):
                if found.folder:
                    self._chats.setdefault(Path(reading.name).absolute().parent, found.folder)
                self._store_conversation(found, f"imported:{name}")
            else:
                listing = source.path if found.listing is None else found.listing
                edited = min(source.edited, reading.now).astimezone(reading.now.tzinfo)
                found = replace(found, listing=checks.string(listing, "A path"), edited=edited)
                folder = project_of_note(reading.name, self._chats) if name == "notes" else None
                self._store_statements(found, f"imported:{name}", folder)

    def _restore(self, reading: Reading) -> None:
        if self._scope.space:
            self.tally.warn(f"{reading.name} is a Memloft export, whose entries keep their spaces.")
        for named, records in own.read(reading):
            if user := self._destination(named):
                lines.restore(self._loft.services.scope(user), records, self.tally)
            else:
                self.tally.skip(_OTHER_USER, sum(1 for _ in records))

    def _store_conversation(self, conversation: ImportedConversation, tag: str) -> None:
        if conversation.folder is not None:
            conversation = self._allowed(conversation, conversation.folder)
        if not conversation.messages:
            return
        user, space = self._scope.user, self._space_of(conversation.folder)
        before = self.tally.users[user]
        conversations.store(self._loft.services.scope(user, space), conversation, tag, self.tally)
        if self.tally.users[user] > before:
            self._sessions.add(conversation.session)

    def _allowed(self, chat: ImportedConversation, folder: str) -> ImportedConversation:
        """What the hooks were told to leave out does not come in this way either."""
        switches = self._switches
        is_off = switches.exclusion_of(folder) or is_left_out(self._loft.local_folder, chat.session)
        kept = [m for m in chat.messages if not (is_off or (m.at and switches.was_paused(m.at)))]
        self.tally.skip(_SWITCHED_OFF, len(chat.messages) - len(kept))
        return chat if len(kept) == len(chat.messages) else replace(chat, messages=kept, title="")

    @cached_property
    def _switches(self) -> Switches:
        return Switches.read(self._loft.local_folder)

    def _space_of(self, folder: str | None) -> str | None:
        if self._scope.space is not None or folder is None:
            return self._scope.space
        if folder not in self._spaces:
            space = self._spaces[folder] = chat_space(folder)
            follow_origin(replace(self._scope, space=space), folder)
        return self._spaces[folder]

    def _store_statements(
        self, statements: ImportedStatements, tag: str, folder: str | None
    ) -> None:
        """With a folder, they are a coding client's notes on it."""
        if folder and self._switches.exclusion_of(folder):
            self.tally.skip(_SWITCHED_OFF, len(statements.items))
            return
        user = self._destination(statements.user)
        if user is None:
            self.tally.skip(_OTHER_USER, len(statements.items))
            return
        space = self._space_of(folder)
        if (key := (user, space, tag)) not in self._collections:
            scope = self._loft.services.scope(user, space)
            self._collections[key] = Collection(scope, tag, self.tally)
        items = [replace(each, source="assistant") if folder else each for each in statements.items]
        self._collections[key].store(replace(statements, items=items))

    def _destination(self, named: str | None) -> str | None:
        """Whose memory takes the records that a file gives to this user. None if nobody's."""
        if named is None:
            return self._scope.user
        self._named.add(named)
        if self._all_users:
            return named
        return self._scope.user if named == (self._from_user or self._scope.user) else None


def _listed(users: set[str]) -> str:
    return ", ".join(map(repr, sorted(users)[:10]))
