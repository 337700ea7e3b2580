"""The static site in headless Chromium, from a file server on loopback."""

import os
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from bench.figures import AT_LEAST, Figure, usual_or_long
from ludolux_site.writing import write_site
from support import tools
from support.browser import button
from support.page import PATIENCE_S
from support.site import FileServer, InWorker, wait_until_copied

_WATCH_S = 10
_LIVE = "const { get, live } = await import('./static/api.js');"
_PLAYABLE = """() => document.querySelector(".advice button[aria-disabled=false]")
    && document.querySelector("#connection.on") && performance.now()"""
_FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
# Each of the screen's frames: its time, and whether the lights have changed since the last.
_FRAMES = f"""async (seconds) => {{
    {_LIVE}
    const [frames, end] = [[], performance.now() + seconds * 1000];
    for (let shown = live.lights; performance.now() < end; shown = live.lights) {{
        await new Promise(requestAnimationFrame);
        frames.push([performance.now(), live.lights !== shown]);
    }}
    return frames;
}}"""
# A frame that is like the last is not sent, and at the LEDs' few levels most are. So each is given
# its number, and has to go the whole way.
_NUMBER_THE_FRAMES = """
from ludolux.viewers.page import Page
lights, sim = Page.lights, edge.sources.runner.session.virtual.sim
Page.lights = lambda page: lights(page) + bytes([sim.rp2.frames % 16])
"""
_ASK_MEANWHILE = f"""async () => {{
    {_LIVE}
    window.waits = [];
    setInterval(async () => {{
        const began = performance.now();
        await get("library/progress");
        waits.push(performance.now() - began);
    }}, 100);
}}"""


def _context(browser):
    context = browser.new_context()
    context.set_default_timeout(PATIENCE_S * 1000)
    return context


def _first_game(browser, folder):
    """With no service worker, whose copy of the rest would begin to come at the same time."""
    with FileServer(folder) as server, _context(browser) as context:
        context.add_init_script("delete Navigator.prototype.serviceWorker")
        page = context.new_page()
        page.goto(server.address)
        page.get_by_role("progressbar").wait_for()
        painted = page.wait_for_function(_FIRST_PAINT).json_value()
        yield Figure("First visit: words and a progress bar", painted, "ms", 1000)
        button(page, "Play Senet").click()
        page.get_by_text("Usually about").wait_for()
        button(page, "Start").click()
        page.wait_for_function(_PLAYABLE)
        yield Figure("Fetched for a first game, gzipped", server.gzipped_bytes() / 1e6, "MB", 8)


def _begin(page, address, build, command):
    page.goto(f"{address}?board={build}")
    page.locator("#connection.on").wait_for()
    if (straight := button(page, "Go straight to the board")).is_visible():
        straight.click()
    page.evaluate(f"async (it) => {{ {_LIVE} live.send({{ commands: [it] }}) }}", command)


def _warm_starts(page, address, build):
    _begin(page, address, build, "new senet person person")
    page.wait_for_function(_PLAYABLE)
    button(page, "OK: throw the sticks").click()
    page.get_by_role("heading", name="threw").wait_for()
    times = []
    for _ in range(usual_or_long(5, 25)):
        page.reload()
        times.append(page.wait_for_function(_PLAYABLE).json_value() / 1000)
    name = f"{build}: playable from a warm cache"
    yield Figure(f"{name}, median", statistics.median(times), "s", 5)
    yield Figure(f"{name}, slowest of {len(times)}", max(times), "s", 5)


def _frame_rate(page):
    InWorker(page)(_NUMBER_THE_FRAMES)
    rate = sum(changed for _, changed in page.evaluate(_FRAMES, _WATCH_S)) / _WATCH_S
    yield Figure("starter: the firmware's frames on the screen", rate, "a second", 50, AT_LEAST)


def _thinking(page, address, game):
    _begin(page, address, "starter", f"new {game} hard hard")
    page.get_by_text("Computer: hard").first.wait_for()
    page.wait_for_function(_PLAYABLE)
    button(page, "OK").click()
    page.evaluate(_ASK_MEANWHILE)
    times = [time for time, _ in page.evaluate(_FRAMES, 2 * _WATCH_S)]
    lines = InWorker(page)("result = len(edge.sources.runner.session.link.snapshot.record.lines)")
    name = f"{game}, hard against hard"
    yield Figure(f"{name}: lines played in {2 * _WATCH_S} s", lines, "", 3, AT_LEAST)
    gap = max(later - earlier for earlier, later in zip(times, times[1:], strict=False))
    yield Figure(f"{name}: longest gap between frames", gap, "ms", 100)
    yield Figure(f"{name}: longest wait for the worker", max(page.evaluate("waits")), "ms")


def measure():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        write_site(folder := Path(scratch))
        browser = playwright.chromium.launch(executable_path=tools.chromium())
        yield from _first_game(browser, folder)
        with FileServer(folder) as server, _context(browser) as context:
            page = context.new_page()
            page.goto(server.address)
            wait_until_copied(page)
            yield Figure("Fetched in all, for use offline", server.gzipped_bytes() / 1e6, "MB")
            for build in ("table", "starter"):
                yield from _warm_starts(page, server.address, build)
            yield from _frame_rate(page)
            for game in ("senet", "delhi"):
                yield from _thinking(page, server.address, game)
        if hasattr(os, "getloadavg"):
            yield Figure("The computer's load, over the last minute", os.getloadavg()[0], "")
