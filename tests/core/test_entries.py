import asyncio
import re
from datetime import UTC, date, datetime
from functools import partial

import pytest

from memloft import Loft, NotFoundError, Settings, UsageError
from stores import texts, user


def test_an_entry_comes_back_whole_after_reopening(store):
    with Loft(store) as loft:
        added = loft.memory("ana", space="home").add(
            "Đặng thích phở 🍜",
            kind="preference",
            tags=["food"],
            metadata={"seen": {"times": [1, 2.5, None]}},
            at="2024-03-01T23:30:00-08:00",
            expires=date(2999, 1, 1),
        )
    with Loft(store) as loft:
        found = loft.memory("ana").get(added.id)

    assert found == added
    assert found.at.isoformat() == "2024-03-01T23:30:00-08:00"
    assert (found.space, found.tags, found.source) == ("home", ("food",), "user")


def test_an_update_keeps_the_id_what_was_not_given_and_the_earlier_version(memory):
    old = memory.add("Ines lives in Porto", tags=["home"], metadata={"a": 1}, at="2024-03-01")

    new = memory.update(old.id, "Ines lives in Ghent", at="2025-06-01")

    assert (new.id, new.tags, new.metadata, new.version) == (old.id, ("home",), {"a": 1}, 2)
    assert memory.history(old.id) == [old, new]
    assert texts(memory.retrieve("Where does Ines live?")) == ["Ines lives in Ghent"]
    assert texts(memory.retrieve("Ines", as_of="2024-12-31")) == ["Ines lives in Porto"]
    assert memory.retrieve("Ines", as_of="2020-01-01") == []


def test_retagging_keeps_the_date_and_changes_what_filters_find(memory, clock):
    entry = memory.add("The boiler was serviced.", tags=["old"])
    clock.advance(days=3)

    assert memory.update(entry.id, tags=["new"]).at == entry.at
    assert memory.retrieve("boiler", tags=["old"]) == []
    assert texts(memory.retrieve("boiler", tags=["new"], as_of=entry.at)) == [entry.text]


def test_spacing_an_opening_capital_and_a_full_stop_make_no_new_entry(memory):
    wordings = [
        "My favourite tea is oolong",
        "my favourite tea is oolong.",
        " My favourite  tea is oolong.\n",
    ]

    assert len({memory.add(text).id for text in wordings}) == 1
    assert texts(memory.retrieve("tea")) == wordings[:1]


@pytest.mark.parametrize(
    "pair", [("I write C++", "I write C#"), ("Mira loves Jon", "Jon loves Mira"), ("-5", "5")]
)
def test_look_alikes_are_two_entries(memory, pair):
    assert len({memory.add(text).id for text in pair}) == 2


def test_saying_it_again_adds_its_tags_and_lifts_its_expiry(memory, clock):
    first = memory.add("I keep bees.", tags=["a"], expires="2026-02-01")
    again = memory.add("I keep bees.", tags=["b"])
    clock.advance(days=100)

    assert again.id == first.id
    assert memory.get(first.id).tags == ("a", "b")


def test_saying_it_again_never_shortens_its_life(loft, memory, clock):
    memory.observe([user("I am allergic to peanuts.")])
    loft.memory("ana", space="trip").add("I am allergic to peanuts.", expires="2026-01-06")
    clock.advance(days=5)
    loft.compact()

    assert texts(memory.recall("peanuts", budget=10**400).hits) == ["I am allergic to peanuts."]


def test_the_same_words_with_conflicting_metadata_are_both_kept(memory):
    for agent in ("planner", "coder"):
        memory.add("Use tabs.", metadata={"agent": agent})

    assert [memory.count(where={"agent": agent}) for agent in ("planner", "coder")] == [1, 1]


def test_filters_combine(memory):
    memory.add("Tea at noon", tags=["a", "b"], metadata={"n": 1, "o": {"k": "v"}}, at="2024-01-01")
    memory.add("Tea at night", kind="preference", tags=["a"], metadata={"n": True}, at="2025-01-01")
    memory.observe([user("Tea at dawn?")], session="s")

    for filters, expected in [
        ({"tags": ["a", "b"]}, ["Tea at noon"]),
        ({"tags": "a", "kinds": "preference"}, ["Tea at night"]),
        ({"where": {"n": 1.0}}, ["Tea at noon"]),
        ({"where": {"o": {"k": "v"}}}, ["Tea at noon"]),
        ({"where": {"n": 1}, "kinds": ["preference"]}, []),
        ({"session": "s"}, ["Tea at dawn?"]),
        ({"since": "2025-01-01", "until": datetime(2025, 6, 1, tzinfo=UTC)}, ["Tea at night"]),
    ]:
        assert texts(memory.entries(**filters)) == expected
        assert texts(memory.retrieve("tea", **filters)) == expected
    assert texts(memory.entries(limit=1, offset=1)) == ["Tea at night"]


def test_an_expired_entry_is_gone(memory, clock):
    entry = memory.add("The hire car is in bay 9.", expires="2026-01-06")
    assert memory.retrieve("hire car")

    clock.advance(days=1)

    assert memory.retrieve("hire car") == memory.entries() == []
    with pytest.raises(NotFoundError):
        memory.get(entry.id)


def nested(depth):
    return {"k": nested(depth - 1)} if depth else 1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda m: m.add(" \n"), "empty"),
        (lambda m: m.add(7), "string, not int"),
        (lambda m: m.add("x" * 1_000_001), "limit is 1,000,000"),
        (lambda m: m.add("x", kind="rumour"), "one of message, fact"),
        (lambda m: m.add("x", at="03/04/2024"), "ISO 8601"),
        (lambda m: m.add("x", tags=[1]), "item of tags"),
        (lambda m: m.add("x", tags=map(str, range(101))), "limit is 100"),
        (lambda m: m.add("x", metadata={"k": object()}), "JSON"),
        (lambda m: m.add("x", metadata={1: 2}), "keys"),
        (lambda m: m.add("x", metadata=nested(40)), "deeper"),
        (lambda m: m.update("nothing", "x"), "No memory has the id"),
        (lambda m: m.update(m.entries()[0].id), "nothing to update"),
        (lambda m: m.update(m.entries()[0].id, ""), "empty"),
        (lambda m: m.delete("nothing"), "No memory has the id"),
        (lambda m: m.get(None), "string"),
        (lambda m: m.forget(), "at least one filter"),
        (lambda m: m.forget(tags=[], where={}), "tags is empty"),
        (lambda m: m.forget(tag="a"), "tag is not a filter"),
        (lambda m: m.retrieve("x", limit=0), "at least 1"),
        (lambda m: m.retrieve("x", min_score=2), "from 0 to 1"),
        (lambda m: m.recall("x", budget=-1), "at least 0"),
        (lambda m: m.render(["nonsense"]), "references"),
        (lambda m: m.add("x", expires="9999-12-31T23:00:00-05:00"), "years 1 to 9999"),
        (lambda m: m.observe([user("Fine.")], progress=3), "function"),
        (lambda m: m.observe("hello"), "list"),
        (lambda m: m.observe([user("Fine."), {"text": "hi"}]), "role"),
        (lambda m: m.observe([{"role": "king", "content": "hi"}]), "one of system"),
        (lambda m: m.observe([user("Fine."), user("x" * 1_000_001)]), "limit"),
    ],
)
def test_bad_input_names_the_cause_and_changes_nothing(memory, call, cause):
    before = [memory.add("I keep bees.")]

    with pytest.raises(UsageError, match=cause):
        call(memory)

    assert memory.entries() == before


def test_a_misspelt_setting_is_refused_with_the_right_names():
    with pytest.raises(UsageError, match="tool_output"):
        Settings(capture={"tool_outputs": True})


async def test_async_calls_run_side_by_side(memory):
    await asyncio.gather(*(memory.aadd(f"Note {n} is about bees.") for n in range(8)))

    assert len(await memory.aretrieve("bees", limit=10)) == 8


@pytest.mark.parametrize(
    ("where", "operator"),
    [
        ({"stars": {"gte": 3}}, "gte"),
        ({"trip": {"stars": {"$gt": 1, "$lt": 5}}}, "$gt"),
        ({"topic": {"in": ["travel"]}}, "in"),
        ({"OR": [{"topic": "travel"}, {"stars": 4}]}, "OR"),
        ({"$not": {"topic": "work"}}, "$not"),
        ({"topic": "*"}, "*"),
        ({"shift": {"out": "*"}}, "*"),
    ],
)
def test_an_operator_in_where_is_refused_by_name(memory, where, operator):
    memory.add("Rome was good.", metadata={"topic": "travel", "shift": {"in": 9, "out": 17}})

    for call in (memory.entries, memory.forget, partial(memory.retrieve, "Rome")):
        with pytest.raises(UsageError, match=re.escape(f"no operator {operator!r}")):
            call(where=where)
    assert memory.count(where={"shift": {"in": 9, "out": 17}}) == 1
