import pytest
from playwright.sync_api import expect

import web_story
from memloft import Message

MARKUP = '<img src=x onerror="window.ran=1"><script>window.ran=1</script><b>bold</b> &amp;'


@pytest.fixture
def homes(memory):
    memory.add("I live in Porto.", at="2024-03-01T10:00")
    return memory.add("I now live in Ghent.", at="2025-06-01T10:00", tags=["home"])


def search(page, query):
    page.get_by_label("Question").fill(query)
    page.keyboard.press("Enter")


def texts(page):
    return page.locator("main .card .words")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def test_a_search_shows_each_hit_with_its_reasons(visit, memory, homes):
    page = visit("Search")
    search(page, "Where do I live?")

    expect(texts(page)).to_have_text(["I now live in Ghent.", "I live in Porto."])
    best = memory.retrieve("Where do I live?")[0]
    why = page.locator(".why").first
    expect(why.locator(".score strong")).to_have_text(f"{best.score:.2f}")
    assert set(why.locator("li > :first-child").all_text_contents()) == set(best.why) != set()
    expect(page.locator(".card").last).to_contain_text("replaced")


def test_filters_and_as_of_narrow_a_search_and_include_their_last_day(visit, homes):
    page = visit("Search")
    search(page, "Where do I live?")

    for label, value, found in [
        ("As of", "2024-03-01", "I live in Porto."),
        ("From", "2025-06-01", "I now live in Ghent."),
        ("To", "2024-03-01", "I live in Porto."),
        ("Tags", "home", "I now live in Ghent."),
    ]:
        field = page.get_by_label(label, exact=True)
        field.fill(value)
        field.blur()
        expect(texts(page)).to_have_text([found])
        field.clear()
        field.blur()
    page.get_by_label("Kind").select_option("summary")
    expect(page.locator(".empty")).to_contain_text("Nothing found")


def test_the_timeline_shows_replacements_and_edits(visit, memory, homes):
    page = visit("Entries")
    texts(page).first.click()

    press(page, "Edit")
    page.get_by_label("Text").fill("I now live in Bruges.")
    press(page, "Save")

    steps = page.locator(".timeline li")
    expect(steps.locator(".words")).to_have_text(
        ["I now live in Bruges.", "I now live in Ghent.", "I live in Porto."]
    )
    expect(steps.locator(".badge")).to_have_text(["current", "earlier wording", "replaced"])
    expect(steps.last).to_contain_text("1 Mar 2024")
    assert memory.get(homes.id).tags == ("home",)


def test_editing_one_field_leaves_the_other_exactly_as_it_was(visit, memory):
    entry = memory.add("First line.\r\nSecond line.", tags=["old"])
    page = visit("Entries")
    texts(page).click()

    press(page, "Edit")
    page.locator("dialog").get_by_label("Tags").fill("new, newer")
    press(page, "Save")

    expect(page.locator(".card .chip")).to_have_text(["#new", "#newer"])
    assert memory.get(entry.id).text == entry.text


def test_deleting_asks_first_and_says_what_is_current_again(visit, memory, homes):
    page = visit("Entries")
    texts(page).first.click()

    press(page, "Delete")
    press(page, "Cancel")
    assert memory.count() == 2
    press(page, "Delete")
    press(page, "Delete")

    expect(page.locator(".notice")).to_contain_text("Current again: I live in Porto.")
    expect(texts(page)).to_have_text(["I live in Porto."])
    expect(page.locator("#panel")).to_be_hidden()
    assert memory.count() == 1


def test_deleting_says_what_it_cut(visit, memory, clock):
    memory.observe([Message("assistant", "You keep bees. Good night.")])
    clock.advance(days=1)
    memory.add("I keep bees.")
    page = visit("Entries")
    page.get_by_text("I keep bees.").click()

    press(page, "Delete")
    press(page, "Delete")

    expect(page.locator(".notice")).to_contain_text("Deleted 1 entry, and cut it from 1 other.")


class TestInLosAngeles:
    @pytest.fixture
    def tab(self, browser):
        with browser.new_context(timezone_id="America/Los_Angeles") as opened:
            yield opened.new_page()

    def test_a_memory_added_in_the_evening_has_the_users_own_date(self, visit, memory, clock):
        clock.advance(hours=18)
        page = visit("Search")
        press(page, "Add a memory")
        page.get_by_label("Text").fill("My new job starts tomorrow.")

        press(page, "Save")

        expect(page.locator(".notice")).to_contain_text("Remembered")
        [entry] = memory.entries()
        assert (entry.at, entry.at.day, clock.now.day) == (clock.now, 5, 6)


def test_a_refused_save_says_why_and_keeps_what_was_typed(visit, memory):
    page = visit("Search")
    press(page, "Add a memory")
    page.get_by_label("Text").fill("I keep bees.")
    page.locator("dialog").get_by_label("Tags").fill(",".join(map(str, range(101))))

    press(page, "Save")

    expect(page.get_by_role("alert")).to_contain_text("the limit is 100")
    expect(page.get_by_label("Text")).to_have_value("I keep bees.")


def test_the_keyboard_alone_can_search_open_and_come_back(visit, homes):
    page = visit("Search")
    page.reload()
    expect(page.get_by_label("Question")).to_be_focused()
    page.keyboard.type("Where do I live?\n")
    expect(texts(page)).to_have_count(2)
    opener = page.get_by_role("button", name="Open: I now live in Ghent.")

    for _ in range(30):
        page.keyboard.press("Tab")
        if opener.evaluate("button => button === document.activeElement"):
            break
    page.keyboard.press("Enter")
    expect(page.locator("#panel")).to_be_focused()
    page.keyboard.press("Escape")

    expect(page.locator("#panel")).to_be_hidden()
    expect(opener).to_be_focused()


def test_entries_come_in_pages_newest_first(visit, memory):
    memory.observe([Message("assistant", f"Note {number}.") for number in range(53)])
    page = visit("Entries")

    expect(texts(page)).to_have_text([f"Note {number}." for number in range(52, 2, -1)])
    press(page, "Older")
    expect(texts(page)).to_have_text(["Note 2.", "Note 1.", "Note 0."])
    press(page, "Newer")
    expect(texts(page)).to_have_count(50)


def test_the_picker_chooses_what_is_shown_and_where_a_new_memory_goes(visit, loft, homes):
    loft.memory("ben", space="shop").add("The shop opens at nine.")
    loft.memory("ben", space="boat").add("The boat needs paint.")
    page = visit("Entries")

    page.get_by_label("User").select_option("ben")
    expect(texts(page)).to_have_text(["The boat needs paint.", "The shop opens at nine."])
    page.get_by_label("Space").select_option("shop")
    press(page, "Add a memory")
    page.get_by_label("Text").fill("We sell honey.")
    press(page, "Save")
    expect(page.locator(".notice")).to_contain_text("Remembered")
    page.reload()

    expect(texts(page)).to_have_text(["We sell honey.", "The shop opens at nine."])
    assert loft.memory("ben").entries()[-1].space == "shop"


def test_the_tiers_and_the_profile_open_down_to_their_sources(visit, loft, clock):
    clock.advance(days=365)
    memory = web_story.tell(loft)
    tiers, trait = memory.tiers(), memory.profile().traits[0]
    page = visit("Tiers")
    page.get_by_label("User").select_option(memory.user)

    expect(page.locator(".page")).to_have_count(len(tiers.short_term))
    expect(page.locator(".heat strong")).to_have_text([f"{s.heat:.1f}" for s in tiers.segments])
    page.locator(".topic summary").first.click()
    exchanges = memory.pages(tiers.segments[0].number)
    expect(page.locator(".topic .card .words")).to_have_text(
        [message.text for each in exchanges for message in each.messages]
    )

    page.get_by_role("link", name="Profile").click()
    expect(page.locator(".profile")).to_contain_text("I now live in Tromsø.")
    expect(page.locator(".profile")).not_to_contain_text("Leeds")
    page.locator(".trait summary", has_text=trait.name).click()
    expect(page.locator(".trait .words").first).to_have_text(memory.get(trait.evidence[0]).text)


def test_every_view_of_an_empty_memory_says_what_to_do(visit):
    page = visit("Search")

    for view, said in [
        ("Changes", "Nothing to check"),
        ("Conversations", "No conversations yet"),
        ("Entries", "Nothing is remembered yet"),
        ("Tiers", "No conversations yet"),
        ("Profile", "No profile yet"),
    ]:
        page.get_by_role("link", name=view).click()
        expect(page.locator(".empty")).to_contain_text(said)


def test_html_and_scripts_show_as_text_everywhere(visit, loft):
    memory = loft.memory(MARKUP, space=MARKUP)
    memory.observe([Message("user", MARKUP, name=MARKUP)], session=MARKUP)
    memory.add(f"I like {MARKUP}", tags=[MARKUP], metadata={MARKUP: MARKUP})
    memory.consolidate()
    page = visit("Search")
    page.get_by_label("User").select_option(MARKUP)
    page.get_by_label("Space").select_option(MARKUP)
    search(page, MARKUP)

    for view in ("Search", "Entries", "Tiers", "Profile"):
        page.get_by_role("link", name=view).click()
        expect(page.get_by_role("heading", level=1)).to_have_text(view)
        expect(texts(page).first).to_contain_text(MARKUP)
        texts(page).first.click()
        expect(page.locator(".timeline")).to_contain_text(MARKUP)
        press(page, "Delete")
        expect(page.locator("dialog")).to_contain_text(MARKUP)
        assert page.locator("body :is(b, script, [onerror])").count() == 0
        press(page, "Cancel")
    page.keyboard.press("Escape")
    for view in ("Brief", "Your data", "Conversations"):
        page.get_by_role("link", name=view).first.click()
        expect(page.get_by_role("heading", level=1)).to_have_text(view)
        expect(page.locator("main")).to_contain_text(MARKUP)
    page.locator(".chat .title").click()
    expect(page.locator(".turn .words")).to_have_text(MARKUP)
    assert page.locator("body :is(b, script, [onerror])").count() == 0
    assert page.evaluate("window.ran") is None


def test_it_follows_dark_mode_and_fits_a_narrow_window(visit, memory):
    memory.add("x" * 3000, tags=["y" * 300])
    page = visit("Entries")
    expect(texts(page)).to_have_count(1)
    ground = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(ground)

    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 380, "height": 700})

    assert page.evaluate(ground) != light
    assert page.evaluate("document.documentElement.scrollWidth") == 380
