import json
import os
import subprocess
import sys

import pytest

from command_line import MEMLOFT, run
from memloft_cli.clients import checkup


def checks(*arguments):
    ran = run("doctor", "--json", *arguments)
    report = json.loads(ran.out)
    assert ran.status == (0 if report["ok"] else 1)
    return {check["name"]: check for check in report["checks"]}


def test_doctor_passes_a_sound_store_and_starts_what_is_installed():
    run("add", "I keep bees.")
    run("install", "claude-code")

    found = checks()

    assert list(found) == [
        *("store", "index", "embedder", "reader", "pair model", "llm", "capture", "claude-code")
    ]
    assert [check for check in found.values() if not check["ok"]] == []
    assert "Its hooks run." in found["claude-code"]["detail"]


def test_doctor_fails_for_each_model_that_does_not_load(tmp_path):
    offline = os.environ | {"HF_HUB_CACHE": str(tmp_path / "empty"), "HF_HUB_OFFLINE": "1"}

    ran = subprocess.run([*MEMLOFT, "doctor", "--json"], capture_output=True, env=offline)

    failed = [check["name"] for check in json.loads(ran.stdout)["checks"] if not check["ok"]]
    assert (ran.returncode, failed) == (1, ["embedder", "reader", "pair model"])


@pytest.mark.sqlite_files
def test_doctor_names_a_damaged_file(store):
    run("add", "I keep bees.")
    [record] = store.rglob("*.sqlite")
    record.write_bytes(b"This is no database. " * 500)

    ran = run("doctor")

    assert ran.status == 1
    assert "FAIL" in ran.out
    assert record.name in ran.out


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"command": "/gone/memloft"}, "/gone/memloft"),
        (
            {"command": sys.executable, "args": ["-c", "exit('No such ' + 'thing')"]},
            "No such thing",
        ),
    ],
)
def test_a_server_that_does_not_start_is_explained(home, entry, cause):
    (home / ".cursor").mkdir()
    (home / ".cursor/mcp.json").write_text(json.dumps({"mcpServers": {"memloft": entry}}))

    cursor = checks()["cursor"]

    assert not cursor["ok"]
    assert cause in cursor["detail"]
    assert "memloft install cursor" in cursor["detail"]


def test_a_hook_that_fails_quietly_is_found(home):
    run("install", "claude-code")
    settings = home / ".claude/settings.json"
    settings.write_text(settings.read_text().replace("--store", "--shop"))

    assert "--shop" in checks()["claude-code"]["detail"]


@pytest.mark.parametrize("client", ["codex", "gemini", "cursor"])
def test_each_clients_hooks_are_run(client, monkeypatch):
    monkeypatch.setattr(checkup, "_check_server", lambda entry, path: None)
    run("install", client, "--user", "a'; b $c")

    [(_, check)] = checkup.checks(None)

    assert "Its hooks run." in check()


def test_hooks_that_the_client_will_not_run_are_pointed_out(home, monkeypatch):
    monkeypatch.setattr(checkup, "_check_server", lambda entry, path: None)
    (home / ".gemini").mkdir()
    (home / ".gemini/settings.json").write_text('{"hooksConfig": {"enabled": false}}')
    for client in ("codex", "gemini"):
        run("install", client)
    run("pause")

    found = checks()

    assert "until you trust them" in found["codex"]["detail"]
    assert not found["gemini"]["ok"]
    assert "turns all hooks off" in found["gemini"]["detail"]
    assert "paused" in found["capture"]["detail"]


def test_a_projects_commands_run_only_when_asked_for(tmp_path, monkeypatch):
    (tmp_path / ".mcp.json").write_text('{"mcpServers": {"memloft": {"command": "/gone"}}}')
    monkeypatch.chdir(tmp_path)

    assert "claude-code" not in checks()
    assert not checks("--project")["claude-code"]["ok"]


def test_doctor_leaves_out_a_pair_model_that_is_turned_off(monkeypatch):
    monkeypatch.setenv("MEMLOFT_SET", "timeline.pair_model=false")

    assert "It is turned off." in run("doctor").out
