"""Memloft for LangGraph and LangChain."""

from importlib.util import find_spec

if not (find_spec("langchain") and find_spec("langgraph")):
    raise ModuleNotFoundError(
        'memloft_langgraph needs LangChain and LangGraph. Run: pip install "memloft[langgraph]"'
    )

from memloft_langgraph.middleware import MemloftMiddleware
from memloft_langgraph.models import LangChainEmbedder, LangChainLLM
from memloft_langgraph.nodes import MemloftNodes
from memloft_langgraph.recording import RecordingMiddleware, solver
from memloft_langgraph.retriever import MemloftRetriever
from memloft_langgraph.store import MemloftStore
from memloft_langgraph.tools import memory_tools

__all__ = [
    "LangChainEmbedder",
    "LangChainLLM",
    "MemloftMiddleware",
    "MemloftNodes",
    "MemloftRetriever",
    "MemloftStore",
    "RecordingMiddleware",
    "memory_tools",
    "solver",
]
