"""A family at the table, each with a phone: a browser context of its own for every link."""

import re
import time

from playwright.sync_api import expect

from ludolux.live.links import ONLOOKER
from ludolux.records import parse_record
from ludolux.web import admission
from support.phone import stalled_phone

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SMALL = "game: delhi\nseats: 3\nlayout: R>..../G>...O/....B</O..Y^.\n"
DEALT = "game: delhi\nseats: 2\nA draw Rs Rc Gh Yc Js\nB draw Bs Bs Bs Bc Bh\n"


def phones(open_page, server, *seats):
    return [open_page(server.sources.links.url(seat), PHONE) for seat in seats]


def tap(target):
    """With a pause, as the page takes two quick taps on one spot for a double tap."""
    time.sleep(0.36)
    target.tap()


def step(target):
    """Tap, and wait for the next screen of choices."""
    old = target.page.locator(".things button").first.element_handle()
    tap(target)
    old.wait_for_element_state("hidden")


def play_out(server, seated):
    """Whoever's phone says so touches the last marked cell until a line can be played."""
    while not (now := server.until(lambda now: now.playing)).moment.game.winners():
        phone = seated[now.moment.game.seat]
        phone.locator("body.your-turn .things button").first.wait_for()
        while not (done := phone.locator(".things .primary")).count():
            marked = phone.locator(".spots .picked + rect")
            step(marked.last if marked.count() else phone.locator(".things .choice").first)
        step(done)
        server.wait(lambda later, now=now: later.place != now.snapshot.place)
        number = server.until(bool).moment.number
        if number > 1:
            for each in seated:
                each.wait_for_function(
                    _HAS_MOVE, arg=number - now.moment.game.may_pause, polling=10
                )


_HAS_MOVE = "(move) => Number(document.querySelector('.moves .number')?.textContent) >= move"


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= 360


def test_three_play_a_whole_game_of_delhi_by_touch(visit, open_page):
    laptop, server = visit("table", "#/phones", share=True)
    server.play_on(parse_record(SMALL, "-"))
    *seated, onlooker = phones(open_page, server, 0, 1, 2, ONLOOKER)
    play_out(server, seated)
    game = server.record.game()
    laptop.get_by_role("link", name="To the game").click()
    for page in (*seated, onlooker, laptop):
        expect(page.locator(".score")).to_have_text([str(game.score(at)) for at in range(3)])
        expect(page.locator(".moves")).to_contain_text("The game is over: ")
    assert sum("lay" in line for line in server.record.lines) >= 6
    assert [page.locator("svg[aria-label^=Hand]").count() for page in seated] == [1, 1, 1]
    assert onlooker.locator("svg[aria-label^=Hand], button").count() == 0
    assert all(map(fits, seated))


def test_two_finish_a_game_of_senet_and_the_boards_pieces_follow(visit, open_page):
    _, server = visit("senet-box", "#/phones", share=True)
    server.play_on(parse_record("game: senet\nposition: ........../........../.....A.BAB A", "-"))
    seated = phones(open_page, server, 0, 1)
    play_out(server, seated)
    for phone in seated:
        expect(phone.locator("h1")).to_contain_text("wins")
    server.until(lambda now: now.pieces.placed == now.surface.pieces)


def test_a_phone_says_why_not_and_its_cells_are_large_enough(visit, open_page):
    _, server = visit("table-pad", "#/phones", share=True)
    server.play_on(parse_record(DEALT, "-"))
    first, second = phones(open_page, server, 0, 1)
    tap(second.locator("[data-spot='34']"))
    expect(second.locator(".refusal")).to_have_text("It is Orange's turn.")
    step(first.get_by_role("button", name="Red e4"))
    step(first.locator("[data-spot='24']"))
    tap(first.get_by_role("button", name="Head"))
    expect(first.locator(".refusal")).to_contain_text("A head must be laid alone")
    assert first.locator("[data-spot='0']").bounding_box()["width"] >= 32
    sizes = [button.bounding_box() for button in first.get_by_role("button").all()]
    assert min(min(box["width"], box["height"]) for box in sizes) >= 44
    first.get_by_text("Rules", exact=True).tap()
    expect(first.get_by_role("heading", name="Tunnels")).to_be_visible()
    assert fits(first)


def test_a_double_tap_does_not_confirm_what_it_has_just_asked(visit, open_page):
    _, server = visit("table-pad", "#/phones", share=True)
    server.play_on(parse_record(DEALT, "-"))
    (phone,) = phones(open_page, server, 0)
    phone.get_by_role("button", name="Redraw").wait_for()
    phone.evaluate(
        """() => new Promise((done) => {
            const [first, second] = [0, 1].map(() => new MouseEvent("click", { clientX: 9 }));
            const things = document.querySelector(".things");
            new MutationObserver((_, observer) => {
                observer.disconnect();
                done(things.firstChild.dispatchEvent(second));
            }).observe(things, { childList: true });
            [...things.children].find((it) => it.textContent == "Redraw").dispatchEvent(first);
        })"""
    )
    step(phone.get_by_role("button", name="Cancel"))
    expect(phone.locator("h1")).to_have_text("Your turn")
    assert len(server.record.lines) == 2


def test_a_phone_comes_back_after_the_network_or_a_reload_but_not_after_a_renewal(visit, open_page):
    laptop, server = visit("table-pad", "#/phones", share=True)
    server.play_on(parse_record(DEALT, "-"))
    phone = open_page(laptop.locator(".links a").nth(1).get_attribute("href"), PHONE)
    expect(laptop.locator(".links li").nth(1)).to_contain_text("1 phone connected")
    phone.context.set_offline(True)
    expect(phone.locator("h1")).to_contain_text("Looking for the laptop")
    server.do(["play A lay e5 Rs"])
    phone.context.set_offline(False)
    for _ in range(2):
        expect(phone.locator("h1")).to_have_text("Your turn")
        expect(phone.locator(".moves")).to_contain_text("laid 1 tile")
        expect(phone.locator(".own-hand svg")).to_have_attribute(
            "aria-label", re.compile("blue head")
        )
        phone.reload()
    expect(phone.locator("h1")).to_have_text("Your turn")
    laptop.get_by_role("button", name="Renew Cyan").click()
    expect(phone.locator("h1")).to_have_text("This link doesn't work any more")
    assert phone.locator(".own-hand svg").count() == 0


def test_a_tab_that_is_cut_off_says_so_and_a_dead_link_has_a_page(visit, open_page, monkeypatch):
    monkeypatch.setattr(admission, "MOST_PHONES_A_SEAT", 2)
    _, server = visit("table-pad", "#/phones", share=True)
    (old,) = phones(open_page, server, 0)
    expect(old.locator(".player")).to_have_count(2)
    sockets = []
    old.on("websocket", sockets.append)
    with stalled_phone(old.url), stalled_phone(old.url):
        expect(old.locator("h1")).to_have_text("This link is open in a newer tab")
        old.wait_for_timeout(1300)
        assert sockets == []
        old.get_by_role("button", name="Play here instead").tap()
        expect(old.locator(".player")).to_have_count(2)
    assert old.goto(old.url[:-1]).status == 404
    expect(old.locator("h1")).to_have_text("This link doesn't work any more")


def test_a_seat_with_no_name_is_headed_by_its_colour_once(visit):
    laptop, server = visit("table-pad", "#/phones", share=True)
    server.play_on(parse_record(DEALT, "-"))
    expect(laptop.locator(".links li").nth(2)).to_contain_text("Not in this game")
    expect(laptop.locator(".links h2").nth(1)).to_have_text("Cyan")
