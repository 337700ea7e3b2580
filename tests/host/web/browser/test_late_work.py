"""Timers and answers that come after the reader has moved on."""

import re

from playwright.sync_api import expect

from ludolux.records import parse_record

SENET = "game: senet\nA 1 9-10\nA 3 10-13\n"

# The page is kept busy until the replay's address timer is due. The timer then runs after the
# link has changed the address, and before the browser tells the page so.
_STEP_AND_LEAVE = """() => new Promise((done) => {
    new MutationObserver((_, observer) => {
        observer.disconnect();
        setTimeout(() => done(document.querySelector("a[href='#/rules']").click()));
        for (const start = performance.now(); performance.now() - start < 500; );
    }).observe(document.querySelector(".told"), { childList: true });
    document.querySelector("[aria-label='Next move']").click();
})"""


def hold(page, click, address):
    """Click, and keep the request that this makes from the server. Returns its route."""
    held = []
    page.route(re.compile(address), lambda route: held.append(route), times=1)
    click()
    while not held:
        page.wait_for_timeout(20)
    return held[0]


def test_a_link_followed_just_after_a_move_leaves_the_replay(visit):
    page, _ = visit(opened=parse_record(SENET, "-"))
    expect(page.locator(".told")).to_have_text("The start.")
    page.evaluate(_STEP_AND_LEAVE)
    expect(page).to_have_title(re.compile("^How to play"))


def test_a_replay_left_before_the_board_shows_it_gives_the_board_back(visit):
    page, server = visit("senet-keys", as_real=True, opened=parse_record(SENET, "-"))
    late = hold(page, page.get_by_role("button", name="Show on the board").click, "/watch$")
    page.get_by_role("link", name="Library").click()
    expect(page.get_by_role("heading", name="Library")).to_be_visible()
    with page.expect_response(late.request.url):
        late.continue_()
    server.wait(lambda now: not now.watching and now.prompt[0] == "play")


def test_a_question_closes_unanswered_with_the_view_that_asked_it(visit):
    page, server = visit("senet-keys", "#/library", opened=parse_record(SENET, "-"))
    before = server.record.header["id"]
    expect(page.get_by_role("heading", name="Library")).to_be_visible()
    page.goto(f"{server.address}#/replay/opened")
    page.get_by_role("button", name="Play on from here").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("heading", name="Library")).to_be_visible()
    assert server.record.header["id"] == before


def test_the_library_lists_the_latest_filter_whichever_is_answered_last(visit, tmp_path):
    (tmp_path / "a.ludo").write_text(SENET)
    page, _ = visit()
    game = page.get_by_label("Game", exact=True)
    late = hold(page, lambda: game.select_option("senet"), r"games\?")
    game.select_option("delhi")
    expect(page.locator(".title p")).to_have_text("0 games")
    late.continue_()
    page.wait_for_timeout(500)  # Nothing marks an answer that is rightly ignored.
    assert page.locator("a.game").count() == 0


def test_names_saved_late_do_not_rebuild_the_next_view(visit, tmp_path):
    (tmp_path / "a.ludo").write_text(SENET)
    page, _ = visit()
    page.locator("a.game").click()
    page.get_by_role("button", name="Name the players").click()
    late = hold(page, page.get_by_role("button", name="Save names").click, "/names$")
    page.get_by_role("link", name="Library").click()
    expect(page.get_by_role("heading", name="Library")).to_be_visible()
    page.evaluate("window.rebuilt = false; addEventListener('hashchange', () => (rebuilt = true))")
    late.continue_()
    expect(page.get_by_text("The names are saved.")).to_be_visible()
    assert not page.evaluate("rebuilt")


def test_a_board_that_could_not_be_given_back_is_given_back_on_leaving(visit):
    page, server = visit("senet-keys", as_real=True, opened=parse_record(SENET, "-"))
    watch = page.get_by_role("button", name="Show on the board")
    watch.click()
    expect(watch).to_have_attribute("aria-pressed", "true")
    with page.expect_event("requestfailed"):
        hold(page, watch.click, "/stop-watching$").abort()
    page.get_by_role("link", name="Library").click()
    server.wait(lambda now: not now.watching and now.prompt[0] == "play")
