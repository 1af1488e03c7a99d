"""A home folder of a test's own, so that no test reaches the developer's clients."""

import subprocess
from urllib.parse import unquote, urlsplit

import pytest
from huggingface_hub.constants import HF_HUB_CACHE


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, store):
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("HF_HUB_CACHE", HF_HUB_CACHE)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    for name in ("APPDATA", "CLAUDE_CONFIG_DIR", "CLAUDE_PROJECT_DIR", "CODEX_HOME"):
        monkeypatch.delenv(name, raising=False)
    for name in ("GEMINI_CLI_HOME", "LOCALAPPDATA", "XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    if password := urlsplit(str(store)).password:
        # `install` writes no password, so a client's server reads it from here.
        (folder / ".pgpass").touch(0o600)
        (folder / ".pgpass").write_text(f"*:*:*:*:{unquote(password)}\n")
    monkeypatch.chdir(folder)
    return folder


def git(folder, *arguments):
    identity = ["-c", "user.name=Ana", "-c", "user.email=ana@example.com"]
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)


def repository(folder):
    folder.mkdir(parents=True, exist_ok=True)
    git(folder, "init")
    return folder
