"""Whatever has the lights and the keys: a game, the menu, or the laptop."""

from ludolux_firmware.play.context import Context


class Screen:
    """The methods that take a key return False if it can do nothing. The board then says so.

    `paint` and `prompt` change nothing, and tell of the same state.
    """

    done = False  # Set this to give the lights and the keys back to the game.
    hides_game = False  # Might real pieces have been moved to suit this screen?
    has_pieces = False  # Does it follow real pieces? A game does so even while the menu is open.
    pressed_ms = 0  # When the latest press came. After a write to flash, that was a while ago.

    def __init__(self, context: Context) -> None:
        self.context = context

    def cell(self, cell: int, closed: int, when_ms: int) -> bool:
        """A cell's reed switch has changed, or its push button has been pressed."""
        return not closed

    def press(self, button: int) -> bool:
        return False

    def hold(self, button: int) -> bool:
        return False

    def cancel(self) -> None:
        """Something else is about to take the lights. Undo whatever is only half chosen."""

    def tick(self, now_ms: int) -> bool:
        """True if the picture has changed. It runs at every step, so it must not allocate."""
        return False

    def paint(self, canvas: bytearray) -> None:
        raise NotImplementedError

    def prompt(self) -> str:
        """What the board is waiting for, in the words of the `show` frame."""
        raise NotImplementedError
