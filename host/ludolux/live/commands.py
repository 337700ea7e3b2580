"""Commands for a virtual board, as words: the page sends them, and the terminal has them typed."""

import contextlib
import queue
import threading
import time
from collections.abc import Callable
from functools import partial

from ludolux.errors import UserError
from ludolux.link import Link
from ludolux.live.state import Observer
from ludolux.live.switches import OFF, Pieces, Switches
from ludolux.presentation.advice import cell_name
from ludolux.presentation.words import PLAYERS
from ludolux.records import Record
from ludolux.textfile import printable
from ludolux.virtual.realtime import VirtualBoard
from ludolux_engine.game import SEATS
from ludolux_firmware import games
from ludolux_firmware.config.build import BUTTONS, OK

HELP = """\
ok, back, menu, peek  press a button; up, down, left and right press the pad
hold BUTTON           hold a button
CELL                  touch a cell, such as 12 or e4; lift or put down a piece
move CELL CELL        move or swap a piece; the second cell may be off
tidy                  put the pieces where the game has them
play LINE             play a whole line of the record, such as A 4 7-11
undo                  take back the last move
new GAME PLAYER...    start a game; a player is person, easy, medium or hard
players PLAYER...     change who plays this game"""

_READING_S = 0.8  # How long the computer's move is shown before it is made.
_MOST_WAITING = 100

Deed = Callable[[], None]


class Commands:
    """Carries commands out one after another, on a thread of its own."""

    def __init__(self, link: Link, virtual: VirtualBoard) -> None:
        self._link, self._switches = link, Switches(link, virtual)
        self.observer = Observer(link, self._switches)
        self.games = [game.name for game in games.for_build(virtual.board)]
        wired = virtual.keys
        self.buttons = {name: key for key, name in enumerate(BUTTONS, OK) if key in wired}
        self.has_cells = min(wired) < OK
        self._waiting: queue.Queue[Deed] = queue.Queue(_MOST_WAITING)
        self._closing = threading.Event()
        self._refusal: tuple[Record | None, str] = None, ""
        threading.Thread(target=self._work, name="commands", daemon=True).start()

    def close(self) -> None:
        self._closing.set()

    @property
    def busy(self) -> bool:
        return self._waiting.unfinished_tasks > 0

    @property
    def refusal(self) -> str:
        """Why the board refused the last command, until the game moves on."""
        record, words = self._refusal
        return words if record == self._link.snapshot().record else ""

    def do(self, command: str) -> None:
        """Queue a command. Raises UserError for one that makes no sense on this board."""
        try:
            self._waiting.put_nowait(self._understand(command.lower().split()))
        except queue.Full as error:
            raise UserError("The board is still busy with what you did before.") from error

    def _work(self) -> None:
        while not self._closing.is_set():
            try:
                deed = self._waiting.get(timeout=0.2)
            except queue.Empty:
                self._help_unasked()
                continue
            self._refusal = None, ""
            try:
                deed()
            except UserError as error:
                self._refusal = self._link.snapshot().record, str(error)
            self._waiting.task_done()

    def _help_unasked(self) -> None:
        now, pieces = self.observer.now(), self._switches.pieces
        if pieces != Pieces() and not now.surface.pieces_each:
            self._switches.arrange({})  # The menu has started a game that has no pieces.
        elif now.advice.unasked and not pieces.held:
            time.sleep(_READING_S)
            if not self.busy and self.observer.now().advice == now.advice:
                with contextlib.suppress(UserError):  # The game has changed meanwhile.
                    for command in now.advice.unasked:
                        self.do(command)

    # From words to deeds.

    def _understand(self, words: list[str]) -> Deed:
        match words:
            case ["new", game, *players]:
                return partial(self._start, *self._new_game(game, players))
            case ["players", *players] if players:
                return partial(self._change_players, _levels(players))
            case ["undo"]:
                return self._link.take_back
            case ["play", *line] if line:
                return partial(self._play, " ".join(line))
            case ["tidy"]:
                return self._tidy
        if deed := self._for_buttons(words) or self._for_cells(words):
            return deed
        raise UserError(f"This board can't do '{printable(' '.join(words))[:40]}' in this game.")

    def _for_buttons(self, words: list[str]) -> Deed | None:
        switches, key = self._switches, self.buttons.get("".join(words[-1:]))
        match words[:-1]:
            case [] if key:
                return partial(switches.press, key)
            case ["hold"] if key:
                return partial(switches.hold, key)
            case ["push" | "release" as change] if key:
                return partial(switches.set, key, change == "push")
        return None

    def _for_cells(self, words: list[str]) -> Deed | None:
        switches = self._switches
        each = self.observer.now().surface.pieces_each if switches.magnetic else 0
        match words:
            case [cell] if self.has_cells and cell in self._cells():
                return partial(switches.lift_or_drop if each else switches.touch, self._cell(cell))
            case ["lift", cell] if each:
                return partial(switches.lift, self._cell(cell))
            case ["take", seat] if each and seat.upper() in list(SEATS):
                return partial(switches.take_spare, SEATS.index(seat.upper()), each)
            case ["drop", cell] if each:
                return partial(switches.drop, OFF if cell == "off" else self._cell(cell))
            case ["move", start, end] if each:
                cells = self._cell(start), OFF if end == "off" else self._cell(end)
                return partial(switches.move, *cells)
        return None

    def _cells(self) -> dict[str, int]:
        """The game's cells, by their labels and by their names on any board."""
        labels = self.observer.now().surface.labels.items()
        return {name: cell for cell, label in labels for name in (cell_name(cell), label)}

    def _cell(self, word: str) -> int:
        if word not in (cells := self._cells()):
            raise UserError(f"This game has no cell '{printable(word[:20])}'.")
        return cells[word]

    def _new_game(self, name: str, players: list[str]) -> tuple[dict[str, str], list[int]]:
        """Its header and levels. As in the menu, it keeps the last game's own layout."""
        if name not in self.games:
            raise UserError(f"This board plays {' and '.join(self.games)}.")
        game, last = games.find(name), self._link.snapshot().record
        levels = _levels(players) or [0] * game.seat_counts[0]
        if len(levels) not in game.seat_counts:
            raise UserError(f"Give {' or '.join(map(str, game.seat_counts))} players.")
        return game.header(len(levels), last.header if last else {}), levels

    # Deeds.

    def _start(self, header: dict[str, str], levels: list[int]) -> None:
        self._switches.arrange({})
        self._link.start(header, levels)
        self._tidy()

    def _change_players(self, levels: list[int]) -> None:
        self._link.set_players(levels)
        self._tidy()

    def _play(self, line: str) -> None:
        self._link.play_line(line)
        self._tidy()

    def _tidy(self) -> None:
        if self._switches.magnetic:
            self._switches.arrange(self.observer.now().surface.pieces)


def _levels(players: list[str]) -> list[int]:
    if not set(players) <= set(PLAYERS) or len(players) > len(SEATS):
        raise UserError(f"Each of up to {len(SEATS)} players is one of: {', '.join(PLAYERS)}.")
    return [PLAYERS.index(player) for player in players]
