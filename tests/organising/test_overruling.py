"""A user, a model or an LLM has the last word on what holds."""

import pytest

from command_line import run
from memloft import Loft, MemloftWarning, NotFoundError, UsageError
from memloft.errors import ModelError
from memloft.formats import export, import_path
from memloft.salience.reader import Reader
from stores import statements, texts, user


def holds(memory, entry):
    now = memory.get(entry.id)
    return not (now.replaced_by or now.perhaps_replaced_by)


@pytest.fixture
def homes(memory, clock):
    added = []
    for city in ("Paris", "Berlin", "Rome"):
        added.append(memory.add(f"I live in {city}."))
        clock.advance(days=1)
    return added


@pytest.fixture
def moved(loft, tmp_path, clock):
    """Gives the memory as another store has it after an export and an import."""
    with Loft(tmp_path / "other", clock=clock) as other:

        def memory():
            export(loft, tmp_path / "all.jsonl")
            import_path(other, tmp_path / "all.jsonl", user="ana")
            return other.memory("ana")

        yield memory


def test_a_reinstated_statement_outlasts_consolidation_edits_and_export(
    memory, homes, clock, moved
):
    paris, berlin, rome = homes

    assert memory.reinstate(paris.id).replaced_by is None

    for each in (moved(), memory):
        for change in (
            lambda each=each: each.consolidate(),
            lambda each=each: each.update(rome.id, "I live in Roma."),
            lambda each=each: each.delete(berlin.id),
            lambda each=each: each.add("I live in Lyon.", at=rome.at.replace(hour=1)),
            lambda each=each: each.update(paris.id, "I live in Paris, France."),
        ):
            clock.advance(days=1)
            change()
            each.consolidate()
            assert holds(each, paris)
            assert holds(each, rome)


@pytest.mark.parametrize("city", ["Oslo", "Rome"])
def test_what_is_said_after_a_reinstatement_can_replace_it(memory, homes, clock, city):
    memory.reinstate(homes[0].id)
    clock.advance(days=1)

    new = memory.add(f"I live in {city}.")

    assert memory.get(homes[0].id).replaced_by == new.id


def test_a_message_is_reinstated_by_its_own_id_and_stays_so_when_reworded(memory):
    (old,), (new,) = (
        memory.observe([user(f"I live in {city}.")], session=city) for city in ("Paris", "Berlin")
    )

    memory.reinstate(old.id)
    memory.update(new.id, "I live in Berlin now.")
    memory.update(old.id, "I live in Paris, France.")

    assert [entry.replaced_by for entry in memory.entries()] == [None] * 4


def test_reinstating_what_is_no_statement_is_refused(memory):
    (question,) = memory.observe([user("What is a quince?")])

    with pytest.raises(UsageError, match="holds no fact"):
        memory.reinstate(question.id)
    with pytest.raises(NotFoundError):
        memory.reinstate("nothing")


def test_the_command_reinstates(store):
    with Loft(store) as loft:
        memory = loft.memory("default")
        old, _ = (memory.add(f"I live in {city}.") for city in ("Paris", "Berlin"))

        assert "replaced" not in run("reinstate", old.id).out
        assert holds(memory, old)


def test_add_memory_names_what_may_be_outdated_and_takes_the_verdict(memory, moved):
    (old,) = memory.observe([user("I drive an old Skoda.")])
    memory.add("The staging port is 5433.")
    tools, call = memory.tools(), {"content": "The user drives a Nissan Leaf."}

    asked = tools.call("add_memory", call)

    (fact,) = memory.entries(kinds=["fact"], limit=1)
    assert f"id {fact.id}] I drive an old Skoda." in asked.text
    assert "5433" not in asked.text
    assert asked.text.startswith(memory.render(asked.references))

    told = tools.call("add_memory", call | {"replaces": [old.id]})

    leaf = statements(memory)[-1]
    assert told.text == f"Saved as memory {leaf.id}."
    memory.update(leaf.id, "The user drives a blue Nissan Leaf.")
    for each in (memory, moved()):
        each.consolidate()
        assert each.get(fact.id).replaced_by == leaf.id


def test_a_message_in_which_the_reader_saw_no_fact_can_be_replaced(memory):
    (old,) = memory.observe([user("Which tyres fit a Skoda like mine?")])

    new = memory.add("I drive a Leaf.", replaces=[old.id])

    assert memory.get(old.id).replaced_by == new.id


def test_a_wrong_id_in_replaces_saves_nothing(loft, memory):
    (both,) = memory.observe([user("I keep bees. I own a Volvo.")])
    everywhere, future = memory.add("I like tea."), memory.add("I row.", at="2030-01-01")
    before = memory.entries()

    for space, wrong, cause in [
        (None, "nothing", "No memory has the id"),
        (None, both.id, "several statements"),
        (None, future.id, "was said after"),
        ("shop", everywhere.id, "outside the space"),
    ]:
        call = {"content": "Things are different.", "replaces": [wrong]}
        result = loft.memory("ana", space=space).tools().call("add_memory", call)
        assert result.is_error
        assert cause in result.text
    assert memory.entries() == before


def test_messages_wait_while_the_reader_is_out_of_reach(memory, monkeypatch, moved):
    def offline(*_):
        raise ModelError("No network.")

    with monkeypatch.context() as patched:
        patched.setattr(Reader, "words", offline)
        for city in ("Paris", "Berlin"):
            with pytest.warns(MemloftWarning, match="drawn later"):
                memory.observe([user(f"I live in {city}.")], session=city)
        with pytest.warns(MemloftWarning, match="No network"):
            memory.consolidate()
        assert statements(memory) == []
        assert texts(memory.retrieve("Paris"))[0] == "I live in Paris."

    for each in (moved(), memory):
        each.consolidate()
        assert [(e.text, bool(e.replaced_by)) for e in statements(each)] == [
            ("I live in Paris.", True),
            ("I live in Berlin.", False),
        ]
