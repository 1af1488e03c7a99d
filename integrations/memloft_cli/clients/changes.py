"""The edits that install and uninstall make. All are worked out before any file is written."""

from collections.abc import Sequence
from pathlib import Path

from memloft_cli import output
from memloft_cli.clients import hook_settings
from memloft_cli.clients.catalog import WORKSPACE, Client
from memloft_cli.clients.config_file import ConfigFile
from memloft_cli.clients.launcher import launcher

SERVER_NAME = "memloft"
_DIFF_STYLES = {"+": "green", "-": "red", "@": "dim"}


def installing(client: Client, project: Path | None, options: Sequence[str]) -> list[ConfigFile]:
    """`options` say whose memory it is, to both the server and the hooks."""
    start = launcher()
    workspace = ["--project", WORKSPACE] if client.names_workspace else []
    command = {"command": start[0], "args": [*start[1:], "serve", *options, *workspace]}
    servers = ConfigFile(client.path(client.servers, project))
    keys = (client.key, SERVER_NAME)
    entry = servers.get(keys, dict)
    if entry is None or "command" not in entry:
        servers.assign(keys, {**command, **client.defaults})
    else:
        # What the user has added to the entry, such as `env`, stays.
        for name, value in {**client.defaults, **entry, **command}.items():
            if entry.get(name) != value:
                servers.assign((*keys, name), value)
    if client.hooks is None:
        return [servers]
    settings = ConfigFile(client.path(client.hooks, project))
    hook_settings.add(settings, start, options)
    return [servers, settings]


def uninstalling(client: Client, project: Path | None) -> list[ConfigFile]:
    servers = ConfigFile(client.path(client.servers, project))
    if SERVER_NAME in (servers.get((client.key,), dict) or ()):
        servers.remove((client.key, SERVER_NAME))
    if client.hooks is None:
        return [servers]
    settings = ConfigFile(client.path(client.hooks, project))
    hook_settings.remove(settings)
    return [servers, settings]


def apply(files: Sequence[ConfigFile], *, dry_run: bool) -> bool:
    """Saves the files that changed, or only shows how. Returns whether there were any."""
    changed = [file for file in files if file.changed]
    for file in changed:
        file.check_writable()
    for file in changed:
        if dry_run:
            for line in file.diff():
                output.say(output.plain(line, _DIFF_STYLES.get(line[0], "")))
        elif backup := file.save():
            output.say(f"Changed {file.path} (backup: {backup.name}).")
        else:
            output.say(f"Created {file.path}.")
    if changed and dry_run:
        output.say("Nothing was written.")
    return bool(changed)
