"""An animated GIF, written a frame at a time. Pillow's `save` would hold them all in memory."""

from collections.abc import Iterable, Iterator

from PIL import GifImagePlugin, Image, ImageChops

_SAME = 255  # The transparent colour, for a pixel that is as it was.
_SAMPLED = 300  # Pixels across, in the picture that chooses the palette.
_IF_ZERO = [255] + [0] * 255


def gif(frames: Iterable[tuple[Image.Image, int]], sample: Image.Image) -> Iterator[bytes]:
    """Each frame comes with its time in ms. `sample` has the colours that they need.

    They share one palette, so nothing flickers, and a frame stores only what changed.
    """
    size = _SAMPLED, _SAMPLED * sample.height // sample.width
    some = sample.resize(size, Image.Resampling.NEAREST)
    palette = some.quantize(_SAME, Image.Quantize.MAXCOVERAGE, kmeans=1)
    before = None
    for frame, duration in frames:
        indexed = frame.quantize(palette=palette, dither=Image.Dither.NONE)
        if before is None:
            header = indexed.copy()
            header.putpalette([*(palette.getpalette() or []), *bytes(768)][:768])
            yield from GifImagePlugin.getheader(header, info={"loop": 0, "optimize": False})[0]
            yield from GifImagePlugin.getdata(indexed, duration=duration, disposal=1)
        else:
            difference = ImageChops.subtract_modulo(indexed, before)
            box = difference.getbbox() or (0, 0, 1, 1)
            change = indexed.crop(box)
            change.paste(_SAME, mask=difference.crop(box).point(_IF_ZERO, "1"))
            yield from GifImagePlugin.getdata(
                change, box[:2], duration=duration, disposal=1, transparency=_SAME
            )
        before = indexed
    yield b";"
