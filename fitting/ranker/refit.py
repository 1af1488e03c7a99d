"""Refits the ranker, prints held-out scores, and writes the weights that Memloft ships.

python fitting/ranker/refit.py locomo.json beam.json ...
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
from themes import fit_themes

from memloft import Loft, Settings
from memloft.search.ranking import model
from memloft.search.ranking.model import Model, Network
from memloft.search.ranking.signals import OF_THE_QUERY

_WEIGHTS = Path(model.__file__).parent / "weights"
_FLOOR = Settings().search.relevance_floor
# The scale must not learn the wording by which one set's questions differ from unrelated cues.
_NOT_IN_SCALE = {OF_THE_QUERY + name for name in ("when", "amount", "several")}
_FULLY_LABELLED = ("notes", "handbook beside chats")


def main() -> None:
    parser = argparse.ArgumentParser(description="Refits the ranker.")
    parser.add_argument("data_sets", nargs="+", type=Path, help="files that `memloft eval` reads")
    parser.add_argument("--cache", type=Path, default=Path(gettempdir(), "memloft-vectors.db"))
    arguments = parser.parse_args()

    embedder = CachedEmbedder(arguments.cache)
    np.save(_WEIGHTS / "themes.npy", fit_themes(embedder))
    with TemporaryDirectory() as folder:
        with Loft(
            folder, embedder=embedder, settings=Settings(capture={"tool_output": True})
        ) as loft:
            asks = store_all(loft, arguments.data_sets)
        for name, vectors in (("hybrid", True), ("keywords", False)):
            cases = measure_all(Path(folder), embedder, Settings(search={"vectors": vectors}), asks)
            print(f"\n{name}")
            (_WEIGHTS / f"{name}.json").write_text(model.dumps(refit(cases)), encoding="utf-8")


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
                model.spread_out(network.merits(signals.table(names)), signals.session_days),
                signals.table(model.MATCH_SIGNALS),
                case.is_evidence,
                complete=group in _FULLY_LABELLED or group.startswith(UNRELATED),
            )
    scores = {}
    for fold in range(FOLDS):
        scale = fit_scale(
            [outcomes[case] for case in found if case.ask.fold != fold], overall, _FLOOR
        )
        for case in (case for case in found if case.ask.fold == fold):
            outcome = outcomes[case]
            scores[case] = scale.scores(
                outcome.overall, outcome.size, outcome.merits, outcome.matches
            )
    _report(cases, {case: each.merits for case, each in outcomes.items()}, scores)
    return Model(
        names, _network(found, names), overall, fit_scale([*outcomes.values()], overall, _FLOOR)
    )


def _network(cases: Sequence[Case], names: Sequence[str]) -> Network:
    return fit_network(
        [Example(case.signals.table(names), case.is_evidence, case.ask.weight) for case in cases]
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
