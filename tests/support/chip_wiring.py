"""What is soldered to the emulated Pico: switches, LEDs and the LED power sense."""

import functools

from rp2040py.gpio_pin import GPIOPinState

from ludolux.virtual.leds import with_white
from ludolux.virtual.registers import Chips
from ludolux_firmware.config.build import GROUND, OK, REGISTER

_HALL_WAKE_NS = 50_000  # The longest that a DRV5033 takes to answer once it has power.
_LATCH_NS = 300_000  # The pause that the slowest WS2812B needs.
# A bit's high time. An emulated edge waits for the processor's instruction to end, so the
# limits are 100 ns wider than a WS2812B's.
_SHORTEST_NS, _ONE_NS, _LONGEST_NS = 120, 560, 1100


class Switches:
    """Switches by key number, each on a driven pin, on ground or on a shift register's input."""

    def __init__(self, mcu, board):
        self.closed = set()
        self._gpio, self._clock = mcu.gpio, mcu.clock
        self._wires = {key: (driven, sensed) for key, driven, sensed in board.switches}
        self._pulled = set()
        self._joined = {}  # The sensed pins that closed switches join to each driven pin.
        self._wakes = {}  # By the driven pin of a line of Hall switches: when they will answer.
        self._wake_alarm = mcu.clock.create_alarm(self._settle)
        for driven in {driven for driven, _ in self._wires.values()} - {GROUND, REGISTER}:
            if board.sensor == "hall" and any(
                key < OK and ends[0] == driven for key, ends in self._wires.items()
            ):
                mcu.gpio[driven].add_listener(functools.partial(self._power, driven))
            mcu.gpio[driven].add_listener(self._settle)
        self._chain = board.registers[:3]
        if self._chain:
            self._chips = Chips(board.registers[3])
            for pin in self._chain[:2]:
                mcu.gpio[pin].add_listener(self._shift)

    def _power(self, driven, state, _):
        if state == GPIOPinState.LOW:
            self._wakes[driven] = self._clock.nanos + _HALL_WAKE_NS
            self._wake_alarm.schedule(_HALL_WAKE_NS)

    def _shift(self, *_):
        load, clock, data = (self._gpio[pin] for pin in self._chain)
        self._chips.drive(load.value != GPIOPinState.LOW, clock.value != GPIOPinState.LOW)
        data.set_input_value(bool(self._chips.output()))

    def close(self, *keys):
        self.set(self.closed | set(keys))

    def open(self, *keys):
        self.set(self.closed - set(keys))

    def set(self, keys):
        """Close these, and open all others."""
        self.closed, self._joined = set(keys), {}
        for key in self.closed:
            driven, sensed = self._wires[key]
            self._joined.setdefault(driven, set()).add(sensed)
        if self._chain:
            self._chips.closed = sum(1 << at for at in self._joined.pop(REGISTER, ()))
            self._shift()
        self._settle()

    def _settle(self, *_):
        pulled = set()
        for driven, sensed in self._joined.items():
            awake = self._clock.nanos >= self._wakes.get(driven, 0)
            if driven == GROUND or (awake and self._gpio[driven].value == GPIOPinState.LOW):
                pulled |= sensed
        for pin in pulled - self._pulled:
            self._gpio[pin].set_input_value(False)
        for pin in self._pulled - pulled:
            self._gpio[pin].release_input()  # It reads high only if the firmware pulls it up.
        self._pulled = pulled


class Leds:
    """WS2812 chains that decode the pulses on the board's LED pins.

    `pixels` holds (red, green, blue) by LED number. `latches` holds the time at which each frame
    showed, which is 300 µs after the last bit of its last lane. `on_latch` is called then.
    """

    def __init__(self, mcu, board):
        self.pixels = [(0, 0, 0)] * board.geometry.leds
        self.latches = []
        self.on_latch = lambda: None
        self._mcu, self._board = mcu, board
        self._channels = [board.order.index(channel) for channel in "RGB"]
        self._edges = [[] for _ in board.lanes]
        self._alarms = [
            mcu.clock.create_alarm(functools.partial(self._look, lane))
            for lane in range(len(board.lanes))
        ]
        self._unhooks = []
        self.decode(True)
        self.power(True)

    def power(self, on):
        """Switch the LEDs' own supply, if the board senses it."""
        if self._board.sense_pin >= 0:
            self._mcu.gpio[self._board.sense_pin].set_input_value(on)

    def decode(self, on):
        """Switch decoding off for speed, or on again. The chip's timing stays the same."""
        while self._unhooks:
            self._unhooks.pop()()
        self._drop_edges()
        if on:
            for lane, (pin, _) in enumerate(self._board.lanes):
                self._unhooks.append(self._mcu.gpio[pin].add_listener(self._listener(lane)))

    def clear(self):
        self.pixels[:] = [(0, 0, 0)] * len(self.pixels)
        self._drop_edges()

    def _drop_edges(self):
        for edges, alarm in zip(self._edges, self._alarms):
            edges.clear()
            alarm.cancel()
        # A frame that is under way would be decoded from its middle.
        self._blind_until = self._mcu.clock.nanos + 50_000

    def _listener(self, lane):
        edges, alarm, clock = self._edges[lane], self._alarms[lane], self._mcu.clock
        high = GPIOPinState.HIGH

        def on_edge(state, _):
            if edges:
                edges.append(clock.nanos)
            elif state is high:
                edges.append(clock.nanos)
                alarm.schedule(_LATCH_NS)

        return on_edge

    def _look(self, lane):
        edges, now = self._edges[lane], self._mcu.clock.nanos
        if (wait := edges[-1] + _LATCH_NS - now) > 0:
            self._alarms[lane].schedule(wait)
            return
        if whole := edges[0] > self._blind_until:
            self._show(lane, edges)
        edges.clear()
        if whole and not any(self._edges):
            self.latches.append(now / 1e6)
            self.on_latch()

    def _show(self, lane, edges):
        widths = [int(fall - rise) for rise, fall in zip(edges[::2], edges[1::2])]
        if odd := [width for width in set(widths) if not _SHORTEST_NS <= width <= _LONGEST_NS]:
            raise AssertionError(f"a pulse of {odd[0]} ns on lane {lane} is no WS2812 bit")
        bits = "".join(["1" if width >= _ONE_NS else "0" for width in widths])
        size = len(self._board.order)
        count = len(bits) // (8 * size)
        data = int(bits[: count * 8 * size] or "0", 2).to_bytes(count * size, "big")
        red, green, blue = (data[channel::size] for channel in self._channels)
        pixels = zip(red, green, blue)
        if size > 3:
            pixels = map(with_white, pixels, data[3::size])
        for led, pixel in zip(self._board.lanes[lane][1], pixels):
            if led < len(self.pixels):
                self.pixels[led] = pixel
