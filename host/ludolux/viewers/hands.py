"""Whose hand a screen that everyone can see may show."""

from ludolux.drawing.svg import svg
from ludolux.session.state import Now


def is_secret(now: Now) -> bool:
    """Do the people hide their hands from each other?"""
    return len(now.people) > 1 and not _are_open(now)


def _are_open(now: Now) -> bool:
    return bool(now.lesson or (now.story and now.story.kind.hands_are_open(now.snapshot.option)))


def open_hands(now: Now) -> dict[int, str]:
    """By seat, a picture of each person's hand, if the board's menu has made them open."""
    story = now.story
    if not (story and story.hidden and _are_open(now)):
        return {}
    pictures = {seat: story.kind.hand_picture(now.view(seat), seat) for seat in now.people}
    return {seat: svg(picture) for seat, picture in pictures.items() if picture}


class SharedScreen:
    """A lone person's hand is always on show. With more people, a hand shows only when its owner
    has asked, and only for that turn, unless hands are open."""

    def __init__(self) -> None:
        self._asked_in = ""

    def ask(self, turn: str) -> None:
        """Show the mover's hand, if it is still this turn. An empty one hides it again."""
        self._asked_in = turn

    def owner(self, now: Now) -> int | None:
        """The seat whose hand is on show, or could be if it asked."""
        if not (now.story and now.moment and now.story.hidden):
            return None
        if len(now.people) == 1:
            return now.people[0]
        return now.moment.game.seat if now.moment.game.seat in now.people else None

    def shown(self, now: Now) -> int | None:
        if self._asked_in != now.turn:
            self._asked_in = ""  # Or a take-back would bring the hand up again.
        return self.owner(now) if self._asked_in or not is_secret(now) else None
