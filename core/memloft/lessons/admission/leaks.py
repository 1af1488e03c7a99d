"""Finds a test answer inside a lesson."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import takewhile

from memloft.lessons.values import Task

# Scripts that put no spaces between words are compared character by character.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"\d+(?:[.,]\d+)*|[{_UNSPACED}]|[^\W\d_{_UNSPACED}]+")
_CHOICE = re.compile(r" (?:yes|no|true|false|[a-z]) ")
_TASKS_OF_A_LABEL = 3
_WORDS_OF_A_QUOTATION = 3


def plain(text: str) -> str:
    """A text's words, with a space on both sides of each, so that `in` finds whole words."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return f" {' '.join(_WORD.findall(folded) or folded.split())} "


def labels_of(tasks: Sequence[Task]) -> set[str]:
    """The answers that are classes, if there are two or more.

    Such an answer is yes, no or a letter, or every prompt offers it, or three tasks share it.
    """
    prompts = [plain(task.prompt) for task in tasks]
    asked = defaultdict(set)
    for task, prompt in zip(tasks, prompts, strict=True):
        asked[plain(task.answer)].add(prompt)
    classes = {
        answer
        for answer, own in asked.items()
        if answer.strip()
        and (
            len(own) >= _TASKS_OF_A_LABEL
            or _CHOICE.fullmatch(answer)
            or all(answer in prompt for prompt in prompts)
        )
    }
    return {task.answer for task in tasks if len(classes) > 1 and plain(task.answer) in classes}


def leaked(lesson: str, tasks: Sequence[Task], labels: Iterable[str] = ()) -> int | None:
    """The index of the first task whose answer the lesson contains.

    A label gives a task away only if the lesson also quotes that task.
    """
    allowed, words = {*map(plain, labels), *map(plain, labels_of(tasks))}, plain(lesson)
    for index, (task, own) in enumerate(zip(tasks, _own_words(tasks), strict=True)):
        answer = plain(task.answer)
        found = answer in words if _WORD.search(answer) else task.answer.strip() in lesson
        quoted = len(own) >= _WORDS_OF_A_QUOTATION and f" {' '.join(own)} " in words
        if found and answer.strip() and (quoted or answer not in allowed):
            return index
    return None


def _own_words(tasks: Sequence[Task]) -> list[list[str]]:
    """Each prompt, less the words with which all of them start and end."""
    prompts = [plain(task.prompt).split() for task in tasks]
    if len(prompts) < 2:
        return prompts
    for _ in ("start", "end"):
        shared = len(
            list(takewhile(lambda words: len(set(words)) == 1, zip(*prompts, strict=False)))
        )
        prompts = [words[shared:][::-1] for words in prompts]
    return prompts
