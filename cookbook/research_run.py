"""A long run that reads more than its context holds, and manages that context itself.

pip install ".[langgraph]" langchain-openai
export MEMLOFT_LLM_URL=http://localhost:11434/v1 MEMLOFT_LLM_MODEL=qwen3
python cookbook/research_run.py docs "How does deleting work, and what does it leave behind?"

The model may summarise or filter when it likes. If it does not, the middleware compacts for it.
What leaves the context stays searchable, in a space of its own.
"""

import argparse
import os
from pathlib import Path

from langchain.agents import create_agent
from langchain_openai import ChatOpenAI

from memloft import Loft
from memloft_langgraph import MemloftMiddleware

SYSTEM = (
    "You research a question by reading documents, one at a time. Save each finding with "
    "add_memory. After a dead end, call filter_context to drop it. Before you answer, call "
    "retrieve_memory to get your findings back. The documents: {names}."
)


def main():
    parser = argparse.ArgumentParser(description="Answer a question from a folder of documents.")
    parser.add_argument("folder", type=Path, help="holds .md and .txt files")
    parser.add_argument("question")
    parser.add_argument("--budget", type=int, default=4000, help="most tokens in a request")
    arguments = parser.parse_args()
    paths = sorted(arguments.folder.glob("*"))
    documents = {path.name: path for path in paths if path.suffix.lower() in (".md", ".txt")}
    if not documents:
        parser.error(f"{arguments.folder} has no .md or .txt file.")

    def read_document(name: str) -> str:
        """Read one of the documents in full."""
        if name not in documents:
            return f"There is no such document. Choose from: {', '.join(documents)}."
        return documents[name].read_text(encoding="utf-8-sig", errors="replace")

    model = ChatOpenAI(
        base_url=os.environ["MEMLOFT_LLM_URL"],
        model=os.environ["MEMLOFT_LLM_MODEL"],
        api_key=os.getenv("MEMLOFT_LLM_KEY", "none"),
    )
    with Loft() as loft:
        user = os.getenv("MEMLOFT_USER", "default")
        memory = MemloftMiddleware(loft, user=user, space="research", token_budget=arguments.budget)
        system = SYSTEM.format(names=", ".join(documents))
        agent = create_agent(model, [read_document], system_prompt=system, middleware=[memory])
        state = agent.invoke({"messages": [("user", arguments.question)]}, {"recursion_limit": 400})
        print(state["messages"][-1].text)


if __name__ == "__main__":
    main()
