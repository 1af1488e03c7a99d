"""Refits the ranker, prints held-out scores, and writes the weights that Memloft ships.

python training/ranker/refit.py locomo.json beam.json ...
"""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

import numpy as np
from cached_embedder import CachedEmbedder
from cases import FOLDS, UNRELATED, Case, measure_all, store_all
from network import Example, fit_network
from scale import SHOWN, Outcome, fit_scale

from memloft import Loft, Settings
from memloft.search import model
from memloft.search.model import Model, Network

_FLOOR = Settings().search.relevance_floor
_QUERY_SIGNALS = (
    "when",
    "amount",
    "advice",
    "reply",
    "overview",
    "oneself",
    "several",
    "size",
    "terms",
    "named",
    "known terms",
    "foreign",
)
_SCALE_SIGNALS = (
    "constant",
    "size",
    "terms",
    "oneself",
    "advice",
    "reply",
    "named",
    "known terms",
    "foreign",
)


def main() -> None:
    parser = argparse.ArgumentParser(description="Refits the ranker.")
    parser.add_argument("data_sets", nargs="+", type=Path, help="files that `memloft eval` reads")
    parser.add_argument("--cache", type=Path, default=Path(gettempdir(), "memloft-vectors.db"))
    parser.add_argument("--out", type=Path, default=Path(model.__file__).parent / "weights")
    arguments = parser.parse_args()

    embedder = CachedEmbedder(arguments.cache)
    with TemporaryDirectory() as folder:
        with Loft(
            folder, embedder=embedder, settings=Settings(capture={"tool_output": True})
        ) as loft:
            asks = store_all(loft, arguments.data_sets)
        for name, vectors in (("hybrid", True), ("keywords", False)):
            cases = measure_all(Path(folder), embedder, Settings(search={"vectors": vectors}), asks)
            print(f"\n{name}")
            (arguments.out / f"{name}.json").write_text(model.dumps(refit(cases)), encoding="utf-8")


def refit(cases: Sequence[Case]) -> Model:
    """Each case is scored by weights fitted without its fold. The result is fitted on all."""
    found = [case for case in cases if case.signals]
    first = found[0].signals
    names = (*first.columns, *(f"query: {name}" for name in _QUERY_SIGNALS))
    overall = (*_SCALE_SIGNALS, *(name for name in first.overall if name.startswith("best")))
    outcomes: dict[Case, Outcome] = {}
    for fold in range(FOLDS):
        network = _network([case for case in found if case.ask.fold != fold], names)
        for case in (case for case in found if case.ask.fold == fold):
            signals, group = case.signals, case.ask.group
            outcomes[case] = Outcome(
                group,
                np.array([signals.overall[name] for name in overall], np.float32),
                signals.overall["size"],
                network.merits(signals.table(names)),
                case.is_evidence,
                complete=group == "notes" or group.startswith(UNRELATED),
            )
    scores = {}
    for fold in range(FOLDS):
        scale = fit_scale([outcomes[case] for case in found if case.ask.fold != fold], _FLOOR)
        for case in (case for case in found if case.ask.fold == fold):
            outcome = outcomes[case]
            scores[case] = scale.scores(outcome.overall, outcome.size, outcome.merits)
    _report(cases, scores)
    return Model(names, _network(found, names), overall, fit_scale([*outcomes.values()], _FLOOR))


def _network(cases: Sequence[Case], names: Sequence[str]) -> Network:
    return fit_network(
        [Example(case.signals.table(names), case.is_evidence, case.ask.weight) for case in cases]
    )


def _report(cases: Sequence[Case], scores: dict[Case, np.ndarray]) -> None:
    groups = defaultdict(list)
    for case in cases:
        own = scores.get(case, np.zeros(0))
        order = np.argsort(-own, kind="stable")[:SHOWN]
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
