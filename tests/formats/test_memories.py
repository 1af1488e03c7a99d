import pytest

from import_files import SAMPLES, mem0_row, save
from memloft import MemloftError
from memloft.formats import export, import_path
from stores import texts


def current(memory):
    return [entry.text for entry in memory.entries() if not entry.replaced_by]


def test_an_undated_memory_is_found_but_never_retires_a_dated_one(loft, memory, tmp_path):
    memory.add("I live in Ghent.", at="2021-01-01")
    file = save(tmp_path / "me.txt", "I live in Porto.\n\nI keep bees.")

    import_path(loft, file, user="ana")

    assert current(memory) == ["I keep bees.", "I live in Ghent."]
    assert texts(memory.retrieve("Where do I live?"))[0] == "I live in Ghent."
    assert "I keep bees." in memory.recall("Do I keep any bees?").text
    assert import_path(loft, file, user="ana").added == {}


def test_from_user_takes_one_users_rows_and_writes_to_nobody_else(loft, memory):
    report = import_path(loft, SAMPLES / "mem0.json", user="ana", from_user="ravi")

    assert (loft.users(), texts(memory.entries())) == (["ana"], ["Prefers window seats"])
    assert report.skipped["another user's"] == 3


def test_an_upload_writes_to_no_other_users_memory(loft, memory, tmp_path):
    loft.memory("bo").add("I row.")
    export(loft, own := tmp_path / "bo.jsonl")
    loft.erase("bo")

    for file in (own, SAMPLES / "mem0.json"):
        with pytest.raises(MemloftError, match=r"of '(bo|odile)'.* from_user .* all_users=True"):
            import_path(loft, file, user="ana")
    assert set(loft.users()) <= {"ana"}
    assert import_path(loft, own, user="ana", all_users=True).users == {"bo": 1}


def test_a_wrong_from_user_is_told_the_right_names(loft):
    report = import_path(loft, SAMPLES / "mem0.json", user="ana", from_user="Ravi")

    assert report.warnings == ("No user 'Ravi' is named, only 'odile', 'ravi'.",)


def test_replaced_mem0_rows_become_history(loft, memory, tmp_path):
    rows = [
        mem0_row("a", "Commutes by tram", replaced_by="b", updated_at="2025-09-01T00:00:00"),
        mem0_row("b", "Cycles in", "2025-03-01T00:00:00", replaced_by="c"),
        mem0_row("c", "Stays home all week", "2025-06-01T00:00:00"),
        mem0_row("d", "Has a van", replaced_by="unknown"),
        mem0_row("e", "Goes round", replaced_by="e"),
    ]
    file = save(tmp_path / "a.json", rows)

    report = import_path(loft, file, user="ana")

    assert current(memory) == ["Stays home all week"]
    assert texts(memory.history(memory.entries()[0].id)) == [row["memory"] for row in rows[:3]]
    assert report.skipped == {"replaced by a memory that is not in the file": 2}
    assert import_path(loft, file, user="ana").added == {}


def test_a_row_that_changed_in_mem0_becomes_a_version_unless_ours_is_newer(loft, memory, tmp_path):
    old = save(tmp_path / "old.json", [mem0_row("a", "Likes tea"), mem0_row("b", "Has a cat")])
    changed = {"updated_at": "2025-05-01T00:00:00"}
    new = [mem0_row("a", "Likes green tea", **changed), mem0_row("b", "Has two cats", **changed)]
    import_path(loft, old, user="ana")
    tea, cat = memory.entries()
    memory.update(cat.id, "Has a dog")

    assert import_path(loft, save(tmp_path / "new.json", new), user="ana").added == {"versions": 1}
    assert import_path(loft, old, user="ana").added == {}
    assert texts(memory.history(tea.id)) == ["Likes tea", "Likes green tea"]
    assert memory.get(cat.id).text == "Has a dog"


def test_a_mem0_row_lasts_through_its_last_day(loft, memory, clock, tmp_path):
    rows = [
        mem0_row("a", "Has a day pass", expiration_date=clock.now.date().isoformat()),
        mem0_row("b", "Has a library card", expiration_date="some day"),
    ]
    report = import_path(loft, save(tmp_path / "a.json", rows), user="ana")

    assert memory.count() == 2
    assert "ISO 8601" in report.warnings[0]
    clock.advance(days=1)
    assert texts(memory.entries()) == ["Has a library card"]


def test_a_mem0_file_that_may_be_one_page_of_many_gets_a_warning(loft, tmp_path):
    rows = [mem0_row(f"r{n}", f"Shelf {n}") for n in range(20)]

    def warned(content):
        report = import_path(loft, save(tmp_path / "a.json", content), user="ana")
        return any("truncated" in warning for warning in report.warnings)

    assert warned({"results": rows})
    assert warned({"results": rows[:2], "next": "page-2"})
    assert not warned({"next": None, "results": rows[:2]})
