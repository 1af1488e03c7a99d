"""Memloft for LlamaIndex."""

from importlib.util import find_spec

if not (find_spec("llama_index") and find_spec("llama_index.core")):
    raise ModuleNotFoundError(
        'memloft_llamaindex needs LlamaIndex. Run: pip install "memloft[llamaindex]"'
    )

from memloft_llamaindex.block import MemloftBlock
from memloft_llamaindex.memory import MemloftMemory
from memloft_llamaindex.models import LlamaIndexEmbedder, LlamaIndexLLM
from memloft_llamaindex.recording import recorded_tools, solver
from memloft_llamaindex.retriever import MemloftRetriever
from memloft_llamaindex.tools import memory_tools

__all__ = [
    "LlamaIndexEmbedder",
    "LlamaIndexLLM",
    "MemloftBlock",
    "MemloftMemory",
    "MemloftRetriever",
    "memory_tools",
    "recorded_tools",
    "solver",
]
