"""A game as a picture file: an SVG or PNG of one moment, or a GIF of them all."""

import io
import itertools

from PIL import Image

from ludolux.drawing.film import Film
from ludolux.drawing.pixels import paint
from ludolux.drawing.svg import svg
from ludolux.errors import UserError
from ludolux.export.gif import gif
from ludolux.export.poster import FILM_WIDTH, PAPER, poster
from ludolux.story import Story

KINDS = ("gif", "png", "svg")
STILL_WIDTH = 1200
MOVE_MS = 800
_LAST_FRAME_MS = 4000
_MOST_PIXELS = 600_000_000  # In all of a GIF's frames.


def picture_file(
    story: Story, kind: str, move: int, width: int | None = None, move_ms: int = MOVE_MS
) -> bytes:
    """The file's bytes. A GIF runs from the start to that move."""
    if kind == "gif":
        return _film(story, move, width or FILM_WIDTH, move_ms)
    picture = poster(story, story.at(move))
    if kind == "svg":
        return svg(picture, width or STILL_WIDTH).encode() + b"\n"
    file = io.BytesIO()
    paint(picture, width or STILL_WIDTH, PAPER).save(file, "PNG", optimize=True)
    return file.getvalue()


def _film(story: Story, last: int, width: int, move_ms: int) -> bytes:
    moments = list(itertools.islice(story.moments(), last + 1))
    first = poster(story, moments[0])
    height = round(first.height * width / first.width)
    if len(moments) * width * height > _MOST_PIXELS:
        raise UserError(
            f"A GIF of {len(moments)} frames at this width is too large to make. "
            "Give a smaller --width, or stop earlier with --at."
        )
    film, samples = Film(width, PAPER), Image.new("RGB", (width, height * 3))
    for row, moment in enumerate((moments[0], moments[len(moments) // 2], moments[-1])):
        samples.paste(film.patches(poster(story, moment), whole=True)[0].image, (0, row * height))
    times = [move_ms] * (len(moments) - 1) + [_LAST_FRAME_MS]
    frames = (film.patches(poster(story, moment), whole=not moment.number) for moment in moments)
    return b"".join(gif(zip(frames, times, strict=True), samples))
