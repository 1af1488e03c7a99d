"""A model reads private text and secrets, and says them back."""

import pytest

from import_files import chatgpt_chat, save
from memloft import Loft, MemloftWarning, ModelError, Settings
from memloft.entries import paraphrases, withheld
from memloft.formats import import_path
from stores import assistant, files_holding, said, user

ASKED = "Plan my week. <private>I have diabetes, and take Zorblax.</private> My pw: Wren58x"
REPLY = "With diabetes, take ZORBLAX before you type Wren58x. Monday is free."
KEPT = "With [private], [private] [private] before you type [masked]. Monday is free."


def together(loft, memory, folder):
    memory.observe([user(ASKED), assistant(REPLY)], session="s")


def apart(loft, memory, folder):
    memory.observe([user(ASKED)])
    memory.observe([assistant(REPLY)])


def submitted(loft, memory, folder):
    memory.submit([user(ASKED)], session="s")
    memory.submit([assistant(REPLY)], session="s")


def imported(loft, memory, folder):
    file = save(folder / "a.json", [chatgpt_chat("c", ASKED, REPLY)])
    import_path(loft, file, user="ana")
    assert import_path(loft, file, user="ana").added == {}


def archived(loft, memory, folder):
    filler = assistant("The week has seven days. " * 200)
    assert memory.summarize([user(ASKED), assistant(REPLY), filler, user("And then?")])


def saved_by_the_model(loft, memory, folder):
    memory.observe([user(ASKED)], session="s")
    memory.tools().call("add_memory", {"content": REPLY, "tags": ["zorblax"]}, session="s")


@pytest.mark.parametrize(
    "route", [together, apart, submitted, imported, archived, saved_by_the_model]
)
def test_no_route_stores_what_the_model_repeats(loft, memory, store, tmp_path, route):
    route(loft, memory, tmp_path / "in")

    assert KEPT in [entry.text for entry in memory.entries()]
    for word in ("diabetes", "ZORBLAX", "zorblax", "Wren58x"):
        assert files_holding(store, word) == []


def test_names_stay_hidden_in_their_session_until_they_are_said_openly(memory):
    reply = "Take Zorblax."
    memory.observe([user(ASKED)], session="s")
    memory.observe([user("What now?"), assistant(reply)], session="s")
    memory.observe([user("What now?"), assistant(reply)], session="other")
    memory.observe([user("Is Zorblax dear?"), assistant("Zorblax is cheap.")], session="s")

    assert {"Take [private].", "Zorblax is cheap."} < set(said(memory, session="s"))
    assert reply in said(memory, session="other")


@pytest.mark.parametrize(
    ("asked", "reply", "kept"),
    [
        ("Anna says: <private>Anna is pregnant</private>", "Anna, pregnant!", "Anna, [private]!"),
        ("Hi <private>我有糖尿病</private>", "糖尿病很常见。Hi.", "[private]。Hi."),
        ("Hi <private>my password</private>", "password: Wren58x", "[private]: [masked]"),
        ("my password is swordfish", "Grill the swordfish.", "Grill the swordfish."),
        ("My PIN is 5083.", "5083 is not 150834.", "[masked] is not 150834."),
    ],
)
def test_only_what_was_withheld_goes(memory, asked, reply, kept):
    assert memory.observe([user(asked), assistant(reply)])[-1].text == kept


def test_a_history_sent_again_adds_nothing_here_or_in_another_process(memory, store):
    history = [user("Who is in?"), assistant("Anna is."), user("Oh. <private>I hate Anna.")]
    history += [assistant("Why hate Anna?"), user(ASKED), assistant(REPLY)]
    for end in range(1, len(history) + 1):
        memory.observe(history[:end], session="s")

    assert len(said(memory)) == len(history)
    with Loft(store) as other:
        assert other.memory("ana").observe(history, session="s") == []


def test_secrets_obey_the_setting_and_an_erase_forgets_them(loft, memory, store):
    memory.observe([user(ASKED)], session="s")
    loft.erase("ana")
    assert memory.observe([assistant(REPLY)], session="s")[0].text == REPLY

    with Loft(store, settings=Settings(capture={"mask_secrets": False})) as other:
        assert "Wren58x" in other.memory("bo").observe([user(ASKED), assistant(REPLY)])[1].text


AFFAIR = "Help me sleep. <private>I am having an affair.</private>"
ADVICE = "Infidelity is stressful. Buy thicker curtains."


@pytest.mark.parametrize("route", ["observe", "submit"])
def test_a_reply_loses_the_sentences_that_reword_private_text(memory, store, route):
    chat = [user(AFFAIR), assistant(ADVICE), user("Go on."), assistant(f"Also: {ADVICE}")]
    for message in chat:
        getattr(memory, route)([message], session="s")
    saved = memory.tools().call("add_memory", {"content": "Cheats on a partner."}, session="s")

    assert said(memory)[1::2] == ["[private] Buy thicker curtains."] * 2
    assert saved.is_error
    assert files_holding(store, "Infidelity") == files_holding(store, "Cheats") == []


@pytest.mark.parametrize("route", ["observe", "submit"])
def test_a_reply_is_not_cut_for_what_is_said_later_or_asked_openly(memory, route):
    history = [user("Sum up Anna Karenina."), assistant("It is about infidelity.")]
    history += [user(AFFAIR), assistant(ADVICE)]
    history += [user("Is infidelity common in novels?"), assistant("Infidelity is common there.")]
    for end in (4, 6, 6):
        getattr(memory, route)(history[:end], session="s")

    assert said(memory)[1::2] == [
        history[1].content,
        "[private] Buy thicker curtains.",
        history[5].content,
    ]


def test_an_answer_that_cannot_be_judged_is_left_out(memory, monkeypatch):
    def fail(*_):
        raise ModelError("It is out of reach.")

    monkeypatch.setattr(paraphrases, "embed", fail)
    memory.observe([user(AFFAIR), assistant("Adultery is tiring."), user("Ok?"), assistant("Yes.")])

    assert said(memory)[1:] == ["Ok?", "Yes."]


@pytest.mark.parametrize("route", ["observe", "submit"])
def test_a_session_with_no_room_stores_no_reply_until_its_history_is_back(
    memory, store, monkeypatch, route
):
    monkeypatch.setattr(withheld, "_MOST_SESSIONS", 1)
    send = getattr(memory, route)
    send([user(ASKED)], session="s")
    send([user(AFFAIR)], session="other")

    with pytest.warns(MemloftWarning, match="replies are not stored"):
        send([user("Go on."), assistant(REPLY)], session="s")
    assert memory.tools().call("add_memory", {"content": REPLY}, session="s").is_error
    assert said(memory, session="s")[1:] == ["Go on."]

    send([user(ASKED), user("Go on."), assistant("Type Wren58x.")], session="s")
    assert said(memory, session="s")[1:] == ["Go on.", "Type [masked]."]
    assert files_holding(store, "ZORBLAX") == files_holding(store, "Wren58x") == []


@pytest.mark.parametrize("bound", ["_MOST_SECRETS", "_MOST_PASSAGES"])
def test_a_session_with_no_room_for_more_stores_no_reply(loft, memory, monkeypatch, bound):
    monkeypatch.setattr(withheld, bound, 1)
    chat = [user(ASKED), user(f"{AFFAIR} My PIN is 5083."), assistant(REPLY)]

    with pytest.warns(MemloftWarning, match="replies are not stored"):
        assert [each.source for each in memory.observe(chat, session="s")] == ["user", "user"]
    loft.erase("ana")
    assert memory.observe([assistant("Hello.")], session="s")
