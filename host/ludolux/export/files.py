"""A game as a picture file: an SVG or PNG of one moment, or a GIF of them all."""

from ludolux.drawing.svg import svg
from ludolux.export.poster import FILM_WIDTH, poster
from ludolux.story import Story

KINDS = ("gif", "png", "svg")
STILL_WIDTH = 1200
MOVE_MS = 800


def picture_file(
    story: Story, kind: str, move: int, width: int | None = None, move_ms: int = MOVE_MS
) -> bytes:
    """The file's bytes. A GIF runs from the start to that move."""
    if kind == "svg":
        return svg(poster(story, story.at(move)), width or STILL_WIDTH).encode() + b"\n"
    from ludolux.export import raster  # Late, as a browser's Python lacks Pillow and resvg.

    if kind == "gif":
        return raster.film(story, move, width or FILM_WIDTH, move_ms)
    return raster.still(story, move, width or STILL_WIDTH)
