"""Watch one remark move from short-term memory into a topic, and on into the persona.

python cookbook/tiers.py
"""

import tempfile

from memloft import Loft, Message

REMARK = "I love hiking in the mountains."
HIKING = [
    "Which hiking boots are good for the mountains?",
    "How much water should I take hiking in the mountains?",
    "Is hiking in the mountains safe in October?",
    "Do hiking poles help in the mountains?",
]
ERRANDS = [
    "When is the tax return due?",
    "Why does my printer jam?",
    "Who composed Tosca?",
    "How long does rice keep?",
    "What is a good name for a goldfish?",
    "How do I descale a kettle?",
    "Where is Tuvalu?",
]


def whereabouts(memory):
    """Where the remark is now."""
    tiers, profile = memory.tiers(), memory.profile()
    if any(entry.text == REMARK for entry in profile.knowledge):
        traits = ", ".join(f"{trait.name}: {trait.level}" for trait in profile.traits)
        return f"the persona ({traits})"
    for segment in tiers.segments:
        if any(page.messages[0].text == REMARK for page in memory.pages(segment.number)):
            return f"the topic {'/'.join(segment.keywords[:2])}, at heat {segment.heat:.1f}"
    return f"short-term memory, as one of {len(tiers.short_term)} pages"


with tempfile.TemporaryDirectory() as folder, Loft(folder) as loft:
    memory = loft.memory("ana")
    for day, prompts in enumerate([[REMARK], ERRANDS, HIKING + ERRANDS], 1):
        memory.observe([Message("user", prompt) for prompt in prompts], session=f"day {day}")
        memory.consolidate()  # Servers and adapters do this in the background.
        print(f"Day {day}: it is in {whereabouts(memory)}.")
