"""`ludolux selftest --game` finds each kind of slip, and says what to change."""

import pytest

from support.added_games import GUESS, NIM, PAIRS, UR, variant
from support.cli import ludolux
from support.computer import Computer
from support.odd_games import Guess


@pytest.fixture(autouse=True)
def no_pico(monkeypatch, tmp_path):
    Computer(monkeypatch, tmp_path)


def selftest(game):
    return ludolux("selftest", "--quick", "--game", game)


@pytest.mark.parametrize("game", ["ur", "nim", "pairs", "guess"])
def test_a_sound_game_passes(install, game):
    install(ur=UR, nim=NIM, pairs=PAIRS, guess=GUESS)
    result = selftest(game)
    assert result.status == 0, result.out
    assert "No Pico is plugged in" in result.out


SLIPS = [
    ("def undo(self, token): self.counters += token", "undo", "apply(1) did: checksum() is"),
    ("def actions(self): return [1, 2, 3][: self.counters or 1]", "random play", "must be empty"),
    ("def winners(self): return []", "random play", "or all for a draw"),
    ("def apply(self, action): return 0", "random play", "add a rule for a draw"),
    ("def score(self, seat): return 1 // 0", "undo", "ZeroDivisionError"),
    ("def text(self, action): return 'take'", "text round trips", "one word of its own"),
    ("def text(self, action): return 'T%d' % action", "text round trips", "lower-case"),
    ("def checksum(self): return 7", "checksums", "depend on the whole position"),
    ("def checksum(self): return 1 << 16", "checksums", "from 0 to 65535"),
    ("def view(self, seat): return self", "views", "must return a copy"),
    ("def view(self, seat): return Nim({}, self.counters)", "views", "copy the whole position"),
    ("def pieces(self): return [(10, 0)]", "squares and pieces", "square 10"),
    ("def move(self, action): return OFF, 1", "squares and pieces", "for two choices"),
    ("def evaluate(self, seat): return 0.5", "the computer player", "must return an int"),
    ("def evalute(self, seat): return 1", "names", "rename it evaluate"),
    ("def checksum(self): return hash(self.counters)", "compiles", "another number on a Pico"),
    ("import typing", "compiles", "a Pico has no module 'typing'"),
    ("import ludolux_engine.luck", "compiles", "import only from"),
    ("match 1:\n    case 1: pass", "compiles", "mpy-cross can't compile"),
]


@pytest.mark.parametrize(("slip", "check", "advice"), SLIPS)
def test_each_slip_is_named(install, slip, check, advice):
    variant(install, slip)
    result = selftest("odd")
    first = result.out.partition("FAIL ")[2]
    assert result.status == 1
    assert first.startswith(check)
    assert advice in first


def test_a_view_that_keeps_a_secret_is_found(install, monkeypatch):
    def leaky(game, seat, view=Guess.view):
        seen = view(game, seat)
        seen.answer = game.played[:1]
        return seen

    monkeypatch.setattr(Guess, "view", leaky)
    install(guess=GUESS)
    assert "gives away another seat's draw in .answer" in selftest("guess").out


def test_a_missing_method_is_named(install):
    variant(install, "undo = GridGame.undo")
    assert "give the class the method undo" in selftest("odd").err


def test_a_game_that_is_not_installed_is_told_of_the_entry_point():
    assert "entry point group ludolux.games" in selftest("chess").err
