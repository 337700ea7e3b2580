"""A third game with no laptop modules at all is still shown, and keeps its secrets."""

import copy

import pytest

from ludolux.games import find
from ludolux.games.base import LaptopGame
from ludolux.presentation.advice import Situation
from ludolux.records import read_record
from ludolux.story import Story
from ludolux_engine.grid import OFF, GridGame
from support.cli import ludolux
from support.page import served


class Guess(GridGame):
    """A is dealt a hidden number. Then B guesses it."""

    name, keys, seat_counts, seats, mid_line = "guess", (), (2,), 2, False

    title, aim, squares = "Guess", "Guess the number.", (".",)

    def pieces(self):
        return []

    def move(self, action):
        return OFF, OFF

    def actions(self):
        return [] if self.winners() else [5, 77]

    def __init__(self, header):
        self.seat, self.numbers = 0, []

    def header(self):
        return {"game": "guess"}

    def chance_due(self):
        return not self.numbers

    def apply(self, action):
        self.seat, self.numbers = 1, [*self.numbers, action]

    def undo(self, token):
        self.numbers = self.numbers[:-1]
        self.seat = min(1, len(self.numbers))

    def score(self, seat):
        return int(seat in self.winners())

    def winners(self):
        return [1] if self.numbers[1:] and self.numbers[-1] == self.numbers[0] else []

    def view(self, seat):
        seen = copy.copy(self)
        if seat and self.numbers and not self.winners():
            seen.numbers = [-1, *self.numbers[1:]]
        return seen

    def text(self, action):
        return str(action)

    def parse(self, words):
        return int(words.pop(0))

    def checksum(self):
        return hash(tuple(self.numbers)) & 0xFFFF


@pytest.fixture
def record(tmp_path, install, monkeypatch):
    monkeypatch.setattr("support.added_games.Guess", Guess, raising=False)
    install(guess="support.added_games:Guess")
    (tmp_path / "a.ludo").write_text("game: guess\nA 77\nB 5\nB 77\n")
    return tmp_path / "a.ludo"


def test_the_page_shows_it(record):
    with served(record.parent) as page:
        assert page.get("/api/setup")["games"][-1]["title"] == "Guess"
        assert page.get("/api/games")["games"][0]["standing"] == "Cyan wins"
        assert page.get("/api/games/a.ludo/moves/1")["told"] == "Cyan played 5."
        assert page.get("/api/games/a.ludo/analysis")["curve"] == [[0, 0], [0, 0], [0, 1]]
        assert page.get("/api/rules/guess")["chapters"]
        assert page.fetch("/api/covers/guess")[0] == 200


def test_the_commands_show_it(record):
    assert "Cyan played 77. Cyan wins." in ludolux("replay", record, "--terminal").out
    assert ludolux("export", record, record.with_suffix(".gif"), "--width", 200).status == 0


def test_its_prompts_are_passed_on(record):
    now = Situation(Guess({}), ["N", "S"], "keys")
    prompt = find("guess").read_prompt(["pick", "3"], now.game)
    assert find("guess").advise(now, prompt).detail == "The board says: pick 3"
    assert len(find("guess").surface(now).labels) == 30


def test_its_deal_is_hidden_while_it_is_in_play(record):
    unfinished = read_record(record)
    unfinished.lines.pop()
    for in_play, notes in ((True, []), (False, ["Orange played 77."])):
        assert Story(unfinished, on_board=in_play).at(0).notes == notes


def test_a_misspelt_hook_is_refused_even_without_override():
    with pytest.raises(TypeError, match="Careless.pictur is not one of LaptopGame's hooks"):

        class Careless(LaptopGame):
            def pictur(self, step): ...
