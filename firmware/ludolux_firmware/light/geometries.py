"""The registry of geometries, by the `leds.kind` of a board file. A Pico loads only its own."""

from ludolux_firmware.light.geometry import Geometry


def _strip() -> Geometry:
    from ludolux_firmware.light.strip import Strip

    return Strip()


def _panels() -> Geometry:
    from ludolux_firmware.light.panels import Panels

    return Panels()


GEOMETRIES = {"strip": _strip, "panels": _panels}
