import io

import pytest

from command_line import run, run_json
from memloft_cli import output
from stores import assistant, files_holding, texts

ANA = ("--user", "ana")


@pytest.fixture(autouse=True)
def _notes(memory):
    memory.add("My locker is zebra5083.", tags=["gym"])
    memory.add("I swim.", tags=["gym"])
    memory.add("I swim.", tags=["sea"])


@pytest.mark.parametrize("typed", ["", "\n", "n\n"])
def test_it_shows_what_would_go_and_does_nothing_without_a_yes(memory, monkeypatch, typed):
    before = memory.entries()
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))

    ran = run("forget", "--tag", "gym", *ANA)

    assert (ran.status, memory.entries()) == (1, before)
    gone, kept, total = ran.err.splitlines()[:3]
    assert (gone[:6], kept[:4]) == ("delete", "keep")
    assert gone.endswith("zebra5083.  #gym")
    assert kept.endswith("I swim.  #sea")
    assert total == "This would delete 1 entry, and sayings of 1 entry that stays."


@pytest.mark.parametrize("flags", [[], ["--yes"]])
def test_after_a_yes_it_is_gone_from_the_files(memory, store, monkeypatch, flags):
    monkeypatch.setattr("sys.stdin", io.StringIO("" if flags else "y\n"))

    assert "Deleted 1 entry" in run("forget", "--tag", "gym", *ANA, *flags).out

    assert texts(memory.entries()) == ["I swim."]
    assert files_holding(store, "zebra5083") == []


def test_it_asks_again_about_what_was_stored_while_it_asked(memory, monkeypatch):
    answers = iter([True, False])

    def agrees(question):
        memory.add("I lift.", tags=["gym"])
        return next(answers)

    monkeypatch.setattr(output, "agrees", agrees)

    assert "I lift." in run("forget", "--tag", "gym", *ANA).err
    assert memory.count() == 3


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "Give a filter"),
        (["--session", "", "--kind", "fact"], "session is empty"),
        (["--tag", "", "--kind", "fact"], "tags is empty"),
        (["--until", "", "--kind", "fact"], "ISO 8601"),
        (["--space", "", "--kind", "fact"], "space is empty"),
    ],
)
def test_a_missing_or_empty_filter_deletes_nothing(memory, flags, cause):
    ran = run("forget", "--yes", *ANA, *flags)

    assert (ran.status, memory.count()) == (1, 2)
    assert cause in ran.err


def test_a_mistyped_user_is_pointed_out():
    assert "has no user 'anna'" in run("forget", "--tag", "gym", "--user", "anna").err


def test_a_dry_run_prints_what_the_real_one_does(memory):
    memory.observe([assistant("Your locker is zebra5083. Have fun.")])
    commands = [("delete", memory.entries()[0].id, *ANA), ("forget", "--tag", "gym", "-y", *ANA)]

    for command in commands:
        planned = run_json(*command, "--dry-run")
        assert run_json(*command) == planned

    assert sorted(texts(memory.entries())) == ["Have fun.", "I swim."]


def test_delete_says_what_it_cut(memory):
    (reply,) = memory.observe([assistant("Your locker is zebra5083. Have fun.")])

    ran = run("delete", memory.entries()[0].id, *ANA)

    assert f"Cut from {reply.id}:  Your locker is zebra5083." in ran.out
