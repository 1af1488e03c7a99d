from itertools import permutations

import pytest

from memloft import Loft, Settings
from stores import assistant, texts, user


def state(memory, query, **options):
    return [(hit.entry.text, hit.current) for hit in memory.retrieve(query, **options)]


def current(memory):
    return [entry.text for entry in memory.entries(kinds=["fact"]) if not entry.replaced_by]


@pytest.fixture(params=["add", "observe"])
def say(request, memory):
    """Tells the memory something, as a bare statement or as a message."""
    if request.param == "add":
        return memory.add
    return lambda text, at=None: memory.observe([user(text, at=at)], session=f"{text}{at}")[0]


def test_the_stale_fact_loses_but_remains_as_history(memory, say):
    old = say("I work at Norrby Glass.", at="2025-01-10")
    new = say("I now work at Tessel Rail.", at="2025-06-10")

    for query in ("Where do I work?", "Do I work at Norrby Glass?"):
        assert state(memory, query) == [(new.text, True), (old.text, False)]
    assert state(memory, "Where do I work?", as_of="2025-03-01") == [(old.text, True)]
    assert texts(memory.history(old.id)) == texts(memory.history(new.id)) == [old.text, new.text]
    assert "since replaced" in memory.recall("Where do I work?").text.splitlines()[3]


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_the_time_of_a_statement_decides_and_not_its_arrival(memory, say, order):
    homes = [("Porto", "2021-01-01"), ("Oslo", "2023-01-01"), ("Ghent", "2025-01-01")]
    for city, at in (homes[index] for index in order):
        say(f"I live in {city}", at=at)

    assert current(memory) == ["I live in Ghent"]
    assert state(memory, "Where do I live?", as_of="2024-01-01") == [
        ("I live in Oslo", True),
        ("I live in Porto", False),
    ]


def test_unrelated_facts_do_not_retire_each_other(memory, say):
    facts = ["Mira lives in Turku", "Mira works in Espoo", "Jon lives in Turku"]
    for text in [*facts, "Mira now lives in Oulu."]:
        say(text)
    memory.consolidate()

    assert current(memory) == [*facts[1:], "Mira now lives in Oulu."]


@pytest.mark.parametrize(
    "later",
    [
        "I might move to Berlin.",
        "I wish I lived in Berlin.",
        "Should I move to Berlin?",
        "I am planning to move to Berlin.",
        "My sister moved to Berlin.",
        "do you think I live in Berlin",
        "If I moved to Berlin, I would cycle.",
    ],
)
def test_plans_wishes_questions_and_other_people_replace_nothing(memory, say, later):
    home = say("I live in Paris.")
    say(later)
    memory.consolidate()

    assert memory.get(home.id).replaced_by is None


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("We deploy on Tuesdays.", "We moved the deploy to Thursdays."),
        ("I drink coffee every morning.", "I've gone off coffee."),
    ],
)
def test_everyday_wording_is_settled_by_consolidation(memory, say, earlier, later):
    old = say(earlier)
    say(later)
    memory.consolidate()

    assert memory.get(memory.get(old.id).replaced_by).text == later


def test_two_tastes_both_stay_and_each_is_found_first(memory, say):
    say("I like tea")
    say("I like jazz")
    memory.consolidate()

    assert state(memory, "What drinks do I like?")[0] == ("I like tea", True)
    assert state(memory, "What music do I like?")[0] == ("I like jazz", True)


def test_two_speakers_keep_their_own_homes(memory):
    memory.observe([user("I live in Paris.", name="Ana"), user("I live in Rome.", name="Ben")])
    memory.consolidate()

    assert len(current(memory)) == 2


def test_only_the_stale_part_of_a_message_is_retired(memory):
    memory.observe([user("I live in Paris. I have a cat called Miso.")], session="a")
    memory.observe([user("Big news! I moved to Berlin.")], session="b")

    assert state(memory, "Where do I live?") == [
        ("Big news! I moved to Berlin.", True),
        ("I live in Paris.", False),
        ("I have a cat called Miso.", True),
    ]
    assert state(memory, "What is my cat called?")[0] == ("I have a cat called Miso.", True)


def test_moving_back_makes_the_old_value_current_again(memory, say):
    for year, city in enumerate(["Paris", "Berlin", "Paris"], 2020):
        say(f"I live in {city}.", at=f"{year}-01-01")

    assert state(memory, "Where do I live?") == [
        ("I live in Paris.", True),
        ("I live in Berlin.", False),
    ]


def test_links_follow_the_surviving_statements(memory):
    porto, oslo, ghent = (memory.add(f"I live in {city}.") for city in ("Porto", "Oslo", "Ghent"))

    assert memory.delete(oslo.id).revived == ()
    assert memory.get(porto.id).replaced_by == ghent.id
    result = memory.tools().call("delete_memory", {"id": ghent.id, "confirm": True})
    assert f"current again: {porto.id}" in result.text
    assert state(memory, "Where do I live?") == [(porto.text, True)]


def test_a_statement_that_expires_gives_way_to_the_one_before(memory, clock):
    memory.add("I live in Porto.")
    memory.add("I live in Oslo.", expires="2026-02-01")
    assert current(memory) == ["I live in Oslo."]

    clock.advance(days=60)

    assert state(memory, "Where do I live?") == [("I live in Porto.", True)]


def test_correcting_the_later_statement_judges_it_afresh(memory):
    memory.add("I live in Porto.")
    memory.update(memory.add("I live in Oslo.").id, "My aunt lives in Oslo.")

    assert len(current(memory)) == 2


def test_a_statement_never_retires_one_in_another_space(loft, memory):
    for space, port in [(None, 80), ("shop", 81), ("blog", 82), ("shop", 83)]:
        loft.memory("ana", space=space).add(f"The server port is {port}.")
    memory.consolidate()

    assert current(memory) == [f"The server port is {port}." for port in (80, 82, 83)]


def test_a_successor_is_brought_in_only_if_it_passes_the_filters(memory):
    memory.add("I live in Porto.", tags=["old"])
    memory.add("I live in Oslo.")

    assert state(memory, "Where do I live?", tags=["old"]) == [("I live in Porto.", False)]


def test_replacement_can_be_switched_off(store):
    with Loft(store, settings=Settings(timeline={"replacement": False})) as loft:
        memory = loft.memory("ana")
        memory.add("I live in Porto.")
        memory.add("I live in Oslo.")
        memory.consolidate()

        assert len(current(memory)) == 2


@pytest.mark.parametrize("session", [None, "s"])
def test_moving_back_is_not_taken_for_a_replay(memory, clock, session):
    for text in ("I live in Paris.", "I moved to Berlin.", "I live in Paris."):
        memory.observe([user(text), assistant("Noted.")], session=session)
        clock.advance(days=200)

    assert current(memory) == ["I live in Paris."]


def test_mending_a_typo_in_history_does_not_make_it_current(memory):
    old = memory.add("I live in Pariss.", at="2021-01-01")
    memory.add("I live in Berlin.", at="2024-01-01")

    assert memory.update(old.id, "I live in Paris.").at == old.at
    assert current(memory) == ["I live in Berlin."]


def test_an_update_leaves_the_past_as_it_was(memory):
    memory.add("I live in Paris.", at="2021-01-01")
    memory.update(memory.add("I live in Berlin.", at="2023-01-01").id, "I live in Madrid.")

    assert state(memory, "Where do I live?", as_of="2024-01-01") == [
        ("I live in Berlin.", True),
        ("I live in Paris.", False),
    ]


def test_expiry_in_the_middle_of_a_chain_revives_nothing(memory, clock):
    for city, expires in [("Paris", None), ("Berlin", "2026-02-01"), ("Madrid", None)]:
        memory.add(f"I live in {city}.", expires=expires)
    clock.advance(days=60)

    assert current(memory) == ["I live in Madrid."]
