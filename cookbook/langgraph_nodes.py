"""The personal assistant again, as a StateGraph that you can add your own nodes to.

pip install ".[langgraph]" langchain-openai
export MEMLOFT_LLM_URL=http://localhost:11434/v1 MEMLOFT_LLM_MODEL=qwen3
python cookbook/langgraph_nodes.py "My dog is called Biscuit."
python cookbook/langgraph_nodes.py "What is my dog called?"
"""

import os
import sys
from uuid import uuid4

from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

from memloft import Loft
from memloft_langgraph import MemloftNodes


def build(model, memory):
    model = model.bind_tools(memory.tools)

    def answer(state):
        # Recalled text joins the messages only here, so that no checkpoint holds it.
        return {"messages": model.invoke(memory.prompt(state))}

    graph = StateGraph(MessagesState)
    graph.add_node("prepare", memory.prepare)
    graph.add_node("answer", answer)
    graph.add_node("tools", ToolNode(memory.tools))
    graph.add_node("capture", memory.capture)
    graph.add_edge(START, "prepare")
    graph.add_edge("prepare", "answer")
    graph.add_conditional_edges("answer", tools_condition, {"tools": "tools", END: "capture"})
    graph.add_edge("tools", "prepare")
    return graph.compile(checkpointer=InMemorySaver())


def main():
    model = ChatOpenAI(
        base_url=os.environ["MEMLOFT_LLM_URL"],
        model=os.environ["MEMLOFT_LLM_MODEL"],
        api_key=os.getenv("MEMLOFT_LLM_KEY", "none"),
    )
    with Loft() as loft:
        memory = MemloftNodes(
            loft,
            user=os.getenv("MEMLOFT_USER", "default"),
            system_prompt="You are a personal assistant. Answer briefly.",
        )
        agent = build(model, memory)
        thread = {"configurable": {"thread_id": str(uuid4())}}
        for words in sys.argv[1:] or sys.stdin:
            print(agent.invoke({"messages": [("user", words)]}, thread)["messages"][-1].text)


if __name__ == "__main__":
    main()
