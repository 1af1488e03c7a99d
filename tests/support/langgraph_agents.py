"""LangGraph agents on a scripted endpoint, reached through the real client."""

from langchain.agents import create_agent
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

from agent_runs import search
from memloft_langgraph import MemloftMiddleware, MemloftNodes

SYSTEM = "You are a careful assistant."


def chat_model(endpoint):
    return ChatOpenAI(base_url=endpoint.url, model="scripted", api_key="none", max_retries=0)


def with_middleware(endpoint, loft, checkpointer=None, system=SYSTEM, **options):
    return create_agent(
        chat_model(endpoint),
        [search],
        system_prompt=system,
        middleware=[MemloftMiddleware(loft, **{"user": "ana", **options})],
        checkpointer=checkpointer,
    )


def with_nodes(endpoint, loft, checkpointer=None, system=SYSTEM, **options):
    options = {"user": "ana", **options}
    nodes = MemloftNodes(loft, system_prompt=system, other_tools=[tool(search)], **options)
    model = chat_model(endpoint).bind_tools(nodes.tools)
    graph = StateGraph(MessagesState)
    graph.add_node("prepare", nodes.prepare)
    graph.add_node("model", lambda state: {"messages": model.invoke(nodes.prompt(state))})
    graph.add_node("tools", ToolNode(nodes.tools))
    graph.add_node("capture", nodes.capture)
    graph.add_edge(START, "prepare")
    graph.add_edge("prepare", "model")
    graph.add_conditional_edges("model", tools_condition, {"tools": "tools", "__end__": "capture"})
    graph.add_edge("tools", "prepare")
    return graph.compile(checkpointer=checkpointer)


def thread(name):
    return {"configurable": {"thread_id": name}}


def said(content):
    return {"messages": [{"role": "user", "content": content}]}
