"""How a turn of an added game stands. The lights and the prompt are both made from this alone."""

from ludolux_firmware.play import prompts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_engine.grid import GridGame


def in_order(game: "GridGame") -> "list[int]":
    """The mover's choices, from left to right as the players see them."""
    if game.chance_due():
        return []
    places = []
    for action in game.actions():
        start, end = game.move(action)
        square = end if start < 0 else start
        places.append((square < 0, square % 10, square, end % 10, end, action))
    return [place[-1] for place in sorted(places)]


class State:
    """`game` is the mover's view, with the choices in `draft` already made."""

    def __init__(self, game: "GridGame", draft: "list[int]") -> None:
        self.game, self.draft = game.view(game.seat), draft
        self.shown = game.view(-1)  # What everyone may see.
        for action in draft:
            self.game.apply(action)
            self.shown = self.game.view(-1)
        self.choices = in_order(self.game)
        self.chosen = -1
        self.word = prompts.CHOOSE

    def must_pass(self) -> bool:
        return len(self.choices) == 1 and max(self.game.move(self.choices[0])) < 0

    def prompt(self) -> str:
        """The word, the choice that is shown or a dash, and then the draft."""
        chosen = "-" if self.chosen < 0 else str(self.chosen)
        return " ".join([prompts.PLAY, self.word, chosen] + [str(action) for action in self.draft])
