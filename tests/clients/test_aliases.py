"""A project is its repository, wherever it is cloned."""

import pytest

from client_events import Chat
from client_homes import git, repository
from command_line import run, run_json
from memloft import Loft, project_space
from memloft.formats import export, import_path
from memloft.projects import project_origin
from stores import assistant, files_holding, texts

RULE = "Always use pnpm, never npm."


def clone(folder, origin):
    git(repository(folder), "remote", "add", "origin", origin)
    return folder


def groups():
    return [project["spaces"] for project in run_json("spaces", "list")]


@pytest.fixture
def spaces(store):
    with Loft(store) as loft:
        yield [loft.memory("default", space=name) for name in "abc"]


@pytest.mark.parametrize(
    "origin",
    [
        "git@example.com:ana/shop.git",
        "example.com:/ana/shop",
        "https://Example.com/Ana/Shop/",
        "https://ana:se/sa@me@example.com/ana/shop.git",
        "ssh://git@example.com:2222/ana/shop.git",
    ],
)
def test_every_spelling_of_an_origin_is_the_same(tmp_path, origin):
    assert project_origin(clone(tmp_path / "shop", origin) / "src") == "example.com/ana/shop"


def test_a_worktree_has_its_repositorys_origin_and_a_broken_config_none(tmp_path):
    shop = clone(tmp_path / "shop", "../bare.git")
    git(shop, "commit", "--allow-empty", "-m", "Start")
    git(shop, "worktree", "add", tmp_path / "deep/fix")

    assert project_origin(tmp_path / "deep/fix") == str(tmp_path / "bare.git")
    (shop / ".git/config").write_bytes(b"\xff[remote\n\0")
    assert project_origin(shop) is None


def test_clones_share_a_memory_and_keep_their_own_spaces(memory, store, tmp_path):
    first = clone(tmp_path / "shop", "https://ana:sesame@example.com/ana/shop.git")
    second = clone(tmp_path / "shop-2", "git@example.com:ana/shop")
    namesake = clone(tmp_path / "bo/shop", "git@example.com:bo/shop")

    Chat("claude-code", first).say(RULE)

    assert RULE in Chat("codex", second, "two").start()
    assert Chat("codex", namesake, "three").start() == ""
    assert memory.spaces() == [project_space(first)]
    assert files_holding(store, "sesame") == []


def test_a_clone_that_was_taken_apart_or_given_another_origin_stays_apart(tmp_path):
    first, second, third = (clone(tmp_path / name, "git@example.com:ana/kit") for name in "abc")
    Chat("codex", first).say(RULE)
    assert all(RULE in Chat("codex", each).start() for each in (second, third))

    assert run("spaces", "separate", second).status == 0
    git(third, "remote", "set-url", "origin", "git@example.com:ana/blog")

    assert [Chat("codex", each).start() for each in (second, third)] == ["", ""]
    assert [len(group) for group in groups()] == [1, 1, 1]


def test_search_and_replacement_follow_a_join_and_its_undoing(spaces):
    a, b, c = spaces
    paris = a.add("I live in Paris.", at="2024-01-01")
    berlin = b.add("I live in Berlin.", at="2025-01-01")
    other = c.add("I live in Lima.", at="2023-01-01")

    assert run("spaces", "join", "a", "b").status == 0
    assert groups() == [["a", "b"], ["c"]]
    assert a.get(paris.id).replaced_by == berlin.id
    assert texts(a.retrieve("Where do I live?"))[0] == berlin.text
    ghent = a.add("I live in Ghent.")
    assert b.get(berlin.id).replaced_by == ghent.id
    assert texts(c.entries()) == [other.text]

    assert run("spaces", "separate", "b").status == 0
    assert [(e.text, e.replaced_by) for e in b.entries()] == [(berlin.text, None)]
    assert a.get(paris.id).replaced_by == ghent.id
    assert berlin.text not in texts(a.retrieve("Where do I live?"))


def test_delete_and_forget_reach_across_a_join_and_no_further(spaces):
    a, b, c = spaces
    for each in (b, c):
        each.observe([assistant("You take Zorblaxin.")], session="s")
        each.add("Ticket 7 is about the footer.", tags=["old"])
    entry = a.add("I take Zorblaxin.")
    assert run("spaces", "join", "a", "b").status == 0

    a.delete(entry.id)
    a.forget(tags=["old"])

    assert (b.count(), c.count()) == (0, 2)


def test_the_pair_model_compares_across_a_join(spaces):
    a, b, _ = spaces
    old = a.add("We deploy with Jenkins.", at="2024-01-01")
    b.add("We dropped Jenkins and deploy with GitHub Actions now.", at="2025-01-01")
    a.consolidate()

    run("spaces", "join", "b", "a")

    assert a.get(old.id).replaced_by or a.get(old.id).perhaps_replaced_by


def test_joins_chain_and_survive_an_export(spaces, store, tmp_path):
    for number, each in enumerate(spaces):
        each.add(f"Ticket {number} is about the footer.")
    run("spaces", "join", "a", "b")
    run("spaces", "join", "c", "b")

    with Loft(store) as loft, Loft(tmp_path / "copy") as copy:
        export(loft, tmp_path / "all.jsonl")
        import_path(copy, tmp_path / "all.jsonl", user="default")
        assert copy.memory("default", space="a").count() == 3
        run("spaces", "separate", "c")
        import_path(loft, tmp_path / "all.jsonl", user="default")

    assert groups() == [["a", "b"], ["c"]]


def test_a_mistyped_space_is_refused(spaces):
    spaces[0].add(RULE)

    assert "neither a space nor a folder" in run("spaces", "join", "a", "shpo").err
    assert "two different" in run("spaces", "join", "a", "a").err
    assert groups() == [["a"]]


def test_the_brief_command_shows_the_project_that_it_is_run_in(store, tmp_path, monkeypatch):
    shop, blog = (repository(tmp_path / name) for name in ("shop", "blog"))
    with Loft(store) as loft:
        loft.memory("default", space=project_space(shop)).add(RULE)
    (shop / "src").mkdir()

    monkeypatch.chdir(shop / "src")
    assert RULE in run("brief").out
    assert RULE not in run("brief", "--space", "other").out
    monkeypatch.chdir(blog)
    assert RULE not in run("brief").out
