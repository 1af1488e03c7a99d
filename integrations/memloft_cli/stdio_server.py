"""The server that a client starts for one of its windows."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from memloft import Loft, project_space
from memloft.entries.withheld import Withheld
from memloft.projects import chat_space
from memloft.spaces.joining import follow_origin
from memloft.storage.switches import Switches
from memloft_cli import LeaveAtOnce, background, capture_is_off
from memloft_cli.clients import hook_settings
from memloft_cli.clients.catalog import Client, client_calling_itself
from memloft_cli.hooks import recalling, relay, repeats
from memloft_cli.hooks.problems import only_warning
from memloft_mcp import MemloftServer

_SECONDS_TO_COME_TO_REST = 0.3


class Window:
    def __init__(
        self, loft: Loft, store: str | None, client: Client | None, project: str | None
    ) -> None:
        self._loft, self._store, self._client, self._project = loft, store, client, project
        # Another client may have been started from within Claude Code.
        is_claudes = client is None or client.name == "claude-code"
        named = (project, os.environ.get("CLAUDE_PROJECT_DIR") if is_claudes else None)
        # With no folder open, Cursor passes its variable on unexpanded.
        self._folder = next((each for each in named if each and "${" not in each), os.curdir)

    def serve(self, user: str, space: str | None, shared: Sequence[str], *, brief: bool) -> None:
        """Until the client closes standard input."""
        client, repository = self._client, project_space(self._folder)
        # Its tools then work in the space that its hooks do.
        follows_hooks = client and client.hooks and client.knows_project and not self._project
        own = chat_space(self._folder) if follows_hooks else repository
        memory = self._loft.memory(user, space=own if space is None else space, shared=shared)
        # A client starts its server once, so a store that is down just now must not stop it.
        with only_warning():
            self._loft.start(watch=[user])
            if space is None and not self._why_not_store():
                follow_origin(self._loft.services.scope(user, own), self._folder)
        server = MemloftServer(
            lambda: memory,
            brief=brief and self._needs_the_brief,
            for_coding=client.for_coding if client else repository is not None,
            why_not_store=lambda: self._why_not_store() or self._withhold(user, memory.space),
        )
        with (
            recalling.open_loft(self._store) as for_hooks,
            relay.answering(for_hooks.local_folder, partial(recalling.answer_relayed, for_hooks)),
        ):
            server.run("stdio")

    def leave(self, user: str, changes: Sequence[str]) -> None:
        """Ends at once. Work is committed in small batches, so at most one is done again."""
        at_rest = self._loft.memory(user).worker.stop(_SECONDS_TO_COME_TO_REST)
        with suppress(OSError):
            # The last reply's hook counted on this server.
            background.see_to(self._store, user, self._loft.services.store.local, changes)
        if not at_rest:
            raise LeaveAtOnce(0)

    def _needs_the_brief(self, own_name: str) -> bool:
        switches = Switches.read(self._loft.local_folder)
        client = self._client or client_calling_itself(own_name)
        has_hooks = client and hook_settings.run_in(client.name, Path(self._folder))
        return not (has_hooks or switches.paused or switches.exclusion_of(self._folder))

    def _withhold(self, user: str, space: str | None) -> str | None:
        """Tells the tools what the hooks kept out of prompts, or says why that cannot be done."""
        if (hidden := repeats.hidden_now(self._loft.local_folder, space)) is None:
            return repeats.UNCHECKED
        Withheld.of(self._loft.services).put(user, None, hidden)
        return None

    def _why_not_store(self) -> str | None:
        switches = Switches.read(self._loft.local_folder)
        if switches.paused:
            return "the user has paused Memloft."
        if switches.exclusion_of(self._folder):
            return "the user has excluded this folder from Memloft."
        return "capture is turned off for this session." if capture_is_off() else None
