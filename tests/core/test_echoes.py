"""A delete reaches what restates the statement, and nothing else."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from echo_llm import echo
from memloft import Loft, MemloftWarning, ModelError, Settings
from memloft.entries.cutting import without_phrases
from memloft.entries.echoes import search
from memloft.formats import export
from memloft.models import ScriptedLLM
from memloft.replacement.entailment import Entailment
from memloft.text.sentences import split_sentences
from stores import assistant, files_holding, said, statements, texts, user

DRUG = "I take Zorblaxin."


def fact(memory, words):
    return next(each for each in statements(memory) if words in each.text)


@pytest.mark.parametrize("by", ["fact", "message", "tool"])
def test_deleted_words_are_not_recalled_exported_or_on_the_disk(loft, memory, store, tmp_path, by):
    for session in "abc":
        chat = [user(DRUG), assistant("Got it, you take Zorblaxin. Anything else?")]
        message, _ = memory.observe(chat, session=session)
    memory.add("The user takes Zorblaxin.", source="assistant")
    summary = "The user is on Zorblaxin. They want a dinner plan."
    memory.submit([assistant(summary)], session="a", as_summary=True)
    memory.observe([user("Please forget that I take Zorblaxin.")], session="d")
    memory.consolidate()
    target = message.id if by == "message" else fact(memory, DRUG).id

    if by == "tool":
        result = memory.tools().call("delete_memory", {"id": target, "confirm": True}).text
        assert "were cut from" in result
        assert "Zorblaxin" not in result
    else:
        memory.delete(target)

    assert memory.observe(chat, session="c") == []
    assert sorted(texts(memory.entries())) == [*["Anything else?"] * 3, "They want a dinner plan."]
    assert "Zorblaxin" not in memory.recall("Which medicine do I take? Zorblaxin?").text
    export(loft, tmp_path / "export.jsonl", users=["ana"])
    assert "Zorblaxin" not in (tmp_path / "export.jsonl").read_text()
    loft.compact()
    assert files_holding(store, "Zorblaxin") == []


@pytest.mark.parametrize(
    ("statement", "echo", "look_alike"),
    [
        (
            "I am allergic to kiwi.",
            "With your kiwi allergy, skip it.",
            "Kiwi is rich in vitamin C.",
        ),
        ("My gate code is 4471.", "The code for your gate is 4471.", "Invoice 4471 is due."),
        ("My boss is Imre Toth.", "Imre Toth is your boss, so ask him.", "Imre Toth wrote a book."),
        (
            "I live in Tartu.",
            "As you're based in Tartu, take the bus.",
            "Your aunt lives in Tartu.",
        ),
        ("The laser draws 5 mW.", "Right, the laser draws 5 mW.", "The laser draws 5 MW."),
        ("I have a cat.", "You have a cat, so lilies are out.", "You have a catamaran."),
    ],
)
def test_a_paraphrase_is_cut_and_what_shares_a_word_stays(memory, statement, echo, look_alike):
    entry = memory.add(statement)
    (reply,) = memory.observe([assistant(f"Let me see.\n\n{echo} {look_alike}\n- Rest well.")])
    before = memory.entries()

    planned = memory.preview_delete(entry.id)

    assert memory.entries() == before
    assert memory.delete(entry.id) == planned
    assert [(cut.entry.id, cut.words) for cut in planned.cuts] == [(reply.id, (echo,))]
    assert texts(memory.entries()) == [f"Let me see.\n\n{look_alike}\n- Rest well."]


@pytest.mark.parametrize(
    "listing",
    [
        "- **Medication:** Zorblaxin\n- **City:** Tartu",
        "| Medication | Zorblaxin |\n| City | Tartu |",
    ],
)
def test_its_line_in_a_list_or_a_table_is_cut(memory, listing):
    memory.observe([assistant(listing)])

    memory.delete(memory.add(DRUG).id)

    assert said(memory) == listing.splitlines()[1:]


def test_the_reply_to_a_request_to_forget_goes_with_it(memory):
    entry = memory.add(DRUG)
    reply = assistant("Okay, I won't mention Zorblaxin again. Zorblaxin is sold in Estonia.")
    memory.observe([user("forget about zorblaxin pls"), reply], session="s")

    memory.delete(entry.id)

    assert said(memory) == ["Zorblaxin is sold in Estonia."]


@pytest.mark.parametrize(
    ("statement", "requests", "others"),
    [
        (
            DRUG,
            [
                "please forget that I take Zorblaxin",
                "delete what I said about Zorblaxin",
                "I don't want Zorblaxin in your notes.",
                "Vergiss bitte Zorblaxin.",
            ],
            ["Forget that my aunt takes Zorblaxin.", "Don't forget to order Zorblaxin."],
        ),
        (
            "I am pregnant.",
            ["Erase everything about my pregnancy."],
            ["Forget that my sister is pregnant."],
        ),
        (
            "My gate code is 4471.",
            ["wipe 4471 from your memory"],
            ["Forget invoice 4471.", "Delete row 4471 from the table."],
        ),
    ],
)
def test_requests_to_forget_it_go_and_those_about_something_else_stay(
    memory, statement, requests, others
):
    entry = memory.add(statement)
    for text in (*requests, *others):
        memory.observe([user(text)], session=text)

    memory.delete(entry.id)

    assert sorted(said(memory)) == sorted(others)
    assert all(any(each.text in other for other in others) for each in statements(memory))


def test_a_request_may_come_in_the_sentence_after_its_topic(memory):
    entry = memory.add(DRUG)
    memory.observe([user("I mentioned Zorblaxin before. Please delete that. What is for dinner?")])

    memory.delete(entry.id)

    assert said(memory) == ["Please delete that. What is for dinner?"]


def test_a_message_takes_along_what_a_model_saved_of_each_statement(memory, clock):
    earlier = memory.add("I live in Tartu.")
    clock.advance(days=1)
    (message,) = memory.observe([user(f"{DRUG} I live in Tartu.")])
    memory.add("The user takes Zorblaxin.", source="assistant")

    memory.delete(message.id)

    assert texts(memory.entries()) == [earlier.text]


def test_an_llms_wordings_of_it_and_of_the_request_go_too(store, clock):
    def reword(request):
        return echo(request.messages[-1].content, request.schema)

    with Loft(store, llm=ScriptedLLM(then=reword), clock=clock) as loft:
        memory = loft.memory("ana")
        memory.add("The user takes Zorblaxin.", source="assistant")
        clock.advance(days=1)
        (message,) = memory.observe([user(DRUG)], session="a")
        memory.observe([user("Please forget that I take Zorblaxin.")], session="b")
        memory.consolidate()
        assert fact(memory, f"The user said: {DRUG}")

        memory.delete(message.id)

    assert files_holding(store, "Zorblaxin") == []


def test_no_other_statement_is_touched(loft, memory):
    others = [
        "My brother takes Zorblaxin.",
        "Zorblaxin costs 40 euros.",
        "I take Zorblaxin with Quellin for my migraines.",
        "I don't take Quellin.",
    ]
    memory.observe([user(DRUG, name="Ben")], session="ben")
    for number, text in enumerate(others):
        memory.observe([user(text)], session=str(number))
    before = memory.entries()
    entry = memory.add(DRUG)

    assert memory.delete(entry.id).ids == (entry.id,)
    assert texts(memory.entries()) == texts(before)


def test_echoes_in_earlier_versions_go_too(loft, memory, store):
    entry = memory.update(memory.add(DRUG).id, "I take Quellin.")
    for text in ("You take Zorblaxin. Drink water.", "Drink water."):
        memory.observe([assistant(text, id="9b1c7e52-40aa-4d1e-b0f3-6c2d8e71a5f4")], session="s")

    memory.delete(entry.id)
    loft.compact()

    assert files_holding(store, "Zorblaxin") == []
    assert said(memory) == ["Drink water."]


def test_an_answer_keeps_its_fact_when_the_reply_that_asked_is_cut(memory):
    reply = assistant("Got it, you take Zorblaxin. Who is your manager now?")
    memory.observe([user(DRUG), reply, user("Katrin")], session="s")
    answer = fact(memory, "manager now? — Katrin")

    memory.delete(fact(memory, DRUG).id)

    assert statements(memory) == [answer]


def test_the_same_answer_to_another_question_stays(memory):
    for question in ("Does your knee hurt?", "Did the storm damage the roof?"):
        _, answer = memory.observe([assistant(question), user("Yes, severely.")], session=question)

    memory.delete(answer.id)

    assert said(memory, session="Does your knee hurt?") == ["Does your knee hurt?", answer.text]


def test_a_delete_in_a_space_cuts_only_there(loft, memory):
    a, b = (loft.memory("ana", space=name) for name in "ab")
    for each in (memory, a, b):
        each.observe([assistant("You take Zorblaxin.")], session="s")

    a.delete(a.add(DRUG).id)

    assert [entry.space for entry in memory.entries()] == [None, "b"]


def test_a_general_statement_is_cut_wherever_it_was_seen_but_not_said(loft, memory):
    a, b = (loft.memory("ana", space=name) for name in "ab")
    b.add(DRUG)
    for each in (a, b):
        each.observe([assistant("You take Zorblaxin.")], session="s")

    memory.delete(memory.add(DRUG).id)

    assert [entry.space for entry in memory.entries()] == ["b", "b"]


@pytest.mark.parametrize("by", ["forget", "expiry"])
def test_forget_and_expiry_leave_replies_alone(loft, memory, clock, by):
    memory.add(DRUG, tags=["health"], expires="2026-01-06")
    memory.observe([assistant("You take Zorblaxin.")])

    if by == "forget":
        memory.forget(tags=["health"])
    else:
        clock.advance(days=2)
        loft.compact()

    assert texts(memory.entries()) == ["You take Zorblaxin."]


@pytest.mark.parametrize(
    "confirmation", ["I've forgotten that you take Zorblaxin.", "I deleted the Zorblaxin note."]
)
def test_a_models_confirmation_does_not_bring_it_back(memory, clock, confirmation):
    memory.tools().call("delete_memory", {"id": memory.add(DRUG).id, "confirm": True})
    chat = [user("Forget that I take Zorblaxin."), assistant(f"{confirmation} What is next?")]

    assert texts(memory.observe(chat, session="s")) == ["What is next?"]
    assert memory.observe(chat, session="s") == []
    assert texts(memory.observe([user(DRUG)], session="t")) == [DRUG]
    clock.advance(days=1)
    assert memory.observe([assistant("You take Zorblaxin.")], session="t")


def test_the_rest_of_the_confirming_turn_may_name_it(memory):
    memory.tools().call("delete_memory", {"id": memory.add(DRUG).id, "confirm": True})
    reply = assistant("I deleted the Zorblaxin note. Any pharmacy takes unused Zorblaxin back.")

    assert texts(memory.observe([reply])) == ["Any pharmacy takes unused Zorblaxin back."]


def test_a_server_cuts_the_confirmation_that_another_process_stores(loft, memory, store, clock):
    memory.tools().call("delete_memory", {"id": memory.add(DRUG).id, "confirm": True})
    with Loft(store, clock=clock) as hook:
        hook.memory("ana").submit([assistant("I no longer know that you take Zorblaxin.")])

    loft.compact()

    assert files_holding(store, "Zorblaxin") == []


def test_without_the_model_it_warns_and_cuts_what_is_word_for_word(memory, monkeypatch):
    def offline(*_):
        raise ModelError("No route.")

    monkeypatch.setattr(Entailment, "__call__", offline)
    memory.observe([assistant("Got it, you take Zorblaxin. You are on Zorblaxin.")])

    with pytest.warns(MemloftWarning, match="word for word"):
        memory.delete(memory.add(DRUG).id)

    assert said(memory) == ["You are on Zorblaxin."]


def test_there_is_no_limit_to_the_echoes_that_are_word_for_word(store):
    with Loft(store, settings=Settings(timeline={"pair_model": False})) as loft:
        memory = loft.memory("ana")
        memory.observe([assistant(f"On day {n}, you take Zorblaxin.") for n in range(130)])

        assert len(memory.delete(memory.add(DRUG).id).ids) == 131


@given(
    st.lists(st.sampled_from(["One, two.", "Three!", "Four?", " ", "\n", "\n\n- "])).map("".join)
)
def test_cutting_a_sentence_leaves_the_others_as_they_were(text):
    others = [each for each in split_sentences(text) if each != "Three!"]

    assert split_sentences(without_phrases(text, {"Three!"})) == others


def test_every_echo_is_cut_however_many_there_are(memory, monkeypatch):
    monkeypatch.setattr(Entailment, "__call__", lambda *_: 1.0)
    monkeypatch.setattr(search, "_ROWS_WITH_SOME_WORDS", 0)
    entry = memory.add(DRUG)
    echoes = " ".join(f"On day {day} you are on Zorblaxin." for day in range(120))
    memory.observe([assistant(f"{echoes} Rest well.")])

    memory.delete(entry.id)

    assert said(memory) == ["Rest well."]
