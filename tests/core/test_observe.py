from memloft import Loft, Message, Settings
from stores import assistant, files_holding, said, texts, user

CHAT = [user("I keep bees."), assistant("How many hives?"), user("Three."), assistant("Nice.")]


def test_words_said_again_are_a_new_message(memory):
    chat = [assistant("Tea?"), user("yes"), assistant("Milk?"), user("yes"), assistant("Sugar?")]
    memory.observe(chat[:3], session="s")
    memory.observe(chat, session="s")
    memory.observe([user("yes")], session="s")

    assert said(memory).count("yes") == 3


def test_ids_decide_what_is_a_replay(memory):
    memory.observe([user("yes", id="1"), user("yes", id="2"), user("yes", id="2")], session="a")
    memory.observe([user("yes", id="2"), user("yes", id="3")], session="a")
    memory.observe([user("yes", id="1")], session="b")

    ids = [entry.message_ids for entry in memory.entries()]
    assert ids == [("1",), ("2",), ("3",), ("1",)]


def test_a_message_edited_under_its_id_gets_a_new_version(memory):
    (first,) = memory.observe([user("Meet at 3?", id="m")], session="s")
    memory.observe([user("Meet at 4?", id="m")], session="s")

    assert texts(memory.history(first.id)) == ["Meet at 3?", "Meet at 4?"]


def test_conversations_without_a_session_may_reuse_ids(memory):
    for text in ("Bees?", "Wasps?", "Bees?"):
        memory.observe([user(text, id="1")])

    assert said(memory) == ["Bees?", "Wasps?"]


def test_a_replay_does_not_undo_a_correction(memory):
    (entry, *_) = memory.observe(CHAT, session="s")
    memory.update(entry.id, "I keep wasps.")

    assert memory.observe(CHAT, session="s") == []
    assert memory.get(entry.id).text == "I keep wasps."


def test_openai_dicts_are_read_and_only_the_conversation_is_kept(memory):
    call = {"id": "c", "type": "function", "function": {"name": "look", "arguments": "{}"}}
    parts = [{"type": "text", "text": "What is this?"}, {"type": "image_url", "image_url": {}}]

    stored = memory.observe(
        [
            {"role": "system", "content": "Be brief."},
            {"role": "user", "content": parts, "name": "Ana", "at": "2024-03-12"},
            {"role": "assistant", "content": None, "tool_calls": [call]},
            {"role": "tool", "tool_call_id": "c", "content": "A heron."},
            {"role": "assistant", "content": "It is a heron."},
        ]
    )

    assert [(entry.source, entry.speaker, entry.text) for entry in stored] == [
        ("user", "Ana", "What is this?"),
        ("assistant", None, "It is a heron."),
    ]
    assert str(stored[0].at.date()) == "2024-03-12"


def test_tool_output_is_kept_on_request_under_its_own_source(store):
    with Loft(store, settings=Settings(capture={"tool_output": True})) as loft:
        (entry,) = loft.memory("ana").observe([Message("tool", "21 degrees", name="weather")])

    assert (entry.source, entry.speaker) == ("tool", "weather")


def test_recalled_text_is_never_captured_again(memory, clock):
    oboe = memory.add("I play the oboe.")
    for _ in range(20):
        clock.advance(days=1)
        block = memory.recall("Which instrument do I play?").text
        assert "oboe" in block
        memory.observe([user(block)], session="s")
    memory.observe([user(f"{block}\nWhere can reeds be bought?")], session="s")

    assert [entry for entry in memory.entries() if "oboe" in entry.text] == [oboe]
    assert said(memory) == ["Where can reeds be bought?"]


def test_a_credential_never_reaches_the_files(memory, store):
    key = "sk-" + "proj-Ab3" * 4

    (entry,) = memory.observe([user(f"Use {key} for staging.")])

    assert entry.text == "Use [masked] for staging."
    assert files_holding(store, key) == []
