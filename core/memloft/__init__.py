"""Memory that an LLM agent drives itself."""

from memloft.context.edit import ContextEdit
from memloft.errors import (
    MemloftError,
    MemloftWarning,
    ModelError,
    NotFoundError,
    StoreError,
    UsageError,
)
from memloft.loft import Loft
from memloft.memory import Memory
from memloft.messages import Message, ToolCall
from memloft.models.embedder import Embedder, OnnxEmbedder
from memloft.models.llm import LLM, Reply
from memloft.models.openai_llm import OpenAILLM, llm_from_environment
from memloft.models.scripted import ScriptedLLM
from memloft.models.tokens import count_tokens
from memloft.operations.documents import Document, Documents
from memloft.operations.tokens import Tokens
from memloft.overviews import Page, Profile, Segment, Tiers, Trait
from memloft.projects import project_space
from memloft.settings import Settings
from memloft.storage.filters import Filters
from memloft.storage.tokens import Token
from memloft.tools.specs import ToolSpec, tool_specs
from memloft.tools.toolset import ToolResult, Toolset
from memloft.types import KINDS, Consolidation, Deletion, Entry, Hit, Progress, Recall

__all__ = [
    "KINDS",
    "LLM",
    "Consolidation",
    "ContextEdit",
    "Deletion",
    "Document",
    "Documents",
    "Embedder",
    "Entry",
    "Filters",
    "Hit",
    "Loft",
    "MemloftError",
    "MemloftWarning",
    "Memory",
    "Message",
    "ModelError",
    "NotFoundError",
    "OnnxEmbedder",
    "OpenAILLM",
    "Page",
    "Profile",
    "Progress",
    "Recall",
    "Reply",
    "ScriptedLLM",
    "Segment",
    "Settings",
    "StoreError",
    "Tiers",
    "Token",
    "Tokens",
    "ToolCall",
    "ToolResult",
    "ToolSpec",
    "Toolset",
    "Trait",
    "UsageError",
    "count_tokens",
    "llm_from_environment",
    "project_space",
    "tool_specs",
]
