"""Every step that asks an LLM, through each of the three clients, on a model that thinks."""

import json
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st
from langchain_openai import ChatOpenAI
from llama_index.llms.openai_like import OpenAILike
from pydantic import BaseModel

from client_homes import home  # noqa: F401 (a fixture)
from command_line import run
from lesson_tasks import score, solve, tasks
from memloft import Loft, Message, ModelError, Settings
from memloft.evaluation.answering import MeteredLLM, answer
from memloft.lessons import prompts, proposals
from memloft.models import OpenAILLM, ScriptedLLM, count_tokens
from memloft.models.llm import ask_json, ask_text
from memloft.training.episodes import Episode
from memloft.training.judges import LLMJudge
from memloft_langgraph import LangChainLLM
from memloft_llamaindex import LlamaIndexLLM
from scripted_endpoint import ScriptedEndpoint
from stores import assistant, texts, user
from thinking import thinker

ASK = [Message("user", "Where does Ana live?")]
CLIENTS = {
    "own": lambda url: OpenAILLM(url, "thinker"),
    "langchain": lambda url: LangChainLLM(ChatOpenAI(base_url=url, api_key="none", model="m")),
    "llamaindex": lambda url: LlamaIndexLLM(
        OpenAILike(api_base=url, api_key="none", model="m", is_chat_model=True)
    ),
}


class Home(BaseModel):
    city: str


@pytest.fixture(scope="module", params=CLIENTS)
def llm(request):
    with ScriptedEndpoint(then=thinker()) as endpoint:
        yield CLIENTS[request.param](endpoint.url)


def test_consolidation_profiles_and_summaries_use_the_answer_and_keep_no_thinking(llm, store):
    settings = Settings(timeline={"pair_model": False}, tiers={"short_term_pages": 1})
    with Loft(store, llm=llm, settings=settings) as loft:
        ana, ben, eva = map(loft.memory, ("ana", "ben", "eva"))
        ana.observe([user("The hives keep me busy, all three of them."), assistant("Enjoy.")])
        bike = ben.add("I commute to the office by bike.")
        tram = ben.add("These days the tram gets me to the office.")
        ben.add("I hate olives.", kind="preference")
        chat = [user(f"Is hiking trail {n} steep?") for n in range(7)]
        eva.observe(chat)

        assert [each.consolidate().waiting for each in (ana, ben, eva)] == [0, 0, 0]

        assert "The user keeps three hives." in texts(ana.entries())
        assert ben.get(bike.id).replaced_by == tram.id
        assert [trait.name for trait in eva.profile().traits] == ["curiosity"]
        assert eva.tiers().segments[0].summary == "Trails."
        assert ben.profile("Which olives go on pizza?").summary == "Leave out olives."
        summary = ben.summarize([user(f"Is shelf {n} free today?") for n in range(20)]).summary
        assert "Leave out olives." in summary
        assert "Pondering" not in summary


def test_lessons_and_evaluations_use_the_answer(llm, memory):
    ran = memory.lessons.record(tasks()[0], solve=solve, score=score)

    assert proposals.draw(memory.lessons._scope, llm, ran, ()) == "Leave out olives."
    assert prompts.contradict(llm, "Shout.", "Be brief.") is False
    assert answer(MeteredLLM(llm), "What goes on pizza?", "") == "Leave out olives."
    episode = Mock(Episode, remarks=(), evidence=(), question="Pizza?", answer="No olives")
    assert LLMJudge(llm).rate("coverage", "No olives.", episode) == 0.75


@pytest.mark.parametrize(
    ("step", "ok", "detail"),
    [
        (thinker(), True, "reviews an exchange"),
        ("OK.", False, "not a valid Review"),
        ({"exchanges": []}, False, "reviews no exchange"),
        ("<think>Hm.", False, "nothing but its thinking"),
    ],
)
@pytest.mark.usefixtures("home")
def test_doctor_asks_for_a_real_review(monkeypatch, step, ok, detail):
    with ScriptedEndpoint(step) as endpoint:
        for name, value in endpoint.environment.items():
            monkeypatch.setenv(name, value)
        ran = run("doctor", "--json", "--set", "timeline.pair_model=false")

    (found,) = [check for check in json.loads(ran.out)["checks"] if check["name"] == "llm"]
    assert found["ok"] is ok
    assert detail in found["detail"]


@pytest.mark.parametrize(
    ("reply", "kept"),
    [
        ("<think>Paris?</think>Ghent", "Ghent"),
        ("\n<think>\n\n</think>\n\nGhent", "Ghent"),
        ("Paris?\r\n</think>\r\n\r\nGhent", "Ghent"),
        ("<think>She typed </think> once.\n</think>\nGhent", "Ghent"),
        ("[THINK]Paris?[/THINK]Ghent", "Ghent"),
        ("<thought>Paris?</thought> Ghent", "Ghent"),
        (
            "Ana strips <think>…</think>\nfrom replies.",
            "Ana strips <think>…</think>\nfrom replies.",
        ),
        ("Ana asked what </think> means.", "Ana asked what </think> means."),
    ],
)
def test_only_leading_thinking_is_removed(reply, kept):
    assert ask_text(ScriptedLLM(reply), ASK) == kept


@given(st.lists(st.sampled_from(["</think>", "<think>", "\n", "{", '"', "}", "```", "é", " "])))
def test_no_quoted_text_confuses_a_json_answer(pieces):
    right = Home(city="".join(pieces))
    for around in ("{}", '<think>{{"city": "Paris"}}</think>{}', "Sure {{:\n```\n{}\n```\nDone."):
        assert ask_json(ScriptedLLM(around.format(right.model_dump_json())), ASK, Home) == right


@pytest.mark.parametrize("reply", ['<think>{"city": "Paris"}', '{"was": {"city": "Paris"}, "ci'])
def test_a_draft_or_a_part_of_a_broken_reply_is_no_answer(reply):
    with pytest.raises(ModelError):
        ask_json(ScriptedLLM(reply), ASK, Home)


def test_room_to_think_does_not_lengthen_a_profile(store):
    with Loft(store, llm=ScriptedLLM("Leave out olives. " * 300)) as loft:
        loft.memory("ana").add("I hate olives.", kind="preference")
        summary = loft.memory("ana").profile("Which olives go on pizza?").summary

    assert 150 < count_tokens(summary) <= loft.settings.salience.profile_tokens
    assert summary.endswith("olives.")
