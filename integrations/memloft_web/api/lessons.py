"""Lessons and their evidence."""

from memloft import Memory


def lessons(memory: Memory) -> object:
    return [lesson.to_dict() for lesson in memory.lessons.list(status=None)]


def explain_lesson(memory: Memory, *, id: str) -> object:
    return memory.lessons.explain(id).to_dict()


def verify_lessons(memory: Memory) -> object:
    return memory.lessons.verify().to_dict()


CALLS = (lessons, explain_lesson, verify_lessons)
