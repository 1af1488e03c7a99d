"""Timings that other work on the machine disturbs as little as possible."""

import os
import time
from collections.abc import Callable, Iterable, Mapping
from statistics import median
from typing import Any, NamedTuple

WARM_UP = 5


class Figure(NamedTuple):
    """A ratio and its target, the two values that it comes from, and the machine's load."""

    measure: str
    value: float
    target: str
    met: bool
    detail: str
    load: float


def at_most(measure: str, value: float, most: float, detail: str) -> Figure:
    return Figure(measure, value, f"at most {most:g}", value <= most, detail, os.getloadavg()[0])


def at_least(measure: str, value: float, least: float, detail: str) -> Figure:
    return Figure(measure, value, f"at least {least:g}", value >= least, detail, os.getloadavg()[0])


def against(one: float, other: float) -> str:
    """Two times, given in seconds."""
    if max(one, other) >= 1:
        return f"{one:.1f} s, {other:.1f} s"
    return f"{one * 1e3:.1f} ms, {other * 1e3:.1f} ms"


def seconds(call: Callable[..., object], *arguments: Any, **options: Any) -> float:
    started = time.perf_counter()
    call(*arguments, **options)
    return time.perf_counter() - started


def in_turns(
    calls: Mapping[str, Callable[[Any], object]], inputs: Iterable[Any], turn: int = 10
) -> dict[str, float]:
    """Each call's median time. They take turns of a few inputs, so all meet the same load."""
    inputs = list(inputs)
    times: dict[str, list[float]] = {name: [] for name in calls}
    for start in range(0, len(inputs), turn):
        for name, call in calls.items():
            times[name] += [seconds(call, each) for each in inputs[start : start + turn]]
    return {name: median(own[WARM_UP:]) for name, own in times.items()}
