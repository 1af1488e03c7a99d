"""After an edit, a regeneration or time travel, only the live branch is recalled."""

import pytest
from langchain_core.messages import HumanMessage, RemoveMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph.message import REMOVE_ALL_MESSAGES

from agent_runs import call, texts
from conversations import bulk
from langgraph_agents import said, thread, with_middleware, with_nodes
from scripted_endpoint import ScriptedEndpoint

pytestmark = pytest.mark.usefixtures("no_logged_failure")

PEANUTS, WALNUTS = "I am allergic to peanuts.", "I am allergic to walnuts."
ASK = "What am I allergic to?"
ONE = thread("1")
BOTH = pytest.mark.parametrize("build", [with_middleware, with_nodes])


def checkpoint(agent, messages):
    """The first at which the thread had so many messages."""
    history = reversed(list(agent.get_state_history(ONE)))
    return next(each for each in history if len(each.values["messages"]) == messages)


def by_new_input(agent, before):
    agent.invoke(said(WALNUTS), checkpoint(agent, before).config)


def under_its_id(agent, before):
    then = checkpoint(agent, before + 1)
    edited = HumanMessage(WALNUTS, id=then.values["messages"][-1].id)
    agent.invoke(None, agent.update_state(then.config, {"messages": [edited]}))


@pytest.mark.parametrize(
    ("build", "fork", "opening"),
    [
        (with_middleware, by_new_input, []),
        (with_middleware, under_its_id, ["Hello.", "Hi."]),
        (with_nodes, by_new_input, ["Hello.", "Hi."]),
        (with_nodes, under_its_id, []),
    ],
)
def test_an_edit_hides_the_old_branch_until_it_is_resumed(build, fork, opening, loft, memory):
    with ScriptedEndpoint(*opening[1:], "No satay, then.", "No baklava.", then="Ok.") as endpoint:
        agent = build(endpoint, loft, InMemorySaver())
        for words in (*opening[:1], PEANUTS):
            agent.invoke(said(words), ONE)
        old, stored = agent.get_state(ONE).config, memory.entries()
        fork(agent, len(opening))
        assert "peanuts" not in endpoint.llm.calls[-1].text
        assert texts(memory) == [*opening, WALNUTS, "No baklava."]

        agent.invoke(said(ASK), thread("2"))
        assert "walnuts" in endpoint.llm.calls[-1].text
        assert "peanuts" not in endpoint.llm.calls[-1].text

        agent.invoke(said("Thanks."), old)
        agent.invoke(said("And what must I avoid, as I am allergic?"), thread("2"))

    assert "peanuts" in endpoint.llm.calls[-1].text
    assert "walnuts" not in endpoint.llm.calls[-1].text
    assert memory.entries()[: len(stored)] == stored


@pytest.mark.parametrize(("build", "how"), [(with_middleware, "replay"), (with_nodes, "remove")])
async def test_a_regenerated_answer_takes_the_place_of_the_first(build, how, loft, memory):
    with ScriptedEndpoint("Book the Adler hotel.", "Book the Krone hotel.") as endpoint:
        agent = build(endpoint, loft, InMemorySaver())
        first = (await agent.ainvoke(said("Which hotel?"), ONE))["messages"][-1]
        if how == "replay":
            await agent.ainvoke(None, checkpoint(agent, 1).config)
        else:
            await agent.ainvoke({"messages": [RemoveMessage(id=first.id)]}, ONE)

    assert texts(memory) == ["Which hotel?", "Book the Krone hotel."]
    assert "Adler" not in endpoint.llm.calls[-1].text + memory.recall("Which hotel?").text


@BOTH
def test_an_earlier_message_that_is_corrected_in_place_keeps_what_followed(build, loft, memory):
    with ScriptedEndpoint("One.", "Two.", "Three.") as endpoint:
        agent = build(endpoint, loft, InMemorySaver())
        agent.invoke(said(PEANUTS), ONE)
        first = agent.invoke(said("I live in Ghent."), ONE)["messages"][0]
        agent.update_state(ONE, {"messages": [first.model_copy(update={"content": WALNUTS})]})
        agent.invoke(said(ASK), ONE)

    assert set(texts(memory)) == {WALNUTS, "One.", "I live in Ghent.", "Two.", ASK, "Three."}


def test_what_the_model_saved_on_the_old_branch_goes_with_it(loft, memory):
    saves = [call("add_memory", content=words) for words in ("Ana avoids peanuts.", PEANUTS)]
    with ScriptedEndpoint(saves, then="Ok.") as endpoint:
        agent = with_middleware(endpoint, loft, InMemorySaver())
        agent.invoke(said(PEANUTS), ONE)
        assert "Ana avoids" in repr(memory.entries())
        by_new_input(agent, 0)

    assert "peanuts" not in repr(memory.entries())


def test_a_compacted_branch_is_hidden_and_resumed_whole(loft, memory):
    steps = "Hi.", call("search", topic="Quince"), "Found."
    with ScriptedEndpoint(*steps, then="Read.") as endpoint:
        agent = with_middleware(endpoint, loft, InMemorySaver(), token_budget=2600)
        for words in ("Hello.", PEANUTS, bulk(30), bulk(30, "Box")):
            agent.invoke(said(words), ONE)
        old, stored = agent.get_state(ONE), texts(memory)
        assert PEANUTS not in [message.content for message in old.values["messages"]]
        assert PEANUTS in stored
        assert memory.count(source="tool")

        by_new_input(agent, 2)
        assert texts(memory) == ["Hello.", "Hi.", WALNUTS, "Read."]
        agent.invoke(said("Bye."), old.config)

    assert texts(memory) == [*stored, "Bye.", "Read."]


@pytest.mark.parametrize(
    ("how", "first_id"), [("deleted", None), ("cleared", None), ("trimmed", None), ("lost", "1")]
)
def test_a_thread_that_only_lost_its_messages_hides_nothing(how, first_id, loft, memory):
    with ScriptedEndpoint(then="Ok.") as endpoint:
        agent = with_middleware(endpoint, loft, saver := InMemorySaver())
        agent.invoke({"messages": [HumanMessage("Hello.", id=first_id)]}, ONE)
        messages = agent.invoke(said(PEANUTS), ONE)["messages"]
        if how == "deleted":
            saver.delete_thread("1")
        elif how == "lost":
            agent = with_middleware(endpoint, loft, InMemorySaver())
        else:
            ids = [REMOVE_ALL_MESSAGES] if how == "cleared" else [m.id for m in messages[:3]]
            agent.update_state(ONE, {"messages": [RemoveMessage(id=each) for each in ids]})
        agent.invoke({"messages": [HumanMessage("Hello.", id=first_id)]}, ONE)
        agent.invoke(said(ASK), ONE)

    assert texts(memory)[:4] == ["Hello.", "Ok.", PEANUTS, "Ok."]
    assert "peanuts" in endpoint.llm.calls[-1].text
