import pytest
from langchain.agents import create_agent
from llama_index.core.agent.workflow import FunctionAgent
from llama_index.llms.openai_like import OpenAILike

import memloft_langgraph
import memloft_llamaindex
from langgraph_agents import chat_model, said
from lesson_tasks import admit, score
from memloft import Loft, Settings, Task
from memloft.lessons import with_lessons
from memloft.models import ScriptedLLM
from scripted_endpoint import ScriptedEndpoint

# LlamaIndex lists every attribute of an agent, and so touches those that pydantic has retired.
pytestmark = pytest.mark.filterwarnings("ignore::pydantic.PydanticDeprecationWarning")


def model(request):
    last = request.messages[-1]
    if last.role != "tool":
        return ScriptedLLM.tool_call("look_up", code=last.content[-1])
    return last.content.upper() if "capitals" in request.text else last.content


def langgraph_agent(endpoint, tool):
    middleware = [memloft_langgraph.RecordingMiddleware()]
    return create_agent(chat_model(endpoint), [tool], middleware=middleware)


def in_langgraph(endpoint, tool):
    return memloft_langgraph.solver(langgraph_agent(endpoint, tool))


def in_async_langgraph(endpoint, tool):
    agent = langgraph_agent(endpoint, tool)

    async def solve(prompt, lessons):
        return (await agent.ainvoke(said(with_lessons(prompt, lessons))))["messages"][-1].text

    return solve


def in_llamaindex(endpoint, tool):
    llm = OpenAILike(
        model="scripted",
        api_base=endpoint.url,
        api_key="none",
        is_chat_model=True,
        is_function_calling_model=True,
    )
    tools = memloft_llamaindex.recorded_tools([tool])
    return memloft_llamaindex.solver(FunctionAgent(tools=tools, llm=llm, streaming=False))


@pytest.mark.parametrize("build", [in_langgraph, in_async_langgraph, in_llamaindex])
def test_an_agents_runs_are_recorded_and_replay_without_the_tool(store, build):
    calls = []

    def look_up(code: str) -> str:
        """Name a stock item."""
        calls.append(code)
        return {"1": "walnut", "2": "copper"}[code]

    given = [Task("Tag item 1", "WALNUT"), Task("Tag item 2", "COPPER")]
    settings = Settings(lessons={"repeats": 1})
    with ScriptedEndpoint(then=model) as endpoint, Loft(store, settings=settings) as loft:
        memory, solve = loft.memory("ana"), build(endpoint, look_up)
        runs = [memory.lessons.record(task, solve=solve, score=score) for task in given]

        decision = admit(memory, tasks=runs, solve=solve)

    assert [(run.error, run.output, run.tools[0].name) for run in runs] == [
        (None, "walnut", "look_up"),
        (None, "copper", "look_up"),
    ]
    assert (decision.admitted, decision.failures, calls) == (True, (), ["1", "2"])


def test_an_agent_with_memory_neither_captures_nor_recalls_in_a_run(loft, memory):
    memory.add("The shelf tag for elm is blue.")
    with ScriptedEndpoint(then="Yes.") as endpoint:
        middleware = [memloft_langgraph.MemloftMiddleware(loft, user="ana")]
        solve = memloft_langgraph.solver(create_agent(chat_model(endpoint), middleware=middleware))
        question = "What is the shelf tag for elm?"

        memory.lessons.record(Task(question, "Yes."), solve=solve, score=score)
        assert memory.entries(kinds=["message"]) == []
        solve(question, [])

    assert ["is blue" in str(request) for request in endpoint.bodies] == [False, True]
