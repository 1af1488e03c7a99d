"""What an agent gets back from a memory that holds its own replies, and other users' notes."""

import pytest

from memloft import Message
from stores import texts

OLD, NEW = "The API runs on port 8080.", "The API runs on port 9090."
QUESTION = "Which port does the API run on?"


def talk(memory, day, question, reply):
    at = f"2025-09-{day:02}"
    memory.observe(
        [Message("user", question, at=at), Message("assistant", reply, at=at)], session=at
    )


@pytest.mark.parametrize("echo", [OLD, "As you told me, the API runs on port 8080."])
@pytest.mark.parametrize("limit", [1, 10])
def test_a_reply_that_repeated_a_replaced_fact_is_no_longer_current(memory, echo, limit):
    talk(memory, 1, OLD, "Noted.")
    talk(memory, 8, QUESTION, echo)
    talk(memory, 22, NEW, "So the API runs on port 9090, and no longer on 8080.")

    hits = memory.retrieve(QUESTION, limit=limit)

    answers = [hit for hit in hits if "runs on port" in hit.excerpt]
    assert "9090" in answers[0].excerpt
    assert all(hit.current == ("9090" in hit.excerpt) for hit in answers)
    assert [hit.score for hit in hits] == sorted((hit.score for hit in hits), reverse=True)


def test_the_newer_statement_may_be_part_of_a_longer_message(memory):
    talk(memory, 1, "I live in Porto.", "Noted.")
    talk(memory, 8, "Where do I live?", "You live in Porto.")
    talk(memory, 22, "Big news! I moved to Lisbon. Any tips?", "Enjoy it.")

    hits = [hit for hit in memory.retrieve("Where do I live?") if "Porto" in hit.excerpt]

    assert sorted((hit.entry.source, hit.current) for hit in hits) == [
        ("assistant", False),
        ("user", False),
    ]


def test_a_reply_stays_current_while_its_fact_does(memory):
    talk(memory, 1, OLD, "Noted.")
    talk(memory, 8, QUESTION, "As you told me, the API runs on port 8080.")
    talk(memory, 22, NEW, "Noted.")

    assert all(hit.current for hit in memory.retrieve(QUESTION, as_of="2025-09-15"))


def test_two_statements_in_one_sentence_are_replaced_apart(memory):
    talk(memory, 1, "I live in Porto and the staging database is on port 5433.", "Noted.")
    talk(memory, 8, "I moved to Lisbon.", "Noted.")

    hit = memory.retrieve("staging database port")[0]

    assert (hit.excerpt, hit.current) == ("the staging database is on port 5433.", True)


def test_each_fact_of_a_message_is_found_when_messages_are_filtered_out(memory):
    talk(memory, 1, "I have a dog called Rex. I have a cat called Tom. I love hiking.", "Noted.")

    hits = memory.retrieve("my pets, dog and cat", kinds=["fact"])

    assert sorted(texts(hits)) == ["I have a cat called Tom.", "I have a dog called Rex."]
    assert hits[0].score >= hits[1].score > 0


def test_a_replaced_fact_does_not_hide_the_rest_of_its_message(memory):
    talk(memory, 1, "I live in Porto. I work at Norrby Glass.", "Noted.")
    talk(memory, 8, "I moved to Lisbon.", "Noted.")

    def standing(**options):
        hits = memory.retrieve("Do I still live in Porto?", limit=10, **options)
        return {hit.excerpt: hit.current for hit in hits if hit.entry.source == "user"}

    assert standing() == {
        "I moved to Lisbon.": True,
        "I live in Porto.": False,
        "I work at Norrby Glass.": True,
    }
    assert standing(as_of="2025-09-02") == {"I live in Porto. I work at Norrby Glass.": True}


def test_a_message_that_holds_a_replaced_fact_is_marked(memory):
    talk(memory, 1, "I live in Porto. Could you suggest a good book on beekeeping?", "Yes.")
    talk(memory, 8, "I moved to Lisbon.", "Noted.")

    recall = memory.recall("Which book on beekeeping did I ask about?")

    assert "partly replaced" in next(line for line in recall.text.splitlines() if "Porto" in line)
    assert memory.render(recall.references) == recall.text


def test_a_shared_line_says_whose_it_is(loft):
    loft.memory("handbook").add("Salaries are paid on the 25th.")
    memory = loft.memory("ana", shared=["handbook"])

    recall = memory.recall("When are salaries paid?")

    assert ", shared by handbook, " in recall.text
    assert memory.render(recall.references) == recall.text
    assert "shared" not in loft.memory("handbook").recall("When are salaries paid?").text


@pytest.mark.parametrize("home", ["I live in Lisbon.", "Ana lives in Lisbon."])
def test_a_question_that_names_the_user_finds_what_they_said_of_themselves(memory, home):
    for note in (home, "Ana is vegetarian.", "Ana prefers short answers.", "Jon lives in Oslo."):
        memory.add(note)

    assert texts(memory.retrieve("Where does Ana live?"))[0] == home
