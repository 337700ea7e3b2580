"""Reading records as people type, save and mail them."""

from collections.abc import Iterator
from pathlib import Path

from ludolux.errors import FileError
from ludolux.records.dates import read_date
from ludolux.records.header import Header, read_header, split_lines, tidy
from ludolux.records.players import COMPUTER_KEYS, level_named
from ludolux.records.record import Record
from ludolux.records.strays import MOVE_ALONE, is_key, refuse_strays
from ludolux.textfile import printable, read_text
from ludolux_engine.game import BadHeader, Game, RecordError
from ludolux_engine.games import new_game
from ludolux_engine.lines import play_line, rewind, write_action


class Reading:
    """A record's text, with its header read and its game at the start. Raises FileError."""

    def __init__(self, text: str, file: str) -> None:
        self._lines, self._file = split_lines(text), file
        self.header = header = read_header(self._lines, file)
        try:
            self.game = new_game(header.keys)
        except BadHeader as error:
            raise FileError(
                file, header.places.get(error.args[1]), printable(str(error))
            ) from error
        refuse_strays(header, self._lines, self.game, file)
        header.keys.update(self.game.header())

    def play(self, tokens: list[int] | None = None) -> Iterator[tuple[list[int], str]]:
        """Play each line, and give its actions and its comment. A comment alone has no actions."""
        game, last = self.game, ""
        for number, line in enumerate(self._lines[self.header.end :], self.header.end + 1):
            written, _, comment = line.partition("#")
            if not (move := tidy(written)):
                if comment:
                    yield [], comment
                continue
            try:
                if ":" in move:
                    late_key = "a header key must come before the first move"
                    raise RecordError(late_key if is_key(move) else MOVE_ALONE)
                if game.mid_line:
                    raise RecordError(f"'{last}' has no move, so it must be the last line")
                actions, last = play_line(game, move, tokens), move
            except RecordError as error:
                raise FileError(self._file, number, printable(str(error))) from error
            yield actions, comment


def read_record(file: str | Path) -> Record:
    """Read and check a record. `-` is standard input. Raises FileError."""
    return parse_record(read_text(file), str(file))


def parse_record(text: str, file: str) -> Record:
    reading = Reading(text, file)
    header, game = reading.header, reading.game
    record = Record(header.keys, title=header.title, doubts=doubts(header))
    record.remarks = {0: header.remarks} if header.remarks else {}
    tokens: list[int] = []
    for actions, comment in reading.play(tokens):
        _spell(game, actions, tokens, record.lines)
        if comment.strip() and actions:
            record.comments[len(record.lines) - 1] = comment.strip()
        elif comment.strip():
            record.remarks.setdefault(len(record.lines), []).append(comment.strip())
    return record


def _spell(game: Game, actions: list[int], tokens: list[int], lines: list[str]) -> None:
    """Play a line again, to write it in the engine's spelling."""
    rewind(game, tokens)
    for action in actions:
        write_action(game, action, lines)


def doubts(header: Header) -> list[tuple[int, str]]:
    """The line and the cause, for each value that is left unused though the game reads."""
    found = []
    for key in ("date", *COMPUTER_KEYS):
        try:
            if header.keys.get(key):
                (read_date if key == "date" else level_named)(header.keys[key])
        except ValueError as error:
            found.append((header.places[key], printable(str(error))))
    return found


def peek_header(file: Path) -> dict[str, str]:
    """A record's header alone, with no move checked. Raises FileError."""
    return read_header(split_lines(read_text(file)), str(file)).keys
