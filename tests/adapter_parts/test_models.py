import json

import pytest
from langchain_anthropic import ChatAnthropic
from langchain_core.callbacks import get_usage_metadata_callback
from langchain_core.embeddings import DeterministicFakeEmbedding
from langchain_core.language_models import FakeListChatModel
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from llama_index.core.embeddings import MockEmbedding
from llama_index.core.instrumentation.dispatcher import active_instrument_tags, instrument_tags
from llama_index.core.llms import MockLLM
from llama_index.llms.openai_like import OpenAILike
from pydantic import BaseModel

from memloft import Loft, Message, ModelError, Reply, UsageError
from memloft.models import ScriptedLLM
from memloft.models.llm import ask_json, ask_text
from memloft_langgraph import LangChainEmbedder, LangChainLLM
from memloft_llamaindex import LlamaIndexEmbedder, LlamaIndexLLM
from scripted_endpoint import RawResponse, ScriptedEndpoint

QUESTION = [Message("system", "Be brief."), Message("user", "Where do I live?")]


class Home(BaseModel):
    city: str


def langchain(endpoint, **more):
    return LangChainLLM(ChatOpenAI(base_url=endpoint.url, api_key="none", model="scripted", **more))


def llamaindex(endpoint, **more):
    abilities = {"is_chat_model": True, "is_function_calling_model": True, **more}
    return LlamaIndexLLM(OpenAILike(api_base=endpoint.url, api_key="none", model="m", **abilities))


@pytest.fixture(params=[langchain, llamaindex])
def connect(request):
    return request.param


def test_a_reply_has_its_text_and_counts(connect):
    with ScriptedEndpoint(Reply("Ghent", prompt_tokens=7, completion_tokens=2)) as endpoint:
        reply = connect(endpoint).complete(QUESTION, max_tokens=20)

    assert reply == Reply("Ghent", prompt_tokens=7, completion_tokens=2)
    assert endpoint.llm.calls[0].max_tokens == 20
    assert list(endpoint.llm.calls[0].messages) == QUESTION


def test_a_cut_off_reply_is_never_kept(connect):
    with (
        ScriptedEndpoint(Reply("You live in", truncated=True)) as endpoint,
        pytest.raises(ModelError, match="ran out of tokens"),
    ):
        ask_text(connect(endpoint), QUESTION)


def test_a_schema_reaches_the_model(connect):
    with ScriptedEndpoint({"city": "Ghent"}) as endpoint:
        assert ask_json(connect(endpoint), QUESTION, Home) == Home(city="Ghent")

    assert "city" in json.dumps(endpoint.bodies)


@pytest.mark.parametrize("wrapped", [False, True])
def test_a_model_without_structured_output_is_asked_in_words(wrapped):
    model = FakeListChatModel(responses=['{"city": "Ghent"}'])
    llm = LangChainLLM(model.with_retry() if wrapped else model)

    assert ask_json(llm, QUESTION, Home, max_tokens=20) == Home(city="Ghent")


def test_parallel_tool_calls_go_out_and_their_results_come_back(connect, memory):
    tools = memory.tools().definitions()
    calls = [ScriptedLLM.tool_call("retrieve_memory", query=query) for query in ("home", "city")]
    with ScriptedEndpoint(calls, "Ghent") as endpoint:
        llm = connect(endpoint)
        reply = llm.complete(QUESTION, tools=tools)
        results = [Message("tool", "Ghent", tool_call_id=call.id) for call in reply.tool_calls]
        llm.complete([*QUESTION, reply.message, *results], tools=tools)

    assert [json.loads(call.arguments)["query"] for call in reply.tool_calls] == ["home", "city"]
    assert list(endpoint.llm.calls[1].messages[2:]) == [reply.message, *results]
    offered = [tool["function"]["parameters"]["properties"] for tool in endpoint.bodies[0]["tools"]]
    assert offered == [tool["function"]["parameters"]["properties"] for tool in tools]


async def test_a_running_graph_sees_nothing_of_memlofts_calls():
    with ScriptedEndpoint(Reply("private", prompt_tokens=7)) as endpoint:
        llm, own = langchain(endpoint), FakeListChatModel(responses=["public"])

        def answer(state):
            assert ask_text(llm, QUESTION) == "private"
            return {"messages": [own.invoke("Hi")]}

        graph = StateGraph(MessagesState).add_node(answer).add_edge(START, "answer").compile()
        with get_usage_metadata_callback() as usage:
            chunks = [
                c.text async for c, _ in graph.astream({"messages": []}, stream_mode="messages")
            ]

    assert "".join(chunks) == "public"
    assert usage.usage_metadata == {}


def test_a_llamaindex_call_is_not_tagged_as_the_agents():
    class TagReporter(MockLLM):
        def complete(self, prompt, **options):
            return super().complete(repr(active_instrument_tags.get()))

    with instrument_tags({"run": "agent"}):
        assert "agent" in TagReporter().complete("Hi").text
        assert ask_text(LlamaIndexLLM(TagReporter()), QUESTION) == "{}"


@pytest.mark.parametrize(
    "embedder",
    [
        lambda size: LangChainEmbedder(DeterministicFakeEmbedding(size=size)),
        lambda size: LlamaIndexEmbedder(MockEmbedding(embed_dim=size)),
    ],
)
def test_an_embedder_serves_a_loft_and_is_told_from_another(store, embedder):
    with Loft(store, embedder=embedder(8)) as loft:
        loft.memory("ana").documents.put(("notes",), "k", {}, search_by=["tea"])
        (found,) = loft.memory("ana").documents.search(query="tea")
        assert found.score == pytest.approx(1, abs=0.01)
    with Loft(store, embedder=embedder(16)) as loft, pytest.raises(UsageError, match="embedder"):
        loft.memory("ana").add("I live in Ghent.")


@pytest.mark.parametrize(
    "adapter", [LangChainLLM, LangChainEmbedder, LlamaIndexLLM, LlamaIndexEmbedder]
)
def test_a_models_name_is_not_a_model(adapter):
    with pytest.raises(UsageError, match="not str"):
        adapter("openai:small")


@pytest.mark.parametrize(("own", "sent"), [(None, None), (4000, 4000), (10, 30)])
@pytest.mark.parametrize("connect", [langchain, llamaindex])
def test_memloft_never_lowers_a_models_own_limit(connect, own, sent):
    with ScriptedEndpoint("Ghent") as endpoint:
        llm = connect(endpoint, max_tokens=own)
        ask_text(llm, QUESTION, max_tokens=30)

    assert endpoint.llm.calls[0].max_tokens == sent
    assert llm.model.max_tokens == own


@pytest.mark.filterwarnings("ignore:You are attempting to use structured output")
def test_claude_keeps_its_budget_for_thinking_and_may_answer_in_words():
    thought = {"type": "thinking", "thinking": "Hm.", "signature": "signed"}
    reply = {
        **{"id": "1", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5"},
        "content": [thought, {"type": "text", "text": '{"city": "Ghent"}'}],
        "stop_reason": "end_turn",
        "usage": {"input_tokens": 7, "output_tokens": 2},
    }
    with ScriptedEndpoint(then=RawResponse(200, json.dumps(reply))) as endpoint:
        endpoint.chat_path = "/v1/messages"
        claude = ChatAnthropic(
            base_url=endpoint.url.removesuffix("/v1"),
            api_key="none",
            model="claude-sonnet-4-5",
            max_tokens=4000,
            thinking={"type": "enabled", "budget_tokens": 2000},
        )
        assert ask_json(LangChainLLM(claude), QUESTION, Home, max_tokens=30) == Home(city="Ghent")

    assert {body["max_tokens"] for body in endpoint.bodies} == {4000}
