"""Sounds, vibration, speech and the wake lock, with the browser's own parts for them recorded."""

import pytest
from playwright.sync_api import expect

from ludolux.records import parse_record

DEALT = "game: delhi\nseats: 2\nA draw Rs Rs Rs Yc Js\nB draw Bs Bs Bs Bc Bh\n"
_RECORDERS = """
    window.did = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { did.push("sound"); start.call(this, at); };
    navigator.vibrate = () => did.push("vibration");
    speechSynthesis.speak = (speech) => did.push(speech.text);
    navigator.wakeLock.request = async (what) => void did.push(what);
"""


@pytest.fixture
def seated(visit, open_page):
    """Cyan's phone, while it is Orange's turn."""
    _, server = visit("table-pad", "#/phones", share=True)
    server.play_on(parse_record(DEALT, "-"))
    phone = open_page(server.sources.links.url(1), {"has_touch": True, "is_mobile": True})
    phone.add_init_script(_RECORDERS)
    return phone, server


def after_a_move(phone, server):
    """What the phone does from a reload, and a first touch, until its turn has come."""
    phone.reload()
    phone.get_by_role("heading", name="Orange to play").click()
    server.do(["play A lay e5 Rs"])
    expect(phone.locator("h1")).to_have_text("Your turn")
    server.do(["undo"])
    expect(phone.locator("h1")).to_have_text("Orange to play")
    return set(phone.evaluate("did"))


def test_each_has_a_switch_that_is_remembered(seated):
    phone, server = seated
    assert after_a_move(phone, server) == {"screen", "sound", "vibration"}
    for switch in phone.get_by_role("switch").all():
        switch.click()
    spoken = "Orange laid 1 tile on the red snake from e5 for 2 points."
    assert after_a_move(phone, server) == {"screen", spoken}


def test_the_laptops_page_sounds_a_refusal(visit):
    page, server = visit("senet-keys")
    server.play_on(parse_record("game: senet\nA 3", "-"))
    page.add_init_script(_RECORDERS)
    page.reload()
    page.locator("[data-cell=j3]").click()
    expect(page.locator(".refusal")).to_contain_text("can reach 30")
    assert set(page.evaluate("did")) == {"sound"}
