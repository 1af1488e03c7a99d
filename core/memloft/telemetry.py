"""OpenTelemetry spans and metrics. They hold counts, times and our own names, never users' text."""

import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from opentelemetry.metrics import CallbackOptions, Observation

Attributes: TypeAlias = dict[str, str | int]

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300)
# Waiting and given-up jobs, by store and user.
_queues: dict[tuple[str, str], tuple[int, int]] = {}


class _Instruments:
    def __init__(self) -> None:
        from opentelemetry import metrics, trace

        self.tracer, meter = trace.get_tracer("memloft"), metrics.get_meter("memloft")
        self.duration = meter.create_histogram(
            "memloft.operation.duration",
            "s",
            "How long calls took. Its count is the number of calls.",
            explicit_bucket_boundaries_advisory=_SECONDS,
        )
        self.tokens = meter.create_counter(
            "memloft.llm.tokens", "{token}", "Tokens of Memloft's own LLM calls."
        )
        meter.create_observable_gauge(
            "memloft.queue.jobs", [_observe_queues], "{job}", "Jobs in the queue of LLM work."
        )


_instruments = cache(_Instruments)


def _is_wanted() -> bool:
    """Whoever exports telemetry has imported it. Hooks and commands are spared the time."""
    return "opentelemetry" in sys.modules


@contextmanager
def measured(operation: str) -> Iterator[Attributes]:
    """A span and a duration. What is put into the yielded dict goes on the span."""
    details: Attributes = {}
    if not _is_wanted():
        yield details
        return
    from opentelemetry.trace import StatusCode

    instruments, start = _instruments(), time.perf_counter()
    labels: Attributes = {"memloft.operation": operation}
    # An exception's message and traceback may quote a memory, so only its type is kept.
    with instruments.tracer.start_as_current_span(
        f"memloft.{operation}", record_exception=False, set_status_on_exception=False
    ) as span:
        try:
            yield details
        except Exception as error:
            labels["error.type"] = type(error).__name__
            span.set_status(StatusCode.ERROR)
            raise
        finally:
            span.set_attributes({**labels, **details})
            instruments.duration.record(time.perf_counter() - start, labels)


def note_tokens(by_type: Mapping[str, int]) -> None:
    if _is_wanted():
        for kind, tokens in by_type.items():
            _instruments().tokens.add(tokens, {"gen_ai.token.type": kind})


def note_queue(store: str, user: str, waiting: int, given_up: int) -> None:
    if waiting or given_up:
        _queues[store, user] = (waiting, given_up)
    else:
        _queues.pop((store, user), None)
    if _is_wanted():
        _instruments()


def forget_queues(store: str) -> None:
    for key in _queues.copy():
        if key[0] == store:
            _queues.pop(key, None)


def _observe_queues(options: "CallbackOptions") -> list["Observation"]:
    from opentelemetry.metrics import Observation

    depths = _queues.copy().values()
    return [
        Observation(sum(depth[place] for depth in depths), {"memloft.job.state": state})
        for place, state in enumerate(("waiting", "given_up"))
    ]
