"""Delhi's lesson: one short game with open hands. No snake suits the green and yellow tiles."""

from ludolux_firmware.lessons.lesson import Lesson, Task

_LAYING = {
    "buttons": "PEEK picks, OK keeps.",
    "pad": "Step to it, OK, point on, OK.",
    "keys": "Press its end, the way on, then OK.",
    "reed": "Touch its end, the way on, then OK.",
}
_TURNS = (
    "A draw Rs Gs Gc Ys Yc;B draw Rs Rs Gc Ys Yc",
    "A lay a2 Rs;A draw Js",
    "B lay a2 Rs Rs;B draw Bs Gs",
    "A lay c5 Js;A draw Gc",
    "B lay c5 Bs;B draw Rc",
    "A redraw;A draw Bh Gs Gc Ys Yc",
    "B lay a2 Rr;B draw Gc",
)


def _after(turns: int) -> str:
    return ";".join(_TURNS[:turns])


DELHI_LESSON = Lesson(
    {"game": "delhi", "seats": "2", "layout": "....O./R>...../....O./....../..B^..."},
    1,
    (
        Task("Grow snakes to score.", "", _TURNS[0], how="OK deals."),
        Task("Lay red on the red snake.", _after(1), "A lay", how=_LAYING),
        Task("Anyone may add. You score its length.", _after(2), "B lay"),
        Task("White is a joker, for any snake.", _after(3), "A lay"),
        Task("Lay blue. It runs through a tunnel.", _after(4), "B lay c5 Bs"),
        Task("Nothing fits?", _after(5), "A redraw", how="OK twice redraws."),
        Task("A basket ends a snake.", _after(6), "B lay"),
        Task("So does a head. The best score wins.", _after(7), "A lay"),
    ),
)
