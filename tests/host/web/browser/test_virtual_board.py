"""The virtual board looks like its build, and teaches and sounds as that does."""

import json

from playwright.sync_api import expect

from ludolux_firmware import sounds
from support.browser import button, headline
from support.rig import build

NOTE_PITCHES = """
window.pitches = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) {
  if (this.type === "square") window.pitches.push(this.frequency.value);
  start.apply(this, when);
};
"""


def test_the_starter_has_its_overlay_its_buttons_and_a_lesson_from_the_first_page(visit):
    page, _ = visit("starter")
    button(page, "Learn it in two minutes").first.click()
    expect(headline(page)).to_contain_text("Lesson, step 1 of 8: Race from 1 to 30.")
    expect(page.locator(".pushes button")).to_have_text(["PEEK", "MENU", "BACK", "OK"])
    expect(page.locator(".overlay")).to_contain_text("Whose turn")
    expect(page.locator(".legend")).to_contain_text("Step with PEEK to a piece")
    square = page.locator(".cell[data-cell=a1]").bounding_box()
    frame = page.locator(".overlay path").first.bounding_box()
    assert all(abs(square[key] - frame[key]) < 3 for key in square)
    expect(page.locator(".stage .actions > *")).to_have_text(["Rules", "New game"])
    expect(page.locator(".turn-line")).to_contain_text("Race from 1 to 30.")
    button(page, "Leave the lesson").click()
    expect(headline(page)).to_have_text("Orange to throw")


def test_a_buzzer_is_heard(visit, tmp_path):
    (file := tmp_path / "mine.json").write_text(
        json.dumps(build("starter") | {"buzzer": {"pin": 15}})
    )
    page, _ = visit(str(file))
    page.evaluate(f"() => {{{NOTE_PITCHES}}}")
    button(page, "Go straight to the board").click()
    page.keyboard.press("b")
    page.wait_for_function(f"() => window.pitches.includes({sounds.REFUSAL_TUNE[-2]})")
