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


SHARED_LIST = """
taken = []
def apply(self, action):
    self.taken.append(action)
    self.counters -= action
def score(self, seat): return len(self.taken)
"""
UPSIDE_DOWN = """
def pieces(self): return [(self.counters, 0)] * (self.counters < 10)
def move(self, action): return OFF, action
"""
SLIPS = [
    ("def undo(self, token): self.counters += token", "undo", "apply(1) did: checksum() is"),
    ("def actions(self): return [1, 2, 3][: self.counters or 1]", "random play", "must be empty"),
    ("def winners(self): return []", "random play", "or all for a draw"),
    ("def apply(self, action): return 0", "random play", "add a rule for a draw"),
    ("def score(self, seat): return 1 // 0", "random play", 'odd.py", line'),
    ("def score(self, seat): return 0.5", "random play", "score() must return an int"),
    ("def winners(self): return None", "random play", "seats from 0 to 1, not None"),
    ("def winners(self): return [2] * (not self.counters)", "random play", "not [2]"),
    ("def text(self, action): return action", "random play", "must return a string"),
    ("def pieces(self): return iter(())", "random play", "must return a list"),
    ("def pieces(self): return [[0, 0]]", "random play", "tuples of two ints"),
    ("def pieces(self): return [((0, 1), 0)]", "random play", "10 * row + column"),
    ("def move(self, action): return action", "random play", "two squares"),
    ("def move(self, action): return None, action", "random play", "with OFF for none"),
    (SHARED_LIST, "random play", "must not share a list with an old one"),
    ("def view(self, seat): pass", "views", "must return a copy"),
    ("def pieces(self): return []", "squares and pieces", "where pieces() has none"),
    (UPSIDE_DOWN, "squares and pieces", "but pieces() then has the piece on"),
    ("def evaluate(self, seat): return self.counters", "the computer player", "same for both"),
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
    assert advice in " ".join(first.split())
    assert "FAIL" not in first
    assert "game_checks" not in first


HABITS = [
    "seat = 0",
    "def _score(self): pass",
    "def __init__(self, header, counters=10, seat=0):\n"
    "    super().__init__(header)\n"
    "    self.counters, self.seat = counters, seat",
]


@pytest.mark.parametrize("habit", HABITS)
def test_a_harmless_habit_passes(install, habit):
    variant(install, habit)
    assert selftest("odd").status == 0


def test_it_says_why_a_game_does_not_fit_a_build(install):
    install(pairs=PAIRS)
    assert "Not on senet-keys: it has 10 rows" in selftest("pairs").out


def test_a_view_that_keeps_a_secret_is_found(install, monkeypatch):
    def leaky(game, seat, view=Guess.view):
        seen = view(game, seat)
        seen.answer = game.played[:1]
        return seen

    monkeypatch.setattr(Guess, "view", leaky)
    install(guess=GUESS)
    assert "gives away another seat's draw in .answer" in selftest("guess").out


UNLOADABLE = {
    "undo = GridGame.undo": "give the class the method undo",
    "def __init__(self, header): self.turn = 0": "must set self.seat",
    "def __init__(self, header): self.pieces = []": "self.pieces hides the method pieces()",
    "def __init__(self, header): self.seat = first": "odd.py, line",
    "keys = ('size')": "its keys, as a tuple of strings",
    "labels = ['a']": "labels must be a dict",
    "seat_counts = 2": "such as (2,)",
}


@pytest.mark.parametrize("slip", UNLOADABLE)
def test_a_game_that_cannot_be_loaded_is_told_what_to_change(install, slip):
    variant(install, slip)
    assert UNLOADABLE[slip] in " ".join(selftest("odd").err.split())


def test_a_game_that_is_not_installed_is_told_of_the_entry_point():
    assert "entry point group ludolux.games" in selftest("chess").err
