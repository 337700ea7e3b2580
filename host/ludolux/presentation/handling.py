"""A pair of hands for the virtual board. Commands are words, which the terminal lets people type.

All that a command can do is open and close switches, at a human pace, one command after another.
"""

import contextlib
import functools
import queue
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from ludolux.errors import UserError
from ludolux.link import Link
from ludolux.presentation.advice import Surface, cell_name
from ludolux.presentation.live import Backstage, Now, Present
from ludolux.records import Record
from ludolux.textfile import printable
from ludolux.virtual.realtime import VirtualBoard
from ludolux_engine import games
from ludolux_engine.game import SEATS
from ludolux_firmware.config.build import BACK, DOWN, LEFT, MENU, OK, PEEK, RIGHT, UP
from ludolux_firmware.config.settings import Settings
from ludolux_firmware.games import for_build

HELP = """\
ok, back, menu, peek  press a button; up, down, left and right press the pad
hold BUTTON           hold a button
CELL                  touch a cell, such as 12 or e4; lift or put down a piece
move CELL CELL        move or swap a piece; the second cell may be off
tidy                  put the pieces where the game has them
undo                  take back the last move
new GAME PLAYER...    start a game; a player is person, easy, medium or hard
players PLAYER...     change who plays this game"""

_BUTTONS = {"ok": OK, "back": BACK, "menu": MENU, "peek": PEEK}
_PAD = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
_PLAYERS = {"person": "person", "easy": "level-1", "medium": "level-2", "hard": "level-3"}
_NO_WAY_BACK = (
    "There is no move to take back. Taking back stops at the start of the game, "
    "or at the position that it was played on from."
)
_OFF = -1
_PRESS_S = 0.05
_HOLD_S = 1.0
_REST_S = 0.2  # The firmware takes a magnet that comes and goes faster for one sliding past.
_GAP_S = 0.12  # And one that comes down again sooner for one that never left.
_ANSWER_S = 0.5  # A press that the board refuses changes no prompt.
_CALM_S = 0.08
_REFUSAL_S = 1.0
_READING_S = 0.8  # How long the computer's move is shown before it is made.
_MENU_ANSWER_S = 5.0
_MOST_WAITING = 100


@dataclass(frozen=True)
class Pieces:
    """The switches know only which cells are filled. This is whose piece is where."""

    standing: dict[int, int] = field(default_factory=dict)  # By cell, the seat.
    held: tuple[int, int] | None = None  # The cell that it came from, or -1, and its seat.

    def spare(self, seat: int, each: int) -> int:
        held = [self.held[1]] if self.held else []
        return max(0, each - [*self.standing.values(), *held].count(seat))


class Handling:
    def __init__(self, link: Link, virtual: VirtualBoard) -> None:
        self._link, self._virtual, self._board = link, virtual, virtual.board
        self._present, self._reading = Present(link), threading.Lock()
        self._buttons = _BUTTONS | (_PAD if self._board.input == "pad" else {})
        self._changed_at: dict[int, float] = {}
        self._touched_at = -_GAP_S
        self._waiting: queue.Queue[Callable[[], None]] = queue.Queue(_MOST_WAITING)
        self._closing = threading.Event()
        self._preparing = False
        self._earliest: Record | None = (
            None  # The game, as it was when it would go no further back.
        )
        self.pieces = Pieces()
        self.games = [game.name for game in for_build(self._board)]
        threading.Thread(target=self._work, name="handling", daemon=True).start()

    def close(self) -> None:
        self._closing.set()

    @property
    def busy(self) -> bool:
        return self._waiting.unfinished_tasks > 0

    def backstage(self) -> Backstage:
        refused = self._earliest is not None and self._earliest == self._link.snapshot().record
        return Backstage(
            self.pieces.standing if self._board.input == "reed" else None,
            tuple(map(Settings(self._virtual.sim.storage).level, range(len(SEATS)))),
            self._preparing,
            _NO_WAY_BACK if refused else "",
        )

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
            else:
                self._earliest = None
                deed()
                self._preparing = False
                self._waiting.task_done()

    def _help_unasked(self) -> None:
        now = self._now()
        if self.pieces != Pieces() and not now.surface.pieces_each:
            self._arrange({})  # The menu has started a game that has no pieces.
        elif now.advice.unasked and not self.pieces.held:
            time.sleep(_READING_S)
            if not self.busy and self._now().advice == now.advice:
                with contextlib.suppress(UserError):  # The game has changed meanwhile.
                    for command in now.advice.unasked:
                        self.do(command)

    # From words to deeds.

    def _understand(self, words: list[str]) -> Callable[[], None]:
        deed, surface = functools.partial, self._now().surface
        has_pieces = self._board.input == "reed" and surface.pieces_each > 0
        match words:
            case [button] if button in self._buttons:
                return deed(self._press, self._buttons[button], _PRESS_S)
            case ["hold", button] if button in self._buttons:
                return deed(self._press, self._buttons[button], _HOLD_S)
            case ["push" | "release" as change, button] if button in self._buttons:
                return deed(self._switch, self._buttons[button], change == "push", _PRESS_S)
            case ["new", game, *players]:
                return deed(self._start, self._menu_choices(game, players))
            case ["players", *players] if players:
                return deed(self._change_players, _seated(players))
            case ["undo"]:
                return self._undo
            case ["tidy"]:
                return self._tidy
            case [cell] if self._board.input != "pad" and self._find(cell, surface) is not None:
                return deed(self._handle if has_pieces else self._touch, self._cell(cell))
            case [_, _, *_] if has_pieces:
                return self._understand_pieces(words)
        raise _nonsense(words)

    def _understand_pieces(self, words: list[str]) -> Callable[[], None]:
        match words:
            case ["lift", cell]:
                return functools.partial(self._lift, self._cell(cell))
            case ["take", seat] if seat.upper() in list(SEATS):
                return functools.partial(self._take, SEATS.index(seat.upper()))
            case ["drop", cell]:
                return functools.partial(self._drop, _OFF if cell == "off" else self._cell(cell))
            case ["move", start, end]:
                cells = self._cell(start), _OFF if end == "off" else self._cell(end)
                return functools.partial(self._move, *cells)
        raise _nonsense(words)

    def _now(self) -> Now:
        with self._reading:
            return self._present.now(self.backstage())

    def _find(self, word: str, surface: Surface) -> int | None:
        named = (cell for cell, label in surface.labels.items() if word in (label, cell_name(cell)))
        return next(named, None)

    def _cell(self, word: str) -> int:
        cell = self._find(word, self._now().surface)
        if cell is None:
            raise UserError(f"This game has no cell '{printable(word[:20])}'.")
        return cell

    def _menu_choices(self, game: str, players: list[str]) -> dict[str, str]:
        if game not in self.games:
            raise UserError(f"This board plays {' and '.join(self.games)}.")
        counts = games.rules_of(game).seat_counts
        players = players or ["person"] * counts[0]
        if len(players) not in counts:
            raise UserError(f"Give {' or '.join(map(str, counts))} players.")
        return {"game": game, "seats": str(len(players)), **_seated(players)}

    # Switches.

    def _switch(self, key: int, closed: bool, least_s: float) -> None:
        """Change a switch, once it has been as it is for `least_s`."""
        time.sleep(max(0, self._changed_at.get(key, -least_s) + least_s - time.monotonic()))
        self._virtual.set_switch(key, closed)
        if key == OK and closed:  # A piece that is still in the hand is off the board.
            self.pieces = replace(self.pieces, held=None)
        self._changed_at[key] = time.monotonic()

    def _prompt(self) -> tuple[str, ...]:
        return self._link.snapshot().prompt

    def _await_answer(self, before: tuple[str, ...], patience_s: float = _ANSWER_S) -> None:
        self._link.wait(lambda now: now.prompt != before, patience_s)
        self._link.wait(lambda now: now.synced, _ANSWER_S * 4)  # A new game's record comes later.

    def _await_leaving(self, kind: str) -> None:
        self._link.wait(lambda now: now.prompt[:1] != (kind,), _MENU_ANSWER_S)

    def _await_calm(self) -> None:
        """Several switches have changed, and the board may have something to say about each."""
        before = None
        while before != (before := self._prompt()):
            time.sleep(_CALM_S)

    def _press(self, key: int, seconds: float, patience_s: float = _ANSWER_S) -> None:
        before = self._prompt()
        self._switch(key, True, _PRESS_S)
        self._switch(key, False, seconds)
        self._await_answer(before, patience_s)

    def _undo(self) -> None:
        """The board refuses with only a red flash, so notice when the game stays as it was."""
        before = self._link.snapshot().record
        self._press(BACK, _PRESS_S)
        asking = ("play", "undo")
        self._link.wait(lambda now: now.record != before or now.prompt == asking, _REFUSAL_S)
        if self._prompt() == asking:
            self._press(OK, _PRESS_S)
            self._link.wait(lambda now: now.record != before, _REFUSAL_S)
        self._earliest = before if self._link.snapshot().record == before else None

    def _touch(self, cell: int) -> None:
        magnet = self._board.input == "reed"
        if magnet:
            time.sleep(max(0, self._touched_at + _GAP_S - time.monotonic()))
        self._press(cell, _REST_S if magnet else _PRESS_S)
        self._touched_at = time.monotonic()

    # Pieces.

    def _put(self, cell: int, seat: int | None) -> None:
        standing = {at: owner for at, owner in self.pieces.standing.items() if at != cell}
        self._switch(cell, seat is not None, _PRESS_S if seat is None else _REST_S)
        self.pieces = replace(
            self.pieces, standing=standing | ({} if seat is None else {cell: seat})
        )

    def _handle(self, cell: int) -> None:
        (self._drop if self.pieces.held else self._lift)(cell)

    def _lift(self, cell: int) -> None:
        if not self.pieces.held and cell in self.pieces.standing:
            self.pieces = replace(self.pieces, held=(cell, self.pieces.standing[cell]))
            self._put(cell, None)

    def _take(self, seat: int) -> None:
        if not self.pieces.held and self.pieces.spare(seat, self._now().surface.pieces_each):
            self.pieces = replace(self.pieces, held=(_OFF, seat))

    def _drop(self, cell: int) -> None:
        """A piece that is in the way goes to where the held one came from."""
        if not self.pieces.held:
            return
        origin, seat = self.pieces.held
        ousted = self.pieces.standing.get(cell)
        if ousted is not None:
            self._put(cell, None)
        if cell != _OFF:
            self._put(cell, seat)
        if ousted is not None and origin != _OFF:
            self._put(origin, ousted)
        self.pieces = replace(self.pieces, held=None)
        self._await_calm()

    def _move(self, start: int, end: int) -> None:
        if self.pieces.held:
            self._drop(self.pieces.held[0])
        self._lift(start)
        self._drop(end)

    def _tidy(self) -> None:
        if self._board.input == "reed":
            self._arrange(dict(self._now().surface.standing))

    def _arrange(self, wanted: dict[int, int]) -> None:
        standing = self.pieces.standing
        self.pieces = replace(self.pieces, held=None)
        for cell in [cell for cell, seat in standing.items() if wanted.get(cell) != seat]:
            self._put(cell, None)
        for cell in sorted(set(wanted) - set(self.pieces.standing)):
            self._put(cell, wanted[cell])
        if wanted != standing:
            self._await_calm()

    # The menu.

    def _start(self, choices: dict[str, str]) -> None:
        if self._go_round_menu(choices):
            self._arrange({})
            self._press(OK, _PRESS_S, _MENU_ANSWER_S)
            self._tidy()

    def _change_players(self, choices: dict[str, str]) -> None:
        if self._go_round_menu(choices):
            self._press(MENU, _PRESS_S, _MENU_ANSWER_S)  # OK on "new" would end this game.
            self._press(OK, _PRESS_S, _MENU_ANSWER_S)
            self._tidy()

    def _go_round_menu(self, choices: dict[str, str]) -> bool:
        """Set each item, and stop at "new". False if the menu was closed meanwhile."""
        self._preparing = True
        # A game's prompt can change by itself, so a change alone is no sign of the menu.
        for unwanted in ("guest", "play"):
            if self._prompt()[:1] == (unwanted,):
                self._press(MENU, _PRESS_S)
                self._await_leaving(unwanted)
        rounds = 0
        for _ in range(_MOST_WAITING):
            kind, item, value = (*self._prompt(), "", "", "")[:3]
            rounds += item == "new"
            if kind != "menu" or rounds == 2:
                break
            self._press(
                MENU if choices.get(item, value) == value else PEEK, _PRESS_S, _MENU_ANSWER_S
            )
        return rounds == 2


def _seated(players: list[str]) -> dict[str, str]:
    """The menu's items and values for these players."""
    if not set(players) <= set(_PLAYERS):
        raise UserError(f"Each player is one of: {', '.join(_PLAYERS)}.")
    seats = zip(SEATS.lower(), players, strict=False)
    return {f"player-{seat}": _PLAYERS[who] for seat, who in seats}


def _nonsense(words: list[str]) -> UserError:
    return UserError(f"This board can't do '{printable(' '.join(words))[:40]}' in this game.")
