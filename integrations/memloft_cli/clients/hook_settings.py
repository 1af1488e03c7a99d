"""Memloft's entries among the hooks in a client's settings."""

import re
import shlex
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from memloft import UsageError
from memloft_cli.clients.catalog import CLIENTS, Hooks
from memloft_cli.clients.config_file import ConfigFile

_OURS = re.compile(r"""memloft(?:_cli|\.exe)?['"]? hook\b""", re.IGNORECASE)
_PLAIN_WORD = re.compile(r"[\w./:=+-]+", re.ASCII)

_Keys = tuple[str | int, ...]


def add(file: ConfigFile, hooks: Hooks, words: Sequence[str]) -> None:
    """`words` are the program and its arguments."""
    command: dict[str, Any] = {"command": words[0], "args": list(words[1:])}
    if not hooks.takes_arguments:
        command = {"command": _for_a_shell(words)}
    if not hooks.nested and "version" not in (file.get((), dict) or ()):
        file.assign(("version",), 1)
    for event in hooks.events:
        present = list(_ours(file, hooks, event))
        for keys, hook in present:
            for name, value in command.items():
                if hook.get(name) != value:
                    file.assign((*keys, name), value)
        if not present:
            end = len(file.get(("hooks", event), list) or ())
            hook = {**command, "timeout": hooks.timeout}
            group = {"hooks": [{"type": "command", **hook}]} if hooks.nested else hook
            file.assign(("hooks", event, end), group)


def remove(file: ConfigFile, hooks: Hooks) -> None:
    for event in list(file.get(("hooks",), dict) or ()):
        while found := next(_ours(file, hooks, event), None):
            keys, _ = found
            group = file.get(("hooks", event), list)[keys[2]]
            file.remove(keys[:3] if hooks.nested and len(group["hooks"]) == 1 else keys)


def installed(file: ConfigFile, hooks: Hooks) -> dict[str, dict[str, Any]]:
    """The entry of each event that has one."""
    return {event: hook for event in hooks.events for _, hook in _ours(file, hooks, event)}


def are_turned_off(file: ConfigFile, hooks: Hooks) -> bool:
    if hooks.off_switch is None:
        return False
    *keys, name, value = hooks.off_switch
    return (file.get([str(key) for key in keys], dict) or {}).get(name) is value


def run_in(name: str, folder: Path) -> bool:
    """Whether this client runs Memloft's hooks when it works in this folder."""
    client = CLIENTS.get(name)
    if client is None or client.hooks is None:
        return False
    try:
        places = (None, folder.absolute(), *folder.absolute().parents)
        files = [ConfigFile(client.path(client.hooks.place, each)) for each in places]
        turned_off = any(are_turned_off(file, client.hooks) for file in files)
        return not turned_off and any(installed(file, client.hooks) for file in files)
    except UsageError:
        # The client cannot read it either.
        return False


def _for_a_shell(words: Sequence[str]) -> str:
    if sys.platform != "win32":
        return shlex.join(words)
    # Where nothing needs quotes, one line serves both cmd and PowerShell.
    words = [Path(words[0]).as_posix(), *words[1:]]
    quoted = [
        word if _PLAIN_WORD.fullmatch(word) else "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"
        for word in words
    ]
    return " ".join(quoted if quoted[0] == words[0] else ["&", *quoted])


def _ours(file: ConfigFile, hooks: Hooks, event: str) -> Iterator[tuple[_Keys, dict[str, Any]]]:
    if event not in hooks.events and not isinstance(file.get(("hooks",), dict)[event], list):
        # Gemini CLI once kept its switches among the events.
        return
    for group_index, group in enumerate(file.get(("hooks", event), list) or ()):
        keys = ("hooks", event, group_index)
        inner = group.get("hooks") if isinstance(group, dict) else None
        found: list[tuple[_Keys, Any]] = [(keys, group)]
        if hooks.nested:
            inner = inner if isinstance(inner, list) else []
            found = [((*keys, "hooks", index), hook) for index, hook in enumerate(inner)]
        yield from ((place, hook) for place, hook in found if _is_ours(hook))


def _is_ours(hook: object) -> bool:
    if not isinstance(hook, dict):
        return False
    arguments = hook.get("args")
    words = [hook.get("command"), *(arguments if isinstance(arguments, list) else ())]
    return bool(_OURS.search(" ".join(map(str, words))))
