"""Importing a file again."""

import os
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from import_files import chatgpt_chat, save, save_lines
from memloft import Loft
from memloft.formats import export, import_path
from memloft.formats.restore.alignment import Line, align
from memloft.storage import entries, origins
from memloft.storage.encoding import digest
from memloft.storage.origins import Origin
from stores import files_holding, texts
from word_embedder import WordEmbedder


@pytest.fixture
def loft(store, clock):
    with Loft(store, clock=clock, embedder=WordEmbedder()) as opened:
        yield opened


@pytest.fixture
def write(loft, clock, tmp_path):
    """Saves lines an hour later, as bullets and headings, and imports them."""

    def imported(lines, name="notes.md", **options):
        clock.advance(hours=1)
        text = "\n".join(each if each[0] == "#" else f"- {each}" for each in lines.split(", "))
        file = save(tmp_path / "vault" / name, text)
        os.utime(file, (clock.now.timestamp(),) * 2)
        return import_path(loft, file, user="ana", **options)

    return imported


def current(memory):
    return sorted(entry.text for entry in memory.entries() if not entry.replaced_by)


def find(memory, words):
    return next(entry for entry in memory.entries() if words in entry.text)


def test_a_changed_line_becomes_a_version_and_a_removed_one_goes(write, memory):
    write("The port is 3000., Use npm, Rex is six")
    port = find(memory, "port")

    report = write("The port is 4000., Rex is six, Deploy on Fridays")

    assert (report.added, report.removed) == ({"versions": 1, "memories": 1}, 1)
    assert current(memory) == ["Deploy on Fridays", "Rex is six", "The port is 4000."]
    assert texts(memory.history(port.id)) == ["The port is 3000.", "The port is 4000."]
    write("The port is 3000.")
    assert current(memory) == ["The port is 3000."]


def test_another_path_or_space_updates_nothing(write, loft, memory):
    write("Use npm, Rex is six")

    write("Rex is seven", "other/notes.md")
    write("Use yarn", space="shop")

    assert current(memory) == ["Rex is seven", "Rex is six", "Use npm", "Use yarn"]


def test_a_files_lines_never_retire_each_other_whenever_they_were_added(write, memory):
    write("The port is 3000.")
    write("The port is 3000., The port is 8080.")
    memory.consolidate()

    assert current(memory) == ["The port is 3000.", "The port is 8080."]


def test_an_edit_is_newer_than_what_was_said_before_it_but_a_renamed_heading_is_not(write, memory):
    write("The port is 3000., # Pets, Rex is six")
    memory.add("The port is 4000.")

    write("The port is 5000., # Dogs, Rex is six")

    assert current(memory) == ["Dogs: Rex is six", "The port is 5000."]
    assert (find(memory, "Rex").day, find(memory, "Rex").version) == ("undated", 2)


def test_what_the_user_changed_or_said_again_stays(write, memory):
    write("Rex is six, Use npm, I row on Sundays")
    memory.update(find(memory, "Rex").id, "Rex is seven")
    memory.update(find(memory, "npm").id, "Use pnpm")
    memory.add("I row on Sundays")

    assert write("Rex is six, Use npm, I row on Sundays").added == {}
    assert write("Rex is six").removed == 0
    assert current(memory) == ["I row on Sundays", "Rex is seven", "Use pnpm"]


def test_a_line_that_two_files_have_stays_until_neither_has_it(write, memory):
    write("Use npm, Rex is six, I row", "a.md")
    write("Use npm", "b.md")

    write("Rex is six, I row", "a.md")
    assert "Use npm" in current(memory)
    write("Deploy on Fridays", "b.md")
    assert "Use npm" not in current(memory)


@pytest.mark.parametrize(
    ("first", "edited", "new"),
    [
        ("Top, Code 5083, End", "Top, Code 5083, End", []),
        ("Top, Code 5083, End", "New, Top, Code 5083, End, Last", ["New", "Last"]),
        ("Top, Code 5083", "Top, Code 5083, Gate 1234, Last", ["Gate 1234", "Last"]),
        ("Code 5083", "Code 5083, Gate 1234", ["Gate 1234"]),
        ("Top, Code 5083, End", "End, Top, Code 5083", []),
        ("Top, Code 5083, End", "Top, End, Last", ["Last"]),
        ("Rex is six, Code 5083, End", "Rex is ten, Code 5083, End", ["Rex is ten"]),
        ("Rex is six, Code 5083", "New, Rex is ten, Code 5083", ["New", "Rex is ten"]),
        ("# A, Top, # B, Code 5083, End", "# A, Top, New, # B, Code 5083, End", ["A: New"]),
        ("# A, Top, Code 5083, # B, End", "# A, Top, Code 5083, # B, New, End", ["B: New"]),
        ("# A, Top, Code 5083", "# A, Top, Code 5083, New, # B, Last", ["A: New", "B: Last"]),
        ("# A, Top, Code 5083, End", "# B, Top, Code 5083, End", ["B: Top", "B: End"]),
    ],
)
def test_a_deleted_line_stays_deleted_and_new_ones_arrive(write, memory, first, edited, new):
    write(first)
    memory.delete(find(memory, "5083").id)
    before = current(memory)

    assert write(edited).warnings == ()
    assert sorted(set(current(memory)).difference(before)) == sorted(new)
    assert write(edited).added == {}


@pytest.mark.parametrize(
    "edited",
    [
        "Top, Gate 1234, Code 5083, End",
        "Top, Code 5083, Gate 1234, End",
        "Gate 1, End, Code 5083, Top",
    ],
)
def test_a_line_that_cannot_be_told_from_a_deleted_one_is_left_out_aloud(write, memory, edited):
    write("Top, Code 5083, End")
    memory.delete(find(memory, "5083").id)

    assert "move them elsewhere" in write(edited).warnings[0]
    assert write(edited).added == {}
    assert current(memory) == ["End", "Top"]


@pytest.mark.parametrize(("name", "is_copy"), [("a/Shed.md", 0), ("Barn.md", 0), ("a/Shed.md", 1)])
def test_a_moved_renamed_or_copied_file_is_recognised(write, memory, tmp_path, name, is_copy):
    write("Top, Code 5083, End", "Shed.md")
    memory.delete(find(memory, "5083").id)
    if not is_copy:
        (tmp_path / "vault" / "Shed.md").unlink()

    write("Top, Code 5083, End", name)

    assert current(memory) == [f"{name[-7:-3]}: End", f"{name[-7:-3]}: Top"]
    assert write("Top, Code 5083", name).removed == (not is_copy)


def test_the_lines_that_format_1_imported_gain_their_context(write, loft, memory):
    added = [memory.add(text, tags=["imported:notes"]) for text in ("Rows", "Code 5083", "Swims")]
    scope = loft.services.scope("ana", None)
    with scope.write() as transaction:
        numbers = [entries.latest(transaction, each.id, scope.view()).number for each in added]
        places = zip(numbers, [0, *numbers], strict=False)
        key = digest("imported:notes", None)
        origins.add(transaction, [Origin(key, number, "", last) for number, last in places])
    memory.delete(added[1].id)

    assert write("# Anna, Rows, Code 5083, Swims").added == {"versions": 2}
    assert current(memory) == ["Anna: Rows", "Anna: Swims"]


def test_an_export_keeps_the_places_and_nothing_of_a_deleted_line(write, loft, store, tmp_path):
    memory = loft.memory("ana")
    write("# A, Rex is six, # B, Code 5083, End")
    write("# A, Rex is ten, # B, Code 5083, End")
    memory.delete(find(memory, "5083").id)
    export(loft, tmp_path / "a.jsonl")
    loft.erase("ana")
    import_path(loft, tmp_path / "a.jsonl", user="ana")

    assert write("# A, Rex is ten, New, # B, Code 5083, End").added == {"memories": 1}
    assert files_holding(store, "Code 5083") == []


def test_an_older_or_newer_export_removes_nothing_and_restores_nothing(loft, memory, tmp_path):
    def imported(name, *observations):
        rows = [{"type": "entity", "name": "Jo", "observations": observations}]
        import_path(loft, save_lines(tmp_path / name, rows), user="ana")

    imported("a.jsonl", "rows", "swims", "has code 5083")
    memory.delete(find(memory, "5083").id)
    imported("a.jsonl", "rows")
    imported("a.jsonl", "rows", "swims", "has code 5083", "sings")
    imported("b.jsonl", "rows", "swims", "has code 5083", "sings", "bakes")

    assert current(memory) == ["Jo: bakes", "Jo: rows", "Jo: sings", "Jo: swims"]


def test_deleted_custom_instructions_stay_deleted_in_a_newer_export(loft, memory, tmp_path):
    chats = [chatgpt_chat(name, "") for name in "ab"]
    for chat in chats:
        content = {"content_type": "user_editable_context", "user_profile": "```I row.```"}
        chat["mapping"][chat["current_node"]]["message"]["content"] = content
    import_path(loft, save(tmp_path / "a.json", chats[:1]), user="ana")
    memory.delete(find(memory, "row").id)

    assert import_path(loft, save(tmp_path / "b.json", chats), user="ana").added == {}


def test_an_import_that_was_stopped_is_finished(write, memory, monkeypatch):
    write("Top, Code 5083, End, Rex is six")
    memory.delete(find(memory, "5083").id)
    with monkeypatch.context() as patch:
        patch.setattr(origins, "put_in_order", Mock(side_effect=KeyboardInterrupt))
        with pytest.raises(KeyboardInterrupt):
            write("New, Top, Code 5083, End, Last")

    write("New, Top, Code 5083, End, Last")

    assert current(memory) == ["End", "Last", "New", "Top"]


@settings(max_examples=300)
@given(st.data())
def test_no_edit_around_a_deleted_line_brings_it_back(data):
    """Its neighbours stay, and lines are added, changed and removed anywhere else."""
    count = data.draw(st.integers(3, 9))
    deleted = data.draw(st.sets(st.integers(0, count - 2), min_size=1))
    old = [Line(*[None if n in deleted else f"shelf {n}"] * 2, False) for n in range(count)]
    new = []
    for n in range(count):
        new += [f"added {n} {each}" for each in range(data.draw(st.integers(0, 2)))]
        is_fixed = n in deleted or n + 1 in deleted or n - 1 in deleted
        new += data.draw(
            st.sampled_from([[f"shelf {n}"], [f"shelf {n} b"], []][: 1 if is_fixed else 3])
        )

    found = align(old, [Line(text, text, False) for text in new])

    for index in (new.index(f"shelf {n}") for n in deleted):
        assert index in found.doubtful or found.pairs.get(index) in deleted
