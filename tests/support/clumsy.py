"""Whole games by the clumsy hands, on every kind of input. Runs on PyPy too.

As a program, `python -m support.clumsy FIRST COUNT` prints a line of JSON for each game.
"""

import json
import sys

from support import delhi_clumsy, delhi_hand, senet_clumsy, senet_hand
from support.rig import Rig, build
from support.verdict import Misread, check

# The game, the build, the kind of input if it is not the build's own, and their share of games.
KINDS = (
    ("senet", "senet-box", "", 6),
    ("senet", "senet-keys", "", 2),
    ("senet", "senet-starter", "", 1),
    ("senet", "table", "", 1),
    ("senet", "table-pad", "", 1),
    ("delhi", "table", "", 5),
    ("delhi", "table", "keys", 2),
    ("delhi", "table-pad", "", 2),
)
_BY_SEED = [kind[:3] for kind in KINDS for _ in range(kind[3])]


class UnlitRig(Rig):
    """The firmware from its pins to its flash, with no time spent on pictures or on a laptop."""

    def power_on(self):
        super().power_on()
        app, context = self.app, self.app.context

        def paint():
            context.changed, app._reprompt = False, context.journal.latest != app._reported
            context.scanner.felt.clear()

        app._paint, context.display.refresh = paint, lambda now_ms: True
        app.link.send, app.link.receive = lambda now_ms: False, lambda: None
        app.link.say = lambda *fields: None

    def prompt(self):
        return self.app.session.screen.prompt().replace("play ", "", 1)


def board_for(kind, seed, rig_class=UnlitRig):
    """A board at the start of a game. On every fourth, each write stalls for up to 400 ms."""
    game, name, input_kind = kind
    wiring = build(name)
    wiring["input"]["kind"] = input_kind or wiring["input"]["kind"]
    seats = 2 + seed % 3 if game == "delhi" else 2
    rig = rig_class(wiring, seed, {"game": game, "seats": str(seats)})
    rig.storage.always_erase = seed % 4 == 0
    rig.storage.erase_ms = 50 + seed * 7 % 351
    rig.power_on()
    return rig


def play(rig, seed, after_turn=None):
    """Play the board's game to its end, and return the lines that were meant. Raises Misread."""
    game_id = rig.app.context.journal.game_id
    if rig.game.name == "senet":
        meant = senet_hand.play_game(senet_clumsy.clumsy_hand(rig, seed), seed, after_turn)
    else:
        meant = delhi_hand.play_game(rig, seed, after_turn, delhi_clumsy.clumsy_hand(rig, seed))
    check(rig, game_id, meant)
    return meant


def main(first, count):
    for seed in range(first, first + count):
        kind = _BY_SEED[seed // 4 % len(_BY_SEED)]
        rig = board_for(kind, seed)
        result = {"seed": seed, "game": kind[0], "input": rig.board.input, "moves": 0}
        try:
            result["moves"] = len(play(rig, seed))
        except Misread as error:
            result["fault"], result["cause"] = error.args
        except AssertionError as error:
            result["fault"], result["cause"] = "lost", str(error)
        print(json.dumps(result), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
