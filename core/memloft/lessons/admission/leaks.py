"""Finds a test answer inside a lesson."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from memloft.lessons.values import Task

# Scripts that put no spaces between words are compared character by character.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"\d+(?:[.,]\d+)*|[{_UNSPACED}]|[^\W\d_{_UNSPACED}]+")
_CHOICE = re.compile(r" (?:yes|no|true|false|[a-z]) ")


def plain(text: str) -> str:
    """A text's words, with a space on both sides of each, so that `in` finds whole words."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return f" {' '.join(_WORD.findall(folded) or folded.split())} "


def leaked(lesson: str, tasks: Sequence[Task], labels: Iterable[str] = ()) -> int | None:
    """The index of the first task whose answer the lesson contains.

    A label gives no task away. Besides `labels`, those are two or more answers that are yes, no or
    a letter, or that every prompt offers.
    """
    answers = [plain(task.answer) for task in tasks]
    prompts = [plain(task.prompt) for task in tasks]
    choices = {
        answer
        for answer in set(answers)
        if _CHOICE.fullmatch(answer) or all(answer in prompt for prompt in prompts)
    }
    allowed = {*map(plain, labels), *(choices if len(choices) > 1 else ())}
    words = plain(lesson)
    for index, (task, answer) in enumerate(zip(tasks, answers, strict=True)):
        found = answer in words if _WORD.search(answer) else task.answer.strip() in lesson
        if found and answer.strip() and answer not in allowed:
            return index
    return None
