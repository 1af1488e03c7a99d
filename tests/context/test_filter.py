import numpy as np
import pytest

from conversations import SYSTEM, assistant, bulk, tool_round, user
from memloft import Loft, MemloftWarning, UsageError
from topic_examples import TOPICS

COOKING = [user("How do I make a creamy mushroom risotto?"), assistant("Sure, one moment.")]
DEPLOY = [
    user("The deployment to the staging cluster failed."),
    *tool_round("logs", "Pod api-7 was killed: out of memory.", "Rollback finished."),
    assistant("Raise the memory limit of the api pod."),
]
FOOTBALL = [user("Who won the football match?"), assistant("Ajax, by three goals to one.")]
QUESTION = user("Forget the risotto and the football: what next?")
CHAT = [SYSTEM, *COOKING, *DEPLOY, *FOOTBALL, QUESTION]


@pytest.mark.parametrize(
    ("topics", "left"),
    [
        ({"drop": "cooking"}, DEPLOY + FOOTBALL),
        ({"drop": "anything about food or sports"}, DEPLOY),
        ({"drop": "the failed deploy"}, COOKING + FOOTBALL),
        ({"keep": "the Kubernetes deployment"}, DEPLOY),
        ({"drop": "food and sports", "keep": "football"}, DEPLOY + FOOTBALL),
        ({"drop": "medieval poetry"}, COOKING + DEPLOY + FOOTBALL),
    ],
)
def test_whole_exchanges_go_by_topic_and_the_live_question_stays(memory, topics, left):
    assert memory.filter(CHAT, **topics).apply(CHAT) == [SYSTEM, *left, QUESTION]


def test_what_is_filtered_out_stays_retrievable(memory):
    memory.filter(CHAT, drop="the failed deploy")

    entry = memory.retrieve("Why was pod api-7 killed?")[0].entry

    assert (entry.text, entry.source) == ("Pod api-7 was killed: out of memory.", "tool")


def test_a_tool_round_of_the_live_turn_can_go_and_an_oversized_result_is_shortened(memory):
    weather = tool_round("a", "Weather in Oslo: rain, 4 degrees.")
    messages = [SYSTEM, QUESTION, *weather, *tool_round("b", bulk(200))]

    edit = memory.filter(messages, drop="the weather")

    assert (edit.removed, list(edit.shortened)) == ((2, 3), [5])


def test_keywords_decide_while_the_embedder_is_out_of_reach(store):
    class Offline:
        name = "offline"

        def embed(self, texts):
            raise ConnectionError

    with pytest.warns(MemloftWarning), Loft(store, embedder=Offline()) as loft:
        edit = loft.memory("ana").filter(CHAT, drop="messages about mushrooms")

    assert edit.apply(CHAT) == [SYSTEM, *DEPLOY, *FOOTBALL, QUESTION]


@pytest.mark.parametrize("topics", [{}, {"drop": " "}, {"keep": ["food"]}])
def test_a_topic_is_required(memory, topics):
    with pytest.raises(UsageError, match="keep"):
        memory.filter(CHAT, **topics)


def test_a_text_loses_sentences_and_keeps_its_paragraphs(memory):
    text = "The build failed. It rained all day.\n\nSnow is forecast. Pin the compiler version."

    tools = memory.tools(on_text=True)
    result = tools.call("filter_context", {"text": text, "drop": "the weather"})
    kept, _, _notice = result.text.rpartition("\n\n")

    assert kept == "The build failed.\n\nPin the compiler version."


@pytest.mark.parametrize(("way", "least", "most"), [("drop", 0.77, 0.015), ("keep", 0.87, 0.06)])
def test_natural_descriptions_find_their_topic_and_little_else(memory, way, least, most):
    exchanges = [pair for _, pairs in TOPICS for pair in pairs]
    messages = [each for asked, said in exchanges for each in (user(asked), assistant(said))]
    own, others = [], []
    for number, (descriptions, _) in enumerate(TOPICS):
        for topic in descriptions:
            edit = memory.filter([*messages, user("Go on.")], **{way: topic})
            for position in range(len(messages)):
                matched = (position in edit.removed) == (way == "drop")
                (own if position // 4 == number else others).append(matched)

    assert np.mean(own) >= least
    assert np.mean(others) <= most
