import pytest

from memloft import Loft, MemloftWarning, Reply, Settings
from memloft.models import ScriptedLLM
from stores import assistant, files_holding, texts, user

BEES = [user("Honestly the hives keep me busy, all three of them."), assistant("Enjoy the honey.")]


def review(*memories, salience=1, summary="Hives"):
    notes = [{"kind": "fact", "replaces": [], **memory} for memory in memories]
    exchange = {"exchange": 1, "summary": summary, "continues": False, "salience": salience}
    return {"exchanges": [{**exchange, "memories": notes}]}


def anything(request):
    """A valid and empty answer to each background prompt."""
    answers = {"exchanges": {"exchanges": []}, "topic": {"topic": "Hiking.", "traits": []}}
    return answers[request.schema["required"][0]]


@pytest.fixture
def opened(store, clock):
    lofts = []

    def memory_with(llm, **groups):
        settings = Settings(**{"timeline": {"pair_model": False}} | groups)
        lofts.append(Loft(store, llm=llm, clock=clock, settings=settings))
        return lofts[-1].memory("ana")

    yield memory_with
    for loft in lofts:
        loft.close()


def test_the_llm_is_called_only_by_consolidation_and_its_facts_cite_their_message(opened):
    llm = ScriptedLLM(review({"text": "The user keeps three hives."}))
    memory = opened(llm)
    (message, _) = memory.observe(BEES, session="s")
    memory.recall("hives")
    assert llm.calls == []

    outcome = memory.consolidate()

    fact = memory.entries(kinds=["fact"])[-1]
    assert (outcome.llm_calls, outcome.waiting) == (1, 0)
    assert (fact.text, fact.message_ids) == ("The user keeps three hives.", message.message_ids)
    assert memory.tiers().short_term[0].summary == "Hives"
    memory.delete(message.id)
    assert texts(memory.entries()) == ["Enjoy the honey."]


@pytest.mark.parametrize(
    "reply",
    [
        review({"text": "The user is the king of Spain."}),
        review({"text": "The user enjoys honey."}),
        review({"text": "The user keeps three hives, and code 5083."}),
        review({"text": "The user keeps three hives."}, salience=0.2),
    ],
    ids=["invented", "the assistant's words", "from another memory", "not salient"],
)
def test_what_the_users_message_does_not_bear_out_is_not_stored(opened, reply):
    memory = opened(ScriptedLLM(reply), timeline={"replacement": False})
    memory.add("The code for the hives is 5083.")
    memory.observe(BEES)
    before = memory.entries()

    memory.consolidate()

    assert memory.entries() == before


@pytest.mark.parametrize(
    "failure",
    [TimeoutError("slow"), '{"exchanges": [{"exch', "Sure!", Reply("{}", truncated=True), "{}"],
)
def test_a_failed_call_loses_nothing_and_another_process_tries_again(opened, failure):
    prose = "I keep three hives by the old orchard wall, facing south. " * 70
    memory = opened(ScriptedLLM(failure))
    memory.observe([user(prose)])
    before = memory.entries()

    with pytest.warns(MemloftWarning, match="tried again"):
        assert memory.consolidate().waiting == 1

    assert memory.entries() == before
    assert texts(memory.retrieve("hives")) == [prose]
    later = opened(ScriptedLLM(review({"text": "The user keeps three hives."})))
    assert later.consolidate().waiting == 0
    assert "The user keeps three hives." in texts(later.entries())


def test_an_endpoint_that_is_down_is_not_called_for_every_job(opened):
    llm = ScriptedLLM(then=ConnectionError("down"))
    memory = opened(llm, queue={"pages_per_call": 1})
    memory.observe([user(f"What is item {n}?") for n in range(10)])

    with pytest.warns(MemloftWarning):
        outcome = memory.consolidate()

    assert (len(llm.calls), outcome.waiting) == (3, 10)


def test_a_message_deleted_during_the_call_leaves_nothing_behind(opened, loft, store):
    def delete_then_answer(request):
        loft.memory("ana").forget(kinds=["message"])
        return review({"text": "The user keeps three hives."})

    memory = opened(ScriptedLLM(delete_then_answer))
    memory.observe(BEES)

    memory.consolidate()
    assert memory.consolidate().waiting == 0
    loft.compact()

    assert files_holding(store, "three hives") == []


def test_a_job_in_hand_is_not_done_twice_until_its_lease_ends(opened, clock):
    second_llm = ScriptedLLM(review())
    second, seen = opened(second_llm), []

    def slow(request):
        seen.append(second.consolidate().llm_calls)
        clock.advance(minutes=11)
        seen.append(second.consolidate().llm_calls)
        return review({"text": "The user keeps three hives."})

    memory = opened(ScriptedLLM(slow))
    memory.observe(BEES)
    memory.consolidate()

    assert seen == [0, 1]
    assert "The user keeps three hives." not in texts(memory.entries())


@pytest.mark.parametrize("exchanges_per_round", [1, 3, 30])
def test_there_is_at_most_one_call_per_exchange(opened, exchanges_per_round):
    llm = ScriptedLLM(then=anything)
    memory = opened(llm)
    for n in range(1, 31):
        memory.observe(
            [user(f"Is hiking trail {n} steep?"), assistant(f"Trail {n} is.")], session="s"
        )
        if n % exchanges_per_round == 0:
            memory.consolidate()

    assert 0 < len(llm.calls) <= 30
    assert (memory.tiers().segments[0].summary == "Hiking.") == (exchanges_per_round > 1)


def test_the_llm_rates_traits_with_their_evidence(opened):
    def answer(request):
        traits = [{"name": name, "level": "high", "message": 1} for name in ("Curiosity", "luck")]
        rated = {"topic": "Trails.", "traits": traits}
        return rated if "topic" in request.schema["required"] else anything(request)

    memory = opened(ScriptedLLM(then=answer), tiers={"short_term_pages": 1})
    first, *_ = memory.observe([user(f"Is hiking trail {n} steep?") for n in range(7)])
    memory.consolidate()

    assert [(t.name, t.level, t.evidence) for t in memory.profile().traits] == [
        ("curiosity", "high", (first.id,))
    ]


@pytest.mark.parametrize(("verdict", "replaced"), [("outdated", True), ("still true", False)])
def test_the_llm_settles_an_unsure_pair(opened, verdict, replaced):
    memory = opened(ScriptedLLM({"verdicts": [verdict]}))
    old = memory.add("I commute to the office by bike.")
    new = memory.add("These days the tram gets me to the office.")

    assert memory.consolidate().llm_calls == 1
    assert memory.get(old.id).replaced_by == (new.id if replaced else None)


@pytest.mark.parametrize(
    ("later", "replaced"),
    [
        ("These days the tram gets me to the office.", True),
        ("Jon commutes to the office by tram.", False),
    ],
)
def test_the_booster_retires_only_what_the_rules_leave_open(opened, later, replaced):
    memory = opened(ScriptedLLM(review({"text": later, "replaces": [1, 99]})))
    old = memory.add("I commute to the office by bike.")
    memory.observe([user(later)])
    memory.consolidate()

    assert bool(memory.get(old.id).replaced_by) == replaced


@pytest.mark.parametrize(("verdicts", "replaced"), [(["still true"], False), ([], True)])
def test_the_llm_can_undo_what_the_pair_model_retired(opened, verdicts, replaced):
    memory = opened(ScriptedLLM({"verdicts": verdicts}), timeline={})
    old = memory.add("I drive a Skoda.")
    memory.add("Sold the Skoda last week.")

    assert memory.consolidate().replaced == 1
    assert memory.consolidate().llm_calls == 0
    assert bool(memory.get(old.id).replaced_by) == replaced


def test_the_llm_can_demote_the_readers_facts_but_not_what_keeps_the_user_safe(opened):
    memory = opened(ScriptedLLM(review(salience=0)))
    memory.observe([user("I keep bees. I am allergic to penicillin.")])
    bees, allergy = memory.entries(kinds=["fact"])

    memory.consolidate()

    assert memory.entries(kinds=["fact"]) == [allergy]
    assert memory.get(bees.id) == bees


def test_the_llm_may_word_a_short_answer_by_its_question(opened):
    def answer(request):
        if "exchanges" not in request.schema["required"]:
            return {"verdicts": []}
        (exchange,) = review({"text": "My manager is Katrin."})["exchanges"]
        return {"exchanges": [exchange | {"exchange": 2}]}

    memory = opened(ScriptedLLM(then=answer))
    chat = [user("Draft my leave request."), assistant("Who is your manager now?"), user("Katrin")]
    _, question, _ = memory.observe(chat, session="s")
    memory.consolidate()

    assert "My manager is Katrin." in texts(memory.entries(kinds=["fact"]))
    memory.delete(question.id)
    assert memory.entries(kinds=["fact"]) == []


def test_the_utilizer_writes_a_profile_for_a_cue_or_falls_back(opened):
    llm = ScriptedLLM("Leave out olives.", "NONE", TimeoutError(), "Try a podcast.")
    memory = opened(llm)
    memory.add("I hate olives.", kind="preference")

    assert memory.profile().summary == ""
    assert memory.profile("Which olives go on pizza?").summary == "Leave out olives."
    assert memory.profile("Where do olives grow?").summary == ""
    for _ in range(2):
        with pytest.warns(MemloftWarning):
            assert memory.profile("Which olives go on pizza?").summary == "I hate olives."
