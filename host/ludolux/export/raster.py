"""A game in pixels: a PNG of one moment, or a GIF of them all."""

import io
import itertools

from PIL import Image

from ludolux.drawing.film import Film
from ludolux.drawing.pixels import paint
from ludolux.errors import UserError
from ludolux.export.gif import gif
from ludolux.export.poster import PAPER, poster
from ludolux.story import Story

_LAST_FRAME_MS = 4000
_MOST_PIXELS = 600_000_000  # In all of a GIF's frames.


def still(story: Story, move: int, width: int) -> bytes:
    file = io.BytesIO()
    paint(poster(story, story.at(move)), width, PAPER).save(file, "PNG", optimize=True)
    return file.getvalue()


def film(story: Story, last: int, width: int, move_ms: int) -> bytes:
    moments = list(itertools.islice(story.moments(), last + 1))
    first = poster(story, moments[0])
    height = round(first.height * width / first.width)
    if len(moments) * width * height > _MOST_PIXELS:
        raise UserError(
            f"A GIF of {len(moments)} frames at this width is too large to make. "
            "Give a smaller --width, or stop earlier with --at."
        )
    reel, samples = Film(width, PAPER), Image.new("RGB", (width, height * 3))
    for row, moment in enumerate((moments[0], moments[len(moments) // 2], moments[-1])):
        samples.paste(reel.patches(poster(story, moment), whole=True)[0].image, (0, row * height))
    times = [move_ms] * (len(moments) - 1) + [_LAST_FRAME_MS]
    frames = (reel.patches(poster(story, moment), whole=not moment.number) for moment in moments)
    return b"".join(gif(zip(frames, times, strict=True), samples))
