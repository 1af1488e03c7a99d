import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest

from memloft import Document, Loft, MemloftWarning, UsageError
from memloft.documents.sql import drop_vectors, without_vectors
from memloft.documents.upkeep import purge_can_wait, remove_expired
from stores import SwitchedEmbedder, files_holding

NOTES = ("notes",)
HOUR = timedelta(hours=1)


def keys(found):
    return [each.key for each in found]


def nested(depth):
    return {"a": nested(depth - 1)} if depth else 1


@pytest.fixture
def documents(memory):
    return memory.documents


@pytest.mark.parametrize(
    "text", ["", " ", "a\x00b", "\ud800", "%_'\",", "password: hunter22", "日本"]
)
def test_any_string_comes_back_as_it_was_put(documents, text):
    documents.put((text, "x"), text, {text: [text, 1.5, 2**70, None, True]})

    assert documents.get((text, "x"), text).value == {text: [text, 1.5, 2**70, None, True]}
    assert keys(documents.search((text,))) == [text]
    assert documents.namespaces() == [(text, "x")]


def test_an_overwrite_keeps_the_creation_time_and_the_place(documents, clock):
    first = documents.put(NOTES, "b", {"n": 1, "old": True})
    documents.put(NOTES, "a", {"n": 1})
    clock.advance(days=1)
    documents.put(NOTES, "b", {"n": 2})

    found = documents.search()

    assert [(each.key, each.value) for each in found] == [("b", {"n": 2}), ("a", {"n": 1})]
    assert (found[0].created_at, found[0].updated_at) == (first.created_at, clock.now)


def test_documents_belong_to_one_user_and_are_erased_with_them(loft, store):
    loft.memory("ana").documents.put(NOTES, "k", {"text": "zanzibar"})
    other = loft.memory("bo", shared=["ana"]).documents

    assert (other.get(NOTES, "k"), other.search(), other.delete(NOTES, "k")) == (None, [], False)
    assert loft.users() == ["ana"]
    assert files_holding(store, "zanzibar")
    loft.erase("ana")
    assert files_holding(store, "zanzibar") == []


def test_a_query_is_compared_with_the_chosen_texts(documents):
    documents.put(NOTES, "hidden", {"text": "I love pizza"}, search_by=[])
    documents.put(NOTES, "car", {"text": "pizza"}, search_by=["My car is blue"])
    documents.put(NOTES, "food", {"text": "The sky is grey. " * 200 + "I love spaghetti."})

    found = documents.search(query="favourite Italian food")

    assert keys(found) == ["food", "car", "hidden"]
    assert found[0].score > found[1].score
    assert found[2].score is None


def test_keywords_serve_until_the_embedder_is_back(store):
    embedder = SwitchedEmbedder(reachable=False)
    with Loft(store, embedder=embedder) as loft:
        documents = loft.memory("ana").documents
        for key, text in [("car", "My car is blue"), ("pet", "I have two poodles")]:
            with pytest.warns(MemloftWarning):
                documents.put(NOTES, key, {"text": text})
        with pytest.warns(MemloftWarning):
            assert keys(documents.search(query="poodle")) == ["pet", "car"]
        embedder.reachable = True
        assert keys(documents.search(query="dog")) == ["pet", "car"]


def test_dropped_vectors_are_made_again(memory, documents):
    documents.put(NOTES, "pet", {"text": "I have two poodles"})
    documents.put(NOTES, "plain", {"n": 1}, search_by=[])
    before = documents.search(query="dog")
    with memory._scope.write() as transaction:
        drop_vectors(transaction)
        assert len(without_vectors(transaction)) == 1

    assert documents.search(query="dog") == before


def test_another_embedder_is_refused(documents, store):
    documents.put(NOTES, "k", {"text": "tea"})
    other = SwitchedEmbedder(reachable=True)
    other.name = "other"
    with Loft(store, embedder=other) as loft:
        with pytest.raises(UsageError, match="embedder"):
            loft.memory("ana").documents.search(query="tea")
        with pytest.raises(UsageError, match="embedder"):
            loft.memory("ana").documents.put(NOTES, "k", {"text": "coffee"})
    assert documents.get(NOTES, "k").value == {"text": "tea"}


def test_only_what_a_read_returns_lives_longer(documents, clock):
    for key in ("searched", "got", "peeked", "left"):
        documents.put((key,), key, {}, ttl=HOUR)
    clock.advance(minutes=40)
    documents.search(limit=1)
    documents.get(("got",), "got")
    documents.get(("peeked",), "peeked", refresh=False)
    documents.export()
    clock.advance(minutes=20)

    assert documents.namespaces() == [("got",), ("searched",)]
    assert documents.get(("left",), "left") is None
    assert documents.put(("left",), "left", {}).created_at == clock.now


@pytest.mark.parametrize("how", ["overwrite", "delete", "expire"])
def test_lost_text_leaves_the_files_when_the_loft_closes(store, clock, how):
    with Loft(store, clock=clock) as loft:
        memory = loft.memory("ana")
        memory.documents.put(NOTES, "k", {"text": "zanzibar " * 2000}, ttl=HOUR)
        assert files_holding(store, "zanzibar")
        if how == "overwrite":
            memory.documents.put(NOTES, "k", {})
        elif how == "delete":
            assert memory.documents.delete(NOTES, "k")
        else:
            clock.advance(hours=2)
            remove_expired(memory._scope)

    assert files_holding(store, "zanzibar") == []


def test_the_purge_for_overwrites_can_wait_but_not_for_ever(memory, documents, clock):
    for number in range(3):
        documents.put(NOTES, "k", {"n": number})
        clock.advance(minutes=4)
    assert purge_can_wait(memory._scope)
    clock.advance(minutes=3)
    assert not purge_can_wait(memory._scope)


def test_an_overwrite_does_not_put_off_the_purge_for_a_delete(loft, memory, documents):
    documents.put(NOTES, "k", {"n": 1})
    documents.put(NOTES, "k", {"n": 2})
    memory.delete(memory.add("I live in Ghent.").id)
    documents.put(NOTES, "k", {"n": 3})
    assert not purge_can_wait(memory._scope)
    loft.compact()
    documents.put(NOTES, "k", {"n": 4})
    assert purge_can_wait(memory._scope)


def test_an_export_is_restored_whole_and_spares_later_versions(loft, documents, clock):
    documents.put(NOTES, "a", {"text": "poodles"}, search_by=["poodles"], ttl=HOUR)
    documents.put(NOTES, "b", {"n": 1})
    clock.advance(minutes=5)
    documents.put(NOTES, "b", {"n": 2})
    saved = json.dumps([each.to_dict() for each in documents.export()])
    exported = [Document.from_dict(each) for each in json.loads(saved)]
    copy = loft.memory("bo").documents
    clock.advance(minutes=5)

    assert copy.restore(exported) == 2
    assert copy.export() == documents.export()
    copy.put(NOTES, "b", {"n": 3})
    assert copy.restore(exported) == 0
    with pytest.raises(UsageError, match="key"):
        copy.restore([replace(exported[0], key="new"), replace(exported[0], key=7)])
    assert [each.value for each in copy.export()] == [{"text": "poodles"}, {"n": 3}]


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ({"n": {"$gt": 1}}, ["b"]),
        ({"n": {"$ne": 1}}, ["b", "c"]),
        ({"n": None}, ["c"]),
        ({"day": {"$gte": "2025-02-01"}}, ["b"]),
        ({"place": {"city": "Ghent"}}, ["c"]),
    ],
)
def test_filters(documents, where, expected):
    documents.put(NOTES, "a", {"n": 1, "day": "2025-01-09"})
    documents.put(NOTES, "b", {"n": 10**400, "day": "2025-03-01"})
    documents.put(NOTES, "c", {"place": {"city": "Ghent", "zip": 9000}})

    assert keys(documents.search(where=where)) == expected


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"namespace": "notes"}, "tuple"),
        ({"key": "k" * 5000}, "limit is 4,096"),
        ({"value": [1]}, "must be a dict"),
        ({"value": {"a": {1: 2}}}, "keys"),
        ({"value": {"a": float("nan")}}, "JSON"),
        ({"value": {"a": "x" * 1_000_001}}, "limit is 1,000,000"),
        ({"value": nested(33)}, "nested"),
        ({"ttl": 5}, "timedelta"),
        ({"ttl": -HOUR}, "above zero"),
        ({"search_by": [1]}, "search_by"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(documents, change, cause):
    documents.put(NOTES, "k", nested(32))
    with pytest.raises(UsageError, match=cause):
        documents.put(**{"namespace": NOTES, "key": "k", "value": {}} | change)
    assert [each.value for each in documents.search()] == [nested(32)]


def test_an_unknown_operator_is_refused_even_with_nothing_stored(documents):
    with pytest.raises(UsageError, match=r"no operator '\$in'"):
        documents.search(where={"n": {"$in": [1]}})


def test_writers_racing_for_a_key_leave_one_document(documents):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: documents.put(NOTES, "k", {"n": n}, search_by=[]), range(12)))

    assert keys(documents.search()) == ["k"]
