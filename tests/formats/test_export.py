import json
import os
import re
from dataclasses import replace
from datetime import timedelta

import pytest

from import_files import SAMPLES, chatgpt_chat, save, save_lines
from memloft import Loft, Settings, UsageError
from memloft.formats import export, import_path
from stores import assistant, files_holding, said, texts, user

SETTINGS = Settings(
    tiers={"short_term_pages": 2, "promotion_heat": 1.5}, timeline={"pair_model": False}
)
QUERIES = ("Where do I live?", "What do I drink?", "sourdough", "Where do I work?", "deploy")
CHAT = [
    user("I bake sourdough every Sunday."),
    assistant("I will keep your sourdough recipes short."),
    user("My sourdough starter is called Bruno. I am allergic to walnuts."),
    assistant("Feed the sourdough starter daily."),
    user("I love rye sourdough bread."),
    assistant("Rye sourdough is dense."),
    user("Is my locker code 5083?"),
    assistant("ok, thanks"),
    user("I work at Norrby Glass."),
    assistant("That is a fine trade."),
    user("I now work at Tessel Rail."),
]


@pytest.fixture
def loft(store, clock):
    with Loft(store, clock=clock, settings=SETTINGS) as opened:
        yield opened


@pytest.fixture
def other(tmp_path, clock):
    with Loft(tmp_path / "other", clock=clock, settings=SETTINGS) as opened:
        yield opened


@pytest.fixture
def file(tmp_path):
    return tmp_path / "memories.jsonl"


@pytest.fixture
def lived_in(loft, memory, clock):
    """A memory that has something in every table."""
    memory.observe(CHAT, session="monday", tags=["kitchen"], metadata={"odd": "\ud800"})
    memory.delete(memory.retrieve("locker code 5083")[0].entry.id)
    memory.delete(next(e.id for e in memory.entries(kinds=["fact"]) if "walnuts" in e.text))
    memory.add("I live in Ghent.", at="2025-06-01T09:00+02:00", expires="2030-01-01")
    memory.add("I live in Porto.", at="2021-03-01")
    tea = memory.add("I drink oolong.\u2028", kind="preference", at="2024-01-01")
    memory.update(tea.id, "I drink sencha.", at="2025-01-01")
    memory.update(tea.id, tags=["tea"])
    loft.memory("ana", space="shop").add("We deploy on Tuesdays.", source="assistant")
    memory.documents.put(("notes",), "k", {"text": "Spare key"}, ttl=timedelta(days=9))
    import_path(loft, SAMPLES / "server-memory.jsonl", user="ana")
    memory.delete(memory.retrieve("kayak")[0].entry.id)
    memory.consolidate()
    clock.advance(hours=1)
    return memory


def seen(memory):
    entries = memory.entries()
    tiers = json.dumps(memory.tiers().to_dict(), default=str)
    return {
        "entries": entries,
        "history": [memory.history(entry.id) for entry in entries],
        "profile": memory.profile(),
        "tiers": re.sub(r'"(number|chain|segment)": \d+', "", tiers),
        "documents": memory.documents.export(),
        "hits": [
            [(hit.entry, hit.current, round(hit.score, 3)) for hit in hits]
            for query in QUERIES
            for hits in (memory.retrieve(query), memory.retrieve(query, as_of="2024-06-01"))
        ],
    }


def move(source, target, file):
    export(source, file)
    return import_path(target, file, user="ana", all_users=True)


def lines_of(file):
    return [json.loads(line) for line in file.read_bytes().splitlines()]


def test_an_empty_store_gets_the_same_memory(loft, other, lived_in, file):
    loft.memory("ben").add("I row.")

    report = move(loft, other, file)

    types = {line["type"] for line in lines_of(file)}
    assert types >= {"entry", "deleted", "link", "origin", "page", "segment", "persona", "document"}
    assert (other.users(), report.skipped) == (["ana", "ben"], {})
    assert other.memory("ana").consolidate().pages == 0
    assert seen(other.memory("ana")) == seen(lived_in)
    assert import_path(other, file, user="ana", all_users=True).added == {}
    assert import_path(loft, file, user="ana", all_users=True).added == {}
    assert seen(other.memory("ana")) == seen(lived_in)


def test_a_restored_memory_carries_on_as_the_original_would(loft, other, lived_in, file):
    move(loft, other, file)
    restored = other.memory("ana")

    assert restored.observe(CHAT, session="monday") == []
    assert import_path(other, SAMPLES / "server-memory.jsonl", user="ana").added == {}
    oslo = restored.add("I live in Oslo.")
    assert texts(restored.history(oslo.id)) == [
        f"I live in {x}." for x in ("Porto", "Ghent", "Oslo")
    ]
    restored.delete(restored.retrieve("starter Bruno", kinds=["message"])[0].entry.id)
    other.compact()
    assert files_holding(file.parent / "other", "Bruno") == []


def test_nothing_deleted_or_expired_is_exported(store, clock, file):
    with Loft(store, clock=clock, settings=SETTINGS) as loft:
        memory = loft.memory("ana")
        memory.observe([user("My locker code is 5083."), *CHAT[:6]], session="gym")
        added = memory.add("The locker code is 5083")
        memory.add("The hotel's door code is 7741", expires=clock.now + timedelta(days=1))
        memory.consolidate()
        memory.update(added.id, "The code of my locker is 5083")
        for hit in memory.retrieve("locker code 5083", limit=9):
            if "5083" in hit.entry.text:
                memory.delete(hit.entry.id)
    clock.advance(days=2)

    with Loft(store, clock=clock) as reopened:
        export(reopened, file)

    assert not re.search(r"\b(5083|7741|locker)\b", file.read_text("utf-8"))
    turns = [
        line["turn"] for line in lines_of(file) if line["type"] == "deleted" and "turn" in line
    ]
    assert [sorted(turn) for turn in turns] == [["conversation", "role"]]


def test_an_old_export_undoes_no_later_change(loft, lived_in, file):
    export(loft, file)
    lived_in.delete(lived_in.retrieve("Ghent")[0].entry.id)
    lived_in.delete(next(e.id for e in lived_in.entries(kinds=["fact"]) if "Bruno" in e.text))
    lived_in.update(lived_in.retrieve("Tessel Rail", kinds=["fact"])[0].entry.id, "I sing.")
    before = seen(lived_in)

    assert import_path(loft, file, user="ana").added == {}
    assert seen(lived_in) == before


def test_two_memories_merge_without_loss_or_doubling(loft, other, clock, file, tmp_path):
    chats = save(tmp_path / "chats.json", [chatgpt_chat("c", "I keep bees.", "How many?", "Six?")])
    for each, home, year in ((loft, "Ghent", 2025), (other, "Porto", 2021)):
        clock.advance(hours=1)
        import_path(each, chats, user="ana")
        each.memory("ana").observe(CHAT[:2], session="monday")
        each.memory("ana").add("I play the oboe.")
        each.memory("ana").add(f"I live in {home}.", at=f"{year}-01-01")
    loft.memory("ana").observe(CHAT[:4], session="monday")
    merged = other.memory("ana")
    merged.delete(merged.retrieve("Six?")[0].entry.id)
    merged.consolidate()

    move(loft, other, file)

    theirs = [text for text in texts(loft.memory("ana").entries()) if "Six?" not in text]
    assert sorted(texts(merged.entries())) == sorted([*theirs, "I live in Porto."])
    assert [entry.text for entry in merged.entries() if entry.replaced_by] == ["I live in Porto."]
    assert merged.observe(CHAT[:4], session="monday") == []
    assert merged.consolidate().pages == 1
    merged.delete(merged.retrieve("oboe")[0].entry.id)
    assert import_path(other, file, user="ana").added == {}


def test_changes_on_both_sides_all_stay_and_the_newest_is_current(loft, memory, other, file):
    entry = memory.add("The port is 80.", at="2025-01-01")
    move(loft, other, file)
    memory.update(entry.id, "The port is 81.", at="2025-02-01")
    other.memory("ana").update(entry.id, "The port is 82.", at="2025-03-01")

    move(loft, other, file)

    history = texts(other.memory("ana").history(entry.id))
    assert (len(set(history)), history[-1]) == (3, "The port is 82.")
    assert move(loft, other, file).added == {}


def test_tags_gained_by_saying_it_again_are_merged(loft, memory, other, file):
    entry = memory.add("I keep bees.", tags=["farm"])
    move(loft, other, file)
    memory.add("I keep bees.", tags=["hobby"])

    move(loft, other, file)

    assert other.memory("ana").get(entry.id).tags == ("farm", "hobby")


def test_an_id_that_two_memories_share_by_chance_loses_neither(loft, memory, other, file):
    mine, theirs = memory.add("I keep bees.", at="2025-01-01"), other.memory("ana").add("I row.")
    export(loft, file)
    save(file, file.read_text("utf-8").replace(mine.id, theirs.id))

    for _ in range(2):
        import_path(other, file, user="ana")

    assert texts(other.memory("ana").entries()) == ["I keep bees.", "I row."]


def test_a_cut_export_is_reported_and_finished_by_the_whole_one(loft, other, lived_in, file):
    export(loft, file)
    cut = save_lines(file.with_name("cut.jsonl"), lines_of(file)[:12])

    assert "cut short" in import_path(other, cut, user="ana").warnings[0]
    import_path(other, file, user="ana")
    assert seen(other.memory("ana")) == seen(lived_in)


def test_one_user_can_be_exported_and_imported_under_another_name(loft, memory, other, file):
    entry = memory.add("I keep bees.")
    loft.memory("ben").add("I row.")

    assert export(loft, file, users=["ana"]).entries == 1
    assert "I row." not in file.read_text("utf-8")
    export(loft, file)
    import_path(other, file, user="anna", from_user="ana")
    assert (other.users(), other.memory("anna").entries()) == (
        ["anna"],
        [replace(entry, user="anna")],
    )


def test_a_damaged_user_line_gives_nobody_anothers_memories(loft, memory, other, file):
    memory.add("I keep bees.")
    loft.memory("ben").add("I row.")
    export(loft, file)
    save(file, file.read_text("utf-8").replace('"ben"}', '"be'))

    import_path(other, file, user="ana")

    assert texts(other.memory("ana").entries()) == ["I keep bees."]


def test_an_edited_export_cannot_put_the_memory_in_a_bad_state(other, file):
    def entry(entry_id, text="Fine.", **fields):
        version = {"text": text, "kind": "fact", "at": "2025-01-01", "source": "user"}
        version |= fields.pop("version", {})
        return {"type": "entry", "id": entry_id, "versions": [version], **fields}

    def link(earlier, later):
        fields = {"relation": "replaces", "since": "2025-01-01", "basis": "stated"}
        return {"type": "link", "earlier": earlier, "later": later, **fields}

    broken = [
        entry("x]\n- [2026"),
        entry("b1", ""),
        entry("b2", version={"source": "system"}),
        entry("b3", version={"at": "0001-01-01T00:00+09:00"}),
        entry("b4", version={"metadata": [1]}),
        entry("b5", versions=[]),
        entry("b6", space=""),
        {"type": "document", "document": {"key": "k"}},
    ]
    odd = [
        entry("c1", drawn_from="c1"),
        entry("c2", cites=[{"id": "nobody"}]),
        *(link("a1", "a2"), link("a2", "a1"), link("a2", "a2"), link("a2", "nobody")),
        {"type": "page", "number": 10**30, "messages": ["a1"], "at": "2025-01-01", "chain": 1},
        {"type": "persona", "evidence": "a1", "part": "trait", "text": "No such", "level": "odd"},
        {"type": "lessons-of-the-future"},
        {"type": "end"},
    ]
    start = [{"type": "memloft-export", "version": 1}, {"type": "user", "name": "ana"}]
    sound = [entry("a1", "I keep bees."), entry("a2", "I keep hens."), entry("a1", "Again.")]

    report = import_path(other, save_lines(file, start + sound + broken + odd), user="ana")

    memory = other.memory("ana")
    memory.consolidate()
    assert report.skipped["broken record"] == len(broken)
    assert [(e.id, e.replaced_by) for e in memory.entries()] == [("a1", "a2"), ("a2", None)]
    assert texts(memory.retrieve("What do I keep?"))[0] == "I keep hens."
    assert not memory.profile().traits
    assert said(memory) == []


@pytest.mark.skipif(os.name == "nt", reason="Windows has no owner-only mode bits")
def test_only_its_owner_can_read_an_export(loft, memory, file):
    memory.add("I keep bees.")
    save(file, "old").chmod(0o644)

    export(loft, file)

    assert file.stat().st_mode & 0o777 == 0o600


def test_a_failed_export_leaves_the_earlier_one_and_nothing_else(loft, memory, tmp_path):
    memory.add("I keep bees.")
    file = save(tmp_path / "out" / "memories.jsonl", "earlier")

    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        export(loft, file, progress=interrupt)
    with pytest.raises(UsageError, match="Nothing is stored for 'Ana'"):
        export(loft, file, users=["Ana"])
    with pytest.raises(UsageError, match="Could not write"):
        export(loft, tmp_path / "nowhere" / "a.jsonl")

    assert [(each, each.read_text()) for each in file.parent.iterdir()] == [(file, "earlier")]
