"""The library's list, bin and statistics, as a club would use them."""

import pytest
from playwright.sync_api import expect

from ludolux.library import Library
from ludolux_firmware.link.port import Link
from support.browser import twice
from support.club import conformance, stock
from support.page import served

PHONE = {"viewport": {"width": 360, "height": 740}}
DROP = """files => {
  const data = new DataTransfer();
  for (const [name, text] of Object.entries(files)) data.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", {dataTransfer: data, bubbles: true}));
}"""


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_filters_live_in_the_address(visit, tmp_path):
    stock(tmp_path, 10)
    page, _ = visit(at="#/library/games?player=%C3%A5se&since=2026-01-04", window=PHONE)
    count = page.locator(".title p")
    expect(count).to_have_text("5 games")
    page.get_by_label("Player", exact=True).select_option("")
    page.get_by_label("Opponent").select_option("computer")
    page.get_by_label("Order").select_option("oldest")
    expect(page.locator("a.game").first).to_contain_text("Jan 9")
    assert page.url.endswith("?opponent=computer&since=2026-01-04&sort=oldest")
    assert fits(page)
    page.reload()
    expect(page.locator("a.game")).to_contain_text(["Computer (medium)"] * 2)
    page.go_back()
    page.go_back()
    expect(count).to_have_text("8 games")
    page.get_by_label("Result").select_option("won")
    expect(page.get_by_text("Say who won")).to_be_visible()


def test_a_drop_adds_games_and_one_can_be_saved_deleted_and_brought_back(visit, tmp_path):
    text = "Our game\n" + conformance("senet-game-2", name_a="<b>Åse")
    text += "# " + "long " * 30_000
    page, _ = visit()
    expect(page.get_by_text("No games yet")).to_be_visible()
    files = {"ours.txt": text, "again.ludo": text, "bad.ludo": "game: senet\nA: 3 9-12"}
    page.evaluate(DROP, files | {"big.ludo": "#" * 3_000_000})
    told = ["added as ours.ludo", "already in the library", "bad.ludo, line 2", "limit of 1 MiB"]
    expect(page.locator(".news li")).to_contain_text(told)
    expect(page.locator("a.game")).to_contain_text("<b>Åse wins")
    with page.expect_download() as saving:
        page.get_by_role("button", name="Download ours.ludo").click()
    assert saving.value.suggested_filename == "senet-b-Åse-v-Cyan.ludo"
    assert saving.value.path().read_bytes() == text.encode()
    for way_back in ("Undo", "Restore"):
        page.get_by_role("button", name="Delete ours.ludo").click()
        expect(page.locator("a.game")).to_have_count(0)
        assert not (tmp_path / "ours.ludo").exists()
        if way_back == "Restore":
            page.get_by_role("link", name="Bin").click()
        page.get_by_role("button", name=way_back).click()
        expect(page.get_by_text("is back in the library")).to_be_visible()
        assert (tmp_path / "ours.ludo").read_bytes() == text.encode()


def test_a_pasted_mail_is_kept_as_the_game_alone_and_a_bad_one_stays_in_its_box(visit, tmp_path):
    game = "ludolux: 1\ngame: senet\nplayed-on: 1\n\nA 3 9-12\n"
    page, _ = visit(window=PHONE)
    box, button = page.get_by_label("paste a record"), page.get_by_text("Add pasted game")
    box.fill("game: senet\nA 5")
    button.click()
    expect(page.locator(".news")).to_contain_text("pasted, line 2")
    expect(box).to_have_value("game: senet\nA 5")
    box.click()
    box.fill(f"Between ourselves, I was lucky.\n\n{game}")
    button.click()
    expect(page.locator("a.game")).to_contain_text("Not rated: played on from another game")
    expect(box).to_have_value("")
    assert (tmp_path / "pasted.ludo").read_text() == game
    page.get_by_role("button", name="Replay it").click()
    expect(page.locator(".moves")).to_contain_text("moved 9 to 12")


@pytest.mark.parametrize("how", ["click", "tap", "Enter"])
@pytest.mark.parametrize(("tab", "button", "left"), [("bin", "Restore", 4), ("games", "Delete", 2)])
def test_a_double_press_moves_one_game(visit, tmp_path, tab, button, left, how):
    stock(tmp_path, 6)
    for number in range(3):
        Library(tmp_path).delete(f"{number}.ludo")
    page, _ = visit(at=f"#/library/{tab}")
    twice(page, page.get_by_role("button", name=button).first, how)
    expect(page.locator(".entry")).to_have_count(2)
    assert len(list(tmp_path.glob("*.ludo"))) == left


def test_a_player_is_renamed_and_a_double_click_undoes_one_renaming(visit, tmp_path):
    stock(tmp_path, 1, names=("Ligth", "Drak"))
    page, _ = visit(at="#/library/stats", window=PHONE)
    for old, new in (("Ligth", "Light"), ("Drak", "<b>Dark")):
        page.get_by_label("Old name").select_option(old)
        page.get_by_label("New name").click()
        page.get_by_label("New name").fill(new)
        page.get_by_role("button", name="Rename").click()
        expect(page.get_by_role("link", name=new)).to_be_visible()
    page.reload()
    twice(page, page.get_by_role("button", name="Undo"), "click")
    expect(page.get_by_role("link", name="Drak")).to_be_visible()
    expect(page.get_by_text("Ligth is now Light in 1 record.")).to_be_visible()


def test_warnings_go_with_their_causes(visit, tmp_path):
    (tmp_path / "bad.ludo").write_text("game: chess\n")
    (tmp_path / "vague.ludo").write_text("game: senet\ndate: 1/2/2026\n")
    page, _ = visit()
    expect(page.locator(".faults li")).to_contain_text(["unknown game", "is ambiguous"])
    page.get_by_role("button", name="Move to the bin").click()
    expect(page.locator(".faults li")).to_have_count(1)
    (tmp_path / "vague.ludo").write_text("game: senet\ndate: 1 Feb 2026\n")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".faults li")).to_have_count(0)


def test_who_is_winning_has_its_charts_and_analyses_a_few_games_unasked(visit, tmp_path):
    stock(tmp_path, 2, names=("Åse", "W" * 60, "<i>Zoë"))
    page, _ = visit(at="#/library/stats", window=PHONE)
    expect(page.locator("tbody tr")).to_have_count(3)
    expect(page.get_by_text("? is too few games to tell")).to_be_visible()
    expect(page.locator(".ratings polyline")).to_have_count(3)
    expect(page.get_by_role("heading", name="points a turn")).to_be_visible()
    expect(page.locator(".centred li")).to_have_count(2)
    page.get_by_label("Player", exact=True).select_option("<i>Zoë")
    expect(page.get_by_role("heading", name="Head to head: <i>Zoë")).to_be_visible()
    assert fits(page)
    page.get_by_role("link", name="Åse").click()
    expect(page.get_by_label("Player", exact=True)).to_have_value("Åse")


def test_back_returns_to_the_same_row_of_a_long_list(visit, tmp_path):
    for number in range(40):
        (tmp_path / f"{number}.ludo").write_text(f"game: senet\nname-a: Team {number}\nA 3 9-12")
    page, _ = visit(at="#/library/games?game=senet", window=PHONE)
    page.get_by_role("button", name="Show more").click()
    row = page.locator("a.game").nth(35)
    row.scroll_into_view_if_needed()
    place = row.bounding_box()
    row.click()
    expect(page.get_by_role("button", name="Name the players")).to_be_visible()
    page.go_back()
    expect(row).to_be_focused()
    assert row.bounding_box() == place


def test_a_name_in_the_standings_keeps_the_filters_and_no_match_names_them(visit, tmp_path):
    stock(tmp_path, 4)
    page, _ = visit(at="#/library/stats?game=senet&since=2030-01-01")
    expect(page.locator(".empty p")).to_have_text("Game: Senet · From: 2030-01-01")
    page.get_by_label("From").fill("2026-01-02")
    page.get_by_role("link", name="Åse").click()
    assert page.url.endswith("games?game=senet&since=2026-01-02&player=%C3%85se")


def test_a_game_in_the_bin_can_be_opened_and_the_bin_emptied(visit, tmp_path):
    stock(tmp_path, 2)
    Library(tmp_path).delete("0.ludo")
    page, _ = visit(at="#/library/bin")
    page.locator("a.game").click()
    expect(page.get_by_text("This game is in the bin.")).to_be_visible()
    page.go_back()
    page.get_by_role("button", name="Empty the bin").click()
    page.locator("dialog").get_by_role("button", name="Empty the bin").click()
    expect(page.get_by_text("The bin is empty")).to_be_visible()
    assert [file.name for file in tmp_path.rglob("*.ludo")] == ["1.ludo"]


@pytest.mark.parametrize("as_real", [False, True])
def test_play_on_is_offered_only_for_a_game_that_the_board_can_play(visit, tmp_path, as_real):
    (tmp_path / "delhi.ludo").write_text("game: delhi\nseats: 2")
    page, server = visit("senet-box", "#/replay/delhi.ludo", as_real=as_real)
    expect(page.get_by_text("This board can't play Snakes of Delhi.")).to_be_visible()
    expect(page.get_by_role("button", name="Play on")).to_have_count(0)
    page.goto(f"{server.address}#/replay/live")
    expect(page.get_by_role("button", name="Play on")).to_be_visible()


def test_a_game_that_a_real_board_was_not_flashed_with_is_not_offered(visit, tmp_path, monkeypatch):
    say = Link.say

    def greet(link, topic, *fields):
        say(link, topic, *((*fields[:8], "senet") if fields[:1] == ("hello",) else fields))

    monkeypatch.setattr(Link, "say", greet)
    (tmp_path / "delhi.ludo").write_text("game: delhi\nseats: 2")
    page, _ = visit("starter", "#/replay/delhi.ludo", as_real=True)
    expect(page.get_by_text("This board can't play Snakes of Delhi.")).to_be_visible()
    page.get_by_role("link", name="Play", exact=True).click()
    page.get_by_role("button", name="New game").click()
    expect(page.locator(".picker input")).to_have_count(1)


def test_a_stopped_server_is_named(open_page, tmp_path):
    stock(tmp_path, 1)
    with served(tmp_path) as server:
        page = open_page(f"{server.address}#/library/stats")
        page.locator("tbody").wait_for()
    expect(page.locator(".outage")).to_be_visible()
    page.get_by_label("Game", exact=True).select_option("senet")
    expect(page.locator("main .notice")).to_contain_text("Ludolux has stopped")
