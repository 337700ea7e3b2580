"""Checking a record quickly, for a listing of thousands.

Nearly every record is clean, and can be played straight through with nothing kept for undoing a
line, spelling it or saying what is wrong with it. Any other goes through `parse_record` first.
"""

import hashlib
import re
from typing import NamedTuple

from ludolux_engine.game import SEATS, Game

OPENING = 12  # Lines. Two games don't share so many by chance.
_LETTERS = SEATS.lower()


class Skim(NamedTuple):
    game: Game  # At its end.
    lines: int
    turns: list[int]  # By seat. A turn that starts with a throw is not counted.
    opening: int  # The position's checksum after OPENING lines, or after the last.
    play: str  # A digest of the setup and of every line.


def skim(game: Game, lines: list[str]) -> Skim | None:
    """Play the lines on `game`. None unless all are legal and need no tidying."""
    text = re.sub("#.*", "", "\n".join(lines).lower())
    moves = list(filter(None, map(str.split, text.split("\n"))))
    spelt = f"{sorted(game.header().items())} {' '.join(text.split())}"
    turns, chooser, opening = [0] * game.seats, -1, -1
    parse, apply, chance_due = game.parse, game.apply, game.chance_due
    for count, words in enumerate(moves):
        if game.mid_line or words.pop(0) != _LETTERS[game.seat]:
            return None
        if count == OPENING:
            opening = game.checksum()
        if chance_due():
            chooser = -1
        elif game.winners():
            return None
        elif chooser != game.seat:
            chooser = game.seat
            turns[chooser] += 1
        while (action := parse(words)) >= 0:
            apply(action)
            if not game.mid_line or (game.may_pause and not words):
                break
        if words or action < 0:
            return None
    digest = hashlib.blake2s(spelt.encode(), digest_size=8).hexdigest()
    return Skim(game, len(moves), turns, game.checksum() if opening < 0 else opening, digest)
