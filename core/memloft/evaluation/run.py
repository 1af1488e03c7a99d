"""Puts a data set into a temporary store, and asks its questions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import groupby

from memloft import checks
from memloft.errors import UsageError
from memloft.evaluation import measures
from memloft.evaluation.answering import MeteredLLM, answer
from memloft.evaluation.data import ChangingFacts, Conversation, DataSet, Question
from memloft.evaluation.report import Report, Result
from memloft.evaluation.temporary import temporary_loft
from memloft.memory import Memory
from memloft.models.embedder import Embedder
from memloft.models.llm import LLM
from memloft.settings import Settings
from memloft.types import Progress

DEFAULT_CUTOFFS = (5, 10)
_FIRST_STATEMENT = datetime(2020, 1, 1, tzinfo=UTC)


def evaluate(
    data: DataSet,
    *,
    cutoffs: Sequence[int] = DEFAULT_CUTOFFS,
    settings: Settings | None = None,
    embedder: Embedder | None = None,
    llm: LLM | None = None,
    budget: int = 800,
    questions: int | None = None,
    progress: Progress | None = None,
) -> Report:
    """Scores conversations by recall at each cutoff, and changing facts by their first hit.

    Args:
        llm: It consolidates, unless `queue.enabled` is off, and answers each question from
            `budget` recalled tokens. A budget of 0 shows what it can do with no memory.
        questions: Ask only so many of each conversation's, evenly spread.

    Raises:
        ModelError: The embedder is out of reach. Scores from keywords alone would mislead.
    """
    cutoffs = sorted({checks.count(k, "A cutoff", least=1) for k in cutoffs}) or DEFAULT_CUTOFFS
    budget = checks.count(budget, "budget")
    meter = MeteredLLM(llm) if llm else None
    parts: Sequence[Conversation | ChangingFacts] = data if isinstance(data, list) else [data]
    if questions is not None:
        parts = [_sampled(part, checks.count(questions, "questions", least=1)) for part in parts]
    if not any(map(_scorable, parts)):
        label = "evidence" if isinstance(data, list) else "answer"
        raise UsageError(f'No question has its "{label}", so there is nothing to measure.')

    advance = counter(sum(map(_steps, parts)), progress)
    results: list[Result] = []
    asked_at: datetime | None = None
    with temporary_loft(
        settings, embedder, llm=meter, clock=lambda: asked_at or datetime.now(UTC)
    ) as loft:
        for number, part in enumerate(parts):
            memory, asked_at = loft.memory(str(number)), None
            for stored in _store(memory, part):
                advance(stored)
            memory.consolidate()
            asked = _scorable(part)
            upkeep = [used / (len(asked) or 1) for used in meter.take()] if meter else []
            for question in asked:
                asked_at = question.at
                if isinstance(part, ChangingFacts):
                    result = _score_first_hit(memory, question)
                else:
                    result = _score_recall(memory, question, cutoffs)
                if meter and question.answer.strip():
                    result = _with_answer(result, memory, meter, budget, upkeep)
                results.append(result)
                advance(1)
    return Report(results, skipped=sum(len(part.questions) for part in parts) - len(results))


def _scorable(part: Conversation | ChangingFacts) -> list[Question]:
    if isinstance(part, ChangingFacts):
        return [question for question in part.questions if question.answer.strip()]
    return [question for question in part.questions if question.evidence or question.sessions]


def _sampled(part: Conversation | ChangingFacts, most: int) -> Conversation | ChangingFacts:
    every = _scorable(part)
    spread = sorted({index * len(every) // most for index in range(min(most, len(every)))})
    kept = every if most >= len(every) else [every[index] for index in spread]
    return part.model_copy(update={"questions": kept})


def _steps(part: Conversation | ChangingFacts) -> int:
    texts = part.statements if isinstance(part, ChangingFacts) else part.turns
    return len(texts) + len(_scorable(part))


def counter(total: int, progress: Progress | None) -> Callable[[int], None]:
    done = 0

    def advance(steps: int) -> None:
        nonlocal done
        done += steps
        if progress:
            progress(done, total)

    return advance


def _store(memory: Memory, part: Conversation | ChangingFacts) -> Iterator[int]:
    """Stores the texts, yielding how many each write held."""
    if isinstance(part, ChangingFacts):
        for hours, statement in enumerate(part.statements):
            memory.add(statement, at=_FIRST_STATEMENT + timedelta(hours=hours))
            yield 1
        return
    for session, turns in groupby(part.turns, key=lambda turn: turn.session or None):
        messages = [turn.to_message() for turn in turns]
        memory.observe(messages, session=session)
        yield len(messages)


def _score_first_hit(memory: Memory, question: Question) -> Result:
    hits = memory.retrieve(question.text, limit=1)
    return Result(question, {"first_hit": measures.first_hit_has(question.answer, hits)})


def _score_recall(memory: Memory, question: Question, cutoffs: Sequence[int]) -> Result:
    limit = wanted = max(cutoffs)
    while True:
        hits = memory.retrieve(question.text, limit=limit)
        ranked = measures.ranked_message_ids(hits)
        sessions = measures.ranked_sessions(hits)
        has_enough = len(ranked) >= wanted and (len(sessions) >= wanted or not question.sessions)
        if has_enough or len(hits) < limit:
            break
        limit *= 2  # Some hits cited the same message, or none.
    scores = {}
    for k in cutoffs if question.evidence else ():
        scores[f"recall@{k}"] = measures.recall_at(k, ranked, question.evidence)
    for k in cutoffs if question.sessions else ():
        scores[f"all_sessions@{k}"] = float(set(question.sessions) <= set(sessions[:k]))
    return Result(question, scores, tuple(ranked[:wanted]))


def _with_answer(
    result: Result, memory: Memory, meter: MeteredLLM, budget: int, upkeep: Sequence[float]
) -> Result:
    """`upkeep` is this question's share of the calls and tokens that consolidation took."""
    question = result.question
    prediction = answer(meter, question.text, memory.recall(question.text, budget=budget).text)
    calls, tokens = (own + share for own, share in zip(meter.take(), upkeep, strict=True))
    scores = {
        "f1": measures.f1(prediction, question.answer),
        "bleu1": measures.bleu_1(prediction, question.answer),
        "tokens": tokens,
        "calls": calls,
    }
    return replace(result, scores=result.scores | scores, prediction=prediction)
