import pytest

from memloft import Loft, Message, ModelError
from memloft.models import ScriptedLLM
from memloft.training import LabelJudge, Pair, SaliMory
from memloft.training.salimory import rewards
from training_data import BAKERY, BIRTHPLACE, NOISE, QUESTION, WRONG_YEAR, episode

PROFILE = f"{BAKERY} {BIRTHPLACE}"


def review(*texts, salience=1, replaces=()):
    return {
        "exchanges": [
            {
                "exchange": number,
                "summary": "topic",
                "continues": False,
                "memories": [{"text": text, "kind": "fact", "replaces": replaces}] if text else [],
                "salience": salience,
            }
            for number, text in enumerate(texts, 1)
        ]
    }


GOOD = review(BAKERY, None, BIRTHPLACE)


@pytest.fixture(scope="module")
def environment():
    return SaliMory()


def play(environment, written=GOOD, profile=PROFILE, answer="In Porto."):
    return environment.play(episode(), ScriptedLLM(written, profile), ScriptedLLM(answer))


def test_each_stage_has_its_own_reward():
    trace = rewards.Trace((BAKERY, BIRTHPLACE, NOISE), BIRTHPLACE, BIRTHPLACE, writing_steps=1)

    scores = rewards.score(trace, episode(about_preference=True), LabelJudge())

    # The profile and the answer have two of one fact's six keywords, and all of the other.
    covered, g = (2 / 6 + 1) / 2, 2 / 3
    useful = 2 * covered / (covered + 1)
    stages = [1 + 0.5 * covered, -0.5 * (1 - g) + 0.3 * g, g * (0.8 * useful - 0.5)]
    assert [scores[n] for n in ("response", "writing", "utilisation")] == pytest.approx(stages)
    assert scores["reward"] == pytest.approx(sum(stages))


@pytest.mark.parametrize(
    "written",
    [
        review(BAKERY, NOISE, BIRTHPLACE),
        review(None, None, None),
        review(BAKERY, None, BIRTHPLACE, salience=0.3),
        review(BAKERY, None, "Ines Duarte keeps eleven tame wolves."),
        review(" "),
        "Not JSON.",
    ],
    ids=["everything", "nothing", "filtered out", "invented", "empty note", "unusable"],
)
def test_poor_writing_earns_less(environment, written):
    poor, good = play(environment, written), play(environment)

    assert poor.scores["writing"] < good.scores["writing"]
    assert poor.reward < good.reward


@pytest.mark.parametrize(
    ("changes", "stage"),
    [
        ({"written": review(None, NOISE, None), "answer": "Lund"}, "writing"),
        ({"profile": "NONE", "answer": "Lund"}, "profile"),
        ({"answer": "Lund"}, "answer"),
        ({}, None),
    ],
)
def test_a_failure_is_laid_to_its_earliest_stage(environment, changes, stage):
    assert play(environment, **changes).failed_at == stage


def test_pairs_contrast_one_role_at_a_time(environment):
    group = [
        play(environment),
        play(environment, profile="NONE"),
        play(environment, review(None, NOISE, None), "NONE"),
    ]

    # The last one's memories are too unlike the first's for their profiles to be compared.
    assert environment.pairs(group) == [
        Pair(0, range(1, 2), 1, range(1, 2), 1.0),
        Pair(0, range(1), 2, range(1), 0.8),
        Pair(1, range(1), 2, range(1), 0.8),
    ]


def test_the_booster_retires_what_was_corrected(environment):
    shown = environment.demonstrate(episode(corrected=True))
    careless = ScriptedLLM(review(WRONG_YEAR), GOOD, PROFILE, "Porto")

    assert shown.trace.memories == (BAKERY, BIRTHPLACE)
    assert environment.play(episode(corrected=True), careless).reward < shown.reward


def test_a_loft_asks_as_training_does_and_accepts_the_demonstrated_replies(environment, store):
    steps = environment.demonstrate(episode()).steps
    llm = ScriptedLLM(*(step.reply for step in steps))

    with Loft(store, llm=llm) as loft:
        memory = loft.memory("ana")
        for text in (BAKERY, NOISE, BIRTHPLACE):
            memory.observe([Message("user", text)], session=text)
        memory.consolidate()
        profile = memory.profile(QUESTION)

    assert llm.calls[0].messages == list(steps[0].messages)
    assert llm.calls[1].messages[0] == steps[1].messages[0]
    assert profile.summary == PROFILE


def test_an_endpoint_that_is_down_is_an_error_and_not_a_low_score(environment):
    with pytest.raises(ModelError, match="no step"):
        environment.play(episode(), ScriptedLLM(), ScriptedLLM("Porto"))
