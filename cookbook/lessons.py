"""An agent records its runs, and keeps the one piece of advice that replay proves.

python cookbook/lessons.py

`solve` stands in for your agent, so that this runs with no model. With LangGraph or LlamaIndex it
is `solver(agent)`, and with an LLM `lessons.learn(tasks, …)` does all this in one call.
See docs/guide/lessons.md.
"""

import tempfile

from memloft import Loft, Task
from memloft.lessons import recorded

CENTS = {"kettle": 2450, "toaster": 3900, "whisk": 650, "ladle": 825}


@recorded
def look_up_price(item):
    print(f"  (the price service is asked about the {item})")
    return CENTS[item]


def solve(prompt, lessons):
    price = look_up_price(prompt.rstrip("?").split()[-1])
    return f"{price / 100:.2f}" if any("cents" in lesson for lesson in lessons) else str(price)


def score(task, output):
    return float(output == task.answer)


with tempfile.TemporaryDirectory() as folder, Loft(folder) as loft:
    memory = loft.memory("shop")
    lessons = memory.lessons
    *past, new = [Task(f"How much is the {item}?", f"{CENTS[item] / 100:.2f}") for item in CENTS]
    runs = [lessons.record(task, solve=solve, score=score) for task in past]

    # These replay the recorded runs. The price service is not asked again.
    for candidate in (
        "Think step by step.",
        "Prices are in cents, so the kettle is 24.50.",
        "The price service answers in cents. Divide by 100.",
    ):
        decision = lessons.admit(candidate, tasks=runs, solve=solve, score=score)
        print(f"{'Kept' if decision.admitted else 'Refused'}: {candidate}\n  {decision.reason}")

    print("A new task:", lessons.record(new, solve=solve, score=score).output)
    print(memory.recall("How much is the colander?").text)
    print(f"The audit log verifies: {lessons.verify().lines} lines.")
