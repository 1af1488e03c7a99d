import json

import pytest
from llama_index.core.agent.workflow import AgentStream, AgentWorkflow, ReActAgent
from llama_index.core.chat_engine import SimpleChatEngine
from llama_index.core.llms import ChatMessage, ImageBlock, TextBlock
from llama_index.core.memory import Memory as ChatMemory
from llama_index.core.storage.chat_store.base_db import MessageStatus
from llama_index.core.storage.chat_store.sql import SQLAlchemyChatStore
from llama_index.core.workflow import Context

from agent_runs import (
    FACT,
    PIXEL,
    QUESTION,
    assert_all_valid_within,
    break_store,
    call,
    long_run_words,
    searching,
)
from chat_stores import closing_chat_stores
from conversations import assert_valid_request, bulk
from llamaindex_agents import agent_at, llm_at
from memloft import UsageError
from memloft.models import count_tokens
from memloft_llamaindex import MemloftBlock, MemloftMemory, memory_tools
from scripted_endpoint import ScriptedEndpoint

# LlamaIndex lists every attribute of an agent, and so touches those that pydantic has retired.
pytestmark = pytest.mark.filterwarnings("ignore::pydantic.PydanticDeprecationWarning")

chat_of = MemloftMemory.from_memory


@pytest.fixture(autouse=True)
async def _close_chat_stores():
    async with closing_chat_stores():
        yield


def texts(memory):
    return [entry.text for entry in memory.entries(kinds=["message"])]


async def test_a_fact_reaches_another_session_and_never_another_user(loft):
    retrieve = call("retrieve_memory", query="dog")
    with ScriptedEndpoint("Nice.", retrieve, "Fine.", retrieve, "Fine.") as endpoint:
        agent = agent_at(endpoint)
        await agent.run(FACT, memory=chat_of(loft.memory("ana")))
        await agent.run(QUESTION, memory=chat_of(loft.memory("ana")))
        await agent.run(QUESTION, memory=chat_of(loft.memory("bo")))

    _, recalled, retrieved, _, other = endpoint.llm.calls
    assert "Biscuit" in recalled.text
    assert "Biscuit" in retrieved.messages[-1].content
    assert "Biscuit" not in other.text
    assert not any(key.startswith("memloft") for m in endpoint.bodies[2]["messages"] for key in m)


async def test_recalled_text_is_not_kept_or_streamed_and_goes_when_deleted(memory):
    entry, chat = memory.add(FACT), chat_of(memory, "monday")
    with ScriptedEndpoint(call("retrieve_memory", query="dog"), then="I know.") as endpoint:
        agent = agent_at(endpoint, streaming=True)
        context = Context(agent)
        handler = agent.run(QUESTION, ctx=context, memory=chat)
        events = [event async for event in handler.stream_events()]
        kept = repr([await handler, await chat.aget_all(), context.to_dict()])
        await agent.run("Is it hungry?", memory=chat)
        memory.delete(entry.id)
        await agent.run("Tell me my dog's name.", memory=chat)

    first, second, third, fourth = (body["messages"] for body in endpoint.bodies)
    assert (second[: len(first)], third[: len(second)]) == (first, second)
    assert repr(second).count("Biscuit") == 2
    assert "".join(event.delta for event in events if isinstance(event, AgentStream)) == "I know."
    assert {type(event).__name__ for event in events if "Biscuit" in repr(event)} == {"AgentInput"}
    assert "Biscuit" not in kept + repr(fourth)


@pytest.mark.parametrize("same_process", [True, False])
async def test_a_restored_context_goes_on_without_capturing_twice(memory, same_process):
    chat = chat_of(memory, "monday")
    with ScriptedEndpoint("Sure?", "Good.") as endpoint:
        agent = agent_at(endpoint)
        context = Context(agent)
        await agent.run("yes", ctx=context, memory=chat)
        saved = json.dumps(context.to_dict())
        if same_process:
            await agent.run("yes", ctx=Context.from_dict(agent, json.loads(saved)))
        else:
            restored = Context.from_dict(agent, json.loads(saved.replace(chat.handle, "gone")))
            await agent.run("yes", ctx=restored, memory=chat_of(memory, "monday"))

    assert texts(memory) == ["yes", "Sure?", "yes", "Good."]


async def test_a_caller_that_resends_its_own_history_adds_nothing_twice(memory):
    history = []
    with ScriptedEndpoint("Nice.", "Biscuit.", "Bye.") as endpoint:
        for words in (FACT, QUESTION, "Thanks."):
            chat = chat_of(memory, "monday")
            answer = await agent_at(endpoint).run(words, chat_history=history, memory=chat)
            history += [ChatMessage(words), answer.response]

    assert texts(memory) == [message.content for message in history]


def test_sync_calls_store_at_once_and_resetting_spares_the_long_term(memory):
    chat = chat_of(memory)
    chat.put(ChatMessage(FACT))
    chat.put_messages([ChatMessage("Nice.", role="assistant")])
    chat.set([ChatMessage("Something else.")])
    assert [message.content for message in chat.get_all()] == ["Something else."]
    chat.reset()

    assert chat.get_all() == []
    assert texts(memory) == [FACT, "Nice."]
    assert "Biscuit" in chat.get(input=QUESTION)[-1].content


async def test_users_who_share_a_chat_store_and_a_session_id_stay_apart(loft):
    shared = SQLAlchemyChatStore(table_name="chats")
    await chat_of(loft.memory("ana"), "1", chat_store=shared).aput(ChatMessage(FACT))

    assert len(await chat_of(loft.memory("ana"), "1", chat_store=shared).aget()) == 1
    assert await chat_of(loft.memory("bo"), "1", chat_store=shared).aget() == []


async def test_a_chat_engine_gets_recall_once(memory):
    memory.add(FACT)
    with ScriptedEndpoint("Fine.") as endpoint:
        engine = SimpleChatEngine.from_defaults(llm=llm_at(endpoint), memory=chat_of(memory))
        await engine.achat(QUESTION)

    assert endpoint.llm.calls[0].text.count("Biscuit") == 1
    assert texts(memory) == [QUESTION, "Fine."]


@pytest.mark.filterwarnings("ignore:is_running called from within a step")
async def test_a_react_agent_reads_what_it_retrieves_and_keeps_none_of_it(memory):
    memory.add(FACT)
    act = 'Thought: Look.\nAction: retrieve_memory\nAction Input: {"query": "dog"}'
    chat = chat_of(memory, recall=False)
    with ScriptedEndpoint(act, "Thought: Done.\nAnswer: I know.") as endpoint:
        agent = ReActAgent(llm=llm_at(endpoint), tools=memory_tools(), streaming=False)
        await agent.run(QUESTION, memory=chat)

    assert "Biscuit" in endpoint.llm.calls[1].text
    assert "Biscuit" not in repr(await chat.aget_all())


async def test_an_image_reaches_the_model_and_its_words_are_stored(memory):
    memory.add(FACT)
    message = ChatMessage(blocks=[TextBlock(text="Is this my dog?"), ImageBlock(url=PIXEL)])
    with ScriptedEndpoint("Yes.") as endpoint:
        await agent_at(endpoint).run(message, memory=chat_of(memory))

    recalled, _, image = endpoint.bodies[0]["messages"][-1]["content"]
    assert "Biscuit" in recalled["text"]
    assert image["image_url"]["url"] == PIXEL
    assert texts(memory) == ["Is this my dog?", "Yes."]


@pytest.mark.parametrize("composed", [False, True])
async def test_edits_beside_parallel_calls_lose_no_result(memory, composed):
    calls = [
        call("summarize_context"),
        call("filter_context", drop="cats"),
        call("search", topic="P"),
    ]
    chat = ChatMemory.from_defaults() if composed else chat_of(memory, recall=False)
    with ScriptedEndpoint("Read.", "Read.", calls, "Done.") as endpoint:
        agent = agent_at(endpoint, memory_tools(memory))
        for words in (bulk(40), bulk(40, "Pallet"), "Tidy up."):
            await agent.run(words, memory=chat)

    last = endpoint.llm.calls[-1]
    assert_valid_request(last.messages)
    assert [m.role for m in last.messages[1:]] == ["user", "user", "assistant", *["tool"] * 3]
    assert last.messages[1].content.startswith("<memloft-summary>")
    assert "P 89" in last.text
    assert texts(memory).count(bulk(40)) == 1


async def test_tools_refuse_a_wrong_or_missing_user(loft, memory):
    memory.add(FACT)
    retrieve = call("retrieve_memory", query="dog")
    with ScriptedEndpoint(retrieve, "No.", retrieve, "No.") as endpoint:
        bo = chat_of(loft.memory("bo"))
        await agent_at(endpoint, memory_tools(memory)).run(QUESTION, memory=bo)
        await agent_at(endpoint).run(QUESTION)

    assert "belong to another user" in endpoint.llm.calls[1].text
    assert "given no user" in endpoint.llm.calls[3].text
    with pytest.raises(UsageError, match=r'loft.memory\("ana"\)'):
        chat_of(loft)


def test_tools_can_be_called_directly_and_no_argument_picks_the_user(memory):
    add, _, _, retrieve, *_ = memory_tools(memory)

    assert add(content=FACT, user="bo").is_error
    assert not add(content=FACT).is_error
    assert "Biscuit" in retrieve("dog").content


async def test_the_agent_answers_while_memory_fails_and_catches_up(
    loft, memory, monkeypatch, caplog
):
    chat = chat_of(memory)
    with ScriptedEndpoint(call("add_memory", content=FACT), then="Sorry.") as endpoint:
        with monkeypatch.context() as patch:
            break_store(loft, patch)
            assert str(await agent_at(endpoint).run(FACT, memory=chat)) == "Sorry."
        await agent_at(endpoint).run("Hello again.", memory=chat)

    assert "did not succeed" in endpoint.llm.calls[1].text
    assert "could not store the conversation" in caplog.text
    assert texts(memory) == [FACT, "Sorry.", "Hello again.", "Sorry."]


@pytest.mark.parametrize("in_workflow", [False, True])
async def test_the_limit_counts_a_long_system_prompt_within_one_long_turn(memory, in_workflow):
    steps = [[call("search", topic=f"A{n}"), call("search", topic=f"B{n}")] for n in range(4)]
    with ScriptedEndpoint(*steps, "Done.") as endpoint:
        agent = agent_at(endpoint, system_prompt=bulk(120, "Rule"))
        runner = AgentWorkflow([agent]) if in_workflow else agent
        await runner.run("Go through the logs.", memory=chat_of(memory, token_limit=4000))

    assert_all_valid_within(4000, endpoint.llm.calls)
    assert [message.role for message in endpoint.llm.calls[-1].messages[-2:]] == ["tool", "tool"]


@pytest.mark.once
async def test_two_hundred_bulky_turns_stay_within_the_limit(memory):
    chat = chat_of(memory, token_limit=4000)
    with ScriptedEndpoint(then=searching) as endpoint:
        agent = agent_at(endpoint)
        agent.llm.reuse_client = True
        for turn in range(1, 201):
            await agent.run(long_run_words(turn), memory=chat)
        await agent.run(QUESTION, memory=chat)
        await agent.llm._get_aclient().close()

    assert len(endpoint.llm.calls) == 402
    assert_all_valid_within(4000, endpoint.llm.calls)
    assert "Biscuit" in endpoint.llm.calls[-1].text
    assert any("Biscuit" in hit.entry.text for hit in memory.retrieve(QUESTION))


async def test_a_block_stores_a_short_chat_and_recalls_it_in_another(memory):
    def composed():
        return ChatMemory.from_defaults(memory_blocks=[MemloftBlock(memory)])

    with ScriptedEndpoint(call("search", topic="Dog"), "Nice.", "Fine.") as endpoint:
        await agent_at(endpoint).run(FACT, memory=composed())
        await agent_at(endpoint).run(QUESTION, memory=composed())

    assert "memloft-recall" not in endpoint.llm.calls[1].text
    assert "Biscuit" in endpoint.llm.calls[2].text
    assert texts(memory) == [FACT, "Nice.", QUESTION, "Fine."]


async def test_a_block_gives_up_its_weakest_memories_first(memory):
    for text in (FACT, "My dog is a beagle.", "My dog sleeps on the sofa."):
        memory.add(text)
    block = MemloftBlock(memory, accept_short_term_memory=False)
    whole = await block.aget([ChatMessage(QUESTION)])
    shorter = await block.atruncate(whole, 5)

    assert count_tokens(shorter) <= count_tokens(whole) - 5
    assert "Biscuit" in shorter
    assert await block.atruncate(whole, 500) is None
    assert texts(memory) == []


async def test_a_block_stores_nothing_twice_in_a_slow_turn_or_on_overflow(memory, clock):
    chat = ChatMemory.from_defaults(memory_blocks=[MemloftBlock(memory)], token_limit=300)
    lines = [f"{bulk(3, f'Lot{number}')}" for number in range(8)]
    for number, line in enumerate(lines):
        await chat.aput(ChatMessage(line, role="assistant" if number % 2 else "user"))
        for _ in range(2):
            await chat.aget()
            clock.advance(minutes=5)

    assert len(await chat.aget_all(MessageStatus.ARCHIVED)) > 1
    assert texts(memory) == lines


async def test_two_objects_on_one_chat_store_see_each_others_changes(memory):
    shared = SQLAlchemyChatStore(table_name="chats")
    one, other = (chat_of(memory, "1", chat_store=shared, recall=False) for _ in range(2))

    async def seen(chat):
        return [message.content for message in await chat.aget()]

    await one.aput(ChatMessage("First."))
    await other.aput(ChatMessage("Second.", role="assistant"))
    assert await seen(one) == await seen(other) == ["First.", "Second."]
    await other.aset([ChatMessage("Third."), ChatMessage("Fourth.")])
    assert await seen(one) == ["Third.", "Fourth."]
    await other.areset()
    assert await seen(one) == []
