from contextlib import suppress

import numpy as np
import pytest

from lesson_tasks import SHOUT, admit, score, solve, tasks
from memloft import Loft, Settings, Task, UsageError
from memloft.lessons import recorded
from memloft.models import ScriptedLLM
from memloft.storage import entries
from stores import files_holding, texts

CRATES = [Task("Stamp the crate: figs", "FIGS")]


class Stock:
    def __init__(self):
        self.calls = 0

    @recorded
    def look_up(self, code):
        self.calls += 1
        return {"1": "walnut", "2": "copper"}[code]

    def solve(self, prompt, lessons):
        return solve(self.look_up(prompt[-1]), lessons)


def record_both(memory, stock):
    given = [Task("Tag item 1", "WALNUT"), Task("Tag item 2", "COPPER")]
    return [memory.lessons.record(task, solve=stock.solve, score=score) for task in given]


def test_a_recorded_run_replays_without_its_tools(memory):
    stock = Stock()
    runs = record_both(memory, stock)

    decision = admit(memory, tasks=runs, solve=stock.solve)

    assert [(use.name, use.arguments, use.result) for use in runs[0].tools] == [
        ("look_up", {"code": "1"}, "walnut")
    ]
    assert (decision.admitted, stock.calls) == (True, 2)
    assert set(memory.lessons.runs()) == set(runs)


def test_a_call_that_was_not_recorded_fails_the_replay_even_if_the_agent_hides_it(memory):
    stock = Stock()

    def strays(prompt, lessons):
        with suppress(Exception):
            stock.look_up("3")
        return stock.solve(prompt, lessons)

    decision = admit(memory, tasks=record_both(memory, stock), solve=strays)

    assert (decision.admitted, stock.calls) == (False, 2)
    assert "no call of look_up" in decision.failures[0]


def test_a_run_that_fails_is_kept_with_its_error(memory):
    run = memory.lessons.record(Task("Tag item 9"), solve=Stock().solve, score=score)

    assert (run.score, run.error, run.tools[0].error) == (
        None,
        "solve raised KeyError: '9'",
        "KeyError: '9'",
    )


def test_a_run_that_failed_against_a_known_answer_teaches_its_correction(memory):
    run = memory.lessons.record(tasks(words=["pewter"])[0], solve=solve, score=score)

    assert (run.score, admit(memory, source=run).admitted) == (0, True)


@pytest.mark.parametrize(("answer", "solver"), [("", solve), ("PEWTER", lambda *_: 1 / 0)])
def test_a_lesson_from_any_other_unsolved_run_is_refused_without_a_replay(memory, answer, solver):
    run = memory.lessons.record(Task("Tag: pewter", answer), solve=solver, score=score)

    decision = admit(memory, source=run)

    assert (decision.admitted, decision.replays) == (False, 0)


def test_credentials_in_a_run_are_masked(memory, store):
    key = "sk-" + "A1b2" * 8
    memory.lessons.record(Task(f"Use {key}"), solve=recorded(lambda p, _: p), score=score)

    assert files_holding(store, key) == []


def test_an_llm_proposes_a_lesson_from_a_run(store, memory):
    run = record_both(memory, Stock())[0]
    with pytest.raises(UsageError, match="needs an LLM"):
        memory.lessons.propose(run)
    llm = ScriptedLLM(SHOUT)

    with Loft(store, llm=llm) as loft:
        assert loft.memory("ana").lessons.propose(run) == SHOUT

    assert "look_up" in llm.calls[0].text
    assert llm.calls[0].messages[-1].content.endswith('Wrong: "walnut"\nRight: "WALNUT"')


def test_outcomes_move_the_weights_and_so_the_order(memory):
    half = [*tasks(), *tasks(str, "1234")]
    shout = admit(memory, tasks=half)
    other = admit(memory, "Use capitals on crates.", tasks=tasks(words=["elm", "1", "2"]))
    prompt = "Print a shelf tag for: pewter"
    assert texts(memory.lessons.retrieve(prompt))[0] == SHOUT

    for _ in range(20):
        memory.lessons.report([shout.id], 0)
        memory.lessons.report([other.id], 1)

    weights = [change.weight for change in memory.lessons.explain(shout.id).weights]
    assert weights == pytest.approx([shout.weight - 0.105 * step for step in range(3)])
    assert texts(memory.lessons.retrieve(prompt))[1] == SHOUT


def test_an_unused_lesson_decays_into_the_archive_in_its_own_domain_only(store):
    with Loft(store, settings=Settings(lessons={"update_every": 1, "decay": 0.05})) as loft:
        shop, lab = loft.memory("ana", space="shop"), loft.memory("ana", space="lab")
        lesson_id = admit(shop).id
        admit(lab)

        shop.lessons.report([], 1)
        shop.lessons.report([], 1)

        assert shop.recall(SHOUT).hits == shop.retrieve(SHOUT) == shop.lessons.retrieve(SHOUT) == []
        assert shop.lessons.explain(lesson_id).lesson.status == "archived"
        assert lab.lessons.list()[0].weight > 0.99
        assert admit(shop).admitted
        shop.lessons.verify()


def test_recording_uses_the_lessons_and_names_them(memory):
    lesson_id = admit(memory).id

    run = memory.lessons.record(tasks(words=["pewter"])[0], solve=solve, score=score)

    assert (run.output, run.score, run.lessons) == ("PEWTER", 1.0, (lesson_id,))


def test_an_edited_lesson_is_no_longer_a_proven_one(memory):
    lesson_id = admit(memory).id
    memory.update(lesson_id, tags=["style"])
    assert texts(memory.lessons.retrieve(SHOUT)) == [SHOUT]

    memory.update(lesson_id, "Write every label in italics.")

    assert memory.lessons.retrieve(SHOUT) == []
    lesson = memory.lessons.explain(lesson_id).lesson
    assert (lesson.status, lesson.text) == ("edited", "Write every label in italics.")
    memory.lessons.verify()


def test_listing_reads_the_wording_of_edited_lessons_only(memory, monkeypatch):
    kept, edited = admit(memory).id, admit(memory, "Capitals: capitals.", tasks=CRATES).id
    admit(memory, "Hum.")
    memory.update(edited, "Use italics.")
    asked, versions = [], entries.versions
    monkeypatch.setattr(entries, "versions", lambda t, ids: asked.extend(ids) or versions(t, ids))

    assert len(memory.lessons.list(status=None)) == 3
    assert sorted(asked) == sorted([kept, edited, edited])


@pytest.mark.parametrize("outcome", [True, np.True_, np.float32(1), np.int64(1)])
def test_an_outcome_may_be_whatever_a_score_function_may_return(store, outcome):
    with Loft(store, settings=Settings(lessons={"update_every": 2})) as loft:
        memory = loft.memory("ana")
        decision = admit(memory, tasks=tasks(words=["elm", "1"]))

        memory.lessons.report([], 0)
        memory.lessons.report([decision.id], outcome)

        (hit,) = memory.lessons.retrieve("Print a shelf tag for: fir", limit=np.int64(1))
        assert hit.why["weight"] > decision.weight


def test_an_answer_past_the_limit_on_a_text_is_refused(memory):
    with pytest.raises(UsageError, match=r"answer .* limit is 1,000,000"):
        memory.lessons.record(Task("Tag it", "x" * 1_000_001), solve=solve, score=score)

    assert memory.lessons.runs() == []
