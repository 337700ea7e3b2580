"""How a turn of Delhi stands. The lights and the prompt are both made from this alone."""

from ludolux_engine.games.delhi import Delhi
from ludolux_engine.games.delhi.board import NEIGHBOURS
from ludolux_firmware.play import prompts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class State:
    word = prompts.CHOOSE
    snake = -1  # The one that is picked out.
    ways: "Sequence[int] | None" = None  # The sides that a person can go on by, while laying.
    head = False  # Can they lay a head?
    tiles: "Sequence[int]" = ()  # The lay so far. It is already on the game's board.
    joker = -1  # The cell of the one that is picked out...
    swapping = False  # ...and whether it is about to be taken.
    redrawing = False
    resting = -1  # The cell that the magnet is on.
    peeking = False
    scoring = False  # Do the scores lie over the board?
    open_hand = False  # May all see the mover's hand?

    def __init__(self, game: Delhi, people: "list[int]") -> None:
        self.game = game
        self.people = people  # The seats that the computer does not play.

    def prompt(self, hint: str) -> str:
        game, word = self.game, self.word
        text = prompts.PLAY + " " + hint + word
        if word in (prompts.SWAP, prompts.JOKER):
            return text + " %d" % self.joker
        if word in (prompts.SNAKE, prompts.LAYING):
            text += " %d" % game.board.tails[self.snake]
        if word == prompts.LAYING:
            end = game.board.ends[self.snake]
            ways = ",".join([str(NEIGHBOURS[4 * end + side]) for side in self.ways or ()])
            tiles = ",".join(map(game.text, self.tiles))
            fields = (end, ways or "-", "head" if self.head else "-", tiles or "-", game.points())
            text += " %d %s %s %s %d" % fields
        return text
