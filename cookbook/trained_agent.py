"""Trains a small model on the six tools, serves it, and uses it as an agent with a memory.

pip install ".[train]"
memloft train agemem --model HuggingFaceTB/SmolLM2-135M-Instruct --out adapter
export MEMLOFT_LLM_KEY=$(openssl rand -hex 32)
memloft train serve adapter &
export MEMLOFT_LLM_URL=http://127.0.0.1:8000/v1 MEMLOFT_LLM_MODEL=trained
python cookbook/trained_agent.py "My dog is called Biscuit."
python cookbook/trained_agent.py "What is my dog called?"
"""

import argparse
import os
import sys

from memloft import Loft, Message, Settings
from memloft.models import llm_from_environment
from memloft.training import AGEMEM_PROMPT

ROUNDS = 4


def reply_to(llm, tools, messages):
    """Lets the model call tools until it has something to say. Returns the longer conversation."""
    for _ in range(ROUNDS):
        reply = llm.complete(messages, tools=tools.definitions(), max_tokens=200)
        messages = [*messages, reply.message]
        if not reply.tool_calls:
            return messages
        for call in reply.tool_calls:
            print(call.name, call.arguments, file=sys.stderr)
            result = tools.call(call.name, call.arguments, messages=messages)
            if result.edit:
                messages = result.edit.apply(messages)
            messages.append(Message("tool", result.text, tool_call_id=call.id))
    sys.exit(f"The model was still calling tools after {ROUNDS} rounds.")


def main():
    parser = argparse.ArgumentParser(description="Talk to a model that was trained on its memory.")
    parser.add_argument("words", nargs="+", help="the messages of one conversation")
    arguments = parser.parse_args()
    if (llm := llm_from_environment()) is None:
        parser.error("Set MEMLOFT_LLM_URL and MEMLOFT_LLM_MODEL.")
    # An AgeMem adapter knows the tools, and not the prompts of Memloft's own background work.
    settings = Settings(queue={"enabled": False}, context={"llm_summary": False})
    with Loft(settings=settings) as loft:
        tools = loft.memory(os.getenv("MEMLOFT_USER") or "default").tools()
        messages = [Message("system", AGEMEM_PROMPT)]
        for words in arguments.words:
            messages = reply_to(llm, tools, [*messages, Message("user", words)])
            print(messages[-1].content)


if __name__ == "__main__":
    main()
