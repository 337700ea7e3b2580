"""`ludolux export GAME game.html`, opened from its file."""

import base64
import gzip
import re

import pytest
from playwright.sync_api import expect

from ludolux.records import read_record
from support.browser import button
from support.cli import ludolux
from support.club import conformance

MARKUP = '</title></script>"><img src=x>'
DEALT = "game: delhi\nseats: 2\nid: a\nrevision: 2\nA draw Rs Rs {}\nB draw Bs Bs Bs Bc Bh\n"


@pytest.fixture
def exported(tmp_path):
    def export(text, *options):
        (tmp_path / "game.ludo").write_text(text)
        assert (
            ludolux("export", tmp_path / "game.ludo", tmp_path / "game.html", *options).status == 0
        )
        return tmp_path / "game.html"

    return export


def test_it_replays_alone_and_names_stay_text(browser, exported, tmp_path):
    file = exported(conformance("delhi-game-0", name_a=MARKUP), "--at", 3)
    with browser.new_page() as page:
        asked, faults = [], []
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", lambda fault: faults.append(fault))
        page.goto(file.as_uri())
        expect(page.locator(".place")).to_have_text("3 / 37")
        expect(page.locator(".name").first).to_have_text(MARKUP)
        page.keyboard.press("End")
        expect(page.locator(".score")).to_have_text(["65", "70"])
        assert MARKUP in page.title()
        assert page.locator("img").count() == 0
        with page.expect_download() as saving:
            button(page, "Save the record, for Ludolux").click()
        assert read_record(saving.value.path()) == read_record(tmp_path / "game.ludo")
    assert [url for url in asked if not url.startswith("data:")] == [file.as_uri()]
    assert faults == []


@pytest.mark.parametrize("game", ["senet-game-2", "delhi-game-0"])
def test_it_is_small_enough_to_mail(exported, game):
    assert exported(conformance(game)).stat().st_size < 100_000


def test_a_game_in_play_gives_the_same_page_whatever_the_hands(exported):
    one, other = (exported(DEALT.format(tiles)).read_text() for tiles in ("Rc Rh Jc", "Gc Gh Yh"))
    assert one == other


def test_nothing_of_a_mail_but_its_game_is_in_it(exported):
    mail = (
        "From: someone@example.org\n\nBetween ourselves.\n\nludolux: 1\ngame: senet\n\nA 3 9-12\n"
    )
    packed = re.search('data-game="(.*?)"', exported(mail).read_text())[1]
    inside = gzip.decompress(base64.b64decode(packed)).decode()
    assert "A 3 9-12" in inside
    assert not re.search("ourselves|someone@", inside)
