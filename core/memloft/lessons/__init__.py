"""Lessons that must prove themselves: replay, admission, weights and transfer."""

from memloft.lessons.prompts import with_lessons
from memloft.lessons.tape import recorded, run_seed
from memloft.lessons.values import (
    Audit,
    Decision,
    Evidence,
    Learned,
    Lesson,
    Replay,
    Run,
    ToolUse,
    WeightChange,
)

__all__ = [
    "Audit",
    "Decision",
    "Evidence",
    "Learned",
    "Lesson",
    "Replay",
    "Run",
    "ToolUse",
    "WeightChange",
    "recorded",
    "run_seed",
    "with_lessons",
]
