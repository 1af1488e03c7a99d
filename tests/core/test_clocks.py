"""What arrives later wins, whatever the clock did in between."""

import time
from datetime import timedelta

import pytest

from locks import locked
from memloft import Loft, MemloftWarning, Settings
from stores import said, texts, user

WAYS = {
    "add": lambda memory, text: memory.add(text),
    "observe": lambda memory, text: memory.observe([user(text)], session=text),
    "submit": lambda memory, text: memory.submit([user(text)], session=text),
}


def current(memory):
    return [entry.text for entry in memory.entries(kinds=["fact"]) if not entry.replaced_by]


@pytest.mark.parametrize("minutes", [0.01, 5, 60, 26 * 60])
@pytest.mark.parametrize("way", WAYS)
def test_the_later_arrival_wins_after_the_clock_goes_back(memory, store, clock, way, minutes):
    WAYS[way](memory, "I live in Ghent.")
    clock.advance(minutes=-minutes)
    with Loft(store, clock=clock) as other:
        WAYS[way](other.memory("ana"), "I live in Porto.")

    for _ in range(2):
        assert current(memory) == ["I live in Porto."]
        assert texts(memory.retrieve("Where do I live?"))[0] == "I live in Porto."
        clock.advance(days=3)


def test_a_repeat_and_an_update_after_the_clock_went_back_are_the_latest(memory, clock):
    first = memory.add("I live in Ghent.")
    clock.advance(minutes=-5)

    assert memory.add("I live in Ghent.").id == first.id
    memory.update(first.id, "I live in Porto.")
    assert [entry.at for entry in memory.history(first.id)] == [first.at, first.at]


def test_a_stated_time_in_the_future_holds_no_clock(memory, clock):
    memory.add("I live in Ghent.")
    memory.add("I live in Porto.", at=clock.now + timedelta(hours=3))

    assert memory.add("I keep bees.").at == clock.now
    assert "I live in Ghent." in current(memory)


def test_a_clock_that_was_years_ahead_dates_nothing_later(memory, clock):
    clock.advance(days=3000)
    memory.add("I keep bees.")
    clock.advance(days=-3000)

    assert memory.add("My car is red.").at == clock.now


def test_waiting_captures_keep_their_order(memory, store, monkeypatch):
    memory.add("I keep bees.")
    ahead = time.time_ns() + 300 * 10**9
    impatient = Settings(store={"lock_timeout": 0.01})
    with Loft(store, settings=impatient) as loft, locked(store), pytest.warns(MemloftWarning):  # noqa: PT031
        with monkeypatch.context() as patch:
            patch.setattr(time, "time_ns", lambda: ahead)
            loft.memory("ana").submit([user("First.")], session="s")
        loft.memory("ana").submit([user("Second.")], session="s")
    memory.submit([])

    assert said(memory) == ["First.", "Second."]
