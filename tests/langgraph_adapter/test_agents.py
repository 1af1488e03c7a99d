"""Each test runs on the middleware and on the nodes."""

import pickle

import openai
import pytest
from langgraph.checkpoint.memory import InMemorySaver

from agent_runs import (
    FACT,
    PIXEL,
    QUESTION,
    assert_all_valid_within,
    break_store,
    call,
    long_run_words,
    searching,
    texts,
)
from conversations import assert_valid_request, bulk
from langgraph_agents import said, thread, with_middleware, with_nodes
from memloft import UsageError
from scripted_endpoint import RawResponse, ScriptedEndpoint


@pytest.fixture(params=[with_middleware, with_nodes])
def build(request):
    return request.param


def test_a_fact_reaches_another_thread_and_never_another_user(build, loft):
    with ScriptedEndpoint(then="Fine.") as endpoint:
        agent = build(endpoint, loft, InMemorySaver(), user=lambda run: run.context["user"])
        agent.invoke(said(FACT), thread("1"), context={"user": "ana"})
        agent.invoke(said(QUESTION), thread("2"), context={"user": "ana"})
        agent.invoke(said(QUESTION), thread("3"), context={"user": "bo"})
        agent.invoke(said("And how old is my dog?"), thread("2"), context={"user": "bo"})

    told, ana, bo, bo_in_anas_thread = (request.text for request in endpoint.llm.calls)
    assert "memloft-recall" not in told
    assert "Biscuit" in ana
    assert "Biscuit" not in bo + bo_in_anas_thread


async def test_async_streams_and_checkpoints_hold_no_recalled_text(build, loft, memory):
    memory.add(FACT)
    saver = InMemorySaver()
    modes = ["values", "updates", "messages", "debug"]
    with ScriptedEndpoint(call("retrieve_memory", query="dog"), "I know.") as endpoint:
        agent = build(endpoint, loft, saver)
        events = [e async for e in agent.astream(said(QUESTION), thread("1"), stream_mode=modes)]

    assert [request.text.count("Biscuit") for request in endpoint.llm.calls] == [1, 2]
    assert "I know." in repr(events)
    assert "Biscuit" not in repr(events)
    saved = pickle.dumps([dict(saver.blobs), list(saver.list(None))])
    assert b"I know." in saved
    assert b"Biscuit" not in saved


def test_sent_history_stays_as_it_was_until_a_memory_is_deleted(build, loft, memory):
    entry = memory.add(FACT)
    with ScriptedEndpoint(call("retrieve_memory", query="dog"), then="Fine.") as endpoint:
        agent = build(endpoint, loft, InMemorySaver())
        agent.invoke(said(QUESTION), thread("1"))
        memory.add("My dog is a beagle.")
        agent.invoke(said("What breed is my dog?"), thread("1"))
        memory.delete(entry.id)
        agent.invoke(said("Tell me my dog's name."), thread("1"))
        agent.invoke(said("Thanks."), thread("1"))

    first, second, third, fourth, fifth = (body["messages"] for body in endpoint.bodies)
    assert second[: len(first)] == first
    assert third[: len(second)] == second
    assert "beagle" in third[-1]["content"]
    assert "Biscuit" not in third[-1]["content"]
    assert "Biscuit" not in repr(fourth)
    assert fifth[: len(fourth)] == fourth


def test_resuming_after_a_failed_call_captures_each_message_once(build, loft, memory):
    with ScriptedEndpoint("Sure?", RawResponse(400), "Good.") as endpoint:
        agent = build(endpoint, loft, InMemorySaver())
        agent.invoke(said("yes"), thread("1"))
        with pytest.raises(openai.BadRequestError):
            agent.invoke(said("yes"), thread("1"))
        assert texts(memory) == ["yes", "Sure?", "yes"]
        agent.invoke(None, thread("1"))

    assert texts(memory) == ["yes", "Sure?", "yes", "Good."]


@pytest.mark.parametrize("config", [None, thread("1")])
def test_a_caller_that_resends_its_own_history_adds_nothing_twice(build, loft, memory, config):
    history = []
    with ScriptedEndpoint("Nice.", "Biscuit.", "Bye.") as endpoint:
        agent = build(endpoint, loft)
        for words in (FACT, QUESTION, "Thanks."):
            history.append({"role": "user", "content": words})
            answer = agent.invoke({"messages": history}, config)["messages"][-1].content
            history.append({"role": "assistant", "content": answer})

    assert texts(memory) == [message["content"] for message in history]
    assert "memloft-recall" not in endpoint.llm.calls[1].text


def test_an_image_reaches_the_model_and_its_words_are_stored(build, loft, memory):
    memory.add(FACT)
    image = {"type": "image_url", "image_url": {"url": PIXEL}}
    with ScriptedEndpoint("Yes.") as endpoint:
        build(endpoint, loft).invoke(said([{"type": "text", "text": "Is this my dog?"}, image]))

    recalled, _, sent = endpoint.bodies[0]["messages"][-1]["content"]
    assert "Biscuit" in recalled["text"]
    assert sent == image
    assert texts(memory) == ["Is this my dog?", "Yes."]


def test_an_edit_beside_parallel_calls_loses_no_result(build, loft, memory):
    calls = [
        call("add_memory", content=FACT),
        call("summarize_context"),
        call("filter_context", drop="shipments"),
        call("search", topic="Parcel"),
    ]
    with ScriptedEndpoint("Read.", "Read.", calls, "Done.") as endpoint:
        agent = build(endpoint, loft, InMemorySaver(), recall=False)
        for words in (bulk(40), bulk(40, "Pallet"), "Tidy up."):
            state = agent.invoke(said(words), thread("1"))

    last = endpoint.llm.calls[-1]
    assert_valid_request(last.messages)
    assert last.messages[1].content.startswith("<memloft-summary>")
    saved, summarized, refused, found = (message.content for message in last.messages[-4:])
    assert saved.startswith("Saved")
    assert "went from" in summarized
    assert "again" in refused
    assert "Parcel 89" in found
    assert len(state["messages"]) == 8
    assert texts(memory) == [bulk(40), "Read.", bulk(40, "Pallet"), "Read.", "Tidy up.", "Done."]


def test_no_argument_picks_the_user(build, loft):
    loft.memory("bo").add(FACT)
    with ScriptedEndpoint(call("retrieve_memory", query="dog", user="bo"), "No.") as endpoint:
        state = build(endpoint, loft).invoke(said(QUESTION))

    assert state["messages"][2].status == "error"
    assert "There is no argument 'user'" in endpoint.llm.calls[1].text
    assert "Biscuit" not in endpoint.llm.calls[1].text


@pytest.mark.parametrize("context", [None, {}, {"user": None}, {"user": ""}])
def test_a_run_with_no_user_is_refused_with_advice(build, loft, context):
    with ScriptedEndpoint() as endpoint:
        agent = build(endpoint, loft, user=lambda runtime: runtime.context["user"])
        with pytest.raises(UsageError, match=r'context=\{"user": "ana"\}'):
            agent.invoke(said(FACT), context=context)

    assert loft.users() == []


def test_the_agent_answers_while_memory_fails_and_catches_up(
    build, loft, memory, monkeypatch, caplog
):
    with ScriptedEndpoint(call("add_memory", content=FACT), then="Sorry.") as endpoint:
        agent = build(endpoint, loft, InMemorySaver())
        with monkeypatch.context() as patch:
            break_store(loft, patch)
            *_, result, answer = agent.invoke(said(FACT), thread("1"))["messages"]
        agent.invoke(said("Hello again."), thread("1"))

    assert (result.status, answer.content) == ("error", "Sorry.")
    assert "did not succeed" in endpoint.llm.calls[1].text
    assert "could not store the conversation" in caplog.text
    assert texts(memory) == [FACT, "Sorry.", "Hello again.", "Sorry."]


def test_the_budget_counts_a_long_system_prompt_within_one_long_turn(build, loft):
    steps = [[call("search", topic=f"A{n}"), call("search", topic=f"B{n}")] for n in range(4)]
    with ScriptedEndpoint(*steps, "Done.") as endpoint:
        agent = build(endpoint, loft, system=bulk(120, "Rule"), token_budget=4000)
        agent.invoke(said("Go through the logs."))

    assert_all_valid_within(4000, endpoint.llm.calls)
    assert [message.role for message in endpoint.llm.calls[-1].messages[-2:]] == ["tool", "tool"]


@pytest.mark.once
def test_two_hundred_bulky_turns_stay_within_the_budget(loft, memory):
    with ScriptedEndpoint(then=searching) as endpoint:
        agent = with_middleware(endpoint, loft, InMemorySaver(), token_budget=4000)
        for turn in range(1, 201):
            agent.invoke(said(long_run_words(turn)), thread("1"), durability="exit")
        agent.invoke(said(QUESTION), thread("1"))

    assert len(endpoint.llm.calls) == 402
    assert_all_valid_within(4000, endpoint.llm.calls)
    assert "Biscuit" in endpoint.llm.calls[-1].text
    assert any("Biscuit" in hit.entry.text for hit in memory.retrieve(QUESTION))
