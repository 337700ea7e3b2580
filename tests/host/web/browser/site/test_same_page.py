"""The page's main tests, run against the site, and then what only the site's page has."""

import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from host.web.browser import test_library_pages as library
from host.web.browser import test_views as views
from host.web.browser import test_whole_games as whole_games
from ludolux.records import parse_record
from support.browser import button, headline
from support.club import conformance, stock
from support.layout import layout_faults
from support.table import Table
from support.web_serial import WebSerial

test_replay = views.test_a_replay_steps_scrubs_plays_and_keeps_its_place
test_names = views.test_names_and_comments_stay_text_and_results_follow_them
test_keyboard = views.test_play_on_from_a_move_by_keyboard_alone
test_hands = views.test_a_hand_shows_when_asked_and_the_arrow_keys_are_the_pad
test_adding = library.test_a_drop_adds_games_and_one_can_be_saved_deleted_and_brought_back


@pytest.mark.long
class TestMore:
    test_buttons = staticmethod(views.test_push_buttons_and_a_held_menu_button)
    test_dragging = staticmethod(views.test_an_illegal_swap_is_refused_with_its_reason)
    test_filters = staticmethod(library.test_filters_live_in_the_address)
    test_pasting = staticmethod(
        library.test_a_pasted_mail_is_kept_as_the_game_alone_and_a_bad_one_stays_in_its_box
    )
    test_standings = staticmethod(
        library.test_who_is_winning_has_its_charts_and_analyses_a_few_games_unasked
    )

    @pytest.mark.parametrize(
        "play",
        [
            whole_games.test_senet_by_dragging,
            whole_games.test_delhi_against_the_computer_on_the_table,
        ],
    )
    def test_a_whole_game(self, visit, tmp_path, monkeypatch, play):
        whole_games._hurry.__wrapped__(monkeypatch)
        play(visit, tmp_path)


def test_ur_is_played_against_the_computer(visit):
    page, server = visit("starter")
    page.get_by_role("button", name="Play The Royal Game of Ur").click()
    button(page, "Start").click()
    server.wait(lambda now: now.record.header["game"] == "ur")
    while not any(line.startswith("B") for line in server.record.lines[:-1]):
        page.locator(".advice button:not([aria-disabled=true])").first.dispatch_event("click")


def test_every_game_is_offered_on_a_laptops_first_screen(visit):
    page, _ = visit("starter", window={"viewport": {"width": 1280, "height": 800}})
    expect(button(page, "Play The Royal Game of Ur")).to_be_in_viewport()


def test_a_phone_shows_the_board_the_hand_and_the_turn_together(visit):
    page, _ = visit("starter")
    button(page, "Play Snakes of Delhi").click()
    button(page, "Start").click()
    button(page, "OK: deal the tiles").click()
    page.locator(".rack svg").wait_for()
    assert layout_faults(page, ".face", ".turn-line", ".rack svg") == {}


def test_a_lesson_starts(visit):
    page, server = visit("starter")
    page.get_by_role("button", name="Learn it").first.click()
    server.wait(lambda now: now.prompt[0] == "lesson")


def test_all_games_are_saved_as_one_file_and_brought_back(visit, tmp_path):
    stock(tmp_path, 3)
    before = {file.name: file.read_bytes() for file in tmp_path.glob("*.ludo")}
    page, _ = visit()
    with page.expect_download() as saving:
        button(page, "Save all games").click()
    data = saving.value.path().read_bytes()
    assert sorted(zipfile.ZipFile(io.BytesIO(data)).namelist()) == sorted(before)
    page.get_by_role("button", name="Delete 1.ludo").click()
    expect(page.locator("a.game")).to_have_count(2)
    with page.expect_file_chooser() as choosing:
        button(page, "Bring them back").click()
    choosing.value.set_files({"name": "all.zip", "mimeType": "application/zip", "buffer": data})
    expect(page.locator(".news")).to_contain_text("2 here already, 1 brought back")
    assert {file.name: file.read_bytes() for file in tmp_path.glob("*.ludo")} == before


def test_a_dropped_record_is_analysed_and_its_link_opens_it_again(visit):
    page, _ = visit("senet-keys")
    page.evaluate(library.DROP, {"a.txt": conformance("delhi-game-0", name_a="<b>Åse")})
    expect(page.locator(".turning button").first).to_be_visible()
    page.context.grant_permissions(["clipboard-write"])
    button(page, "Copy a link").click()
    expect(page.get_by_label("The link")).to_have_value(re.compile("/any/path/#/replay/r1-"))
    link = page.get_by_label("The link").input_value()
    page.goto(link)
    expect(page.locator(".name").first).to_have_text("<b>Åse")
    page.goto(link[:-20])
    expect(page.locator("main")).to_contain_text("cut short")


def test_a_full_store_is_told_of_until_it_has_room(visit, booted):
    page, server = visit("senet-keys")
    booted.worker.evaluate(
        """() => {
            self.put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = () => { throw new DOMException("It is full") };
        }"""
    )
    try:
        server.do(["ok"])
        expect(page.locator(".unkept")).to_contain_text("not keeping your games")
    finally:
        booted.worker.evaluate("void (IDBObjectStore.prototype.put = self.put)")
    page.get_by_role("link", name="Library").click()
    expect(page.locator(".unkept")).to_have_count(0)


def test_the_virtual_board_rests_while_its_tab_is_hidden(visit, booted):
    def seconds_after(hidden):
        page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        page.wait_for_timeout(300)
        return booted.python("result = edge.sources.runner.session.virtual.seconds")

    page, _ = visit("senet-keys")
    stopped_at = seconds_after(hidden=True)
    assert seconds_after(hidden=True) == stopped_at
    assert seconds_after(hidden=False) > stopped_at


def test_the_board_is_changed_and_back_returns_to_the_first(visit):
    page, _ = visit("senet-keys")
    page.get_by_label("Board", exact=True).select_option("starter")
    expect(button(page, "Play Snakes of Delhi")).to_be_visible()
    page.go_back()
    expect(button(page, "Play Senet")).to_be_visible()
    expect(page.get_by_label("Board", exact=True)).to_have_value("senet-keys")
    expect(button(page, "Play Snakes of Delhi")).to_have_count(0)


def test_each_build_shows_its_parts_and_says_that_the_firmware_is_missing(visit):
    page, _ = visit(at="#/build", window=library.PHONE)
    expect(page.locator("main")).to_contain_text("MicroPython could not be downloaded")
    for name in page.get_by_role("navigation", name="Builds").get_by_role("link").all_inner_texts():
        page.get_by_role("link", name=name, exact=True).click()
        expect(page.get_by_role("heading", name=f"Build {name}", exact=True)).to_be_visible()
        expect(page.locator(".kit table").first).to_contain_text("Quantity")
        page.locator(".kit img").evaluate_all("(all) => Promise.all(all.map((it) => it.decode()))")
        assert library.fits(page), name


def test_a_browser_with_no_web_serial_is_told_which_have_it(visit):
    page, _ = visit(
        "senet-keys", prepare=lambda page: page.add_init_script("delete Navigator.prototype.serial")
    )
    page.get_by_label("Board", exact=True).select_option("usb")
    expect(page.locator("#toast")).to_contain_text("Chrome and Edge")
    page.get_by_role("link", name="Build").click()
    expect(page.locator("main")).to_contain_text("Chrome and Edge")


@pytest.fixture
def used_board(visit, tmp_path_factory):
    """The Build view, and a board with an earlier game on it that is not yet connected."""
    table, ports = Table(tmp_path_factory.mktemp("elsewhere"), "senet-keys"), []
    for lines in ("A 3 9-12", "A 2 9-11"):
        table.play_on(parse_record(f"game: senet\n{lines}", "-"))
    page, _ = visit(at="#/build", prepare=lambda page: ports.append(WebSerial(page, table.board)))
    return page, table, ports[0]


def test_a_used_boards_games_are_fetched_and_it_is_never_told_that_they_are_safe(
    used_board, tmp_path
):
    page, _, port = used_board
    button(page, "Fetch its games first").click()
    expect(page.get_by_text("This browser has all its games")).to_be_visible()
    fetched = [parse_record(file.read_bytes(), "-").lines[0] for file in tmp_path.glob("*.ludo")]
    assert sorted(fetched) == ["A 2 9-11", "A 3 9-12"]
    seconds = port.board.seconds
    while port.board.seconds < seconds + 3:
        page.wait_for_timeout(50)
    assert b"fetch" in port.heard
    assert b"got" not in port.heard


def test_a_move_made_while_the_cable_is_pulled_catches_up(used_board):
    page, table, port = used_board
    page.get_by_role("link", name="Play", exact=True).click()
    page.get_by_label("Board", exact=True).select_option("usb")
    expect(page.locator(".told")).to_contain_text("moved 9 to 11")
    port.cable = "out"
    expect(headline(page)).to_have_text("Waiting for the board")
    table.do(["undo"])
    port.cable = "taken"
    expect(page.get_by_text("Close any other program")).to_be_visible()
    port.cable = "in"
    expect(page.locator("#connection")).to_have_text("Board connected")
    expect(page.locator(".told")).not_to_contain_text("moved 9 to 11")
    expect(page.get_by_text("Close any other program")).to_have_count(0)
