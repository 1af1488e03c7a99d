"""Every adapter gives the brief once a conversation, and again after compaction."""

from itertools import pairwise

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from llama_index.core.memory import Memory as ChatMemory

from agent_runs import assert_all_valid_within, call
from chat_stores import closing_chat_stores
from conversations import bulk
from langgraph_agents import said, thread, with_middleware, with_nodes
from llamaindex_agents import agent_at
from memloft_llamaindex import MemloftBlock, MemloftMemory, memory_tools
from scripted_endpoint import ScriptedEndpoint

# LlamaIndex lists every attribute of an agent, and so touches those that pydantic has retired.
pytestmark = pytest.mark.filterwarnings("ignore::pydantic.PydanticDeprecationWarning")

RULE = "Always answer in French."
COMPACTING = ["middleware", "nodes", "memory"]
EVERY = pytest.mark.parametrize("adapter", [*COMPACTING, "block"])


@pytest.fixture
async def converse(loft, memory, adapter):
    """Starts a conversation, and returns the function that takes a turn in it."""

    def start(endpoint, budget=30_000, **options):
        if adapter in ("middleware", "nodes"):
            build = with_middleware if adapter == "middleware" else with_nodes
            graph = build(endpoint, loft, InMemorySaver(), token_budget=budget, **options)
            config = thread(endpoint.url)
            return lambda words: graph.ainvoke(said(words), config)
        if adapter == "memory":
            chat = MemloftMemory.from_memory(memory, token_limit=budget, **options)
        else:
            blocks = [MemloftBlock(memory, **options)]
            chat = ChatMemory.from_defaults(memory_blocks=blocks, token_limit=budget)
        agent = agent_at(endpoint, memory_tools(memory))
        return lambda words: agent.run(words, memory=chat)

    async with closing_chat_stores():
        yield start


@pytest.fixture
def rule(memory):
    return memory.pin(memory.add(RULE, kind="preference").id)


def counts(endpoint, words):
    return [request.text.count(words) for request in endpoint.llm.calls]


def assert_each_extends_the_last(bodies):
    for earlier, later in pairwise(bodies):
        assert later["messages"][: len(earlier["messages"])] == earlier["messages"]


@EVERY
async def test_it_comes_once_and_what_was_sent_stays_until_it_is_deleted(converse, memory, rule):
    with ScriptedEndpoint(call("search", topic="A"), then="Bien.") as endpoint:
        ask = converse(endpoint)
        await ask("Install date-fns.")
        memory.pin(memory.add("Never use tabs.").id)
        await ask("Which language do you always answer in?")
        memory.delete(rule.id)
        await ask("What is a quince?")
        await ask("And a medlar?")

    assert counts(endpoint, RULE) == [1, 1, 1, 0, 0]
    assert counts(endpoint, "<memloft-brief>") == [1, 1, 1, 0, 0]
    assert_each_extends_the_last(endpoint.bodies[:3])
    assert_each_extends_the_last(endpoint.bodies[3:])
    assert not [entry for entry in memory.entries() if "French" in entry.text]


@EVERY
async def test_what_a_conversation_says_is_not_briefed_back_to_it(converse):
    with ScriptedEndpoint(then="Bien.") as first, ScriptedEndpoint(then="Bien.") as second:
        ask = converse(first)
        await ask(RULE)
        await ask("Install date-fns.")
        await converse(second)("Install date-fns.")

    assert counts(first, "<memloft-brief>") == [0, 0]
    assert counts(second, "<memloft-brief>") == counts(second, RULE) == [1]


@EVERY
@pytest.mark.usefixtures("rule")
async def test_it_comes_again_after_compaction(converse, adapter):
    with ScriptedEndpoint(then="Bien.") as endpoint:
        ask = converse(endpoint, budget=3000)
        for number in range(5):
            await ask(bulk(45, f"Lot{number}"))

    assert counts(endpoint, bulk(45, "Lot0"))[-1] == 0
    assert counts(endpoint, "<memloft-brief>") == counts(endpoint, RULE) == [1] * 5
    if adapter in COMPACTING:
        assert_all_valid_within(3000, endpoint.llm.calls)


@pytest.mark.parametrize("adapter", COMPACTING)
@pytest.mark.usefixtures("rule")
async def test_it_comes_again_at_once_when_the_model_edits_it_away(converse):
    with ScriptedEndpoint("Lu.", "Lu.", call("summarize_context"), then="Bien.") as endpoint:
        ask = converse(endpoint)
        for words in (bulk(40), bulk(40, "Pallet"), "Tidy up.", "Thanks."):
            await ask(words)

    assert counts(endpoint, "<memloft-summary>") == [0, 0, 0, 1, 1]
    assert counts(endpoint, RULE) == [1] * 5
    assert_each_extends_the_last(endpoint.bodies[3:])


@pytest.mark.parametrize(
    ("adapter", "options", "given"),
    [
        *((adapter, {"brief": False}, 0) for adapter in [*COMPACTING, "block"]),
        ("middleware", {"recall": False}, 0),
        ("memory", {"recall": False, "brief": True}, 1),
    ],
)
@pytest.mark.usefixtures("rule")
async def test_it_can_be_turned_off(converse, options, given):
    with ScriptedEndpoint("Fine.") as endpoint:
        await converse(endpoint, **options)("Install date-fns.")

    assert counts(endpoint, "<memloft-brief>") == [given]
