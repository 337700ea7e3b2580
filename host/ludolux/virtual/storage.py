"""Flash in memory. It stalls the board as real flash does, fills up, and can lose power."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux.virtual.clock import Ticks

_BLOCK = 4096
_INLINE = 512  # A file up to this size lives in its folder's block.
_NO_SPACE = 28


class PowerCut(BaseException):
    """Not an Exception: no firmware gets to catch a power cut."""


class SimStorage:
    def __init__(self, clock: "Ticks", capacity: int = 1408 * 1024) -> None:
        self.clock = clock
        self.capacity = capacity
        self.files: dict[str, bytes] = {}
        self.stall_ms = 50  # What a write costs. A real one may take 400.
        self.writes = 0
        self.cut_at = -1  # The write in which the power fails...
        self.torn_percent = 0  # ...and how much of it lands. A replace needs 100.

    def read(self, name: str, offset: int, size: int) -> bytes:
        return self.files.get(name, b"")[offset : offset + size]

    def size(self, name: str) -> int:
        return len(self.files.get(name, b""))

    def names(self) -> "list[str]":
        return [name for name in self.files if name.startswith("ludolux/")]

    def free(self) -> int:
        used = sum([-(-len(data) // _BLOCK) for data in self.files.values() if len(data) > _INLINE])
        return self.capacity - used * _BLOCK

    def append(self, name: str, data: bytes) -> None:
        old = self.files.get(name, b"")
        torn = old + data[: len(data) * self.torn_percent // 100]
        self._write(name, old + data, torn, len(data))

    def replace(self, name: str, data: bytes) -> None:
        self._write(
            name, data, data if self.torn_percent == 100 else self.files.get(name), len(data)
        )

    def remove(self, name: str) -> None:
        self._write(name, None, None if self.torn_percent == 100 else self.files[name], 0)

    def _write(self, name: str, whole: "bytes | None", torn: "bytes | None", size: int) -> None:
        # littlefs copies on write, so even a short append needs a free block.
        if size and self.free() < size + _BLOCK:
            raise OSError(_NO_SPACE)
        self.clock.sleep_us(self.stall_ms * 1000)
        self.writes += 1
        cut = self.writes == self.cut_at
        data = torn if cut else whole
        if data is None:
            self.files.pop(name, None)
        else:
            self.files[name] = data
        if cut:
            raise PowerCut
