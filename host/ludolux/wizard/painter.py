"""Pictures on LEDs whose order may not be known yet, within the current budget."""

from collections.abc import Sequence

from ludolux.boards import BoardFile
from ludolux.wizard import parts
from ludolux.wizard.dialogue import Dialogue, Question
from ludolux.wizard.findings import Findings, pin_name
from ludolux.wizard.probe import Probe
from ludolux_firmware.config.boardfile import HEADER_PINS
from ludolux_firmware.config.build import Build
from ludolux_firmware.drivers.ws2812 import CHANNEL_MA, DARK_MA

# A colour is the channels that are on.
RED, GREEN, BLUE, YELLOW, WHITE = "R", "G", "B", "RG", "RGB"
AS_SENT = "RGB"  # The order until the true one is known: red is whatever is sent first.

Place = tuple[int, int]  # A lane's pin, and how many LEDs come before this one on it.
Picture = dict[Place, str]

_BRIGHTEST = 64  # Bare LEDs dazzle.
_SWEEP_STEP_S = 0.08


def locate(colours: dict[int, str], board: Build) -> Picture:
    """The picture that gives LEDs these colours by their numbers, if `board` is right."""
    return {
        (pin, at): colours[led]
        for pin, chain in board.lanes
        for at, led in enumerate(chain)
        if led in colours
    }


class Painter:
    """Making one takes the board away from its game."""

    def __init__(self, probe: Probe, talk: Dialogue, start: BoardFile, findings: Findings) -> None:
        self._probe, self._talk, self._findings = probe, talk, findings
        board = start.board
        self.order = board.order
        self.pins = [pin for pin, _ in board.lanes]
        self._sense_pin = board.sense_pin
        # Any lane may hold all the LEDs, with racks that the file doesn't have.
        self._length = board.geometry.leds + sum(
            parts.most_unused(part, board.geometry)
            for lane in start.data["leds"]["lanes"]
            for part in lane["chain"]
        )
        self._allowance = (board.budget_ma - DARK_MA * self._length) * 255 // CHANNEL_MA
        taken = *self.pins, board.sense_pin, board.buzzer_pin, *board.registers[:3]
        others = [pin for pin in HEADER_PINS if pin not in taken]
        limits = self._length, self._allowance, board.settle_us, board.sense_pin
        probe.take(limits, self.pins, others)

    def show(self, picture: Picture) -> None:
        self.sweep([picture])

    def sweep(self, steps: Sequence[Picture]) -> None:
        """Build a picture up, step by step."""
        channels = sum(len(colour) for step in steps for colour in step.values())
        level = min(_BRIGHTEST, self._allowance // max(1, channels))
        self._probe.clear()
        for number, step in enumerate(steps):
            if number:
                self._probe.clock.sleep(_SWEEP_STEP_S)
            for colour in sorted(set(step.values())):
                levels = bytes(level * (channel in colour) for channel in self.order)
                places = [place for place in step if step[place] == colour]
                self._probe.paint(levels, self._runs(places))
            if not self._probe.show():
                self._wait_for_power()

    def _runs(self, places: list[Place]) -> list[tuple[int, int]]:
        runs: list[tuple[int, int]] = []
        for pin, at in sorted(place for place in places if place[1] < self._length):
            number = self.pins.index(pin) * self._length + at
            if at and runs and sum(runs[-1]) == number:
                runs[-1] = runs[-1][0], runs[-1][1] + 1
            else:
                runs.append((number, 1))
        return runs

    def _wait_for_power(self) -> None:
        text = "\nThe LEDs have no power. Switch their supply on.\nIf it is on, type on:"
        question = Question("power", text, {"on": False})
        if not self._talk.ask(question, lambda: self._probe.show() or None):
            self._findings.fault(
                "The LEDs' power is not sensed",
                [f"{pin_name(self._sense_pin)} stays low"],
                "Games stay dark until it is high. Check the two resistors there.",
            )
            self._probe.ignore_power_sense()
            self._probe.show()
