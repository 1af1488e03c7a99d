import pytest

from lesson_tasks import IDLE, admit, tasks
from memloft import UsageError
from memloft.curation.bulk import Target, delete_as_previewed, preview
from memloft.spaces.joining import join
from stores import assistant, said, texts, user


def carried_out(memory, target):
    before = memory.entries()
    planned = preview(memory.scope, target)
    assert memory.entries() == before
    assert delete_as_previewed(memory.scope, target, planned.seal) == planned
    assert {e.id for e in before} - {e.id for e in memory.entries()} == set(planned.deletion.ids)
    return planned


def test_a_selection_takes_the_echoes_of_each_entry(memory, clock):
    memory.observe([assistant("You keep bees. You play chess. Good night.")])
    clock.advance(days=1)
    ids = [memory.add(text).id for text in ("I keep bees.", "I play chess.")]

    (cut,) = carried_out(memory, Target(ids=ids)).deletion.cuts

    assert cut.words == ("You keep bees.", "You play chess.")
    assert texts(memory.entries()) == ["Good night."]


def test_a_message_and_its_fact_can_be_selected_together(memory):
    memory.observe([user("I live in Porto. Is it raining?")])

    carried_out(memory, Target(ids=[each.id for each in memory.entries()]))

    assert memory.count() == 0


@pytest.mark.parametrize("session", ["monday", None])
def test_a_conversation_leaves_its_namesakes_and_what_was_also_added(loft, memory, clock, session):
    (first,) = memory.observe([user("I live in Porto.")], session=session)
    memory.observe([user("Is it raining?")], session="tuesday")
    loft.memory("ana", space="shop").observe([user("Is the till open?")], session=session)
    clock.advance(days=1)
    fact = memory.add("I live in Porto.")

    planned = carried_out(memory, Target(conversations=[first.id]))

    assert [each.id for each in planned.deletion.kept] == [fact.id]
    assert texts(memory.entries()) == ["Is it raining?", "Is the till open?", fact.text]


def test_a_project_goes_with_its_joined_spaces_and_lessons_and_nothing_else(loft, memory):
    for space in ("shop", "store", "boat", None):
        loft.memory("ana", space=space).observe([user(f"Is {space} open?")])
    join(memory.scope, "shop", "store")
    shop = loft.memory("ana", space="shop")
    admit(shop, tasks=tasks()[:2])
    admit(shop, IDLE, tasks=tasks()[:2])

    planned = carried_out(memory, Target(project="shop"))

    assert said(memory) == ["Is boat open?", "Is None open?"]
    assert (len(planned.lesson_records), memory.lessons.list(status=None)) == (1, [])
    memory.lessons.verify()


def test_nothing_goes_if_it_is_no_longer_what_was_previewed(memory):
    target = Target(ids=[memory.add("I keep bees.").id])
    seal = preview(memory.scope, target).seal
    memory.update(target.ids[0], "I keep wasps.")

    assert delete_as_previewed(memory.scope, target, seal).seal != seal
    assert memory.count() == 1


@pytest.mark.parametrize("target", [Target(), Target(project=""), Target(["a"], project="shop")])
def test_an_empty_or_double_target_is_refused(memory, target):
    with pytest.raises(UsageError, match="Give one of"):
        preview(memory.scope, target)
