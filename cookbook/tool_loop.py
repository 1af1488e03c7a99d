"""A plain tool-calling loop that gives any OpenAI-compatible model a memory.

export MEMLOFT_LLM_URL=http://localhost:11434/v1 MEMLOFT_LLM_MODEL=qwen3
python cookbook/tool_loop.py "Remember that my dog is called Biscuit."
python cookbook/tool_loop.py "What is my dog called?"
"""

import os
import sys

from openai import OpenAI

from memloft import Loft

SYSTEM = (
    "You are an assistant with a long-term memory. "
    "When the user tells you a fact, call add_memory. "
    "When the user asks a question, call retrieve_memory first."
)
MOST_ROUNDS = 6


def answer(client, model, tools, question):
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": question}]
    for _ in range(MOST_ROUNDS):
        completion = client.chat.completions.create(
            model=model, messages=messages, tools=tools.definitions(), temperature=0
        )
        reply = completion.choices[0].message
        if not reply.tool_calls:
            return reply.content
        messages.append(reply.to_dict())
        for call in reply.tool_calls:
            print(f"{call.function.name} {call.function.arguments}", file=sys.stderr)
            result = tools.call(call.function.name, call.function.arguments, messages=messages)
            if result.edit:
                messages = result.edit.apply(messages)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result.text})
    sys.exit(f"The model was still calling tools after {MOST_ROUNDS} rounds.")


def main():
    url, model = os.getenv("MEMLOFT_LLM_URL"), os.getenv("MEMLOFT_LLM_MODEL")
    if not url or not model or len(sys.argv) < 2:
        sys.exit(__doc__)
    client = OpenAI(base_url=url, api_key=os.getenv("MEMLOFT_LLM_KEY") or "none")
    with client, Loft() as loft:
        tools = loft.memory(os.getenv("MEMLOFT_USER") or "default").tools()
        print(answer(client, model, tools, " ".join(sys.argv[1:])))


if __name__ == "__main__":
    main()
