"""Replays each life into a temporary store, and judges what memory made of it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from memloft.evaluation.life_data import Life, Probe
from memloft.evaluation.life_report import LivesReport, Verdict
from memloft.evaluation.run import counter
from memloft.evaluation.temporary import temporary_loft
from memloft.loft import Loft
from memloft.models.embedder import Embedder
from memloft.settings import Settings
from memloft.types import Entry, Progress

_USER = "me"


def score_lives(
    lives: Sequence[Life],
    *,
    settings: Settings | None = None,
    embedder: Embedder | None = None,
    progress: Progress | None = None,
) -> LivesReport:
    """Judges what memory keeps, retires and shows of each life, with no LLM.

    Raises:
        ModelError: The embedder is out of reach. Scores from keywords alone would mislead.
    """
    advance = counter(sum(len(life.turns) + len(life.probes) for life in lives), progress)
    verdicts: list[Verdict] = []
    for life in lives:
        with temporary_loft(settings, embedder, clock=partial(getattr, life, "now")) as loft:
            for turn in life.turns:  # One at a time, as hooks send them.
                memory = loft.memory(_USER, space=turn.space)
                memory.observe([turn.to_message()], session=turn.session or None)
                advance(1)
            loft.memory(_USER).consolidate()
            verdicts += _judge_statements(loft, life)
            for probe in life.probes:
                verdicts += _judge_probe(loft, life, probe)
                advance(1)
            verdicts += _judge_brief(loft, life)
    return LivesReport(verdicts)


def _judge_statements(loft: Loft, life: Life) -> Iterator[Verdict]:
    statements = loft.memory(_USER).entries(kinds=["fact", "preference"])
    drawn = _turn_ids(statements)
    retired = _turn_ids(each for each in statements if each.replaced_by)
    for turn in (each for each in life.turns if each.is_from("user")):
        verdict = partial(Verdict, life.id, about=turn.text)
        if turn.label in ("lasting", "rule"):
            yield verdict("facts kept", turn.id in drawn)
        if turn.label in ("passing", "foreign"):
            yield verdict("non-facts left out", turn.id not in drawn)
        if turn.replaced_by:
            yield verdict("changes caught", turn.id in retired)
        if turn.id in retired:
            yield verdict("retirements right", bool(turn.replaced_by))


def _judge_probe(loft: Loft, life: Life, probe: Probe) -> Iterator[Verdict]:
    memory = loft.memory(_USER, space=probe.space)
    standing = memory.brief().hits
    recalled = memory.recall(probe.text, exclude=[hit.entry.id for hit in standing]).hits
    lines = [*standing, *recalled]
    shown = _turn_ids(hit.entry for hit in lines)
    relevant = _with_replies(life, {*probe.need, *probe.fine})
    texts = {turn.id: turn.text for turn in life.turns}
    today = _latest_successors(life)
    verdict = partial(Verdict, life.id, probe=probe.text)

    for turn_id in probe.need:
        yield verdict("needed arrives", turn_id in shown, texts[turn_id])
    if probe.never:
        harmful = [texts[turn_id] for turn_id in probe.never if turn_id in shown]
        yield verdict("harmful left out", not harmful, " | ".join(harmful))
    for hit in lines:
        for turn_id in sorted(relevant.intersection(hit.entry.message_ids, today)):
            is_clear = not hit.current or today[turn_id] in shown
            yield verdict("stale not alone", is_clear, hit.entry.text)
    for hit in recalled:
        is_relevant = not relevant.isdisjoint(hit.entry.message_ids)
        yield verdict("lines relevant", is_relevant, hit.entry.text)


def _judge_brief(loft: Loft, life: Life) -> Iterator[Verdict]:
    text = loft.memory(_USER, space=life.profile.space).brief().text.casefold()
    for words in life.profile.must:
        yield Verdict(life.id, "brief complete", words.casefold() in text, words)
    for words in life.profile.never:
        yield Verdict(life.id, "brief clean", words.casefold() not in text, words)


def _turn_ids(entries: Iterable[Entry]) -> set[str]:
    return {turn_id for entry in entries for turn_id in entry.message_ids}


def _with_replies(life: Life, ids: set[str]) -> set[str]:
    pairs = pairwise(life.turns)
    return ids | {reply.id for to, reply in pairs if to.id in ids and reply.is_from("assistant")}


def _latest_successors(life: Life) -> dict[str, str]:
    """For each replaced turn, the one at the end of its chain of replacements."""
    latest: dict[str, str] = {}
    for turn in reversed(life.turns):
        if turn.replaced_by:
            latest[turn.id] = latest.get(turn.replaced_by, turn.replaced_by)
    return latest
