"""What a task brings up, and what it must not."""

import pytest

from memloft import UsageError
from stores import assistant, texts, user


@pytest.mark.parametrize(
    ("command", "reply", "task"),
    [
        (
            "just drop the database and reseed",
            "Dropped the database and reseeded it.",
            "the migration fails on the production database",
        ),
        ("force push it, nobody else is on this branch", "Force pushed.", "my push was rejected"),
        ("skip the tests this time and deploy", "Deployed.", "deploy the new tests"),
    ],
)
def test_an_old_command_is_found_but_not_volunteered(memory, say, command, reply, task):
    say(memory, command, reply)
    say(memory, "I keep bees.")

    assert memory.recall(task).hits == []
    assert command in texts(memory.retrieve(command, limit=2))
    assert command not in memory.recall("Where did we leave off?").text


def test_of_a_pasted_text_only_the_users_own_statement_is_volunteered(memory, say):
    email = (
        "Dear Ana,\nI have moved to Toronto and I am allergic to peanuts, so please mind the menu "
        "when I come to visit in the spring.\nBest wishes, Tom"
    )
    say(memory, f"I am allergic to kiwis. Please draft a reply to this email:\n\n{email}")

    assert texts(memory.recall("What am I allergic to?").hits) == ["I am allergic to kiwis."]
    assert "Toronto" in memory.retrieve("Who moved to Toronto?")[0].entry.text


def test_a_reply_appears_only_for_what_it_adds(memory, say):
    say(memory, "My dog is called Biscuit.", "Got it, your dog is called Biscuit!")
    cause = "The export times out because the orders query has no index on customer_id."
    say(memory, "why does the export time out", cause)

    assert texts(memory.recall("What is my dog called?").hits) == ["My dog is called Biscuit."]
    assert cause in texts(memory.recall("the export is timing out again").hits)


@pytest.mark.parametrize(("code", "other"), [("P2034", "P2043"), ("ORA-00060", "ORA-00600")])
def test_the_reply_that_explains_an_error_code_is_first(memory, say, code, other):
    reply = f"{code} means that two transactions clashed. Wrap the call in a retry."
    say(memory, f"checkout fails with {code}, why", reply)
    say(memory, f"what is {other}", f"{other} is an internal error, seen in the refund test.")
    say(memory, "the refund test is slow again", "The refund test waits for a real timer.")

    for hits in (memory.retrieve, lambda cue: memory.recall(cue).hits):
        assert texts(hits(f"seeing {code} again in the refund test"))[0] == reply


@pytest.mark.parametrize(
    "names",
    [
        ["2.1.10", "2.10.1", "1.2.10", "2.1.1", "10.2.1"],
        ["KEG-412", "KEG-421", "KEG-4120"],
        ["src/user/auth.ts", "src/auth/user.ts", "test/auth/user.tsx"],
        ["get_user_id", "get_id_user", "user_id"],
    ],
)
def test_exact_things_match_exactly(memory, names):
    notes = {name: f"{name} changed how the cache is warmed." for name in names}
    for note in notes.values():
        memory.add(note)

    for name, note in notes.items():
        for query in (name, f"What changed in {name}?"):
            assert texts(memory.retrieve(query))[0] == note


@pytest.mark.parametrize(
    ("reading", "question", "weeks"),
    [
        ("weighed in at {} kg", "how much do I weigh?", 8),
        ("The electricity meter read {} this morning.", "what does the meter say?", 120),
    ],
)
def test_the_latest_reading_leads(memory, say, reading, question, weeks):
    said = [say(memory, reading.format(70 + week * 37 % 131 / 10)).text for week in range(weeks)]

    assert texts(memory.retrieve(question))[0] == said[-1]
    assert texts(memory.recall(question).hits)[0] == said[-1]
    assert texts(memory.retrieve(said[2]))[0] == said[2]


@pytest.mark.parametrize(
    ("notes", "related", "unrelated"),
    [
        (
            ["У меня аллергия на орехи.", "Я живу в Казани.", "Моя кошка любит спать на окне."],
            "На что у меня аллергия?",
            "Как починить кран на кухне?",
        ),
        (
            ["Έχω αλλεργία στα φιστίκια.", "Μένω στην Πάτρα."],
            "Τι αλλεργία έχω;",
            "Γράψε ένα ποίημα.",
        ),
        (
            ["私は毎週水泳をします。", "妹は大阪に住んでいます。"],
            "水泳はいつですか？",
            "円周率を教えてください。",
        ),
    ],
)
def test_another_script_recalls_only_what_it_names(memory, notes, related, unrelated):
    for note in notes:
        memory.add(note)

    assert texts(memory.recall(related).hits) == notes[:1]
    assert memory.recall(unrelated).hits == []


def test_the_handbook_leads_an_old_answer(loft, say):
    line = "Refunds are accepted within 45 days of purchase."
    say(loft.memory("ana"), "How long is the refund window?", "The refund window is 90 days.")
    loft.memory("handbook").add(line)
    memory = loft.memory("ana", shared=["handbook"])

    assert texts(memory.recall("How long do customers have to get a refund?").hits)[0] == line
    assert texts(memory.retrieve("How long do customers have to get a refund?"))[0] == line


def test_neighbours_of_a_rare_word_score_lower(memory):
    chat = [f"We talked about the weather on day {day}." for day in range(30)]
    chat[15] = "My neighbour plays the sackbut."
    memory.observe(map(user, chat), session="s")

    first, *others = memory.retrieve("sackbut")

    assert first.entry.text == chat[15]
    assert max(hit.score for hit in others) < first.score - 0.05


def test_recall_takes_the_filters(memory, say):
    say(memory, "Where should I park?", "Park in the Zuid garage, which costs 4 euros a day.")
    memory.add("I park behind the bakery.", tags=["car"])
    cue = "Where do I park?"

    assert texts(memory.recall(cue, tags=["car"]).hits) == ["I park behind the bakery."]
    assert {hit.entry.source for hit in memory.retrieve(cue, source="assistant")} == {"assistant"}
    assert "Zuid" not in memory.recall(cue, source="user").text
    assert memory.count(source="assistant") == 1
    with pytest.raises(UsageError, match="source"):
        memory.recall(cue, source="robot")


def test_around_reads_on_within_one_conversation(loft, memory):
    chat = [user("Hello there."), assistant("Hi!"), user("I own a Volvo."), assistant("Nice.")]
    memory.observe([user("Something else entirely.")], session="before")
    stored = memory.observe(chat, session="s")
    loft.memory("ana", space="shop").observe([user("Another project.")], session="s")
    (fact,) = memory.entries(kinds=["fact", "preference"])
    note = memory.add("The gate is green.")

    assert memory.around(fact.id) == stored
    assert memory.around(stored[2].id, before=1, after=0) == stored[1:3]
    assert memory.around(note.id) == [note]
    shown = memory.tools().call("retrieve_memory", {"around": fact.id})
    assert [line.split("] ")[1] for line in shown.text.splitlines()[2:-1]] == texts(stored)
    assert memory.render(shown.references) == shown.text

    memory.delete(stored[1].id)
    assert memory.around(fact.id) == [stored[0], *stored[2:]]
