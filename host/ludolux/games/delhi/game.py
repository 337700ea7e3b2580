"""Delhi's hooks on the laptop."""

from ludolux.analysis.match import Contest
from ludolux.analysis.report import Review
from ludolux.games.base import LaptopGame, Layouts
from ludolux.games.delhi import drawing, prompt, rulebook, terminal
from ludolux.games.delhi.card import ARTWORK, card
from ludolux.games.delhi.words import advice, hints, narration, phone, refusals
from ludolux.presentation.advice import Situation, Surface
from ludolux.presentation.artwork import Artwork
from ludolux_engine.compat import override
from ludolux_engine.games.delhi import Delhi
from ludolux_engine.games.delhi.board import CELLS, OUTSIDE, cell_name


class LaptopDelhi(LaptopGame[Delhi, prompt.Prompt]):
    tell = staticmethod(narration.tell)
    explain = staticmethod(narration.causes)
    picture = staticmethod(drawing.picture)
    emblem = staticmethod(drawing.emblem)
    cover = staticmethod(rulebook.cover)
    hand_picture = staticmethod(drawing.hand_picture)
    diagram = staticmethod(terminal.diagram)
    hand_text = staticmethod(terminal.hand_text)
    chapters = staticmethod(rulebook.chapters)
    read_prompt = staticmethod(prompt.read)
    advise = staticmethod(advice.advise)
    why_refused = staticmethod(refusals.why_refused)
    why_good = staticmethod(hints.why_good)
    options = staticmethod(phone.options)
    card = staticmethod(card)

    @override
    def hands_are_open(self, option: int) -> bool:
        return option == 1

    @override
    def artwork(self) -> Artwork:
        return ARTWORK

    @override
    def surface(self, now: Situation[Delhi]) -> Surface:
        cells = [cell for cell in range(CELLS) if now.game.board.cells[cell] != OUTSIDE]
        centres = {cell: drawing.centre(cell) for cell in cells}
        if now.input == "buttons":  # The panel's cells are Senet's, and its picture moves.
            return Surface({}, centres)
        return Surface({cell: cell_name(cell) for cell in cells}, centres)

    @override
    def review(self) -> Review[Delhi]:
        from ludolux.games.delhi.review import REVIEW

        return REVIEW

    @override
    def contest(self) -> Contest:
        from ludolux.games.delhi.contest import CONTEST

        return CONTEST

    @override
    def layouts(self) -> Layouts:
        from ludolux.games.delhi.setup import read_setup, setup_text

        return Layouts(read_setup, setup_text)


DELHI = LaptopDelhi("delhi", "Snakes of Delhi", narration.AIM, option_words=narration.OPTION_WORDS)
