from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memloft.text.dates import find_dates
from memloft.types import UNDATED
from stores import user

TUESDAY = datetime(2024, 3, 12, 9, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("Yesterday, and the day before yesterday", ["2024-03-11", "2024-03-10"]),
        ("three days ago, a couple of months ago", ["2024-03-09", "2024-01"]),
        ("last week", ["2024-03-04/2024-03-10"]),
        ("last weekend", ["2024-03-09/2024-03-10"]),
        ("last Tuesday, last Fri, next Monday", ["2024-03-05", "2024-03-08", "2024-03-18"]),
        ("next month, last year, last December", ["2024-04", "2023", "2023-12"]),
        ("two weeks from now", ["2024-03-25/2024-03-31"]),
        ("on 8 May, 2023 or May 9th 2023", ["2023-05-08", "2023-05-09"]),
        (
            "2021-02-03, in 2019, in October, July 2020",
            ["2021-02-03", "2019", "2023-10", "2020-07"],
        ),
        ("03/04/2024, on Friday, the last week there, this may help, port 2024", []),
    ],
)
def test_dates_are_resolved_against_the_day_they_were_said(text, labels):
    assert [mention.label for mention in find_dates(text, TUESDAY)] == labels


WORDS = ["last", "next", "999", "years", "ago", "31", "February", "in", "2020", "tomorrow", "ſep"]


@given(st.lists(st.sampled_from(WORDS)).map(" ".join), st.datetimes())
def test_any_text_at_any_time_gives_ordered_mentions(text, said_at):
    mentions = find_dates(text, said_at)

    assert all(each.first <= each.last for each in mentions)
    assert [each.start for each in mentions] == sorted(each.start for each in mentions)


def test_an_undated_entry_says_so_and_resolves_nothing(memory):
    memory.add("I saw the dentist yesterday", at=UNDATED)

    assert "[undated, user, id" in memory.recall("When did I see the dentist?").text


@pytest.mark.parametrize("at", ["2024-03-12", "2024-03-12T23:30:00-08:00"])
def test_yesterday_is_the_speakers_yesterday_and_not_the_day_before_the_import(memory, at):
    memory.observe([user("I saw the dentist yesterday", at=at)])

    (hit,) = memory.retrieve("dentist")

    assert (str(hit.entry.at.date()), hit.dates) == ("2024-03-12", {"yesterday": "2024-03-11"})
    assert "yesterday = 2024-03-11" in memory.recall("When did I see the dentist?").text
