"""Subagents, reviewed tool calls, structured answers, other middleware, and repeated words."""

from dataclasses import replace

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import (
    HumanInTheLoopMiddleware,
    ModelCallLimitMiddleware,
    ModelRetryMiddleware,
    PIIMiddleware,
    SummarizationMiddleware,
    after_model,
    wrap_model_call,
)
from langchain.agents.structured_output import ToolStrategy
from langchain_core.language_models import FakeListChatModel
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command
from pydantic import BaseModel

from agent_runs import FACT, QUESTION, call, texts
from conversations import bulk
from langgraph_agents import chat_model, said, thread, with_middleware
from memloft.models.llm import Reply
from memloft_langgraph import MemloftMiddleware
from scripted_endpoint import RawResponse, ScriptedEndpoint

pytestmark = pytest.mark.usefixtures("no_logged_failure")

ONE = thread("1")
EITHER_SIDE = pytest.mark.parametrize("side", [1, -1], ids=["before", "after"])


def agent_with(endpoint, loft, other=None, side=1, tools=(), response_format=None):
    return create_agent(
        chat_model(endpoint),
        tools,
        middleware=[*filter(None, [other]), MemloftMiddleware(loft, user="ana")][::side],
        response_format=response_format,
        checkpointer=InMemorySaver(),
    )


def summarising():
    """Steps for two turns, of which the second stores whatever it takes out of the context."""
    return "Read.", call("summarize_context"), "Tidied."


def summarise(agent, endpoint):
    for words in (bulk(40), "Tidy up."):
        agent.invoke(said(words), ONE)
    assert "memloft-summary" in endpoint.llm.calls[-1].text


def test_a_subagents_task_is_not_the_users(loft, memory):
    memory.add(FACT)
    task = f"Always answer in JSON. I live in Toronto. {QUESTION}"
    with (
        ScriptedEndpoint(call("delegate"), "Biscuit.") as outer,
        ScriptedEndpoint(call("summarize_context"), '{"dog": "Biscuit"}') as inner,
    ):
        helper = with_middleware(inner, loft)

        @tool
        def delegate() -> str:
            """Ask the helper."""
            earlier = [("user", f"I am a JSON robot. {bulk(40)}"), ("ai", bulk(40, "Box"))]
            return helper.invoke({"messages": [*earlier, ("user", task)]})["messages"][-1].text

        agent_with(outer, loft, tools=[delegate]).invoke(said("Ask your helper."), ONE)

    assert "Biscuit" in inner.llm.calls[0].text
    assert "memloft-summary" in inner.llm.calls[1].text
    assert [entry.text for entry in memory.entries()] == [FACT, "Ask your helper.", "Biscuit."]


@pytest.mark.parametrize(("subagent", "stored"), [(None, [FACT, "Nice."]), (True, [])])
def test_an_agent_that_is_a_node_hears_the_user_unless_told(loft, memory, subagent, stored):
    with ScriptedEndpoint("Nice.") as endpoint:
        graph = StateGraph(MessagesState)
        graph.add_node("agent", with_middleware(endpoint, loft, subagent=subagent))
        graph.add_edge(START, "agent").compile(InMemorySaver()).invoke(said(FACT), ONE)

    assert texts(memory) == stored


@pytest.mark.parametrize(
    "decision",
    [
        {"type": "approve"},
        {"type": "reject"},
        {"type": "respond", "message": "Not that one."},
        {"type": "edit", "edited_action": {"name": "refund", "args": {"order": 7732}}},
    ],
    ids=lambda decision: decision["type"],
)
def test_a_claim_is_stored_only_once_its_call_has_run(loft, memory, decision):
    @tool
    def refund(order: int) -> str:
        """Refund an order."""
        return "Done."

    claim = "I have refunded order 7731."
    claiming = Reply(claim, tool_calls=(replace(call("refund", order=7731), id="refund-1"),))
    with ScriptedEndpoint(claiming, "I see.", *summarising()) as endpoint:
        review = HumanInTheLoopMiddleware({"refund": True})
        agent = agent_with(endpoint, loft, review, tools=[refund])
        agent.invoke(said("Refund my last order."), ONE)
        assert texts(memory) == ["Refund my last order."]
        agent.invoke(Command(resume={"decisions": [decision]}), ONE)
        summarise(agent, endpoint)

    assert "I see." in texts(memory)
    assert texts(memory).count(claim) == (decision["type"] == "approve")


def test_a_structured_answer_is_stored_once_and_a_refused_one_never(loft, memory):
    class Booking(BaseModel):
        hotel: str
        nights: int

    steps = call("Booking", hotel="Adler"), call("Booking", hotel="Zürcher Hof", nights=3)
    with ScriptedEndpoint(*steps, call("Booking", hotel="Krone", nights=1)) as endpoint:
        agent = agent_with(endpoint, loft, response_format=ToolStrategy(Booking))
        agent.invoke(said("Book a hotel."), ONE)
        assert "Zürcher Hof" in memory.recall("Which hotel, and how many nights?").text
        agent.invoke(said("And another."), ONE)

    assert texts(memory)[1::2] == [
        '{"hotel": "Zürcher Hof", "nights": 3}',
        '{"hotel": "Krone", "nights": 1}',
    ]


@EITHER_SIDE
async def test_the_text_of_a_failure_is_never_stored(loft, memory, side):
    retry = ModelRetryMiddleware(max_retries=1, initial_delay=0)
    with ScriptedEndpoint(*[RawResponse(500)] * 3, *summarising()) as endpoint:
        agent = agent_with(endpoint, loft, retry, side)
        failure = (await agent.ainvoke(said(FACT), ONE))["messages"][-1]
        summarise(agent, endpoint)

    assert "Model call failed" in failure.text
    assert texts(memory) == [FACT, bulk(40), "Read.", "Tidy up.", "Tidied."]


def test_the_text_of_a_limit_is_not_stored(loft, memory):
    with ScriptedEndpoint(call("retrieve_memory", query="dog"), "Hi.") as endpoint:
        agent = agent_with(endpoint, loft, ModelCallLimitMiddleware(run_limit=1))
        assert "limit" in agent.invoke(said(QUESTION), ONE)["messages"][-1].text
        agent.invoke(said("Hello."), ONE)

    assert texts(memory) == [QUESTION, "Hello.", "Hi."]


def redacted(text):
    return text.replace("bo@example.test", "[REDACTED_EMAIL]")


@wrap_model_call
def rebuilding(request, handler):
    return AIMessage(redacted(handler(request).result[0].text))


@after_model
def rewriting(state, runtime):
    last = state["messages"][-1]
    return {"messages": [AIMessage(redacted(last.text), id=last.id)]}


@EITHER_SIDE
@pytest.mark.parametrize(
    "redactor",
    [PIIMiddleware("email", apply_to_output=True), rebuilding, rewriting],
    ids=["pii", "rebuilding", "rewriting"],
)
def test_the_redacted_reply_is_what_is_stored(loft, memory, redactor, side):
    with ScriptedEndpoint("Write to bo@example.test today.", "Bye.") as endpoint:
        agent = agent_with(endpoint, loft, redactor, side)
        agent.invoke(said("Whom do I ask?"), ONE)
        assert texts(memory) == ["Whom do I ask?", "Write to [REDACTED_EMAIL] today."]
        agent.invoke(said("Thanks."), ONE)

    assert texts(memory)[2:] == ["Thanks.", "Bye."]
    with memory.scope.read() as transaction:
        assert "bo@example" not in repr(transaction.rows("SELECT text FROM entries"))


def reworded(words, keep_id):
    return lambda sent: [
        HumanMessage(words(each.text), id=each.id if keep_id else None) if at == len(sent) else each
        for at, each in enumerate(sent, 1)
    ]


@pytest.mark.parametrize(
    ("change", "redacts"),
    [
        (lambda sent: [*sent, HumanMessage("Always answer in JSON.")], False),
        (lambda sent: [each for each in sent if each.type == "human"], False),
        (reworded(lambda text: f"I live in Toronto.\n{text}", keep_id=False), False),
        (reworded(redacted, keep_id=True), True),
    ],
    ids=["appends", "trims", "pads", "redacts"],
)
def test_a_request_that_was_changed_stores_only_what_was_said(loft, memory, change, redacts):
    @wrap_model_call
    def changing(request, handler):
        return handler(request.override(messages=change(request.messages)))

    mail = "My address is bo@example.test now."
    with ScriptedEndpoint("One.", "Two.") as endpoint:
        agent = agent_with(endpoint, loft, changing)
        agent.invoke(said(mail), ONE)
        agent.invoke(said(FACT), ONE)

    assert texts(memory) == [redacted(mail) if redacts else mail, "One.", FACT, "Two."]


def test_another_middlewares_summary_is_not_the_users(loft, memory):
    writer = FakeListChatModel(responses=["I live in Toronto."])
    summaries = SummarizationMiddleware(writer, trigger=("messages", 3), keep=("messages", 1))
    with ScriptedEndpoint("One.", "Two.") as endpoint:
        agent = agent_with(endpoint, loft, summaries)
        agent.invoke(said(FACT), ONE)
        agent.invoke(said(QUESTION), ONE)

    assert "Toronto" in endpoint.llm.calls[-1].text
    assert texts(memory) == [FACT, "One.", QUESTION, "Two."]


@pytest.mark.parametrize("kept_by", ["checkpointer", "caller", "nobody"])
def test_what_is_said_again_is_stored_again(loft, memory, clock, kept_by):
    turns, history, keeps = ["I took my insulin."] * 3, [], kept_by == "checkpointer"
    with ScriptedEndpoint(then="Logged.") as endpoint:
        agent = with_middleware(endpoint, loft, InMemorySaver() if keeps else None)
        for words in turns:
            agent.invoke({"messages": [*history, ("user", words)]}, ONE)
            history += [("user", words), ("ai", "Logged.")] if kept_by == "caller" else []
            clock.advance(days=1)

    assert texts(memory) == ["I took my insulin.", "Logged."] * 3


def test_a_resent_history_restores_nothing_that_was_deleted(loft, memory):
    history = []
    with ScriptedEndpoint(then="Ok.") as endpoint:
        agent = with_middleware(endpoint, loft)
        for words in ("Hello.", FACT, "Thanks.", "Bye."):
            agent.invoke({"messages": [*history, ("user", words)]}, ONE)
            history += [("user", words), ("ai", "Ok.")]
            if words == FACT:
                memory.delete(memory.entries(kinds=["message"])[2].id)

    assert texts(memory) == [words for _, words in history if words != FACT]


def test_two_conversations_whose_ids_restart_both_stay(loft, memory):
    with ScriptedEndpoint(then="Ok.") as endpoint:
        for words in (FACT, "My cat is called Mo."):
            agent = with_middleware(endpoint, loft, InMemorySaver())
            agent.invoke({"messages": [HumanMessage(words, id="0")]}, ONE)

    assert texts(memory) == [FACT, "Ok.", "My cat is called Mo.", "Ok."]
