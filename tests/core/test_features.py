"""The protocol by which derived data follows deletes, exports and reindexing."""

import pytest

from memloft import Loft
from memloft.features import FEATURES
from memloft.runtime.feature import Feature
from memloft.storage import tables
from stores import user


def test_every_table_belongs_to_exactly_one_feature():
    owned = [table for feature in FEATURES for table in feature.tables]

    assert sorted(owned) == sorted(tables.columns())


def test_every_table_is_exported_or_made_again():
    exported = [table for feature in FEATURES for part in feature.parts for table in part.tables]
    rebuilt = [table for feature in FEATURES for table in feature.rebuilt]

    assert sorted([*exported, *rebuilt]) == sorted(tables.columns())


@pytest.mark.parametrize("feature", FEATURES[1:])
def test_a_feature_that_keeps_vectors_drops_them(feature):
    columns = {column for table in feature.tables for column in tables.columns()[table]}

    keeps_vectors = bool(columns & {"vector", "vectors"})

    assert keeps_vectors == (feature.drop_vectors is not Feature.drop_vectors)


def test_one_registration_joins_a_feature_to_a_memorys_life(store, monkeypatch):
    calls = []

    class Spy(Feature):
        tables = ()

        def consolidate(self, scope, work):
            calls.append("consolidate")

        def withdraw(self, transaction, numbers):
            calls.append("withdraw")

        def remove(self, scope, transaction, numbers):
            calls.append("remove")
            return ()

        def erase(self, user):
            calls.append("erase")

    monkeypatch.setattr("memloft.loft.FEATURES", (*FEATURES, Spy))
    with Loft(store) as loft:
        memory = loft.memory("ana")
        (message,) = memory.observe([user("What is a quince?")])
        memory.consolidate()
        memory.update(message.id, "What is a medlar?")
        memory.delete(message.id)
        loft.erase("ana")

    assert calls == ["consolidate", "withdraw", "withdraw", "remove", "erase"]
