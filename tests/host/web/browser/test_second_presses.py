"""A click or Enter counts only for what was on the page when it was meant."""

import pytest
from playwright.sync_api import expect

from ludolux.records import parse_record
from support.browser import button, headline, twice

DELHI = "game: delhi\nseats: 2\nA draw Rs Rc Rc Jc Rh\nB draw Bs Bs Bs Bs Bs\n"
SWAP = "game: senet\nposition: BA.A.A..../........A./.......... A\nA 2"  # Cyan will throw 3.

_CLICK_HINT_AS_IT_COMES = """() => new MutationObserver((_, observer) => {
    if (!document.querySelector(".advice h1").textContent.startsWith("Cyan")) return;
    observer.disconnect();
    [...document.querySelectorAll(".advice button")].find((it) => it.innerText == "Hint").click();
}).observe(document.querySelector(".things"), { childList: true })"""
_FAINTEST = """() => new Promise((done) => {
    let least = 1;
    const end = performance.now() + 1000;
    (function look() {
        for (const it of document.querySelectorAll(".advice[aria-busy=false] button"))
            least = Math.min(least, getComputedStyle(it).opacity);
        if (performance.now() < end) requestAnimationFrame(look);
        else done(least);
    })();
})"""


def ready(page, label):
    offer = page.locator(".advice button[aria-disabled=false]", has_text=label)
    offer.wait_for()
    return offer


def settle(page, server):
    """Until the page would take another click."""
    server.until(bool)
    ready(page, "Take back")


@pytest.fixture
def delhi(visit):
    page, server = visit("table")
    server.play_on(parse_record(DELHI, "-"))
    return page, server


@pytest.mark.parametrize("how", ["click", "Enter"])
def test_a_double_press_on_ok_shows_nothing_of_the_next_players(delhi, how):
    page, server = delhi
    server.do(["e4", "e3"])
    twice(page, ready(page, "OK: score"), how)
    settle(page, server)
    expect(headline(page)).to_have_text("Cyan: choose a snake")
    expect(button(page, "Show Cyan's hand")).to_be_visible()
    assert server.snapshot.prompt == ("play", "choose")


def test_a_click_on_hint_just_as_it_takes_the_place_of_ok_does_nothing(delhi):
    page, server = delhi
    server.do(["e4", "e3"])
    score = ready(page, "OK: score")
    page.evaluate(_CLICK_HINT_AS_IT_COMES)
    score.click()
    expect(button(page, "Show Cyan's hand")).to_be_visible()
    settle(page, server)
    assert server.snapshot.prompt == ("play", "choose")


def test_a_late_second_enter_does_not_land_on_the_next_players_hint(delhi):
    page, server = delhi
    server.do(["e4", "e3"])
    ready(page, "OK: score").press("Enter")
    expect(headline(page)).to_have_text("Cyan: choose a snake")
    expect(page.locator(".advice")).to_be_focused()


@pytest.mark.parametrize("how", ["click", "Enter"])
def test_a_double_press_on_take_back_removes_one_turn(delhi, how):
    page, server = delhi
    server.do(["play A redraw", "play B redraw"])
    twice(page, ready(page, "Take back"), how)
    settle(page, server)
    assert [line for line in server.record.lines if "redraw" in line] == ["A redraw"]


@pytest.mark.parametrize("held", [False, True])
def test_enter_during_the_computers_swap_undoes_nothing(visit, held):
    page, server = visit("senet-box")
    server.finish(server.commands.play_on(parse_record(SWAP, "-"), [0, 1]))
    server.do(["move 19 21"])
    ready(page, "OK: make it final").focus()
    counts = []
    while "Orange threw" not in server.now().advice.headline or len(server.record.lines) < 3:
        page.keyboard.down("Enter") if held else page.keyboard.press("Enter")
        page.wait_for_timeout(40)
        counts.append(len(server.record.lines))
    assert counts == sorted(counts)
    assert server.record.lines[:2] == ["A 2 19-21", "B 3 1-4"]


def test_new_offers_neither_flicker_nor_lose_the_focus(visit):
    page, server = visit("senet-keys")
    server.play_on(parse_record("game: senet\nA 1 9-10", "-"))
    ready(page, "OK: throw").press("Enter")
    assert page.evaluate(_FAINTEST) == 1
    expect(page.locator(".advice .choice").first).to_be_focused()


def test_a_double_click_that_closes_a_dialog_presses_nothing_under_it(delhi):
    page, _ = delhi
    button(page, "New game").click()
    cancel = button(page, "Cancel")
    page.evaluate("() => { document.body.onclick = () => (document.title += '+'); }")
    cancel.dblclick(delay=30)
    assert page.title().count("+") == 1
