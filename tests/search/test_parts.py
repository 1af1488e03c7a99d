import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from memloft.search import keywords
from memloft.search.keywords import KeywordIndex
from memloft.search.mentions import in_first_person, mentions
from memloft.search.ranking import model
from memloft.search.terms import terms


@pytest.mark.parametrize(
    ("query", "embedded"),
    [
        ("What does Bill do with his dog?", "What do I do with my dog?"),
        ("where is bill's car", "where is my car"),
        ("Did Ana Lima meet Bill?", "Did I meet you?"),
        ("Did Ana call?", "Did I call?"),
        ("Has Tom paid the bill for her?", "Has Tom paid the bill for her?"),
        ("what will happen to the billboard", "what will happen to the billboard"),
    ],
)
def test_a_named_speaker_is_embedded_in_the_first_person(query, embedded):
    assert (
        in_first_person(query, mentions(query, ["Bill", "Ana Lima", "Will", "(", " "])) == embedded
    )


def test_irregular_verbs_share_a_keyword():
    assert terms("bought, went, taught") == terms("buying, go, teaches")


@given(
    st.lists(st.lists(st.sampled_from([0, 1, 7, 2**32 - 1]), max_size=5), min_size=1, max_size=8)
)
def test_the_keyword_index_counts_each_use_however_it_was_filled(texts):
    asked = np.array([0, 7, 9, 2**32 - 1], np.uint32)
    live = np.arange(len(texts)) % 3 != 1
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(keywords, "_MOST_RECENT", 6)
        index = KeywordIndex()
        for text in texts:
            index.extend([np.array(text, "<u4").tobytes()])

    match = index.match(asked, live)

    assert sorted(zip(match.slots, asked[match.terms], match.counts, strict=True)) == [
        (slot, term, text.count(term))
        for slot, text in enumerate(texts)
        for term in asked
        if live[slot] and term in text
    ]
    assert ((match.scores >= 0) & (match.scores < 1)).all()


@pytest.mark.parametrize("name", ["hybrid", "keywords"])
def test_scores_fall_with_merit_in_a_memory_of_any_size(name):
    scale = model.load(name).scale
    merits = np.array([9, 8, 3, -200], np.float32)
    overall = np.zeros(len(scale.overall), np.float32)
    matches = np.random.default_rng(0).random((4, len(model.MATCH_SIGNALS)), np.float32)

    for size in (0, 0.5, 1):
        assert (np.diff(scale.scores(overall, size, merits, 0 * matches)) < 0).all()
        scores = scale.scores(overall, size, merits, matches)
        assert (np.diff(scores) <= 0).all()
        assert ((scores >= 0) & (scores <= 1)).all()
