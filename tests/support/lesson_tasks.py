"""A small task family for tests of lessons: spell a word the way the house wants it."""

from memloft import Task

SHOUT = "Write every label in capitals."
MIRROR = "Write every label backwards."
IDLE = "Take a deep breath first."
WORDS = ["walnut", "copper", "harbour", "meadow"]


def tasks(rule=str.upper, words=WORDS):
    return [Task(f"Print a shelf tag for: {word}", rule(word)) for word in words]


def solve(prompt, lessons):
    """Follows the last lesson that it understands."""
    word = prompt.split()[-1]
    for lesson in reversed(lessons):
        if "capitals" in lesson:
            return word.upper()
        if "backwards" in lesson:
            return word[::-1]
    return word


def score(task, output):
    return float(output == task.answer)


def admit(memory, text=SHOUT, **changes):
    return memory.lessons.admit(
        text, **{"tasks": tasks(), "solve": solve, "score": score} | changes
    )
