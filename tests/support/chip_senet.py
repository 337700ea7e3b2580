"""Senet at the emulated board, on any build."""

from ludolux_engine.games.senet.rules import MOVE, OFF
from ludolux_firmware.config.build import OK
from support.senet_hand import Hand


def set_up(player, game):
    """Stand the pieces as `game` has them, on a build that has pieces."""
    if player.board.input == "reed":
        keys = [Hand(player).key(square) for square in range(1, OFF) if game.squares[square]]
        player.chip.switches.set(keys)


def throw(player):
    """Press OK if the board waits to throw."""
    if not player.game.throw:
        player.tap(OK)
        player.until(lambda: player.game.throw)


def play_turn(player, square=None):
    """Move the piece on `square`, or else the foremost that can. Return the line that was meant."""
    throw(player)
    game, hand = player.game, Hand(player)
    action = game.actions()[-1] if square is None else MOVE + square
    line = f"{'AB'[game.seat]} {game.throw} {game.text(action)}"
    count = len(player.record().lines)
    if action == MOVE:
        player.expect("pass")
    elif player.board.input == "reed":
        hand.move(action - MOVE)
    else:
        player.tap(hand.key(action - MOVE) if player.board.input == "keys" else OK)
    player.tap(OK)
    player.until(lambda: player.record().lines[count - 1] == line)
    return line
