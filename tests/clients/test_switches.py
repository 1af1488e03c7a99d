import pytest

from client_events import CLIENTS, Chat
from client_homes import git, repository
from command_line import run
from stores import files_holding, local_folder, said

RULE = "Always use pnpm, never npm."


def talk(chat, words):
    shown = chat.start() + chat.say(words)
    chat.reply(f"So, {words}")
    return shown


@pytest.mark.parametrize("client", CLIENTS)
def test_while_paused_nothing_is_stored_or_recalled(memory, store, client):
    memory.add(RULE)

    assert run("pause").status == run("pause").status == 0
    assert talk(Chat(client), "Zorblax uses pnpm.") == ""
    assert "Resumed" in run("resume").out
    assert RULE in talk(Chat(client), "Go on.")

    assert "not paused" in run("resume").out
    assert files_holding(store, "Zorblax") == []
    assert said(memory)[0] == "Go on."


def test_an_excluded_folder_covers_its_subfolders_links_and_worktrees(memory, store, tmp_path):
    memory.add(RULE)
    secret = repository(tmp_path / "work/secret")
    git(secret, "commit", "--allow-empty", "-m", "Start")
    git(secret, "worktree", "add", tmp_path / "fix")
    (tmp_path / "link").symlink_to(secret)
    (tmp_path / "workshop").mkdir()

    assert run("exclude", f"{tmp_path}/work/").status == 0

    for folder in (secret / "src", tmp_path / "link", tmp_path / "fix"):
        assert talk(Chat("codex", folder), "Zorblax is the client.") == ""
    assert RULE in talk(Chat("codex", tmp_path / "workshop"), "Go on.")
    assert files_holding(store, "Zorblax") == []
    assert run("exclude").out.strip() == str(tmp_path / "work")
    assert "as a part of" in run("exclude", secret, "--undo").err
    assert run("exclude", tmp_path / "work", "--undo").status == 0
    assert RULE in Chat("codex", secret).start()


def test_a_mistyped_folder_is_refused(tmp_path):
    assert "no folder at" in run("exclude", tmp_path / "wrok").err
    assert "No folder" in run("exclude").out


@pytest.mark.parametrize("value", ["off", "0", " False ", "no"])
def test_a_script_can_turn_capture_off_and_still_be_briefed(memory, store, monkeypatch, value):
    memory.add(RULE)
    monkeypatch.setenv("MEMLOFT_CAPTURE", value)

    assert RULE in talk(Chat("claude-code"), "Zorblax is the client.")
    assert files_holding(store, "Zorblax") == []


def test_damaged_switches_stop_capture_and_say_so(store, capfd):
    run("pause")
    (local_folder(store) / "switches.json").write_text('{"pauses": [[1')

    talk(Chat("gemini"), "Zorblax is the client.")

    assert "switches.json cannot be read" in capfd.readouterr().err
    assert files_holding(store, "Zorblax") == []
