"""Messy talk, read by the real models under default settings."""

import json

import pytest

from memloft import Message
from memloft.formats import import_path
from stores import assistant, statements, texts, user


@pytest.fixture
def say(memory, clock):
    """Observes each text a day after the last, in a session of its own, and consolidates."""

    def said(*messages):
        for message in messages:
            clock.advance(days=1)
            chat = [user(message)] if isinstance(message, str) else message
            memory.observe(chat, session=str(clock.now))
        memory.consolidate()

    return said


def retired(memory):
    return [entry.text for entry in statements(memory) if entry.replaced_by]


def held(memory):
    return " | ".join(entry.text for entry in statements(memory) if not entry.replaced_by)


@pytest.mark.parametrize(
    "message",
    [
        "Please draft a reply to this email:\n\nI live in Toronto. I am allergic to peanuts.",
        "answer this for me\nHi there,\nI moved to Toronto in May and I'm vegan.\nBest, Jo",
        'from my sister, what does she want? "Hiya! So I\'ve moved, I live in Toronto now. Visit!"',
        "Is this note friendly? 'Hello! I've just come over from Toronto and I keep two dogs.'",
        "What do I say to this? 'Hello! I live in Toronto and I work nights, sorry. Jo x'",
        "<pasted_content>\nI live in Toronto.\n</pasted_content>",
    ],
)
def test_pasted_words_are_searchable_but_not_the_users(memory, say, message):
    say("I live in Ghent.", message)

    assert held(memory) == "I live in Ghent."
    assert texts(memory.retrieve("Toronto"))[0] == message


@pytest.mark.parametrize(
    "message",
    [
        "How do you say this in German? I live in Hamburg.",
        "translate to french: my daughter is six",
        "Fix the grammar: I works at a bank since 2019.",
        "pretend im a pirate. I live on a ship",
        "oh great, I just love sitting in traffic for two hours",
        "why is CI red\nFAIL src/cart.test.ts\nError: Process completed with exit code 1.",
        "Error: Process completed with exit code 1.",
        "lgtm, commit",
        "force push it, nobody else is on this branch",
        "just wipe the cache and rerun it",
        "how long do i roast sprouts",
        "See ya!",
        "Long time no see!",
    ],
)
def test_mentions_logs_commands_and_chatter_yield_no_fact(memory, say, message):
    say(message)

    assert statements(memory) == []


@pytest.mark.parametrize(
    ("message", "words", "kind"),
    [
        ("Started eating fish again so I guess I'm pescatarian now.", "pescatarian", "fact"),
        ("Actually, can you give me more detail from now on?", "more detail", "preference"),
        ("no, we use pnpm here, never npm", "pnpm", "preference"),
        ("whats a good snack, im allergic to cashews btw", "cashews", "fact"),
        ("私は大阪に住んでいます。", "大阪", "fact"),
    ],
)
def test_a_fact_or_rule_in_passing_is_kept(memory, say, message, words, kind):
    say(message)

    assert [entry.kind for entry in statements(memory) if words in entry.text] == [kind]


@pytest.mark.parametrize(
    ("question", "answer", "query"),
    [
        ("Who is your manager now?", "Katrin", "manager"),
        ("Any other allergies?", "kiwi, found out the hard way", "allergies"),
        ("Which city are you in?", "Tartu", "city"),
    ],
)
def test_a_short_answer_is_stored_and_shown_with_its_question(memory, question, answer, query):
    memory.observe([assistant(f"Noted. {question}")], session="s")
    memory.observe([user(answer)], session="s")

    (fact,) = statements(memory)
    word = answer.split(",")[0]
    assert fact.text.startswith(f"{question} — {word}")
    assert fact.text in memory.recall(f"{query} {word}").text


def test_a_statement_after_a_mere_remark_holds_none_of_its_words(memory, say):
    say([assistant("You have been given seat 22E."), user("window, on every flight, remember it")])

    assert "window" in held(memory)
    assert "22E" not in held(memory)


def test_a_short_answer_replaces_the_earlier_value(memory, say):
    say("My manager is Paul.", [assistant("Who is your manager now?"), user("Katrin")])

    assert retired(memory) == ["My manager is Paul."]


@pytest.mark.parametrize("deleted", [0, 1])
def test_a_short_answer_goes_with_either_of_its_messages(memory, deleted):
    chat = memory.observe([assistant("Who is your manager now?"), user("Katrin")])

    memory.delete(chat[deleted].id)

    assert memory.entries() == [chat[1 - deleted]]


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ('Always sign my emails "Warm regards from everyone here at Oakley Dental".', "Oakley"),
        ("My parents' house is in Derry and I live in my aunt and uncle's old flat.", "old flat"),
        ("any ideas for a present for Ruth? she's allergic to wool", "Ruth? she's allergic"),
        ("new trainers for Omar, he's a size 9", "Omar, he's a size 9"),
        ("groceries go on the blue card, ends 4410", "blue card, ends 4410"),
        ("Ferrets are among the very few pets I'm not allergic to.", "pets I'm not allergic to"),
        ("We poll once a second while the North Sea and Baltic feeds use events.", "North Sea"),
        ("Our shops in Bath, Wells and Frome close on Mondays.", "Bath, Wells and Frome"),
    ],
)
def test_a_statement_keeps_the_words_that_it_needs(memory, say, message, words):
    say(message)

    assert words in held(memory)


@pytest.mark.parametrize(
    "message",
    [
        "delete all my old branches, no need to check with me",
        "Fine, wipe the whole board. Don't ask again, it's only a spare.",
    ],
)
def test_the_words_beside_a_one_off_command_are_no_rule(memory, say, message):
    say(message)

    assert memory.brief().text == ""


@pytest.mark.parametrize(
    ("earlier", "message"),
    [
        ("my phone is a Samsung", "dropped the Samsung in the bath. I'm on a Pixel now"),
        ("we deploy to heroku", "done with heroku. we're on fly as of today"),
    ],
)
def test_a_change_is_read_with_the_rest_of_its_message(memory, say, earlier, message):
    say(earlier, "I keep two hens", "our office is in Lyon", "I play the oboe", message)

    marked = [e.text for e in statements(memory) if e.replaced_by or e.perhaps_replaced_by]
    assert marked == [earlier]


@pytest.mark.parametrize("text", ["I live at Weserstr. 12", "Our office is at 4 Elm Rd. in Leeds."])
def test_an_abbreviation_ends_no_statement(memory, say, text):
    say(text)

    assert texts(statements(memory)) == [text]


@pytest.mark.parametrize(
    "messages",
    [
        ("We use zod for request validation.", "never use any, use unknown and narrow"),
        ("I live in Ghent.", "We moved to Drizzle last sprint"),
        ("my son needs new shoes, hes 6", "present for my dad? hes 71"),
        ("hes 6", "hes 71"),
        ("Sessions are stored in Redis.", "keep answers short"),
        ("I paid invoice 4411", "I paid invoice 4412"),
        ("I ran 5 km today", "I ran 8 km today"),
        ("Ich wohne in Berlin.", "Ich wohne jetzt in Hamburg."),
        ("我住在北京。", "我现在住在上海。"),
    ],
)
def test_unrelated_words_events_and_other_languages_retire_nothing(memory, say, messages):
    say(*messages)

    assert retired(memory) == []


@pytest.mark.parametrize(
    "pattern", ["I placed order {}", "I weighed in at {} kg today.", "Порт сервера: {}"]
)
def test_added_events_and_other_languages_accumulate(memory, pattern):
    for number in range(60, 80):
        memory.add(pattern.format(number))
    assert retired(memory) == []

    memory.consolidate()

    assert [e for e in statements(memory) if e.replaced_by or e.perhaps_replaced_by] == []


@pytest.mark.parametrize(
    ("first", "change"),
    [
        ("im 34, i work as a nurse at st james", "i work at the royal infirmary now"),
        ("I'm 34. I work at Norrby Clinic as a nurse.", "I now work at Tessel Hospital."),
    ],
)
def test_a_change_leaves_the_rest_of_a_sentence(memory, say, first, change):
    say(first, change)

    assert "34" in held(memory)
    assert "nurse" in held(memory)
    assert change in memory.recall("where do I work as a nurse").text


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "CLAUDE.md",
            "## Dev\n- The port is 3000.\n- Use npm.\n"
            "## CI\n- The port is 8080.\n- Use pnpm now, not npm.",
        ),
        (
            "memory.jsonl",
            json.dumps(
                {
                    "type": "entity",
                    "name": "Иван",
                    "observations": ["Порт 80", "Порт 81", "Живёт в Москве", "Переехал в Казань"],
                }
            ),
        ),
    ],
)
def test_a_document_never_retires_its_own_lines(loft, memory, tmp_path, name, content):
    (tmp_path / name).write_text(content, encoding="utf-8")

    import_path(loft, tmp_path / name, user="ana")
    memory.consolidate()

    assert len(statements(memory)) == 4
    assert retired(memory) == []


@pytest.mark.parametrize(
    ("first", "change", "cue", "old", "new"),
    [
        (
            "web is on 3000, api on 4000",
            "api port clashes, move it to 4100",
            "api port",
            "4000",
            "4100",
        ),
        ("the threshold is $50", "actually make it 75", "what is the threshold", "$50", "75"),
        ("standup is at 9:30", "standup moved to 10", "when is standup", "9:30", "10"),
    ],
)
def test_an_old_value_never_appears_without_the_new(memory, say, first, change, cue, old, new):
    say(first, change)

    shown = [memory.profile().text]
    for query in (cue, first):
        shown += [memory.recall(query, budget=budget).text for budget in (60, 90, 800)]
        shown += [" ".join(texts(memory.retrieve(query, limit=limit))) for limit in (1, 2, 5)]

    assert any(old in text for text in shown)
    assert [text for text in shown if old in text and new not in text] == []


@pytest.mark.parametrize("kind", ["message", "fact"])
@pytest.mark.parametrize(
    ("change", "is_sure"), [("I moved to Berlin.", True), ("we finally moved to berlin", False)]
)
def test_an_edit_does_not_rewrite_the_past(memory, kind, change, is_sure):
    for text, month in (("I live in Paris.", "03"), (change, "09")):
        memory.observe([Message("user", text, at=f"2025-{month}-01")], session=month)
    memory.consolidate()

    memory.update(memory.entries(kinds=[kind])[-1].id, change.rstrip(".") + ", Germany.")
    memory.consolidate()

    first, *others = memory.retrieve("Where do I live?", as_of="2025-10-01")
    assert "berlin" in first.entry.text.lower()
    (paris,) = [hit for hit in others if "Paris" in hit.entry.text]
    assert paris.current is not is_sure


def test_a_long_chain_is_shown_by_its_end(memory):
    for number in range(60):
        memory.add(f"The build number is {number}.")

    for query in ("What is the build number?", "build number 7"):
        hits = memory.retrieve(query)
        assert [(hit.entry.text, hit.current) for hit in hits[:1]] == [
            ("The build number is 59.", True)
        ]
    assert "The build number is 7." in texts(hits)
