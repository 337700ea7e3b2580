"""The replay, the library and the rules; the keyboard, a phone, and the dark."""

import re
import shutil
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from ludolux.records import parse_record, read_record
from support.browser import button, headline
from support.cli import CONFORMANCE
from support.page import served

RECORDS = CONFORMANCE / "records"
PHONE = {"viewport": {"width": 340, "height": 700}, "has_touch": True}
MARKUP = "<img src=x onerror=alert(1)><b>"
SENET = "game: senet\nA 1 9-10\nA 3 10-13\nB 2 8-10\nA 4 7-11\n"
DELHI = "game: delhi\nseats: 2\nA draw Rs Rc Gh Yc Js\nB draw Bs Bs Bs Bc Bh\n"


def test_a_replay_steps_scrubs_plays_and_keeps_its_place(visit):
    page, _ = visit(opened=parse_record(SENET, "-"))
    told = page.locator(".told")
    expect(told).to_have_text("The start.")
    page.keyboard.press("ArrowRight")
    expect(told).to_have_text("Orange threw 1 and swapped 9 with 10.")
    page.keyboard.press("End")
    page.keyboard.press("ArrowLeft")
    expect(told).to_have_text("Cyan threw 2 and moved 8 to 10.")
    expect(page.locator(".moves [aria-current]")).to_contain_text("8 to 10")
    page.get_by_role("slider").fill("2")
    expect(page).to_have_url(re.compile("/replay/opened/2$"))
    page.reload()
    expect(told).to_have_text("Orange threw 3 and moved 10 to 13.")
    page.locator(".moves button", has_text="The start").click()
    page.get_by_label("Speed").select_option(label="Quick")
    button(page, "Play").click()
    expect(told).to_have_text("Orange threw 4 and moved 7 to 11.")
    expect(button(page, "Play")).to_be_visible()


def test_a_finished_delhi_game_shows_hands_turning_points_and_files(visit):
    page, _ = visit(opened=read_record(RECORDS / "delhi-game-0.ludo"))
    expect(page.get_by_role("img", name="Hand: ")).to_have_count(2)
    point = page.locator(".turning button").first
    point.click()
    move = re.search(r"Move (\d+)", point.inner_text())[1]
    expect(page.locator(".place")).to_have_text(f"{move} / 37")
    with page.expect_download() as saving:
        button(page, "PNG").click()
    assert saving.value.suggested_filename == f"delhi-Orange-v-Cyan-move-{move}.png"
    with Image.open(saving.value.path()) as picture:
        assert picture.format == "PNG"


def test_names_and_comments_stay_text_and_results_follow_them(visit, tmp_path):
    text = (RECORDS / "senet-game-2.ludo").read_text().rstrip()
    (tmp_path / "a #1.ludo").write_text(f"date: {MARKUP}\n{text} # {MARKUP}")
    (tmp_path / "bad.ludo").write_text(f"game: {MARKUP}")
    page, _ = visit()
    expect(page.locator(".notice").first).to_contain_text(
        f"bad.ludo, line 1: unknown game '{MARKUP}"
    )
    page.locator("a.game").click()
    button(page, "Name the players").click()
    page.get_by_role("textbox", name="Orange").fill(MARKUP)
    page.keyboard.press("Enter")
    expect(page.locator(".name").first).to_have_text(MARKUP)
    expect(page.locator(".moves small").last).to_have_text(f"“{MARKUP}”")
    assert page.locator("main img").count() == 0
    page.get_by_role("link", name="Library").click()
    expect(page.locator("a.game")).to_contain_text(f"{MARKUP} wins")
    assert page.locator("main img").count() == 0
    page.get_by_role("link", name="Who is winning").click()
    expect(page.locator("tbody th").first).to_have_text(MARKUP)
    expect(page.locator("tbody td").first).to_have_text("1")
    assert page.locator("main img").count() == 0


def test_play_on_from_a_move_by_keyboard_alone(visit):
    page, server = visit("senet-box", opened=parse_record(f"name-b: S\n{SENET}", "-"))
    expect(page.locator(".told")).to_have_text("The start.")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".place")).to_have_text("1 / 4")
    button(page, "Play on from here").press("Enter")
    page.get_by_role("dialog").get_by_role("combobox").last.select_option("hard")
    button(page, "Play on").press("Enter")
    expect(headline(page)).to_have_text("Orange to throw")
    expect(page.locator(".player small")).to_have_text(["To play", "Computer: hard"])
    expect(page.locator(".player .name")).to_have_text(["Orange", "Cyan"])
    expect(button(page, "OK: throw the sticks")).to_be_enabled()
    button(page, "OK: throw the sticks").press("Enter")
    expect(headline(page)).to_contain_text("choose a move")
    expect(page.locator(".choice").first).to_be_focused()  # It stays on the next thing to do.
    throw = int(server.record.lines[-1][2])
    page.get_by_label("10, Orange's piece").press("Enter")
    for key in ["ArrowDown", *["ArrowLeft"] * (throw - 1), "Enter"]:
        page.keyboard.press(key)
    expect(headline(page)).to_contain_text(f"10 to {10 + throw}. Press OK")
    page.keyboard.press("o")
    server.wait(lambda now: now.record.lines[:2] == ["A 1 9-10", f"A {throw} 10-{10 + throw}"])


def test_playing_on_from_the_start_goes_to_the_board_and_not_the_welcome(visit):
    page, _ = visit("senet-keys", opened=parse_record(SENET, "-"))
    button(page, "Play on from here").click()
    button(page, "Play on").click()
    expect(button(page, "OK: throw the sticks")).to_be_visible()


def test_push_buttons_and_a_held_menu_button(visit):
    page, server = visit("senet-keys")
    server.play_on(parse_record(SENET + "A 2", "-"))
    expect(headline(page)).to_contain_text("Orange threw 2")
    button(page, "MENU").hover()
    page.mouse.down()
    expect(headline(page)).to_contain_text("Hint: ")
    page.mouse.up()
    button(page, "13").click()
    expect(headline(page)).to_have_text("Orange threw 2: 13 to 15")
    button(page, "15").click()
    server.wait(lambda now: "A 2 13-15" in now.record.lines)


def test_a_hand_shows_when_asked_and_the_arrow_keys_are_the_pad(visit):
    page, server = visit("table-pad")
    server.play_on(parse_record(DELHI, "-"))
    expect(headline(page)).to_contain_text("choose a snake")
    hand = page.locator(".rack svg")
    expect(hand).to_have_count(0)
    button(page, "Show Orange's hand").click()
    tiles = "Hand: red straight, red curve, green head, yellow curve"
    expect(hand).to_have_attribute("aria-label", f"{tiles}, joker straight")
    for key, words in [
        ("ArrowRight", "blue snake from a4"),
        ("o", "which way"),
        ("ArrowRight", "1 tile"),
        ("o", "Cyan"),
    ]:
        page.keyboard.press(key)
        expect(headline(page)).to_contain_text(words)
        if words == "1 tile":  # The joker is on the board by now.
            expect(hand).to_have_attribute("aria-label", tiles)
    assert server.record.lines[2] == "A lay a4 Js"
    expect(button(page, "Show Cyan's hand")).to_be_visible()
    expect(hand).to_have_count(0)
    button(page, "Show Cyan's hand").click()
    expect(hand).to_have_attribute("aria-label", re.compile("Hand: (blue straight, ){3}"))


def test_a_real_board_is_mirrored_and_its_absence_is_shown(visit):
    page, server = visit("senet-keys", as_real=True)
    server.play_on(parse_record(SENET, "-"))
    expect(page.locator("#connection")).to_have_text("Board connected")
    expect(page.locator(".told")).to_contain_text("Orange threw 4 and moved 7 to 11.")
    expect(page.locator(".told small")).to_have_text("A 4 earns Orange another throw.")
    assert page.locator(".device, .advice button").count() == 0
    page.get_by_role("link", name="Replay").click()
    button(page, "Show on the board").click()
    server.wait(lambda now: now.watching)
    page.get_by_role("link", name="Play", exact=True).click()
    server.wait(lambda now: not now.watching and now.prompt[0] == "play")
    server.board.__exit__(None, None, None)
    expect(page.locator("#connection")).to_have_text("Board not connected")
    expect(headline(page)).to_have_text("Waiting for the board")


def test_a_page_left_open_says_that_the_server_stopped_and_follows_the_next(browser, tmp_path):
    with browser.new_page() as page:
        with served(tmp_path, "table") as server:
            page.goto(server.address)
            button(page, "Go straight to the board").click()
        expect(headline(page)).to_have_text("Ludolux has stopped")
        button(page, "OK").click()
        expect(page.locator("#toast")).to_contain_text("Start it again")
        with served(tmp_path, port=urlsplit(server.address).port):
            expect(page.get_by_role("heading", name="No board here")).to_be_visible()


def test_every_view_fits_a_phone(visit, tmp_path):
    record = (RECORDS / "delhi-midgame-5.ludo").read_text()
    (tmp_path / "a.ludo").write_text(f"name-a: {'W' * 40}\n{record}")
    shutil.copy(RECORDS / "delhi-bad-colour.ludo", tmp_path)
    page, server = visit("table", window=PHONE, share=True)
    for view, last in [
        ("play", ".welcome img"),
        ("library", "a.game"),
        ("replay/a.ludo", ".chart"),
        ("rules/senet", "figure:has-text('water')"),
        ("rules/delhi", "figure:has-text('joker')"),
        ("phones", ".links svg"),
        ("play", ".rack"),
    ]:
        if last == ".rack":
            server.play_on(read_record(tmp_path / "a.ludo"))
        page.goto(f"{server.address}#/{view}")
        page.locator(last).first.wait_for()
        assert page.evaluate("document.documentElement.scrollWidth") <= 340, view


_WORST_CONTRAST = """() => {
    const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
    const light = (colour) => channels(colour).slice(0, 3)
        .map((level) => ((level / 255 + 0.055) / 1.055) ** 2.4)
        .reduce((sum, level, at) => sum + level * [0.2126, 0.7152, 0.0722][at], 0.05);
    const ground = (it) => {
        const colour = getComputedStyle(it).backgroundColor;
        return channels(colour)[3] === 0 ? ground(it.parentElement) : colour;
    };
    const worded = [...document.querySelectorAll("body :not(svg, svg *, .device, .device *)")]
        .filter((it) => it.offsetParent && [...it.childNodes].some((node) => node.data?.trim()));
    const ratios = worded.map((it) => light(getComputedStyle(it).color) / light(ground(it)));
    return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_stands_out_in_both_schemes_and_the_switch_is_remembered(visit, scheme):
    def is_dark():
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(re.search(r"\d+", colour)[0]) < 128

    page, server = visit("senet-keys", window={"color_scheme": scheme})
    server.play_on(parse_record(SENET + "A 2", "-"))
    for view, last in [("play", ".choice"), ("replay/live", ".chart"), ("rules", "figure")]:
        page.goto(f"{server.address}#/{view}")
        page.locator(last).first.wait_for()
        assert page.evaluate(_WORST_CONTRAST) >= 4.5, view
    assert is_dark() == (scheme == "dark")
    button(page, "Switch between light and dark").click()
    page.reload()
    page.locator("figure").first.wait_for()
    assert is_dark() == (scheme == "light")


def test_an_illegal_swap_is_refused_with_its_reason(visit):
    page, server = visit("senet-box")
    server.play_on(parse_record("game: senet\nA 3", "-"))
    server.do(["tidy"], "choose a move")
    page.get_by_label("5, Orange's piece").drag_to(page.get_by_label("6, Cyan's piece"))
    expect(headline(page)).to_have_text("5 can't swap with 6")
    button(page, "OK").click()
    expect(page.locator(".refusal")).to_contain_text("from 5 that is to 8, not 6")
    button(page, "Put the pieces right").click()
    expect(headline(page)).to_have_text("Orange threw 3: choose a move")
    assert server.record.lines == ["A 3"]


def test_the_hands_of_a_game_that_was_given_up_can_be_shown(visit, tmp_path):
    record = parse_record(f"id: ab-1-00\nrevision: 2\n{DELHI}", "-")
    (tmp_path / "a.ludo").write_text(record.text())
    page, _ = visit(at="#/replay/a.ludo")
    button(page, "It was given up: show the hands").click()
    expect(page.get_by_role("img", name="Hand: ")).to_have_count(2)
