"""Many pictures that are much alike, as pixels. Rendering is slow, so no part has it twice."""

import cmath
import functools
import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from ludolux.drawing.outlines import outlines_of
from ludolux.drawing.pixels import render
from ludolux.drawing.shapes import Group, Label, Picture, Shape

_WIDEST_LETTER = 2  # In ems. Only a few ligatures are wider.
_WIDEST_ASCII = 1.15
_Box = tuple[int, int, int, int]  # Left, top, right and bottom.


class Patch(NamedTuple):
    image: Image.Image
    box: _Box  # Where it goes.


class _Part(NamedTuple):
    """As a Group's fields. Its x and y are within one pixel, so it can serve in many places."""

    shapes: Sequence[Shape]
    x: float
    y: float
    turn: float
    scale: float


class _Sprite(NamedTuple):
    image: int  # An index into the film's images.
    box: _Box


class Film:
    """Its pictures have one size. A frame is painted afresh only where a part has come or gone."""

    def __init__(self, pixels_wide: int, background: str) -> None:
        self._width, self._background = pixels_wide, background
        self._images: list[Image.Image] = []
        self._sprites: dict[_Part, _Sprite | None] = {}
        self._shown: list[_Sprite] = []

    def patches(self, picture: Picture, whole: bool = False) -> list[Patch]:
        """What turns the last picture into this one. For the first, that is all of it."""
        scale = self._width / picture.width
        size = self._width, round(picture.height * scale)
        shown = []
        for part, x, y in _parts(picture.shapes, 0, 0, scale, outermost=True):
            if part not in self._sprites:
                self._sprites[part] = self._sprite(Group(*part), size)
            if sprite := self._sprites[part]:
                left, top, right, bottom = sprite.box
                shown.append(_Sprite(sprite.image, (left + x, top + y, right + x, bottom + y)))
        boxes = [(0, 0, *size)] if whole or not self._shown else _changed(self._shown, shown)
        self._shown = shown
        inside = [(max(0, a), max(0, b), min(size[0], c), min(size[1], d)) for a, b, c, d in boxes]
        return [self._patch(box, shown) for box in inside if box[0] < box[2] and box[1] < box[3]]

    def _sprite(self, group: Group, size: tuple[int, int]) -> _Sprite | None:
        """None if it leaves no mark. What could reach no frame from its origin is cut off."""
        if not (corners := _corners(group)):
            return None
        low, high = corners[0], corners[2]
        left, top = max(-size[0], math.floor(low.real)), max(-size[1], math.floor(low.imag))
        right, bottom = min(size[0], math.ceil(high.real)), min(size[1], math.ceil(high.imag))
        if right <= left or bottom <= top:
            return None
        image = render(Group([group], -left, -top), right - left, bottom - top)
        if not (drawn := image.getbbox()):
            return None
        self._images.append(image.crop(drawn))
        box = left + drawn[0], top + drawn[1], left + drawn[2], top + drawn[3]
        return _Sprite(len(self._images) - 1, box)

    def _patch(self, box: _Box, sprites: list[_Sprite]) -> Patch:
        left, top, right, bottom = box
        patch = Image.new("RGB", (right - left, bottom - top), self._background)
        for image, (x, y, end_x, end_y) in sprites:
            if x < right and left < end_x and y < bottom and top < end_y:
                patch.paste(self._images[image], (x - left, y - top), self._images[image])
        return Patch(patch, box)


def _parts(
    shapes: Sequence[Shape], x: float, y: float, scale: float, outermost: bool = False
) -> Iterator[tuple[_Part, int, int]]:
    """Each with the whole pixels of its origin. A group is taken apart if it is one of the
    outermost, or only holds other groups."""
    for shape in shapes:
        group = shape if isinstance(shape, Group) else Group([shape])
        at_x, at_y, inner = x + group.x * scale, y + group.y * scale, scale * group.scale
        apart = outermost or all(isinstance(one, Group) for one in group.shapes)
        if group is shape and apart and not group.turn:
            yield from _parts(group.shapes, at_x, at_y, inner)
        else:
            (left, over), (top, down) = (divmod(round(at * 1000), 1000) for at in (at_x, at_y))
            yield _Part(group.shapes, over / 1000, down / 1000, group.turn, inner), left, top


def _changed(before: list[_Sprite], after: list[_Sprite]) -> list[_Box]:
    """Where sprites came, went or changed places in the order of painting."""
    changed = set(before) ^ set(after)
    kept = ([sprite for sprite in sprites if sprite not in changed] for sprites in (before, after))
    changed |= {one for pair in itertools.zip_longest(*kept) if pair[0] != pair[1] for one in pair}
    boxes: list[_Box] = []
    for box in sorted({one.box for one in changed if one}, key=lambda box: box[0] - box[2]):
        left, top, right, bottom = box
        if not any(a <= left and b <= top and right <= c and bottom <= d for a, b, c, d in boxes):
            boxes.append(box)
    return boxes


@functools.lru_cache(maxsize=4096)
def _corners(shape: Shape) -> list[complex]:
    """An upright box that holds the shape, clockwise from its top left."""
    margin = 0.0
    if isinstance(shape, Group):
        origin, unit = complex(shape.x, shape.y), cmath.rect(shape.scale, math.radians(shape.turn))
        points = [origin + corner * unit for inner in shape.shapes for corner in _corners(inner)]
    elif isinstance(shape, Label):
        plain = shape.text.isascii()
        ems = len(shape.text) * (_WIDEST_ASCII if plain else _WIDEST_LETTER)
        start = -ems * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
        above, below = (0.9, 0.3) if plain else (1.5, 1)
        ends = complex(start - 0.2, -above), complex(start + ems + 0.2, below)
        points = [complex(shape.x, shape.y) + end * shape.size for end in ends]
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
