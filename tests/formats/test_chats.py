import json
import subprocess
import time

import pytest

from command_line import MEMLOFT
from import_files import chatgpt_chat, claude_code_row, imported, save, save_lines, zipped
from memloft import Loft, limits, project_space
from memloft.formats import import_path
from stores import assistant, files_holding, said, texts, user


@pytest.fixture
def project(tmp_path):
    return save(tmp_path / "shop" / ".git" / "HEAD", "ref: refs/heads/main").parents[1]


def test_a_newer_export_adds_only_what_is_new_and_says_so(loft, memory, tmp_path):
    chats = [chatgpt_chat(f"c{n}", f"Question {n}?", f"Answer {n}.") for n in range(4)]
    import_path(loft, save(tmp_path / "march.json", chats[:3]), user="ana")

    report = import_path(loft, save(tmp_path / "june.json", chats[::-1]), user="ana")

    assert report.added == {"conversations": 1, "messages": 2}
    assert report.skipped == {"already stored": 6}
    assert len(said(memory)) == 8


def test_an_import_killed_beside_a_server_is_finished_by_running_it_again(store, tmp_path):
    chats = [chatgpt_chat(f"c{n}", f"Where is parcel {n}?", f"At depot {n}.") for n in range(150)]
    file = save(tmp_path / "conversations.json", chats)
    with Loft(store) as server:
        memory, acknowledged = server.memory("ana"), []
        command = [*MEMLOFT, "import", str(file), "--user", "ana"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as importer:
            while not said(memory) and importer.poll() is None:
                time.sleep(0.005)
            acknowledged.append(memory.add("My kayak is orange."))
            importer.kill()
        acknowledged.append(memory.add("The gate code is in the shed."))

    with Loft(store) as reopened:
        memory = reopened.memory("ana")
        before = len(said(memory))
        report = import_path(reopened, file, user="ana")

        assert 0 < before < 300
        assert report.added["messages"] == 300 - before
        assert len(said(memory)) == len(set(said(memory))) == 300
        assert reopened.check() == []
        assert [memory.retrieve(each.text)[0].entry for each in acknowledged] == acknowledged
        assert "Where is parcel 149?" in texts(memory.retrieve("Where is parcel 149?"))


def test_statements_that_replaced_one_another_are_not_added_again(loft, memory, tmp_path):
    june = chatgpt_chat("june", "I now work at Tessel Rail.", start=1_750_000_000)
    file = save(tmp_path / "a.json", [june, chatgpt_chat("march", "I work at Norrby Glass.")])
    import_path(loft, file, user="ana")

    assert import_path(loft, file, user="ana").added == {}
    hits = [(hit.entry.text, hit.current) for hit in memory.retrieve("Where do I work?")]
    assert hits == [("I now work at Tessel Rail.", True), ("I work at Norrby Glass.", False)]


def test_words_deleted_from_a_message_stay_deleted(loft, memory, tmp_path):
    file = save(tmp_path / "a.json", [chatgpt_chat("c", "I live in Porto. Is it sunny?")])
    import_path(loft, file, user="ana")
    memory.delete(memory.entries(kinds=["fact"])[0].id)

    assert import_path(loft, file, user="ana").skipped == {"deleted here since": 1}
    assert texts(memory.entries()) == ["Is it sunny?"]


def test_secrets_are_masked_in_messages_and_memories(loft, store, tmp_path):
    key = "sk-" + "A1b2" * 8
    save(tmp_path / "in" / "chat.json", [chatgpt_chat("c", f"Use {key} today")])
    save(tmp_path / "in" / "note.md", f"# {key}\nThe key is {key}")

    assert import_path(loft, tmp_path / "in", user="ana").users == {"ana": 2}
    assert files_holding(store, key) == []


def test_a_chatgpt_zip_is_read_in_all_its_parts_without_its_uploads(loft, memory, tmp_path):
    members = {
        "conversations-000.json": json.dumps([chatgpt_chat("a", "First part?")]),
        "conversations-001.json": json.dumps({"conversations": [chatgpt_chat("b", "Second?")]}),
        "user.json": '{"id": "user-1"}',
        "file-AbCdEfGhIjKlMnOpQrStUv-contract.txt": "Not my words.",
        "__MACOSX/._notes.txt": "junk",
    }
    (tmp_path / "export.zip").write_bytes(zipped(members))

    report = import_path(loft, tmp_path / "export.zip", user="ana")

    assert said(memory) == ["First part?", "Second?"]
    assert [name.rpartition("/")[2] for name in report.unknown_files] == ["user.json"]


def test_odd_chatgpt_records_do_not_stop_the_rest(loft, memory, tmp_path):
    looped = chatgpt_chat("loop", "Round?", "And round.")
    looped["mapping"]["loop-0"]["parent"] = "loop-1"
    dangling = chatgpt_chat("x", "Half \ud83d an \udc00 emoji \\ud83d 🙂?", start=1_742_000_000)
    dangling |= {"current_node": "gone", "big": 10**30}
    odd = {"mapping": {"a": 7, "b": {"parent": [], "message": {"author": 1, "content": "?"}}}}

    report = import_path(
        loft, save(tmp_path / "a.json", [looped, None, {"mapping": 3}, odd, dangling]), user="ana"
    )

    assert said(memory) == ["Round?", "And round.", "Half \ufffd an \ufffd emoji \\ud83d 🙂?"]
    assert report.skipped["broken record"] == 2


def test_a_message_past_the_limit_is_stored_in_parts(store, tmp_path):
    class Flat:
        name = "flat"

        def embed(self, texts):
            return [[1.0, 0.0]] * len(texts)

    text = ("x" * 999 + " ") * (limits.TEXT_CHARACTERS // 1000) + "end"
    file = save(tmp_path / "a.json", [chatgpt_chat("c", "Go?", text)])
    with Loft(store, embedder=Flat()) as loft:
        import_path(loft, file, user="ana")

        assert "".join(said(loft.memory("ana"))[1:]) == text
        assert import_path(loft, file, user="ana").added == {}


def test_claudes_memories_are_read_from_zips_inside_a_zip(loft, memory, tmp_path):
    memories = {
        "conversations_memory": "**Work context**\n\nAna mends ferries.\n\n- Owns a kayak",
        "project_memories": {"p1": "Writes a cookbook."},
        "memory_files": [{"path": "a.md", "content": "Sings.", "updated_at": "2025-05-01T00:00Z"}],
    }
    inner = zipped({"memories/1.json": json.dumps([memories])})
    (tmp_path / "all.zip").write_bytes(zipped({"memories-000.zip": inner}))

    import_path(loft, tmp_path / "all.zip", user="ana")

    entries = memory.entries()
    assert texts(entries) == [
        *("Work context: Ana mends ferries.", "Work context: Owns a kayak"),
        *("Writes a cookbook.", "Sings."),
    ]
    assert {entry.source for entry in entries} == {"assistant"}
    assert (entries[0].metadata["heading"], entries[-1].at.year) == ("Work context", 2025)


def test_a_session_goes_to_the_space_of_the_project_it_started_in(loft, memory, tmp_path, project):
    rows = [
        claude_code_row("1", "user", "Why\u2028so?", cwd=project / "src"),
        claude_code_row("2", "assistant", "Because.", cwd=tmp_path, id="m1"),
        claude_code_row("3", "user", "Elsewhere?", cwd=tmp_path, session="s2"),
    ]
    save(tmp_path / "s1.jsonl", "\n".join(json.dumps(row, ensure_ascii=False) for row in rows))

    import_path(loft, tmp_path / "s1.jsonl", user="ana")
    import_path(loft, tmp_path / "s1.jsonl", user="ben", space="mine")

    space = project_space(project)
    *inside, outside = memory.entries()
    assert [(e.text, e.space) for e in inside] == [("Why\u2028so?", space), ("Because.", space)]
    assert outside.text == "Elsewhere?"
    assert outside.space not in (None, space)
    assert {entry.space for entry in loft.memory("ben").entries()} == {"mine"}


def test_what_a_hook_captured_is_not_doubled_or_brought_back(loft, memory, tmp_path, project):
    live = loft.memory("ana", space=project_space(project))
    for message in (user("Fix the build?"), assistant("Fixed."), user("Is 5083 my pin?")):
        (last,) = live.observe([message], session="s1")
    live.delete(last.id)
    words = ["Fix the build?", "Looking.", "Fixed.", "Is 5083 my pin?", "No idea."]
    roles = ["user", "assistant", "assistant", "user", "assistant"]
    rows = [
        claude_code_row(f"u{n}", role, text, cwd=project, id=f"m{n}")
        for n, (role, text) in enumerate(zip(roles, words, strict=True))
    ]
    file = save_lines(tmp_path / "s1.jsonl", rows)

    import_path(loft, file, user="ana")

    assert sorted(said(memory)) == ["Fix the build?", "Fixed.", "Looking.", "No idea."]
    assert import_path(loft, file, user="ana").added == {}


def test_a_growing_or_resumed_transcript_adds_only_its_new_words(loft, memory, tmp_path, project):
    rows = [
        claude_code_row("1", "user", "Ready?", cwd=project),
        claude_code_row("2", "assistant", "Nearly.", cwd=project, id="m1"),
        claude_code_row("3", "assistant", "Now.", cwd=project, id="m1"),
    ]
    file = save_lines(tmp_path / "in" / "s1.jsonl", rows[:2])
    file.write_bytes(file.read_bytes() + '{"type": "user", "é'.encode()[:-1])
    import_path(loft, file, user="ana")
    save_lines(file, rows)
    resumed = [*rows, claude_code_row("4", "user", "Go?", cwd=project)]
    save_lines(tmp_path / "in" / "s2.jsonl", [row | {"sessionId": "s2"} for row in resumed])

    import_path(loft, tmp_path / "in", user="ana")

    assert imported(memory) == [("U", "Ready?"), ("A", "Nearly.\n\nNow."), ("U", "Go?")]


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("<ide_selection a='1'>x\ny</ide_selection>Why <b>so</b>?", "Why <b>so</b>?"),
        ("A<bash-input>ls</bash-input>B<bash-stdout/>C", "ABC"),
        ("[Request interrupted by user for tool use]", ""),
        ("What is <system-reminder> for?", "What is <system-reminder> for?"),
    ],
)
def test_only_the_clients_own_elements_are_removed(loft, memory, tmp_path, project, text, typed):
    file = save_lines(tmp_path / "s1.jsonl", [claude_code_row("1", "user", text, cwd=project)])

    import_path(loft, file, user="ana")

    assert said(memory) == ([typed] if typed else [])
