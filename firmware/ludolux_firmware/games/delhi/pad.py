"""Pointing with the direction pad: step to a snake or a joker, OK, and then steer."""

from ludolux_engine.games.delhi import Delhi
from ludolux_engine.games.delhi.board import CELLS, FIXED, JOKER
from ludolux_engine.games.delhi.rules import SNAKE, SWAP


def step(game: Delhi, cursor: int, side: int) -> int:
    """The next SNAKE or SWAP action after `cursor`, by columns or by rows, going round.

    Every open snake and every joker is a stop, so that looking gives no hand away.
    """
    board = game.board
    stops = [(end, SNAKE + at) for at, end in enumerate(board.ends) if board.is_open(at)]
    stops += [(at, SWAP + at) for at in range(CELLS) if board.cells[at] & (FIXED | JOKER) == JOKER]
    order = sorted([(cell % 10 * 10 + cell // 10 if side & 1 else cell, at) for cell, at in stops])
    actions = [action for _, action in order]
    if side in (0, 3):
        actions.reverse()
    return actions[(actions.index(cursor) + 1) % len(actions) if cursor in actions else 0]
