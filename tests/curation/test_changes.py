import pytest

import chats
from lived_in import opened
from memloft import UsageError
from memloft.brief.lines import brief_lines
from memloft.curation.changes import confirm, unconfirmed
from memloft.formats import export, import_path
from memloft.tiers.notes import set_dismissed
from stores import assistant, texts, user


def pairs(memory):
    return [(e.earlier.text, e.later.text) for e in unconfirmed(memory.scope).changes]


@pytest.fixture
def restored(loft, tmp_path):
    with opened(tmp_path / "other") as other:

        def restore():
            export(loft, tmp_path / "all.jsonl")
            import_path(other, tmp_path / "all.jsonl", user="ana")
            return other.memory("ana")

        yield restore


def test_the_list_has_what_has_begun_in_this_space_newest_first(loft, memory):
    for year, town in [(2020, "Porto"), (2021, "Ghent"), (2022, "Oslo"), (2040, "Rome")]:
        memory.add(f"I live in {town}.", at=f"{year}-01-01")
    shop = loft.memory("ana", space="shop")
    shop.add("We sell jam.", replaces=[shop.add("We sell honey.").id])

    homes = [("I live in Ghent.", "I live in Oslo."), ("I live in Porto.", "I live in Ghent.")]
    assert pairs(memory) == [("We sell honey.", "We sell jam."), *homes]
    assert pairs(loft.memory("ana", space="boat")) == homes
    assert unconfirmed(memory.scope, limit=1).total == 3


def test_a_confirmation_outlasts_an_edit_consolidation_and_an_export(memory, restored):
    car = memory.add("I drive an old Saab.", at="2025-07-01")
    bike = memory.add("I cycle everywhere.", at="2025-08-01")
    chats.doubt(memory, car, bike)

    confirm(memory.scope, car.id, bike.id)
    memory.update(bike.id, "I cycle to work.")
    memory.consolidate()

    for each in (memory, restored()):
        assert (each.get(car.id).replaced_by, pairs(each)) == (bike.id, [])


def test_what_has_been_undone_meanwhile_is_not_confirmed(memory):
    porto, ghent = memory.add("I live in Porto."), memory.add("I live in Ghent.")
    memory.reinstate(porto.id)

    with pytest.raises(UsageError, match="nothing to confirm"):
        confirm(memory.scope, porto.id, ghent.id)


def test_a_line_of_the_brief_names_the_pin_that_holds_it(memory):
    (message,) = memory.observe([user("I am allergic to walnuts. Suggest a cake.")])
    porto = memory.add("I live in Porto.")
    memory.pin(message.id)
    memory.pin(porto.id)
    memory.add("I live in Ghent.")

    brief = brief_lines(memory.scope)

    assert [(line.section, line.pin) for line in brief.lines] == [
        ("SAFETY", message.id),
        ("ABOUT", None),
    ]
    assert texts(brief.left_out) == [porto.text]


def test_a_dismissed_trait_stays_gone_despite_new_evidence_and_an_export(memory, restored):
    chats.talk_of_a_hobby(memory, "monday")
    trait = memory.profile().traits[0].name

    set_dismissed(memory.scope, trait, is_dismissed=True)
    chats.talk_of_a_hobby(memory, "tuesday")

    for each in (memory, restored()):
        assert f"{trait}:" not in each.profile().text
    with pytest.raises(UsageError, match="trait must be one of"):
        set_dismissed(memory.scope, "nonesuch", is_dismissed=True)


def test_short_term_holds_the_latest_exchanges_after_an_import(loft, memory, tmp_path):
    chats.imported(loft, tmp_path)
    memory.consolidate()

    recent = memory.tiers().short_term

    assert [page.messages[0].text for page in recent] == [chats.MOVING[2], chats.BAKING[0]]


def test_a_topic_keeps_its_title_after_a_delete_unless_that_was_deleted(memory):
    talk = [f"Does sourdough bread {end}?" for end in ("rise", "freeze", "keep", "toast", "burn")]
    memory.observe([m for text in talk for m in (user(text), assistant("Sourdough bread does."))])
    memory.consolidate()
    (topic,) = memory.tiers().segments
    asked = {each.text: each.id for each in memory.entries()}

    memory.delete(asked[talk[2]])
    assert memory.tiers().segments[0].summary == topic.summary == talk[0]
    memory.delete(asked[talk[0]])
    assert memory.tiers().segments[0].summary == talk[1]
