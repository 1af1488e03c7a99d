"""What `add` merges, and how little `forget` takes."""

import json
from datetime import UTC, datetime

import pytest

from memloft import UsageError
from memloft.formats import export, import_path
from stores import files_holding, said, texts, user

BEES, PARIS, BERLIN = "I keep bees.", "I live in Paris.", "I live in Berlin."


def year(number):
    return datetime(number, 3, 1, tzinfo=UTC)


@pytest.mark.parametrize(
    "pair",
    [
        ("The voucher code is Xy12ab", "The voucher code is xY12Ab"),
        ("Xy12ab opens the gate", "xy12ab opens the gate"),
        ("The laser draws 5 mW", "The laser draws 5 MW"),
        ("The link carries 40 Mb a second", "The link carries 40 MB a second"),
        ("The table holds 2³² rows", "The table holds 232 rows"),
        ("Stage with git add .", "Stage with git add"),
        ("Go up with cd ..", "Go up with cd ."),
        ("Run it with -v", "Run it with -V"),
        ("The door word is Otter42!", "The door word is Otter42"),
        ("Every square is every rectangle", "Every rectangle is every square"),
        ("a:\n  b: 1\n  c: 2", "a:\n  b: 1\nc: 2"),
    ],
)
def test_different_values_are_both_stored_and_found_and_deleted_apart(memory, pair):
    first, second = (memory.add(text, at=year(2025)) for text in pair)

    assert sorted(texts(memory.retrieve(pair[0]))) == sorted(pair)
    assert memory.delete(second.id).ids == (second.id,)
    assert texts(memory.entries()) == [first.text]


@pytest.mark.parametrize("text", [BEES, "My notes on bees. " * 40])
@pytest.mark.parametrize(
    ("filters", "left"),
    [
        ({"until": "2025-01-01"}, 2026),
        ({"since": "2025-01-01"}, 2024),
        ({"tags": ["tag2024"]}, 2026),
        ({"tags": ["tag2026", "both"]}, 2024),
        ({"where": {"key2024": 1}}, 2026),
    ],
)
def test_a_filter_removes_only_the_sayings_that_it_covers(loft, memory, store, text, filters, left):
    for number in (2024, 2026):
        labels = {"tags": [f"tag{number}", "both"], "metadata": {f"key{number}": 1}}
        entry = memory.add(text, at=year(number), **labels)
    assert memory.count(**filters) == len(memory.retrieve("bees", **filters)) == 1

    assert memory.forget(**filters) == 0

    kept = memory.get(entry.id)
    assert (kept.at, set(kept.tags)) == (year(left), {f"tag{left}", "both"})
    assert kept.metadata == {f"key{left}": 1}
    assert memory.entries(**filters) == memory.retrieve("bees", **filters) == []
    loft.compact()
    assert files_holding(store, f"tag{2024 + 2026 - left}") == []
    assert memory.forget(tags=["both"]) == 1


def test_filters_that_two_sayings_meet_only_together_remove_nothing(memory):
    memory.add(BEES, at=year(2024), tags=["a"])
    memory.add(BEES, at=year(2026), tags=["b"])
    before = memory.entries()

    assert memory.forget(tags=["b"], until="2025-01-01") == memory.forget(tags=["a", "b"]) == 0
    assert memory.entries() == before


@pytest.mark.parametrize("filters", [{"session": "s"}, {"kinds": ["message"]}, {"tags": ["chat"]}])
def test_a_fact_that_was_also_added_outlives_its_session(memory, filters):
    memory.observe([user(PARIS)], session="s", tags=["chat"])
    added = memory.add(PARIS)

    assert memory.forget(**filters) == 1

    (left,) = memory.entries()
    assert (left.id, left.session, left.message_ids, left.tags) == (added.id, None, (), ())
    assert texts(memory.retrieve("Where do I live?")) == [PARIS]


def test_forgetting_the_added_saying_leaves_the_conversation(memory):
    memory.observe([user(PARIS)], session="s")
    before = memory.entries()
    memory.add(PARIS, tags=["note"], source="assistant")

    assert memory.forget(tags=["note"]) == 0
    assert memory.entries() == before


def test_an_added_saying_outlives_changes_to_the_message(memory):
    (message,) = memory.observe([user(PARIS)], session="s")
    added = memory.add(PARIS, tags=["note"])

    memory.update(message.id, tags=["chat"])
    assert memory.get(added.id).tags == ("chat", "note")
    memory.update(message.id, "What time is it?")
    assert memory.get(added.id).tags == ("note",)


def test_an_update_keeps_the_sayings_apart(loft, memory, store):
    memory.add(BEES, tags=["zebra"])
    entry = memory.add(BEES, tags=["b"])
    memory.update(entry.id, "I keep wasps.", tags=["zebra", "b", "c"])

    memory.forget(tags=["zebra"])

    assert [each.tags for each in memory.history(entry.id)] == [("b",), ("b", "c")]


def test_what_it_replaced_is_current_until_the_saying_that_is_left(memory):
    memory.add(BERLIN, at=year(2020))
    memory.add(PARIS, at=year(2022), tags=["rumour"])
    memory.add(PARIS, at=year(2024))

    memory.forget(tags=["rumour"])

    def home(time):
        return [hit.entry.text for hit in memory.retrieve("live", as_of=time) if hit.current]

    assert (home(year(2023)), home(year(2025))) == ([BERLIN], [PARIS])


def test_a_rival_between_two_sayings_leaves_each_its_own_tags(memory):
    memory.add(PARIS, at=year(2020), tags=["then"])
    memory.add(PARIS, at=year(2024), tags=["now"])
    memory.add(BERLIN, at=year(2022))

    assert [entry.tags for entry in memory.entries()] == [("then",), (), ("now",)]


def test_an_entry_goes_if_only_expired_sayings_are_left(memory, clock):
    memory.add(BEES, expires="2026-01-06")
    memory.add(BEES, tags=["keep"])
    clock.advance(days=3)

    assert memory.forget(tags=["keep"]) == 1


@pytest.mark.parametrize("filters", [{"since": "2020-01-01"}, {"kinds": "fact"}, {"tags": "t"}])
def test_forget_in_a_space_touches_only_that_space(loft, memory, filters):
    shop, blog = (loft.memory("ana", space=name) for name in ("shop", "blog"))
    others = [memory.add(BEES, tags=["t"]), blog.add("Posts are short.", tags=["t"])]
    shop.add(BEES, tags=["t"])

    assert shop.forget(**filters) == 1
    assert memory.entries() == others


def test_a_space_keeps_its_repeat_of_a_general_statement_to_itself(loft, memory):
    general = memory.add(BEES)
    a, b = (loft.memory("ana", space=name) for name in "ab")

    own = a.add(BEES, tags=["secret"], metadata={"client": "Acme"})

    assert b.entries() == [general]
    assert len(a.retrieve("bees")) == 1
    assert a.delete(own.id).ids == (own.id,)
    assert memory.entries() == [general]


@pytest.mark.parametrize(
    "filters",
    [
        {"session": None, "kinds": ["message"]},
        {"session": "", "kinds": ["message"]},
        {"tags": [], "until": "2030-01-01"},
        {"tags": iter(()), "until": "2030-01-01"},
        {"tags": None, "session": "s"},
        {"kinds": (), "session": "s"},
        {"kinds": "", "session": "s"},
        {"where": {}, "session": "s"},
        {"source": None, "session": "s"},
        {"until": None, "since": "2020-01-01"},
    ],
)
def test_an_empty_filter_is_an_error_and_deletes_nothing(memory, filters):
    memory.observe([user("Who wrote Tosca?")], session="s")

    for call in (memory.forget, memory.preview_forget):
        with pytest.raises(UsageError, match=f"{next(iter(filters))} is empty"):
            call(**filters)

    assert said(memory) == ["Who wrote Tosca?"]


def test_a_preview_of_forget_changes_nothing_and_is_what_happens(memory):
    memory.add(BERLIN, at=year(2020))
    memory.observe([user(f"{PARIS} Who wrote Tosca?")], tags=["t"])
    memory.add(BEES, tags=["t"])
    memory.add(BEES)
    before = memory.entries()

    planned = memory.preview_forget(tags=["t"], kinds=["fact"])

    assert memory.entries() == before
    assert (texts(planned.entries), texts(planned.revived)) == ([PARIS], [BERLIN])
    assert [cut.words for cut in planned.cuts] == [(PARIS,)]
    assert memory.forget(tags=["t"], kinds=["fact"]) == len(planned.ids)
    assert memory.entries() == [*planned.revived, planned.cuts[0].entry, *planned.kept]


def test_sayings_survive_an_export_and_a_forgotten_one_stays_forgotten(loft, memory, tmp_path):
    memory.observe([user(PARIS, at=year(2023))], session="s")
    once = tmp_path / "once.jsonl"
    export(loft, once, users=["ana"])
    memory.add(PARIS, at=year(2024), tags=["a"])
    memory.add(PARIS, at=year(2025), tags=["b"])
    export(loft, file := tmp_path / "all.jsonl", users=["ana"])

    def restored(*files):
        loft.erase("ana")
        for each in files:
            import_path(loft, each, user="ana")

    restored(once, file)
    memory.forget(session="s")
    memory.forget(since="2025-01-01")
    export(loft, again := tmp_path / "again.jsonl", users=["ana"])
    restored(again, once, file)

    left = [(each.text, each.at, each.tags, each.session) for each in memory.entries()]
    assert left == [(PARIS, year(2024), ("a",), None)]
    assert memory.count(since="2025-01-01") == 0


def as_format_1(line):
    return {key: value for key, value in line.items() if key != "sayings"}


def test_the_times_in_an_export_of_format_1_become_sayings(loft, memory, tmp_path):
    for number in (2022, 2024, 2026):
        memory.add(BEES, at=year(number))
    export(loft, file := tmp_path / "old.jsonl", users=["ana"])
    lines = [as_format_1(json.loads(line)) for line in file.read_text().splitlines()]
    file.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    loft.erase("ana")

    for said_in_2026 in (1, 0):
        import_path(loft, file, user="ana")
        assert memory.count(since="2026-01-01") == said_in_2026
        assert memory.forget(since="2025-01-01") == memory.forget(until="2023-01-01") == 0

    assert [entry.at for entry in memory.entries()] == [year(2024)]
