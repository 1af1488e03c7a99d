"""A run's curves, as one picture."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

_HEADLINE = ("reward", "success")
_NOT_REWARDS = ("loss", "kl", "gradient_norm", "seconds", "groups", "pairs")


def plot(
    path: Path,
    title: str,
    warm_start: Sequence[Mapping[str, float]],
    rl: Sequence[Mapping[str, float]],
) -> None:
    figure = Figure(figsize=(13, 3.6), layout="constrained")
    figure.suptitle(title, parse_math=False)
    first, second, third = figure.subplots(1, 3)
    parts = [name for row in rl[:1] for name in row if name not in _HEADLINE + _NOT_REWARDS]
    _draw(first, "Warm start", warm_start, ["loss"])
    _draw(second, "RL: training rollouts", rl, _HEADLINE)
    _draw(third, "RL: parts of the reward", rl, parts)
    figure.savefig(path, dpi=90)


def _draw(axes: Any, title: str, rows: Sequence[Mapping[str, float]], names: Sequence[str]) -> None:
    axes.set(title=title, xlabel="step")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    if rows:
        for name in names:
            axes.plot(range(1, len(rows) + 1), [row[name] for row in rows], ".-", label=name)
        axes.legend(fontsize="small", loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)
