"""What holds for every game and build: the menu, the light, and the way that faults show."""

import json

import pytest

from ludolux.virtual.clock import SimClock
from ludolux_engine import wire
from ludolux_firmware import boot
from ludolux_firmware.config.build import BACK, MENU, OK, PEEK
from ludolux_firmware.light import inks
from ludolux_firmware.light.strip import SCORES, STICKS
from support import clumsy, delhi_hand, senet_hand
from support.rig import Rig, build
from support.scenes import moving, name, nudged, senet

POSITION = "A.B..A.B../..A......./........A. A"


def started(board="senet-keys", **options):
    rig = Rig(board, **options)
    rig.power_on()
    return rig


def brightest(rig):
    return max(max(colour) for colour, _ in rig.looks())


def test_a_score_light_is_lit_only_for_a_piece_that_is_off():
    looks = [name(look) for look in senet(POSITION, 2).looks()[SCORES:]]
    assert looks == ["orange steady"] + ["dark"] * 4 + ["cyan steady"] * 3 + ["dark"] * 2


@pytest.mark.parametrize("throw", [None, 1, 6])
@pytest.mark.parametrize(("seat", "colour"), [("A", "orange"), ("B", "cyan")])
def test_the_sticks_have_the_colour_of_the_side_to_move(seat, colour, throw):
    assert name(senet(POSITION[:-1] + seat, throw).looks()[STICKS]).split()[0] == colour


@pytest.mark.parametrize("build", ["starter", "senet-starter", "senet-keys", "table-pad"])
def test_a_stick_that_counts_is_as_bright_as_a_piece_and_the_others_are_out(build):
    rig = senet(POSITION, 2, build)
    levels, sticks = list(map(max, rig.rp2.colours())), bytearray(rig.board.geometry.leds)
    for stick in range(4):
        rig.board.geometry.stick(sticks, stick, 1 + stick)
    shown = [levels[sticks.index(1 + stick)] for stick in range(4)]
    assert min(shown[:2]) >= 20
    assert max(shown[2:]) <= 1


def test_the_end_shows_the_winner_and_ok_starts_again():
    rig = senet("A........./........../.........B B", 1, "senet-keys")
    rig.tap(OK, OK, OK)  # The third is a slip of the finger.
    assert list(moving(rig).values()) == ["cyan pulse"] * 8
    rig.wait(1000)
    rig.tap(OK)
    assert rig.prompt() == "throw"
    assert rig.app.context.store.header == {"game": "senet"}


def test_the_strip_menu_shows_its_item_on_top_and_its_value_below():
    rig = started()
    rig.tap(MENU, MENU, MENU, MENU)
    assert moving(rig) == {8: "white blink", 24: "green pulse"}
    rig.tap(PEEK)
    assert moving(rig) == {8: "white blink", 25: "green pulse"}
    rig.tap(4, 22, OK)  # Push buttons: player B, level 2.
    assert json.loads(rig.storage.files["ludolux/settings.json"]) == {
        "format": 1,
        "brightness": 4,
        "player-b": 2,
    }


@pytest.mark.parametrize(
    ("board", "items"),
    [
        ("senet-box", "new player-a player-b brightness colours option rules lesson"),
        ("table", "new game player-a player-b brightness colours option rules lesson"),
    ],
)
def test_the_menu_offers_only_what_the_build_can_do(board, items):
    rig, seen = started(board), []
    for _ in items.split():
        rig.tap(MENU)
        seen.append(rig.prompt().split()[1])
    rig.tap(MENU)
    assert seen == items.split()
    assert rig.prompt().startswith("menu new")


def test_the_menu_starts_the_other_game_and_keeps_the_old_one():
    rig = started("table-pad")
    rig.tap(OK, OK, OK)
    old = rig.app.context.store.game_id
    rig.menu(game="delhi", seats=4, player_d="level-3")
    rig.power_on()
    assert (rig.game.name, rig.game.seats, rig.app.context.settings.level(3)) == ("delhi", 4, 3)
    assert f"has {old} 3" in rig.ask("list", 1)


@pytest.mark.parametrize("change", [{"game": "senet"}, {"seats": "3"}])
def test_a_change_that_would_end_the_game_is_asked_about_first(change):
    rig = started("table-pad", header={"game": "delhi", "seats": "2"})
    rig.tap(OK)
    game_id = rig.app.context.store.game_id
    keys = [MENU] * (2 if "game" in change else 3) + [PEEK, OK, OK]  # The last is a slip.
    rig.tap(*keys)
    assert rig.prompt().startswith("menu new end-game")
    rig.tap(BACK)
    assert rig.prompt() == "choose"
    assert rig.app.context.store.game_id == game_id
    rig.tap(*keys)
    rig.wait(1000)
    rig.tap(OK)
    assert rig.app.context.store.header.items() >= change.items()


def test_brightness_and_colours_show_at_once_last_and_can_be_cancelled():
    rig = started()
    usual = rig.looks()
    rig.menu(accept=False, brightness=1, colours="clear")
    assert rig.looks() == usual
    levels = []
    for brightness in range(1, 6):
        rig.menu(brightness=brightness)
        rig.power_on()
        levels.append(brightest(rig))
    assert levels == sorted(set(levels))
    rig.menu(colours="clear")
    assert name(rig.looks()[1]) == "blue steady"


@pytest.mark.parametrize("junk", [b"", b"\xff\x00", b"[1]", b'{"brightness": 99, "player-a": "x"}'])
def test_spoilt_settings_read_as_the_defaults(junk):
    rig = Rig("senet-keys")
    rig.storage.files["ludolux/settings.json"] = junk
    rig.power_on()
    assert rig.looks() == started().looks()


def test_left_alone_the_board_dims_and_a_touch_wakes_it():
    rig = senet(POSITION, None, "senet-keys")
    awake = brightest(rig)
    rig.wait(181_000)
    assert 0 < brightest(rig) < awake / 2
    rig.tap(PEEK)
    assert nudged(rig)
    rig.wait(1000)
    assert brightest(rig) == awake


@pytest.mark.parametrize("colours", [0, 1])
@pytest.mark.parametrize(
    ("board", "game"), [("senet-box", "senet"), ("table", "senet"), ("table", "delhi")]
)
def test_no_screen_passes_the_budget_or_needs_the_limit(board, game, colours):
    header = {"game": game, "seats": "2" if game == "senet" else "4"}
    rig = started(board, header=header, settings={"brightness": 4, "colours": colours, "delhi": 1})
    full, most = rig.app.context.display.scale, 0

    def check():
        nonlocal most
        most = max(most, rig.rp2.current_ma())

    rig.wait(50)
    if game == "senet":
        senet_hand.play_game(senet_hand.Hand(rig), 3, check)
    else:
        delhi_hand.play_game(rig, 3, lambda: (check(), rig.wait(2000), check()))
    for key in [PEEK] + [MENU] * 10:
        rig.switch(key, True)
        check()
        rig.switch(key, False)
    assert rig.app.context.display.scale == full
    assert rig.rp2.overruns == 0
    assert rig.board.budget_ma / 2 < most <= rig.board.budget_ma


@pytest.mark.parametrize("board", ["senet-box", "table"])
def test_the_limit_holds_for_any_picture_and_does_not_pulse(board):
    rig = started(board, settings={"brightness": 4})
    leds = rig.board.geometry.leds
    glare = bytes([inks.WHITE] + [inks.WHITE | inks.BLINK] * (leds - 1))
    rig.app.session.play.paint = lambda canvas: canvas.__setitem__(slice(leds), glare)
    rig.app.context.wake()
    steady, currents = set(), []
    for _ in range(70):
        rig.run(16, 4000)
        steady.add(rig.rp2.colours()[0])
        currents.append(rig.rp2.current_ma())
    assert len(steady) == 1
    assert 0.9 * rig.board.budget_ma < max(currents) <= rig.board.budget_ma


@pytest.mark.parametrize("order", ["RGB", "BRG"])
def test_any_colour_order_and_panel_arrangement_shows_the_same_picture(order):
    turned = build("table")
    turned["leds"]["order"] = order
    lanes = turned["leds"]["lanes"]
    corners = ("top-right", "bottom-left", "bottom-right", "top-left")
    for index, (lane, corner) in enumerate(zip(lanes, corners, strict=True)):
        lane["chain"][0] |= {"first": corner, "along": "columns", "serpentine": index % 2 == 0}
        lane["chain"].insert(0, {"part": "gap", "count": index + 1})
    lanes[0]["chain"], lanes[3]["chain"] = lanes[3]["chain"], lanes[0]["chain"]
    assert [name(look) for look in started(turned).looks()] == [
        name(look) for look in started("table").looks()
    ]


def test_leds_with_no_power_get_no_data():
    rig = Rig("table")
    rig.machine.led_power = False
    rig.power_on()
    rig.wait(200)
    assert rig.rp2.frames == 0
    assert "no power" in rig.latest("warn")
    rig.machine.led_power = True
    rig.wait(200)
    assert rig.rp2.frames
    assert rig.latest("warn") == "power -"


def test_a_bounce_is_not_a_press():
    rig = started()
    for _ in range(20):
        for closed in (True, False):
            rig.machine.set_switch(OK, closed)
            rig.run(5)
    assert rig.lines() == []


def test_play_goes_on_while_the_ticks_wrap():
    rig = started("senet-box", clock=SimClock((1 << 30) - 20_000))
    assert clumsy.play(rig, 1) == rig.lines()


def test_ok_starts_the_next_game_a_week_after_a_win():
    rig = senet("........../........../B........A A", 1, "senet-keys")
    rig.tap(OK, OK)
    assert rig.prompt() == "over"
    for _ in range(7):
        rig.clock.sleep_us(86_400_000_000)
        rig.wait()
    rig.tap(OK)
    assert rig.prompt() == "throw"


def test_a_laptop_that_stops_reading_costs_no_time_and_no_memory():
    rigs = [started("senet-box"), started("senet-box")]
    rigs[1].serial.room = 20
    for rig in rigs:
        rig.serial.to_board.extend(wire.encode(wire.FROM_LAPTOP, "list", 1))
        senet_hand.play_game(senet_hand.Hand(rig), 1)
    assert rigs[0].clock.now_us() == rigs[1].clock.now_us()
    assert rigs[0].lines() == rigs[1].lines()
    rigs[1].serial.room = 1 << 16
    assert len(rigs[1].listen()) <= 8


def lit(rig):
    return [led for led, colour in enumerate(rig.rp2.colours()) if any(colour)]


def frames_sent(rig):
    return [frame for frame in map(wire.Reader(wire.FROM_BOARD).feed, rig.serial.take()) if frame]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"[10, 11, 12]", b"[10, 11, 25]", "input.rows[2]: 25 is not a GPIO"),
        (b"}}", b"}", "not JSON"),
    ],
)
def test_a_bad_board_file_shows_is_logged_and_leaves_the_repl(old, new, cause):
    rig = Rig()
    rig.storage.files["board.json"] = rig.storage.files["board.json"].replace(old, new)
    boot.run(rig.hardware)
    assert lit(rig) == [0, 2, 4, 6, 8]
    assert cause in rig.storage.files["ludolux/errors.log"].decode()
    assert cause in frames_sent(rig)[-1]


def test_an_uncaught_error_shows_is_logged_and_loses_no_move():
    rig = started()
    rig.tap(OK, OK, OK)
    lines = rig.lines()
    rig.serial.wait = lambda: 1 // 0
    for _ in range(20):
        boot.run(rig.hardware)
    log = rig.storage.files["ludolux/errors.log"]
    assert lit(rig) == list(range(10))
    assert b"ZeroDivisionError" in log
    assert len(log) <= 3000
    assert frames_sent(rig)[-1].startswith("warn fault ZeroDivisionError")
    assert rig.lines() == lines


def test_back_leaves_the_menu_and_the_game_as_they_were():
    rig = senet(POSITION, 2)
    rig.tap(MENU, BACK)
    assert rig.prompt() == "choose"
    assert rig.lines() == ["A 2"]
