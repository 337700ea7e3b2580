"""A picture as pixels: its SVG, rendered by resvg."""

import cmath
import functools
import io
import math
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import resvg_py
from PIL import Image, ImageFont

from ludolux.drawing.outlines import outlines_of
from ludolux.drawing.shapes import Group, Label, Picture, Shape
from ludolux.drawing.svg import svg

_WIDEST_LETTER = 2  # In ems. Only a few ligatures are wider.


def paint(picture: Picture, pixels_wide: int, background: str) -> Image.Image:
    scale = pixels_wide / picture.width
    whole = Group(picture.shapes, scale=scale)
    return _render(whole, pixels_wide, round(picture.height * scale), background).convert("RGB")


def _render(shape: Shape, width: int, height: int, background: str | None = None) -> Image.Image:
    """A letter that the SVG's own fonts lack comes from any font that the system has."""
    family, file, _ = _last_font()
    document = svg(Picture(width, height, [shape], ""), width)
    png = resvg_py.svg_to_bytes(
        document, background=background, font_files=[file], sans_serif_family=family
    )
    return Image.open(io.BytesIO(png))


@functools.cache
def _last_font() -> tuple[str, str, object]:
    """Pillow's own font, for a system with none: its family, its file, and what keeps the file."""
    font, folder = ImageFont.load_default(10), tempfile.TemporaryDirectory(prefix="ludolux-")
    assert isinstance(font, ImageFont.FreeTypeFont)
    file = Path(folder.name, "font.ttf")
    file.write_bytes(font.font_bytes)
    return font.getname()[0] or "", str(file), folder


class Film:
    """Paints pictures that are much alike. Each part is rendered once, and then pasted."""

    def __init__(self, pixels_wide: int, background: str) -> None:
        self._width, self._background = pixels_wide, background
        self._sprites: dict[Shape, tuple[Image.Image, tuple[int, int]] | None] = {}

    def paint(self, picture: Picture) -> Image.Image:
        scale = self._width / picture.width
        size = self._width, round(picture.height * scale)
        frame = Image.new("RGB", size, self._background)
        for part in _parts(picture):
            if part not in self._sprites:
                self._sprites[part] = _sprite(Group([part], scale=scale), size)
            if sprite := self._sprites[part]:
                frame.paste(*sprite, mask=sprite[0])
        return frame


def _parts(picture: Picture) -> Iterator[Shape]:
    """The picture's shapes, with its outermost groups taken apart."""
    for shape in picture.shapes:
        if isinstance(shape, Group):
            yield from (replace(shape, shapes=[inner]) for inner in shape.shapes)
        else:
            yield shape


def _sprite(shape: Shape, size: tuple[int, int]) -> tuple[Image.Image, tuple[int, int]] | None:
    """A shape's pixels, and where they go in a frame of this size."""
    corners = _corners(shape)
    if not corners:
        return None
    low, high = corners[0] - (1 + 1j), corners[2] + (1 + 1j)
    left, top = max(0, math.floor(low.real)), max(0, math.floor(low.imag))
    width = min(size[0], math.ceil(high.real)) - left
    height = min(size[1], math.ceil(high.imag)) - top
    if width <= 0 or height <= 0:
        return None
    image = _render(Group([shape], -left, -top), width, height)
    drawn = image.getbbox()
    return (image.crop(drawn), (left + drawn[0], top + drawn[1])) if drawn else None


@functools.lru_cache(maxsize=4096)
def _corners(shape: Shape) -> list[complex]:
    """An upright box that holds the shape, clockwise from its top left."""
    margin = 0.0
    if isinstance(shape, Group):
        origin, unit = complex(shape.x, shape.y), cmath.rect(shape.scale, math.radians(shape.turn))
        points = [origin + corner * unit for inner in shape.shapes for corner in _corners(inner)]
    elif isinstance(shape, Label):
        reach = complex(len(shape.text) * _WIDEST_LETTER, 1.5) * shape.size
        points = [complex(shape.x, shape.y) + way * reach for way in (-1, 1)]
    else:
        points = [point for outline in outlines_of(shape) for point in outline]
        margin = shape.paint.width + 1
    if not points:
        return []
    xs, ys = [point.real for point in points], [point.imag for point in points]
    left, top, right, bottom = (
        min(xs) - margin,
        min(ys) - margin,
        max(xs) + margin,
        max(ys) + margin,
    )
    return [complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)]
