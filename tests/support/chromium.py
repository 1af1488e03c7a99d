"""Starts the machine's own Chromium, able to reach nothing but 127.0.0.1."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

PATH = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
# A name of another site that leads to this machine, as it would after DNS rebinding.
OTHER_SITE = "elsewhere.test"
_RULES = f"MAP {OTHER_SITE} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@contextmanager
def launched():
    flags = ["--disable-gpu", "--disable-quic", "--no-proxy-server"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=PATH, args=[*flags, f"--host-resolver-rules={_RULES}"]
        )
        yield browser
        browser.close()
