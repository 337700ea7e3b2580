"""Pointing with buttons: the direction pad, or PEEK where a cell's switch is dead."""

from ludolux_engine.games.delhi import Delhi
from ludolux_engine.games.delhi.board import CELLS, FIXED, JOKER
from ludolux_engine.games.delhi.rules import DONE, LAY, SNAKE, SWAP
from ludolux_firmware.games.delhi.draft import Draft


def step(game: Delhi, cursor: int, backward: bool) -> int:
    """The SNAKE or SWAP action after `cursor`, down each column in turn, going round.

    There is one order for all four directions, so that no mix of them circles short of a snake.
    Every open snake and every joker is a stop, so that looking gives no hand away.
    """
    board = game.board
    stops = [(end, SNAKE + at) for at, end in enumerate(board.ends) if board.is_open(at)]
    stops += [(at, SWAP + at) for at in range(CELLS) if board.cells[at] & (FIXED | JOKER) == JOKER]
    order = sorted([(cell % 10, cell, at) for cell, at in stops], reverse=backward)
    actions = [action for _, _, action in order]
    return actions[(actions.index(cursor) + 1) % len(actions) if cursor in actions else 0]


def try_next_tile(game: Delhi, draft: Draft) -> bool:
    """Put the next legal tile in the place of the one on trial. After the last, none is."""
    tried = draft.lift() if draft.trying else 0
    for action in range(tried + 1 if tried else LAY, DONE):
        if game.may_lay(draft.snake, action):
            draft.lay(action)
            draft.trying = True
            return True
    return tried > 0
