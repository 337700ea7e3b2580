"""Whole games, from pins to the laptop's saved record."""

import re
import shutil
from pathlib import Path

import pytest

from ludolux.library import Library
from ludolux.library.board_games import BoardGames
from ludolux.pico.compiler import compile_module, firmware_files, write_files
from ludolux.records import read_record
from ludolux.session.mirror import Mirror
from support import clumsy
from support.cable import Cable
from support.rig import Rig
from support.verdict import Misread

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("kind", [kind[:3] for kind in clumsy.KINDS], ids="-".join)
def test_games_by_a_clumsy_hand_are_exactly_the_moves_meant(kind, tmp_path):
    """The first has its lights and a laptop. `make bench` plays thousands more."""
    rig = clumsy.board_for(kind, 0, Rig)
    cable = Cable(rig, Library(tmp_path))
    cable.settle()
    meant = clumsy.play(rig, 0)
    cable.settle()
    assert [line for line in read_record(cable.mirror.path).lines if " draw " not in line] == meant
    for seed in (1, 2):
        rig = clumsy.board_for(kind, seed)
        assert clumsy.play(rig, seed) == [line for line in rig.lines() if " draw " not in line]


@pytest.mark.parametrize("rules", clumsy.HOUSE_RULES)
@pytest.mark.parametrize("build", ["senet-box", "senet-keys", "senet-starter", "table-pad"])
def test_the_clumsy_hand_plays_by_house_rules(build, rules):
    seed = clumsy.HOUSE_RULES.index(rules)
    rig = clumsy.board_for(("senet", build, ""), seed, rules=rules)
    meant = clumsy.play(rig, seed, most=250)
    assert rig.lines()[: len(meant)] == meant
    assert rig.game.options.text != "standard"


def test_the_clumsy_hand_finds_a_board_that_takes_a_worn_button_for_two(monkeypatch):
    monkeypatch.setattr("ludolux_firmware.input.buttons.GAP_MS", 0)
    with pytest.raises(Misread):
        clumsy.play(clumsy.board_for(("senet", "senet-keys", ""), 1), 1)


def saved_as_meant(output, folder):
    """Feed what a board sent under MicroPython to the laptop, and compare each game."""
    mirror = Mirror(BoardGames(Library(folder)), lambda request: None)
    *games, _ = output.split("\nover\n")
    for game in games:
        meant = re.findall(r"\nmeant;(.*)\n", game)
        mirror.feed(re.sub(r"\nmeant;.*\n", "", game).encode())
        record = read_record(mirror.path)
        assert [line for line in record.lines if " draw " not in line] == meant
        assert record.game().winners()
        assert not mirror.warnings
    return len(games)


# These caps catch a leak, and `make bench` measures the chip's heap. This one also holds the
# simulator and the hand, in words twice the size of a Pico's.
# Senet's hand asks for hints, which load the computer player.
GAMES = [
    ("senet-box", "senet", 2, "288K"),
    ("table", "senet", 2, "304K"),
    ("table", "delhi", 2, "272K"),
    ("table-pad", "delhi", 3, "272K"),
    ("table", "delhi", 4, "272K"),
    ("starter", "delhi", 3, "272K"),
]


@pytest.fixture(scope="session")
def compiled(tmp_path_factory):
    """The firmware as it is installed, with the simulator and the tests compiled to suit it."""
    folder = tmp_path_factory.mktemp("compiled")
    files = firmware_files("x64")
    modules = {
        "host/ludolux/virtual": "board clock leds pins registers sampler script storage",
        "tests/support": "delhi_hand fingers four_buttons rig senet_clumsy senet_hand verdict",
        "tests/firmware": "switching whole_games",
    }
    for place, names in modules.items():
        for name in names.split():
            files[f"{place}/{name}.mpy"] = compile_module(ROOT / place / f"{name}.py", "x64")
    write_files(files, folder)
    shutil.copytree(ROOT / "hardware/boards", folder / "hardware/boards")
    return ":".join(f"{folder}/{place}" for place in ("lib", "host", "tests", "tests/firmware"))


@pytest.mark.parametrize(("build", "game", "seats", "heap"), GAMES)
def test_whole_games_under_micropython_in_a_capped_heap(
    micropython, compiled, tmp_path, build, game, seats, heap
):
    arguments = ("-c", "import whole_games", f"{tmp_path}/", build, game, seats, 4)
    assert (
        saved_as_meant(micropython(*arguments, heap=heap, path=compiled), tmp_path / "games") == 4
    )


def test_a_long_game_by_house_rules_under_micropython_in_a_capped_heap(
    micropython, compiled, tmp_path
):
    arguments = ("-c", "import whole_games", f"{tmp_path}/", "senet-box", "senet", 2, 1, "jequier")
    assert saved_as_meant(micropython(*arguments, heap="320K", path=compiled), tmp_path / "games")
    assert (tmp_path / "ludolux/past1-000001").exists()


HOLDING_MENU = """
import sys
from support.rig import Rig
OK, BACK, MENU, PEEK = range(100, 104)
rig = Rig("starter")
looks = iter([MENU, 0, PEEK, 0, PEEK, 0, MENU, 0, BACK, 0, OK, 0, 0])
def press():
    down = next(looks)
    for key in (OK, BACK, MENU, PEEK):
        rig.machine.set_switch(key, key == down)
    return -1
rig.serial.read_byte = press
rig.machine.set_switch(MENU, True)
rig.power_on()
build = rig.app.context.build
print(build.order, build.lanes[0][1][64], "ludolux_firmware.ui.panel_order" in sys.modules)
"""


def test_a_panels_order_is_chosen_under_micropython_and_that_code_let_go(micropython, compiled):
    assert micropython("-c", HOLDING_MENU, path=compiled).split() == ["RGB", "7", "False"]


def test_changing_games_under_micropython_leaves_no_code_behind(micropython, compiled):
    used = [int(line) for line in micropython("-c", "import switching", path=compiled).split()]
    assert used[-1] - used[1] < 4096  # The simulated flash is in this heap too, and grows.


SCROLLING_AND_SOUNDING = """
import micropython
from support.rig import Rig, build
rig = Rig(build("starter") | {"buzzer": {"pin": 15}})
rig.power_on()
rig.ask("lesson", "t", "senet")
app, clock = rig.app, rig.clock
canvas, rig.serial.room = app.context.display.canvas, 0
app.context.scanner.scan = lambda now_ms: None  # These two would run the simulator.
app.context.display.driver.send = lambda canvas, words: None
app._buzzer.play((440, 500, 0, 500, 880, 9000))
before = bytes(canvas)
app.step()
def run():
    micropython.heap_lock()
    for _ in range(400):
        clock.sleep_us(5000)
        app.step()
    micropython.heap_unlock()
run()
print(bytes(canvas) != before, rig.machine.tones[15])
"""


def test_words_scroll_and_a_tune_plays_under_micropython_with_the_heap_locked(
    micropython, compiled
):
    assert micropython("-c", SCROLLING_AND_SOUNDING, path=compiled).split() == ["True", "880"]
