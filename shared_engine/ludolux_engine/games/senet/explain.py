"""Which rule of Senet a line breaks, in words."""

from ludolux_engine.game import SEATS, Illegal, Malformed, RecordError
from ludolux_engine.games.senet import rules
from ludolux_engine.games.senet.rules import MOVE, OFF, Rules

_SQUARES = [str(square) for square in range(1, OFF)]


def obstacle(game: Rules, square: int) -> str:
    """Why the mover's piece on `square` can't go by the throw."""
    target, first = game.target(square), game.blockade(square)
    return {
        rules.OWN_PIECE: "%d holds a piece of the same side" % target,
        rules.PROTECTED: "the piece on %d is protected by its neighbour" % target,
        rules.SAFE: "the piece on %d is on a safe square" % target,
        rules.BLOCKADE: "no piece may pass the blockade on %d to %d" % (first, first + 2),
        rules.MUST_STOP: "no piece may jump 26, the House of Happiness",
        rules.TOO_FAR: "leaving from %d takes the exact throw, %d" % (square, OFF - square),
    }[game.obstacle(square)]


def refusal(game: Rules, words: "list[str]") -> RecordError:
    """The error for words that `Rules.parse` refused."""
    word = words[0][:20] if words else ""
    if not game.throw:
        return Malformed("the seat is followed by the throw: 1, 2, 3, 4 or 6, not '%s'" % word)
    if word == "pass":
        return Illegal("a player who can move must: %s is legal" % game.text(game.actions()[0]))
    start, _, end = word.partition("-")
    if start not in _SQUARES or (end != "off" and end not in _SQUARES):
        return Malformed("a move is like 10-13, 28-off or pass, on squares 1 to 30: '%s'" % word)
    square = int(start)
    if game.squares[square] != game.seat + 1:
        return Illegal("%s has no piece on %d" % (SEATS[game.seat], square))
    if game.obstacle(square):
        return Illegal(
            "a %d can't be played from %d: " % (game.throw, square) + obstacle(game, square)
        )
    return Illegal("a %d is played as %s, not %s" % (game.throw, game.text(MOVE + square), word))
