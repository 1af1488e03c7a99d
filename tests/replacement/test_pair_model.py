from functools import cache

import pytest

from memloft import Settings
from memloft.errors import ModelError
from memloft.replacement import pair_model
from memloft.replacement.pair_model import PairModel

TIMELINE = Settings().timeline
CHANGES = [
    ("We deploy on Tuesdays.", "We moved the deploy to Thursdays."),
    ("I love coffee.", "I've gone off coffee."),
    ("I drive a Skoda.", "Sold the Skoda last week."),
    ("The project uses Flask.", "We rewrote the project in FastAPI and dropped Flask."),
]
LOOK_ALIKES = [
    ("We deploy on Tuesdays.", "We moved the retro to Thursdays."),
    ("I love coffee.", "My brother has gone off coffee."),
    ("I play chess.", "I play the cello."),
    ("I went to Rome in May.", "I went to Oslo in June."),
]


def test_everyday_changes_pass_the_threshold():
    assert min(odds.replaces for odds in PairModel().odds(CHANGES)) >= TIMELINE.replace_threshold


def test_look_alikes_score_low():
    assert min(odds.keeps for odds in PairModel().odds(LOOK_ALIKES)) > 0.5


def test_a_score_does_not_depend_on_the_other_pairs():
    pairs = [*CHANGES, ("word " * 500, ""), ("[SEP] 東京 \x00", "🙂"), *LOOK_ALIKES, CHANGES[0]]
    model = PairModel()

    assert model.odds(pairs) == [model.odds([pair])[0] for pair in pairs]


def test_a_speaker_is_matched_with_their_name(memory):
    memory.observe([{"role": "user", "name": "Mira", "content": "I drive a Skoda."}])
    (skoda,) = memory.entries(kinds=["fact"])

    def is_outdated_after(text):
        memory.add(text)
        memory.consolidate()
        return bool((now := memory.get(skoda.id)).replaced_by or now.perhaps_replaced_by)

    assert not is_outdated_after("Jon drives a Volvo now.")
    assert is_outdated_after("Mira drives a Volvo now.")


def test_missing_base_weights_are_a_model_error(monkeypatch):
    def offline(file):
        raise OSError("no network")

    monkeypatch.setattr(pair_model, "fetch", offline)
    # Past the cache, since a loaded model is shared within the process.
    monkeypatch.setattr(pair_model, "_open", cache(pair_model._open.__wrapped__))
    model = PairModel()

    assert model.odds([]) == []
    with pytest.raises(ModelError, match=r"pair model.*no network"):
        model.odds(CHANGES)
