"""Memory that an LLM agent drives itself."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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
    from memloft.types import Consolidation, Cut, Deletion, Entry, Hit, Progress, Recall

__all__ = [
    "LLM",
    "Consolidation",
    "ContextEdit",
    "CopyReport",
    "Cut",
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

# Each is imported when first used: a hook runs at every turn, and needs few of them.
_HOMES = {
    "admin.tokens": ("Tokens",),
    "context.edit": ("ContextEdit",),
    "documents.api": ("Documents",),
    "documents.sql": ("Document",),
    "errors": (
        "MemloftError",
        "MemloftWarning",
        "ModelError",
        "NotFoundError",
        "StoreError",
        "UsageError",
    ),
    "lessons.api": ("Lessons",),
    "lessons.values": ("Task",),
    "loft": ("Loft",),
    "memory": ("Memory",),
    "messages": ("Message", "ToolCall"),
    "models.embedder": ("Embedder",),
    "models.llm": ("LLM", "Reply"),
    "projects": ("project_space",),
    "settings": ("Settings",),
    "storage.copying": ("CopyReport",),
    "storage.filters": ("Filters",),
    "storage.tokens": ("Token",),
    "types": ("Consolidation", "Cut", "Deletion", "Entry", "Hit", "Progress", "Recall"),
}

if not TYPE_CHECKING:

    def __getattr__(name):
        for home, names in _HOMES.items():
            if name in names:
                return globals().setdefault(name, getattr(import_module(f"memloft.{home}"), name))
        if name.isidentifier() and find_spec(f"memloft.{name}"):
            return import_module(f"memloft.{name}")
        raise AttributeError(f"module 'memloft' has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})
