"""Commands for a board, as words: the page sends them, and the terminal has them typed."""

import contextlib
import functools
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from types import SimpleNamespace
from typing import cast

from ludolux.errors import UserError
from ludolux.games import find
from ludolux.installed import working_games
from ludolux.presentation.advice import NOTHING_TO_TAKE_BACK, cell_name
from ludolux.records import LEVEL_NAMES, Record, name_header
from ludolux.records.record import names_in
from ludolux.records.rules import STANDARD
from ludolux.session.link import Place, Refused
from ludolux.session.mirror import BoardInfo, Nudge
from ludolux.session.session import Session
from ludolux.session.state import Now
from ludolux.session.steps import Steps
from ludolux.session.switches import OFF, Pieces, Switches
from ludolux.textfile import printable
from ludolux_engine.game import SEATS, RecordError
from ludolux_firmware import games
from ludolux_firmware.config.build import BUTTONS, OK, Build
from ludolux_firmware.lessons import TAUGHT
from ludolux_firmware.light.geometries import GEOMETRIES

HELP = """\
play LINE             play a whole line of the record, such as A 4 7-11
undo                  take back the last move
new GAME PLAYER...    start a game; a player is person, easy, medium or hard
new senet ... RULES   the same under other rules, such as kendall, or pieces=4 backward=yes
players PLAYER...     change who plays this game
lesson GAME           learn a game in two minutes; BACK leaves the lesson"""
SWITCH_HELP = """\
ok, back, menu, peek  press a button; up, down, left and right press the pad
hold BUTTON           hold a button
CELL                  touch a cell, such as 12 or e4; lift or put down a piece
move CELL CELL        move or swap a piece; the second cell may be off
tidy                  put the pieces where the game has them"""

_REFUSALS = {
    "stale": "The game had moved on, so nothing was done.",
    "busy": "The board's menu is open, or it is showing a replay or a lesson. Press BACK on it.",
    "computer": "It is the computer's turn.",
    "illegal": "The rules don't allow that.",
    "unfit": "This board can't show that game, or has not been flashed since it was added.",
    "nothing": "The board is not waiting to throw or deal.",
}
_READING_S = 0.8  # How long the computer's move is shown before it is made.
_START_S = 30
_MOST_CORRECTIONS = 3  # One may call for another.


@dataclass(frozen=True)
class Layout:
    """The layout that new games of its game are to have."""

    file: str
    header: dict[str, str]


class Commands:
    def __init__(self, session: Session, layout: Layout | None = None) -> None:
        self.session, self.layout = session, layout
        self._link, self._switches, virtual = session.link, session.switches, session.virtual
        wired = virtual.keys if virtual else frozenset()
        self.buttons = {name: key for key, name in enumerate(BUTTONS, OK) if key in wired}
        self.has_cells = any(key < OK for key in wired)
        self._refusal: tuple[Record | None, str] = None, ""
        self._answered: Nudge | None = None  # One that a later command has made stale.
        self._shown: tuple[Now | None, float] = None, 0  # How things stand, and since when.
        # Pieces following a phone's line. That takes turns with the tasks, so no line waits for it.
        self._following: Iterator[None] = iter(())
        if virtual:
            session.submit(self._carry_on())
            session.when_idle.append(self._help_unasked)

    @property
    def games(self) -> Sequence[str]:
        """Those that the board can play. Until a real one has said what it is, that is all."""
        board = self._link.snapshot.board
        if virtual := self.session.virtual:
            return [game.name for game in games.for_build(virtual.board)]
        fitting = _games_for(board) if board and board.leds in GEOMETRIES else working_games()
        return [name for name in fitting if not (board and board.games) or name in board.games]

    def refusal(self, now: Now) -> str:
        """Why the last touch or command was refused, until the next, or the game moves on."""
        record, words = self._refusal
        if words and record == now.snapshot.record:
            return words
        nudged = "" if now.snapshot.nudge is self._answered else now.refusal
        return nudged or ("" if now.advice.objection else now.objection)  # Else the advice has it.

    def warnings(self, now: Now) -> list[str]:
        """The board's own, and one for a layout that has been left out."""
        found = list(now.snapshot.warnings)
        if (layout := self.layout) and (record := now.snapshot.record):
            same_game = record.header["game"] == layout.header["game"]
            if same_game and _setup_of(record.header) != _setup_of(layout.header):
                found.append(
                    f"This game is not on the layout '{layout.file}': it was played on from a "
                    "record, or started at the board. A new game started here will be."
                )
        return found

    def do(self, command: str, names: list[str] | None = None) -> None:
        """Queue a command. Raises UserError for one that makes no sense on this board.

        A new game has `names`, or else those in play.
        """
        words = command.lower().split()
        steps = self._understand(words, names)
        self.session.submit(steps if words[0] == "release" else self._noting_refusal(steps))

    def _noting_refusal(self, steps: Steps[None]) -> Steps[None]:
        self._refusal, self._answered = (None, ""), self._link.snapshot.nudge
        try:
            with _in_words():
                yield from self._following
                yield from steps
        except UserError as error:
            self._refusal = self._link.snapshot.record, str(error)
        yield from self._correct()

    def _correct(self) -> Steps[None]:
        """Before anything else is done: an OK would play the move that the board has misread."""
        for _ in range(_MOST_CORRECTIONS):
            for command in self.session.now().advice.corrections:
                yield from self._understand(command.split(), None)

    def _help_unasked(self) -> None:
        assert self._switches
        for _ in self._following:
            return
        self._following = iter(())
        now, pieces, time = self.session.now(), self._switches.pieces, self.session.clock.now
        if now is not self._shown[0]:
            self._shown = now, time
        if pieces != Pieces() and not now.surface.pieces_each:
            self.session.submit(self._switches.arrange({}))  # The menu has started such a game.
        elif not pieces.held and time - self._shown[1] >= _READING_S:
            self._shown = now, time
            for command in now.advice.unasked or now.advice.corrections:
                self.do(command)

    # From words to steps. Nothing happens until the steps are taken.

    def _understand(self, words: list[str], names: list[str] | None) -> Steps[None]:
        match words:
            case ["new", game, *players_and_rules]:
                header, levels = self.new_game(game, players_and_rules)
                record = self._link.snapshot.record
                in_play = names_in(record.header) if record else []
                return self._start(header, levels, in_play if names is None else _tidied(names))
            case ["players", *players] if players:
                return self._change_players(_levels(players))
            case ["lesson", game]:
                if game not in TAUGHT:
                    raise UserError(f"There is a lesson for {' and for '.join(TAUGHT)}.")
                return self._link.teach(game)
            case ["undo"]:
                return self._take_back()
            case ["play", *line] if line:
                return self._play_typed(" ".join(line))
            case ["tidy"]:
                return self._tidy()
        if not (switches := self._switches):
            raise UserError("Only the virtual board's switches can be worked from here.")
        if steps := self._for_buttons(switches, words) or self._for_cells(switches, words):
            return steps
        raise UserError(f"This board can't do '{printable(' '.join(words))[:40]}' in this game.")

    def _for_buttons(self, switches: Switches, words: list[str]) -> Steps[None] | None:
        key = self.buttons.get("".join(words[-1:]))
        match words[:-1]:
            case [] if key:
                return switches.press(key)
            case ["hold"] if key:
                return switches.hold(key)
            case ["push" | "release" as change] if key:
                return switches.set(key, change == "push")
        return None

    def _for_cells(self, switches: Switches, words: list[str]) -> Steps[None] | None:
        each = self.session.now().surface.pieces_each if switches.magnetic else 0
        match words:
            case [cell] if self.has_cells and cell in self._cells():
                at = self._cell(cell)
                return self._lift_or_drop(switches, at) if each else switches.touch(at)
            case ["lift", cell] if each:
                return self._lift(switches, self._cell(cell))
            case ["take", seat] if each and seat.upper() in list(SEATS):
                return switches.take_spare(SEATS.index(seat.upper()), each)
            case ["drop", cell] if each:
                return self._drop(switches, OFF if cell == "off" else self._cell(cell))
            case ["move", start, end] if each:
                to = OFF if end == "off" else self._cell(end)
                return self._move(switches, self._cell(start), to)
        return None

    def _cells(self) -> dict[str, int]:
        """The game's cells, by their labels and by their names on any board."""
        labels = self.session.now().surface.labels.items()
        return {name: cell for cell, label in labels for name in (cell_name(cell), label)}

    def _cell(self, word: str) -> int:
        if word not in (cells := self._cells()):
            raise UserError(f"This game has no cell '{printable(word[:20])}'.")
        return cells[word]

    def new_game(self, name: str, words: list[str]) -> tuple[dict[str, str], list[int]]:
        """Its header and levels, from the words after `new GAME`. It keeps the last game's layout,
        rules and players, unless others are asked for. Raises UserError."""
        if name not in self.games:
            raise UserError(f"This board plays {' and '.join(self.games)}.")
        game, last = games.find(name), self._link.snapshot.record
        before = last.header if last else {}
        players, rules = _players_and_rules(name, words, before)
        seats = last.game(0).seats if last else 0
        in_play = list(self._link.snapshot.levels[:seats]) if seats in game.seat_counts else []
        levels = _levels(players) or in_play or [0] * game.seat_counts[0]
        if len(levels) not in game.seat_counts:
            raise UserError(f"Give {' or '.join(map(str, game.seat_counts))} players.")
        if self.layout and self.layout.header["game"] == name:
            before = self.layout.header
        header = game.header(len(levels), before) | {"rules": rules}
        if rules == STANDARD:
            del header["rules"]
        return header, levels

    # Steps.

    def play(self, line: str, place: Place) -> Steps[None]:
        """Play a line, if the game is still at `place`. A virtual board's pieces follow later."""
        with _in_words():
            yield from self._link.play_line(line, place)
        self._following = itertools.chain(self._following, self._place_pieces())

    def play_on(self, record: Record, levels: Sequence[int] | None = None) -> Steps[None]:
        """Make a record the board's game, with its own names. Without `levels`, the seats stay."""
        yield from self._link.play_on(record, names_in(record.header), levels)
        yield from self._tidy()

    def carry_on_or_start(self, header: dict[str, str]) -> Steps[bool]:
        """Start a game, unless an unfinished one like it is in play. True if one was started."""
        yield from self._link.until(lambda now: now.record or self._link.mismatch, _START_S)
        wanted = Record({"seats": str(games.find(header["game"]).seat_counts[0]), **header})
        if (moment := self.session.now().moment) and not moment.game.winners():
            in_play, ignored = moment.game.header(), {"position", "seats"} - set(header)
            differences = in_play.items() ^ wanted.game().header().items()
            if all(key in ignored for key, _ in differences):
                return False
        yield from self._link.play_on(wanted, [], None)
        return True

    def _lift_or_drop(self, switches: Switches, cell: int) -> Steps[None]:
        yield from (self._drop if switches.pieces.held else self._lift)(switches, cell)

    def _move(self, switches: Switches, start: int, end: int) -> Steps[None]:
        if held := switches.pieces.held:
            yield from switches.drop(held[0])
        yield from self._lift(switches, start)
        yield from self._drop(switches, end)

    def _lift(self, switches: Switches, cell: int) -> Steps[None]:
        if cell not in switches.pieces.placed:
            raise UserError(f"There is no piece on {self.session.now().surface.labels[cell]}.")
        yield from switches.lift(cell)

    def _drop(self, switches: Switches, cell: int) -> Steps[None]:
        """The switches can't tell which piece went where, so the reason is worked out here."""
        now, held, why = self.session.now(), switches.pieces.held, ""
        if held and now.story and now.situation and now.prompt is not None:
            start, seat = held
            lifted = {} if start == OFF else {start: seat}
            if {**switches.pieces.placed, **lifted} == now.surface.pieces:
                ends = (None if at == OFF else at for at in (start, cell))
                why = now.story.kind.why_not_moved(now.situation, *ends)
        yield from switches.drop(cell)
        if why:
            raise UserError(why)

    def _play_typed(self, line: str) -> Steps[None]:
        now = self.session.now()
        if line != "-":
            if why := now.why_not_turn():
                raise UserError(why)
            try:
                now.retell(line)
            except RecordError as error:
                raise UserError(printable(f"That can't be played: {error}.")) from error
        yield from self.play(line, now.snapshot.place)
        yield from self._following

    def _take_back(self) -> Steps[None]:
        with _in_words(nothing=NOTHING_TO_TAKE_BACK):
            yield from self._link.take_back()

    def _start(self, header: dict[str, str], levels: list[int], names: list[str]) -> Steps[None]:
        if self._switches:
            yield from self._switches.arrange({})
        yield from self._link.start(header, levels, names)
        yield from self._tidy()

    def _change_players(self, levels: list[int]) -> Steps[None]:
        yield from self._link.set_players(levels)
        yield from self._tidy()

    def _carry_on(self) -> Steps[None]:
        """A real board's pieces are still standing when it is switched on again."""
        yield from self._link.until(lambda now: now.record, _START_S)
        if (record := self._link.snapshot.record) and record.lines:
            yield from self._tidy()

    def _tidy(self) -> Steps[None]:
        yield from self._following
        yield from self._place_pieces()

    def _place_pieces(self) -> Steps[None]:
        if self._switches and self._switches.magnetic:
            yield from self._switches.arrange(self.session.now().surface.pieces)


@functools.cache
def _games_for(board: BoardInfo) -> list[str]:
    """A game fits a build by its input and its lights, which a greeting names."""
    build = SimpleNamespace(name=board.build, input=board.input, geometry=GEOMETRIES[board.leds]())
    return [game.name for game in games.for_build(cast(Build, build))]


def _tidied(names: list[str]) -> list[str]:
    return list(name_header(dict(zip(SEATS, names, strict=False))).values())


@contextlib.contextmanager
def _in_words(**particular: str) -> Iterator[None]:
    try:
        yield
    except Refused as error:
        raise UserError((_REFUSALS | particular).get(error.why, str(error))) from error


def _setup_of(header: dict[str, str]) -> dict[str, str]:
    return {key: header[key] for key in games.find(header["game"]).kept_keys if key in header}


def _players_and_rules(name: str, words: list[str], last: dict[str, str]) -> tuple[list[str], str]:
    if not (house := find(name).house_rules()):
        return words, STANDARD
    players = [word for word in words if word in LEVEL_NAMES]
    typed = " ".join(word for word in words if word not in (*LEVEL_NAMES, "rules"))
    kept = last.get("rules", "") if last.get("game") == name else ""
    try:
        return players, house.read(typed or kept)
    except UserError as error:
        if "=" in typed:
            raise
        raise UserError(f"Each player is one of: {', '.join(LEVEL_NAMES)}. {error}") from error


def _levels(players: list[str]) -> list[int]:
    if not set(players) <= set(LEVEL_NAMES) or len(players) > len(SEATS):
        raise UserError(f"Each of up to {len(SEATS)} players is one of: {', '.join(LEVEL_NAMES)}.")
    return [LEVEL_NAMES.index(player) for player in players]
