import re

import pytest

from lesson_tasks import IDLE, SHOUT, score, solve, tasks
from memloft import Loft, ModelError, Task, UsageError
from memloft.lessons import recorded
from memloft.models import ScriptedLLM

DESKS = {"billing": "Amber", "login": "Blue"}
TICKETS = [
    Task(f"Route ticket {number} on {topic}", desk)
    for topic, desk in DESKS.items()
    for number in range(3)
]


def route(prompt, lessons):
    rules = dict(re.findall(r'For (\w+), answer "(\w+)', " ".join(lessons)))
    return rules.get(prompt.split()[-1], "Reception")


def topic_of(request):
    return next(topic for topic in DESKS if topic in request.messages[-1].content)


@pytest.fixture
def lessons_with(store):
    lofts = []

    def open_lessons(llm, space=None):
        lofts.append(Loft(store, llm=llm))
        return lofts[-1].memory("ana", space=space).lessons

    yield open_lessons
    for loft in lofts:
        loft.close()


def test_one_call_learns_house_rules_that_name_labels(lessons_with):
    llm, calls = ScriptedLLM(then=topic_of), []
    lessons = lessons_with(llm)

    learned = lessons.learn(
        TICKETS, solve=lambda *given: calls.append(given) or route(*given), score=score
    )

    assert {each.text for each in learned.lessons} == {
        'For billing, answer "Amber".',
        'For login, answer "Blue".',
    }
    assert len(llm.calls) == len(learned.decisions) == 2
    assert len(calls) == len(TICKETS) + sum(each.replays for each in learned.decisions)
    assert len([prompt for prompt, given in calls if not given]) == 6 + 2 * 4
    assert lessons.record(Task("Route ticket 9 on login", "Blue"), solve=route, score=score).score
    lessons.verify()


def test_a_batch_that_is_solved_already_costs_no_replay(lessons_with):
    lessons = lessons_with(ScriptedLLM(then=topic_of))
    lessons.learn(TICKETS, solve=route, score=score)

    again = lessons.learn(TICKETS, solve=route, score=score)

    assert ([run.score for run in again.runs], again.decisions) == ([1] * 6, ())


def test_a_rule_keeps_its_label_when_it_transfers(lessons_with):
    learned = lessons_with(ScriptedLLM("billing"), "desk").learn(
        TICKETS, solve=route, score=score, candidates=1
    )
    letters = [Task(each.prompt.replace("ticket", "letter"), each.answer) for each in TICKETS]

    moved = lessons_with(None, "post").transfer(
        *learned.lessons, tasks=letters, solve=route, score=score
    )

    assert moved.admitted


def test_propose_knows_a_label_from_the_recorded_runs_or_by_name(lessons_with):
    lessons = lessons_with(ScriptedLLM(then="billing"))
    run = lessons.record(TICKETS[0], solve=route, score=score)
    assert lessons.propose(run) == "billing"
    assert lessons.propose(run, labels=["amber"]) == 'For billing, answer "Amber".'

    for task in TICKETS[1:]:
        lessons.record(task, solve=route, score=score)

    assert lessons.propose(run) == 'For billing, answer "Amber".'


def test_a_label_in_the_wrong_form_gets_a_rule_about_the_form(lessons_with):
    lessons = lessons_with(ScriptedLLM("Give the desk alone."))
    run = lessons.record(TICKETS[0], solve=lambda *_: "It goes to amber.", score=score)

    assert lessons.propose(run, labels=["Amber"]) == "Give the desk alone."


def test_it_goes_on_past_a_leak_a_useless_lesson_and_a_failed_proposal(lessons_with):
    lessons = lessons_with(ScriptedLLM("Use capitals, as in COPPER.", IDLE, "", SHOUT))

    learned = lessons.learn(tasks(), solve=solve, score=score)

    assert [each.reason[:10] for each in learned.decisions] == [
        "It contain",
        "No gain: i",
        "Proven: it",
    ]
    assert ([each.text for each in learned.lessons], len(learned.failures)) == ([SHOUT], 1)


def test_each_live_tool_is_called_once_and_a_recorded_run_is_not_run_again(lessons_with):
    lessons, asked = lessons_with(ScriptedLLM(SHOUT)), []
    look_up = recorded(lambda prompt: asked.append(prompt) or prompt)

    def agent(prompt, given):
        return solve(look_up(prompt), given)

    first, *rest = tasks()
    run = lessons.record(first, solve=agent, score=score)

    assert lessons.learn([run, *rest, *rest], solve=agent, score=score).lessons
    assert asked == [each.prompt for each in tasks()]


def test_where_no_answer_is_known_the_solved_runs_teach(lessons_with):
    llm = ScriptedLLM(SHOUT)
    batch = [Task(f"Tag: {word}") for word in ("elm", "OAK", "ash")]

    learned = lessons_with(llm).learn(batch, solve=solve, score=lambda _, out: out.isupper())

    assert [each.source for each in learned.lessons] == [learned.runs[1].id]


def test_an_llm_that_words_nothing_is_an_error_and_the_runs_are_kept(lessons_with):
    lessons = lessons_with(ScriptedLLM(then=""))

    with pytest.raises(ModelError, match="runs are kept"):
        lessons.learn(tasks(), solve=solve, score=score)

    assert len(lessons.runs()) == 4


@pytest.mark.parametrize(
    ("llm", "changes", "cause"),
    [
        (None, {}, "needs an LLM"),
        (ScriptedLLM(), {"tasks": tasks()[:1] * 2}, "two or more different tasks"),
        (ScriptedLLM(), {"tasks": [*tasks(), "oak"]}, "must be a Task"),
        (ScriptedLLM(), {"candidates": 0}, "candidates"),
        (ScriptedLLM(), {"executor": 4}, "must be an Executor"),
    ],
)
def test_a_bad_call_names_its_cause_and_runs_nothing(lessons_with, llm, changes, cause):
    lessons = lessons_with(llm)

    with pytest.raises(UsageError, match=cause):
        lessons.learn(**{"tasks": tasks(), "solve": solve, "score": score} | changes)

    assert lessons.runs() == []
