import json
import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from import_files import chatgpt_chat, claude_code_row, mem0_row, save, save_lines, zipped
from memloft import Loft, UsageError
from memloft.formats import import_path
from stores import said, texts

LOS_ANGELES = "America/Los_Angeles"
JOB = "My new job starts tomorrow."


@pytest.fixture
def in_los_angeles():
    if not hasattr(time, "tzset"):
        pytest.skip("This system cannot change a process's time zone.")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", LOS_ANGELES)
        time.tzset()
        yield
    time.tzset()


def evening_files(folder, stamp):
    row = claude_code_row("u", "user", JOB, cwd=folder) | {"timestamp": stamp}
    chat = chatgpt_chat("c", JOB, start=datetime.fromisoformat(stamp).timestamp())
    message = {"uuid": "m", "sender": "human", "text": JOB, "created_at": stamp}
    return [
        save_lines(folder / "code.jsonl", [row]),
        save(folder / "chatgpt.json", [chat]),
        save(folder / "claude.json", [{"uuid": "c", "chat_messages": [message]}]),
        save(folder / "mem0.json", [mem0_row("m", JOB, stamp)]),
    ]


@pytest.mark.parametrize(
    ("stamp", "evening", "tomorrow"),
    [
        ("2025-03-10T02:30:00Z", "2025-03-09T19:30:00-07:00", "2025-03-10"),
        ("2025-01-10T03:30:00+00:00", "2025-01-09T19:30:00-08:00", "2025-01-10"),
    ],
)
def test_an_evening_stays_on_its_own_day(in_los_angeles, store, tmp_path, stamp, evening, tomorrow):
    with Loft(store) as loft:
        for file in evening_files(tmp_path, stamp):
            import_path(loft, file, user=file.stem, space="a")
            memory = loft.memory(file.stem, space="a")

            assert {entry.at.isoformat() for entry in memory.entries()} == {evening}
            assert tomorrow in memory.recall("When does my new job start?").text


def test_the_zone_of_a_lofts_own_clock_is_the_users(store, tmp_path):
    with Loft(store, clock=lambda: datetime.now(ZoneInfo(LOS_ANGELES))) as loft:
        import_path(loft, evening_files(tmp_path, "2025-03-10T02:30:00Z")[1], user="ana")

        assert loft.memory("ana").entries()[0].at.isoformat() == "2025-03-09T19:30:00-07:00"


@pytest.mark.parametrize("written", ["2025-03-10", "2025-03-10T01:00", "2025-03-10T01:00+09:00"])
def test_a_date_that_someone_wrote_is_not_moved(in_los_angeles, store, tmp_path, written):
    with Loft(store) as loft:
        import_path(loft, save(tmp_path / "a.md", f"---\ndate: {written}\n---\n{JOB}"), user="ana")

        assert loft.memory("ana").entries()[0].at.day == 10


def widget(*parts):
    return "\ue200" + "\ue202".join(parts) + "\ue201"


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("It is open【6†source】【4:0†notes.pdf】.", "It is open."),
        ("Visit " + widget("entity", '["city","Porto","in Portugal"]') + ".", "Visit Porto."),
        ("Buy " + widget("product_entity", '["turn0product1","a \\"Z\\""]'), 'Buy a "Z"'),
        ("See " + widget("url", "the guide", "turn0search0") + ".", "See the guide."),
        (widget("image_group", '{"query":["tram"]}') + "\n\nTrams run.", "Trams run."),
        ("\ue203It rains.\ue204" + widget("cite", "turn0news1", "turn0news2"), "It rains."),
        ("Broken" + widget("entity", "[1,") + ".", "Broken."),
        ("【重要】 stays.", "【重要】 stays."),
    ],
)
def test_chatgpts_markers_go_and_their_labels_stay(loft, memory, tmp_path, marked, plain):
    import_path(loft, save(tmp_path / "a.json", [chatgpt_chat("c", "Hello", marked)]), user="ana")

    assert said(memory) == ["Hello", plain]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("packed", [False, True])
def test_an_export_named_txt_imports_in_any_unicode(loft, memory, tmp_path, encoding, packed):
    rows = [mem0_row("m", "Café 🐝.", padding="é" * 70_000), mem0_row("n", "I row.")]
    content = ("\ufeff" + json.dumps(rows, ensure_ascii=False)).encode(encoding)
    (tmp_path / "a.txt").write_bytes(zipped({"a.txt": content}) if packed else content)
    (tmp_path / "b.txt").write_bytes("\ufeffI keep bees.\r\n".encode(encoding))

    assert import_path(loft, tmp_path / "a.txt", user="ana").formats == {"mem0": 1}
    assert import_path(loft, tmp_path / "b.txt", user="ana").formats == {"notes": 1}
    assert sorted(texts(memory.entries())) == ["Café 🐝.", "I keep bees.", "I row."]


@pytest.mark.parametrize(("scope", "owner"), [({}, "ana"), ({"user_id": "odile"}, "odile")])
def test_mem0s_command_line_output_imports_for_its_user(loft, tmp_path, scope, owner):
    output = {"status": "success", "scope": scope, "data": [mem0_row("m", "I row.")]}

    import_path(loft, save(tmp_path / "a.json", output), user="ana", all_users=True)

    assert texts(loft.memory(owner).entries()) == ["I row."]


MANIFEST = {"data_files": [{"filename": "a.zip", "export_url": "https://a.test/a.zip"}]}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("manifest.json", MANIFEST, "Claude.ai's download manifest.*Download the zips"),
        ("a.json", '```json\n[{"memory": "I row."}]\n```', "code fence.*Remove it"),
        ("a.json", "", "is empty.*again"),
        ("a.md", "I keep bees.\0", "NUL characters"),
        ("manifest.txt", MANIFEST, "Claude.ai's download manifest"),
        ("a.txt", [{"speaker": "ana", "words": "I row."}], "is JSON.*Memloft imports"),
        ("a.txt", "\nFound 1 memories:\n\n  1. I row.\n     ID: 0a1b2c3d\n", "mem0.*--json"),
        ("a.txt", "┏━━┳━━┓\n┃ ID   ┃ Memory  ┃ Category ┃\n", "mem0.*--json"),
    ],
)
def test_a_refusal_says_what_the_file_is(loft, tmp_path, name, content, cause):
    file = save(tmp_path / "in" / name, content)

    for path in (file, file.parent):
        with pytest.raises(UsageError, match=cause):
            import_path(loft, path, user="ana")
    assert loft.users() == []


@pytest.mark.parametrize("note", ["[[Anna]] rows.", "[1] I row.", "{draft} I row."])
def test_a_note_may_open_with_a_bracket(loft, tmp_path, note):
    assert import_path(loft, save(tmp_path / "a.txt", note), user="ana").added == {"memories": 1}


def test_a_session_that_is_one_broken_object_is_refused_and_not_passed_over(loft, tmp_path):
    content = '{\n  "sessionId": "s",\n  "projectHash": "a",\n  "messages": [],\n}\n'

    with pytest.raises(UsageError, match="not valid JSON"):
        import_path(loft, save(tmp_path / "session.json", content), user="ana")


def test_spaces_at_the_ends_of_lines_change_no_note(loft, memory, tmp_path):
    import_path(loft, save(tmp_path / "notes.md", "I keep bees, and \nI row. \n"), user="ana")

    assert texts(memory.entries()) == ["I keep bees, and\nI row."]
