"""What a page on another loopback port, or under another name, can do in the same browser."""

import pytest
from playwright.sync_api import expect
from starlette.responses import HTMLResponse

from chromium import OTHER_SITE
from serving import served

BEES = "I keep bees."
FETCH = """async ([url, options]) => {
    try {
        const response = await fetch(url, { method: "POST", credentials: "include", ...options });
        return `${response.status} ${await response.text()}`;
    } catch {
        return "blocked";
    }
}"""
ADD = '{"text": "I keep wasps."}'


@pytest.fixture
def tab(context):
    """In the same profile as the other site's."""
    return context.new_page()


@pytest.fixture
def own_page(visit, memory):
    memory.add(BEES)
    page = visit("Entries")
    expect(page.locator(".card")).to_contain_text(BEES)
    return page


@pytest.fixture(params=["127.0.0.1", OTHER_SITE])
def other_page(request, context, own_page):
    async def blank(scope, receive, send):
        if scope["type"] == "http":
            await HTMLResponse("<title>Another site</title><body>")(scope, receive, send)

    with served(blank) as address:
        page = context.new_page()
        page.goto(address.replace("127.0.0.1", request.param))
        yield page
        page.close()


def test_another_site_cannot_read_or_write_even_with_the_key(
    own_page, other_page, url, key, memory
):
    headers = {"Authorization": f"Bearer {key}"}
    browse, add = f"{url}/v1/entries", f"{url}/v1/add"
    assert BEES in own_page.evaluate(FETCH, [browse, {"body": "{}", "headers": headers}])

    for options in ({}, {"mode": "no-cors"}, {"headers": headers}):
        assert other_page.evaluate(FETCH, [browse, {"body": "{}", **options}]) == "blocked"
        assert other_page.evaluate(FETCH, [add, {"body": ADD, **options}]) == "blocked"

    assert [entry.text for entry in memory.entries()] == [BEES]
    assert other_page.evaluate("document.cookie + localStorage.length") == "0"


def test_another_site_cannot_frame_the_page_or_keep_hold_of_its_window(other_page, url, key):
    other_page.evaluate(
        """src => new Promise(onload => {
            const frame = Object.assign(document.createElement("iframe"), { src });
            frame.onload = () => onload();
            document.body.append(frame);
        })""",
        f"{url}/#key={key}",
    )
    assert other_page.frames[1].locator("nav").count() == 0

    with other_page.context.expect_page() as opened:
        other_page.evaluate("url => { window.held = open(url); }", url)
    expect(opened.value.locator("nav")).to_be_visible()
    assert opened.value.evaluate("window.opener") is None


def test_a_name_rebound_to_this_machine_gets_nothing(context, own_page, url, key):
    page = context.new_page()

    assert page.goto(url.replace("127.0.0.1", OTHER_SITE)).status == 421
    sent = page.request.post(
        f"{url}/v1/entries",
        data="{}",
        headers={"Host": OTHER_SITE, "Authorization": f"Bearer {key}"},
    )
    assert sent.status == 421


def test_without_the_link_the_page_is_locked_and_with_it_the_key_leaves_the_address(
    context, url, key, memory
):
    page = context.new_page()
    page.goto(url)
    expect(page.get_by_role("alert")).to_contain_text("Open the link that `memloft ui` printed")

    page.goto(f"{url}/#key={key}")

    expect(page.get_by_role("heading", level=1)).to_have_text("Brief")
    assert page.url == f"{url}/"


def test_the_browser_itself_refuses_to_parse_markup_in_the_page(context, url):
    page = context.new_page()
    page.goto(url)

    refusal = page.evaluate(
        "() => { try { document.body.innerHTML = '<b>'; } catch (error) { return error.name; } }"
    )

    assert refusal == "TypeError"
