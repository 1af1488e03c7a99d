"""What a hidden branch means to the rest of a memory."""

import random
from uuid import uuid4

import pytest
from langchain_core.messages import AIMessage, HumanMessage

from agent_runs import texts
from memloft.entries.withheld import Withheld
from memloft.formats import export, import_path
from memloft.hosting import Host
from memloft_langgraph.dialect import DIALECT

pytestmark = pytest.mark.usefixtures("no_logged_failure")

PARIS, BERLIN = "I live in Paris.", "I moved to Berlin."


def go_on(memory, history, words, reply="Understood, then."):
    turn = [HumanMessage(words, id=str(uuid4())), AIMessage(reply, id=str(uuid4()))]
    return Host(memory, DIALECT, session="monday").capture([*history, *turn])


def everything_shown(memory):
    memory.consolidate()
    first = memory.entries()[0]
    found = memory.retrieve("Where do I live? Berlin?", limit=20)
    views = memory.entries(), memory.brief(), memory.profile(), memory.tiers()
    return repr([*views, found, memory.around(first.id)])


@pytest.fixture
def forked(memory, clock):
    """A memory whose move to Berlin was edited away, and the history that had it."""
    start = go_on(memory, [], PARIS)
    clock.advance(days=30)
    old = go_on(memory, start, BERLIN)
    memory.consolidate()
    memory.pin(memory.entries(kinds=["fact"])[-1].id)
    assert memory.entries(kinds=["fact"])[0].replaced_by
    go_on(memory, start, "I have a cat.")
    return old


def test_a_hidden_statement_is_shown_nowhere_and_replaces_nothing(memory, forked):
    assert "Berlin" not in everything_shown(memory)
    assert not memory.entries(kinds=["fact"])[0].replaced_by

    go_on(memory, forked, "Thanks.")

    assert "a cat" not in everything_shown(memory)
    assert "Berlin" in repr(memory.tiers())
    assert "Berlin" in memory.brief().text
    assert memory.entries(kinds=["fact"])[0].replaced_by


def test_an_export_keeps_the_branches(memory, forked, loft, tmp_path):
    export(loft, tmp_path / "ana.jsonl")
    import_path(loft, tmp_path / "ana.jsonl", user="copy", from_user="ana")
    copy = loft.memory("copy")
    assert texts(copy) == texts(memory)

    go_on(copy, forked, "Thanks.")

    assert texts(copy)[::2] == [PARIS, BERLIN, "Thanks."]


@pytest.mark.parametrize("how", ["forget", "delete"])
def test_what_is_deleted_while_hidden_does_not_come_back(memory, forked, how):
    if how == "forget":
        memory.forget(session="monday")
    else:
        memory.delete(memory.add(BERLIN).id)

    go_on(memory, forked, "Thanks.")

    assert "Berlin" not in everything_shown(memory)


def test_a_statement_that_the_user_also_added_outlives_its_branch(memory):
    start = go_on(memory, [], "Hello.")
    go_on(memory, start, f"{PARIS} I am allergic to peanuts.")
    memory.add(PARIS)

    go_on(memory, start, "Bye.")

    assert "peanuts" not in everything_shown(memory)
    assert "Paris" in memory.recall("Where do I live?").text


def test_an_edited_answer_is_read_with_its_own_question(memory):
    start = go_on(memory, [], "Hello.", "Who is your manager now?")
    go_on(memory, start, "Katrin", "And what is your dog called?")

    Host(memory, DIALECT, session="monday").capture(
        [*start, HumanMessage("Pieter", id=str(uuid4()))]
    )

    (fact,) = memory.entries(kinds=["fact"])
    assert "manager" in fact.text
    assert "Pieter" in fact.text


def test_a_reply_that_lost_private_words_is_not_taken_for_an_edit(memory):
    history = go_on(memory, [], "I see <private>Dr Zorblax</private> today.", "Greet Zorblax.")
    Withheld.of(memory.scope.services).erase("ana")  # As after a restart.

    go_on(memory, Host(memory, DIALECT, session="monday").capture(history), "Thanks.")

    assert len(texts(memory)) == 4
    assert "Zorblax" not in repr(memory.entries())


def test_whichever_history_goes_on_is_all_that_is_listed(memory):
    choose = random.Random(7).choice
    histories = [go_on(memory, [], "Ok.", "Fine.")]
    for _ in range(25):
        history = go_on(memory, choose(histories), choose(["Ok.", "Yes."]), "Fine.")
        histories.append(history)

        listed = [entry.message_ids[0] for entry in memory.entries(kinds=["message"])]
        assert listed == [message.id for message in history]


def reworded(memory, history, entry, text):
    """A turn in which the model updates an entry."""
    host = Host(memory, DIALECT, session="monday")
    asked = host.capture([*history, HumanMessage("Please correct that.", id=str(uuid4()))])
    result, _ = host.call_tool("update_memory", {"id": entry.id, "content": text}, asked)
    assert not result.is_error
    return host.capture([*asked, AIMessage("Done.", id=str(uuid4()))])


@pytest.mark.parametrize("is_restored", [False, True])
def test_a_models_edits_go_and_return_with_their_branch(memory, clock, loft, tmp_path, is_restored):
    entry = memory.add(PARIS)
    start = go_on(memory, [], "Hello.")
    clock.advance(days=1)
    once = reworded(memory, start, entry, "I live in Lyon.")
    twice = reworded(memory, once, entry, "I live in Nice.")
    if is_restored:
        export(loft, tmp_path / "ana.jsonl")
        loft.erase("ana")
        import_path(loft, tmp_path / "ana.jsonl", user="ana")

    for history, city in [(start, "Paris"), (twice, "Nice"), (once, "Lyon"), (start, "Paris")]:
        go_on(memory, history, "Thanks.")

        found = [hit.entry.text for hit in memory.retrieve("Which city is home?", kinds=["fact"])]
        assert found == [f"I live in {city}."]
        assert city in memory.brief().text
    assert (memory.get(entry.id).source, memory.get(entry.id).at) == ("user", entry.at)


def test_what_the_user_reworded_after_the_model_stays(memory):
    entry, start = memory.add(PARIS), go_on(memory, [], "Hello.")
    edited = reworded(memory, start, entry, "I live in Lyon.")
    memory.update(entry.id, "I live in Nice.")

    for history in (start, edited):
        go_on(memory, history, "Thanks.")
        assert memory.get(entry.id).text == "I live in Nice."


@pytest.mark.parametrize("kind", ["fact", "message"])
def test_an_undone_edit_does_not_keep_a_statement_from_being_hidden(memory, kind):
    start = go_on(memory, [], "Hello.")
    said = go_on(memory, start, PARIS)
    [entry] = [each for each in memory.entries(kinds=[kind]) if each.text == PARIS]
    reworded(memory, said, entry, "I live in Lyon.")

    go_on(memory, said, "Thanks.")
    assert "Lyon" not in everything_shown(memory)
    assert "Paris" in memory.brief().text

    go_on(memory, start, "Bye.")
    assert "Paris" not in everything_shown(memory)
