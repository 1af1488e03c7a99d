import codecs
import json
import shlex
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest

from command_line import run
from memloft import Loft
from memloft_cli.clients import catalog, changes, hook_settings, jsonc

FILES = {
    "claude-desktop": (".config/Claude/claude_desktop_config.json", "mcpServers"),
    "claude-code": (".claude.json", "mcpServers"),
    "cursor": (".cursor/mcp.json", "mcpServers"),
    "vscode": (".config/Code/User/mcp.json", "servers"),
    "codex": (".codex/config.toml", "mcp_servers"),
    "gemini": (".gemini/settings.json", "mcpServers"),
}
JSONC = """\
// My servers
{
\t"KEY": {
\t\t/* Café */ "other": {"url": "https://example.com/*"}, // keep
\t},
\t"size": 1.50
}
"""
TOML = """\
# My servers
model = "big"  # keep

[mcp_servers.other]
command = 'café'

# Profiles
[profiles.fast]
size = 1.50
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The paths are those of Linux.")


@pytest.fixture(autouse=True)
def _without_loading_the_pair_model(monkeypatch):
    monkeypatch.setattr(Loft, "load_pair_model", lambda loft: None)


@pytest.fixture
def store(tmp_path):
    """Always a folder: these tests are about the clients' files."""
    return tmp_path / "store"


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def read(path):
    text = path.read_text("utf-8-sig")
    return tomllib.loads(text) if path.suffix == ".toml" else jsonc.loads(text)


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def succeed(*arguments):
    ran = run(*arguments)
    assert (ran.status, ran.err) == (0, "")
    return ran.out


@pytest.mark.parametrize("client", FILES)
def test_a_first_install_makes_the_file_and_a_second_changes_nothing(home, client):
    name, key = FILES[client]

    succeed("install", client)
    installed = files(home)

    entry = read(home / name)[key]["memloft"]
    assert Path(entry["command"]).is_absolute()
    assert Path(entry["command"]).is_file()
    assert "serve" in entry["args"]
    names_workspace = entry["args"][-2:] == ["--project", "${workspaceFolder}"]
    assert names_workspace == (client == "cursor")
    assert ("startup_timeout_sec" in entry) == (client == "codex")
    assert "already" in succeed("install", client)
    assert files(home) == installed


@pytest.mark.parametrize("client", FILES)
@pytest.mark.parametrize("on_windows", [False, True])
def test_other_content_is_kept_backed_up_and_restored_to_the_byte(home, client, on_windows):
    name, key = FILES[client]
    original = (TOML if client == "codex" else JSONC.replace("KEY", key)).encode()
    if on_windows:
        original = codecs.BOM_UTF8 + original.replace(b"\n", b"\r\n")
    path = write(home / name, original)

    succeed("install", client)

    installed = path.read_bytes()
    assert set(read(path)[key]) == {"other", "memloft"}
    # A member that is no longer the last gains a comma.
    lines = installed.splitlines()
    assert set(original.splitlines()) <= {*lines, *(line.removesuffix(b",") for line in lines)}
    assert installed.count(b"\r\n") == (installed.count(b"\n") if on_windows else 0)
    assert [file.read_bytes() for file in path.parent.glob("*.bak")] == [original]
    succeed("uninstall", client)
    assert path.read_bytes() == original
    assert "is not in" in succeed("uninstall", client)


@pytest.mark.parametrize(
    "text",
    [
        'mcp_servers = {other = {command = "x"}}\n',
        'mcp_servers.other.command = "x"\n',
        '[mcp_servers]\nother = {command = "x"}',
        '[mcp_servers.other]\ncommand = "x"\n[mcp_servers.memloft]\ncommand = "old"\n'
        '[a]\n[mcp_servers.memloft.env]\nA = "b"\n',
        '[mcp_servers.other]\ncommand = "x"\n[a]\n[mcp_servers.memloft]\ncommand = "old"\n'
        '[mcp_servers.memloft.env]\nA = "b"\n\n# keep\n[b]\n',
        '[mcp_servers.memloft]\ncommand = "old"\n\n# keep\n[mcp_servers.other]\ncommand = "x"\n',
    ],
)
def test_every_spelling_of_a_toml_table_is_edited(home, text):
    path = write(home / ".codex/config.toml", text)

    succeed("install", "codex")
    assert "serve" in read(path)["mcp_servers"]["memloft"]["args"]
    succeed("uninstall", "codex")

    assert read(path) == tomllib.loads(text) | {"mcp_servers": {"other": {"command": "x"}}}
    assert path.read_text().count("# keep") == text.count("# keep")


def test_installing_again_mends_the_command_and_keeps_the_users_additions(home):
    entry = {"command": "/gone", "env": {"A": "b"}}
    path = write(home / ".cursor/mcp.json", json.dumps({"mcpServers": {"memloft": entry}}))

    succeed("install", "cursor", "--user", "ana", "--store", "kept")

    entry = read(path)["mcpServers"]["memloft"]
    assert Path(entry["command"]).is_file()
    assert entry["env"] == {"A": "b"}
    assert shlex.join(["--store", str(home / "kept"), "--user", "ana"]) in shlex.join(entry["args"])


def test_hooks_join_the_users_own_and_leave_them_behind(home):
    own = {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "say done"}]}]}}
    path = write(home / ".claude/settings.json", json.dumps(own, indent=2))

    succeed("install", "claude-code")
    succeed("install", "claude-code", "--user", "a'; b $c")

    hooks = read(path)["hooks"]
    assert set(hooks) == {"SessionStart", "UserPromptSubmit", "Stop", "PostCompact"}
    theirs, ours = hooks["Stop"]
    assert [theirs] == own["hooks"]["Stop"]
    assert ours["hooks"][0]["args"][-2:] == ["--user", "a'; b $c"]
    succeed("uninstall", "claude-code")
    assert path.read_text() == json.dumps(own, indent=2)


def test_an_earlier_releases_hook_is_replaced_and_not_doubled(home):
    old = {"type": "command", "command": "'/my tools/memloft' hook claude-code", "timeout": 5}
    path = write(
        home / ".claude/settings.json", json.dumps({"hooks": {"Stop": [{"hooks": [old]}]}})
    )

    succeed("install", "claude-code")

    [[hook]] = [group["hooks"] for group in read(path)["hooks"]["Stop"]]
    assert Path(hook["command"]).is_file()
    assert (hook["args"][:2], hook["timeout"]) == (["hook", "claude-code"], 5)


def test_each_client_gets_hooks_in_its_own_form_and_the_resolved_store(home, monkeypatch):
    monkeypatch.delenv("MEMLOFT_STORE")
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "my data"))
    theirs = {"version": 1, "hooks": {"sessionStart": [{"command": "./mine.sh"}]}}
    cursors = write(home / ".cursor/hooks.json", json.dumps(theirs))

    for client in ("codex", "gemini", "cursor"):
        succeed("install", client)

    ours = {
        "codex": read(home / ".codex/hooks.json")["hooks"]["Stop"][0]["hooks"][0],
        "gemini": read(home / ".gemini/settings.json")["hooks"]["AfterAgent"][0]["hooks"][0],
        "cursor": read(cursors)["hooks"]["sessionStart"][1],
    }
    store = ["--store", str(home / "my data/memloft")]
    for client, hook in ours.items():
        assert shlex.split(hook["command"])[-4:] == ["hook", client, *store]
    assert [hook["timeout"] for hook in ours.values()] == [20, 20_000, 20]
    assert read(home / ".codex/config.toml")["mcp_servers"]["memloft"]["args"][-2:] == store
    succeed("uninstall", "cursor")
    assert read(cursors) == theirs


def test_on_windows_a_hook_is_quoted_for_powershell(home, monkeypatch):
    monkeypatch.setattr(hook_settings, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(changes, "launcher", lambda: ["C:/Users/Ana O'Neil/memloft.exe"])

    succeed("install", "cursor", "--user", "$ana")

    [hook] = read(home / ".cursor/hooks.json")["hooks"]["sessionStart"]
    assert hook["command"].startswith("& 'C:/Users/Ana O''Neil/memloft.exe' hook cursor ")
    assert hook["command"].endswith(" --user '$ana'")
    succeed("uninstall", "cursor")
    assert "memloft" not in (home / ".cursor/hooks.json").read_text()


def test_only_the_read_only_tool_runs_without_a_prompt(home):
    own = json.dumps({"permissions": {"allow": ["Bash(ls)"], "deny": ["WebFetch"]}})
    claudes = write(home / ".claude/settings.json", own)

    for client in ("claude-code", "codex", "gemini"):
        assert "asks before each tool" in succeed("install", client)

    assert read(claudes)["permissions"]["allow"] == ["Bash(ls)", "mcp__memloft__retrieve_memory"]
    codexs = read(home / ".codex/config.toml")["mcp_servers"]["memloft"]
    assert codexs["tools"] == {"retrieve_memory": {"approval_mode": "approve"}}
    [rule] = read(home / ".gemini/policies/memloft.toml")["rule"]
    assert (rule["toolName"], rule["decision"]) == ("retrieve_memory", "allow")
    for client in ("claude-code", "gemini"):
        succeed("uninstall", client)
    assert claudes.read_text() == own
    assert read(home / ".gemini/policies/memloft.toml") == {}


def test_a_dry_run_shows_the_change_and_writes_nothing(home):
    assert '+  "mcpServers": {' in succeed("install", "claude-code", "--dry-run")
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{\n"hooks": {', "line 2"),
        ("[]", "should be an object"),
        ('{"hooks": {"Stop": "x"}}', "hooks.Stop should be a list"),
        ("{}".encode("utf-16"), "not UTF-8"),
        pytest.param("[" * 100_000, "cannot be parsed", id="deep"),
    ],
)
@pytest.mark.parametrize("command", ["install", "uninstall"])
def test_one_unreadable_file_leaves_both_as_they_are(home, command, content, cause):
    path = write(home / ".claude/settings.json", content)
    before = files(home)

    ran = run(command, "claude-code")

    assert ran.status == 1
    assert str(path) in ran.err
    assert cause in ran.err
    assert files(home) == before


def test_a_link_stays_a_link_and_permissions_stay(home):
    real = write(home / "dotfiles/claude.json", "")
    real.chmod(0o600)
    (home / ".claude.json").symlink_to(real)

    succeed("install", "claude-code")

    assert (home / ".claude.json").is_symlink()
    assert "memloft" in read(real)["mcpServers"]
    assert {path.stat().st_mode & 0o777 for path in (real, *home.glob("*.bak"))} == {0o600}


def test_a_project_install_stays_in_the_project(home, tmp_path, monkeypatch):
    (project := tmp_path / "shop").mkdir()
    monkeypatch.chdir(project)

    for client in ("claude-code", "cursor", "vscode", "codex", "gemini"):
        succeed("install", client, "--project")

    assert {path.relative_to(project).as_posix() for path in files(project)} == {
        ".mcp.json",
        ".claude/settings.json",
        ".cursor/mcp.json",
        ".cursor/hooks.json",
        ".vscode/mcp.json",
        ".codex/config.toml",
        ".codex/hooks.json",
        ".gemini/settings.json",
    }
    assert "Leave out --project" in run("install", "claude-desktop", "--project").err
    assert files(home) == {}


def test_the_clients_own_variables_move_its_files(home, monkeypatch):
    for name in ("CLAUDE_CONFIG_DIR", "CODEX_HOME"):
        monkeypatch.setenv(name, str(home / "moved"))

    succeed("install", "claude-code")
    succeed("install", "codex")

    names = (".claude.json", "settings.json", "config.toml", "hooks.json")
    assert set(files(home)) == {home / "moved" / name for name in names}


def test_run_from_a_cache_it_first_installs_itself_for_good(home, tmp_path, monkeypatch):
    write(tmp_path / "cache/CACHEDIR.TAG", "")
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "cache/archive/abc"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.delenv("UV", raising=False)
    assert "Install it for good" in run("install", "claude-code").err
    uv = f'#!/bin/sh\n[ "$2" = dir ] && echo /tools || echo "$@" > {tmp_path}/asked'
    write(tmp_path / "bin/uv", uv).chmod(0o755)
    succeed("install", "cursor", "--dry-run")
    assert not (tmp_path / "asked").exists()

    succeed("install", "cursor")

    assert read(home / ".cursor/mcp.json")["mcpServers"]["memloft"]["command"] == "/tools/memloft"
    assert (tmp_path / "asked").read_text().startswith("tool install memloft")


def test_an_unknown_client_is_told_the_known_ones():
    assert "claude-desktop, claude-code, cursor, vscode, codex" in run("install", "emacs").err


def test_vscode_gets_no_variable_that_could_keep_the_server_from_starting(home):
    assert "memloft install vscode --project" in succeed("install", "vscode")
    assert "share this memory" not in succeed("install", "vscode", "--project")

    for name in (FILES["vscode"][0], ".vscode/mcp.json"):
        assert "${" not in (home / name).read_text()


@pytest.mark.parametrize(
    ("platform", "folder"),
    [
        ("darwin", "Library/Application Support/Claude"),
        ("win32", "AppData/Roaming/Claude"),
        ("win32", "AppData/Local/Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude"),
    ],
)
def test_claude_desktops_file_is_the_one_that_it_reads(home, monkeypatch, platform, folder):
    (home / folder).mkdir(parents=True)
    monkeypatch.setattr(catalog, "sys", SimpleNamespace(platform=platform))

    succeed("install", "claude-desktop")

    assert "memloft" in read(home / folder / "claude_desktop_config.json")["mcpServers"]


@pytest.mark.parametrize("password", ["", ":sesame"])
def test_a_databases_password_stays_out_of_the_file_and_the_user_is_told(home, password):
    pytest.importorskip("psycopg")

    ran = run("install", "cursor", "--store", f"postgres://ana{password}@/notes?host={home}")

    arguments = read(home / ".cursor/mcp.json")["mcpServers"]["memloft"]["args"]
    assert f"postgresql://ana@/notes?host={home}" in arguments
    assert (".pgpass" in ran.err) == bool(password)
    assert "sesame" not in ran.out + ran.err


def test_install_says_what_a_client_needs_to_keep_projects_apart():
    assert "memloft install cursor --project" in run("install", "cursor").out
    assert "trust the folder" in run("install", "codex", "--project").out
    assert "trust the folder" not in run("install", "codex").out
    assert "/hooks" in run("install", "codex").out
