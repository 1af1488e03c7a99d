import threading
import uuid

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

from agent_runs import FACT, PIXEL, QUESTION, break_store
from conversations import assert_valid_request, bulk
from memloft.context.conversation import count_message_tokens
from memloft.hosting import Host, HostOptions
from memloft_langgraph.dialect import DIALECT
from stores import files_holding, said


def host_of(memory, **options):
    return Host(memory, DIALECT, session="monday", options=HostOptions(**options))


def step(tool, *results):
    calls = [{"id": f"c{n}", "name": tool, "args": {}} for n in range(len(results))]
    answers = [ToolMessage(text, tool_call_id=f"c{n}") for n, text in enumerate(results)]
    return [AIMessage("", tool_calls=calls), *answers]


def read(prompt):
    return [DIALECT.read(message).message for message in prompt]


def retrieved(host, query, **arguments):
    result, _ = host.call_tool("retrieve_memory", {"query": query, **arguments}, packed=True)
    return result.text


def test_a_packed_result_shows_the_model_what_the_tool_said(memory):
    for week in range(8):
        memory.add(f"In week {week}: {bulk(week * 4 + 1)}")
    host = host_of(memory, recall=False)

    for limit in (1, 3, 8):
        packed = retrieved(host, "shipments", limit=limit)
        told = memory.tools().call("retrieve_memory", {"query": "shipments", "limit": limit}).text
        assert "crates" not in packed
        assert host.prompt([HumanMessage("Hi."), *step("retrieve_memory", packed)])[-1].text == told


def test_references_from_a_user_or_another_tool_stay_text(memory):
    memory.add(FACT)
    host = host_of(memory, recall=False)
    packed = retrieved(host, "dog")

    assert "Biscuit" not in repr(host.prompt([HumanMessage(packed), *step("browse", packed)]))


def test_a_retrieved_result_that_must_shrink_still_keeps_no_text(memory):
    for number in range(6):
        memory.add(bulk(12, f"Lot{number}"))
    host = host_of(memory, recall=False, token_budget=500)
    history = [HumanMessage("Hi."), *step("retrieve_memory", retrieved(host, "crates"))]

    prepared = host.prepare(history)

    assert "crates" in prepared.prompt[-1].text
    assert count_message_tokens(read(prepared.prompt)) <= 500
    assert "crates" not in repr(prepared.history)


def test_images_count_towards_the_budget(memory):
    image = {"type": "image_url", "image_url": {"url": PIXEL}}
    host, history = host_of(memory, token_budget=4000), []
    for number in range(8):
        question = HumanMessage([{"type": "text", "text": f"Describe photo {number}."}, image])
        prepared = host.prepare([*history, question])
        history = [*prepared.history, AIMessage(f"Photo {number} shows a field.")]

        assert 1 <= repr(prepared.prompt).count(PIXEL) <= 3


def test_the_budget_holds_while_the_store_is_down(loft, memory, monkeypatch, caplog):
    break_store(loft, monkeypatch)
    history = [HumanMessage(bulk(200)), AIMessage("Read."), HumanMessage(QUESTION)]

    prepared = host_of(memory, token_budget=600).prepare(history)

    assert count_message_tokens(read(prepared.prompt)) <= 600
    assert "could not store what it takes out" in caplog.text


def test_what_compaction_removes_during_an_outage_is_stored_afterwards(loft, memory, monkeypatch):
    history = [HumanMessage("Any crates?"), *step("search", bulk(60)), AIMessage("Many.")]
    with monkeypatch.context() as outage:
        break_store(loft, outage)
        prepared = host_of(memory, token_budget=400).prepare([*history, HumanMessage(QUESTION)])
    assert bulk(60) not in [message.text for message in prepared.history]

    memory.add("I row.")

    assert {"Any crates?", bulk(60)} <= set(said(memory, session="monday"))


def test_a_question_that_cannot_fit_is_sent_whole_with_a_warning(memory, caplog):
    history = [HumanMessage(bulk(100)), *step("search", "Found.")]

    prepared = host_of(memory, token_budget=300).prepare(history)

    assert [message.text for message in prepared.prompt] == [bulk(100), "", "Found."]
    assert "over its budget of 300" in caplog.text


def test_the_next_turn_of_a_thread_does_not_store_an_erased_user_again(loft, memory):
    host = host_of(memory)
    history = host.capture([HumanMessage(FACT, id="1"), AIMessage("Nice.", id="2")])
    loft.erase("ana")

    host.prepare([*history, HumanMessage("Hello.", id="3")])

    assert [entry.text for entry in memory.entries(kinds=["message"])] == ["Hello."]


@pytest.mark.parametrize("ids", [True, False])
@pytest.mark.parametrize("edit", ["budget", "summarize_context", "filter_context"])
def test_an_edit_after_an_erase_stores_only_the_turns_since(loft, memory, store, ids, edit):
    def turn(name):
        asked = HumanMessage(f"Any crates from {name}?", id=str(uuid.uuid4()) if ids else None)
        return [asked, *step("search", bulk(40, name)), AIMessage(f"{name} sent crates.")]

    host = host_of(memory, recall=False, token_budget=400)
    history = host.capture([AIMessage("Welcome back from Zorblax."), *turn("Zorblax")])
    loft.erase("ana")
    history = host.capture([*history, *turn("Quillon"), HumanMessage("Thanks. Will it rain?")])

    if edit == "budget":
        host.prepare(history)
    else:
        host.call_tool(edit, {"drop": "crates"} if edit == "filter_context" else {}, history)

    assert bulk(40, "Quillon") in said(memory)
    assert files_holding(store, "Zorblax") == []


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    moves=st.lists(st.lists(st.sampled_from([0, 1, 20, 90]), max_size=3), max_size=8),
    budget=st.integers(700, 2000),
)
def test_every_request_is_valid_and_within_its_budget(memory, moves, budget):
    host, history = host_of(memory, token_budget=budget), [HumanMessage("Any shipments?")]
    for rows in moves:
        turn = [AIMessage("None."), HumanMessage(f"And at depot {len(history)}?")]
        history += step("search", *map(bulk, rows)) if rows else turn
        prepared = host.prepare(history)
        history = prepared.history

        assert_valid_request(read(prepared.prompt))
        assert count_message_tokens(read(prepared.prompt)) <= budget
        assert prepared.prompt[-1].type == ("tool" if rows else "human")
        assert host.prepare(history) == prepared


@pytest.mark.parametrize(
    "use",
    [
        lambda host: host.prepare([HumanMessage(QUESTION)]),
        lambda host: host.capture([HumanMessage(FACT)]),
        lambda host: host.recall(QUESTION),
        lambda host: host.call_tool("retrieve_memory", {"query": QUESTION}),
    ],
)
def test_background_work_starts_with_the_first_use_and_not_before(memory, use):
    before = set(threading.enumerate())
    host = host_of(memory)
    assert set(threading.enumerate()) <= before

    use(host)

    assert "memloft" in {thread.name for thread in set(threading.enumerate()) - before}
