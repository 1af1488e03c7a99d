"""Small invented data to train on."""

import json

from memloft.training import Episode
from memloft.training.episodes import Remark
from memloft.training.problems import SourceStatement

BAKERY = "Kestrel Bakery was founded by Ines Duarte in 1998."
WRONG_YEAR = "Kestrel Bakery was founded by Ines Duarte in 2003."
BIRTHPLACE = "Ines Duarte was born in Porto."
NOISE = "Saturn has dozens of moons."
QUESTION = "Where was the founder of Kestrel Bakery born?"
DISTRACTORS = (
    "By the way, the kettle is taking ages to boil. There is nothing to be done, so I carry on.",
    "Anyway, a pigeon is sitting on the windowsill. It is just one of those slow afternoons.",
    "Oh, and the printer has jammed once more. I will have forgotten it within the hour.",
)
TOWNS = ("Porto", "Ghent", "Tartu", "Graz", "Lund", "Cork")


def episode(*, corrected=False, distractors=3, **changes):
    first = [(WRONG_YEAR, "mistake"), (BAKERY, "correction")]
    said = [*(first if corrected else [(BAKERY, "evidence")]), (NOISE, "noise")]
    remarks = tuple(
        Remark(SourceStatement(text, place), label)
        for place, (text, label) in enumerate([*said, (BIRTHPLACE, "evidence")])
    )
    return Episode(remarks, DISTRACTORS[:distractors], QUESTION, "Porto", **changes)


def hotpot(town="Porto"):
    return {
        "question": QUESTION,
        "answer": town,
        "supporting_facts": {"title": ["Kestrel Bakery", "Ines Duarte"], "sent_id": [0, 1]},
        "context": {
            "title": ["Kestrel Bakery", "Saturn", "Ines Duarte"],
            "sentences": [[BAKERY], [NOISE], ["Ines Duarte bakes.", f" She was born in {town}."]],
        },
    }


def conversation(town="Porto"):
    texts = [f"I live in {town}.", "Nice weather today."]
    return {
        "turns": [{"id": str(number), "text": text} for number, text in enumerate(texts)],
        "questions": [{"text": "Where do I live?", "answer": town, "evidence": ["0"]}],
    }


def write(folder, content=None):
    path = folder / "data.json"
    content = [conversation(town) for town in TOWNS] if content is None else content
    path.write_text(json.dumps(content), encoding="utf-8")
    return path
