"""Whole games, by a newcomer who knows only what the page shows."""

import re
import time
from types import SimpleNamespace

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from ludolux.records import read_record
from support.page import PATIENCE_S

_HASTE = 4
_SHORT_GAME = 60  # A seed whose game has a swap, a pass and a fall into the water.


@pytest.fixture(autouse=True)
def _hurry(monkeypatch):
    """The board's time runs faster than the browser's."""
    hurried = SimpleNamespace(monotonic=lambda: time.monotonic() * _HASTE)
    monkeypatch.setattr("ludolux.live.runner.time", hurried)
    monkeypatch.setattr("support.page.PATIENCE_S", PATIENCE_S * _HASTE)
    monkeypatch.setattr("ludolux.viewers.page.MOMENT_S", 0)


_TOLD = """([pattern, moves]) => {
    const advice = document.querySelector(".advice[aria-busy=false]");
    const headline = advice?.querySelector("h1").textContent;
    const listed = Number(document.querySelector(".moves .number")?.textContent ?? 0);
    const waiting = advice?.querySelector("[aria-disabled=true]");
    const ready = advice && !waiting && new RegExp(pattern).test(headline);
    if (!ready || (listed < moves && !headline.includes("win"))) return false;
    return [headline, [...advice.querySelectorAll(".choice")].map((it) => it.textContent)];
}"""

_SPARE = """() => [...document.querySelectorAll(".pile")].map((it) => it.ariaLabel).join()"""


def told(page, pattern, moves=0):
    """Wait for a headline, with at least `moves` in the list. Return it and the choices."""
    try:
        return page.wait_for_function(_TOLD, arg=[pattern, moves], polling=10).json_value()
    except PlaywrightTimeout:
        pytest.fail(f"expected /{pattern}/, and the page says:\n{page.inner_text('main')}")


def click(page, label):
    page.get_by_role("button", name=label).first.click()


def press_ok(page):
    """By the button that the advice offers."""
    page.locator(".advice button", has_text="OK:").dispatch_event("click")


def centres(page):
    """Where each cell is on the screen, by the label that it shows."""
    return page.evaluate(
        """() => Object.fromEntries([...document.querySelectorAll(".cell:enabled, .tray")]
            .map((it) => [it.matches(".tray") ? "off" : it.textContent, it.getBoundingClientRect()])
            .map(([label, box]) => [label, [box.x + box.width / 2, box.y + box.height / 2]]))"""
    )


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end)
    page.mouse.up()


def replays_to_the_same_end(page, tmp_path, headline):
    (saved,) = tmp_path.glob("*.ludo")
    game = read_record(saved).game()
    scores = [str(game.score(seat)) for seat in range(game.seats)]
    assert game.winners()
    expect(page.locator(".score")).to_have_text(scores)
    with page.expect_download() as saving:
        click(page, "Download the record")
    assert read_record(saving.value.path()).lines == read_record(saved).lines
    picture = page.locator(".picture svg").get_attribute("aria-label")
    page.get_by_role("link", name="Library").click()
    page.get_by_role("link", name=re.compile("wins|share the win")).click()
    click(page, "To the end")
    expect(page.locator(".told")).to_contain_text(headline.rstrip("!"))
    expect(page.locator(".picture svg")).to_have_attribute("aria-label", picture)
    return read_record(saved)


def test_senet_by_dragging(visit, tmp_path):
    page, _ = visit("senet-box", seed=_SHORT_GAME)
    click(page, "Go straight to the board")
    told(page, "Set up the pieces")
    at = centres(page)
    for side, squares in re.findall(r"(\w+) goes on ([\d, ]+)", page.inner_text(".say")):
        for square in squares.split(", "):
            page.get_by_role("button", name=f"Take one of {side}'s").hover()
            page.mouse.down()
            page.mouse.move(*at[square])
            page.mouse.up()
            expect(page.get_by_label(f"{square}, {side}'s piece", exact=True)).to_be_visible()
    told(page, "to throw")
    press_ok(page)

    meant = []
    while True:
        headline, choices = told(page, "choose a move|can't move$|wins!", len(meant) + 1)
        if "wins" in headline:
            break
        move = "pass"
        if choices:
            dry = [choice for choice in choices if "water" not in choice]
            choice = (dry or choices)[-1]
            start, *end = re.findall(r"\d+", choice)
            spare = page.evaluate(_SPARE)
            drag(page, at[start], at[end[0] if end else "off"])
            if not end:  # The advice comes with the lift, and a click is dropped until the drop.
                page.wait_for_function(f"(before) => ({_SPARE})() != before", arg=spare)
            told(page, f"^{choice}. Press OK")
            move = f"{start}-{'27' if 'water' in choice else end[0] if end else 'off'}"
        meant.append(f"{re.search('threw (.)', headline)[1]} {move}")
        press_ok(page)
    record = replays_to_the_same_end(page, tmp_path, headline)
    assert [line[2:] for line in record.lines] == meant


def lay_by_eye(page, at):
    """Lengthen the longest snake whose colour is in the rack. False if that came to nothing."""
    hand = page.locator(".rack svg").get_attribute("aria-label")
    colours = re.findall(r"(\w+) (?:straight|curve|head)", hand)
    board = page.locator(".picture svg").get_attribute("aria-label")
    snakes = re.findall(r"the (\w+) snake from \w+ is (\d+) long, open at (\w+)", board)
    ends = [(int(length), end) for colour, length, end in snakes if colour in colours]
    if not ends:
        return False
    page.mouse.click(*at[max(ends)[1]])
    headline, ways = told(page, "which way|Nothing in your hand")
    for laid in range(1, len(ways) and 6):
        picked = page.locator(".cell.picked").all_text_contents()
        page.mouse.click(*at[picked[0]])
        headline, ways = told(page, f"^{laid} tile")
        if not ways:
            break
    return "point" in headline


def test_delhi_against_the_computer_on_the_table(visit, tmp_path):
    page, _ = visit("table", seed=2)
    click(page, "Play Snakes of Delhi")
    click(page, "Start")
    told(page, "Press OK to deal")
    at = centres(page)
    press_ok(page)
    by_eye = 0
    while "win" not in (headline := told(page, "Orange: choose a snake|win")[0]):
        if lay_by_eye(page, at):
            by_eye += 1
        else:
            click(page, "Hint")
            told(page, r"points?$|redraw\?|Swap your")
        press_ok(page)
    replays_to_the_same_end(page, tmp_path, headline)
    assert by_eye >= 5
