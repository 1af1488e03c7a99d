"""Verified lessons against no memory and keeping everything, on tasks with hidden house rules.

    python benchmarks/house_rules.py [SEED ...]

The solver is a program that sees only its prompt. It follows the last lesson there that applies,
and slips on one task in twenty. Half the candidate lessons mislead.
"""

import random
import re
import sys
import tempfile
from collections import Counter
from statistics import fmean

from memloft import Loft, Task
from memloft.lessons import run_seed, with_lessons
from memloft.models import count_tokens

SUBJECTS = {
    "freight": "What do we invoice for freight that cost {}?",
    "catering": "How many portions of catering do we order for {} guests?",
    "printing": "How many sheets go to printing for a run of {}?",
    "overtime": "How many minutes of overtime are booked for {} worked?",
    "fabric": "How many centimetres of fabric are cut for a length of {}?",
    "refunds": "What is paid under refunds for a receipt of {}?",
    "seedlings": "How many seedlings are sown for an order of {}?",
    "mileage": "How much mileage is claimed for {} kilometres?",
    "parking": "What is charged for parking at a meter reading of {}?",
    "postage": "Which weight is declared for postage at {} grams?",
    "tiles": "How many tiles are delivered for a floor that takes {}?",
    "deposits": "What is held under deposits for a rent of {}?",
}
RULED_SUBJECTS = 8
STEPS = {
    "add": lambda value, n: value + n,
    "subtract": lambda value, n: value - n,
    "multiply by": lambda value, n: value * n,
    "stop at": min,
    "give at least": max,
    "answer": lambda value, n: n,
}
WORDINGS = ("For {}, {} {}.", "In this house, for {}, always {} {}.")
LESSON = re.compile(rf"for (\w+), (?:always )?({'|'.join(STEPS)}) (\d+)\.", re.IGNORECASE)
SLIPS = 0.05


def answer(prompt):
    question = prompt.splitlines()[-1]
    value = result = int(re.search(r"\d+", question)[0])
    for subject, step, number in LESSON.findall(prompt):
        if subject == "everything" or subject in question:
            result = STEPS[step](value, int(number))
    return str(result + (random.Random(f"{prompt}{run_seed()}").random() < SLIPS))


def solve(prompt, lessons):
    return answer(with_lessons(prompt, lessons))


def score(task, output):
    return float(output == task.answer)


class House:
    """Rules for some subjects. For the others, the plain number is right."""

    def __init__(self, seed):
        self.luck = random.Random(seed)
        self.rules = {
            subject: (self.luck.choice(list(STEPS)[:3]), self.luck.randint(2, 9))
            for subject in self.luck.sample(list(SUBJECTS), RULED_SUBJECTS)
        }
        self.unused = {subject: self.luck.sample(range(100, 1000), 900) for subject in SUBJECTS}

    def task(self, subject):
        value, (step, number) = self.unused[subject].pop(), self.rules.get(subject, ("add", 0))
        return Task(SUBJECTS[subject].format(value), str(STEPS[step](value, number)))

    def tasks(self, of_each):
        return [self.task(subject) for subject in SUBJECTS for _ in range(of_each)]

    def candidates(self):
        """Each is its kind, its text and its source task. All but `invented` help on that task."""
        found = [
            ("true", wording.format(subject, *rule), self.task(subject))
            for subject, rule in self.rules.items()
            for wording in WORDINGS
        ]
        plain = [subject for subject in SUBJECTS if subject not in self.rules]
        for kind in ("fitted", "memorised", "too wide", "invented"):
            for subject in plain if kind == "invented" else self.luck.sample(list(self.rules), 4):
                source, rule = self.task(subject), self.rules.get(subject, ("add", 5))
                fitted = "stop at" if rule[0] == "subtract" else "give at least"
                words = {
                    "fitted": (subject, fitted, source.answer),
                    "memorised": (subject, "answer", source.answer),
                    "too wide": ("everything", *rule),
                    "invented": (subject, *rule),
                }[kind]
                found.append((kind, self.luck.choice(WORDINGS).format(*words), source))
        return self.luck.sample(found, len(found))


def measure(seed):
    """Candidates, refusals and replays by kind, and each arm's accuracy and mean prompt tokens."""
    house, offered, refused, replays = House(seed), Counter(), Counter(), Counter()
    candidates, held_out, tests = house.candidates(), house.tasks(5), house.tasks(20)
    with tempfile.TemporaryDirectory() as folder, Loft(folder) as loft:
        lessons = loft.memory("desk").lessons
        for kind, text, source in candidates:
            decision = lessons.admit(text, tasks=held_out, solve=solve, score=score, source=source)
            offered[kind] += 1
            refused[kind] += not decision.admitted
            replays[kind] += decision.replays
        everything = [text for _, text, _ in candidates]
        vectors = loft.embedder.embed(everything)

        def nearest(prompt):
            order = (vectors @ loft.embedder.embed([prompt])[0]).argsort()[::-1]
            return [everything[index] for index in order[:5]]

        arms = {
            "no memory": lambda prompt: [],
            "keep everything": lambda prompt: everything,
            "keep everything, nearest 5": nearest,
            "verified": lambda prompt: [hit.entry.text for hit in lessons.retrieve(prompt)],
        }
        results = {}
        for arm, choose in arms.items():
            prompts = [with_lessons(task.prompt, choose(task.prompt)) for task in tests]
            accuracy = fmean(map(score, tests, map(answer, prompts)))
            results[arm] = (accuracy, fmean(map(count_tokens, prompts)))
    return offered, refused, replays, results


if __name__ == "__main__":
    measured = [measure(int(seed)) for seed in sys.argv[1:] or range(10, 15)]
    offered, refused, replays = (
        sum((each[part] for each in measured), Counter()) for part in range(3)
    )
    for kind in sorted(offered):
        cost = replays[kind] / offered[kind]
        print(f"{kind:<10} refused {refused[kind]} of {offered[kind]}, {cost:.0f} replays each")
    print(f"{replays.total() / offered.total():.1f} replays for a decision")
    for arm in measured[0][3]:
        accuracies, tokens = zip(*(each[3][arm] for each in measured), strict=True)
        spread = f"{min(accuracies):.2f} to {max(accuracies):.2f}"
        print(f"{arm:<27} accuracy {fmean(accuracies):.3f} ({spread}), {fmean(tokens):.0f} tokens")
