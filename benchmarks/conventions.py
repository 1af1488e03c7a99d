"""No memory, every lesson and verified lessons, with an LLM as the solver and the author.

    python benchmarks/conventions.py dev|test CACHE_FOLDER [TASKS]

An office files its requests and its expenses under categories of its own, which no prompt names.
Both families file travel under Mobility, so that lesson can transfer. Lessons come from the
practice tasks alone. The LLM is that of MEMLOFT_LLM_URL: set its temperature to 0. The tasks are
model-written and model-labelled.
"""

import sys

from memloft import Task
from memloft.evaluation import TaskSet, compare_lessons
from memloft.models import llm_from_environment

PARTS = ("practice", "dev", "test")
# By family and category: the items of each part.
FAMILIES = {
    "request": {
        "Mobility": (
            "book a hotel, change my flight, rent a car",
            "train tickets, airport taxi",
            "ferry booking, travel visa, hotel upgrade, bus pass, return flight, cancel my trip",
        ),
        "Systems": (
            "frozen laptop, install software, email is down",
            "password reset, slow wifi",
            "new keyboard, server crash, computer virus, VPN access, printer driver, lost files",
        ),
        "Premises": (
            "leaking roof, broken door, fix the heating",
            "broken window, blocked toilet",
            "paint the walls, dripping tap, torn carpet, cracked ceiling, damp cellar, loose tiles",
        ),
    },
    "expense": {
        "Mobility": (
            "taxi fare, plane ticket, hotel stay",
            "rail card, car hire",
            "baggage fee, motel night, metro fare, road toll, flight to Rome, airport shuttle",
        ),
        "Catering": (
            "team lunch, coffee beans, pizza order",
            "client dinner, fruit basket",
            "sandwiches, birthday cake, orange juice, breakfast rolls, tea bags, sushi platter",
        ),
        "Outreach": (
            "radio advert, printed flyers, online ads",
            "billboard, press release",
            "TV commercial, promo video, campaign posters, sponsored post, magazine ad, brochures",
        ),
    },
}


def tasks(family, part):
    return [
        Task(f"Name the category of this {family}: {item}", category)
        for category, parts in FAMILIES[family].items()
        for item in parts[PARTS.index(part)].split(", ")
    ]


def measure(llm, part, cache, tests=None):
    sets = [
        TaskSet(family, tasks(family, "practice"), tasks(family, part), (), answer_tokens=3)
        for family in FAMILIES
    ]
    # On `dev`, SmolLM2-1.7B followed one lesson, but could not choose among several.
    sizes = {"runs": 5, "held_out": 4, "tests": int(tests or len(sets[0].test)), "in_prompt": 1}
    return compare_lessons(sets, llm, cache=cache, **sizes)


if __name__ == "__main__":
    llm = llm_from_environment()
    if len(sys.argv) not in (3, 4) or sys.argv[1] not in PARTS[1:] or not llm:
        sys.exit(__doc__)
    for each in measure(llm, *sys.argv[1:]):
        print(
            f"{each.task_set}, {each.arm}: accuracy {each.accuracy:.2f} of {each.tasks}",
            "({:.2f} to {:.2f}), against none {:+.2f} to {:+.2f},".format(
                *each.interval, *each.difference
            ),
            f"{each.prompt_tokens:.0f} prompt tokens, {each.replay_tokens} replay tokens",
            *(f"\n    {text}" for text in each.texts),
        )
