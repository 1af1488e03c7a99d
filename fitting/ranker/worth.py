"""Fits the network by which `recall` decides which of the ranked hits are worth their line."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from fitting.ranker.cases import FOLDS, FULLY_LABELLED, UNRELATED, Ask
from fitting.ranker.lived import LIVES, YOUNG_LIVES
from memloft import Loft, Settings
from memloft.models.embedder import Embedder
from memloft.retrieval import recall, worth
from memloft.retrieval.block import fit_block
from memloft.retrieval.retrieve import with_query
from memloft.search.catalog import Restriction
from memloft.search.ranking.model import Floats, Network
from memloft.storage.filters import Selection
from memloft.types import Hit

_BUDGET, _HITS = 800, 32
_UNITS, _DECAY, _STEPS = 16, 1e-3, 150
# What showing a line gains. Where only the evidence is labelled, the rest is often relevant too.
_NEEDED, _FINE, _NOISE, _HARMFUL = 5.0, 0.6, -1.0, -5.0
_EVIDENCE, _UNLABELLED = 5.0, -0.02


class Offered(NamedTuple):
    """One ask's offers: a row of features, the hits and the ids of their messages, for each."""

    ask: Ask
    rows: list[dict[str, float]]
    hits: list[list[Hit]]
    in_the_brief: set[str]

    @property
    def gains(self) -> list[float]:
        """An offer's lines are shown together, so each of them counts."""
        offers = [[_names([hit]) for hit in hits] for hits in self.hits]
        return [
            sum(_gain(self.ask, names - self.in_the_brief) for names in lines) for lines in offers
        ]


def collect(
    folder: Path, embedder: Embedder, settings: Settings, asks: Sequence[Ask]
) -> Iterator[Offered]:
    now = [asks[0].now]
    with Loft(folder, embedder=embedder, settings=settings, clock=lambda: now[0]) as loft:
        briefs: dict[object, list[Hit]] = {}
        for ask in asks:
            now[0] = ask.now
            memory = loft.memory(ask.users[0], space=ask.space, shared=ask.users[1:])
            # One probe in four is asked with no brief, as by an application that gives none.
            if ask.group == LIVES and (key := (ask.users, ask.space)) not in briefs:
                briefs[key] = memory.brief().hits
            standing = (
                briefs[ask.users, ask.space] if ask.group == LIVES and len(ask.text) % 4 else []
            )
            scope = memory.scope
            restriction = Restriction(scope.view(), Selection())
            known = {hit.entry.id for hit in standing}
            offers = with_query(
                scope, ask.text, partial(recall.offered, scope, restriction, _HITS, known, None)
            )
            rows = worth.features(offers) if offers else []
            yield Offered(ask, rows, [offer.hits for offer in offers], _names(standing))


def refit(cases: Sequence[Offered], threshold: float) -> dict[str, object]:
    """Prints how each ask fares with weights fitted without its fold, then fits on all."""
    names = list(next(case.rows[0] for case in cases if case.rows))
    tables = [
        np.array([[*row.values()] for row in case.rows], np.float32).reshape(-1, len(names))
        for case in cases
    ]
    gains = [np.array(case.gains, np.float32) for case in cases]
    chances = [np.zeros(0)] * len(cases)
    for fold in range(FOLDS):
        others = [i for i, case in enumerate(cases) if case.ask.fold != fold]
        network = _fit(*(np.concatenate([own[i] for i in others]) for own in (tables, gains)))
        for i in set(range(len(cases))).difference(others):
            chances[i] = expit(network.merits(tables[i]))
    report(cases, chances, threshold)
    return _fit(np.concatenate(tables), np.concatenate(gains)).stored(names)


def report(
    cases: Sequence[Offered], chances: Sequence[NDArray[np.float64]], threshold: float
) -> None:
    groups = defaultdict(list)
    for case, own in zip(cases, chances, strict=True):
        ask = case.ask
        kept = [
            hit
            for hits, chance in zip(case.hits, own, strict=True)
            if chance >= threshold
            for hit in hits
        ]
        lines = fit_block(ask.users[0], kept, _BUDGET).hits
        shown = _names(lines) | case.in_the_brief
        relevant = sum(bool(_names([hit]) & (ask.evidence | ask.fine)) for hit in lines)
        arrived = len(shown & ask.evidence) / max(len(ask.evidence), 1)
        harm = bool(ask.never), bool(ask.never & shown)
        groups[ask.group].append(
            [len(lines), not lines, relevant, arrived, bool(ask.evidence), *harm]
        )
    print(f"{'':46}  lines  empty relevant arrived harmful")
    for group, rows in groups.items():
        lines, empty, relevant, arrived, needs, risks, harms = np.mean(rows, axis=0)
        shares = [
            a / b if b else 0 for a, b in ((relevant, lines), (arrived, needs), (harms, risks))
        ]
        print(f"{group:46}{lines:7.1f}{empty:7.2f}" + "".join(f"{each:8.3f}" for each in shares))


def _names(hits: Sequence[Hit]) -> set[str]:
    return {name for hit in hits for name in (hit.entry.text, *hit.entry.message_ids)}


def _gain(ask: Ask, names: set[str]) -> float:
    is_lived = ask.group in (LIVES, YOUNG_LIVES)
    is_complete = is_lived or ask.group in FULLY_LABELLED or ask.group.startswith(UNRELATED)
    if names & ask.never:
        return _HARMFUL
    if names & ask.evidence:
        return _NEEDED if is_lived else _EVIDENCE * ask.weight / len(ask.evidence) ** 0.5
    if names & ask.fine:
        return _FINE
    return _NOISE if is_complete else _UNLABELLED * ask.weight


def _fit(table: Floats, gains: Floats) -> Network:
    """Logistic loss, in which each line weighs what showing it gains or costs."""
    mean, spread = table.mean(axis=0), table.std(axis=0) + np.float32(0.1)
    rows, width = (table - mean) / spread, table.shape[1]
    rows[:, 0] = 1
    weights, is_good = np.abs(gains) / np.abs(gains).sum(), gains > 0

    def network_of(flat: NDArray[np.float64]) -> Network:
        direct, hidden, bias, output = np.split(
            flat.astype(np.float32), np.cumsum([width, width * _UNITS, _UNITS])
        )
        return Network(direct, hidden.reshape(width, _UNITS), bias, output)

    def loss(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        direct, hidden, bias, output = network_of(flat)
        active = np.maximum(rows @ hidden + bias, 0)
        odds = rows @ direct + active @ output
        slopes = weights * (expit(odds) - is_good)
        inner = (active > 0) * slopes[:, None] * output
        gradient = [slopes @ rows, (rows.T @ inner).ravel(), inner.sum(axis=0), slopes @ active]
        value = weights @ (np.logaddexp(0, odds) - is_good * odds)
        return value + _DECAY * flat @ flat, np.concatenate(gradient) + 2 * _DECAY * flat

    start = np.random.default_rng(0).normal(0, 0.1, width + (width + 2) * _UNITS)
    fitted = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": _STEPS}).x
    direct, hidden, bias, output = network_of(fitted)
    # The first feature is the constant, which takes up the means of the others.
    mean[0], spread[0] = 0, 1
    direct, hidden = direct / spread, hidden / spread[:, None]
    direct[0] -= mean @ direct
    return Network(direct, hidden, bias - mean @ hidden, output)
