"""The one interface that every game implements."""

import sys

from ludolux_engine.compat import override

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

SEATS = "ABCD"


class RecordError(ValueError):
    """A header or a line that can't be played. The message names the rule."""


class Malformed(RecordError):
    """The text is not a line of this game."""


class Illegal(RecordError):
    """The line is well formed, and the rules forbid it here."""


class BadHeader(RecordError):
    """A header value that the game can't apply. `args` is (message, key)."""

    @override
    def __str__(self) -> str:
        return str(self.args[0])


class Game:
    """A position, and the rules that lead on from it.

    An action is an integer from 0 to 255. Throws and draws are actions too. A record line is a
    run of one seat's actions. A game keeps no history, so it never grows: `apply` returns a small
    integer, and whoever may want the action back keeps that for `undo`.

    A game must give the methods that raise NotImplementedError here. The others have defaults.
    """

    name: str
    keys: "tuple[str, ...]" = ()  # The header keys that set this game up.
    seat_counts: "tuple[int, ...]" = (2,)
    may_pause = False  # May a record end in the middle of a line?
    own_draws = False  # Does each seat draw in secret? A draw is then a line of its own.

    seats = 2
    seat: int  # Whose action is next, from 0.
    mid_line = False  # Does the next action carry on a line, as a move does after its throw?

    # Every game on a Pico has its own of these, so there they need take no heap.
    if sys.implementation.name != "micropython":

        def __init__(self, header: "dict[str, str]") -> None:
            """Set the game up, or raise BadHeader."""
            raise NotImplementedError

        def actions(self) -> "list[int]":
            """The legal actions, in a fixed order. Empty once the game is over."""
            raise NotImplementedError

        def apply(self, action: int) -> int:
            """Play a legal action, unchecked. Return the token, under 2**30, that undoes it."""
            raise NotImplementedError

        def undo(self, token: int) -> None:
            """Take back the latest action that still stands."""
            raise NotImplementedError

        def winners(self) -> "list[int]":
            """The seats that won. Empty until the game is over."""
            raise NotImplementedError

        def view(self, seat: int) -> "Game":
            """A copy that holds only what `seat` can know. Seat -1 is an onlooker."""
            raise NotImplementedError

        def checksum(self) -> int:
            """16 bits that depend on the whole position and on nothing else."""
            raise NotImplementedError

        def think(self, level: int, seed: int) -> "Iterator[list[int] | None]":
            """The computer's turn, at level 1 to 3, on the mover's view, which it may change.

            It yields None at least every 10 ms, and lastly the actions of one line. By default
            those are any legal ones.
            """
            line: list[int] = []
            while not line or self.mid_line:
                actions = self.actions()
                line.append(actions[(seed + self.checksum()) % len(actions)])
                self.apply(line[-1])
            yield line

    def header(self) -> "dict[str, str]":
        """The keys that set up this same start, with values of one line of plain ASCII."""
        return {"game": self.name, "seats": str(self.seats)}

    def chance_due(self) -> bool:
        """Is the next action a throw or a draw? If so, `actions` lists what may come up."""
        return False

    def weight(self, action: int) -> int:
        """How likely a throw or draw is, against the others that are due."""
        return 1

    def score(self, seat: int) -> int:
        return int(seat in self.winners())

    def text(self, action: int) -> str:
        """The words, perhaps none, that a legal action adds to the line."""
        return str(action)

    def parse(self, words: "list[str]") -> int:
        """Take the next action off the front of lower-case `words`. -1 if none is legal."""
        word = words.pop(0) if words else ""
        for action in self.actions():
            if self.text(action) == word:
                return action
        return -1

    def refusal(self, words: "list[str]") -> RecordError:
        """The error for words that `parse` refused. Import long messages late, to spare a Pico."""
        return Illegal("play one of: " + ", ".join(map(self.text, self.actions())))
