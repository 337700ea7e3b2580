"""From 320 to 430 px wide, and in landscape, nothing overlaps, and a turn needs no scrolling."""

import shutil

import pytest
from playwright.sync_api import expect

from ludolux.records import parse_record
from support.browser import button
from support.cli import CONFORMANCE
from support.layout import layout_faults

NAMES = "name-a: The Orange Team of the Long Table\nname-b: Cyan-with-no-space-in-its-name\n"
DEAL = "A draw Rs Rc Gh Yc Js\nB draw Bs Bs Bs Bc Bh\n"
DEAL += "C draw Gs Gs Gs Gc Gc\nD draw Ys Ys Ys Yc Yh\n"
DELHI = f"game: delhi\nseats: 4\n{NAMES}{DEAL}"
SENET = f"game: senet\n{NAMES}A 3"


def start(server, text):
    record = parse_record(text, "-")
    server.finish(server.commands.play_on(record, [0, 0, 2, 3][: record.game().seats]))


@pytest.mark.parametrize(
    ("build", "text"),
    [("senet-box", SENET), ("table", DELHI), ("table-pad", DELHI), ("starter", DELHI)],
    ids=["senet-box", "table", "table-pad", "starter"],
)
def test_the_virtual_board(visit, build, text):
    page, server = visit(build)
    start(server, text)
    if text == DELHI:
        page.locator(".rack button").click()
        page.locator(".rack svg").wait_for()
    expect(page.locator(".turn-line")).to_contain_text("Long Table to play")
    assert layout_faults(page, ".face", ".turn-line", *[".rack svg"] * (text == DELHI)) == {}


def test_new_game(visit):
    page, _ = visit("table")
    button(page, "Play Snakes of Delhi").click()
    assert layout_faults(page) == {}
    page.get_by_role("radio", name="Senet").check()
    assert layout_faults(page) == {}


def test_a_phone(visit, open_page):
    _, server = visit("table-pad", "#/phones", share=True)
    phone = open_page(server.sources.links.url(0))
    for text, more in ((DELHI, [".own-hand svg"]), (SENET, [])):
        start(server, text)
        expect(phone.locator(".player")).to_have_count(4 if more else 2)
        phone.locator("body.your-turn").wait_for()
        assert layout_faults(phone, ".picture svg", "h1", *more) == {}


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_a_hint_is_read_where_it_was_asked_for(visit, open_page, size):
    page, server = visit("table-pad", share=True)
    start(server, DELHI)
    viewport = dict(zip(("width", "height"), size, strict=True))
    phone = open_page(server.sources.links.url(0), {"viewport": viewport})
    expect(page.locator(".advice")).to_contain_text("Long Table can play on their phone")
    button(phone, "Hint").click()
    expect(phone.get_by_role("heading", name="Hint")).to_be_visible()
    phone.evaluate("scrollTo(0, 300)")
    expect(phone.get_by_role("heading", name="Hint")).to_be_in_viewport(ratio=1)


def test_the_library_and_a_replay(visit, tmp_path):
    shutil.copy(CONFORMANCE / "records" / "delhi-game-1.ludo", tmp_path)
    page, _ = visit(at="#/library")
    page.locator("a.game").wait_for()
    assert layout_faults(page) == {}
    page.locator("a.game").click()
    page.locator(".player .hand").first.wait_for()
    assert layout_faults(page) == {}
