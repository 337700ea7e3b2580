"""Added games on the simulated board: pins in, record lines and light out."""

import pytest

from ludolux_firmware.config.build import BACK, LEFT, MENU, OK, PEEK, RIGHT
from ludolux_firmware.games import for_build
from ludolux_firmware.games.general.layout import Layout
from ludolux_firmware.light import inks
from ludolux_firmware.light.geometries import GEOMETRIES
from ludolux_firmware.ui.error_log import LOG
from support.added_games import NIM, PAIRS, UR, variant
from support.rig import Rig

BUILDS = ("starter", "senet-starter", "senet-keys", "senet-box", "table", "table-pad")


@pytest.fixture(autouse=True)
def games(install):
    install(ur=UR, nim=NIM, pairs=PAIRS)


def board(build, game="ur", lines=(), settings=None, **header):
    rig = Rig(build, header={"game": game, **header}, lines=lines, settings=settings)
    rig.power_on()
    rig.wait()
    return rig


def word(rig):
    return rig.prompt().split()[0]


def ink(rig, square):
    layout = Layout(rig.board.geometry, rig.game.squares, rig.game.seats)
    return rig.app.context.display.canvas[layout.corner(square)]


@pytest.mark.parametrize("build", BUILDS)
def test_ur_is_played_to_its_end_against_the_computer_by_ok_alone(build):
    rig = board(build, settings={"player-b": 2}, position="9,13/6,12 A")
    while not rig.game.winners():
        rig.wait(700)
        if word(rig) in ("throw", "pass", "choose", "chosen"):
            rig.tap(OK)
    assert word(rig) == "over"
    assert {line[0] for line in rig.lines()} == {"A", "B"}
    assert LOG not in rig.storage.files


def test_the_menu_starts_it_and_it_is_there_after_a_power_cut():
    rig = board("starter", "senet")
    rig.menu(game="ur")
    for _ in range(24):
        rig.tap(OK)
        rig.wait(600)
    lines, checksum = rig.lines(), rig.game.checksum()
    rig.power_on()
    assert len(lines) > 8
    assert (rig.lines(), rig.game.checksum()) == (lines, checksum)


def test_the_menu_leads_from_one_added_game_to_another():
    rig = board("senet-keys", "nim")
    rig.menu(game="ur")
    assert (rig.game.name, rig.latest("warn")) == ("ur", "")


def test_a_build_offers_only_the_games_that_it_can_show():
    offered = {build: [game.name for game in for_build(Rig(build).board)] for build in BUILDS}
    assert offered["senet-keys"] == offered["senet-starter"] == ["senet", "nim", "ur"]
    assert offered["starter"] == offered["table"] == ["senet", "delhi", "nim", "pairs", "ur"]


@pytest.mark.parametrize(
    ("build", "keys", "move"),
    [
        ("starter", [PEEK, OK], "7-9"),
        ("starter", [PEEK, PEEK, PEEK, OK], "13-off"),
        ("table-pad", [LEFT, OK], "13-off"),
        ("table-pad", [RIGHT, RIGHT, OK], "2-4"),
        ("senet-keys", [13, 15], "7-9"),
        ("senet-keys", [15, 15], "7-9"),
        ("senet-keys", [23, 28, 28], "13-off"),
        ("table", [43, 45, OK], "7-9"),
    ],
)
def test_a_move_is_chosen_by_each_kind_of_switch(build, keys, move):
    rig = board(build, lines=["A 2"], position="2,7,13/0 A")
    rig.tap(*keys)
    assert rig.lines()[0] == f"A 2 {move}"


def test_a_magnet_that_passes_over_both_squares_plays_nothing():
    rig = board("table", lines=["A 2"], position="2,7,13/0 A")
    rig.tap(43, 45, 45)
    assert rig.lines() == ["A 2"]


def test_a_square_with_no_move_is_refused():
    rig = board("senet-keys", lines=["A 2"], position="2,7,13/0 A")
    rig.tap(18)
    assert rig.latest("nudge") == "18"


@pytest.mark.parametrize("build", ["senet-keys", "starter", "senet-starter", "table"])
def test_the_lights_show_which_piece_may_move_and_then_what_it_takes(build):
    rig = board(build, lines=["A 2"], position="5,6/7,8 A")
    pulsing = [at for at in range(10, 18) if pulses(rig, at)]
    rig.tap(PEEK)
    assert pulsing == [10]
    assert ink(rig, 12) == inks.GOLD | inks.DOUBLE


def pulses(rig, square):
    layout = Layout(rig.board.geometry, rig.game.squares, 2)
    middle = layout.corner(square) + (layout.side == 3) * (rig.board.geometry.width + 1)
    return rig.app.context.display.canvas[middle] == inks.SEAT | inks.PULSE


def test_a_strip_shows_the_throw_and_the_scores():
    canvas = board("senet-keys", lines=["B 3"], position="0/0,0,0,0,0 B").app.context.display.canvas
    cyan, two = inks.SEAT + 1, inks.WHITE | inks.DOUBLE
    assert list(canvas[30:34]) == [cyan] * 3 + [0]
    assert list(canvas[34:44]) == [two] + [inks.SEAT] * 4 + [cyan] * 2 + [0] * 3


def test_back_drops_the_choice_and_then_takes_a_move_back_with_its_throw_kept():
    rig = board("starter")
    rig.tap(OK, OK, OK, PEEK, BACK)
    assert (rig.prompt(), rig.lines()) == ("choose -", ["A 2 0-2", "B 2"])
    rig.tap(BACK)
    assert (rig.prompt(), rig.lines()) == ("choose -", ["A 2"])


def test_a_hint_is_shown_and_ok_plays_it():
    rig = board("starter", "nim")
    rig.hold(MENU)
    rig.think()
    assert rig.prompt() == "hint 2"
    rig.tap(OK)
    assert rig.lines() == ["A 2"]


def test_a_doubled_ok_does_not_pass_unseen():
    for seed in range(100):
        rig = Rig("starter", seed, {"game": "ur", "position": "0/14 A"}, ["A 1"])
        rig.power_on()
        rig.tap(OK, OK)
        if word(rig) == "pass":
            break
    rig.tap(OK)
    assert (word(rig), len(rig.lines())) == ("pass", 2)


def test_a_line_of_two_choices_is_written_once_both_are_made():
    rig = board("starter", "pairs", seats="3", settings={"player-b": 1, "player-c": 3})
    rig.tap(PEEK, OK, PEEK, BACK, BACK, PEEK, PEEK, OK)
    assert (rig.prompt(), rig.lines()) == ("choose - 1", [])
    rig.tap(PEEK, OK)
    rig.wait(9000)
    assert [len(line.split()) for line in rig.lines()] == [3, 3, 3]
    assert rig.lines()[0] == "A 1 0"


@pytest.mark.parametrize("kind", GEOMETRIES)
def test_no_board_that_fits_has_two_squares_on_one_led_or_any_on_the_scores(kind):
    geometry = GEOMETRIES[kind]()
    for rows in range(1, min(10, geometry.height) + 1):
        for columns in range(1, 11):
            layout = Layout(geometry, ["." * columns] * rows, 2)
            squares = [10 * row + column for row in range(rows) for column in range(columns)]
            dots = [divmod(at, layout.side) for at in range(layout.side**2)]
            corners = [divmod(layout.corner(square), geometry.width) for square in squares]
            leds = {(y + down, x + across) for y, x in corners for down, across in dots}
            right = 20 if kind == "panel-8x32" else geometry.width
            bottom = layout.line_y if layout.line_y >= 0 else geometry.height
            assert len(leds) == len(squares) * len(dots)
            assert all(0 <= y < bottom and x < right for y, x in leds), (rows, columns)


FAULTS = {
    "a move": "def apply(self, action): raise KeyError(action)",
    "the picture": "def pieces(self): return [(99, 0)] if self.counters < 10 else []",
    "a thought": "def evaluate(self, seat): raise MemoryError",
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_told_and_logged_and_the_board_starts_another_game(install, fault):
    variant(install, FAULTS[fault])
    rig = board("starter", "odd", settings={"player-b": 3})
    rig.tap(OK, OK)
    rig.wait(3000)
    assert rig.latest("warn").startswith("game odd has a fault")
    assert b"odd.py" in rig.storage.files[LOG] or fault == "the picture"
    assert rig.game.name == "senet"


def test_a_game_that_faults_at_power_on_is_kept_among_the_earlier_ones(install):
    variant(install, FAULTS["a move"])
    rig = board("starter", "odd", ["A 1"])
    assert rig.game.name == "senet"
    assert any(frame.startswith("has 1-") for frame in rig.ask("list", 1))


def test_a_fault_in_a_game_that_the_laptop_shows_leaves_the_game_in_play(install):
    variant(install, FAULTS["a move"])
    rig = board("starter", "senet", ["A 2"])
    rig.ask("guest", "abc", 0, 0, "game=odd")
    rig.ask("guest", "abc", 1, 0, "A 1")
    assert (rig.prompt(), rig.lines()) == ("choose", ["A 2"])


def test_a_fault_in_our_own_game_still_stops_the_board(monkeypatch):
    rig = board("senet-keys", "senet")
    monkeypatch.setattr(type(rig.game), "apply", None)
    with pytest.raises(TypeError):
        rig.tap(OK)


@pytest.mark.parametrize(("game", "after"), [("nim", []), ("senet", ["A 1"])])
def test_back_held_at_power_on_leaves_only_an_added_game(game, after):
    rig = Rig("starter", header={"game": game}, lines=["A 1"])
    rig.machine.set_switch(BACK, True)
    rig.power_on()
    assert (rig.game.name, rig.lines()) == ("senet", after)
