"""Every illegal touch, in random positions and on every kind of input, is given a true reason.

The firmware's own controls refuse each touch. `support.claims` holds the words to the position.
"""

import random

import pytest

from ludolux.analysis.players import line_text
from ludolux.records import Record
from ludolux.session.link import Snapshot
from ludolux.session.mirror import BoardInfo, Nudge
from ludolux.session.state import Now, work_out
from ludolux_engine.games import new_game
from ludolux_engine.games.senet.rules import MOVE, OFF, WATER
from ludolux_engine.games.senet.track import cell_of
from ludolux_firmware.config.build import BACK, MENU, OK, PEEK, UP
from support.claims import Facts, untrue
from support.rig import Rig
from support.rig import build as board_file

RULES = ["standard", "kendall", "jequier", "quick"]


def random_record(header, chance, most):
    """A game of random choices, stopped where a person has one to make, or at its start."""
    game, lines, length = new_game(header), [], chance.choice([0, *[chance.randrange(most)] * 9])
    while not game.winners() and (len(lines) < length or (lines and game.chance_due())):
        start, actions = game.view(game.seat), []
        while not actions or game.mid_line:
            actions.append(chance.choice(game.actions()))
            game.apply(actions[-1])
            if game.may_pause and len(lines) + 1 >= length:
                return Record(header, [*lines, line_text(start, "", actions)])
        lines.append(line_text(start, "", actions))
    return Record(header, lines)


class Board:
    """The firmware's controls, worked without its scanner so that a touch takes no time."""

    def __init__(self, build, record, levels="0000"):
        self.record, self.levels, self.ms, self.seen = record, levels, 0, Now()
        settings = {f"player-{seat}": int(level) for seat, level in zip("ab", levels, strict=False)}
        rig = Rig(build, header=record.header, lines=record.lines, settings=settings)
        rig.power_on()
        self.play, self.context = rig.app.session.play, rig.app.context
        self.play.commit = self.play.take_back = self.play.play_again = lambda *_: True
        self.input, self.geometry = self.context.build.input, self.context.geometry

    def now(self, nudge=None):
        snapshot = Snapshot(
            True,
            BoardInfo("1", "", self.input, ""),
            self.record,
            levels=tuple(map(int, self.levels)),
            prompt=tuple(self.play.prompt().split()),
            nudge=nudge,
        )
        self.seen = work_out(snapshot, None, self.geometry, self.seen)
        return self.seen

    def switch(self, cell, closed):
        self.ms += 700
        return self.play.cell(cell, closed, self.ms)

    def refusal(self, key, held=False):
        """The reason for a touch, or None if the board took it."""
        if key >= OK:
            taken = (self.play.hold if held else self.play.press)(key)
        elif self.input == "reed":
            taken = all([self.switch(key, 1), self.switch(key, 0)])
        else:
            taken = self.switch(key, 1)
        return None if taken else self.now(Nudge(key, held)).refusal

    def begin(self, touches):
        self.play.follow(False)
        for touch in touches:
            self.refusal(*touch)

    def touches(self):
        cells = range(10 * self.geometry.rows) if self.input in ("reed", "keys") else ()
        pad = range(UP, UP + 4) if self.input == "pad" else ()
        presses = [(key, False) for key in (*cells, *pad, OK, BACK, PEEK)]
        return [*presses, (BACK, True), (MENU, True)]


def check_every_touch(board, chance, steps):
    """Try each touch after each of a few steps into a turn. Returns how many were refused."""
    path, refused = [], 0
    for _ in range(steps):
        taken, fresh = [], False
        for key, held in board.touches():
            if not fresh:
                board.begin(path)
            before = board.play.prompt()
            reason = board.refusal(key, held)
            fresh = reason is not None and board.play.prompt() == before
            if reason is None:
                taken += [(key, held)] * (board.play.prompt() != before and key != BACK)
            else:
                facts = Facts(board.play.game, board.seen, key, held)
                assert untrue(reason, facts) == [], (board.record, path, key, held)
                refused += 1
        if not taken:
            break
        board.begin(path)
        lay = getattr(board.now().prompt, "lay", None)
        ways_on = [step for step in taken if lay and step[0] in lay.ways]
        path.append(chance.choice(ways_on or taken))
    return refused


@pytest.mark.parametrize("build", ["senet-keys", "table-pad", "senet-starter"])
def test_senet_with_lights_for_pieces(build):
    chance, refused = random.Random(build), 0
    for count in range(24):
        record = random_record({"game": "senet", "rules": RULES[count % 4]}, chance, 160)
        refused += check_every_touch(Board(build, record, "00" if count % 8 else "11"), chance, 3)
    assert refused >= 40


@pytest.mark.parametrize("build", ["table", "table-keys", "table-pad", "starter"])
def test_delhi(build):
    chance, refused = random.Random(build), 0
    if build == "table-keys":
        build = board_file("table")
        build["input"]["kind"] = "keys"
    for count in range(12):
        record = random_record({"game": "delhi", "seats": "2"}, chance, 70)
        refused += check_every_touch(Board(build, record, "00" if count else "11"), chance, 4)
    assert refused >= 10


def test_senet_with_real_pieces():
    """Every piece goes to every square. A real board's switches and the virtual board's hand
    each give a reason."""
    chance, refused = random.Random(1), 0
    for count in range(24):
        record = random_record({"game": "senet", "rules": RULES[count % 4]}, chance, 160)
        board, game = Board("senet-box", record), record.game()
        pieces = [square for square in range(1, OFF) if game.squares[square]]
        for square in pieces:
            board.switch(cell_of(square), 1)
        legal = legal_steps(game)
        for start in pieces if not game.winners() else ():
            for end in range(1, OFF + 1):
                if end != start and (start, end) not in legal:
                    refused += 1
                    for reason in reasons_for_moving(board, start, end):
                        facts = Facts(game, board.seen, moved=(start, end))
                        assert untrue(reason, facts) == [], (record, start, end)
    assert refused >= 3000


def legal_steps(game):
    """Where a piece may be moved from and to, as a move or as a part of one."""
    steps = set()
    for start in [action - MOVE for action in game.actions() if action > MOVE]:
        landing = game.landing(start)
        steps |= {(start, landing), (landing, game.hit_goes_to(start))}
        steps |= {(start, game.target(start))} if start != WATER else set()
        steps |= {(landing, WATER)} if game.options.hit == "water" and landing > WATER else set()
    return steps


def reasons_for_moving(board, start, end):
    now, there = board.now(), None if end == OFF else cell_of(end)
    yield now.story.kind.why_not_moved(now.situation, cell_of(start), there)
    if there is not None and not board.play.game.squares[end]:
        board.switch(cell_of(start), 0)
        board.switch(there, 1)
        if "confirm" not in board.play.prompt() and "hitting" not in board.play.prompt():
            yield board.now().objection
            yield board.now(Nudge(OK, False)).refusal
        board.switch(there, 0)
        board.switch(cell_of(start), 1)
        board.play.follow(True)
