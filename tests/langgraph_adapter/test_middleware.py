import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import wrap_model_call
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage, HumanMessage
from langgraph.checkpoint.memory import InMemorySaver

from agent_runs import FACT, QUESTION, call
from conversations import bulk
from langgraph_agents import chat_model, said, thread, with_middleware
from memloft import UsageError
from memloft_langgraph import MemloftMiddleware, memory_tools
from scripted_endpoint import ScriptedEndpoint


@pytest.mark.parametrize("part", ["tools", "context_tools", "capture", "recall"])
def test_each_part_can_be_turned_off(loft, memory, part):
    memory.add(FACT)
    with ScriptedEndpoint("Fine.") as endpoint:
        with_middleware(endpoint, loft, **{part: False}).invoke(said(QUESTION))

    (request,) = endpoint.llm.calls
    assert len(request.tools) == {"tools": 1, "context_tools": 5}.get(part, 7)
    assert ("Biscuit" in request.text) == (part != "recall")
    assert memory.count(kinds=["message"]) == (0 if part == "capture" else 2)


def test_an_ordinary_turn_streams_only_the_answer(loft, memory):
    memory.add(FACT)
    with ScriptedEndpoint("Fine.") as endpoint:
        update, end = with_middleware(endpoint, loft).stream(said(QUESTION), stream_mode="updates")

    assert end == {"MemloftMiddleware.after_agent": None}
    assert [message.content for message in update["model"]["messages"]] == ["Fine."]


def test_a_summary_is_not_streamed_as_if_it_were_said(loft):
    with ScriptedEndpoint(then="Fine.") as endpoint:
        agent = with_middleware(endpoint, loft, InMemorySaver(), tools=False, token_budget=1000)
        agent.invoke(said(bulk(60)), thread("1"))
        chunks = list(agent.stream(said(bulk(50, "Box")), thread("1"), stream_mode="messages"))

    assert "memloft-summary" in endpoint.llm.calls[-1].text
    assert "".join(message.text for message, _ in chunks) == "Fine."


def test_edits_are_kept_beside_a_middleware_that_adds_its_own_message(loft):
    @wrap_model_call
    def remind(request, handler):
        return handler(request.override(messages=[HumanMessage("Be brief."), *request.messages]))

    with ScriptedEndpoint(then="Fine.") as endpoint:
        memloft = MemloftMiddleware(loft, user="ana", tools=False, token_budget=1000)
        agent = create_agent(
            chat_model(endpoint), middleware=[remind, memloft], checkpointer=InMemorySaver()
        )
        agent.invoke(said(bulk(60)), thread("1"))
        state = agent.invoke(said(bulk(40, "Box")), thread("1"))

    assert "memloft-summary" in state["messages"][0].content
    assert bulk(60) not in [message.content for message in state["messages"]]


def test_a_deletion_removes_the_thinking_that_followed_it_once(loft, memory):
    def thought(words):
        thinking = {"type": "thinking", "thinking": words, "signature": "s"}
        return AIMessage([thinking, {"type": "text", "text": "Fine."}])

    entry = memory.add(FACT)
    model = GenericFakeChatModel(messages=map(thought, ["It is Biscuit.", "Second.", "Third."]))
    memloft = MemloftMiddleware(loft, user="ana", tools=False)
    agent = create_agent(model, middleware=[memloft], checkpointer=InMemorySaver())
    agent.invoke(said(QUESTION), thread("1"))
    memory.delete(entry.id)
    agent.invoke(said("Hello."), thread("1"))
    state = agent.invoke(said("Goodbye."), thread("1"))

    assert [len(message.content) for message in state["messages"][1::2]] == [1, 2, 2]


def test_spaces_and_shared_users_can_follow_the_run(loft):
    loft.memory("handbook").add("Dogs may come to the office on Fridays.")
    loft.memory("ana", space="home").add(FACT)
    scope = {"space": lambda run: run.context["space"], "shared": lambda run: ["handbook"]}
    with ScriptedEndpoint("Fine.") as endpoint:
        agent = with_middleware(endpoint, loft, **scope)
        agent.invoke(said("May my dog come to the office?"), context={"space": "work"})

    assert "Fridays" in endpoint.llm.calls[0].text
    assert "Biscuit" not in endpoint.llm.calls[0].text


def test_the_tools_work_alone(loft):
    steps = call("add_memory", content=FACT), call("retrieve_memory", query="dog"), "Done."
    with ScriptedEndpoint(*steps) as endpoint:
        tools = memory_tools(loft, user=lambda runtime: runtime.context["user"])
        create_agent(chat_model(endpoint), tools).invoke(said("Hi."), context={"user": "bo"})

    assert "Biscuit" in endpoint.llm.calls[-1].messages[-1].content
    assert endpoint.llm.calls[0].tools == loft.memory("bo").tools().definitions()
    assert loft.users() == ["bo"]


def test_a_wrong_set_up_is_refused_at_once(loft, memory):
    with pytest.raises(UsageError, match='user="ana"'):
        MemloftMiddleware(loft)
    with pytest.raises(UsageError, match="must be a Loft"):
        MemloftMiddleware(memory, user="ana")
    with pytest.raises(UsageError, match="token budget"):
        MemloftMiddleware(loft, user="ana", token_budget=0)
