"""Draws the times beside the peers', and by size."""

from pathlib import Path

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

_OURS, _OTHER = "#1f6f8b", "#a7adb3"
_STYLE = {"axes.spines.top": False, "axes.spines.right": False, "svg.hashsalt": "memloft"}


def draw(path: Path, peers: dict, messages: int, curves: dict) -> None:
    with rc_context(_STYLE):
        figure = Figure(figsize=(11, 2.9), layout="constrained")
        *bars, by_size = figure.subplots(1, 3)
        for axes, (call, times) in zip(bars, peers.items(), strict=True):
            _bars(axes, f"{call}, with {messages:,} messages stored", times)
        _curves(by_size, curves)
        figure.savefig(path, dpi=130, metadata={"Date": None})


def _bars(axes: Axes, title: str, times: dict[str, float]) -> None:
    colours = [_OURS if name == "Memloft" else _OTHER for name in times]
    bars = axes.barh(list(times), [time * 1e3 for time in times.values()], color=colours)
    axes.bar_label(bars, fmt="%.1f", padding=3)
    axes.set(title=title, xlabel="median milliseconds")
    axes.margins(x=0.18)
    axes.invert_yaxis()


def _curves(axes: Axes, curves: dict[str, dict]) -> None:
    for (index, times), colour in zip(curves.items(), (_OTHER, _OURS), strict=True):
        milliseconds = [time * 1e3 for time in times.values()]
        axes.plot(list(map(int, times)), milliseconds, "o-", color=colour, label=f"{index} index")
    axes.set(title="Memloft's retrieve, by size", xlabel="entries", xscale="log")
    axes.set(ylabel="median milliseconds", ylim=0)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.legend(frameon=False, loc="lower right")
