"""A personal assistant in LangGraph that remembers across threads and restarts.

pip install ".[langgraph]" langchain-openai
export MEMLOFT_LLM_URL=http://localhost:11434/v1 MEMLOFT_LLM_MODEL=qwen3
python cookbook/langgraph_assistant.py "My dog is called Biscuit."
python cookbook/langgraph_assistant.py "What is my dog called?"
"""

import os
import sys
from uuid import uuid4

from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver

from memloft import Loft
from memloft_langgraph import MemloftMiddleware


def main():
    model = ChatOpenAI(
        base_url=os.environ["MEMLOFT_LLM_URL"],
        model=os.environ["MEMLOFT_LLM_MODEL"],
        api_key=os.getenv("MEMLOFT_LLM_KEY", "none"),
    )
    with Loft() as loft:
        agent = create_agent(
            model,
            system_prompt="You are a personal assistant. Answer briefly.",
            middleware=[MemloftMiddleware(loft, user=os.getenv("MEMLOFT_USER", "default"))],
            checkpointer=InMemorySaver(),
        )
        thread = {"configurable": {"thread_id": str(uuid4())}}
        for words in sys.argv[1:] or sys.stdin:
            print(agent.invoke({"messages": [("user", words)]}, thread)["messages"][-1].text)


if __name__ == "__main__":
    main()
