"""Refits the ranker and recall's choice, prints cross-validated scores, and writes the weights."""

import argparse
import pickle
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from fitting.cached_embedder import DEFAULT_CACHE, CachedEmbedder
from fitting.ranker import worth
from fitting.ranker.asks import store_all
from fitting.ranker.cases import FOLDS, FULLY_LABELLED, UNRELATED, Ask, Case, measure_all
from fitting.ranker.lived import ASSOCIATIONS, LIVES, YOUNG_LIVES
from fitting.ranker.network import Example, fit_network
from fitting.ranker.scale import SHOWN, Outcome, fit_scale
from memloft import Loft, Settings
from memloft.retrieval.worth import WEIGHTS
from memloft.search.ranking import model
from memloft.search.ranking.adjustments import adjusted
from memloft.search.ranking.model import Model, Network
from memloft.search.ranking.signals import OF_THE_QUERY

_WEIGHTS = Path(model.__file__).parent / "weights"
_FLOOR = Settings().search.relevance_floor
# The scale must not learn the wording by which one set's questions differ from unrelated cues.
_NOT_IN_SCALE = {OF_THE_QUERY + name for name in ("when", "amount", "several", "question")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("store", type=Path, help="a folder, filled once and used by later runs")
    parser.add_argument("data_sets", nargs="+", type=Path, help="files that `memloft eval` reads")
    parser.add_argument("--cache", type=Path, default=DEFAULT_CACHE)
    options = parser.parse_args()

    embedder, choices = CachedEmbedder(options.cache), {}
    asks = stored_asks(options.store, embedder, options.data_sets)
    # Young lives teach what to leave out. They hold too little to put in order.
    to_rank = [ask for ask in asks if ask.group != YOUNG_LIVES]
    for name, vectors in (("hybrid", True), ("keywords", False)):
        settings = Settings(search={"vectors": vectors})
        print(f"\n{name}")
        fitted = refit(measure_all(options.store, embedder, settings, to_rank))
        (_WEIGHTS / f"{name}.json").write_text(model.dumps(fitted), encoding="utf-8")
        model.load.cache_clear()
        offered = list(worth.collect(options.store, embedder, settings, asks))
        choices[name] = worth.refit(offered, settings.search.recall_threshold)
    WEIGHTS.write_text(model.as_lines(choices), encoding="utf-8")


def stored_asks(folder: Path, embedder: CachedEmbedder, data_sets: Sequence[Path]) -> list[Ask]:
    listed = folder / "asks.pickle"
    if not listed.exists():
        settings = Settings(capture={"tool_output": True})
        with Loft(folder, embedder=embedder, settings=settings) as loft:
            listed.write_bytes(pickle.dumps(store_all(loft, data_sets)))
    return list(pickle.loads(listed.read_bytes()))


def refit(cases: Sequence[Case]) -> Model:
    """Each case is scored by weights fitted without its fold. The result is fitted on all."""
    found = [case for case in cases if case.signals]
    first = found[0].signals
    names = (*first.columns, *(name for name in first.overall if name.startswith(OF_THE_QUERY)))
    overall = tuple(name for name in first.overall if name not in _NOT_IN_SCALE)
    outcomes: dict[Case, Outcome] = {}
    for fold in range(FOLDS):
        network = _network([case for case in found if case.ask.fold != fold], names)
        for case in (case for case in found if case.ask.fold == fold):
            signals, group = case.signals, case.ask.group
            outcomes[case] = Outcome(
                group,
                np.array([signals.overall[name] for name in overall], np.float32),
                signals.overall["query: size"],
                adjusted(network.merits(signals.table(names)), signals),
                signals.table(model.MATCH_SIGNALS),
                case.is_evidence,
                case.is_fine,
                complete=group in FULLY_LABELLED or group.startswith(UNRELATED),
            )
    # A floor that let these through would let everything through.
    direct = [case for case in found if not case.ask.group.startswith((LIVES, ASSOCIATIONS))]
    scores = {}
    for fold in range(FOLDS):
        scale = fit_scale(
            [outcomes[case] for case in direct if case.ask.fold != fold], overall, _FLOOR
        )
        for case in (case for case in found if case.ask.fold == fold):
            outcome = outcomes[case]
            scores[case] = scale.scores(
                outcome.overall, outcome.size, outcome.merits, outcome.matches
            )
    _report(cases, {case: each.merits for case, each in outcomes.items()}, scores)
    scale = fit_scale([outcomes[case] for case in direct], overall, _FLOOR)
    return Model(names, _network(found, names), overall, scale)


def _network(cases: Sequence[Case], names: Sequence[str]) -> Network:
    return fit_network(
        [
            Example(case.signals.table(names)[judged], case.is_evidence[judged], case.ask.weight)
            for case in cases
            if (judged := ~case.is_fine).any()
        ]
    )


def _report(
    cases: Sequence[Case], merits: dict[Case, np.ndarray], scores: dict[Case, np.ndarray]
) -> None:
    groups = defaultdict(list)
    for case in cases:
        own = scores.get(case, np.zeros(0))
        order = np.argsort(-merits.get(case, own), kind="stable")[:SHOWN]
        right, shown = case.is_evidence[order], own[order] >= _FLOOR
        recalls = [right[:k].sum() / max(len(case.ask.evidence), 1) for k in (5, 10)]
        row = [
            right[:1].sum(),
            *recalls,
            not shown.any(),
            shown.sum(),
            (right & shown).sum(),
            right.sum(),
        ]
        groups[case.ask.group].append(row)
    print(f"{'':46}queries  first     @5    @10  empty   hits   kept")
    for group, rows in groups.items():
        *means, kept, evidence = np.mean(rows, axis=0)
        figures = "".join(f"{each:7.3f}" for each in [*means, kept / evidence if evidence else 0])
        print(f"{group:46}{len(rows):7}{figures}")


if __name__ == "__main__":
    main()
