"""A visitor's own browser, in which each page starts a worker of its own."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from support.browser import button, headline
from support.page import PATIENCE_S
from support.site import FileServer, wait_until_copied


def test_a_game_carries_on_offline_in_a_second_tab_and_after_a_reload(browser, site_folder):
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE_S * 1000)
        asked, faults, first = [], [], context.new_page()
        context.on("request", lambda request: asked.append(request.url))
        context.on("weberror", lambda fault: faults.append(fault.error))
        with FileServer(site_folder) as server:
            first.goto(f"{server.address}?board=senet-keys")
            expect(first.get_by_role("progressbar")).to_be_visible()
            button(first, "Go straight to the board").click()
            button(first, "OK: throw the sticks").click()
            expect(headline(first)).to_contain_text("choose a move")
            thrown = headline(first).inner_text()
            wait_until_copied(first)

        second = context.new_page()
        second.goto(server.address)
        expect(first.get_by_role("dialog")).to_contain_text("open in another tab")
        expect(headline(second)).to_have_text(thrown)
        second.locator("button.choice").first.click()
        button(second, "OK").click()
        expect(second.locator(".told")).to_contain_text("threw")
        told = second.locator(".told").inner_text()

        button(first, "Carry on here").click()
        expect(first.locator(".told")).to_have_text(told, use_inner_text=True)
        first.get_by_role("link", name="Build").click()
        first.locator(".kit img").first.evaluate("(it) => it.decode()")
        first.get_by_role("link", name="in the manual").click()
        expect(first).to_have_title(re.compile("starter", re.I))
        first.get_by_role("link", name="Play in this browser").click()
        expect(first.locator(".told")).to_have_text(told, use_inner_text=True)
    assert faults == []
    assert {urlsplit(url.removeprefix("blob:")).port for url in asked} == {server.server_port}


def test_a_file_that_does_not_come_is_named(browser, site_folder):
    with FileServer(site_folder) as server, browser.new_context() as context:
        context.route("**/*.wasm", lambda route: route.abort())
        page = context.new_page()
        page.goto(server.address)
        expect(page.get_by_role("dialog")).to_contain_text("pyodide.asm.wasm could not be fetched")
