import io

import pytest

from command_line import run, run_json
from stores import files_holding


def texts(*arguments):
    return sorted(entry["text"] for entry in run_json("list", *arguments))


def test_an_added_fact_is_found_by_meaning():
    run("add", "Rent is due on Monday.")
    added = run_json("add", "My puppy chews shoes.")

    [hit] = run_json("search", "dog", "--limit", 1)

    assert hit["entry"] == added
    first_line = run("search", "dog").out.splitlines()[0]
    assert added["id"] in first_line
    assert "My puppy chews shoes." in first_line


def test_an_update_keeps_the_id_the_tags_and_the_earlier_version():
    entry_id = run_json("add", "I live in Porto.", "--tag", "home")["id"]

    run("update", entry_id, "I live in Ghent.")

    shown = run_json("show", entry_id)
    assert (shown["text"], shown["tags"]) == ("I live in Ghent.", ["home"])
    assert [each["text"] for each in shown["history"]] == ["I live in Porto.", "I live in Ghent."]
    printed = run("show", entry_id).out
    assert printed.index("Ghent") < printed.index("Porto")


def test_a_deleted_entry_is_gone_from_the_files_when_the_command_returns(store):
    entry_id = run_json("add", "My locker code is zebra5083.")["id"]

    assert run_json("delete", entry_id)["ids"] == [entry_id]

    assert texts() == []
    assert not files_holding(store, "zebra5083")


@pytest.mark.parametrize(
    "flags",
    [
        ["--kind", "preference"],
        ["--tag", "drinks"],
        ["--where", "cups=3"],
        ["--where", "shop=Leaf = Bean"],
        ["--since", "2025-01-01"],
        ["--since", "2025-01-01", "--until", "2025-12-31", "--tag", "drinks"],
    ],
)
def test_flags_filter_both_list_and_search(flags):
    run("add", "Tea is grown in Assam.", "--at", "2024-03-01", "--meta", 'cups="3"')
    labels = ["--tag", "drinks", "--meta", "cups=3", "--meta", "shop=Leaf = Bean"]
    run("add", "I like tea.", "--kind", "preference", "--at", "2025-03-01", *labels)

    assert texts(*flags) == ["I like tea."]
    assert [hit["entry"]["text"] for hit in run_json("search", "tea", *flags)] == ["I like tea."]


def test_the_environment_picks_the_user_and_space_and_flags_override_it(monkeypatch, tmp_path):
    assert run_json("add", "I keep bees.")["user"] == "default"
    monkeypatch.setenv("MEMLOFT_USER", "ana")
    monkeypatch.setenv("MEMLOFT_SPACE", "atlas")
    run("add", "We deploy on Thursdays.")

    assert texts() == ["We deploy on Thursdays."]
    assert texts("--space", "other") == []
    assert texts("--user", "default") == ["I keep bees."]
    assert texts("--store", tmp_path / "elsewhere") == []
    assert run_json("search", "bees", "--shared", "default")[0]["entry"]["text"] == "I keep bees."


def test_a_short_list_says_that_more_exists():
    run("add", "I keep bees.")
    run("add", "I play the oboe.")

    ran = run("list", "--limit", 1)

    assert len(ran.out.splitlines()) == 1
    assert ran.err == "Showing 1 of 2.\n"


def test_a_dash_reads_standard_input_as_windows_saves_it(monkeypatch):
    piped = "\ufeffĐặng thích phở.\r\nEvery day.\r\n".encode()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(piped), encoding="cp1252"))

    assert run_json("add", "-")["text"] == "Đặng thích phở.\nEvery day."


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["add", "  "], "empty"),
        (["add", "Tea.", "--at", "last week"], "ISO 8601"),
        (["add", "Tea.", "--meta", "cups"], "KEY=VALUE"),
        (["add", "Tea.", "--kind", "rumour"], "rumour"),
        (["add", "Tea.", "--user", ""], "empty"),
        (["show", "nosuch"], "nosuch"),
        (["update", "nosuch", "Tea."], "nosuch"),
        (["delete", "nosuch"], "nosuch"),
        (["eval", "missing.json"], "missing.json"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause_and_changes_nothing(arguments, cause):
    ran = run(*arguments)

    assert (ran.status, ran.out) == (1, "")
    [line] = ran.err.splitlines()
    assert line.startswith("error: ")
    assert cause in line
    assert texts() == []


@pytest.mark.parametrize("command", [("search", "bees"), ("list",)])
def test_a_mistyped_user_or_store_does_not_pass_for_an_empty_memory(command, tmp_path):
    run("add", "I keep bees.", "--user", "ana")

    assert "no user 'Ana'. --user picks one of: 'ana'" in run(*command, "--user", "Ana").err
    assert "typo is empty" in run(*command, "--store", tmp_path / "typo").err
    assert "The store" not in run(*command, "--user", "ana", "--tag", "none").err
