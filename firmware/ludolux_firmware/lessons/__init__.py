"""Each game's lesson, as data. The board plays it, and the page and the game's card tell it."""

from ludolux_engine.compat import const
from ludolux_firmware.lessons.lesson import Lesson

TAUGHT_TEXT = const("senet delhi")  # The compiler writes this out, so the menu loads no lesson.
TAUGHT = TAUGHT_TEXT.split()


def lesson_for(game: str) -> Lesson:
    """`game` is one of `TAUGHT`."""
    if game == "senet":
        from ludolux_firmware.lessons.senet import SENET_LESSON

        return SENET_LESSON
    from ludolux_firmware.lessons.delhi import DELHI_LESSON

    return DELHI_LESSON
