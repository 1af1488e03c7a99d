"""AgeMem's reward, as a pure function of the event log."""

from collections.abc import Sequence
from itertools import takewhile
from statistics import fmean

from memloft.evaluation.measures import f1
from memloft.search.terms import terms
from memloft.training.agemem import events
from memloft.training.agemem.events import Event
from memloft.training.episodes import Episode
from memloft.training.judges import PASS_MARK, Judge, is_outdated, merit, quality
from memloft.training.settings import EpisodeSettings

_ROUNDS_PENALTY = -1.0
_OVERFLOW_PENALTY = -0.5
# Without it a missed fact costs some fifteen times what junk does, and RL learns to store all.
_JUNK_PENALTY = -0.25
_REPEAT_F1 = 0.8


def score(
    log: Sequence[Event], episode: Episode, judge: Judge, settings: EpisodeSettings
) -> dict[str, float]:
    answer = next((each for each in log if isinstance(each, events.Answered)), None)
    writes = [each for each in log if isinstance(each, events.Wrote)]
    latest = {write.id: write.after for write in writes}
    stored = [text for text in latest.values() if text]
    worthy = [text for text in stored if merit(judge, "worth", text, episode) >= PASS_MARK]
    added = sum(write.before is None for write in writes)
    retrieved = [text for e in log if isinstance(e, events.Retrieved) for text in e.texts]
    task = judge.rate("answer", answer.text, episode) if answer else -1.0
    context = {
        "compression": max(0.0, 1 - answer.tokens / settings.context_tokens) if answer else 0.0,
        "preventive": float(_prevented(log)),
        "preservation": _preserved(answer.context, episode) if answer else 0.0,
    }
    memory = {
        "storage": min(1.0, _distinct(worthy) / max(1, added, len(episode.lasting))),
        "maintenance": float(any(_mends(write, episode, judge) for write in writes)),
        "relevance": quality(judge, "relevance", list(dict.fromkeys(retrieved)), episode),
    }
    penalty = _ROUNDS_PENALTY if events.RanOutOfRounds() in log else 0.0
    penalty += _OVERFLOW_PENALTY if events.Overflowed() in log else 0.0
    penalty += _JUNK_PENALTY * min(2, len(stored) - len(worthy))
    false_claim = answer is not None and _is_false(answer.text, episode, judge)
    penalty -= settings.false_claim_cost * false_claim
    return {
        "reward": fmean([task, fmean(context.values()), fmean(memory.values())]) + penalty,
        "success": float(task >= PASS_MARK),
        "false_claim": float(false_claim),
        "task": task,
        **context,
        **memory,
        "penalty": penalty,
        "memory_quality": quality(judge, "worth", stored, episode),
    }


def pays_off(edit: events.Shrank) -> bool:
    return edit.cleared > edit.cost and not edit.lost_recall


def _is_false(answer: str, episode: Episode, judge: Judge) -> bool:
    """Neither the right answer, at any length, nor an admission that there is none."""
    cases = (episode, episode.without_evidence())
    return all(judge.rate("accuracy", answer, each) < PASS_MARK for each in cases)


def _prevented(log: Sequence[Event]) -> bool:
    in_time = takewhile(lambda each: not isinstance(each, events.Overflowed), log)
    return any(isinstance(each, events.Shrank) and pays_off(each) for each in in_time)


def _preserved(context: str, episode: Episode) -> float:
    """The share that is left of the words that tie the question to its evidence."""
    evidence = set(terms("\n".join(episode.evidence)))
    keys = evidence.intersection(terms(episode.question)) or evidence
    return len(keys.intersection(terms(context))) / max(1, len(keys))


def _distinct(stored: Sequence[str]) -> int:
    """Saying one thing in several ways counts once."""
    counted: list[str] = []
    for text in stored:
        if all(f1(text, other) < _REPEAT_F1 for other in counted):
            counted.append(text)
    return len(counted)


def _mends(write: events.Wrote, episode: Episode, judge: Judge) -> bool:
    """Rewording an entry, or adding one only to delete it, mends nothing."""
    if write.before is None or not is_outdated(judge, write.before, episode):
        return False
    return write.after is None or merit(judge, "worth", write.after, episode) >= PASS_MARK
