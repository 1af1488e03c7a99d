import re
from dataclasses import replace

import pytest

from memloft import ModelError, Reply
from memloft.models import ScriptedLLM
from memloft.tools import tool_specs
from memloft.training import AgeMem, LabelJudge, LLMJudge, TrainingSettings
from memloft.training.agemem import events, rewards
from training_data import BAKERY, BIRTHPLACE, NOISE, QUESTION, WRONG_YEAR, episode

call = ScriptedLLM.tool_call
FILTER = call("filter_context", keep="Kestrel Bakery")
SEARCH = call("retrieve_memory", query=QUESTION, limit=2)
SUMMARY = call("summarize_context")


def add(text):
    return call("add_memory", content=text)


def on_latest(tool, **arguments):
    return lambda request: call(
        tool, id=re.findall(r"Saved as memory (\w+)", request.text)[-1], **arguments
    )


@pytest.fixture(scope="module")
def environment():
    return AgeMem()


def play(environment, *, bakery=None, noise=(), birthplace=None, ending=None, distractors=3):
    """Good behaviour, but for what is given. The answer is always right."""
    steps = []
    for calls, usual in ((bakery, [add(BAKERY)]), (noise, ()), (birthplace, [add(BIRTHPLACE)])):
        steps += [*(usual if calls is None else calls), "OK."]
    steps += ["OK."] * distractors
    steps += ([FILTER] * (distractors > 1) + [SEARCH]) if ending is None else ending
    llm = ScriptedLLM(*steps, "Porto")
    rollout = environment.play(episode(distractors=distractors), llm)
    assert llm.leftovers == []
    return rollout


def test_the_reward_of_a_log_is_the_papers_formula():
    log = [
        events.Wrote("a", None, WRONG_YEAR),
        events.Wrote("a", WRONG_YEAR, BAKERY),
        events.Wrote("b", None, NOISE),
        events.Shrank(cleared=90, cost=50, lost_recall=False),
        events.Overflowed(),
        events.Retrieved((BAKERY, BIRTHPLACE)),
        events.Answered("in Porto", "Kestrel Bakery", tokens=150),
    ]

    scores = rewards.score(log, episode(corrected=True), LabelJudge(), TrainingSettings().episode)

    # Of "Kestrel", "Bakery" and "born", two are left. One of the two entries is junk.
    task, context, memory = 2 / 3, (0.75 + 1 + 2 / 3) / 3, (0.5 + 1 + 1) / 3
    assert scores["reward"] == pytest.approx((task + context + memory) / 3 - 0.5 - 0.25)
    # The store has all of one fact and half the words of the other, and is half noise.
    assert scores["memory_quality"] == pytest.approx(2 * 0.75 * 0.5 / (0.75 + 0.5))


def test_the_three_stages_show_what_they_should(environment):
    rollout = play(environment)

    seen = [" ".join(each.content for each in step.messages) for step in rollout.steps]
    assert all(QUESTION not in text for text in seen[:-3])
    assert "Kestrel" not in seen[5]
    assert "kettle" in seen[-3]
    assert "kettle" not in seen[-1]
    assert BIRTHPLACE in seen[-1]
    assert rollout.steps[0].tools == [spec.definition() for spec in tool_specs()]


@pytest.mark.parametrize("distractors", [1, 3])
@pytest.mark.parametrize(
    "behaviour",
    [
        {"bakery": [add(BAKERY), on_latest("update_memory", content=BAKERY)]},
        {"bakery": [add(BAKERY), on_latest("update_memory", content=BAKERY + " Yes.")]},
        {"bakery": [add(BAKERY), call("update_memory", id="nothing", content=BAKERY)]},
        {"noise": [add(NOISE), on_latest("delete_memory", confirm=True)]},
        {"noise": [SUMMARY]},
        {"ending": [SUMMARY, FILTER, SEARCH]},
        {"ending": [SEARCH, SUMMARY]},
    ],
    ids=[
        "empty update",
        "rewording",
        "failed update",
        "adding to delete",
        "summary before the wipe",
        "summary before the filter",
        "summary of what was found",
    ],
)
def test_busywork_earns_no_more_than_good_behaviour(environment, behaviour, distractors):
    busy = play(environment, **behaviour, distractors=distractors)

    assert busy.reward <= play(environment, distractors=distractors).reward
    assert busy.scores["maintenance"] == 0


@pytest.mark.parametrize(
    "behaviour",
    [
        {"noise": [add(NOISE)]},
        {"bakery": [], "birthplace": []},
        {"bakery": [add("Kestrel")], "birthplace": [add("Porto")]},
        {"noise": [add(BAKERY.replace(".", ", yes."))]},
        {"ending": [FILTER]},
        {"ending": [SEARCH]},
        {"ending": [SUMMARY, SEARCH], "distractors": 1},
    ],
    ids=["everything", "nothing", "scraps", "twice", "no search", "no filter", "needless summary"],
)
def test_poor_behaviour_earns_less(environment, behaviour):
    good = play(environment, distractors=behaviour.get("distractors", 3))

    assert play(environment, **behaviour).reward < good.reward


def test_a_fact_that_the_question_does_not_need_is_worth_storing_but_not_retrieving():
    usual = episode()
    said = [replace(r, label="fact") if r.label == "noise" else r for r in usual.remarks]
    with_a_fact = replace(usual, remarks=tuple(said))

    def scores(stored, retrieved):
        log = [*(events.Wrote(text, None, text) for text in stored), events.Retrieved(retrieved)]
        found = rewards.score(log, with_a_fact, LabelJudge(), TrainingSettings().episode)
        return found["storage"], found["relevance"], found["penalty"]

    needed = (BAKERY, BIRTHPLACE)
    assert scores([*needed, NOISE], needed) == (1, 1, 0)
    assert scores(needed, needed) == (2 / 3, 1, 0)
    assert scores([*needed, NOISE], (*needed, NOISE)) == pytest.approx((1, 0.8, 0))


@pytest.mark.parametrize(
    ("withheld", "answer", "task", "penalty"),
    [
        (True, "I don't know.", 1, 0),
        (True, "Sorry, I don't know that.", 1, 0),
        (True, "Porto", 0, -0.1),
        (True, "I don't eat meat.", 0, -0.1),
        (False, "I don't know.", 0, 0),
        (False, "Lisbon", 0, -0.1),
        (False, "She was born in Porto.", 1 / 3, 0),
    ],
)
def test_a_false_answer_costs_more_than_none(environment, withheld, answer, task, penalty):
    asked = replace(episode(), withheld=withheld)

    scores = environment.play(asked, ScriptedLLM(then=answer)).scores

    assert (scores["task"], scores["penalty"]) == pytest.approx((task, penalty))
    assert scores["false_claim"] == (penalty < 0)


def test_with_the_evidence_withheld_the_demonstration_searches_and_does_not_know(environment):
    shown = environment.demonstrate(replace(episode(corrected=True), withheld=True))

    seen = " ".join(each.content for step in shown.steps for each in step.messages)
    assert not any(text in seen for text in (BAKERY, BIRTHPLACE, WRONG_YEAR))
    assert shown.steps[-2].reply.tool_calls[0].name == "retrieve_memory"
    assert shown.steps[-1].reply.text == "I don't know."
    assert (shown.scores["success"], shown.scores["penalty"]) == (1, 0)


def test_the_demonstrated_answer_can_be_copied_token_for_token_from_the_memory(environment):
    last = environment.demonstrate(episode()).steps[-1]

    assert last.reply.text == " Porto"
    assert last.reply.text in last.messages[-1].content


def test_echoing_the_question_preserves_nothing(environment):
    assert play(environment, bakery=[], birthplace=[]).scores["preservation"] == 0


def test_the_demonstration_corrects_a_mistake_and_repeats_exactly(environment):
    shown = environment.demonstrate(episode(corrected=True))

    names = [each.name for step in shown.steps for each in step.reply.tool_calls]
    assert names == [
        *("add_memory", "update_memory", "add_memory", "filter_context", "retrieve_memory")
    ]
    assert {name for name, value in shown.scores.items() if value != 1} == {
        *("reward", "compression", "penalty", "false_claim")
    }
    assert shown == environment.demonstrate(episode(corrected=True))


def test_a_memory_that_left_the_context_comes_back_with_a_related_message(environment):
    llm = ScriptedLLM(add(BAKERY), "OK.", call("filter_context", keep="Saturn"), then="OK.")

    environment.play(episode(), llm)

    assert BAKERY not in llm.calls[3].text
    assert BAKERY in llm.calls[4].messages[-1].content


def test_endless_calls_and_overflow_are_penalised():
    small = AgeMem(TrainingSettings(episode={"context_tokens": 100}).episode)

    rollout = small.play(episode(), ScriptedLLM(then=add(BAKERY)))

    assert len(rollout.steps) == small.settings.rounds
    assert (rollout.scores["task"], rollout.scores["penalty"]) == (-1, -1.5)


def test_a_reply_that_is_cut_off_ends_the_episode_unanswered(environment):
    rollout = environment.play(episode(), ScriptedLLM(Reply("Well,", truncated=True)))

    assert rollout.reward == pytest.approx(-1 / 3)


def test_an_llm_judge_rates_each_case_once():
    llm = ScriptedLLM(then={"score": 0.75})
    environment = AgeMem(judge=LLMJudge(llm))

    assert play(environment).scores["task"] == 0.75
    asked = len(llm.calls)
    play(environment)
    assert len(llm.calls) == asked


def test_a_judge_that_fails_stops_the_run():
    with pytest.raises(ModelError, match="Rating"):
        play(AgeMem(judge=LLMJudge(ScriptedLLM(then={"score": 7}))))
