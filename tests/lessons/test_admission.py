import random
import subprocess
import sys
import threading

import numpy as np
import pytest

from lesson_tasks import IDLE, MIRROR, SHOUT, admit, score, solve, tasks
from memloft import Loft, Settings, Task, UsageError
from memloft.lessons import run_seed
from memloft.models import ScriptedLLM
from stores import SwitchedEmbedder, texts


def backwards(word):
    return word[::-1]


def test_a_lesson_that_helps_becomes_an_entry_and_is_recalled(memory):
    decision = admit(memory)

    assert (decision.admitted, decision.gain, decision.replays) == (True, 1.0, 16)
    assert decision.tokens > 0
    assert memory.get(decision.lesson_id).kind == "lesson"
    assert texts(memory.lessons.retrieve("Print a shelf tag for: pewter")) == [SHOUT]
    assert SHOUT in memory.recall("Print a shelf tag for: pewter").text
    assert SHOUT not in memory.recall("Who composed Tosca?").text


@pytest.mark.parametrize("rule", [{"in_recall": 0}, {"recall_similarity": 0.99}])
def test_the_settings_for_lessons_alone_decide_whether_one_is_recalled(store, rule):
    cue = "Should I write this label in capitals?"
    with Loft(store, settings=Settings(lessons=rule)) as loft:
        memory = loft.memory("ana")
        lesson = admit(memory).lesson_id

        assert texts(memory.retrieve(cue)) == [SHOUT]
        assert texts(memory.recall(cue).hits) == []

        memory.update(lesson, "Write most labels in capitals.")

        assert texts(memory.recall(cue).hits) == ["Write most labels in capitals."]


@pytest.mark.parametrize(
    ("text", "rule", "reason"),
    [
        (IDLE, str.upper, "No gain"),
        (MIRROR, str, "No gain"),
        (f"{SHOUT} As in Walnut.", str.upper, "test answer"),
    ],
)
def test_a_useless_harmful_or_leaking_lesson_is_found_nowhere(memory, text, rule, reason):
    decision = admit(memory, text, tasks=tasks(rule))

    assert not decision.admitted
    assert reason in decision.reason
    assert memory.lessons.retrieve(text) == memory.retrieve(text) == memory.entries() == []
    assert [each.status for each in memory.lessons.list(status=None)] == ["rejected"]


def test_a_lesson_that_helps_only_its_source_is_refused_unless_that_is_asked_for(memory):
    source = Task("Print a shelf tag for: pewter", "retwep")
    plain = [source, *tasks(str)]

    held_out = admit(memory, MIRROR, tasks=plain, source=source)
    on_source = admit(memory, MIRROR, tasks=plain, source=source, on_source=True)

    assert (held_out.admitted, held_out.held_out, held_out.replays) == (False, True, 8)
    assert (on_source.admitted, on_source.held_out) == (True, False)


def test_a_lesson_that_harms_nearly_as_often_as_it_helps_is_refused(memory):
    mixed = [*tasks(words=["elm", "oak", "ash"]), *tasks(str, ["fir", "yew"])]

    assert "Too much harm" in admit(memory, tasks=mixed).reason


def test_a_gain_must_pay_for_its_tokens(memory):
    slight = admit(
        memory, SHOUT + " Really." * 100, score=lambda task, output: score(task, output) / 100
    )

    assert "Not worth its cost" in slight.reason


def test_chance_seldom_admits_a_useless_lesson(store):
    luck = random.Random(1)
    with Loft(store, settings=Settings(lessons={"threads": 1})) as loft:
        decisions = [
            admit(loft.memory("ana"), IDLE, score=lambda *_: luck.random()) for _ in range(12)
        ]

    assert sum(each.gain > 0 for each in decisions) > 3
    assert sum(each.admitted for each in decisions) <= 2


WOODS = [f"{wood} {number}x" for number in range(5) for wood in ("elm", "oak", "ash", "fir")]


@pytest.mark.parametrize(
    ("text", "helped", "admitted", "replays"),
    [(IDLE, 20, False, 20), (SHOUT, 20, True, 40), (SHOUT, 5, True, 50), (SHOUT, 1, True, 44)],
)
def test_replays_stop_once_the_outcome_is_clear(memory, text, helped, admitted, replays):
    wanted = [Task(f"Print a shelf tag for: {wood}", wood[-2:].upper()) for wood in WOODS[:helped]]
    others = [Task(f"Count to {n}", str(n)) for n in range(20 - helped)]

    decision = admit(memory, text, tasks=others + wanted, source=tasks()[0])

    assert (decision.admitted, decision.replays) == (admitted, replays)


def test_harm_to_the_least_similar_tasks_is_seen_before_a_lesson_is_admitted(memory):
    near = [Task(f"Print a shelf tag for: {wood}", wood[-2:].upper()) for wood in WOODS[:11]]
    far = [Task(f"Spell {n} mountains", "mountains") for n in range(9)]

    assert "Too much harm" in admit(memory, tasks=far + near, source=tasks()[0]).reason


def test_a_gain_that_is_in_doubt_gets_every_replay(memory):
    def lucky(prompt, lessons):
        return solve(prompt, lessons if "walnut" in prompt and run_seed() == 0 else [])

    decision = admit(memory, solve=lucky)

    assert (decision.admitted, decision.replays) == (False, 24)


def test_both_arms_of_a_repeat_share_a_seed(memory):
    seeds = {True: [], False: []}

    def solver(prompt, lessons):
        seeds[bool(lessons)].append(run_seed())
        return solve(prompt, lessons)

    admit(memory, tasks=tasks(words=["elm", "oak"]), solve=solver)

    assert sorted(seeds[True]) == sorted(seeds[False])
    assert len(set(seeds[True])) == 3


def test_only_the_most_similar_tasks_are_replayed(store):
    others = [Task("Who composed Tosca?", "Puccini"), Task("Where is Lima?", "Peru")]
    with Loft(store, settings=Settings(lessons={"held_out": 4})) as loft:
        memory = loft.memory("ana")
        decision = admit(memory, tasks=others + tasks(), source=tasks(words=["pewter"])[0])

        assert {each.task for each in memory.lessons.explain(decision.id).replays} == set(tasks())


@pytest.mark.parametrize(
    ("changes", "record"),
    [
        ({"solve": lambda _, lessons: 1 / 0 if not lessons else "x"}, "solve raised ZeroDivision"),
        ({"solve": lambda *_: sys.exit(3)}, "solve raised SystemExit"),
        ({"solve": lambda *_: None}, "solve returned NoneType"),
        ({"score": lambda task, output: 7 * score(task, output)}, "score returned 7.0"),
        ({"score": lambda task, output: score(task, output) or -1}, "score returned -1"),
        ({"score": lambda *_: float("nan")}, "score returned nan"),
        ({"score": lambda *_: "1"}, "score returned '1'"),
        ({"score": lambda *_: {}["x"]}, "score raised KeyError"),
    ],
)
def test_a_failed_replay_is_recorded_and_is_no_evidence(memory, changes, record):
    decision = admit(memory, **changes)

    assert not decision.admitted
    assert "Too many replays failed" in decision.reason
    assert record in decision.failures[0]


def test_one_failing_task_leaves_the_others_as_evidence(memory):
    decision = admit(memory, solve=lambda p, lessons: {}[p] if "copper" in p else solve(p, lessons))

    assert (decision.admitted, decision.gain, len(decision.failures)) == (True, 1.0, 6)


def test_a_hanging_solve_is_waited_for_once(memory):
    release = threading.Event()

    decision = admit(memory, solve=lambda *_: release.wait(), timeout=0.1)
    release.set()

    assert not decision.admitted
    assert decision.failures == ("It did not finish in 0.1 s.",) * 8


def test_a_hanging_solve_does_not_hold_up_the_exit():
    program = (
        "import time; from memloft import Loft, Task\n"
        "print(Loft().memory('ana').lessons.admit('Wait.', tasks=[Task('a', 'b')], timeout=0.1,"
        " solve=lambda *_: time.sleep(999), score=lambda *_: 1).admitted)"
    )

    assert subprocess.check_output([sys.executable, "-c", program], timeout=60).strip() == b"False"


async def test_async_functions_and_numpy_scores_are_taken(memory):
    async def asolve(prompt, lessons):
        return solve(prompt, lessons)

    decision = await memory.lessons.aadmit(
        SHOUT, tasks=tasks(), solve=asolve, score=lambda task, out: np.bool_(out == task.answer)
    )

    assert decision.admitted


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"text": " "}, "text is empty"),
        ({"tasks": []}, "no task to test on"),
        ({"tasks": "tasks"}, "must be a list"),
        ({"tasks": [("a", "b")]}, "must be a Task"),
        ({"tasks": [Task("a", 4)]}, "answer must be a string"),
        ({"solve": None}, "must be a function"),
        ({"executor": 4}, "must be an Executor"),
        ({"timeout": 0}, "above 0"),
        ({"on_source": True}, "needs the source"),
    ],
)
def test_a_bad_call_names_its_cause_and_stores_nothing(memory, changes, cause):
    with pytest.raises(UsageError, match=cause):
        admit(memory, **changes)

    assert memory.lessons.verify().lines == 0


@pytest.mark.parametrize("again", [SHOUT, "Write each label in capitals."])
def test_a_duplicate_merges_and_brings_its_weight_and_tasks(memory, again):
    first = admit(memory, tasks=[*tasks(), *tasks(str, ["1", "2"])])
    second = admit(memory, again, tasks=[Task("Name the river of Cairo: nile", "NILE")])

    (lesson,) = memory.lessons.list()
    assert (second.admitted, second.lesson_id, lesson.id) == (True, first.id, first.id)
    assert lesson.weight == second.weight > first.weight
    assert [each.id for each in memory.lessons.explain(first.id).merged] == [second.id]
    assert texts(memory.lessons.retrieve("Which river runs through Cairo?")) == [SHOUT]


def test_when_the_rule_changes_the_new_lesson_archives_the_old(memory):
    old = admit(memory)
    new = admit(memory, MIRROR, tasks=tasks(backwards))

    assert old.id in new.reason
    assert texts(memory.entries()) == texts(memory.lessons.retrieve(SHOUT)) == [MIRROR]
    assert [each.text for each in memory.lessons.list(status="archived")] == [SHOUT]
    memory.lessons.verify()


def test_a_weaker_conflicting_lesson_is_refused(memory):
    def partly(task, output):
        return 0.5 if output == task.answer.lower()[::-1] else score(task, output)

    old = admit(memory, score=partly)

    assert f"conflicts with the lesson {old.id}" in admit(memory, MIRROR, score=partly).reason
    assert texts(memory.entries()) == [SHOUT]


def test_an_llm_can_spare_a_lesson_that_does_not_contradict(store):
    with Loft(store, llm=ScriptedLLM({"contradict": False})) as loft:
        memory = loft.memory("ana")
        admit(memory)
        admit(memory, MIRROR, tasks=tasks(backwards))

        assert len(memory.lessons.list()) == 2


def test_lessons_that_read_alike_but_serve_other_tasks_both_stay(memory):
    def by_aisle(prompt, lessons):
        return solve(prompt, [each for each in lessons if prompt[:7] in each])

    for aisle in ("aisle 4", "aisle 5"):
        own = [Task(f"{aisle}: {each.prompt}", each.answer) for each in tasks()]
        admit(memory, f"In {aisle}, write every label in capitals.", tasks=own, solve=by_aisle)

    newer = memory.lessons.list()
    assert len(newer) == 2
    assert any("alone" in r.arm for one in newer for r in memory.lessons.explain(one.id).replays)


def test_a_lesson_is_admitted_again_in_each_domain(loft):
    shop, lab, bank = (loft.memory("ana", space=name) for name in ("shop", "lab", "bank"))
    admit(shop, "For Corner Shop, write every label in capitals.")
    (lesson,) = shop.lessons.list()
    assert lab.lessons.retrieve(lesson.text) == []

    lab.lessons.transfer(lesson, tasks=tasks(), solve=solve, score=score)
    bank.lessons.transfer(lesson, tasks=tasks(str), solve=solve, score=score)

    assert texts(lab.entries()) == ["For <name>, write every label in capitals."]
    assert bank.entries() == []
    shop.delete(lesson.id)
    assert loft.memory("ana").lessons.list(status=None) == lab.entries() == []


def test_shared_lessons_are_retrieved_and_other_users_are_not(loft):
    admit(loft.memory("handbook"))

    assert loft.memory("bo").lessons.retrieve(SHOUT) == []
    assert texts(loft.memory("bo", shared=["handbook"]).lessons.retrieve(SHOUT)) == [SHOUT]


@pytest.mark.filterwarnings("ignore::memloft.MemloftWarning")
def test_lessons_work_by_words_until_the_embedder_is_back(store):
    embedder = SwitchedEmbedder(reachable=False)
    with Loft(store, embedder=embedder) as loft:
        memory = loft.memory("ana")
        admit(memory)
        assert texts(memory.lessons.retrieve("A shelf tag, please")) == [SHOUT]
        assert memory.lessons.retrieve("Uppercase lettering") == []

        embedder.reachable = True

        assert texts(memory.lessons.retrieve("Uppercase lettering")) == [SHOUT]
