"""A LlamaIndex agent that remembers across conversations and restarts, and streams its answers.

pip install ".[llamaindex]" llama-index-llms-openai-like
export MEMLOFT_LLM_URL=http://localhost:11434/v1 MEMLOFT_LLM_MODEL=qwen3
python cookbook/llamaindex_agent.py "My dog is called Biscuit."
python cookbook/llamaindex_agent.py "What is my dog called?"
"""

import asyncio
import os
import sys

from llama_index.core.agent.workflow import AgentStream, FunctionAgent
from llama_index.llms.openai_like import OpenAILike

from memloft import Loft
from memloft_llamaindex import MemloftMemory, memory_tools


async def main():
    llm = OpenAILike(
        api_base=os.environ["MEMLOFT_LLM_URL"],
        model=os.environ["MEMLOFT_LLM_MODEL"],
        api_key=os.getenv("MEMLOFT_LLM_KEY", "none"),
        is_chat_model=True,
        is_function_calling_model=True,
    )
    # The tools serve the user of the memory that each run is given.
    agent = FunctionAgent(
        llm=llm, tools=memory_tools(), system_prompt="You are a personal assistant. Answer briefly."
    )
    async with Loft() as loft:
        memory = MemloftMemory.from_memory(loft.memory(os.getenv("MEMLOFT_USER", "default")))
        for words in sys.argv[1:] or sys.stdin:
            run = agent.run(words, memory=memory)
            async for event in run.stream_events():
                if isinstance(event, AgentStream):
                    print(event.delta, end="", flush=True)
            await run
            print()


if __name__ == "__main__":
    asyncio.run(main())
