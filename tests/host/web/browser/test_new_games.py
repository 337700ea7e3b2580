"""New game and Play on start what their dialogs show."""

import pytest
from playwright.sync_api import expect

from ludolux.records import parse_record
from ludolux.records.record import names_in
from support.browser import button

THREE = parse_record(
    "game: delhi\nseats: 3\nname-a: Light\nname-c: Dark\nA draw Rs Rc Gh Yc Js", "-"
)
DEALT = "game: delhi\nseats: 2\nA draw Rs Rc Gh Yc Js\nB draw Bs Bs Bs Bc Bh\n"


@pytest.fixture
def asking(visit):
    """The dialog is open over a game of three, in which B is the computer."""
    page, server = visit("table-pad", window={"viewport": {"width": 340, "height": 700}})
    server.finish(server.commands.play_on(THREE, [0, 3, 0]))
    expect(page.locator(".player")).to_have_count(3)
    button(page, "New game").click()
    return page, server


def values(fields):
    return [field.input_value() for field in fields.all()]


def start(page, server):
    """The new game's names and levels."""
    before = server.record.header["id"]
    button(page, "Start").click()
    now = server.until(lambda now: now.snapshot.record.header["id"] != before)
    seats = now.moment.game.seats
    return names_in(now.snapshot.record.header)[:seats], list(now.snapshot.levels[:seats])


def test_it_starts_from_the_seats_levels_and_names_in_play(asking):
    page, server = asking
    assert values(page.get_by_role("combobox")) == ["person", "hard", "person", ""]
    assert values(page.get_by_role("textbox")) == ["Light", "Dark"]
    assert page.get_by_role("dialog").evaluate("(it) => it.scrollWidth <= it.clientWidth")
    assert start(page, server) == (["Light", "", "Dark"], [0, 3, 0])


def test_a_name_that_is_not_shown_is_not_saved(asking):
    page, server = asking
    for seat, player in enumerate(["easy", "person"]):
        page.get_by_role("combobox").nth(seat).select_option(player)
    page.get_by_label("Name for Cyan").fill("Blue")
    page.get_by_label("Name for Pink").clear()
    assert start(page, server) == (["", "Blue", ""], [1, 0, 0])


def test_an_empty_seat_before_a_filled_one_is_refused_in_words(asking):
    page, server = asking
    page.get_by_role("combobox").nth(2).select_option("")
    page.get_by_role("combobox").nth(3).select_option("person")
    page.get_by_label("Name for Lime").fill("Blue")
    button(page, "Start").click()
    assert "choose Pink too" in page.evaluate("document.activeElement.validationMessage")
    page.get_by_role("combobox").nth(2).select_option("easy")
    assert start(page, server) == (["Light", "", "", "Blue"], [0, 3, 1, 0])


def test_a_hidden_game_is_played_on_and_stays_hidden(visit, tmp_path):
    text = parse_record(f"id: ab-1-00\nrevision: 2\n{DEALT}A lay e5 Rs\nA draw Bh", "-").text()
    (tmp_path / "a.ludo").write_text(text)
    page, server = visit("table-pad", "#/replay/a.ludo/1")
    expect(page.locator(".told")).to_contain_text("laid 1 tile")
    button(page, "Play on from here").click()
    button(page, "Play on").click()
    expect(button(page, "Show Cyan's hand")).to_be_visible()
    expect(page.get_by_role("img", name="Hand: ")).to_have_count(0)
    assert server.record.lines[-2:] == ["A lay e5 Rs", "A draw Bh"]
    assert (tmp_path / "a.ludo").read_text() == text
