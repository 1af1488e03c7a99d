import pytest

from command_line import run_json
from memloft import Loft, MemloftWarning, ModelError, Settings, UsageError
from memloft.admin import reindex
from stores import SwitchedEmbedder, record_of, texts, user
from word_embedder import WordEmbedder

ALLERGY, HOME = "I am allergic to peanuts.", "My flat is on the fourth floor."
GERMAN = "Welche Lebensmittel vertrage ich nicht?"


class Stop(Exception):
    pass


@pytest.fixture
def filled(loft):
    for name in ("ana", "bo"):
        for text in (ALLERGY, HOME, "The boat is called Wren."):
            loft.memory(name).add(text)
    return loft


def first(loft, query, name="ana"):
    return texts(loft.memory(name).retrieve(query, limit=1))


def vector_sizes(store, column, table):
    sizes = set()
    for name in ("ana", "bo"):
        with record_of(store, name) as record, record.read() as transaction:
            sizes.update(transaction.column(f"SELECT length({column}) FROM {table}"))
    return sizes


def test_one_setting_or_variable_finds_a_fact_in_another_language(store, monkeypatch):
    with Loft(store, settings=Settings(search={"embedder": "multilingual"})) as loft:
        for text in (ALLERGY, HOME):
            loft.memory("ana").add(text)
        assert first(loft, GERMAN) == [ALLERGY]
        assert loft.memory("ana").recall("Wie kompiliere ich den Linux-Kernel?").hits == []

    monkeypatch.setenv("MEMLOFT_EMBEDDER", "Multilingual")
    with Loft(store) as loft:
        assert "multilingual" in loft.embedder.name
        assert first(loft, "私の部屋は何階ですか") == [HOME]


def test_an_unknown_embedder_is_refused_with_the_choices(loft, monkeypatch):
    with pytest.raises(UsageError, match="english, multilingual"):
        loft.reindex("klingon")
    monkeypatch.setenv("MEMLOFT_EMBEDDER", "klingon")
    with pytest.raises(UsageError, match="MEMLOFT_EMBEDDER"):
        Loft()


def test_lofts_with_no_setting_follow_the_switch_even_while_open(filled, store):
    assert first(filled, "peanuts") == [ALLERGY]
    with Loft(store) as other:
        assert other.reindex("multilingual") == 6

    filled.memory("cy").add("I keep bees.")
    assert first(filled, GERMAN) == [ALLERGY]
    assert texts(filled.memory("cy", shared=["bo"]).retrieve(GERMAN, limit=1)) == [ALLERGY]
    with Loft(store) as later:
        assert "multilingual" in later.embedder.name


def test_a_loft_that_insists_on_another_embedder_is_told_to_reindex(filled, store):
    with Loft(store, embedder=WordEmbedder()) as other:
        for call in (other.memory("ana").add, other.memory("ana").retrieve):
            with pytest.raises(UsageError, match="memloft reindex"):
                call("The hive is on the roof.")

        other.reindex()

        assert first(other, "boat") == ["The boat is called Wren."]


def test_a_stopped_reindex_changes_nothing_and_goes_on_where_it_was(filled, store, monkeypatch):
    def stop(done, total):
        assert (done, total) == (2, 6)
        raise Stop

    monkeypatch.setattr(reindex, "_ROWS_PER_COMMIT", 2)
    with pytest.raises(Stop):
        filled.reindex(WordEmbedder(), progress=stop)
    assert first(filled, "What must I not eat?") == [ALLERGY]

    assert filled.reindex(WordEmbedder()) == 4
    assert filled.reindex(WordEmbedder()) == 0


def test_what_is_written_meanwhile_is_switched_too_and_no_vector_is_left(filled, store):
    memory = filled.memory("ana")
    memory.observe([user(f"Is parcel {n} here?") for n in range(20)], session="s")
    memory.documents.put(("notes",), "hive", {"text": "The hive is on the roof."})
    memory.consolidate()
    boat, home = (memory.retrieve(query)[0].entry for query in ("boat", "flat"))
    changes = [
        lambda: memory.add("The kiln is fired on Fridays."),
        lambda: (memory.update(boat.id, "The canoe is called Lark."), memory.delete(home.id)),
    ]

    with Loft(store, embedder=WordEmbedder()) as new:
        new.reindex(progress=lambda done, total: changes and changes.pop()())

        assert first(new, "canoe") == ["The canoe is called Lark."]
        assert first(new, "kiln") == ["The kiln is fired on Fridays."]
        assert new.memory("ana").documents.search(query="hive")[0].score > 0
    size = WordEmbedder.dimensions
    assert vector_sizes(store, "vectors", "analyses") == {2 * size}
    assert vector_sizes(store, "vectors", "documents") == {2 * size}
    assert vector_sizes(store, "vector", "segments") == {4 * size}
    assert vector_sizes(store, "vectors", "staged_vectors") == set()


def test_a_write_that_the_switch_overtakes_is_kept(filled, store, monkeypatch):
    english = filled.embedder
    embed = english.embed

    def embed_then_switch(batch):
        monkeypatch.setattr(english, "embed", embed)
        with Loft(store) as other:
            other.reindex("multilingual")
        return embed(batch)

    monkeypatch.setattr(english, "embed", embed_then_switch)
    filled.memory("ana").add("I keep bees.")

    assert first(filled, "Ich bin Imker und mache Honig.") == ["I keep bees."]


@pytest.mark.parametrize("size", [0, 7])
def test_vectors_of_another_size_are_never_stored_under_the_same_name(store, size):
    resized = WordEmbedder()
    resized.dimensions = size
    with Loft(store, embedder=WordEmbedder()) as loft:
        loft.memory("ana").add("I keep bees.")

    with Loft(store, embedder=resized) as loft, pytest.warns(MemloftWarning, match="place of 64"):
        loft.memory("ana").add("I sail.")

    with Loft(store, embedder=WordEmbedder()) as loft:
        assert texts(loft.memory("ana").retrieve("sail")) == ["I sail.", "I keep bees."]


def test_an_embedder_out_of_reach_switches_nothing(filled):
    broken = SwitchedEmbedder(reachable=False)
    broken.name = "another"

    with pytest.raises(ModelError, match="no route"):
        filled.reindex(broken)

    assert first(filled, "What must I not eat?") == [ALLERGY]


def test_the_command_switches_the_store_for_later_commands(filled):
    assert run_json("reindex", "multilingual")["embedded"] == 6

    assert run_json("search", GERMAN, "--user", "bo")[0]["entry"]["text"] == ALLERGY
    assert run_json("reindex")["embedded"] == 0
