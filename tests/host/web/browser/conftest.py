"""Chromium, pointed at a server of the test's own."""

import contextlib
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from support.page import PATIENCE_S, served

expect.set_options(timeout=PATIENCE_S * 1000)


@pytest.fixture(scope="module")
def browser(chromium):
    """Playwright keeps an event loop running, which other modules' tests must not inherit."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def open_page(browser):
    """Open an address in a browser context of its own. It must log no error and stay at home."""
    faults = []
    with contextlib.ExitStack() as stack:

        def opened(address, window=None):
            context = browser.new_context(**{"reduced_motion": "reduce", **(window or {})})
            stack.callback(context.close)
            page, home = context.new_page(), f"//{urlsplit(address).netloc}/"
            page.set_default_timeout(PATIENCE_S * 1000)
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", lambda note: "Content Security" in note.text and faults.append(note))
            page.on("request", lambda to: home not in to.url and faults.append(to.url))
            page.goto(address)
            return page

        yield opened
    assert faults == []


@pytest.fixture
def visit(open_page, tmp_path):
    """Serve `tmp_path` as the library, and open the page."""
    with contextlib.ExitStack() as stack:

        def visited(build=None, at="", window=None, **options):
            server = stack.enter_context(served(tmp_path, build, **options))
            return open_page(server.address + at, window), server

        yield visited
