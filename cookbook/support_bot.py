"""One support bot for many customers, with a shared handbook and erasure on request.

pip install ".[langgraph]" langchain-openai
export MEMLOFT_LLM_URL=http://localhost:11434/v1 MEMLOFT_LLM_MODEL=qwen3
python cookbook/support_bot.py
"""

import os
from dataclasses import dataclass

from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver

from memloft import Loft
from memloft_langgraph import MemloftMiddleware

HANDBOOK = [
    "A kettle can be returned within 45 days of delivery.",
    "Refunds reach the customer's card in five working days.",
]


@dataclass
class Caller:
    """Fill this from your own sign-in, never from what the customer types."""

    email: str


def user_of(email):
    # With the prefix, no customer can sign up under the handbook's name.
    return f"customer:{email}"


class SupportBot:
    def __init__(self, model, loft):
        self.loft, self.checkpointer = loft, InMemorySaver()
        for rule in HANDBOOK:
            loft.memory("handbook").add(rule)
        memory = MemloftMiddleware(
            loft, user=lambda runtime: user_of(runtime.context.email), shared=["handbook"]
        )
        self.agent = create_agent(
            model,
            system_prompt="You are a shop's support agent. Answer briefly, by the handbook.",
            middleware=[memory],
            context_schema=Caller,
            checkpointer=self.checkpointer,
        )

    def ask(self, email, words):
        thread = {"configurable": {"thread_id": email}}
        state = self.agent.invoke({"messages": [("user", words)]}, thread, context=Caller(email))
        return state["messages"][-1].text

    def erase(self, email):
        # The checkpointer has its own copy of what the customer wrote.
        self.checkpointer.delete_thread(email)
        self.loft.erase(user_of(email))


def main():
    model = ChatOpenAI(
        base_url=os.environ["MEMLOFT_LLM_URL"],
        model=os.environ["MEMLOFT_LLM_MODEL"],
        api_key=os.getenv("MEMLOFT_LLM_KEY", "none"),
    )
    with Loft() as loft:
        bot = SupportBot(model, loft)
        print(bot.ask("ana@example.com", "My order is number 7731. Can I return the kettle?"))
        print(bot.ask("bo@example.com", "What is my order number?"))
        bot.erase("ana@example.com")
        print(bot.ask("ana@example.com", "What is my order number?"))


if __name__ == "__main__":
    main()
