"""Each game's card: on paper, on the page, and against what the firmware shows."""

from itertools import combinations

import pytest

from ludolux.drawing.shapes import Label
from ludolux.presentation.card import BUTTON_ORDER
from ludolux.viewers.page import Page
from ludolux_firmware.config.build import BUTTONS, OK
from ludolux_firmware.lessons import lesson_for
from ludolux_firmware.light import inks
from ludolux_hardware.documents import contents
from ludolux_hardware.documents.pdf import PAPERS, tiles
from ludolux_hardware.electrical.breadboard import place
from ludolux_hardware.mechanical import senet_pcb
from ludolux_hardware.mechanical.games import card_of
from ludolux_hardware.sheet import box_of
from support.designs import BUILDS, design_of
from support.rects import apart
from support.screens import screens
from support.table import Table

CARDS = [(name, game) for name in BUILDS for game in ("senet", "delhi")]
CARDS = [(name, game) for name, game in CARDS if game == "senet" or "senet" not in name]
cards = pytest.mark.parametrize(("name", "game"), CARDS)


def card(name, game):
    return contents.cards(design_of(name))[f"card-{game}"]


def labels(sheet):
    return [mark for mark in sheet.marks if isinstance(mark, Label)]


def text_of(sheet):
    return " ".join(label.text for label in labels(sheet))


@cards
def test_a_card_fits_one_page_and_no_words_meet(name, game):
    sheet = card(name, game)
    for paper in PAPERS.values():
        ((_,),) = tiles(sheet.bounds, paper)[1]
    for one, other in combinations(labels(sheet), 2):
        assert apart(box_of(one), box_of(other)) > 0, (one.text, other.text)


@pytest.mark.parametrize(
    ("name", "game"), [("starter", "delhi"), ("starter", "senet"), ("senet-box", "senet")]
)
def test_the_page_has_the_printed_cards_words(tmp_path, name, game):
    table = Table(tmp_path, name)
    table.do([f"new {game}"])
    sent, printed = Page(table.commands).news()["card"], text_of(card(name, game))
    said = [sent["aim"], *(entry["words"] for _, entries in sent["sections"] for entry in entries)]
    assert len(said) > 20
    assert [words for words in said if words not in printed] == []


def test_a_card_speaks_only_of_what_its_build_has():
    starter, box = (text_of(card(name, "senet")) for name in ("starter", "senet-box"))
    for words in ("digit", "bar at the lower right", "Step with PEEK"):
        assert (words in starter, words in box) == (True, False)
    for words in ("switch is stuck", "Put a piece", "Move one of your pieces"):
        assert (words in starter, words in box) == (False, True)


def test_a_strips_card_has_the_words_of_each_step_of_the_lesson():
    printed = text_of(card("senet-keys", "senet"))
    for number, task in enumerate(lesson_for("senet").tasks, 1):
        assert f"{number} {task.words('keys')}" in printed


def test_every_signal_that_senet_shows_on_a_strip_is_on_its_card():
    board = design_of("senet-box").board
    sections = card_of("senet", board).sections("senet", board)
    explained = {entry.ink for section in sections for entry in section.entries}
    games = [canvas for canvas, name in screens("senet-box").items() if name.startswith("senet")]
    signals = {ink for ink in set().union(*games) if inks.GO <= ink & 31 <= inks.VIOLET}
    assert signals - explained == {inks.WATER | inks.BLINK}  # The water's own entry tells of it.


@pytest.mark.parametrize("name", [*BUILDS, senet_pcb.BUILD])
def test_the_buttons_are_listed_and_shown_as_they_stand(name):
    if name == senet_pcb.BUILD:
        across = {key: x for key, (x, _) in senet_pcb.BUTTONS.items()}
    elif (circuit := design_of(name).circuit).solderless:
        across = {key.key: place(circuit).legs[key.switch.ref, "1"].column for key in circuit.keys}
    else:
        across = {key: x for key, (x, _) in design_of(name).plan.buttons.items()}
    assert tuple(sorted(BUTTONS[:4], key=lambda at: across[OK + BUTTONS.index(at)])) == BUTTON_ORDER
