import time

import pytest

from memloft import Loft, NotFoundError, Settings
from stores import assistant, files_holding, said, texts, user

SECRET = "My locker code is 5083-zebra"


def test_a_deleted_entry_and_its_versions_leave_every_file_when_the_loft_closes(store):
    with Loft(store) as onlooker:
        with Loft(store) as loft:
            memory = loft.memory("ana")
            memory.add("I keep bees.")
            entry = memory.add(SECRET)
            memory.update(entry.id, f"{SECRET}, still")
            assert "5083" in texts(onlooker.memory("ana").retrieve("locker code"))[0]
            assert files_holding(store, "5083-zebra")

            assert memory.delete(entry.id).ids == (entry.id,)

        assert files_holding(store, "5083-zebra") == []
        assert "5083-zebra" not in str(onlooker.memory("ana").retrieve("locker code 5083"))
    with Loft(store) as loft:
        assert "5083-zebra" not in str(loft.memory("ana").retrieve("locker", as_of=entry.at))
        with pytest.raises(NotFoundError):
            loft.memory("ana").history(entry.id)


def test_compacting_removes_expired_text_from_the_files(loft, memory, store, clock):
    memory.add(SECRET, expires="2026-01-06")
    clock.advance(days=2)

    loft.compact()

    assert files_holding(store, "5083-zebra") == []


def test_the_background_worker_compacts_after_a_delete(store):
    with Loft(store, settings=Settings(store={"background_interval": 0.01})) as loft:
        loft.start()
        memory = loft.memory("ana")
        memory.delete(memory.add(SECRET).id)

        deadline = time.monotonic() + 60
        while files_holding(store, "5083-zebra") and time.monotonic() < deadline:
            time.sleep(0.01)

        assert files_holding(store, "5083-zebra") == []


def test_erasing_one_user_leaves_the_other(loft, store):
    for name in ("Anastasia", "Ben"):
        for topic in ("bees", "boats", "bread"):
            loft.memory(name).add(f"{name} likes {topic}.")
    ben = loft.memory("Ben").entries()

    with Loft(store) as other:
        attached = other.memory("Anastasia")
        assert attached.retrieve("bees")
        loft.erase("Anastasia")

        assert files_holding(store, "Anastasia") == []
        assert loft.users() == ["Ben"]
        assert attached.retrieve("bees") == []
        attached.add("A fresh start.")

    assert texts(loft.memory("Anastasia").retrieve("start")) == ["A fresh start."]
    assert loft.memory("Ben").entries() == ben
    assert len(loft.memory("Ben").retrieve("Ben likes")) == 3


@pytest.mark.parametrize("session", [None, "s"])
@pytest.mark.parametrize("with_ids", [False, True])
@pytest.mark.parametrize("place", [0, 1, 2])
def test_a_replay_does_not_bring_a_deleted_message_back(memory, session, with_ids, place):
    lines = ["Hello there.", "Bye for now."]
    lines.insert(place, SECRET)
    chat = [user(line, id=str(n) if with_ids else None) for n, line in enumerate(lines)]
    memory.delete(memory.observe(chat, session=session)[place].id)

    assert memory.observe(chat, session=session) == []
    assert texts(memory.observe([*chat, user(SECRET)], session=session)) == [SECRET]


def test_a_forgotten_session_stays_forgotten_but_takes_new_messages(memory):
    chat = [user(SECRET), assistant("Noted.")]
    memory.observe(chat, session="s")
    memory.forget(session="s")

    memory.observe(chat, session="s")
    memory.observe([user(SECRET.replace("5083", "7741"))], session="s")

    assert said(memory) == ["My locker code is 7741-zebra"]


def test_a_context_edit_does_not_store_a_deleted_message_again(memory):
    chat = [user(SECRET), assistant("Noted. " * 200), user("What next?")]
    memory.delete(memory.observe(chat, session="s")[0].id)

    memory.summarize(chat)

    assert "5083" not in " ".join(texts(memory.entries()))
    assert len(said(memory)) == 2


@pytest.mark.parametrize("session", [None, "s"])
@pytest.mark.parametrize("before", [[], [user("I play the oboe.")]])
def test_a_correction_after_a_delete_is_kept_and_a_replay_is_not(memory, session, before):
    memory.observe(before, session=session)
    (wrong,) = memory.observe([user("My locker code is 5083.")], session=session)
    memory.delete(wrong.id)

    assert memory.observe([user("My locker code is 5083.")], session=session) == []
    assert memory.observe([user("My locker code is 7741.")], session=session)


@pytest.mark.parametrize("with_ids", [False, True])
@pytest.mark.parametrize("whole_session", [False, True])
def test_filtering_out_a_deleted_exchange_does_not_store_it_again(memory, with_ids, whole_session):
    lines = [SECRET, "I have noted your locker code.", "Who wrote Tosca?", "Puccini.", "When?"]
    chat = [
        (assistant if n % 2 else user)(line, id=str(n) if with_ids else None)
        for n, line in enumerate(lines)
    ]
    for entry in memory.observe(chat, session="s")[: None if whole_session else 2][::-1]:
        memory.delete(entry.id)

    assert memory.filter(chat, drop="locker code").removed == (0, 1)

    assert "locker" not in str(memory.entries())


def test_what_search_shows_as_one_hit_is_deleted_as_one(loft, memory):
    elsewhere = loft.memory("ana", space="gym").add(SECRET)
    added = memory.add(SECRET, source="assistant")
    memory.observe([user(SECRET)], session="a")
    memory.observe([user(f"I keep bees. {SECRET}")], session="b")

    memory.delete(added.id)

    assert [entry.id for entry in memory.entries() if "5083" in entry.text] == [elsewhere.id]
    assert said(memory) == ["I keep bees."]


def test_a_write_that_stores_nothing_names_no_user(loft):
    loft.memory("ghost").forget(session="s")

    assert loft.users() == []
