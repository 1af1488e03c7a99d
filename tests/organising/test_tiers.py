import math
import time

import pytest

from memloft import Loft, NotFoundError, Settings
from memloft.tiers.trait_schema import TRAITS
from stores import assistant, files_holding, texts, user

HIKING = [
    "I love hiking in the mountains.",
    "My hiking boots for the mountains are size 42.",
    "I went hiking in the mountains with Jon.",
    "I bought hiking poles for the mountains.",
    "My favourite hiking trail in the mountains is Zebrapass.",
    "I never go hiking in the mountains in winter.",
]
OTHERS = ["When is the tax return due?", "Why does my printer jam?", "Who composed Tosca?"]


def exchanges(*prompts):
    replies = (assistant(f"I recommend a guide to this: {prompt}") for prompt in prompts)
    return [message for pair in zip(map(user, prompts), replies, strict=True) for message in pair]


@pytest.fixture
def tiered(store, clock):
    lofts = []

    def memory_with(**tiers):
        settings = Settings(tiers={"short_term_pages": 1, **tiers}, timeline={"replacement": False})
        lofts.append(Loft(store, clock=clock, settings=settings))
        return lofts[-1].memory("ana")

    yield memory_with
    for loft in lofts:
        loft.close()


def test_short_term_memory_holds_the_last_seven_pages_and_the_rest_move_on(memory):
    memory.observe(exchanges(*HIKING, *OTHERS), session="s")

    assert memory.consolidate().pages == 9
    assert memory.consolidate().pages == 0
    tiers = memory.tiers()
    assert [page.messages[0].text for page in tiers.short_term] == [*HIKING[2:], *OTHERS]
    assert [segment.pages for segment in tiers.segments] == [2]
    assert {"hiking", "mountains"} <= set(tiers.segments[0].keywords)


def test_a_reply_joins_its_page_and_a_page_with_one_side_is_kept(memory):
    chat = [user(OTHERS[0]), assistant("In April."), user(OTHERS[1]), user(OTHERS[2])]
    for end in range(1, 5):
        memory.observe(chat[:end], session="s")
        memory.consolidate()

    assert [len(page.messages) for page in memory.tiers().short_term] == [2, 1, 1]


def test_pages_chain_while_the_dialogue_goes_on(memory):
    memory.observe(exchanges(*HIKING[:2], "Why is that?"), session="s")
    memory.observe([user(OTHERS[1])], session="s")
    memory.observe([user(OTHERS[1])], session="another")
    memory.consolidate()

    pages = memory.tiers().short_term
    assert [page.chain == pages[0].chain for page in pages] == [True, True, True, False, False]
    assert pages[3].chain != pages[4].chain
    assert "hiking" in pages[2].summary


def test_heat_is_visits_plus_new_pages_plus_recency(tiered, clock):
    memory = tiered()
    memory.observe(exchanges(*HIKING[:2], OTHERS[0]), session="s")
    memory.consolidate()
    memory.retrieve("hiking in the mountains")
    memory.consolidate()
    clock.advance(seconds=1e7)

    (segment,) = memory.tiers().segments

    assert segment.heat == pytest.approx(1 + 2 + math.exp(-1))


def test_the_coldest_segment_is_archived_and_loses_no_text(tiered):
    memory = tiered(segments=2)
    memory.observe(exchanges(*HIKING[:2], *OTHERS), session="s")
    memory.consolidate()

    tiers = memory.tiers()

    assert [segment.pages for segment in tiers.segments] == [2, 1]
    (archived,) = tiers.archive
    assert memory.pages(archived.number)[0].messages[0].text == OTHERS[0]
    assert OTHERS[0] in texts(memory.retrieve("tax return"))
    with pytest.raises(NotFoundError):
        memory.pages(10**30)


def test_a_hot_segment_is_promoted_into_the_persona(tiered):
    memory = tiered(queue_length=4)
    memory.observe(exchanges(*HIKING[:5]), session="s")
    memory.consolidate()
    assert memory.profile().knowledge == memory.profile().traits == []

    memory.observe(exchanges(*HIKING[:5], OTHERS[0]), session="s")
    memory.consolidate()

    profile = memory.profile()
    assert texts(profile.knowledge) == HIKING[1:5]
    assert [(trait.name, trait.level) for trait in profile.traits] == [("outdoors", "high")]
    assert HIKING[0] in [memory.get(entry_id).text for entry_id in profile.traits[0].evidence]
    assert len(profile.agent_traits) == 4
    assert memory.tiers().segments[0].heat == pytest.approx(1)


def test_there_are_ninety_traits_and_they_can_be_replaced(tiered):
    memory = tiered(traits={"gear": {"footwear": "boots, sandals"}})
    memory.observe(exchanges(*HIKING), session="s")
    memory.consolidate()

    assert len({name for group in TRAITS.values() for name in group}) == 90
    assert [(t.group, t.name, t.level) for t in memory.profile().traits] == [
        ("gear", "footwear", "medium")
    ]


def test_the_profile_holds_only_what_is_current_and_in_view(loft, memory):
    memory.observe([user("I live in Paris."), user("I moved to Berlin."), user("I hate olives.")])
    loft.memory("ana", space="work").add("The build takes an hour.")

    profile = loft.memory("ana", space="home").profile()

    assert texts(profile.about) == texts(profile.facts) == ["I moved to Berlin."]
    assert texts(profile.preferences) == ["I hate olives."]
    assert len(profile.working_memory) == 3
    assert "Berlin" in profile.text
    assert memory.observe([user(profile.text)]) == []
    assert memory.profile("Which olives go on a pizza?").summary == "I hate olives."
    assert loft.memory("nobody").profile().text == ""


def test_a_delete_reaches_every_tier(tiered, loft, store):
    memory = tiered()
    memory.observe([user(text) for text in [*HIKING[4:], *HIKING[:4], OTHERS[0]]], session="s")
    memory.consolidate()
    assert "zebrapass" in str(memory.tiers()).lower()
    assert "Zebrapass" in str(memory.profile().knowledge)

    memory.delete(memory.retrieve("Zebrapass")[0].entry.id)
    loft.compact()

    assert files_holding(store, "ebrapass") == []
    memory.consolidate()
    (segment,) = memory.tiers().segments
    assert (segment.pages, "hiking" in segment.summary) == (5, True)
    assert len(memory.profile().knowledge) == 4


def test_a_cue_that_leans_on_the_conversation_recalls_its_latest_pages(memory):
    memory.observe(exchanges(OTHERS[2]), session="s")

    assert "Tosca" in memory.recall("Why is that?", session="s").text
    assert "Tosca" in memory.recall("Where were we?", session="new").text
    assert "Tosca" not in memory.recall("Why is that?", session="new").text
    assert memory.recall("Explain how photosynthesis works.", session="s").hits == []


def test_two_stage_retrieval_opens_only_the_best_segments(tiered):
    memory = tiered(strategy="two_stage", top_segments=1)
    memory.observe(exchanges(*OTHERS, *HIKING[:1]), session="s")
    memory.consolidate()

    hits = memory.retrieve("paper stuck in the printer", limit=20)

    assert hits[0].entry.text == OTHERS[1]
    assert not any("Tosca" in text for text in texts(hits))


def test_the_background_worker_fills_the_tiers(store):
    with Loft(store, settings=Settings(store={"background_interval": 0.01})) as loft:
        loft.start()
        memory = loft.memory("ana")
        memory.observe(exchanges(*OTHERS), session="s")

        deadline = time.monotonic() + 60
        while not memory.tiers().short_term and time.monotonic() < deadline:
            time.sleep(0.01)

        assert len(memory.tiers().short_term) == 3


def test_the_persona_follows_a_corrected_statement(tiered):
    memory = tiered()
    memory.observe(exchanges(*HIKING, OTHERS[0]), session="s")
    memory.consolidate()
    (wrong,) = [each for each in memory.profile().knowledge if "Zebrapass" in each.text]

    memory.update(wrong.id, "My favourite hiking trail in the mountains is Yakridge.")

    profile = memory.profile()
    assert "Zebrapass" not in str([profile.knowledge, profile.facts, profile.preferences])
    assert "Yakridge" in profile.text
