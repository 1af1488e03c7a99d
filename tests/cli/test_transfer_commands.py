import io
import json

import pytest

from command_line import run, run_json
from import_files import SAMPLES, chatgpt_chat, save
from stores import files_holding, texts


def test_import_reports_what_it_added_and_skipped():
    first, again = (run("import", SAMPLES / "chatgpt-conversations.json") for _ in range(2))

    assert "Added 2 conversations, 3 memories, 5 messages." in first.out
    assert '1  conversation marked "do not remember"' in first.out
    assert (again.status, again.err) == (0, "")
    assert "Added nothing." in again.out


def test_import_says_when_memories_went_to_other_users():
    ran = run("import", SAMPLES / "mem0.json")

    assert "2  for user odile" in ran.out
    assert "--from-user" in ran.err
    report = run_json("import", SAMPLES / "mem0.json", "--from-user", "odile")
    assert report["users"] == {"default": 2}


def test_a_partly_read_file_is_reported_and_fails(tmp_path):
    whole = json.dumps([chatgpt_chat("a", "First?"), chatgpt_chat("b", "Second?")])

    ran = run("import", save(tmp_path / "a.json", whole[:-40]))

    assert ran.status == 1
    assert "Added 1 conversation, 1 message." in ran.out
    assert "cut short" in ran.err


def test_export_writes_one_user_or_all_and_import_restores_them(loft, tmp_path):
    file, other = tmp_path / "out.jsonl", tmp_path / "other"
    loft.memory("ana").add("I keep bees.")
    loft.memory("ben").add("I row.")

    assert "1 other user is not in it" in run("export", file, "--user", "ana").out
    assert run_json("export", file, "--all")["users"] == ["ana", "ben"]
    assert run_json("import", file, "--store", other)["users"] == {"ana": 1, "ben": 1}
    assert run_json("list", "--user", "ben", "--store", other) == run_json("list", "--user", "ben")


@pytest.mark.parametrize("typed", ["", "\n", "n\n"])
def test_erase_does_nothing_without_a_yes(memory, monkeypatch, typed):
    memory.add("I keep bees.")
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))

    ran = run("erase", "--user", "ana")

    assert (ran.status, memory.count()) == (1, 1)
    assert "--yes" in ran.err


@pytest.mark.parametrize("arguments", [("ana",), ("--user", "ana", "--yes")])
def test_erase_removes_one_user_from_the_files(loft, store, monkeypatch, arguments):
    loft.memory("ana", space="shop").add("I keep bees.")
    loft.memory("ben").add("I row.")
    monkeypatch.setattr("sys.stdin", io.StringIO("" if "--yes" in arguments else "y\n"))

    assert run("erase", *arguments).status == 0
    assert files_holding(store, "bees") == []
    assert texts(loft.memory("ben").entries()) == ["I row."]


def test_erase_names_a_user_that_is_not_there():
    ran = run("erase", "nobody", "--yes")

    assert ran.status == 1
    assert "Nothing is stored for 'nobody'" in ran.err
