"""A picture as pixels: its SVG, rendered by resvg."""

import functools
import io
import tempfile
from pathlib import Path

import resvg_py
from PIL import Image, ImageFont

from ludolux.drawing.shapes import Group, Picture, Shape
from ludolux.drawing.svg import svg


def paint(picture: Picture, pixels_wide: int, background: str) -> Image.Image:
    scale = pixels_wide / picture.width
    whole = Group(picture.shapes, scale=scale)
    return render(whole, pixels_wide, round(picture.height * scale), background).convert("RGB")


def render(shape: Shape, width: int, height: int, background: str | None = None) -> Image.Image:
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
