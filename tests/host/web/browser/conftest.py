"""Chromium, pointed at a server of the test's own."""

import contextlib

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
def visit(browser, tmp_path):
    """Serve `tmp_path` as the library, and open the page. It must log no error and stay at home."""
    faults = []
    with contextlib.ExitStack() as stack:

        def open_page(build=None, at="", window=None, **options):
            server = stack.enter_context(served(tmp_path, build, **options))
            context = browser.new_context(**{"reduced_motion": "reduce", **(window or {})})
            stack.callback(context.close)
            page = context.new_page()
            page.set_default_timeout(PATIENCE_S * 1000)
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", lambda note: "Content Security" in note.text and faults.append(note))
            page.on("request", lambda to: server.address not in to.url and faults.append(to.url))
            page.goto(server.address + at)
            return page, server

        yield open_page
    assert faults == []
