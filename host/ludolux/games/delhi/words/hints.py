"""Why a Delhi turn is good, in a phrase. It tells no more of a hand than the turn does."""

from collections.abc import Sequence

from ludolux.presentation.words import counted
from ludolux_engine.games.delhi import Delhi
from ludolux_engine.games.delhi.board import JOKER
from ludolux_engine.games.delhi.rules import (
    BONUS,
    BONUS_LENGTH,
    DONE,
    LAY_JOKER,
    REDRAW,
    SNAKE,
    SWAP,
)


def why_good(game: Delhi, actions: Sequence[int]) -> str:
    first, *tiles = [action for action in actions if action != DONE]
    if first == REDRAW:
        return "new tiles promise more than these can score"
    if first >= SWAP:
        return "a joker fits a snake of any colour, and it is still your turn"
    board, snake = game.view(-1).board, first - SNAKE
    for tile in tiles:
        board.lay(snake, tile & 3, JOKER if tile >= LAY_JOKER else 0)
    length = board.lengths[snake]
    if board.is_open(snake):
        longest = ", on the longest open snake" * all(
            board.lengths[other] <= length
            for other in range(len(board.tails))
            if board.is_open(other)
        )
        return f"it scores {counted(length, 'point')}{longest}"
    if length >= BONUS_LENGTH:
        return f"it completes the snake, for {length} points and a bonus of {BONUS}"
    return f"it scores {counted(length, 'point')}, and nobody can score on that snake again"
