from datetime import UTC, datetime

import pytest

from memloft import Loft, Message, Settings
from stores import assistant, texts, user

NOTES = [
    "I keep bees.",
    "I am allergic to peanuts.",
    "I moved to Berlin.",
    "My brother is a vet in Graz.",
    "User prefers dark mode in every editor.",
    "The boiler was serviced on 4 February.",
    "I drive a blue Volvo.",
]
CHATTER = [
    text
    for topic in ("tax return", "quarterly report", "garden shed", "piano lesson", "office move")
    for day in range(1, 13)
    for text in [f"Step {day} of the {topic} took longer than I had planned."]
]
UNRELATED = [
    "What is the orbit of Halley's comet?",
    "Who painted Guernica?",
    "photosynthesis",
    "Explain the offside rule.",
    "When did the Ming dynasty end?",
    "Prove that there are infinitely many primes.",
    "How do vaccines work?",
    "Write a limerick about a lighthouse.",
    "What causes inflation?",
    "plate tectonics",
]


def add_all(memory, notes=NOTES):
    for note in notes:
        memory.add(note)


@pytest.mark.parametrize(
    ("cue", "note"),
    [
        ("What are my hobbies?", NOTES[0]),
        ("Suggest a restaurant.", NOTES[1]),
        ("Where do I live?", NOTES[2]),
        ("Which editor theme do I like?", NOTES[4]),
    ],
)
def test_the_right_note_is_recalled_first_alone_or_among_others(loft, cue, note):
    for name, notes in (("alone", [note]), ("among others", NOTES)):
        memory = loft.memory(name)
        add_all(memory, notes)

        assert texts(memory.recall(cue).hits)[:1] == [note]


def test_unrelated_cues_recall_nothing_from_a_small_or_a_large_memory(memory):
    add_all(memory)
    assert [cue for cue in UNRELATED if memory.recall(cue).hits] == []

    memory.observe(map(user, CHATTER), session="s")
    assert [cue for cue in UNRELATED if memory.recall(cue).hits] == []


@pytest.mark.parametrize(
    ("cue", "note"),
    [("What car do I drive?", NOTES[6]), ("When was the boiler serviced?", NOTES[5])],
)
def test_a_strong_match_brings_no_unrelated_notes_with_it(memory, cue, note):
    add_all(memory)

    assert texts(memory.recall(cue).hits) == [note]


def test_why_shares_the_score_among_its_reasons(memory):
    add_all(memory)

    hit = memory.retrieve("When was the boiler serviced?")[0]

    assert min(hit.why["keywords"], hit.why["meaning"]) > 0
    # A note has no surroundings.
    assert hit.why.get("context", 0) + hit.why.get("session", 0) < 0.05
    assert sum(part for part in hit.why.values() if part > 0) == pytest.approx(hit.score, abs=0.02)


def test_the_named_speaker_comes_before_the_one_who_addresses_her(memory):
    memory.observe(
        [
            user("Ida, I have started learning the oboe!", name="Ravi"),
            user("How nice. I have started learning the harp.", name="Ida"),
        ]
    )

    for name, instrument in (("Ida", "harp"), ("Ravi", "oboe")):
        hit = memory.retrieve(f"What has {name} started learning?")[0]
        assert instrument in hit.entry.text
        assert hit.why["speaker"] > 0


def test_a_named_day_picks_among_like_messages(memory):
    dishes = {3: "risotto", 5: "goulash", 8: "paella"}
    for month, dish in dishes.items():
        at = datetime(2025, month, 9, 18, tzinfo=UTC)
        memory.observe([user(f"I cooked {dish} for friends.", at=at)], session=dish)

    for day, dish in (("9 March 2025", "risotto"), ("May 9, 2025", "goulash")):
        assert dish in memory.retrieve(f"What did I cook on {day}?")[0].entry.text


def test_an_answer_is_found_by_the_question_before_it(memory):
    answer = "About six years, give or take."
    memory.observe(map(user, CHATTER), session="other")
    memory.observe([assistant("How long have you been doing judo?"), user(answer)], session="s")

    assert "About six years" in " ".join(
        texts(memory.retrieve("How long have I done judo?", limit=2))
    )


def test_replies_and_tool_results_are_found_when_they_hold_the_answer(store):
    reply = "Take the night train from Vienna, which leaves at 19:27."
    result = '{"locker": 118, "corridor": "B-12"}'
    with Loft(store, settings=Settings(capture={"tool_output": True})) as loft:
        memory = loft.memory("ana")
        memory.observe(map(user, CHATTER), session="other")
        chat = [user("How do I get to Rome?"), assistant(reply), Message("tool", result)]
        memory.observe(chat, session="s")

        assert texts(memory.retrieve("Which train did you suggest for Rome?"))[0] == reply
        assert texts(memory.retrieve("Which corridor is the locker in?"))[0] == result


def test_a_fact_scores_the_same_whoever_added_it(loft):
    scores = []
    for source in ("user", "assistant"):
        loft.memory(source).add("User is allergic to kiwis.", source=source)
        scores.append(loft.memory(source).retrieve("Any allergies?")[0].score)

    assert scores[0] == scores[1]


def test_a_shared_note_scores_as_it_would_in_the_memory_itself(loft):
    rule = "Travel over 500 euros needs a director's approval."
    for name in ("ana", "bo"):
        loft.memory(name).observe(map(user, CHATTER), session="s")
    loft.memory("handbook").add(rule)
    loft.memory("bo").add(rule)

    shared, own = (
        memory.retrieve("Who approves an expensive trip?")[0]
        for memory in (loft.memory("ana", shared=["handbook"]), loft.memory("bo"))
    )

    assert texts([shared, own]) == [rule, rule]
    assert shared.score == pytest.approx(own.score, abs=0.05)


def test_a_keyword_match_in_chinese_comes_first_with_vectors_on(memory):
    note = "我每周六去游泳馆锻炼"
    add_all(memory, [note, *(f"我第{day}天在公园旅游和看书" for day in range(12))])

    assert texts(memory.recall("游泳").hits)[:1] == [note]


def test_another_embedder_of_any_width_can_rank(store):
    class Letters:
        name = "letters"

        def embed(self, texts):
            return [[text.lower().count(letter) + 0.01 for letter in "bvolk"] for text in texts]

    with Loft(store, embedder=Letters()) as loft:
        add_all(loft.memory("ana"))

        assert texts(loft.memory("ana").retrieve("blue Volvo"))[0] == NOTES[6]


@pytest.mark.parametrize("place", ["Toronto", "Nairobi"])
def test_a_search_for_one_word_finds_that_word_before_what_it_suggests(memory, place):
    add_all(memory, ["Likes window seats", "Needs a visa for most trips"])
    memory.observe([Message("user", f"Reply to this:\n\nI live in {place}. I hate peanuts.")])

    assert place in texts(memory.retrieve(place))[0]
