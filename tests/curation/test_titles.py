import json

import pytest

import chats
from chats import MOVING
from import_files import SAMPLES
from lived_in import opened
from memloft import NotFoundError, UsageError
from memloft.conversations.listing import conversation_of, conversations, drawn_from
from memloft.formats import export, import_path
from stores import files_holding, texts, user


def titles(memory):
    return [each.title for each in conversations(memory.scope).conversations]


def entry(memory, text):
    return next(each for each in memory.entries() if each.text == text)


@pytest.mark.parametrize(
    ("sample", "title"),
    [
        ("chatgpt-conversations.json", "Balcony plants"),
        ("claude-conversations.json", "Choir"),
        ("claude-code.jsonl", "Kiln logger upkeep"),
    ],
)
def test_an_import_keeps_a_chats_own_title(loft, memory, sample, title):
    import_path(loft, SAMPLES / sample, user="ana")

    assert [each for each in titles(memory) if each] == [title]


def test_a_coding_chat_goes_by_the_name_that_its_user_gave_it(loft, memory, tmp_path):
    claude = [
        {"type": "user", "sessionId": "s", "uuid": "1", "message": {"content": "Fix the login"}},
        {"type": "custom-title", "sessionId": "s", "customTitle": "Mine"},
        {"type": "ai-title", "sessionId": "s", "aiTitle": "Generated"},
    ]
    gemini = [
        {"sessionId": "g", "projectHash": "abc"},
        {"id": "2", "type": "user", "content": "Fix the logout"},
        {"$set": {"summary": "Logout fix"}},
    ]
    for rows in (claude, gemini):
        (file := tmp_path / "chat.jsonl").write_text("".join(f"{json.dumps(e)}\n" for e in rows))
        import_path(loft, file, user="ana")

    assert sorted(titles(memory)) == ["Logout fix", "Mine"]


def test_a_title_follows_a_rename_and_an_export(loft, memory, tmp_path):
    chats.imported(loft, tmp_path)
    chats.imported(loft, tmp_path, [chats.chat(" Moving\nhouse ", "2025-03-01", MOVING)])
    export(loft, tmp_path / "all.jsonl")

    with opened(tmp_path / "other") as other:
        import_path(other, tmp_path / "all.jsonl", user="ana")
        assert titles(other.memory("ana")) == titles(memory) == ["Cake ideas", "Moving house"]


@pytest.mark.parametrize("kind", ["message", "fact"])
def test_a_title_goes_with_its_words_and_no_import_brings_it_back(
    loft, memory, store, tmp_path, kind
):
    said = ["I take Zorblaxin. Is coffee fine?", "Yes.", "Which tea is mild?", "Rooibos."]
    history = [chats.chat("Zorblaxin and coffee", "2025-03-01", said)]
    chats.imported(loft, tmp_path, history)
    export(loft, tmp_path / "all.jsonl")
    memory.delete(entry(memory, "Rooibos.").id)
    assert titles(memory) == ["Zorblaxin and coffee"]

    memory.delete(memory.entries(kinds=[kind])[0].id)
    chats.imported(loft, tmp_path, history)
    import_path(loft, tmp_path / "all.jsonl", user="ana")
    loft.compact()

    assert titles(memory) == [None]
    assert files_holding(store, "Zorblaxin") == []


def test_a_title_goes_with_the_last_message(loft, memory, store, tmp_path):
    chats.imported(loft, tmp_path, [chats.chat("Relocation", "2025-03-01", MOVING)])

    memory.forget(session="chat-2025-03-01")
    loft.compact()

    assert files_holding(store, "Relocation") == []


def test_a_title_gives_away_nothing_that_was_not_stored(store, tmp_path):
    private = chats.chat("Zorblaxin", "2025-03-01", ["Hello <private>Zorblaxin</private> there"])
    named = chats.chat("For Odile", "2025-04-01", ["Suggest a gift"])

    with opened(store, before_store=lambda said, user: said.content.replace("Odile", "X")) as loft:
        chats.imported(loft, tmp_path, [private, named])

        assert titles(loft.memory("ana")) == ["For X", None]


def test_conversations_are_told_apart_by_space_and_listed_newest_first(loft, memory, clock):
    for space in ("shop", None, "boat"):
        clock.advance(days=1)
        loft.memory("ana", space=space).observe([user("ok"), user(f"In {space}?")], session="s")
    note = memory.add("I row.")

    listed = conversations(memory.scope, limit=2, offset=1)
    seen = conversations(loft.memory("ana", space="shop").scope)

    assert (listed.total, [e.opening for e in listed.conversations]) == (
        3,
        ["In None?", "In shop?"],
    )
    assert [(e.space, e.messages) for e in seen.conversations] == [(None, 2), ("shop", 2)]
    assert conversation_of(memory.scope, entry(memory, "In shop?").id) == listed.conversations[1]
    with pytest.raises(NotFoundError):
        conversation_of(memory.scope, note.id)
    with pytest.raises(UsageError, match="offset"):
        conversations(memory.scope, offset=-1)


def test_a_message_shows_what_was_drawn_from_it(loft, memory, tmp_path):
    chats.imported(loft, tmp_path)
    ids = [entry(memory, text).id for text in MOVING]

    drawn = drawn_from(memory.scope, ids)

    assert {key: texts(own) for key, own in drawn.items()} == {ids[2]: ["I live in Porto."]}
