"""The edits that install and uninstall make. All are worked out before any file is written."""

from collections.abc import Sequence
from pathlib import Path

from memloft_cli import output
from memloft_cli.clients import hook_settings
from memloft_cli.clients.catalog import SERVER_NAME, WORKSPACE, Client, Place
from memloft_cli.clients.config_file import ConfigFile
from memloft_cli.clients.launcher import launcher

_DIFF_STYLES = {"+": "green", "-": "red", "@": "dim"}


class _Files:
    """Each is opened once, since a client may keep its servers and its hooks in one."""

    def __init__(self, client: Client, project: Path | None) -> None:
        self._client, self._project = client, project
        self.opened: dict[Path, ConfigFile] = {}

    def __getitem__(self, place: Place) -> ConfigFile:
        path = self._client.path(place, self._project)
        if path not in self.opened:
            self.opened[path] = ConfigFile(path)
        return self.opened[path]


def installing(client: Client, project: Path | None, options: Sequence[str]) -> list[ConfigFile]:
    """`options` say whose memory it is, to both the server and the hooks."""
    start, files = launcher(), _Files(client, project)
    workspace = ["--project", WORKSPACE] if client.names_workspace else []
    arguments = [*start[1:], "serve", "--client", client.name, *options, *workspace]
    command = {"command": start[0], "args": arguments}
    servers, keys = files[client.servers], (client.key, SERVER_NAME)
    entry = servers.get(keys, dict)
    if entry is None or "command" not in entry:
        servers.assign(keys, {**command, **client.defaults})
    else:
        # What the user has added to the entry, such as `env`, stays.
        for name, value in {**client.defaults, **entry, **command}.items():
            if entry.get(name) != value:
                servers.assign((*keys, name), value)
    if hooks := client.hooks:
        hook_settings.add(files[hooks.place], hooks, [*start, "hook", client.name, *options])
    if (grant := client.grant) and (project is None or grant.place.in_project):
        granted = files[grant.place].get(grant.keys, list) or []
        if grant.item not in granted:
            files[grant.place].append(grant.keys, grant.item)
    return list(files.opened.values())


def uninstalling(client: Client, project: Path | None) -> list[ConfigFile]:
    files = _Files(client, project)
    if SERVER_NAME in (files[client.servers].get((client.key,), dict) or ()):
        files[client.servers].remove((client.key, SERVER_NAME))
    if client.hooks:
        hook_settings.remove(files[client.hooks.place], client.hooks)
    if (grant := client.grant) and (project is None or grant.place.in_project):
        granted = files[grant.place].get(grant.keys, list) or []
        if grant.item in granted:
            whole = len(granted) == 1
            files[grant.place].remove(
                grant.keys if whole else (*grant.keys, granted.index(grant.item))
            )
    return list(files.opened.values())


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
