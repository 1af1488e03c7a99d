"""Each action is done with a mouse, and by keyboard at 375 px, where it must outlast a reload."""

import json
import re
import threading

import pytest
from playwright.sync_api import expect

import chats
from chats import BAKING, MOVING
from lesson_tasks import SHOUT, admit, tasks
from lived_in import opened
from memloft import Loft
from memloft.formats import import_path
from page_hands import Hands
from serving import bearer, request
from stores import said, statements, texts, user
from word_embedder import WordEmbedder

pytestmark = pytest.mark.once

ALLERGY, PORTO, GHENT = "I am allergic to walnuts.", "I live in Porto.", "I now live in Ghent."


class GatedEmbedder(WordEmbedder):
    """Holds up an import at its second chat, so that its progress can be seen."""

    def __init__(self):
        self.gate = threading.Event()
        self.gate.set()

    def embed(self, texts):
        if MOVING[0] in texts:
            assert self.gate.wait(60)
        return super().embed(texts)


@pytest.fixture
def loft(store, clock):
    with opened(store, clock=clock, embedder=GatedEmbedder()) as light:
        yield light


@pytest.fixture
def history(loft, tmp_path):
    chats.imported(loft, tmp_path)


@pytest.fixture(params=["mouse", "keyboard-at-375"])
def sit_down(request, visit):
    def start():
        by_keyboard = request.param != "mouse"
        hands = Hands(visit(width=375 if by_keyboard else 1400), by_keyboard=by_keyboard)
        return hands, hands.page

    return start


def row(page, text):
    return page.locator("main [data-id]", has_text=text).first


def has_focus(page):
    return expect(page.locator("main :focus, #panel:focus, #panel :focus")).to_have_count(1)


def test_a_line_of_the_brief_is_corrected_pinned_and_removed(sit_down, history, memory):
    hands, page = sit_down()
    lines = page.locator(".line .words")
    expect(lines).to_have_text([ALLERGY, PORTO])
    expect(page.locator(".brief h2")).to_have_text(["Health and safety", "Who you are"])

    hands.press("Correct", within=row(page, ALLERGY))
    hands.write("Text", "I am allergic to peanuts.")
    hands.answer("Save")
    hands.press("Pin", within=row(page, "peanuts"))
    hands.holds(page.locator(".line:has(.pinned) .words"), ["I am allergic to peanuts."])
    assert texts(memory.pinned()) == ["I am allergic to peanuts."]

    hands.press("Unpin")
    hands.press("Remove", within=row(page, PORTO))
    expect(page.locator(".doomed .goes .words")).to_have_text([PORTO])
    expect(page.locator(".doomed .cut del")).to_have_text([PORTO])
    hands.answer("Delete")
    expect(lines).to_have_count(1)
    has_focus(page)
    hands.holds(lines, ["I am allergic to peanuts."])

    hands.use(page.locator("summary"))
    expect(page.locator("pre")).to_have_text(memory.brief().text)
    assert memory.pinned() == []


def test_a_fact_leads_to_its_message_in_its_conversation(sit_down, history):
    hands, page = sit_down()

    hands.open(PORTO)
    expect(page.locator("#panel blockquote")).to_have_text(MOVING[2])
    hands.follow("Open in “Packing boxes”")

    expect(page.locator(".marked :focus")).to_be_in_viewport()
    hands.holds(page.locator("h1, .marked .words"), ["Packing boxes", MOVING[2]])
    expect(page.locator(".turn .words")).to_have_text(MOVING)
    expect(page.locator(".marked button.fact")).to_contain_text(PORTO)


def test_conversations_are_browsed_and_one_is_deleted(sit_down, history, memory):
    hands, page = sit_down()
    titles = page.locator(".chat .title")
    hands.go_to("Conversations")
    expect(titles).to_have_text(["Cake ideas", "Packing boxes"])
    hands.write("Find by title", "PACK")
    expect(titles).to_have_text(["Packing boxes"])

    hands.follow("Packing boxes")
    hands.press("Delete conversation")
    expect(page.locator("dialog")).to_contain_text("This deletes 4 messages and 1 fact.")
    assert sorted(page.locator(".doomed .words").all_text_contents()) == sorted([*MOVING, PORTO])
    hands.answer("Delete")

    expect(titles).to_have_count(1)
    has_focus(page)
    hands.holds(titles, ["Cake ideas"])
    assert said(memory) == BAKING


def test_changes_are_confirmed_or_undone(sit_down, history, memory):
    memory.add(GHENT, at="2025-06-01")
    car = memory.add("I drive an old Saab.", at="2025-07-01")
    bike = memory.add("I cycle everywhere.", at="2025-08-01")
    chats.doubt(memory, car, bike)
    hands, page = sit_down()
    pairs = page.locator(".change .words")

    hands.follow("2 statements may have gone out of date")
    expect(pairs).to_have_text([car.text, bike.text, PORTO, GHENT])
    expect(page.locator(".change .badge")).to_have_text(["perhaps outdated", "replaced"])
    hands.press("Confirm", within=row(page, car.text))
    expect(pairs).to_have_count(2)
    has_focus(page)
    hands.holds(pairs, [PORTO, GHENT])
    hands.press("Still true")
    hands.holds(page.locator(".empty strong"), ["Nothing to check"])
    assert [e.text for e in statements(memory) if e.replaced_by] == [car.text]

    hands.go_to("Entries")
    hands.open(car.text)
    hands.press("Still true", within=page.locator("#panel"))
    expect(page.locator("#panel .badge.replaced")).to_have_count(0)
    has_focus(page)
    assert not any(each.replaced_by for each in memory.entries())


def test_a_selection_and_a_project_are_deleted_as_previewed(sit_down, loft, memory, clock):
    for text in ("I keep bees.", "I row.", "I knit."):
        memory.add(text)
        clock.advance(minutes=1)
    shop = loft.memory("ana", space="shop")
    shop.add("We open at nine.")
    hands, page = sit_down()
    doomed = page.locator(".doomed .words")

    hands.go_to("Entries")
    hands.tick("I keep bees.")
    hands.tick("I knit.")
    hands.press("Delete selected")
    expect(doomed).to_have_text(["I keep bees.", "I knit."])
    hands.answer("Delete")
    expect(page.locator(".card")).to_have_count(2)
    has_focus(page)
    hands.holds(page.locator(".card .words"), ["We open at nine.", "I row."])

    hands.go_to("Your data")
    hands.press("Delete project")
    expect(doomed).to_have_text(["We open at nine."])
    shop.add("We sell honey.")
    hands.press("Delete", within=page.locator("dialog"))
    expect(page.get_by_role("alert")).to_contain_text("changed meanwhile, so nothing was deleted")
    expect(doomed).to_have_text(["We open at nine.", "We sell honey."])
    assert memory.count() == 3
    hands.answer("Delete")
    hands.holds(page.locator(".project"), [])
    assert texts(memory.entries()) == ["I row."]


def test_an_empty_store_is_filled_from_a_file_and_exported(sit_down, loft, memory, tmp_path):
    hands, page = sit_down()
    expect(page.locator(".empty")).to_contain_text("Nothing is remembered yet")
    expect(page.get_by_role("button", name="Write the first memory")).to_be_visible()
    state = page.locator(".drop .state")

    hands.follow("Import a file")
    loft.embedder.gate.clear()
    with page.expect_file_chooser() as chooser:
        hands.press("Choose a file")
    chooser.value.set_files(chats.written(tmp_path, chats.history()))
    under_way = "Importing conversations.json… 2 messages so far."
    hands.holds(state.locator("p:has(+ progress)"), [under_way])
    loft.embedder.gate.set()
    expect(state.locator("strong")).to_have_text("Added 2 conversations and 6 messages")

    with page.expect_download() as download:
        hands.press("Export everything")
    expect(page.get_by_text(f"Exported {memory.count()} entries")).to_be_visible()
    assert download.value.suggested_filename == "memloft-ana.jsonl"
    with Loft(tmp_path / "other", embedder=WordEmbedder()) as other:
        import_path(other, download.value.path(), user="ana")
        assert other.memory("ana").entries() == memory.entries() != []


def test_the_profile_opens_what_the_assistant_said_and_dismisses_a_trait(sit_down, memory):
    chats.talk_of_a_hobby(memory, "monday")
    trait, *others = (each.name for each in memory.profile().traits)
    hands, page = sit_down()
    hands.go_to("Profile")

    hands.open(chats.HOBBY[1])
    hands.press("Close")
    hands.use(page.locator("summary", has_text=trait))
    hands.press("Dismiss this trait")

    hands.holds(page.locator(".trait strong"), others)
    hands.use(page.locator("summary", has_text="1 dismissed trait"))
    hands.press("Bring back")
    expect(page.locator(".trait strong")).to_have_text([trait, *others])


def test_an_edited_lesson_shows_its_new_text_as_unproven(sit_down, memory):
    admit(memory, tasks=tasks()[:2])
    hands, page = sit_down()
    hands.go_to("Lessons")

    hands.use(page.locator("summary"))
    hands.press("Edit")
    hands.write("Text", "Write every label in italics.")
    hands.answer("Save")

    expect(page.locator("blockquote")).to_have_text(SHOUT)
    shown = page.locator("summary :is(.words, .badge)")
    hands.holds(shown, ["Write every label in italics.", "edited: unproven"])
    assert memory.lessons.retrieve("Write every label in italics.") == []


def test_the_focus_stays_in_a_panel_that_covers_the_view(visit, history):
    hands = Hands(page := visit("Entries", width=375), by_keyboard=True)
    hands.open(BAKING[1])

    for key in ["Tab"] * 8 + ["Shift+Tab"] * 8:
        page.keyboard.press(key)
        expect(page.locator("#panel :focus")).to_have_count(1)
    hands.press("Delete")
    hands.answer("Delete")

    expect(page.get_by_role("button", name=f"Open: {ALLERGY}", exact=True)).to_be_focused()


def test_a_long_conversation_opens_at_the_place_and_survives_its_deletion(visit, loft, tmp_path):
    replies = [f"Note {number}." if number % 2 else "ok" for number in range(120)]
    chats.imported(loft, tmp_path, [chats.chat("Notes", "2025-03-01", replies)])
    hands = Hands(page := visit("Entries", width=375), by_keyboard=False)
    hands.open("Note 99.")
    hands.follow("Open in")

    expect(page.locator(".marked")).to_be_in_viewport()
    expect(page.get_by_role("heading", name="Notes")).to_be_in_viewport()
    expect(page.locator(".turn .words")).to_have_text(replies[49:])
    hands.press("Show earlier messages")
    expect(page.locator(".turn .words")).to_have_text(replies)
    hands.tick("Note 99.")
    expect(page.locator(".selection")).to_be_in_viewport(ratio=1)
    hands.press("Delete selected")
    hands.answer("Delete")
    hands.holds(page.locator(".summary .about"), ["119 messages"])
    page.reload()
    expect(page.locator("h1")).to_have_text("Notes")


def test_a_corrected_message_keeps_its_place_and_a_corrected_note_its_pin(visit, history, memory):
    note = memory.add("Likes rye.", source="assistant")
    memory.pin(note.id)
    hands = Hands(page := visit(), by_keyboard=False)
    hands.press("Correct", within=row(page, note.text))
    hands.write("Text", "Likes spelt.")
    hands.answer("Save")

    hands.go_to("Entries")
    hands.open(MOVING[1])
    hands.press("Edit")
    hands.write("Text", "Small ones.")
    hands.answer("Save")

    assert said(memory)[:3] == [MOVING[0], "Small ones.", MOVING[2]]
    assert texts(memory.pinned()) == ["Likes spelt."]


def test_a_file_of_other_users_asks_whose_it_is_and_a_bad_one_says_why(visit, loft, memory):
    rows = [{"id": name, "memory": f"{name} rows.", "user_id": name} for name in ("Odile", "Ravi")]
    hands = Hands(page := visit("Your data"), by_keyboard=False)

    def choose(name, content):
        file = {"name": name, "mimeType": "", "buffer": json.dumps(content).encode()}
        page.get_by_label("File to import").set_input_files(file)

    choose("données.json", {"unheard": "of"})
    expect(page.get_by_role("alert")).to_have_text(
        re.compile(r"^données\.json is JSON, but its format is not recognised\.")
    )
    choose("mem0.json", {"results": rows})
    hands.press("I am Odile")

    expect(page.locator(".state strong")).to_have_text("Added 1 memory")
    assert (loft.users(), texts(memory.entries())) == (["ana"], ["Odile rows."])


def test_an_import_can_be_stopped_and_no_other_starts_meanwhile(visit, loft, url, key, tmp_path):
    later = chats.chat("Tea", "2025-01-01", ["Which tea is mild?"])
    file = chats.written(tmp_path, [*chats.history(), later])
    page = visit("Your data")
    loft.embedder.gate.clear()
    page.get_by_label("File to import").set_input_files(file)
    expect(page.locator(".drop .state")).to_contain_text("2 messages so far")

    assert request("POST", f"{url}/api/import", headers=bearer(key)).status_code == 409
    with page.expect_response("**/stop_import"):
        page.get_by_role("button", name="Stop").click()
    loft.embedder.gate.set()

    expect(page.get_by_role("alert")).to_contain_text("It was stopped")
    page.get_by_label("File to import").set_input_files(file)
    expect(page.locator(".state strong")).to_have_text("Added 1 conversation and 1 message")


def test_nothing_carries_over_to_another_user_or_link(visit, loft, url, key):
    loft.memory("ana").add("I keep bees.")
    loft.memory("ben").observe([user("I keep wasps.")], session="wasps")
    page = visit("Search")
    question, tags = page.get_by_label("Question"), page.get_by_label("Tags")

    for leave, whose in [
        (lambda: page.get_by_label("User").select_option("ben"), "ben"),
        (lambda: page.goto(f"{url}/#key={key}"), "ana"),
    ]:
        question.fill("What do I keep?")
        tags.fill("hive")
        leave()
        expect(page.get_by_label("User")).to_have_value(whose)
        page.get_by_role("link", name="Search").click()
        expect(question).to_have_value("")
        expect(tags).to_have_value("")
