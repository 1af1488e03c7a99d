"""LlamaIndex agents on a scripted endpoint, reached through the real client."""

from llama_index.core.agent.workflow import FunctionAgent
from llama_index.llms.openai_like import OpenAILike

from agent_runs import search
from memloft_llamaindex import memory_tools


def llm_at(endpoint):
    return OpenAILike(
        api_base=endpoint.url,
        model="scripted",
        api_key="none",
        is_chat_model=True,
        is_function_calling_model=True,
        reuse_client=False,
    )


def agent_at(endpoint, tools=None, **options):
    options = {"system_prompt": "You are a careful assistant.", "streaming": False, **options}
    return FunctionAgent(
        llm=llm_at(endpoint), tools=[search, *(tools or memory_tools())], **options
    )
