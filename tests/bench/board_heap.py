"""The firmware's heap on the emulated RP2040, over whole games.

Real time would take the emulator hours. So the switches are replayed from a recording, on a clock
that skips the waits, and frames are made but not sent. Flash, USB and the heap are the chip's own.
"""

import json

from bench.figures import Figure, usual_or_long
from bench.heap_growth import MOST_BYTES, trend
from bench.stage import DELHI, SENET, late_game, on_chip
from ludolux_firmware.config.build import BACK, MENU, OK, PEEK
from support import delhi_hand, senet_hand
from support.four_buttons import ButtonHand
from support.rig import Rig

SHARES_CORES = True

RULES = """
import gc
from ludolux_engine import games, lines

def heap():
    gc.collect()
    return gc.mem_alloc()

def played():
    game = games.new_game(%r)
    for line in open("lines"):
        lines.play_line(game, line)
    return game

before = heap()
game = played()
print(heap() - before)
"""

REPLAY = """
import gc, json, machine, os, time
from array import array

class Stand:
    'The clock, the GPIO input register and the random source.'
    Pin = machine.Pin
    unique_id = staticmethod(machine.unique_id)
    ticks_diff, ticks_add = staticmethod(time.ticks_diff), staticmethod(time.ticks_add)

    def __init__(self):
        self.mem32, self.now, self.line = self, 0, 0
        self.levels = array("I", [0x3FFFFFFF] * %(lines)d)
        self.random = iter(%(random)r)

    def ticks_ms(self):
        return self.now

    def ticks_us(self):
        return self.now * 1000 & 0x3FFFFFFF

    def sleep_us(self, duration):
        self.now += duration >= 500  # The wait for a frame. Pins settle at once.

    def __getitem__(self, address):
        levels = self.levels[self.line]
        self.line = (self.line + 1) %% len(self.levels)
        return levels

    def bits(self, count):
        return next(self.random)

def heap():
    gc.collect()
    return gc.mem_alloc() - baseline

def sampled(function):
    def call(*arguments):
        if arguments[0] != "ludolux/tail-1" or len(arguments[1]) %% 8 == 0:
            worst[0] = max(worst[0], heap())
        return function(*arguments)
    return call

def sampled_at_the_end(read):
    def call(name, offset, size):
        data = read(name, offset, size)
        if not data:  # By now all of the file's lines are in the heap.
            worst[0] = max(worst[0], heap())
        return data
    return call

def nothing(scanner=None):
    pass

def replay():
    while recording.readinto(event):
        line, gpio, tens = event
        if line == 255:
            while app.step():  # Compare like with like: no frame is half sent.
                stand.now += 1
            starts.append(heap())
        elif line == 254:
            from ludolux_firmware.link.requests import answer
            answer(app.session, app.link, "list 1")
            worst[0] = max(worst[0], heap())
            while app.step():
                stand.now += 1
        else:
            if line < 253:
                stand.levels[line] ^= 1 << gpio
            for stride in (4, 4, 4, 4, 10 * tens - 16) if tens > 1 else (4, 4, 4, 4):
                stand.now += stride
                app.step()
            if app.session.screen is not app.session.play or stand.now %% 16 == 0:
                worst[0] = max(worst[0], heap())

stand, event, worst, starts = Stand(), bytearray(3), [0], [0] * 32
starts.clear()
recording = open("recording", "rb")
hardware = app = None
baseline = 0
baseline = heap()

from ludolux_firmware import boot
hardware = boot.pico()
hardware.machine = hardware.clock = stand
hardware.random_bits = stand.bits
hardware.storage.append = sampled(hardware.storage.append)
hardware.storage.restart = sampled(hardware.storage.restart)
hardware.storage.replace = sampled(hardware.storage.replace)
hardware.storage.read = sampled_at_the_end(hardware.storage.read)
from ludolux_firmware.input.matrix import Matrix
Matrix.kept = Matrix.start_sampling, Matrix.stop_sampling  # They would read the real pins.
Matrix.start_sampling = Matrix.stop_sampling = nothing
app = boot.start(hardware)
for lane, _ in app.context.display.driver.lanes:
    lane.send = nothing
replay()
print("\\n" + json.dumps([worst[0], starts, app.context.store.game_id]))
"""

_WAIT = 253
_GAME_STARTS, _LAPTOP_LISTS = b"\xff\0\0", b"\xfe\0\0"


class _Recorder(Rig):
    """Writes down each switch's change as its line, its GPIO and the wait after it."""

    def __init__(self, late):
        super().__init__(late.board.name)
        self.storage.files = late.storage.files
        self.recording, self.random = bytearray(), []
        self.driven = sorted({driven for driven, _ in self.machine.ends.values()})
        self.hardware.random_bits = self._noted_bits

    def _noted_bits(self, bits):
        self.random.append(self._random_bits(bits))
        return self.random[-1]

    def switch(self, key, closed, then_ms=0):
        if closed != (key in self.machine.closed):
            driven, sensed = self.machine.ends[key]
            self.recording += bytes((self.driven.index(driven), sensed, then_ms // 10))
        self.machine.set_switch(key, closed)
        super().wait(then_ms)

    def wait(self, duration_ms=0):
        if duration_ms:
            self.recording += bytes((_WAIT, 0, duration_ms // 10))
        super().wait(duration_ms)


class _Hand(senet_hand.Hand):
    def set_up(self):
        for square in range(1, 31):
            self.switch(square, self.rig.game.squares[square] > 0, 20)


def _record(header, least_actions, build):
    """The end of a long game, then whole games until they come to `least_actions`. After each, a
    laptop lists the earlier games, and the menu is used to start the next. Senet ends
    with a few moves of one more game, since the first change of game leaves names in the heap."""
    rig = _Recorder(late_game(header, build=build))
    start = dict(rig.storage.files)
    rig.power_on()
    games = actions = 0
    while not games or actions < least_actions:
        if header is SENET:
            senet_hand.play_game(_Hand(rig), games)
        else:
            delhi_hand.play_game(rig, games, hand=ButtonHand(rig) if build == "starter" else None)
        actions += 2 * len(rig.lines()) if games else 0  # A throw and a move.
        games += 1
        rig.recording += _LAPTOP_LISTS
        rig.tap(MENU, MENU, MENU, MENU, PEEK, BACK, MENU, OK)
        if header is SENET:
            _Hand(rig).set_up()
        rig.recording += _GAME_STARTS
    if header is SENET:
        senet_hand.play_game(_Hand(rig), games, most=10)
        rig.recording += _LAPTOP_LISTS
        rig.tap(MENU, MENU, MENU, MENU, PEEK, BACK)
    game_id, rig.storage.files = rig.app.context.store.game_id, start
    return rig, game_id, games - 1, actions


def _in_play(header, most_kb, least_actions, build=None):
    rig, game_id, games, actions = _record(header, least_actions, build)
    chip = on_chip(rig, main="", files={"recording": bytes(rig.recording)})
    bare = int(chip.exec("import gc; gc.collect(); print(gc.mem_alloc())"))  # MicroPython's own.
    output = chip.exec(REPLAY % {"lines": len(rig.driven), "random": rig.random}, 3_600_000)
    worst, starts, reached = json.loads(output.splitlines()[-1])
    assert reached == game_id, "the chip did not play the games that were recorded"
    build = rig.board.name
    yield Figure(
        f"{build}: heap in use, at its worst", (bare + worst) / 1024, "KB", most_kb, emulated=True
    )
    if actions:
        name = f"{build}: heap growth over {games} games"
        yield Figure(name, trend(starts), "bytes a game", MOST_BYTES, emulated=True)


def _rules(header, most_kb):
    rig = late_game(header)
    chip = on_chip(rig, main="", files={"lines": "\n".join(rig.lines())})
    used = int(chip.exec(RULES % header))
    name = f"{rig.board.name}: the rules of {header['game']} with one game"
    yield Figure(name, used / 1024, "KB", most_kb, emulated=True)


def measure():
    yield from _rules(SENET, 8)
    yield from _rules(DELHI, 16)
    yield from _in_play(SENET, 96, usual_or_long(0, 2000))
    yield from _in_play(DELHI, 115, 0)
    yield from _in_play(DELHI, 115, 0, "starter")
