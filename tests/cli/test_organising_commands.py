from command_line import run, run_json
from stores import user


def test_a_replacement_shows_in_list_show_and_delete():
    old, new = (run_json("add", f"I live in {city}.")["id"] for city in ("Paris", "Berlin"))

    assert f"(replaced by {new})" in run("list").out
    assert run("show", old).out.startswith("I live in Paris.")
    assert f"Statement {new}" in run("show", old).out
    assert f"Current again:  {old}" in run("delete", new).out


def test_the_profile_is_printed_under_headings():
    assert run("profile").out == "Nothing is known yet.\n"
    run("add", "I live in Paris.")
    run("add", "I hate olives.", "--kind", "preference")

    lines = run("profile").out.splitlines()

    assert (lines[0], lines[2]) == ("About the user", "Preferences")
    assert [entry["text"] for entry in run_json("profile")["preferences"]] == ["I hate olives."]


def test_consolidate_fills_the_tiers(memory):
    memory.observe([user("I keep bees.")])

    assert run_json("consolidate", "--user", "ana")["pages"] == 1
    assert len(memory.tiers().short_term) == 1
