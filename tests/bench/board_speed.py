"""How fast the board answers and animates, on an emulated RP2040 with silicon's delays."""

import json
import statistics

from bench.figures import AT_LEAST, Figure, usual_or_long
from bench.stage import DELHI, SENET, late_game, on_chip
from bench.twin import Twin
from ludolux_engine import luck
from ludolux_firmware.config.build import BACK, MENU, OK, PEEK
from ludolux_firmware.play.referee import CHECKPOINT_LINES
from ludolux_firmware.storage.checkpoint import CHECKPOINT
from ludolux_firmware.storage.reading import walk
from ludolux_firmware.storage.store import Store
from support import delhi_hand, senet_hand
from support.chip_delays import ERASE_MS

SHARES_CORES = True
LEAST_MOVES = 5, 12  # In the usual run and in the long one.
SAMPLES = 16, 50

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

WRITES = """
import json, time
from ludolux_firmware.drivers.pico import Flash
from ludolux_firmware.storage.store import Store
journal, times, checked = Store(Flash(time)), [], 0
journal.read()
for frame in open("entries"):
    _, _, _, keep, rolls, _, lines = frame[:-11].split(" ", 6)
    began = time.ticks_ms()
    journal.put(int(keep), [lines], int(rolls), 0)
    times.append(time.ticks_diff(time.ticks_ms(), began))
    if int(keep) >= checked + %d:  # As the referee does.
        checked = int(keep)
        journal.move_tail()
        journal.files.restart("%s", bytes(%d))
    journal.tidy()
print("\\n" + json.dumps(times))
"""

AGAINST_NEOPIXEL = """
from machine import Pin
from neopixel import NeoPixel
from ludolux_firmware.drivers.ws2812 import BIT_NS
display = app.context.display

def ours():
    time.sleep_ms(20)
    began = time.ticks_us()
    app.context.changed = True
    app._paint()
    display.refresh(time.ticks_ms())
    worked = time.ticks_diff(time.ticks_us(), began)
    return worked, worked + 24 * BIT_NS * len(display.driver.lanes[-1][1]) // 1000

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


def _play(twin):
    """Random moves, with the other buttons among them, until there are enough of each measure."""
    samples, moves = usual_or_long(*SAMPLES), usual_or_long(*LEAST_MOVES)
    while len(twin.full_ms) < samples or len(twin.move_ms) < moves:
        game, turn = twin.game, len(twin.move_ms)
        assert not game.winners()
        if turn % 5 == 1:
            twin.tap(PEEK, MENU, BACK)
        if game.name == "senet":
            actions = game.actions()
            senet_hand.Hand(twin).play(actions[luck.number(1, turn) % len(actions)])
        else:
            delhi_hand.MagnetHand(twin).play(delhi_hand.random_line(game, 1, turn)[0])
        assert len(twin.move_ms) == turn + 1


def _press_on(twin):
    """With four buttons: OK through whole turns, and one PEEK at each hand."""
    while len(twin.full_ms) < usual_or_long(8, 50) or len(twin.move_ms) < usual_or_long(2, 12):
        assert not twin.game.winners()
        twin.tap(PEEK if twin.app.session.play.prompt() == "play choose" else OK)


def waits_for_erases(rig):
    """A game's entries, written as the firmware writes them, on a flash that has been used."""
    entries = [frame for frame, _, _ in walk(Store(rig.storage)) if frame.startswith(b"!put")]
    frames = b"".join(entries[:160])
    journal = rig.storage.files["ludolux/game"].splitlines(keepends=True)[0]
    packs = {f"ludolux/pack2-{60 * number:06}": bytes(30_000) for number in range(4)}
    files = packs | {"entries": frames, "ludolux/game": journal, "ludolux/settings.json": "{}"}
    writes = WRITES % (CHECKPOINT_LINES, CHECKPOINT, rig.storage.size(CHECKPOINT))
    times = _last_line(on_chip(rig, "", files).charge(misses=False).exec(writes))
    name = f"{rig.board.name}: moves that wait for an erase, of {len(times)}"
    waited = sum(ms >= ERASE_MS for ms in times)
    return Figure(name, 100 * waited / len(times), "%", 100 / 8, emulated=True)


def _frames(rig, name):
    """Allocation and frame rate, over more than a second so that a heartbeat is in it."""
    chip = on_chip(rig, main="")
    chip.exec(START)
    chip.charge().leds.latches.clear()
    spent = _last_line(chip.exec("print('\\n%d' % allocated(1100))"))
    latches = chip.leds.latches
    rate = 1000 * (len(latches) - 1) / (latches[-1] - latches[0])
    dimmed = "loop(50); app.context.display.dimmed = True; print('\\n%d' % allocated(100))"
    spent += _last_line(chip.exec(dimmed))
    yield Figure(
        f"{name}: allocated by animating and idle frames", spent, "bytes", 0, emulated=True
    )
    if rig.game.name == "delhi":
        yield Figure(
            f"{name}: animation, scanning and linked", rate, "frames/s", 50, AT_LEAST, True
        )
        chip.exec("app.context.display.dimmed = False")
        worked_us, ours_us, stock_us = _last_line(chip.exec(AGAINST_NEOPIXEL))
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


def _in_play(rig, first_ms, full_ms, move_ms):
    twin, name = Twin(rig), rig.board.name
    twin.start()
    buttons = rig.board.input == "buttons"
    (_press_on if buttons else _play)(twin)
    key = "PEEK or OK" if buttons else "a cell's switch"
    for what, times, pick, target in (
        ("any switch or button to its first answer, worst", twin.first_ms, max, first_ms),
        (f"{key} to the game's answer, worst", twin.full_ms, max, full_ms),
        (
            "OK to the next turn shown and on flash, median",
            twin.move_ms,
            statistics.median,
            move_ms,
        ),
    ):
        yield Figure(f"{name}: {what} of {len(times)}", pick(times), "ms", target, emulated=True)


def _on_the_starter():
    """The table's targets. Its journal is the table's, so erases are not counted again."""
    yield from _frames(late_game(DELHI, build="starter"), "starter")
    yield from _in_play(late_game(DELHI, 16, "starter"), 27, 40, 60)


def measure():
    for header, targets in ((SENET, (12, 25, 35)), (DELHI, (27, 40, 60))):
        rig = late_game(header)
        yield from _frames(rig, rig.board.name)
        yield waits_for_erases(rig)
        yield from _in_play(late_game(header, 80 if header is SENET else 16), *targets)
    yield from _on_the_starter()
