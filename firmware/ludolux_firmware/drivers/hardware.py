"""Everything that the firmware touches, handed to it in one bundle."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    class Clock(Protocol):
        """The part of MicroPython's `time` that is used. Ticks wrap round."""

        def ticks_ms(self) -> int: ...
        def ticks_us(self) -> int: ...
        def ticks_diff(self, __later: int, __earlier: int) -> int: ...
        def ticks_add(self, __ticks: int, __delta: int) -> int: ...
        def sleep_us(self, __duration: int) -> None: ...

    class Serial(Protocol):
        def read_byte(self) -> int:
            """The next byte, or -1. Never waits."""

        def write_byte(self, byte: int) -> bool:
            """Send a byte if there is room. Never waits."""

        def wait(self) -> None:
            """Rest for a moment, or until input arrives."""

    class Watcher(Protocol):
        def __enter__(self) -> None: ...
        def __exit__(self, *fault: object) -> None: ...
        def keep_up(self) -> None:
            """Long work inside a `with` calls this often. Outside one, it does nothing."""

    class Storage(Protocol):
        """Files. A write is on flash when it returns, and raises OSError if it is not."""

        # Entered for each write, since the processor stops while the flash is busy.
        meanwhile: Watcher

        def read(self, name: str, offset: int, size: int) -> bytes:
            """Empty past the end, and for a missing file."""

        def size(self, name: str) -> int: ...
        def names(self) -> "list[str]":
            """The files in the firmware's data folder, each with the folder's name in front."""

        def free(self) -> int: ...
        def append(self, name: str, data: bytes) -> None: ...
        def restart(self, name: str, data: bytes) -> None:
            """Quicker than `replace`, but a cut may leave the file empty or torn."""

        def replace(self, name: str, data: bytes) -> None:
            """All or nothing."""

        def remove(self, name: str) -> None: ...


class Nothing:
    """A storage's `meanwhile`, until there are switches to watch."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, *fault: object) -> None:
        pass

    keep_up = __enter__


class Hardware:
    """`machine` and `rp2` are MicroPython's modules of those names, or stand-ins for them."""

    silence: "Callable[[], None] | None" = None  # A buzzer's, for when the firmware stops.
    led_program: "Any" = None  # Assembled once, so that all lanes share one copy in the PIO.

    def __init__(
        self,
        machine: "Any",
        rp2: "Any",
        clock: "Clock",
        storage: "Storage",
        serial: "Serial",
        random_bits: "Callable[[int], int]",
    ) -> None:
        self.machine = machine
        self.rp2 = rp2
        self.clock = clock
        self.storage = storage
        self.serial = serial
        self.random_bits = random_bits
        self.lanes: list[Any] = []  # Those that have been set up, and must be stopped at the end.
