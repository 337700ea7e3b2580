"""What each game prints on a board."""

from ludolux.games import find
from ludolux.presentation.artwork import Artwork
from ludolux.presentation.card import Card
from ludolux_engine.games import new_game
from ludolux_firmware.config.build import Build
from ludolux_firmware.games import find as on_board
from ludolux_firmware.games import for_build


def artworks(board: Build) -> dict[str, Artwork]:
    """By name, for each game that the board plays."""
    return {game.name: find(game.name).artwork() for game in for_build(board)}


def card_of(name: str, board: Build) -> Card:
    """By the standard rules."""
    game = on_board(name)
    return find(name).card(new_game(game.header(game.seat_counts[0], {})), board)
