import subprocess
import sys
from types import SimpleNamespace

import pytest
from opentelemetry import metrics, trace
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import InMemoryMetricReader
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from memloft import Loft, MemloftWarning, Reply, Settings, UsageError, telemetry
from memloft.models import ScriptedLLM
from stores import user

SETTINGS = Settings(timeline={"pair_model": False}, queue={"attempts": 2})
HIVES = "I keep three hives in Zanzibar."


@pytest.fixture
def otel(monkeypatch):
    """The global providers can be set only once in a process."""
    spans, reader = InMemorySpanExporter(), InMemoryMetricReader()
    tracers = TracerProvider(shutdown_on_exit=False)
    tracers.add_span_processor(SimpleSpanProcessor(spans))
    meters = MeterProvider([reader], shutdown_on_exit=False)
    monkeypatch.setattr(trace, "get_tracer", tracers.get_tracer)
    monkeypatch.setattr(metrics, "get_meter", meters.get_meter)
    monkeypatch.setattr(telemetry, "_queues", {})
    telemetry._instruments.cache_clear()
    yield SimpleNamespace(spans=spans.get_finished_spans, metrics=reader.get_metrics_data)
    telemetry._instruments.cache_clear()


def points(otel, name):
    [scope] = otel.metrics().resource_metrics[0].scope_metrics
    [metric] = [each for each in scope.metrics if each.name == name]
    return {
        " ".join(point.attributes.values()): getattr(point, "count", None) or point.value
        for point in metric.data.data_points
    }


async def test_calls_are_counted_and_join_the_callers_trace(otel, memory):
    with trace.get_tracer("app").start_as_current_span("request") as request:
        await memory.aobserve([user(HIVES)])
        memory.recall("bees")
        await memory.arecall("bees")
        with pytest.raises(UsageError):
            memory.get("nothing")

    assert points(otel, "memloft.operation.duration") == {
        "memory.observe": 1,
        "memory.recall": 2,
        "memory.get NotFoundError": 1,
    }
    *ours, _ = otel.spans()
    assert [span.parent.span_id for span in ours] == [request.context.span_id] * 4
    assert [span.status.is_ok for span in ours] == [True, True, True, False]


def test_tokens_and_the_queue_are_reported_even_when_replies_are_unusable(otel, store):
    llm = ScriptedLLM(then=Reply("No.", prompt_tokens=300, completion_tokens=2))
    with Loft(store, llm=llm, settings=SETTINGS) as loft:
        loft.memory("ana").observe([user(HIVES)])
        for depth in ({"waiting": 1, "given_up": 0}, {"waiting": 0, "given_up": 1}):
            with pytest.warns(MemloftWarning):
                loft.memory("ana").consolidate()
            assert points(otel, "memloft.queue.jobs") == depth
        loft.erase("ana")

        assert points(otel, "memloft.queue.jobs") == {"waiting": 0, "given_up": 0}
    assert points(otel, "memloft.llm.tokens") == {"input": 600, "output": 4}
    assert points(otel, "memloft.operation.duration")["job.review ModelError"] == 2


def test_nothing_that_a_user_or_model_wrote_is_in_them(otel, store):
    with Loft(store, llm=ScriptedLLM(then=RuntimeError(HIVES)), settings=SETTINGS) as loft:
        memory = loft.memory("Zanzibar", space="Zanzibar")
        memory.observe([user(HIVES, id="Zanzibar")], session="Zanzibar", tags=["Zanzibar"])
        memory.recall(HIVES)
        memory.documents.put(("Zanzibar",), "Zanzibar", {"text": HIVES})
        memory.tools().call("Zanzibar")
        memory.tools().call("delete_memory", {"id": "Zanzibar", "confirm": True})
        with pytest.warns(MemloftWarning, match="Zanzibar"):
            memory.consolidate()

    sent = "".join(span.to_json() for span in otel.spans()) + otel.metrics().to_json()
    for name in ("memloft.llm", "memloft.tools.delete_memory", "memloft.documents.put"):
        assert f'"{name}"' in sent
    assert "Zanzibar" not in sent


def test_a_process_without_it_does_not_pay_for_its_import():
    script = "import sys, memloft; memloft.Loft().memory('ana').count(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()

    assert ("memloft.telemetry" in modules, "opentelemetry" in modules) == (True, False)
