"""Tries what a client would start, as that client would start it."""

import asyncio
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from memloft import UsageError
from memloft.tools import tool_specs
from memloft_cli.clients import hook_settings
from memloft_cli.clients.catalog import CLIENTS, SERVER_NAME, Client, Hooks
from memloft_cli.clients.config_file import ConfigFile

_SECONDS_TO_START = 60
_LINES_OF_A_COMPLAINT = 4
_PROBE = b'{"hook_event_name": "Doctor"}'


def checks(project: Path | None) -> Iterator[tuple[str, Callable[[], str]]]:
    """A check for each client whose files mention Memloft. It describes, or raises."""
    for name, client in CLIENTS.items():
        if project is None or client.servers.in_project:
            places = [client.servers, *([client.hooks.place] if client.hooks else [])]
            if any(_is_installed(client, client.path(place, project)) for place in places):
                yield name, partial(_check, name, client, project)


def _is_installed(client: Client, path: Path) -> bool:
    try:
        file = ConfigFile(path)
        if client.hooks and hook_settings.installed(file, client.hooks):
            return True
        return file.get((client.key, SERVER_NAME), dict) is not None
    except UsageError:
        # A broken file is ours to report only if Memloft is in it.
        return os.access(path, os.R_OK) and path.is_file() and b"memloft" in path.read_bytes()


def _check(name: str, client: Client, project: Path | None) -> str:
    servers = ConfigFile(client.path(client.servers, project))
    try:
        detail = f"The server in {servers.path} starts and lists its tools."
        _check_server(servers.get((client.key, SERVER_NAME), dict), servers.path)
        if client.hooks:
            settings = ConfigFile(client.path(client.hooks.place, project))
            detail += " " + _check_hooks(settings, client.hooks)
            waits = name == "codex" and hook_settings.installed(settings, client.hooks)
            if waits and not _codex_has_approved(client, settings.path):
                detail += " Codex skips them until you trust them in /hooks."
    except _Broken as problem:
        again = f"memloft install {name}{' --project' if project else ''}"
        raise UsageError(f"{problem} Run `{again}`.") from problem
    return detail


class _Broken(Exception):
    """An installation that installing again may mend."""


def _check_server(entry: dict[str, Any] | None, path: Path) -> None:
    if entry is None:
        raise _Broken(f"{path} has no Memloft server.")
    if "command" not in entry:
        raise UsageError(f"The Memloft server in {path} has no command, so it was not tried.")
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as log:
        try:
            listed = asyncio.run(_tool_names(entry, log))
        except Exception as error:  # The SDK's task groups wrap whatever went wrong.
            log.seek(0)
            reason = _last_lines(log.read()) or _cause(error)
            raise _Broken(f"{entry['command']}, in {path}, did not start: {reason}") from error
    if missing := {spec.name for spec in tool_specs()} - listed:
        raise _Broken(f"The server in {path} lacks {', '.join(sorted(missing))}.")


async def _tool_names(entry: dict[str, Any], log: Any) -> set[str]:
    # The SDK takes a second to import.
    import mcp

    server = mcp.StdioServerParameters(
        command=entry["command"], args=entry.get("args", []), env=entry.get("env"), cwd=Path.home()
    )
    async with (
        asyncio.timeout(_SECONDS_TO_START),
        mcp.stdio_client(server, log) as streams,
        # Unlike `mcp.Client`, this is in older SDKs too.
        mcp.ClientSession(*streams) as peer,
    ):
        await peer.initialize()
        return {tool.name for tool in (await peer.list_tools()).tools}


def _check_hooks(settings: ConfigFile, hooks: Hooks) -> str:
    installed = hook_settings.installed(settings, hooks)
    if not installed:
        return "It has no hooks, so only the model's tool calls reach the memory."
    if missing := [event for event in hooks.events if event not in installed]:
        raise _Broken(f"{settings.path} lacks the hook for {', '.join(missing)}.")
    if hook_settings.are_turned_off(settings, hooks):
        raise UsageError(f"{settings.path} turns all hooks off, so nothing is captured.")
    for command in {_as_started(hook) for hook in installed.values()}:
        try:
            ran = subprocess.run(
                command, input=_PROBE, capture_output=True, timeout=_SECONDS_TO_START, check=False
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise _Broken(f"The hook in {settings.path} did not run: {error}.") from error
        # The hook always exits with 0, so only its answer shows that it works.
        if ran.stdout.strip() != b"ready":
            reason = _last_lines(ran.stderr.decode(errors="replace")) or "it gave no answer."
            raise _Broken(f"The hook in {settings.path} failed: {reason}")
    return "Its hooks run."


def _as_started(hook: dict[str, Any]) -> tuple[str, ...]:
    command = str(hook["command"])
    if isinstance(hook.get("args"), list):
        return (command, *map(str, hook["args"]))
    shell = ("powershell", "-NoProfile", "-Command") if sys.platform == "win32" else ("sh", "-c")
    return (*shell, command)


def _codex_has_approved(client: Client, hooks_file: Path) -> bool:
    """It keeps a hash of each hook that the user has trusted, under the name of the hook's file."""
    states = ConfigFile(client.path(client.servers, None)).get(("hooks", "state"), dict) or {}
    return any(key.startswith(f"{hooks_file}:") for key in states)


def _last_lines(text: str) -> str:
    return " ".join(text.strip().splitlines()[-_LINES_OF_A_COMPLAINT:])


def _cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return f"{str(error) or type(error).__name__}."
