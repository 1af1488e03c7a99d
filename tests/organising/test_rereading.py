"""A store in which format 1's rules drew junk and retired true facts is read again."""

import shutil

import pytest

from memloft import Loft
from memloft.entries import rereading
from memloft.formats import export, import_path
from released_store import RELEASED
from stores import statements, texts

MISREAD = RELEASED / "misread-in-format-1"
JUNK = ["I live in Toronto.", "I am allergic to peanuts.", "lgtm, commit"]


@pytest.fixture(params=["store", "export"])
def old(request, tmp_path, store):
    if request.param == "store":
        store = shutil.copytree(MISREAD / "store", tmp_path / "old")
    with Loft(store) as loft:
        if request.param == "export":
            import_path(loft, MISREAD / "export.jsonl", user="ana")
        yield loft


def state(memory):
    return {entry.text: bool(entry.replaced_by) for entry in statements(memory)}


def assert_mended(memory):
    now = state(memory)
    assert [text for text, replaced in now.items() if replaced] == [
        "Likes window seats",
        "I work at Norrby Glass.",
    ]
    assert not set(JUNK) & now.keys()
    assert now.keys() >= {
        "I live in Ghent.",
        "I ran 5 km today",
        "Force pushing is fine on feature branches.",
        "ping me on Signal",
        "Who is your manager now? — Katrin",
    }
    assert "5083" not in " ".join(texts(memory.entries()))


def test_junk_and_false_links_go_and_what_was_done_by_hand_stays(old):
    memory = old.memory("ana")
    messages = [(e.id, e.text, e.version) for e in memory.entries(kinds=["message"])]
    assert state(memory)["I live in Ghent."]

    memory.consolidate()

    assert_mended(memory)
    assert [(e.id, e.text, e.version) for e in memory.entries(kinds=["message"])] == messages
    assert "Toronto" not in memory.profile().text
    assert [hit.entry.kind for hit in memory.retrieve("Toronto", limit=1)] == ["message"]


def test_a_demoted_fact_is_still_there_and_can_be_reinstated(old, tmp_path):
    memory = old.memory("ana")
    (junk,) = [entry for entry in statements(memory) if entry.text == "lgtm, commit"]
    before = memory.tools().call("add_memory", {"content": "lgtm, commit it"})
    shown = memory.render(before.references)
    assert junk.id in shown

    memory.consolidate()
    export(old, tmp_path / "all.jsonl")

    assert memory.render(before.references) == shown
    with Loft(tmp_path / "other") as other:
        import_path(other, tmp_path / "all.jsonl", user="ana")
        for each in (memory, other.memory("ana")):
            each.consolidate()
            assert each.get(junk.id).text == junk.text
            assert junk.text not in state(each)
            each.reinstate(junk.id)
            each.consolidate()
            assert junk.text in state(each)


def test_a_stopped_reading_goes_on_where_it_was(old, monkeypatch):
    monkeypatch.setattr(rereading, "_ENTRIES_PER_COMMIT", 3)
    memory, totals = old.memory("ana"), []

    def stop(done, total):
        totals.append(total)
        raise KeyboardInterrupt

    for _ in range(3):
        with pytest.raises(KeyboardInterrupt):
            memory.consolidate(progress=stop)
    memory.consolidate()

    assert totals[0] > totals[1] > totals[2]
    assert_mended(memory)
