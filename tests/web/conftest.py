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


# A new window costs Chromium more than most tests do.
@pytest.fixture(scope="module")
def tab(browser):
    with browser.new_context(timezone_id="UTC") as opened:
        yield opened.new_page()


@pytest.fixture
def visit(tab, url, key):
    """Opens the printed link, then a view. A script error or a breach of the policy fails."""
    faults = []
    watchers = {
        "pageerror": lambda error: faults.append(error),
        "console": lambda said: "Content Security" in said.text and faults.append(said),
        "request": lambda sent: sent.url.startswith(url) or faults.append(sent.url),
    }
    for event, watcher in watchers.items():
        tab.on(event, watcher)

    def open_view(name="Brief", width=1400):
        tab.set_viewport_size({"width": width, "height": 700})
        tab.emulate_media(color_scheme="light")
        tab.goto(f"{url}/#key={key}")
        expect(tab.get_by_role("heading", level=1)).to_have_text("Brief")
        if name != "Brief":
            tab.get_by_role("navigation").get_by_role("link", name=name).click()
            expect(tab.get_by_role("heading", level=1)).to_have_text(name)
        return tab

    yield open_view
    for event, watcher in watchers.items():
        tab.remove_listener(event, watcher)
    tab.goto("about:blank")
    assert faults == []
