"""What a line did, and what the board is waiting for, in terms of a game's squares."""

from collections.abc import Sequence
from dataclasses import dataclass

from ludolux.presentation.advice import Situation, cell_name
from ludolux.presentation.step import Step
from ludolux_engine.game import SEATS
from ludolux_engine.grid import GridGame
from ludolux_firmware.games.general.layout import first_cell


@dataclass(frozen=True)
class Move:
    words: str  # As a record has it.
    start: int
    end: int
    taken: int | None  # The seat of another's piece that was on `end`, and is no longer.


@dataclass(frozen=True)
class Line:
    chance: list[str]  # The words of its throws or draws.
    throw: int  # What the game showed as the throw, or -1.
    moves: list[Move]


def squares_of(game: GridGame) -> dict[int, str]:
    """Each square's character."""
    return {
        10 * row + column: kind
        for row, kinds in enumerate(game.squares)
        for column, kind in enumerate(kinds)
        if kind != " "
    }


def square_name(game: GridGame, square: int) -> str:
    """Its label. Squares that have none are named from a1, at the top left."""
    return game.labels.get(square) or cell_name(square)


def has_chance(game: GridGame) -> bool:
    return type(game).chance_due is not GridGame.chance_due


def cell_of(now: Situation[GridGame], square: int) -> int:
    return first_cell(now.game.squares, now.rows) + square


def cells_of(now: Situation[GridGame], squares: Sequence[int]) -> list[int]:
    return [cell_of(now, square) for square in squares if square >= 0]


def after(game: GridGame, actions: Sequence[int]) -> GridGame:
    """A copy of a view, with these actions played."""
    view = game.view(game.seat)
    for action in actions:
        view.apply(action)
    return view


def line_of(step: Step[GridGame]) -> Line:
    """It stops short at an action that an onlooker's view doesn't allow."""
    game, chance, moves = step.before.view(-1), [], []
    throw = game.throw
    for action in step.actions:
        if action not in game.actions():
            break
        words, seat, by_chance = game.text(action), game.seat, game.chance_due()
        start, end = (-1, -1) if by_chance else game.move(action)
        there = dict(game.pieces()).get(end, seat)
        game.apply(action)
        if by_chance:
            chance.append(words)
            throw = game.throw
        else:
            taken = there != seat and (end, there) not in game.pieces()
            moves.append(Move(words, start, end, there if taken else None))
    return Line(chance, throw, moves)


def preview(game: GridGame, actions: Sequence[int]) -> Step[GridGame]:
    """The mover's choices so far, as an onlooker would see them."""
    words = [after(game, actions[:at]).text(action) for at, action in enumerate(actions)]
    line = " ".join(filter(None, [SEATS[game.seat], *words]))
    return Step(game.view(-1), after(game, actions).view(-1), line, actions)


@dataclass(frozen=True)
class Prompt:
    word: str
    chosen: int | None
    draft: list[int]


def read_prompt(words: Sequence[str], game: GridGame) -> Prompt | None:
    word, chosen, *draft = [*words, "-", "-"][: max(2, len(words))]
    if not all(field.isdecimal() and len(field) < 4 for field in {chosen, *draft} - {"-"}):
        return None
    actions = [int(field) for field in draft if field != "-"]
    return Prompt(word, None if chosen == "-" else int(chosen), actions)


def allows(game: GridGame, prompt: Prompt) -> bool:
    """False while the prompt is ahead of the record or behind it, or its choices are secret."""
    view = game.view(game.seat)
    for action in [*prompt.draft, *([] if prompt.chosen is None else [prompt.chosen])]:
        if view.chance_due() or action not in view.actions():
            return False
        view.apply(action)
    return True
