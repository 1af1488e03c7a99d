"""What is said again is stored, what is sent again is not, and what was deleted stays so."""

import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from uuid import uuid4

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from memloft import Loft, Message, Settings
from memloft.formats import export, import_path
from memloft.storage.encoding import user_hash
from released_store import RELEASED
from stores import assistant, said, texts, user

CHAT = [user("I keep bees."), assistant("How many hives?"), user("Three."), assistant("Nice.")]
SECRET = "My locker code is 5083."
SESSIONS = pytest.mark.parametrize("session", [None, "monday"])
PLAIN = Settings(salience={"facts": False}, capture={"tool_output": True})


class Lengths:
    name = "lengths"

    def embed(self, texts):
        return [[1.0, float(len(text))] for text in texts]


@pytest.fixture
def anew(store, clock):
    """Opens the memory as another process would, which has captured nothing itself."""
    opened = []

    def memory(location=store):
        opened.append(Loft(location, clock=clock, settings=PLAIN, embedder=Lengths()))
        return opened[-1].memory("ana")

    yield memory
    for loft in opened:
        loft.close()


@pytest.fixture
def plain(anew):
    return anew()


def words(*calls):
    return [message.content for call in calls for message in call]


def numbered(*lines, name="{}"):
    return [(assistant if n % 2 else user)(each, id=name.format(n)) for n, each in enumerate(lines)]


INSULIN = [user("I took my insulin."), assistant("Logged.")]
SAID_AGAIN = {
    "a change back": [
        [user(f"Use the {name} database")] for name in ("staging", "live", "staging")
    ],
    "a change back, with replies": [
        [user(f"Use the {name} database"), assistant("Done.")] for name in ("a", "b", "a", "b")
    ],
    "one answer to two questions": [
        [assistant(f"Are you allergic to {food}?"), user("Yes, severely.")]
        for food in ("peanuts", "kiwi")
    ],
    "the same, one message a call": [
        [message] for food in ("nuts", "kiwi") for message in (assistant(food), user("Yes."))
    ],
    "a stock ending": [
        [user(f"Plan day {n}."), assistant(f"Plan {n}."), user("Thanks."), assistant("Welcome.")]
        for n in range(3)
    ],
}


@SESSIONS
@pytest.mark.parametrize("minutes", [0, 5, 24 * 60])
@pytest.mark.parametrize("case", SAID_AGAIN)
def test_what_is_said_again_after_something_else_is_stored(plain, clock, session, case, minutes):
    for call in SAID_AGAIN[case]:
        plain.observe(call, session=session)
        clock.advance(minutes=minutes)

    assert said(plain) == words(*SAID_AGAIN[case])


@SESSIONS
@pytest.mark.parametrize("minutes", [2, 24 * 60])
@pytest.mark.parametrize(
    "calls",
    [[INSULIN], [INSULIN[:1]], [INSULIN[:1], INSULIN[1:]], [[assistant("Taken?"), *INSULIN]]],
)
def test_a_routine_is_stored_each_time_and_its_retry_is_not(anew, clock, session, calls, minutes):
    for _ in range(5):
        for call in calls:
            assert texts(anew().observe(call, session=session)) == words(call)
            clock.advance(seconds=20)
            assert anew().observe(call, session=session) == []
        clock.advance(minutes=minutes)


def test_days_that_begin_alike_are_all_stored(plain, clock):
    days = [[*INSULIN, user(f"Is day {n} sunny?"), assistant("Yes.")] for n in range(3)]
    for day in days:
        plain.observe(day, session="diary")
        clock.advance(days=1)

    assert said(plain) == words(*days)


def test_a_date_makes_no_replay_of_what_follows_a_new_message(plain):
    calls = [[assistant(food, at="2025-03-01"), user("Yes.", at="2025-03-01")] for food in "ab"]
    for call in [*calls, *calls]:
        plain.observe(call, session="s")

    assert said(plain) == words(*calls)


@SESSIONS
def test_a_history_sent_again_adds_only_its_tail(plain, clock, session):
    plain.observe(CHAT[:2], session=session)
    clock.advance(days=3)

    assert texts(plain.observe(CHAT, session=session)) == ["Three.", "Nice."]
    plain.observe([user("Bye.")], session=session)
    clock.advance(days=3)
    for replay in (CHAT, CHAT[:3], [CHAT[0], *CHAT[2:]]):
        assert plain.observe(replay, session=session) == []


def test_interleaved_histories_with_no_session_are_stored_once(plain):
    other = [user("Hello."), assistant("Hi."), user("Bye."), assistant("See you.")]
    for end in (2, 4):
        plain.observe(CHAT[:end])
        plain.observe(other[:end])

    assert sorted(said(plain)) == sorted(words(CHAT, other))


def test_tool_results_in_a_history_are_neither_doubled_nor_brought_back(anew, clock):
    chat = [CHAT[0], Message("tool", "Hive 5083"), *CHAT[1:]]
    *_, result = anew().observe(chat, session="s")
    clock.advance(days=1)

    assert anew().observe(chat, session="s") == []
    anew().delete(result.id)
    assert anew().observe(chat, session="s") == []


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(["yes", "no", "why?"]), min_size=1, max_size=10), st.data())
def test_a_growing_history_is_stored_exactly_once(plain, clock, lines, data):
    chat, session = [(assistant if n % 2 else user)(e) for n, e in enumerate(lines)], str(uuid4())
    for end in sorted({*data.draw(st.sets(st.integers(1, len(chat)))), len(chat)}):
        plain.observe(chat[:end], session=session)
        clock.advance(days=1)

    assert said(plain, session=session) == lines


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(st.sets(st.integers(0, 7)), st.booleans(), st.sampled_from(["none", "ids", "times"]))
def test_whatever_is_deleted_the_history_adds_only_what_is_new(anew, clock, doomed, stock, marks):
    session, start = str(uuid4()), clock.now
    chat = [
        Message(
            "assistant" if n % 2 else "user",
            "Noted." if stock and n % 2 else f"Line {n}.",
            id=str(n) if marks == "ids" else None,
            at=start + timedelta(seconds=n) if marks == "times" else None,
        )
        for n in range(10)
    ]
    first, later = anew(), anew()
    stored = first.observe(chat[:8], session=session)
    for index in doomed:
        first.delete(stored[index].id)
    clock.advance(days=2)

    assert later.observe(chat[:8], session=session) == []
    assert texts(later.observe(chat, session=session)) == words(chat[8:])


@SESSIONS
@pytest.mark.parametrize("call", [[user(SECRET)], [user(SECRET), assistant("Noted.")]])
@pytest.mark.parametrize("same_process", [True, False])
def test_a_deleted_message_said_anew_days_later_is_stored(anew, clock, session, call, same_process):
    memory = anew()
    memory.delete(memory.observe(call, session=session)[0].id)
    clock.advance(days=3)

    assert texts((memory if same_process else anew()).observe(call, session=session)) == words(call)


@pytest.mark.parametrize("mark", [{"id": str(uuid4())}, {"id": "m7"}, {"at": "2025-03-01T10:42"}])
@SESSIONS
def test_a_lone_deleted_message_is_known_by_its_id_or_time(anew, clock, session, mark):
    anew().delete(anew().observe([user(SECRET, **mark)], session=session)[0].id)
    clock.advance(days=3)

    assert anew().observe([user(SECRET, **mark)], session=session) == []


def test_a_date_is_too_little_to_know_a_deleted_message_by(anew):
    anew().delete(anew().observe([user(SECRET, at="2025-03-01")], session="s")[0].id)

    assert anew().observe([user("I keep bees.", at="2025-03-01")], session="s")


def test_a_new_chat_with_no_session_is_not_taken_for_a_forgotten_one(anew):
    anew().observe(CHAT)
    anew().forget(kinds=["message"])
    other = [user("Hello."), assistant("Hi."), user("Bye."), assistant("See you.")]

    assert texts(anew().observe(other)) == words(other)


def test_a_context_edit_in_another_process_stores_no_deleted_message(anew):
    chat = [user(SECRET), assistant("Noted. " * 200), user("What next?")]
    anew().delete(anew().observe(chat, session="s")[0].id)

    assert anew().summarize(chat)
    assert "5083" not in " ".join(texts(anew().entries()))


CONVERSATIONS = {
    "unlike": [("I keep bees.", "How many hives?"), ("My car is red.", "Which make?")],
    "a stock reply": [("I keep bees.", "Noted."), ("My car is red.", "Noted.")],
    "alike": [("My dog is called Rex.", "Noted: Rex."), ("My dog is called Max.", "Noted: Max.")],
    "three, of other lengths": [("a", "b", "Ok.", "c"), ("d", "e", "Ok."), ("f", "b")],
}


@pytest.mark.parametrize("name", ["{}", "msg-{}", f"{uuid4()}:{{}}"], ids=["0", "msg-0", "uuid:0"])
@pytest.mark.parametrize("sent", ["whole", "growing", "singly", "together"])
@pytest.mark.parametrize("case", CONVERSATIONS)
def test_conversations_whose_ids_start_again_all_stay(plain, case, sent, name):
    chats = [numbered(*lines, name=name) for lines in CONVERSATIONS[case]]
    calls = {
        "whole": chats,
        "growing": [chat[: end + 1] for chat in chats for end in range(len(chat))],
        "singly": [[message] for chat in chats for message in chat],
        "together": [[message for chat in chats for message in chat]],
    }
    for call in calls[sent]:
        plain.observe(call, session="default")

    assert said(plain) == words(*chats)
    assert [plain.observe(chat, session="default") for chat in chats] == [[]] * len(chats)


@pytest.mark.parametrize("minutes", [0, 24 * 60])
def test_chats_that_open_and_close_alike_under_the_same_ids_all_stay(plain, clock, minutes):
    paid = ["I paid invoice 4411.", "I paid invoice 4412."]
    for line in paid:
        plain.observe(numbered("Hi", "Hello!", line, "Noted."), session="s")
        clock.advance(minutes=minutes)

    assert set(paid) < set(said(plain))


def test_a_deleted_message_holds_its_id_for_its_own_conversation_alone(anew, tmp_path):
    first, second = numbered("I keep bees.", "Nice."), numbered(SECRET, "Noted.")
    anew().delete(anew().observe(first, session="s")[0].id)
    stored = anew().observe(second, session="s")
    assert texts(stored) == words(second)
    anew().delete(stored[0].id)
    with Loft(tmp_path / "copy", embedder=Lengths()) as copy, Loft(embedder=Lengths()) as loft:
        export(loft, tmp_path / "all.jsonl")
        import_path(copy, tmp_path / "all.jsonl", user="ana")

    for memory in (anew(), anew(tmp_path / "copy")):
        assert memory.observe(first, session="s") == memory.observe(second, session="s") == []


@pytest.mark.parametrize("name", ["{}", "{}" + uuid4().hex + "a"], ids=["counted", "unique"])
def test_a_message_reworded_amid_its_history_gets_a_new_version(plain, clock, name):
    (first, *_) = plain.observe(numbered("Meet at 3?", "Yes.", "Where?", name=name), session="s")
    clock.advance(days=2)
    plain.observe(numbered("Meet at 4?", "Yes.", "Where?", name=name), session="s")

    assert texts(plain.history(first.id)) == ["Meet at 3?", "Meet at 4?"]


def test_nothing_of_a_deleted_text_is_exported(anew, tmp_path):
    lines = []
    for name, text in enumerate(["Hi.", SECRET * 9]):
        with Loft(tmp_path / str(name), embedder=Lengths(), settings=PLAIN) as loft:
            (entry,) = loft.memory("ana").observe([user(text)], session="s")
            loft.memory("ana").delete(entry.id)
            export(loft, tmp_path / "all.jsonl")
        exported = (tmp_path / "all.jsonl").read_text("utf-8").replace(entry.id, "")
        lines.append([line for line in exported.splitlines() if '"deleted"' in line])

    assert lines[0] == lines[1] != []


def test_opening_a_released_store_drops_what_it_kept_of_deleted_text(tmp_path):
    folder = shutil.copytree(RELEASED / "format-1" / "store", tmp_path / "released")
    with Loft(folder) as loft:
        loft.compact()

    file = folder / "users" / f"{user_hash('ana')}.sqlite"
    with closing(sqlite3.connect(file)) as connection:
        assert connection.execute("PRAGMA freelist_count").fetchone() == (0,)
        assert "shape" not in str(connection.execute("PRAGMA table_info(turns)").fetchall())
