"""Where each client keeps its servers and hooks, and what it wants said about them."""

import os
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from memloft import UsageError

WORKSPACE = "${workspaceFolder}"
SERVER_NAME = "memloft"

_READ_ONLY_TOOL = "retrieve_memory"
_SECONDS_FOR_A_HOOK = 20


@dataclass(frozen=True)
class Place:
    """One of a client's files: the whole user's, and its counterpart within a project."""

    for_user: Callable[[], Path]
    in_project: str | None = None


@dataclass(frozen=True)
class Hooks:
    """How a client is given hooks.

    Attributes:
        timeout: In the client's own unit.
        nested: Each event lists groups of hooks, as in Claude Code.
        takes_arguments: It can start a program with no shell, whichever the system has.
        off_switch: The keys, and then the value, by which the user turns all hooks off.
    """

    place: Place
    events: tuple[str, ...]
    timeout: int = _SECONDS_FOR_A_HOOK
    nested: bool = True
    takes_arguments: bool = False
    off_switch: tuple[str | bool, ...] | None = None


@dataclass(frozen=True)
class Grant:
    """The item, in the list at `keys`, that lets the read-only tool run without a prompt."""

    place: Place
    keys: tuple[str, ...]
    item: object


@dataclass(frozen=True)
class Client:
    """A client.

    Attributes:
        key: The file's key that holds the servers.
        defaults: What a server's entry needs besides `command` and `args`.
        names_workspace: It may start servers anywhere, but fills in `WORKSPACE`.
        knows_project: A server that is set up for the whole user learns which project is open.
        advice: What the user must still approve.
        project_advice: What the user must still do before a project's own settings count.
    """

    name: str
    title: str
    servers: Place
    key: str = "mcpServers"
    defaults: Mapping[str, object] = field(default_factory=dict)
    names_workspace: bool = False
    knows_project: bool = True
    for_coding: bool = True
    hooks: Hooks | None = None
    grant: Grant | None = None
    advice: str | None = None
    project_advice: str | None = None

    def path(self, place: Place, project: Path | None) -> Path:
        if project is None:
            return place.for_user()
        if place.in_project is None:
            raise UsageError(f"{self.title} has no settings for one project. Leave out --project.")
        return project / place.in_project


def _folder(variable: str, under_home: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / under_home).expanduser()


def _applications() -> Path:
    """Where desktop applications keep their settings."""
    return {
        "darwin": Path.home() / "Library/Application Support",
        "win32": _folder("APPDATA", "AppData/Roaming"),
    }.get(sys.platform, _folder("XDG_CONFIG_HOME", ".config"))


def _claude_desktop_file() -> Path:
    folder = _applications() / "Claude"
    if sys.platform == "win32":
        # Installed as a package, it has its own copy of the folder, which hides the usual one.
        packages = _folder("LOCALAPPDATA", "AppData/Local") / "Packages"
        folder = min(packages.glob("Claude_*/LocalCache/Roaming/Claude"), default=folder)
    return folder / "claude_desktop_config.json"


def _gemini_folder() -> Path:
    return _folder("GEMINI_CLI_HOME", "") / ".gemini"


_CLAUDES_SETTINGS = Place(
    lambda: _folder("CLAUDE_CONFIG_DIR", ".claude") / "settings.json", ".claude/settings.json"
)
_GEMINIS_SETTINGS = Place(lambda: _gemini_folder() / "settings.json", ".gemini/settings.json")

_CLIENTS = (
    Client("claude-desktop", "Claude Desktop", Place(_claude_desktop_file), for_coding=False),
    Client(
        "claude-code",
        "Claude Code",
        Place(lambda: _folder("CLAUDE_CONFIG_DIR", "") / ".claude.json", ".mcp.json"),
        defaults={"type": "stdio"},
        hooks=Hooks(
            _CLAUDES_SETTINGS,
            ("SessionStart", "UserPromptSubmit", "Stop", "PostCompact"),
            takes_arguments=True,
            off_switch=("disableAllHooks", True),
        ),
        grant=Grant(
            _CLAUDES_SETTINGS, ("permissions", "allow"), f"mcp__{SERVER_NAME}__{_READ_ONLY_TOOL}"
        ),
        advice="Claude Code asks before each tool but retrieve_memory.",
        project_advice="Claude Code asks you to trust this folder, and to approve its server.",
    ),
    Client(
        "cursor",
        "Cursor",
        Place(lambda: Path.home() / ".cursor/mcp.json", ".cursor/mcp.json"),
        defaults={"type": "stdio"},
        names_workspace=True,
        # Its `WORKSPACE` is documented as the folder that holds `.cursor/mcp.json`: here, home.
        knows_project=False,
        hooks=Hooks(
            Place(lambda: Path.home() / ".cursor/hooks.json", ".cursor/hooks.json"),
            ("sessionStart", "beforeSubmitPrompt", "afterAgentResponse", "preCompact"),
            nested=False,
        ),
        advice="Enable the server in Cursor's settings. To have retrieve_memory run without a "
        "prompt, add it to the allowlist when Cursor first asks.",
        project_advice="Cursor runs this folder's hooks only once you trust the folder in it.",
    ),
    Client(
        "vscode",
        "VS Code",
        Place(lambda: _applications() / "Code/User/mcp.json", ".vscode/mcp.json"),
        key="servers",
        defaults={"type": "stdio"},
        # It will not start a server whose `WORKSPACE` it cannot fill in, as in an empty window.
        knows_project=False,
    ),
    Client(
        "codex",
        "Codex",
        Place(lambda: _folder("CODEX_HOME", ".codex") / "config.toml", ".codex/config.toml"),
        key="mcp_servers",
        defaults={
            # Not `required`: a slow or missing server would then keep every session from opening.
            "startup_timeout_sec": 60,
            # It gives a server no other variables but a few of its own choice.
            "env_vars": [
                *("MEMLOFT_CAPTURE", "MEMLOFT_LOCAL_FOLDER", "XDG_DATA_HOME"),
                *("HF_HOME", "HF_HUB_CACHE", "XDG_CACHE_HOME", "CODEX_HOME"),
                *("MEMLOFT_BEFORE_STORE", "MEMLOFT_COUNT_TOKENS", "PYTHONPATH", "HF_HUB_OFFLINE"),
            ],
            "tools": {_READ_ONLY_TOOL: {"approval_mode": "approve"}},
        },
        hooks=Hooks(
            Place(lambda: _folder("CODEX_HOME", ".codex") / "hooks.json", ".codex/hooks.json"),
            ("SessionStart", "UserPromptSubmit", "Stop"),
        ),
        advice="Codex runs no hook until you approve it: type /hooks in Codex, and trust "
        "Memloft's three. It asks before each tool but retrieve_memory.",
        project_advice="Codex reads this folder's settings only once you trust the folder in it.",
    ),
    Client(
        "gemini",
        "Gemini CLI",
        _GEMINIS_SETTINGS,
        hooks=Hooks(
            _GEMINIS_SETTINGS,
            ("SessionStart", "BeforeAgent", "AfterAgent"),
            timeout=_SECONDS_FOR_A_HOOK * 1000,
            off_switch=("hooksConfig", "enabled", False),
        ),
        # It reads no policy from a project, and warns of `tools.allowed` at each start.
        grant=Grant(
            Place(lambda: _gemini_folder() / f"policies/{SERVER_NAME}.toml"),
            ("rule",),
            {
                "mcpName": SERVER_NAME,
                "toolName": _READ_ONLY_TOOL,
                "decision": "allow",
                "priority": 100,
            },
        ),
        advice="Gemini CLI runs hooks and servers only in folders that you trust in it, and asks "
        "before each tool that changes the memory.",
        project_advice="Set up for one folder, it also asks before retrieve_memory.",
    ),
)
CLIENTS = {client.name: client for client in _CLIENTS}


def client_calling_itself(name: str) -> Client | None:
    """By the name in an MCP handshake, such as `codex-mcp-client`."""
    return next((each for each in _CLIENTS if name.lower().startswith(each.name)), None)


def client_named(name: str) -> Client:
    try:
        return CLIENTS[name.lower()]
    except KeyError:
        raise UsageError(f"{name!r:.60} is not a client. Choose {', '.join(CLIENTS)}.") from None
