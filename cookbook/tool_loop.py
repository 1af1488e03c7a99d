"""A plain tool-calling loop that gives any OpenAI-compatible model a memory.

export MEMLOFT_LLM_URL=http://localhost:11434/v1 MEMLOFT_LLM_MODEL=qwen3
python cookbook/tool_loop.py "Remember that my dog is called Biscuit."
python cookbook/tool_loop.py "What is my dog called?"
"""

import argparse
import os
import sys

from openai import OpenAI

from memloft import Loft

SYSTEM = (
    "You are an assistant with a long-term memory. "
    "When the user tells you a fact, call add_memory. "
    "When the user asks a question, call retrieve_memory first."
)


def answer(client, model, tools, words, rounds):
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": words}]

    def ask(**options):
        completion = client.chat.completions.create(
            model=model, messages=messages, temperature=0, **options
        )
        return completion.choices[0].message

    seen, results = set(), []
    for _ in range(rounds):
        reply = ask(tools=tools.definitions())
        if not reply.tool_calls:
            return reply.content
        calls = {(call.function.name, call.function.arguments) for call in reply.tool_calls}
        if calls <= seen:
            break
        seen |= calls
        messages.append(reply.to_dict())
        for call in reply.tool_calls:
            print(f"{call.function.name} {call.function.arguments}", file=sys.stderr)
            result = tools.call(call.function.name, call.function.arguments, messages=messages)
            if result.edit:
                messages = result.edit.apply(messages)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result.text})
            results.append(result.text)
    # A small model goes on calling tools while it sees any, even in the history, so the last
    # request shows only their results.
    messages = [
        {"role": "system", "content": "Reply to the user in one short sentence."},
        {"role": "user", "content": "\n\n".join([*results, words])},
    ]
    return ask().content


def main():
    parser = argparse.ArgumentParser(description="Talk to a model that has a memory.")
    parser.add_argument("words")
    parser.add_argument("--rounds", type=int, default=5, help="most rounds of tool calls")
    arguments = parser.parse_args()
    url, model = os.getenv("MEMLOFT_LLM_URL"), os.getenv("MEMLOFT_LLM_MODEL")
    if not url or not model:
        parser.error("Set MEMLOFT_LLM_URL and MEMLOFT_LLM_MODEL.")
    client = OpenAI(base_url=url, api_key=os.getenv("MEMLOFT_LLM_KEY") or "none")
    with client, Loft() as loft:
        tools = loft.memory(os.getenv("MEMLOFT_USER") or "default").tools()
        print(answer(client, model, tools, arguments.words, arguments.rounds))


if __name__ == "__main__":
    main()
