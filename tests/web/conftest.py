import os

import pytest
from playwright.sync_api import expect

import chromium
from memloft_web import web_app
from serving import served


@pytest.fixture
def key():
    return "the-key-of-this-test"


@pytest.fixture
def url(loft, key):
    with served(web_app(loft, key=key, user="ana")) as address:
        yield address


# Playwright keeps an event loop running, which must end before another module's async tests.
@pytest.fixture(scope="module")
def browser():
    if chromium.PATH is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("The page is tested in Chromium, and there is none on PATH. Install `chromium`.")
    expect.set_options(timeout=30_000)
    with chromium.launched() as launched:
        yield launched


@pytest.fixture
def context(browser, url):
    with browser.new_context(viewport={"width": 1400, "height": 900}, timezone_id="UTC") as opened:
        yield opened


@pytest.fixture
def visit(context, url, key):
    """Opens the printed link, then a view. A script error or a breach of the policy fails."""
    faults = []

    def open_view(name="Search"):
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Content Security" in said.text and faults.append(said))
        page.on("request", lambda sent: sent.url.startswith(url) or faults.append(sent.url))
        page.goto(f"{url}/#key={key}")
        expect(page.get_by_role("heading", level=1)).to_have_text("Search")
        page.get_by_role("link", name=name).click()
        expect(page.get_by_role("heading", level=1)).to_have_text(name)
        return page

    yield open_view
    assert faults == []
