"""Memory that an LLM agent drives itself."""

from memloft.admin.tokens import Tokens
from memloft.context.edit import ContextEdit
from memloft.documents.api import Documents
from memloft.documents.sql import Document
from memloft.errors import (
    MemloftError,
    MemloftWarning,
    ModelError,
    NotFoundError,
    StoreError,
    UsageError,
)
from memloft.lessons.api import Lessons
from memloft.lessons.values import Task
from memloft.loft import Loft
from memloft.memory import Memory
from memloft.messages import Message, ToolCall
from memloft.models.embedder import Embedder
from memloft.models.llm import LLM, Reply
from memloft.projects import project_space
from memloft.settings import Settings
from memloft.storage.copying import CopyReport
from memloft.storage.filters import Filters
from memloft.storage.tokens import Token
from memloft.types import Consolidation, Deletion, Entry, Hit, Progress, Recall

__all__ = [
    "LLM",
    "Consolidation",
    "ContextEdit",
    "CopyReport",
    "Deletion",
    "Document",
    "Documents",
    "Embedder",
    "Entry",
    "Filters",
    "Hit",
    "Lessons",
    "Loft",
    "MemloftError",
    "MemloftWarning",
    "Memory",
    "Message",
    "ModelError",
    "NotFoundError",
    "Progress",
    "Recall",
    "Reply",
    "Settings",
    "StoreError",
    "Task",
    "Token",
    "Tokens",
    "ToolCall",
    "UsageError",
    "project_space",
]
