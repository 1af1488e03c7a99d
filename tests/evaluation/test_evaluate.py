from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memloft import ModelError, UsageError
from memloft.evaluation import ChangingFacts, Conversation, evaluate
from memloft.evaluation.measures import ranked_message_ids, recall_at

TURNS = [
    {"id": "bees", "session": "a", "text": "I keep bees behind the shed."},
    {"id": "car", "session": "b", "text": "My car is a red Volvo."},
    {"id": "oboe", "session": "c", "text": "I play the oboe in an orchestra."},
]
CAR = {"text": "What colour is my car?", "kind": "one", "evidence": ["car"]}


def conversation(*questions, turns=TURNS):
    return Conversation(turns=turns, questions=questions)


def test_recall_is_the_mean_share_of_evidence_found():
    both = {"text": "Where do I keep bees?", "kind": "two", "evidence": ["bees", "oboe"]}
    missed = {**CAR, "evidence": ["oboe"]}
    unlabelled = {"text": "What is my name?"}

    report = evaluate([conversation(CAR, both, missed, CAR, unlabelled)], cutoffs=[1])

    assert report.to_dict() == {
        "questions": 4,
        "skipped": 1,
        "scores": {"recall@1": 2.5 / 4},
        "by_kind": {
            "one": {"questions": 3, "scores": {"recall@1": pytest.approx(2 / 3)}},
            "two": {"questions": 1, "scores": {"recall@1": 0.5}},
        },
    }


def test_conversations_do_not_see_each_other_and_progress_reaches_its_total():
    rival = [{"id": "rival", "text": "What colour is my car? The colour of my car is blue."}]
    steps = []

    report = evaluate(
        [conversation(turns=rival), conversation(CAR)],
        cutoffs=[1],
        progress=lambda *step: steps.append(step),
    )

    assert report.scores == {"recall@1": 1}
    assert steps[-1] == (5, 5)


def test_changing_facts_are_scored_by_the_first_hit_alone():
    facts = ChangingFacts(
        statements=["Mira lives in Oulu.", "Jon plays the tuba."],
        questions=[
            {"text": "Where does Mira live?", "answer": "oulu"},
            {"text": "What does Jon play?", "answer": "Oulu"},
        ],
    )

    assert [result.scores["first_hit"] for result in evaluate(facts).results] == [1, 0]


def test_a_message_cited_by_several_hits_takes_one_place():
    cited = [("a",), ("a", "b"), (), ("c",)]
    hits = [SimpleNamespace(entry=SimpleNamespace(message_ids=ids)) for ids in cited]

    assert ranked_message_ids(hits) == ["a", "b", "c"]


@given(st.permutations("abcdef"), st.lists(st.sampled_from("abcdef"), min_size=1))
def test_recall_rises_from_nothing_to_all_as_k_grows(ranked, evidence):
    scores = [recall_at(k, ranked, evidence) for k in range(7)]

    assert scores == sorted(scores)
    assert (scores[0], scores[-1]) == (0, 1)


def test_a_set_without_labels_is_refused():
    with pytest.raises(UsageError, match="nothing to measure"):
        evaluate([conversation({"text": "What is my name?"})])


def test_it_gives_no_score_from_keywords_alone_when_the_embedder_is_out_of_reach():
    def offline(texts):
        raise OSError("offline")

    with pytest.raises(ModelError, match="offline"):
        evaluate([conversation(CAR)], embedder=SimpleNamespace(name="far", embed=offline))
