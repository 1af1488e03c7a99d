"""Reads a file of labelled questions, and splits it for training."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from memloft.errors import UsageError, describe
from memloft.evaluation.data import Conversation, Turn
from memloft.evaluation.reader import keys_of, read_conversation, read_json
from memloft.search.terms import terms
from memloft.text.sentences import split_sentences
from memloft.training.hotpotqa import HotpotQuestion
from memloft.training.problems import Problem, SourceStatement
from memloft.training.settings import EpisodeSettings

LIVES = Path(__file__).with_name("lives.json")
SPLITS = ("train", "dev", "test")
_HELD_OUT_ONE_IN = 5

_Item = TypeVar("_Item")


def read_problems(
    path: str | os.PathLike[str] | None = None, settings: EpisodeSettings | None = None
) -> dict[str, list[Problem]]:
    """The questions of HotpotQA or of conversations, as `train`, `dev` and `test`.

    A file with those keys keeps its splits. Otherwise the last two fifths are held out, by whole
    conversations if there are three or more. With no file, the lives that ship with Memloft.
    """
    path, settings = LIVES if path is None else Path(path), settings or EpisodeSettings()
    content = read_json(path)
    if keys_of(content) & set(SPLITS):
        given = {key.strip().lower(): value for key, value in content.items()}
        parts = {name: _read(given.get(name) or [], f"{path}, {name}", settings) for name in SPLITS}
    else:
        sources = _read(content, str(path), settings)
        if len(sources) < len(SPLITS):
            sources = [[problem] for source in sources for problem in source]
        parts = _split(sources)
    splits = {name: [each for source in part for each in source] for name, part in parts.items()}
    if not any(splits.values()):
        limit = settings.evidence_words
        short = f" of at most {limit} words (episode.evidence_words)" if limit else ""
        raise UsageError(f"No question in {path} has both an answer and evidence{short}.")
    return splits


def _read(content: Any, place: str, settings: EpisodeSettings) -> list[list[Problem]]:
    """The usable problems of each conversation or HotpotQA question that has any."""
    sources = []
    for number, item in enumerate(content if isinstance(content, list) else [content], 1):
        problems = _problems(item, f"{place}, item {number}", settings)
        sources.append([each for each in problems if _is_usable(each, settings)])
    return [source for source in sources if source]


def _problems(item: object, place: str, settings: EpisodeSettings) -> list[Problem]:
    if keys_of(item) & {"turns", "qa"}:
        return list(_problems_of(read_conversation(item, place), settings.message_words))
    if not keys_of(item) & {"supporting_facts", "context"}:
        raise UsageError(
            f'{place} is in no format to train on. Expected an object with "turns" and '
            '"questions", or HotpotQA\'s "question", "answer", "supporting_facts" and "context".'
        )
    try:
        return [HotpotQuestion.model_validate(item).to_problem(_small_talk())]
    except ValidationError as error:
        raise UsageError(f"{place}: {describe(error)}.") from None


@cache
def _small_talk() -> tuple[SourceStatement, ...]:
    """An encyclopedia has none, and a model must meet some to learn what not to store."""
    return tuple(dict.fromkeys(each for one in read_problems()["train"] for each in one.others))


def _is_usable(problem: Problem, settings: EpisodeSettings) -> bool:
    words = sum(len(statement.text.split()) for statement in problem.evidence)
    return bool(problem.answer) and 0 < words <= (settings.evidence_words or words)


def _split(items: list[_Item]) -> dict[str, list[_Item]]:
    held = max(len(items) // _HELD_OUT_ONE_IN, 1) if len(items) >= len(SPLITS) else 0
    dev, test = len(items) - 2 * held, len(items) - held
    return {"train": items[:dev], "dev": items[dev:test], "test": items[test:]}


def _problems_of(conversation: Conversation, message_words: int) -> Iterator[Problem]:
    """Its labelled questions, with its turns cut to a trainable length."""
    cited = {turn_id for question in conversation.questions for turn_id in question.evidence}
    turns = [(place, turn) for place, turn in enumerate(conversation.turns) if turn.text.strip()]
    said = {
        turn.id: _statement(turn, place, message_words, "")
        for place, turn in turns
        if turn.to_message().role == "user"
    }
    others = [each for turn_id, each in said.items() if turn_id not in cited]
    kept = {turn_id: each for turn_id, each in said.items() if turn_id in cited}
    for question in conversation.questions:
        about = f"{question.text} {question.answer}"
        evidence = [
            _statement(turn, place, message_words, about)
            for place, turn in turns
            if turn.id in question.evidence
        ]
        preference = "preference" in question.kind.lower()
        facts = [each for turn_id, each in kept.items() if turn_id not in question.evidence]
        text, answer = question.text.strip(), question.answer.strip()
        yield Problem(text, answer, evidence, others, preference, facts)


def _statement(turn: Turn, position: int, most_words: int, about: str) -> SourceStatement:
    """The turn's sentences that fit, those that say most of `about` first. One always stays."""
    sentences, wanted = split_sentences(turn.text), set(terms(about))
    ranked = sorted(enumerate(sentences), key=lambda each: -len(wanted & set(terms(each[1]))))
    kept: list[int] = []
    for place, sentence in ranked:
        most_words -= len(sentence.split())
        if kept and most_words < 0:
            break
        kept.append(place)
    return SourceStatement(
        " ".join(sentences[place] for place in sorted(kept)), position, turn.speaker
    )
