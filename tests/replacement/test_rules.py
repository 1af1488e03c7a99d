import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memloft.replacement.rules import keys, settle
from memloft.replacement.statement import Statement, Verdict


def verdict(earlier, later):
    return settle(Statement(earlier), Statement(later))


def share_a_key(earlier, later):
    return bool(keys(Statement(earlier)) & keys(Statement(later)))


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("I work at Norrby Glass.", "I now work at Tessel Rail."),
        ("I live in Porto", "I live in Ghent"),
        ("Mira lives in Turku", "Mira now lives in Oulu."),
        ("I live in Paris.", "I moved to Berlin."),
        ("I live in Paris.", "Actually, I’ve just moved to Berlin last week!"),
        ("I live in Paris.", "I moved to Canada."),
        ("I live in Paris.", "I just moved to Berlin, so I need a dentist."),
        ("I live in The Hague.", "I live in Rio de Janeiro."),
        ("The project uses PostgreSQL 14.", "The project uses PostgreSQL 16."),
        ("I live in Paris.", "I live in Berlin now."),
        ("I live in Paris.", "Now I live in Berlin."),
        ("I moved to Berlin.", "I moved back to Paris."),
        ("I live in Portland, Oregon.", "I live in Austin, Texas."),
        ("User lives in Paris", "I live in Berlin"),
        ("The user works for Acme.", "I'm working at Globex."),
        ("I work at Acme as a tester.", "I work at Globex as a developer."),
        ("The API runs on port 8080.", "The API runs on port 9090."),
        ("The API runs on port 8080.", "The API now runs on port 9090."),
        ("The staging port is 5432", "The staging port is 6543"),
        ("Timeout: 30 seconds", "Timeout: 45 seconds"),
        ("The standup is on Monday.", "The standup is on Thursday."),
        ("I'm 34 years old.", "I am 35 years old."),
        ("My manager is Priya Rao.", "My manager is Tom Haldane."),
        ("User's dentist is Dr Okoye.", "My dentist is Dr Lund."),
        ("My favourite colour is blue.", "My favourite colour is green."),
        ("My email is ana@example.org", "My email is ana@example.com"),
        ("The mayor of Port Ellis is Ana Reyes.", "The mayor of Port Ellis is Jon Berg."),
        ("I drive a Skoda.", "I drive a Volvo now."),
        ("I use Vim.", "I now use Emacs."),
        ("I drink coffee.", "I drink tea instead."),
        ("I'm a nurse.", "I'm a teacher now."),
        ("The database is MySQL.", "The database is now Postgres."),
        ("I drink coffee.", "I no longer drink coffee."),
        ("Mira plays tennis.", "Mira doesn't play tennis anymore."),
    ],
)
def test_a_plain_change_replaces_and_is_found_by_key(earlier, later):
    assert verdict(earlier, later) is Verdict.REPLACES
    assert share_a_key(earlier, later)


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("Salt Harbour was painted by Ida Voss.", "Salt Harbour was painted by Leo Marsh."),
        ("Ida Voss studied at the Royal Academy.", "Ida Voss studied at University of Oslo."),
        (
            "Ida Voss works in the field of optics.",
            "Ida Voss works in the field of history of art.",
        ),
        ("kabaddi originated in India.", "kabaddi originated in the Kingdom of Tonga."),
        ("Henry I belongs to the House of Wessex.", "Henry I belongs to the House of York."),
        ("The firm that makes Zip is Acme.", "The firm that makes Zip is Globex, Inc."),
        ("Now and Then was sung by Ida Voss.", "Now and Then was sung by Leo Marsh."),
        ("Hope Larsen was born in Oslo.", "Hope Larsen was born in Cape of Good Hope."),
        ("Who Goes There? was written by Ida Voss.", "Who Goes There? was written by Leo Marsh."),
        ("It Follows was directed by Ida Voss.", "It Follows was directed by Leo Marsh."),
        ("I, Robot was written by Ida Voss.", "I, Robot was written by Leo Marsh."),
        ("Ida Voss plays the sport of football.", "Ida Voss plays the sport of Gaelic football."),
        ("Ida Voss was educated at Yale.", "Ida Voss was educated at Yale Law School."),
    ],
)
def test_two_values_of_any_relation_are_rivals(earlier, later):
    assert verdict(earlier, later) is Verdict.COEXISTS
    assert share_a_key(earlier, later)


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("I like tea.", "I like jazz."),
        ("This is note 1 of the project.", "This is note 2 of the project."),
        ("Jon lives in Turku", "Mira now lives in Oulu."),
        ("The capital of Peru is Lima.", "The capital of Chile is Santiago."),
        ("I live in Paris.", "User lives in Paris"),
    ],
)
def test_lists_and_other_subjects_keep(earlier, later):
    assert verdict(earlier, later) is Verdict.KEEPS


@pytest.mark.parametrize(
    "later",
    [
        "Should I move to Berlin?",
        "I live in Berlin?",
        "do you think I live in Berlin",
        "I wish I lived in Berlin.",
        "Maybe I live in Berlin.",
        "I'm planning to move to Berlin.",
        "If I moved to Berlin, I would cycle.",
    ],
)
def test_questions_and_wishes_are_left_to_the_models(later):
    assert verdict("I live in Paris.", later) is Verdict.UNSURE


def test_a_statement_that_says_more_than_what_changed_is_only_perhaps_outdated():
    assert verdict("I work at Norrby as a nurse.", "I work at Tessel.") is Verdict.PERHAPS


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("Mira works in Espoo", "Mira now lives in Oulu."),
        ("I live in Paris.", "My sister moved to Berlin."),
        ("I live in Paris.", "I lived in Berlin."),
        ("I live in Paris.", "I used to live in Berlin."),
        ("I live in Paris.", "I moved to Berlin in 2009."),
        ("I live in Paris.", "I don't live in Berlin."),
        ("I live in Paris.", "I live in France."),
        ("I live in Paris.", "I live in Nice in the summer."),
        ("I live in Paris.", "I moved to Linux."),
        ("We live in Paris.", "We moved to Datadog."),
        ("I live in Paris.", "I will live in Berlin."),
        ("I live in Paris.", "Tom said I live in Berlin."),
        ("I live in Paris.", "I live in fear."),
        ("I live in Paris and work at Acme.", "I live in Berlin."),
        ("I work at Acme.", "I also work at Globex."),
        ("I work at Acme.", "I work at Globex on Fridays."),
        ("She lives in Paris.", "She lives in Berlin."),
        ("I visited Rome.", "I visited Oslo."),
        ("I ran 5 km.", "I ran 10 km."),
        ("I have a meeting at 3pm.", "I have a meeting at 5pm."),
        ("I swim on Mondays.", "I swim on Fridays."),
        ("I'm allergic to peanuts.", "I'm allergic to shellfish."),
        ("My friend is Tom.", "My friend is Ana."),
        ("My car is red.", "My car is fast."),
        ("My wife is Irish.", "My wife is Catholic."),
        ("Room 4 is free.", "Room 5 is free."),
        ("We support Python 3.11.", "We support Python 3.12."),
        ("I own 2 cats.", "I own 3 dogs."),
        ("I fixed bug 12.", "I fixed bug 13."),
        ("I put in 20 hours.", "I put in 30 hours."),
        ("Alice owns ticket 12.", "Alice owns ticket 13."),
        ("The timeout is 2 minutes.", "The timeout is two minutes."),
        ("I keep bee hive 1", "I keep bee hive 2"),
        ("My car is red.", "My car is clean now."),
        ("I have a cat.", "I have a dog now."),
        ("The app supports English.", "The app now supports Korean."),
        ("I speak French.", "I speak German now."),
        ("Step: 1", "Step: 2"),
    ],
)
def test_a_look_alike_is_never_retired_by_rule(earlier, later):
    assert verdict(earlier, later) is not Verdict.REPLACES


def test_i_means_the_speaker():
    earlier = Statement("I live in Turku.", "Mira")

    assert settle(earlier, Statement("Mira moved to Oulu.")) is Verdict.REPLACES
    assert settle(earlier, Statement("I moved to Oulu.", "Jon")) is Verdict.KEEPS
    assert settle(earlier, Statement("I moved to Oulu.")) is Verdict.KEEPS


VOCABULARY = (
    "I my Mira the port is live lives in moved to not now Oslo Rome 80 90 of 's , : ? a has"
)
sentences = st.lists(st.sampled_from(VOCABULARY.split()), max_size=7).map(" ".join)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(sentences | st.text(max_size=30), sentences, sentences)
def test_whatever_competes_shares_a_key_and_nothing_replaces_itself(start, one, other):
    earlier, later = f"{start} {one}", f"{start} {other}"

    assert verdict(earlier, earlier) is Verdict.KEEPS
    if verdict(earlier, later) in (Verdict.REPLACES, Verdict.COEXISTS):
        assert share_a_key(earlier, later)
