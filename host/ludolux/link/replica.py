"""The laptop's own copy of the board's game, built from the entries of its journal."""

from ludolux.records import Record
from ludolux.records.players import computer_header, levels_in
from ludolux_engine.entries import put_lines, unpack_header
from ludolux_engine.games import new_game
from ludolux_engine.lines import play_line, rewind


class Replica:
    def __init__(self, header: str) -> None:
        """Raises ValueError for a game that this engine can't set up."""
        keys = unpack_header(header)
        self.game, self._players = new_game(keys), computer_header(levels_in(keys))
        self.lines: list[str] = []
        self._tokens: list[list[int]] = []  # For each line.

    def put(self, keep: int, text: str, checksum: str = "-") -> None:
        """Apply an entry. If this engine disagrees, raise ValueError and stay as before."""
        before = self.lines[:]
        after = before[:]
        put_lines(after, keep, text)
        try:
            self._go_to(after, keep)
            if checksum not in ("-", f"{self.game.checksum():04x}"):
                raise ValueError("the positions' checksums differ")
        except ValueError:
            self._go_to(before, keep)
            raise

    def _go_to(self, lines: list[str], keep: int) -> None:
        while len(self.lines) > keep:
            self.lines.pop()
            rewind(self.game, self._tokens.pop())
        for line in lines[keep:]:
            if self.game.mid_line:
                raise ValueError("a line follows an unfinished one")
            tokens: list[int] = []
            play_line(self.game, line, tokens)
            self.lines.append(line)
            self._tokens.append(tokens)

    def record(self, record_id: str) -> Record:
        return Record({**self.game.header(), **self._players, "id": record_id}, self.lines[:])
