import json

import httpx2
import pytest

from client_homes import home  # noqa: F401 (a fixture)
from command_line import run, run_json
from memloft import Loft, MemloftWarning, Reply, Settings
from memloft.models import OpenAILLM, ScriptedLLM
from scripted_endpoint import RawResponse, ScriptedEndpoint
from stores import texts, user
from thinking import thinker

SETTINGS = Settings(timeline={"pair_model": False}, salience={"facts": False})
HIVES = "The hives keep me busy, all three of them."


def fail(memory, times, warning):
    for _ in range(times):
        with pytest.warns(MemloftWarning, match=warning):
            outcome = memory.consolidate()
    return outcome


@pytest.mark.parametrize(
    "failure", ["Sure!", Reply("{", truncated=True), RawResponse(400), RawResponse(504)]
)
def test_a_hopeless_job_is_given_up_until_it_is_asked_for(store, clock, failure):
    with (
        ScriptedEndpoint(*[failure] * 4, thinker()) as endpoint,
        Loft(
            store, llm=OpenAILLM(endpoint.url, "m", retries=0), settings=SETTINGS, clock=clock
        ) as loft,
    ):
        memory = loft.memory("ana")
        memory.observe([user(HIVES)])
        fail(memory, 3, "tried again")
        outcome = fail(memory, 1, "given up after 4 attempts.*--retry")
        assert (outcome.waiting, outcome.given_up) == (0, 1)

        clock.advance(days=30)
        assert (memory.consolidate().given_up, len(endpoint.bodies)) == (1, 4)
        assert texts(memory.entries()) == [HIVES]

        outcome = memory.consolidate(retry=True)
        assert (outcome.llm_calls, outcome.waiting, outcome.given_up) == (1, 0, 0)
        assert memory.tiers().short_term[0].summary == "Hives"


@pytest.mark.parametrize(
    "outage",
    [None, RawResponse(401), RawResponse(429), RawResponse(200, '{"error": {"code": 502}}')],
)
def test_no_outage_makes_a_job_be_given_up(store, outage):
    with ScriptedEndpoint(then=outage) as endpoint:
        if outage is None:
            endpoint.shutdown()
            endpoint.server_close()
        with Loft(store, llm=OpenAILLM(endpoint.url, "m", retries=0), settings=SETTINGS) as loft:
            loft.memory("ana").observe([user(HIVES)])
            outcome = fail(loft.memory("ana"), 6, "tried again")

    assert (outcome.waiting, outcome.given_up) == (1, 0)


def test_a_network_that_drops_connections_is_an_outage(store):
    def lost(request):
        raise httpx2.ConnectTimeout("timed out") from TimeoutError()

    with Loft(store, llm=ScriptedLLM(then=lost), settings=SETTINGS) as loft:
        loft.memory("ana").observe([user(HIVES)])

        assert fail(loft.memory("ana"), 5, "tried again").waiting == 1


@pytest.mark.filterwarnings("ignore::memloft.MemloftWarning")
def test_only_the_exchange_that_fails_is_given_up(store):
    llm = ScriptedLLM(then=lambda asked: "No." if "item 0" in asked.text else {"exchanges": []})
    with Loft(store, llm=llm, settings=SETTINGS) as loft:
        loft.memory("ana").observe([user(f"What is item {n}?") for n in range(4)])
        outcomes = [loft.memory("ana").consolidate() for _ in range(6)]

    assert (outcomes[-1].waiting, outcomes[-1].given_up, len(llm.calls)) == (0, 1, 4 + 3)


@pytest.mark.usefixtures("home")
def test_a_job_that_ends_its_process_is_given_up_and_doctor_says_so(store, clock, monkeypatch):
    def crash(request):
        raise SystemExit

    with Loft(store, llm=ScriptedLLM(then=crash), settings=SETTINGS, clock=clock) as loft:
        loft.memory("ana").observe([user(HIVES)])
        for _ in range(4):
            with pytest.raises(SystemExit):
                loft.memory("ana").consolidate()
            clock.advance(minutes=11)
        assert loft.memory("ana").consolidate().given_up == 1

    with ScriptedEndpoint(then=thinker()) as endpoint:
        for name, value in endpoint.environment.items():
            monkeypatch.setenv(name, value)
        report = json.loads(run("doctor", "--json", "--set", "timeline.pair_model=false").out)
        assert not report["ok"]
        assert "1 job was given up, of ana" in str(report)
        assert "1 given up until --retry" in run("consolidate", "--user", "ana").out
        assert run_json("consolidate", "--user", "ana", "--retry")["given_up"] == 0
