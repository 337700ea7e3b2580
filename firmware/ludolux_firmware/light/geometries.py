"""The registry of geometries, by the `leds.kind` of a board file. A Pico loads only its own."""

from ludolux_firmware.light.geometry import Geometry


def _strip() -> Geometry:
    from ludolux_firmware.light.strip import Strip

    return Strip()


def _panels() -> Geometry:
    from ludolux_firmware.light.panels import Panels

    return Panels()


def _panel_8x32() -> Geometry:
    """Right of the cells: the throw's digit over whose turn it is, the sticks, and the scores."""
    from ludolux_firmware.light.small_panel import SmallPanel

    return SmallPanel(
        "panel-8x32",
        size=(32, 8),
        fullest=89,
        across=10,
        digit=22,
        sticks=(26, 2 * 32, 2, 1),
        scores=((4 * 32 + 29, -32, 1, 1), (4 * 32 + 31, -32, 1, 1)),
        turn=(7 * 32 + 21, 2, 2, 1),
    )


def _panel_16x16() -> Geometry:
    """Delhi lays this one out for itself, in `games/delhi/small_picture.py`."""
    from ludolux_firmware.light.small_panel import SmallPanel

    return SmallPanel(
        "panel-16x16",
        size=(16, 16),
        fullest=90,
        across=6,
        digit=13,
        sticks=(6 * 16 + 14, 2 * 16, 2, 1),
        scores=((15 * 16, 1, 1, 1), (15 * 16 + 7, 1, 1, 1)),
        turn=(14 * 16 + 14, 16, 2, 1),
    )


GEOMETRIES = {
    "strip": _strip,
    "panels": _panels,
    "panel-8x32": _panel_8x32,
    "panel-16x16": _panel_16x16,
}

# The kinds of input that a display is limited to, and why.
_TOO_SMALL = ("buttons", "pad"), "its squares are too small for a switch each"
LIMITS = {
    "panels": (("reed", "hall", "keys", "pad"), "four buttons can't choose among 100 cells"),
    "panel-8x32": _TOO_SMALL,
    "panel-16x16": _TOO_SMALL,
}
