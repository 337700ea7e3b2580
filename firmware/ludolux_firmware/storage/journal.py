"""The game in play, on flash: an append-only file of the very frames that the link carries.

    !new <game id> <format> <seed> <header>
    !put <game id> <entry> <lines kept> <rolls> <checksum> <lines added>

Each entry is one write, so a power cut leaves it whole or fails its checksum.
"""

from ludolux_engine import wire
from ludolux_engine.compat import const
from ludolux_engine.entries import pack_header, pack_lines, put_lines, unpack_header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ludolux_firmware.drivers.hardware import Storage

FILE = const("ludolux/game")
FORMAT = const(1)
_CHUNK = const(512)


def read_lines(storage: "Storage", name: str) -> "Iterator[bytes]":
    """A file's lines, in fixed memory. No file stays open, so the board may write meanwhile."""
    offset, rest = 0, b""
    while True:
        chunk = storage.read(name, offset, _CHUNK)
        if not chunk:
            break
        offset += len(chunk)
        lines = (rest + chunk).split(b"\n")
        rest = lines.pop()[-wire.MAX_FRAME :]
        yield from lines
    yield rest


def game_number(game_id: str) -> int:
    """A game's id is its number on this board, a dash, and random digits."""
    return int(game_id.partition("-")[0])


class Journal:
    def __init__(self, storage: "Storage") -> None:
        self._storage = storage
        self.game_id = ""  # Empty if there is no game.
        self.header: dict[str, str] = {}
        self.seed = 0
        self.rolls = 0  # How many throws and draws the lines that stand have used.
        self.entries = 0
        self.latest = b""  # The last entry's frame.
        self.damaged = False  # Are entries lost, other than one whose write was cut short?
        self._torn = False  # Might the file end in the middle of a line?

    def _walk(self) -> "Iterator[tuple[bytes, list[str]]]":
        """The unbroken run of entries, each as its frame and its fields."""
        count, garbled = 0, False
        for line in read_lines(self._storage, FILE):
            fields = (wire.decode(line) or "").split(" ", 6 if count else 4)
            if fields[0] == ("put" if count else "new") and (not count or int(fields[2]) == count):
                count, garbled = count + 1, False
                yield line + b"\n", fields
            elif fields[0]:
                self.damaged = True
            elif not wire.is_cut_short(line):
                garbled = True  # No harm, if the next entry follows.
        self.damaged = self.damaged or garbled
        self._torn = line != b""

    def frames(self, first: int) -> "Iterator[bytes]":
        """The entries from number `first` on. Those before it give an empty frame, as a pause."""
        for entry, (frame, _) in enumerate(self._walk()):
            yield frame if entry >= first else b""

    def read(self) -> "list[str]":
        """Catch up with the file, and return the record's lines."""
        lines: list[str] = []
        self.game_id, self.entries, self.rolls, self.damaged = "", 0, 0, False
        for frame, fields in self._walk():
            if self.entries:
                put_lines(lines, int(fields[3]), fields[6])
                self.rolls = int(fields[4])
            elif int(fields[2]) > FORMAT:
                raise RuntimeError("journal format %s needs newer firmware" % fields[2])
            else:
                self.game_id, self.seed = fields[1], int(fields[3])
                self.header = unpack_header(fields[4])
            self.entries += 1
            self.latest = frame
        return lines

    def begin(self, game_id: str, seed: int, header: "dict[str, str]", lines: "list[str]") -> None:
        """Replace the file, in one step, with a game that has these lines already."""
        frames = [wire.encode(wire.FROM_BOARD, "new", game_id, FORMAT, seed, pack_header(header))]
        keep = 0
        for part in pack_lines(lines):
            frames.append(
                wire.encode(wire.FROM_BOARD, "put", game_id, len(frames), keep, 0, "-", part)
            )
            keep += part.count(";") + 1
        self._storage.replace(FILE, b"".join(frames))

    def put(self, keep: int, lines: "list[str]", rolls: int, checksum: int) -> None:
        """Keep the record's first `keep` lines and add `lines`. This is one write."""
        fields = (self.entries, keep, rolls, "%04x" % checksum, ";".join(lines) or "-")
        frame = wire.encode(wire.FROM_BOARD, "put", self.game_id, *fields)
        self._storage.append(FILE, b"\n" + frame if self._torn else frame)
        self.entries += 1
        self.rolls, self.latest, self._torn = rolls, frame, False
