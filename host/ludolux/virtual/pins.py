"""A stand-in for `machine`: GPIOs, with switches, diodes and shift registers soldered to them."""

from ludolux.virtual.registers import Chips
from ludolux_firmware.config.build import GROUND, REGISTER
from ludolux_firmware.input.scanner import GPIO_IN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.config.build import Build


class Machine:
    """`wiring` says how things are really joined, which need not be what the board file says."""

    def __init__(self, wiring: "Build", unique_id: bytes) -> None:
        self.Pin = _PinClass(self)
        self.mem32 = self
        self.ends = {key: (driven, sensed) for key, driven, sensed in wiring.switches}
        self.closed: set[int] = set()
        self.without_diode: set[int] = set()
        self.led_power = True
        self.tones: dict[int, int] = {}  # By GPIO: the pitch that PWM is giving it, or 0.
        self.reads = 0  # How many lines of switches the firmware has scanned.
        self.modes: dict[int, int] = {}
        self.registers: dict[int, int] = {}
        self.low = {GROUND}  # What is being pulled low.
        self.pulled_up = 0  # A bit for each GPIO.
        self.chain_pins = list(wiring.registers[:3])  # Load, clock and data. -1 is a cut wire.
        self.chips = Chips(wiring.registers[3]) if wiring.registers else None
        self._sense_pin = wiring.sense_pin
        self._unique_id = unique_id
        self._pulls: dict[int, int] = {}  # By driven pin: the GPIOs that closed switches join.

    def unique_id(self) -> bytes:
        return self._unique_id

    def PWM(self, pin: "Pin") -> "_Pwm":
        return _Pwm(self.tones, pin.gpio)

    def soft_reset(self) -> None:
        """A Pico runs main.py again. Here, the caller starts the firmware."""
        self.modes, self.low, self.pulled_up = {}, {GROUND}, 0

    def set_switch(self, key: int, closed: bool) -> None:
        driven, sensed = self.ends[key]
        self._pulls[driven] = self._pulls.get(driven, 0) & ~(1 << sensed) | closed << sensed
        if self.chips:
            self.chips.closed = self._pulls.get(REGISTER, 0)
        (self.closed.add if closed else self.closed.discard)(key)

    def drive(self, gpio: int, level: int) -> None:
        (self.low.discard if level else self.low.add)(gpio)
        if self.chips:
            load, clock = [pin < 0 or pin not in self.low for pin in self.chain_pins[:2]]
            self.chips.drive(load, clock)

    def __getitem__(self, address: int) -> int:
        if address != GPIO_IN:
            raise ValueError("only the GPIO input register is simulated")
        self.reads += 1
        return self.levels()

    def __setitem__(self, address: int, value: int) -> None:
        self.registers[address] = value

    def levels_for_pio(self, pulled: int) -> int:
        """The levels while the PIO pulls low those of these GPIOs that it has been given."""
        given = [pin for pin, mode in self.modes.items() if mode == self.Pin.ALT]
        low, self.low = self.low, self.low | {pin for pin in given if pulled >> pin & 1}
        levels, self.low = self.levels(), low
        return levels

    def levels(self) -> int:
        low = 0
        for pin in self._sinks() if self.without_diode else self.low:
            low |= self._pulls.get(pin, 0) | (1 << pin if pin >= 0 else 0)
        if self.chips and self.chain_pins[2] >= 0 and not self.chips.output():
            low |= 1 << self.chain_pins[2]
        sensed_power = 1 << self._sense_pin if self._sense_pin >= 0 and self.led_power else 0
        return (self.pulled_up | sensed_power) & ~low

    def _sinks(self) -> "set[int]":
        """Every pin that goes low, when current can also run backward through bare switches."""
        sinks, count = set(self.low), 0
        while len(sinks) > count:
            count = len(sinks)
            for key in list(self.closed):
                driven, sensed = self.ends[key]
                if driven in sinks or (sensed in sinks and key in self.without_diode):
                    sinks.update((driven, sensed))
        return sinks


class _Pwm:
    def __init__(self, tones: "dict[int, int]", gpio: int) -> None:
        self._tones, self._gpio, self._hertz, self._duty = tones, gpio, 0, 0

    def freq(self, hertz: int) -> None:
        if hertz < 8:
            raise ValueError("freq too small")
        self._hertz = hertz
        self.duty_u16(self._duty)

    def duty_u16(self, duty: int) -> None:
        self._duty = duty
        self._tones[self._gpio] = self._hertz if duty else 0


class _PinClass:
    """Stands where the class `machine.Pin` does."""

    IN, OUT, OPEN_DRAIN, ALT = 0, 1, 2, 3
    PULL_UP = 1

    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def __call__(
        self, gpio: int, mode: int = -1, pull: "int | None" = None, value: int = 1, alt: int = 0
    ) -> "Pin":
        machine, pin = self._machine, Pin(self._machine, gpio)
        machine.modes[gpio] = mode
        machine.pulled_up = machine.pulled_up & ~(1 << gpio) | (pull == self.PULL_UP) << gpio
        pin(value if mode > self.IN else 1)
        return pin


class Pin:
    def __init__(self, machine: Machine, gpio: int) -> None:
        self._machine, self.gpio = machine, gpio

    def __call__(self, level: int = -1) -> int:
        if level < 0:
            return self._machine.levels() >> self.gpio & 1
        self._machine.drive(self.gpio, level)
        return level
