"""An added game's hooks on the laptop."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text

from ludolux.analysis.match import Contest
from ludolux.analysis.report import Review
from ludolux.drawing.shapes import Picture
from ludolux.games.base import LaptopGame
from ludolux.games.general import drawing, moves, review, terminal, words
from ludolux.games.general.card import card, overlay
from ludolux.presentation.advice import Advice, Situation, Surface
from ludolux.presentation.artwork import Artwork
from ludolux.presentation.rulebook import Chapter
from ludolux.presentation.step import Step
from ludolux.records.rules import game_under
from ludolux_engine.compat import override
from ludolux_engine.game import Game
from ludolux_engine.grid import GridGame
from ludolux_firmware.play import prompts


class LaptopAdded(LaptopGame[GridGame, moves.Prompt]):
    tell = staticmethod(words.tell)
    explain = staticmethod(words.explain)
    picture = staticmethod(drawing.picture)
    hand_picture = staticmethod(drawing.hand_picture)
    diagram = staticmethod(terminal.diagram)
    read_prompt = staticmethod(moves.read_prompt)
    why_refused = staticmethod(words.why_refused)
    card = staticmethod(card)
    options = staticmethod(words.options)

    def _start(self) -> GridGame:
        game = game_under(self.name).view(-1)
        assert isinstance(game, GridGame)
        return game

    @override
    def emblem(self) -> Picture:
        return drawing.emblem(self._start())

    @override
    def cover(self) -> Picture:
        return drawing.picture(Step(self._start(), self._start()))

    @override
    def hand_text(self, view: GridGame, seat: int) -> Text | None:
        return terminal.diagram(view) if view.own_draws else None

    @override
    def chapters(self) -> list[Chapter]:
        return [Chapter("The rules", self._start().instructions or [self.aim], [self.cover()])]

    @override
    def artwork(self) -> Artwork:
        return Artwork(self.title, own_overlay=partial(overlay, self._start()))

    @override
    def surface(self, now: Situation[GridGame]) -> Surface:
        cells = {moves.cell_of(now, square): square for square in moves.squares_of(now.game)}
        centres = {cell: drawing.centre(now.game, square) for cell, square in cells.items()}
        # On a small panel, squares don't lie on the cells.
        on_cells = now.input in ("keys", "reed") or now.rows > 3
        names = {cell: moves.square_name(now.game, square) for cell, square in cells.items()}
        return Surface(names if on_cells else {}, centres)

    @override
    def advise(self, now: Situation[GridGame], prompt: moves.Prompt) -> Advice | None:
        line: Sequence[int] = [] if prompt.chosen is None else [*prompt.draft, prompt.chosen]
        hinted = prompt.word == prompts.HINT and moves.allows(now.game, prompt)
        return words.advise(now, prompt, self.why_good(now.game, line) if hinted else "")

    @override
    def review(self) -> Review[GridGame]:
        return review.REVIEW

    @override
    def contest(self) -> Contest | None:
        return review.contest(type(self._start()))


def added_game(rules: type[Game]) -> LaptopAdded:
    assert issubclass(rules, GridGame)
    return LaptopAdded(rules.name, rules.title, rules.aim)
