"""How fast the board starts, answers and animates, on the emulated RP2040 with real pins."""

import json
import random

from bench.figures import AT_LEAST, Figure
from bench.stage import DELHI, SENET, late_game, on_chip
from ludolux_engine.games.delhi.board import NEIGHBOURS
from ludolux_engine.games.senet.rules import MOVE, OFF, WATER
from ludolux_engine.games.senet.track import cell_of
from ludolux_engine.lines import next_lines, play_line, rewind
from ludolux_firmware.config.build import BACK, OK
from ludolux_firmware.games.delhi.draft import Draft
from ludolux_firmware.light.panels import Panels
from ludolux_firmware.light.strip import SCORES

SAMPLES = 50

START = """
import gc, json, time
from ludolux_firmware import boot
hardware = boot.pico()
app = boot.start(hardware)

def loop(duration_ms):
    began = time.ticks_ms()
    while time.ticks_diff(time.ticks_ms(), began) < duration_ms:
        if not app.step():
            hardware.serial.wait()

def allocated(duration_ms):
    gc.collect()
    gc.disable()
    before = gc.mem_alloc()
    loop(duration_ms)
    after = gc.mem_alloc()
    gc.enable()
    return after - before

loop(150)
"""

AGAINST_NEOPIXEL = """
from machine import Pin
from neopixel import NeoPixel
display = app.context.display

def ours():
    time.sleep_ms(20)
    began = time.ticks_us()
    app._paint()
    display.refresh(time.ticks_ms())
    worked = time.ticks_diff(time.ticks_us(), began)
    while [lane for lane, _ in display.driver.lanes if lane._dma.active()]:
        pass
    # The PIO still holds up to five words when the DMA has finished.
    return worked, time.ticks_diff(time.ticks_us(), began) + 5 * 30

def stock():
    colours = [(word >> 8 & 255, word & 255, word >> 16) for word in display._words]
    strips = [(NeoPixel(Pin(pin), len(chain)), chain) for pin, chain in app.context.build.lanes]
    canvas = display.canvas
    gc.collect()
    began = time.ticks_us()
    for strip, chain in strips:
        for at in range(len(chain)):
            strip[at] = colours[canvas[chain[at]]]
        strip.write()
    return time.ticks_diff(time.ticks_us(), began)

gc.collect()
print("\\n" + json.dumps(ours() + (stock(),)))
"""


def _last_line(text):
    return json.loads(text.splitlines()[-1])


def _started(rig):
    """The chip, and how long after power-on its LEDs showed the resumed game."""
    chip = on_chip(rig)
    chip.run_until(lambda: chip.leds.latches and any(map(any, chip.leds.pixels)))
    assert [any(pixel) for pixel in chip.leds.pixels] == [any(pixel) for pixel in _first_frame(rig)]
    return chip, chip.leds.latches[0]


def _first_frame(rig):
    rig.power_on()
    rig.app.step()
    return rig.rp2.colours()


def _answer_ms(chip, key, closed, led, colour):
    """Change a switch, and time it until an LED has latched the colour that answers it."""
    assert chip.leds.pixels[led] != colour
    seen = []
    chip.leds.on_latch = lambda: chip.leds.pixels[led] == colour and seen.append(chip.now)
    (chip.switches.close if closed else chip.switches.open)(key)
    began = chip.now
    chip.run_until(lambda: seen, 500)
    return seen[0] - began


def _both(chip, rig, key, closed, then_ms):
    (chip.switches.close if closed else chip.switches.open)(key)
    chip.run_ms(then_ms)
    rig.switch(key, closed, int(then_ms))


def _senet_answers(chip, rig):
    """Lift pieces at random moments, over the turns of a game."""
    chance, times = random.Random(1), []
    while len(times) < SAMPLES:
        game = rig.game
        assert not game.winners()
        squares = [action - MOVE for action in game.actions() if action > MOVE]
        for square in (squares * 10)[:10]:
            target = game.target(square)
            led = (
                SCORES + 5 * game.seat + game.score(game.seat) if target == OFF else cell_of(target)
            )
            led = cell_of(game.landing(square)) if target == WATER else led
            rig.switch(cell_of(square), False)
            times.append(_answer_ms(chip, cell_of(square), False, led, rig.rp2.colours()[led]))
            _both(chip, rig, cell_of(square), True, chance.uniform(30, 50))
        chip.leds.decode(False)
        for square in squares[:1]:
            landing = game.landing(square)
            _both(chip, rig, cell_of(square), False, 200)
            if landing != OFF:
                _both(chip, rig, cell_of(square if game.squares[landing] else landing), True, 160)
        _both(chip, rig, OK, True, 30)
        _both(chip, rig, OK, False, 100)
        chip.leds.decode(True)
        chip.run_ms(40)
        rig.wait(40)
    return times[:SAMPLES]


def _lays(game):
    """The cells to touch for each lay that has no head."""
    board, draft = game.board, Draft(game)
    for line in next_lines(game):
        tokens, cells = [], []
        actions = play_line(game, line, tokens)
        rewind(game, tokens)
        if line.split()[1] == "lay" and not line.endswith("h"):
            draft.load(actions[:1])
            cells.append(board.tails[draft.snake])
            for action in actions[1:-1]:
                cells.append(NEIGHBOURS[4 * board.ends[draft.snake] + draft.side(action & 3)])
                draft.lay(action)
            draft.clear()
            yield cells


def _delhi_answers(chip, rig):
    """Choose snakes and lay tiles. The LEDs are off between samples, to spare the emulator."""
    chance, times = random.Random(1), []

    def touch(cell):
        chip.leds.power(False)
        _both(chip, rig, cell, True, 155)
        chip.leds.power(True)
        chip.run_ms(chance.uniform(30, 46))
        rig.wait(50)
        before = chip.leds.pixels[:]
        rig.switch(cell, False)
        ways = rig.prompt().split()[3]
        ahead = [] if ways == "-" else [Panels().corner(int(way)) for way in ways.split(",")]
        after = rig.rp2.colours()
        fresh = [led for led in ahead if after[led] != before[led] and any(after[led])]
        if fresh:
            times.append(_answer_ms(chip, cell, False, fresh[0], after[fresh[0]]))
        chip.leds.power(False)
        _both(chip, rig, cell, False, 100)

    # The touches of the longest lays, short of the last: each of those has ways on to show.
    lays = sorted(_lays(rig.game), key=len)[-10:]
    while len(times) < SAMPLES:
        for cell in chance.choice(lays)[:-1]:
            touch(cell)
        while rig.prompt() != "choose":
            _both(chip, rig, BACK, True, 20)
            _both(chip, rig, BACK, False, 40)
    return times[:SAMPLES]


def _frames(rig, name):
    """Allocation and frame rate, over more than a second so that a heartbeat is in it."""
    chip = on_chip(rig, main="")
    chip.leds.decode(False)
    chip.exec(START)
    chip.leds.decode(True)
    spent = _last_line(chip.exec("print('\\n%d' % allocated(1100))"))
    latches = chip.leds.latches
    rate = 1000 * (len(latches) - 1) / (latches[-1] - latches[0])
    chip.leds.decode(False)
    chip.leds.power(False)
    spent += _last_line(
        chip.exec("loop(50); app.context.display.dimmed = True; print('\\n%d' % allocated(100))")
    )
    chip.leds.power(True)
    yield Figure(
        f"{name}: allocated by animating and idle frames", spent, "bytes", 0, emulated=True
    )
    if rig.board.geometry.has_text:
        yield Figure(
            f"{name}: animation, scanning and linked", rate, "frames/s", 50, AT_LEAST, True
        )
        worked_us, ours_us, stock_us = _last_line(
            chip.exec("app.context.display.dimmed = False\n" + AGAINST_NEOPIXEL)
        )
        yield Figure(
            f"{name}: a picture set and sent with neopixel", stock_us / 1000, "ms", emulated=True
        )
        for what, spent_us, target in (
            ("drawn, limited and handed to the DMA", worked_us, 15),
            ("until its last bit is on the wire", ours_us, None),
        ):
            yield Figure(f"{name}: a frame {what}", spent_us / 1000, "ms", emulated=True)
            yield Figure(
                "  faster than neopixel", stock_us / spent_us, "times", target, AT_LEAST, True
            )


def _in_play(rig, answers, target_ms):
    name, lines = rig.board.name, len(rig.lines())
    chip, started_ms = _started(rig)
    yield Figure(
        f"{name}: power-on to a resumed {lines}-line game", started_ms, "ms", 2000, emulated=True
    )
    chip.leds.power(False)
    chip.run_ms(150)
    worst_ms = max(answers(chip, rig))
    yield Figure(
        f"{name}: switch to light, worst of {SAMPLES}", worst_ms, "ms", target_ms, emulated=True
    )


def measure():
    for header, answers, target_ms in ((SENET, _senet_answers, 25), (DELHI, _delhi_answers, 40)):
        rig = late_game(header)
        yield from _frames(rig, rig.board.name)
        yield from _in_play(rig, answers, target_ms)
