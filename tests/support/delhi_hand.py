"""Hands that enter Delhi's turns with a magnet or the pad, as a player would: by what the board
says, and never by looking inside the firmware. Runs on MicroPython too."""

from ludolux_engine import luck
from ludolux_engine.games.delhi.board import HEAD, NEIGHBOURS
from ludolux_engine.games.delhi.rules import DONE, REDRAW, SNAKE, SWAP
from ludolux_engine.lines import write_action
from ludolux_firmware.config.build import BACK, OK, RIGHT, UP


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


class MagnetHand:
    def __init__(self, rig):
        self.rig = rig
        self.touches = 0

    def touch(self, cell):
        self.touches += 1
        self.rig.switch(cell, True, 200)
        self.rig.switch(cell, False, 150)

    def field(self, index):
        return (self.rig.prompt().split() + [""] * 7)[index]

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
            self.rig.hold(BACK)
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
                self.point(end, board.headings[snake] + (0, 3, 1)[action & 3] & 3)
            game.apply(action)
            if not self.field(5).endswith(wanted):
                self.vary(board, snake, end)

    def play(self, actions):
        self.enter(actions)
        self.rig.tap(OK)


class PadHand(MagnetHand):
    def _step_to(self, wanted):
        for _ in range(40):
            self.rig.tap(RIGHT)
            if self.rig.prompt() == wanted:
                self.rig.tap(OK)
                return
        raise AssertionError("the pad never reached " + wanted)

    def choose_joker(self, cell):
        self._step_to("joker %d" % cell)

    def choose_snake(self, board, snake):
        self._step_to("snake %d" % board.tails[snake])

    def point(self, end, side):
        self.rig.tap(UP + side)

    def vary(self, board, snake, last_cell):
        self.rig.tap(UP + (board.headings[snake] ^ 2))


def play_game(rig, seed, after_turn=None):
    """Play random lines to the end. Return the lines that were meant, without the draws."""
    hand, meant = (PadHand if rig.board.input == "pad" else MagnetHand)(rig), []
    if rig.game.chance_due():
        rig.tap(OK)
    while not rig.game.winners():
        actions, line = random_line(rig.game, seed, len(meant))
        meant.append(line)
        entries = rig.app.context.journal.entries
        hand.play(actions)
        assert rig.app.context.journal.entries == entries + 1, (seed, line, rig.prompt())
        if after_turn:
            after_turn()
    return meant
