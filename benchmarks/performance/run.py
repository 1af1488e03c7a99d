"""Measures speed beside mem0 and SqliteStore, and scale up to a million entries.

    uv run --with-requirements benchmarks/performance/requirements.txt \\
        benchmarks/performance/run.py CONVERSATIONS.json ...

docs/figures.md gives the method.
"""

import argparse
import json
import tempfile
from pathlib import Path

import chart
import corpus
import scale
import speed
from timing import Figure

_CHART = Path(__file__).parents[2] / "docs" / "images" / "performance.svg"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path, help="as `memloft eval` takes them")
    parser.add_argument("--only", choices=["speed", "scale"])
    parser.add_argument("--messages", type=int, default=5_000)
    parser.add_argument("--largest", type=int, default=1_000_000)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--keep", type=Path, help="a folder that keeps large stores and results")
    parser.add_argument("--chart", type=Path, default=_CHART)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        kept = options.keep or Path(scratch)
        kept.mkdir(parents=True, exist_ok=True)
        results = {part: kept / f"{part}.json" for part in ("speed", "scale")}
        if options.only != "scale":
            texts = corpus.read(options.files, options.messages)
            _report(results["speed"], *speed.measure(texts, Path(scratch), options.rounds))
        if options.only != "speed":
            texts = corpus.read(options.files)
            _report(results["scale"], *scale.measure(texts, kept, options.rounds, options.largest))
        if all(path.exists() for path in results.values()):
            peers, curves = (json.loads(path.read_text()) for path in results.values())
            chart.draw(options.chart, peers, options.messages, curves)


def _report(path: Path, figures: list[Figure], times: dict) -> None:
    path.write_text(json.dumps(times))
    print("\n| Measure | Result | Target | Met | Times | Load |\n|---|---|---|---|---|---|")
    for measure, value, target, met, detail, load in figures:
        met = "yes" if met else "no"
        print(f"| {measure} | {value:.3g} | {target} | {met} | {detail} | {load:.1f} |", flush=True)


if __name__ == "__main__":
    main()
