"""Hands that enter Delhi's turns with a magnet or the pad, as a player would: by what the board
says, and never by looking inside the firmware. Runs on MicroPython too."""

from ludolux_engine import luck
from ludolux_engine.games.delhi.board import HEAD, NEIGHBOURS
from ludolux_engine.games.delhi.rules import DONE, REDRAW, SNAKE, SWAP
from ludolux_engine.lines import write_action
from ludolux_firmware.config.build import BACK, OK, PEEK, RIGHT, UP
from support.verdict import check


def random_line(game, seed, index):
    """The actions and the text of a random legal line. Redraws are rare, as in real play."""
    game, actions, lines = game.view(game.seat), [], []
    while not actions or game.mid_line:
        number = luck.number(seed, 8 * index + len(actions))
        choices = game.actions()
        if number % 11:
            choices = [action for action in choices if action not in (REDRAW, DONE)] or choices
        actions.append(choices[(number >> 8) % len(choices)])
        write_action(game, actions[-1], lines)
    return actions, lines[0]


def side_of(board, snake, action):
    """The side by which a tile would leave the snake's open end."""
    return board.headings[snake] + (0, 3, 1)[action & 3] & 3


class MagnetHand:
    def __init__(self, rig):
        self.rig = rig

    def press_button(self, key):
        self.rig.tap(key)

    def hold_button(self, key):
        self.rig.hold(key)

    def touch(self, cell):
        self.rig.switch(cell, True, 200)
        self.rig.switch(cell, False, 150)

    def field(self, index):
        return (self.rig.prompt().replace("hint ", "").split() + [""] * 7)[index]

    def choose_joker(self, cell):
        self.touch(cell)

    def choose_snake(self, board, snake):
        for _ in range(4):
            self.touch(board.ends[snake])
            if self.field(1) == str(board.tails[snake]):
                return

    def point(self, end, side):
        self.touch(NEIGHBOURS[4 * end + side])

    def vary(self, board, snake, last_cell):
        end = board.ends[snake]
        beside_end = board.is_open(snake) and last_cell in list(NEIGHBOURS[4 * end : 4 * end + 4])
        self.touch(end if beside_end else last_cell)

    def enter(self, actions):
        """Everything but the final OK."""
        if actions[0] == REDRAW:
            self.hold_button(BACK)
        elif actions[0] >= SWAP:
            self.choose_joker(actions[0] - SWAP)
        else:
            self._lay(actions[0] - SNAKE, actions[1:-1])

    def _lay(self, snake, tiles):
        game = self.rig.game.view(self.rig.game.seat)
        board = game.board
        self.choose_snake(board, snake)
        game.apply(SNAKE + snake)
        for action in tiles:
            end, wanted = board.ends[snake], game.text(action)
            if action & 3 == HEAD:
                self.vary(board, snake, end)
            else:
                self.point(end, side_of(board, snake, action))
            game.apply(action)
            if not self.field(5).endswith(wanted):
                self.vary(board, snake, end)

    def play(self, actions):
        self.enter(actions)
        self.rig.tap(OK)


class PadHand(MagnetHand):
    def steps(self):
        """The buttons to step by, in turn."""
        return (RIGHT,)

    def _step_to(self, wanted):
        steps = self.steps()
        for count in range(60):
            if self.rig.prompt() == wanted:
                self.press_button(OK)
                return
            self.press_button(steps[count % len(steps)])
        raise AssertionError("stepping never reached " + wanted)

    def choose_joker(self, cell):
        self._step_to("joker %d" % cell)

    def choose_snake(self, board, snake):
        self._step_to("snake %d" % board.tails[snake])

    def point(self, end, side):
        self.press_button(UP + side)

    def vary(self, board, snake, last_cell):
        self.press_button(UP + (board.headings[snake] ^ 2))


class PeekHand(PadHand):
    """It touches no cell, as when a switch is dead."""

    def steps(self):
        return (PEEK,)

    def enter(self, actions):
        self.hold_button(OK)
        super().enter(actions)

    def _lay(self, snake, tiles):
        game = self.rig.game.view(self.rig.game.seat)
        self.choose_snake(game.board, snake)
        game.apply(SNAKE + snake)
        wanted = []
        for action in tiles:
            wanted.append(game.text(action))
            game.apply(action)
            for _ in range(8):
                if self.field(5) != ",".join(wanted):
                    self.press_button(PEEK)
            self.press_button(OK)


def play_game(rig, seed, after_turn=None, hand=None, meant=None):
    """Play random lines to the end. Return the lines that were meant, without the draws."""
    hand = hand or (PadHand if rig.board.input == "pad" else MagnetHand)(rig)
    journal, meant = rig.app.context.store, [] if meant is None else meant
    game_id = journal.game_id
    if rig.game.chance_due():
        rig.tap(OK)
    while not rig.game.winners():
        actions, line = random_line(rig.game, seed, len(meant))
        meant.append(line)
        entries = journal.entries + 1
        hand.play(actions)
        if journal.entries != entries or line.encode() not in journal.latest:
            check(rig, game_id, meant)
            raise AssertionError("%s took %d entries more" % (line, journal.entries - entries))
        if after_turn:
            after_turn()
    return meant
