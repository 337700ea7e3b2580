"""Senet's lesson. Each step goes on from the last where it can, so that few real pieces move."""

from ludolux_firmware.lessons.lesson import Lesson, Task

_START = "ABABAB..../........../.......... A"
_MOVING = {
    "buttons": "PEEK picks, OK moves.",
    "pad": "The pad picks, OK moves.",
    "keys": "Press a piece, then OK.",
    "reed": "Move a piece, then OK.",
}

SENET_LESSON = Lesson(
    {"game": "senet", "rules": "quick"},
    0,
    (
        Task("Race from 1 to 30.", "", "A 2", _START, "OK throws."),
        Task("Orange goes 2.", "A 2", "A 2", _START, _MOVING),
        Task("Now Cyan. Land on Orange to swap.", "A 2 5-7;B 3", "B 3 4-7", _START),
        Task("A pair is safe.", "A 2 5-7;B 3 4-7;A 3", "A 3", _START, "No move? OK passes."),
        Task("Every piece must stop on 26.", "A 3", "A 3", ".B...BB.../........../..A....... A"),
        Task("The water on 27 sends you back.", "A 1", "A 1", ".B...BB.../........../.....A.... A"),
        Task("A 1, 4 or 6 throws again.", "A 6", "A 6", ".B...BB.../....A...../.......... A"),
        Task(
            "Take all your pieces off to win.", "A 3", "A 3", ".B...BB.../........../.......A.. A"
        ),
    ),
)
