"""Lessons in a prompt, and the question whether two contradict each other."""

from collections.abc import Sequence

from memloft.models.llm import LLM, ask_json
from memloft.models.prompts import Answer, prompt, quoted
from memloft.text import blocks

_CONTRADICT = (
    "You get two instructions. Say whether they contradict each other: true if they demand "
    "different things in the same situation, false if both can be followed."
)


class _Contradiction(Answer):
    contradict: bool


def with_lessons(prompt: str, lessons: Sequence[str]) -> str:
    """A prompt after a block of lessons, which no lesson can close and `observe` leaves out.

    Args:
        prompt: The task's prompt.
        lessons: The texts of the lessons.
    """
    if not lessons:
        return prompt
    lines = ["Lessons from earlier tasks:", *(f"- {' '.join(each.split())}" for each in lessons)]
    block = blocks.wrap("lessons", "\n".join(lines))
    return f"{block}\n\n{prompt}"


def contradict(llm: LLM, one: str, other: str) -> bool:
    messages = prompt(_CONTRADICT, first=quoted(one), second=quoted(other))
    return ask_json(llm, messages, _Contradiction, max_tokens=30).contradict
