"""Lessons in a prompt, and the two questions about them that an LLM is asked."""

from collections.abc import Sequence

from memloft.lessons.audit.sealing import canonical
from memloft.lessons.values import Run
from memloft.models.llm import LLM, ask_json
from memloft.models.prompts import Answer, prompt, quoted
from memloft.text import blocks

_MOST_TOOL_USES = 8

_DRAW = (
    "You get one run of an agent. Write one short instruction that would help it on other tasks "
    "of this kind: the decisive step, or the correction. Start with a verb. Do not mention this "
    "task's names or its answer."
)
_CONTRADICT = (
    "You get two instructions. Say whether they contradict each other: true if they demand "
    "different things in the same situation, false if both can be followed."
)


class _Drawn(Answer):
    instruction: str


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


def draw(llm: LLM, run: Run) -> str:
    messages = prompt(
        _DRAW,
        task=quoted(run.task.prompt),
        tool_calls=[quoted(canonical(use.to_dict())) for use in run.tools[-_MOST_TOOL_USES:]],
        output=quoted(run.output),
        expected=quoted(run.task.answer),
    )
    return ask_json(llm, messages, _Drawn, max_tokens=120).instruction.strip()


def contradict(llm: LLM, one: str, other: str) -> bool:
    messages = prompt(_CONTRADICT, first=quoted(one), second=quoted(other))
    return ask_json(llm, messages, _Contradiction, max_tokens=30).contradict
