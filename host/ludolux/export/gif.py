"""An animated GIF, written a frame at a time. Pillow's `save` would hold them all in memory."""

import itertools
from collections.abc import Iterable, Iterator

from PIL import GifImagePlugin, Image, ImageChops

from ludolux.drawing.film import Patch

_SAME = 255  # The transparent colour, for a pixel that is as it was.
_SAMPLED = 300  # Pixels across, in the picture that chooses the palette.
_UNLESS_ZERO = [0] + [255] * 255


def gif(frames: Iterable[tuple[list[Patch], int]], sample: Image.Image) -> Iterator[bytes]:
    """Each frame is its patches, and its time in ms. The first is one patch of the whole size.

    `sample` has the colours. With one palette nothing flickers, and only changes are stored.
    """
    size = _SAMPLED, _SAMPLED * sample.height // sample.width
    some = sample.resize(size, Image.Resampling.NEAREST)
    palette = some.quantize(_SAME, Image.Quantize.MAXCOVERAGE)
    shown = None
    for patches, duration in frames:
        indexed = _indexed(patches, palette)
        if shown is None:
            shown = indexed[0].image
            shown.putpalette([*(palette.getpalette() or []), *bytes(768)][:768])
            yield from GifImagePlugin.getheader(shown, info={"loop": 0, "optimize": False})[0]
            yield from GifImagePlugin.getdata(shown, duration=duration, disposal=1)
        else:
            change, box = _change(shown, indexed)
            yield from GifImagePlugin.getdata(
                change, box[:2], duration=duration, disposal=1, transparency=_SAME
            )
    yield b";"


def _indexed(patches: list[Patch], palette: Image.Image) -> list[Patch]:
    """They go through together, since each call pays to look up its colours afresh."""
    tops = [0, *itertools.accumulate(patch.image.height for patch in patches)]
    pile = Image.new("RGB", (max((patch.image.width for patch in patches), default=0), tops[-1]))
    for patch, top in zip(patches, tops, strict=False):
        pile.paste(patch.image, (0, top))
    pile = pile.quantize(palette=palette, dither=Image.Dither.NONE) if patches else pile
    return [
        Patch(pile.crop((0, top, image.width, top + image.height)), box)
        for (image, box), top in zip(patches, tops, strict=False)
    ]


def _change(shown: Image.Image, patches: list[Patch]) -> Patch:
    """Put the patches on `shown`, and return just the pixels that this changed."""
    lefts, tops, rights, bottoms = zip(
        *([one.box for one in patches] or [(0, 0, 1, 1)]), strict=True
    )
    left, top, right, bottom = min(lefts), min(tops), max(rights), max(bottoms)
    change = Image.new("P", (right - left, bottom - top), _SAME)
    for image, box in patches:
        differs = ImageChops.subtract_modulo(image, shown.crop(box)).point(_UNLESS_ZERO, "1")
        change.paste(image, (box[0] - left, box[1] - top), differs)
        shown.paste(image, box)
    return Patch(change, (left, top, right, bottom))
