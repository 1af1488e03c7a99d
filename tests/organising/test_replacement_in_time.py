from itertools import permutations

import pytest

from memloft import Loft
from memloft.formats import export, import_path
from stores import texts, user

PARIS, BERLIN, OSLO = (f"I live in {city}." for city in ("Paris", "Berlin", "Oslo"))


def holding(memory, as_of=None, query="Where do I live?"):
    return texts(hit for hit in memory.retrieve(query, as_of=as_of) if hit.current)


def year_by_year(memory, **options):
    return [holding(memory, f"{year}-06-01", **options) for year in range(2020, 2025)]


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_rival_dated_between_two_sayings_holds_between_them(memory, order):
    said = [(PARIS, 2020), (PARIS, 2024), (BERLIN, 2022)]
    for text, year in (said[index] for index in order):
        memory.add(text, at=f"{year}-01-01")

    assert year_by_year(memory) == [[PARIS], [PARIS], [BERLIN], [BERLIN], [PARIS]]
    assert holding(memory) == [PARIS]
    assert texts(memory.history(memory.entries()[0].id)) == [PARIS, BERLIN, PARIS]


@pytest.mark.parametrize("restored", [False, True])
def test_every_saying_counts_and_not_only_the_first_and_last(loft, memory, tmp_path, restored):
    for year in (2020, 2024, 2022):
        memory.add(PARIS, at=f"{year}-01-01")
    assert memory.count() == 1
    if restored:
        export(loft, tmp_path / "ana.jsonl")
        loft.erase("ana")
        import_path(loft, tmp_path / "ana.jsonl", user="ana")

    memory.add(OSLO, at="2019-01-01")
    memory.add(BERLIN, at="2021-01-01")

    assert year_by_year(memory) == [[PARIS], [BERLIN], [PARIS], [PARIS], [PARIS]]


def test_consolidation_also_finds_a_rival_between_two_sayings(memory):
    often, never = "I drink coffee every morning.", "I've gone off coffee."
    for text, year in [(often, 2020), (never, 2022), (often, 2024)]:
        memory.add(text, at=f"{year}-01-01")

    memory.consolidate()

    assert year_by_year(memory, query="coffee") == [[often], [often], [never], [never], [often]]


@pytest.mark.parametrize("order", [1, -1])
def test_a_statement_dated_in_the_future_retires_nothing_until_then(memory, clock, order):
    for text, at in [(PARIS, None), (BERLIN, "2026-03-01")][::order]:
        memory.add(text, at=at)
    paris, berlin = memory.entries()

    assert paris.replaced_by is None
    assert PARIS in holding(memory)
    assert memory.retrieve("Have I moved to Berlin?")[0].entry.id == paris.id
    assert memory.add(PARIS).id == paris.id
    assert holding(memory, "2026-02-01") == [PARIS]
    assert holding(memory, "2026-04-01") == [BERLIN]
    clock.advance(days=60)
    assert memory.get(paris.id).replaced_by == berlin.id
    assert holding(memory) == [BERLIN]


def test_saying_now_what_was_dated_in_the_future_takes_effect_now(memory):
    paris = memory.add(PARIS)
    memory.add(BERLIN, at="2026-03-01")

    moved_early = memory.add(BERLIN)

    assert memory.get(paris.id).replaced_by == moved_early.id


def test_a_server_whose_clock_is_seconds_ahead_still_replaces_at_once(store, memory, clock):
    memory.add(PARIS)
    ahead = clock.now.replace(second=20)
    with Loft(store, clock=lambda: ahead) as other:
        other.memory("ana").add(BERLIN)

    assert holding(memory) == [BERLIN]


@pytest.mark.parametrize("expires", [None, "2026-01-06"])
def test_losing_one_of_two_sayings_of_the_successor_revives_nothing(memory, clock, expires):
    paris = memory.add(PARIS, at="2020-01-01")
    memory.add(BERLIN, at="2021-01-01", tags=["first"], expires=expires)
    memory.observe([user(BERLIN, at="2022-01-01")])

    clock.advance(days=2)
    memory.forget(tags=["first"])

    assert memory.get(paris.id).replaced_by


def test_mending_history_keeps_its_place_among_statements_of_one_instant(memory):
    old = memory.add("I live in Pariss.")
    memory.add(BERLIN)

    memory.update(old.id, PARIS)

    assert holding(memory) == [BERLIN]


def test_repeating_a_general_fact_in_a_space_retires_that_spaces_own(loft, memory):
    shop = loft.memory("ana", space="shop")
    general = memory.add("The server port is 80.")
    own = shop.add("The server port is 81.")

    shop.add(general.text)

    assert shop.get(own.id).replaced_by


def test_tagging_a_fact_does_not_mark_its_message_as_replaced(memory):
    (message,) = memory.observe([user(PARIS)])
    (fact,) = memory.entries(kinds=["fact"])

    assert memory.update(fact.id, tags=["home"]).version == 2
    assert memory.get(message.id).replaced_by is None
    memory.update(fact.id, BERLIN)
    assert memory.get(message.id).replaced_by == fact.id
