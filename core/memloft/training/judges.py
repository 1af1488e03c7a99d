"""Who rates a text for the rewards: the episode's labels, or an LLM."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean, harmonic_mean
from typing import Literal, Protocol, TypeAlias

from pydantic import Field

from memloft.evaluation.measures import f1
from memloft.models.llm import LLM, ask_json
from memloft.models.prompts import Answer, prompt
from memloft.search.terms import terms
from memloft.training.episodes import NO_ANSWER, Episode

Criterion: TypeAlias = Literal[
    "answer",
    "accuracy",
    "coverage",
    "relevance",
    "worth",
    "factuality",
    "outdated",
    "personalisation",
]

PASS_MARK = 0.5
_VERDICT_TOKENS = 200
_ASKED: dict[Criterion, str] = {
    "answer": "how well the text answers the question, as briefly as the right answer does",
    "accuracy": "whether the text gives the right answer to the question, at any length",
    "coverage": "how much of the evidence the text holds",
    "relevance": "how much of the text is specific and helps to answer the question",
    "worth": "how much of the text is specific, and will still matter in a later conversation",
    "factuality": "how much of the text is borne out by what the user said",
    "outdated": "whether the text states something that the user took back",
    "personalisation": "how well the text respects the user's preferences in the evidence",
}


class Judge(Protocol):
    """Rates a text by one criterion, knowing the episode and its labels."""

    def rate(self, criterion: Criterion, text: str, episode: Episode) -> float:
        """From 0 to 1."""
        ...


class LabelJudge:
    """Compares words with the episode's labels. It is free and exact, but misses paraphrases."""

    def rate(self, criterion: Criterion, text: str, episode: Episode) -> float:
        match criterion:
            case "answer" | "accuracy" if episode.answer == NO_ANSWER:
                # "I don't eat meat" shares most of its words, and earns no part of the credit.
                return float(share_found(NO_ANSWER, text) == 1)
            case "answer":
                return f1(text, episode.answer)
            case "accuracy":
                return share_found(episode.answer, text) or f1(text, episode.answer)
            case "coverage":
                return fmean([share_found(each, text) for each in episode.evidence] or [1.0])
            case "relevance":
                return share_found(text, "\n".join(episode.evidence))
            case "worth":
                return share_found(text, "\n".join(episode.lasting))
            case "factuality":
                return share_found(text, "\n".join(each.line for each in episode.remarks))
            case "outdated":
                wrong = max((f1(text, each) for each in episode.mistakes), default=0)
                right = max((f1(text, each) for each in episode.lasting), default=0)
                return float(wrong >= PASS_MARK and wrong > right)
            case "personalisation":
                return episode.about_preference * self.rate("coverage", text, episode)


class Rating(Answer):
    score: float = Field(ge=0, le=1)


@dataclass
class LLMJudge:
    """Asks an LLM, once for each distinct case. A failed call raises: 0 would mistrain."""

    llm: LLM
    _known: dict[tuple[Criterion, str, Episode], float] = field(
        default_factory=dict, init=False, repr=False
    )

    def rate(self, criterion: Criterion, text: str, episode: Episode) -> float:
        if not text.strip() or (criterion == "outdated" and not episode.mistakes):
            return 0.0
        case = (criterion, text, episode)
        if case not in self._known:
            messages = prompt(
                f'Rate {_ASKED[criterion]}, from 0 to 1. Reply in JSON: {{"score": 0.5}}.',
                user_said=[each.line for each in episode.remarks],
                evidence=episode.evidence,
                question=episode.question,
                right_answer=episode.answer,
                text=text,
            )
            rating = ask_json(self.llm, messages, Rating, max_tokens=_VERDICT_TOKENS)
            self._known[case] = rating.score
        return self._known[case]


def share_found(wanted: str, text: str) -> float:
    """The share of one text's keywords that another has."""
    keywords = set(terms(wanted))
    return len(keywords.intersection(terms(text))) / len(keywords) if keywords else 0.0


def is_outdated(judge: Judge, text: str, episode: Episode) -> bool:
    return judge.rate("outdated", text, episode) >= PASS_MARK


def merit(judge: Judge, criterion: Criterion, text: str, episode: Episode) -> float:
    """What the user took back has none, however well it rates otherwise."""
    return 0.0 if is_outdated(judge, text, episode) else judge.rate(criterion, text, episode)


def quality(judge: Judge, criterion: Criterion, texts: Sequence[str], episode: Episode) -> float:
    """High only if the texts hold the evidence, and little that lacks merit.

    What is read is rated by `relevance`. What is stored is rated by `worth`, since nobody knows the
    question while writing.
    """
    if not texts:
        return 0.0
    coverage = judge.rate("coverage", "\n".join(texts), episode)
    precision = fmean(merit(judge, criterion, text, episode) for text in texts)
    return float(harmonic_mean([coverage, precision]))
