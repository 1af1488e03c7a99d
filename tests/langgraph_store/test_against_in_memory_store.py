"""The same operations give the same answers, but for the differences that the docs list."""

from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st
from langchain_core.embeddings import DeterministicFakeEmbedding
from langgraph.store.memory import InMemoryStore

from memloft import Loft
from memloft_langgraph import LangChainEmbedder, MemloftStore

EMBEDDINGS = DeterministicFakeEmbedding(size=16)
USERS = {
    "one": "ana",
    "first label": lambda namespace: namespace[0],
    "last label": lambda namespace: namespace[-1],
    "with a default": lambda namespace: namespace[1] if len(namespace) > 1 else "everyone",
}

LABELS = ["a", "ab", "A", 'é",%']


def paths(labels, least, most):
    return st.lists(st.sampled_from(labels), min_size=least, max_size=most).map(tuple)


scalars = st.sampled_from([None, True, 0, 1, 1.0, "", "tea", "é"])
nested = st.one_of(
    scalars, st.lists(scalars, max_size=2), st.dictionaries(st.sampled_from("xy"), scalars)
)
# InMemoryStore raises when it orders what is not a number, so `n` is always one.
numbers = st.sampled_from([-1, 0, 1.5, 2, "10"])
values = st.fixed_dictionaries({"n": numbers}, optional={"v": nested})
operators = st.sampled_from(["$eq", "$ne", "$gt", "$gte", "$lt", "$lte"])
filters = st.one_of(
    st.none(),
    st.fixed_dictionaries({"n": st.dictionaries(operators, numbers, min_size=1, max_size=2)}),
    st.fixed_dictionaries({"v": nested | st.fixed_dictionaries({"$ne": nested})}),
)
indexes = st.sampled_from([None, False, ["n"]])
places = st.tuples(paths(LABELS[:2], 1, 2) | paths(LABELS, 1, 3), st.sampled_from(["", "k", "K"]))
writes = st.lists(st.tuples(places, st.one_of(values, values, st.none())), min_size=5, max_size=14)
searches = st.tuples(paths(LABELS, 0, 2), filters, st.integers(0, 3), st.integers(0, 2))
listings = st.fixed_dictionaries(
    {},
    optional={
        "prefix": paths([*LABELS, "*"], 0, 2),
        "suffix": paths([*LABELS, "*"], 0, 2),
        "max_depth": st.integers(0, 3),
        "limit": st.integers(0, 4),
        "offset": st.integers(0, 2),
    },
)


def seen(item):
    return item and (item.namespace, item.key, repr(item.value))


def by_namespace(items):
    return [seen(item) for item in sorted(items, key=lambda item: item.namespace)]


def scores(items):
    return {seen(item): item.score for item in items}


@given(
    st.sampled_from(list(USERS)),
    indexes,
    writes,
    st.lists(searches, min_size=3, max_size=5),
    st.lists(listings, min_size=2, max_size=4),
)
def test_the_stores_agree(user, index, writes, searches, listings):
    with (
        TemporaryDirectory() as folder,
        Loft(folder, embedder=LangChainEmbedder(EMBEDDINGS)) as loft,
    ):
        ours, theirs = MemloftStore(loft, user=USERS[user], across_users=True), InMemoryStore()
        for place, value in writes:
            for each in (ours, theirs):
                each.put(*place, value, index=index)
            assert seen(ours.get(*place)) == seen(theirs.get(*place))

        # A fresh copy, because InMemoryStore goes on listing namespaces that it has emptied.
        fresh = InMemoryStore(index={"embed": EMBEDDINGS, "dims": 16})
        for item in theirs.search((), limit=99):
            fresh.put(item.namespace, item.key, item.value, index=index)
        for listing in listings:
            assert ours.list_namespaces(**listing) == fresh.list_namespaces(**listing)

        for prefix, where, limit, offset in searches:
            found = ours.search(prefix, filter=where, limit=99)
            assert by_namespace(found) == by_namespace(
                theirs.search(prefix, filter=where, limit=99)
            )
            page = ours.search(prefix, filter=where, limit=limit, offset=offset)
            assert page == found[offset : offset + limit]

            ranked = ours.search(prefix, query="tea", filter=where, limit=99)
            expected = fresh.search(prefix, query="tea", filter=where, limit=99)
            assert scores(ranked) == pytest.approx(scores(expected), abs=0.002)
            in_order = pytest.approx([item.score for item in expected], abs=0.002)
            assert [item.score for item in ranked] == in_order
