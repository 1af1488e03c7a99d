"""Contexts that are used again, and models that sign their thinking."""

import pytest
from llama_index.core.agent.workflow import AgentWorkflow, FunctionAgent
from llama_index.core.base.llms.types import ThinkingBlock, ToolCallBlock
from llama_index.core.llms import ChatMessage, TextBlock
from llama_index.core.llms.mock import MockFunctionCallingLLM
from llama_index.core.memory import Memory as ChatMemory
from llama_index.core.workflow import Context

from agent_runs import FACT, QUESTION, call, texts
from chat_stores import closing_chat_stores
from llamaindex_agents import agent_at
from memloft import UsageError
from memloft_llamaindex import MemloftBlock, MemloftMemory
from memloft_llamaindex.dialect import DIALECT
from scripted_endpoint import ScriptedEndpoint

# LlamaIndex lists every attribute of an agent, and so touches those that pydantic has retired.
pytestmark = pytest.mark.filterwarnings("ignore::pydantic.PydanticDeprecationWarning")


@pytest.fixture(autouse=True)
async def _close_chat_stores():
    async with closing_chat_stores():
        yield


def composed(memory, **options):
    return ChatMemory.from_defaults(memory_blocks=[MemloftBlock(memory, brief=False)], **options)


@pytest.mark.parametrize("in_workflow", [False, True])
@pytest.mark.parametrize("second", [MemloftMemory.from_memory, composed])
async def test_a_context_is_refused_with_another_users_memory(loft, second, in_workflow):
    ana, bo = loft.memory("ana"), loft.memory("bo")
    with ScriptedEndpoint(then="Fine.") as endpoint:
        agent = AgentWorkflow([agent_at(endpoint)]) if in_workflow else agent_at(endpoint)
        context, chat = Context(agent), MemloftMemory.from_memory(ana)
        await agent.run("Hello.", ctx=context, memory=chat)
        with pytest.raises(UsageError, match="its own Context"):
            await agent.run(FACT, ctx=context, memory=second(bo))

    assert "Biscuit" not in repr([ana.entries(), await chat.aget_all(), endpoint.bodies])


@pytest.mark.filterwarnings("ignore:Skipping serialization of known unserializable key")
async def test_a_context_drops_a_composed_memory_and_so_mixes_no_users(loft):
    ana, bo = loft.memory("ana"), loft.memory("bo")
    with ScriptedEndpoint(then="Fine.") as endpoint:
        context = Context(agent := agent_at(endpoint))
        await agent.run("Hello.", ctx=context, memory=composed(ana))
        await agent.run(FACT, ctx=context, memory=composed(bo))

    assert "Biscuit" not in repr(ana.entries())
    assert "Biscuit" in repr(bo.entries())


async def test_an_agents_state_is_written_into_no_history(memory):
    chat = MemloftMemory.from_memory(memory)
    with ScriptedEndpoint(then="Fine.") as endpoint:
        agent = agent_at(endpoint, initial_state={"cart": "empty"})
        for words in ("Hello.", "Bye."):
            await agent.run(words, memory=chat)

    assert [request.text.count("cart") for request in endpoint.llm.calls] == [1, 1]
    assert "cart" not in repr(memory.entries())


def thinking_agent(requests):
    def reply(messages, **_):
        requests.append([message.model_dump() for message in messages])
        signed = {"signature": str(len(requests))}
        blocks = [
            ThinkingBlock(content="Hm.", additional_information=signed),
            TextBlock(text="Ok."),
        ]
        return ChatMessage(role="assistant", blocks=blocks)

    llm = MockFunctionCallingLLM(response_generator=reply)
    return FunctionAgent(llm=llm, system_prompt="Be careful.", streaming=False)


def assert_thinking_follows_what_it_was_signed_with(requests):
    """As newer Claude models require."""
    for request in requests:
        for position, message in enumerate(request):
            for block in (each for each in message["blocks"] if each["block_type"] == "thinking"):
                signed = requests[int(block["additional_information"]["signature"]) - 1]
                assert request[:position] == signed


@pytest.mark.parametrize("insert_method", ["system", "user"])
async def test_a_block_changes_nothing_under_signed_thinking(memory, insert_method):
    dog = memory.add(FACT)
    memory.add("My car is a red Volvo.")
    requests, chat = [], composed(memory, insert_method=insert_method)
    agent = thinking_agent(requests)
    await agent.run(QUESTION, memory=chat)
    await agent.run("Which car do I drive?", memory=chat)
    memory.delete(dog.id)
    await agent.run("What is a quince?", memory=chat)
    await agent.run("And a medlar?", memory=chat)
    chat.memory_blocks = [MemloftBlock(memory)]
    await agent.run("Which car was it?", memory=chat)

    assert_thinking_follows_what_it_was_signed_with(requests)
    assert [repr(request).count("'Hm.'") for request in requests] == [0, 1, 0, 1, 0]
    assert ["Biscuit" in repr(request) for request in requests] == [True, True, False, False, False]
    assert "Volvo" in repr(requests[1])
    assert "Volvo" not in repr(await chat.aget_all())


async def test_a_blocks_recalls_stay_within_the_room_that_its_memory_leaves(memory):
    things = ["boat", "piano", "garden", "printer", "bicycle", "oven"]
    for thing in things:
        memory.add(f"My {thing} was last serviced in Ghent by Marta.")
    requests, chat = [], composed(memory, token_limit=800)
    agent = thinking_agent(requests)
    for thing in things:
        await agent.run(f"Who serviced my {thing}?", memory=chat)

    assert_thinking_follows_what_it_was_signed_with(requests)
    for thing, request in zip(things, requests, strict=True):
        assert f"My {thing} was" in repr(request)
    assert repr(requests[-1]).count("Marta") < len(things)


THOUGHT, WORDS = ThinkingBlock(content="Hm."), TextBlock(text="Looking.")
CALL = ToolCallBlock(tool_call_id="1", tool_name="search", tool_kwargs={})


@pytest.mark.parametrize(
    ("blocks", "signatures", "left"),
    [
        ([THOUGHT, CALL], [None, "call"], ["call"]),
        (
            [THOUGHT, THOUGHT, WORDS, CALL, CALL],
            [None, None, "words", "call"],
            ["words", "call", None],
        ),
        ([THOUGHT, CALL], ["both"], ["both"]),
        ([WORDS, CALL], [None, "call"], [None, "call"]),
    ],
)
def test_geminis_signatures_stay_with_their_blocks(blocks, signatures, left):
    message = ChatMessage(
        role="model", blocks=blocks, additional_kwargs={"thought_signatures": signatures}
    )

    bare = DIALECT.without_reasoning(message)
    reworded = DIALECT.with_text(bare, "Shorter.")

    assert bare.blocks == [block for block in blocks if block is not THOUGHT]
    assert bare.additional_kwargs["thought_signatures"] == left
    first_call = reworded.blocks.index(CALL)
    assert reworded.additional_kwargs["thought_signatures"][first_call] in ("call", "both")
    assert message.additional_kwargs["thought_signatures"] == signatures


async def test_an_edited_history_hides_the_old_branch_until_it_is_set_again(memory):
    chat = MemloftMemory.from_memory(memory)
    with ScriptedEndpoint("Hi.", "No satay.", "No baklava.", "Bye.") as endpoint:
        agent = agent_at(endpoint)
        for words in ("Hello.", "I am allergic to peanuts."):
            await agent.run(words, memory=chat)
        old = await chat.aget_all()
        await agent.run("I am allergic to walnuts.", memory=chat, chat_history=old[:2])
        assert "peanuts" not in endpoint.llm.calls[-1].text + repr(memory.entries())
        await chat.aset(old)
        await agent.run("Thanks.", memory=chat)

    assert texts(memory) == [*(message.content for message in old), "Thanks.", "Bye."]


async def test_a_subagents_task_is_not_the_users(memory):
    with (
        ScriptedEndpoint(call("delegate"), "Done.") as outer,
        ScriptedEndpoint("{}") as inner,
    ):

        async def delegate() -> str:
            """Ask the helper."""
            own = MemloftMemory.from_memory(memory)
            return str(await agent_at(inner).run("Always answer in JSON.", memory=own))

        await agent_at(outer, [delegate]).run("Ask.", memory=MemloftMemory.from_memory(memory))

    assert len(inner.llm.calls) == 1
    assert [entry.text for entry in memory.entries()] == ["Ask.", "Done."]


@pytest.mark.parametrize("kept_by", ["memory", "block", "caller"])
async def test_what_is_said_again_is_stored_again(memory, clock, kept_by):
    chat = composed(memory) if kept_by == "block" else MemloftMemory.from_memory(memory, "log")
    history = None
    with ScriptedEndpoint(then="Logged.") as endpoint:
        for _ in range(3):
            if kept_by == "caller":
                history, chat = await chat.aget_all(), MemloftMemory.from_memory(memory, "log")
            await agent_at(endpoint).run("I took my insulin.", memory=chat, chat_history=history)
            clock.advance(days=1)

    assert texts(memory) == ["I took my insulin.", "Logged."] * 3


@pytest.mark.parametrize("has_seats", [False, True])
@pytest.mark.parametrize("make", [MemloftMemory.from_memory, composed])
async def test_words_beside_a_call_count_only_if_it_succeeds(memory, make, has_seats):
    def book() -> str:
        """Books the flight."""
        if not has_seats:
            raise RuntimeError("It is full.")
        return "Done."

    def reply(sent, **_):
        assert "memloft_failed" not in repr(sent)
        if len(sent) > 1:
            return ChatMessage("That is all.", role="assistant")
        asks = ToolCallBlock(tool_call_id="1", tool_name="book", tool_kwargs={})
        return ChatMessage(role="assistant", blocks=[TextBlock(text="I have booked it."), asks])

    llm = MockFunctionCallingLLM(response_generator=reply)
    agent, chat = FunctionAgent(llm=llm, tools=[book], streaming=False), make(memory)
    for words in ("Book it.", "Bye."):
        await agent.run(words, memory=chat)

    assert "That is all." in texts(memory)
    assert ("I have booked it." in texts(memory)) == has_seats
