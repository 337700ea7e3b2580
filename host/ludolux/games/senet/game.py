"""Senet's hooks on the laptop."""

from ludolux.analysis.match import Contest
from ludolux.analysis.report import Review
from ludolux.games.base import LaptopGame
from ludolux.games.senet import drawing, prompt, rulebook, terminal
from ludolux.games.senet.board_cells import cell, standing
from ludolux.games.senet.card import ARTWORK, card
from ludolux.games.senet.moves import movable, move_from
from ludolux.games.senet.words import advice, hints, narration, phone, refusals
from ludolux.games.senet.words.house_rules import HOUSE_RULES
from ludolux.presentation.advice import Situation, Surface
from ludolux.presentation.artwork import Artwork
from ludolux.presentation.house_rules import HouseRules
from ludolux.presentation.rulebook import Chapter
from ludolux_engine.compat import override
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.rules import OFF


class LaptopSenet(LaptopGame[Senet, prompt.Prompt]):
    tell = staticmethod(narration.tell)
    explain = staticmethod(narration.causes)
    picture = staticmethod(drawing.picture)
    emblem = staticmethod(drawing.emblem)
    cover = staticmethod(rulebook.cover)
    token = staticmethod(drawing.token)
    diagram = staticmethod(terminal.diagram)
    chapters = staticmethod(rulebook.chapters)
    read_prompt = staticmethod(prompt.read)
    advise = staticmethod(advice.advise)
    why_refused = staticmethod(refusals.why_refused)
    why_not_moved = staticmethod(refusals.why_not_moved)
    why_good = staticmethod(hints.why_good)
    options = staticmethod(phone.options)
    card = staticmethod(card)

    @override
    def house_rules(self) -> HouseRules:
        return HOUSE_RULES

    @override
    def aim_in(self, game: Senet) -> str:
        return narration.aim(game.options)

    @override
    def chapters_for(self, game: Senet) -> list[Chapter]:
        return rulebook.chapters(game.options)

    @override
    def artwork(self) -> Artwork:
        return ARTWORK

    @override
    def surface(self, now: Situation[Senet]) -> Surface:
        labels = {cell(now, square): str(square) for square in range(1, OFF)}
        centres = {cell(now, square): drawing.centre(square) for square in range(1, OFF)}
        game = now.game
        moves = [move_from(game, square) for square in movable(game)]
        ousted = {
            (cell(now, move.start), cell(now, move.landing)): cell(now, move.hit)
            for move in moves
            if move.sends_away
        }
        each = game.options.pieces
        return Surface(labels, centres, each, standing(now, game), ousted=ousted)

    @override
    def review(self) -> Review[Senet]:
        from ludolux.games.senet.review import REVIEW

        return REVIEW

    @override
    def contest(self) -> Contest:
        from ludolux.games.senet.contest import CONTEST

        return CONTEST


SENET = LaptopSenet(
    "senet",
    "Senet",
    aim=narration.aim(Senet({}).options),
    option_words=narration.OPTION_WORDS,
)
