"""Where MicroPython's UF2 file comes from: the user, the cache or micropython.org."""

import contextlib
import hashlib
import http.client
import urllib.request
from pathlib import Path

from ludolux import paths
from ludolux.console import out
from ludolux.errors import FileError, UserError
from ludolux.pico import uf2
from ludolux.pico.image import Image, read_image
from ludolux.pico.model import NEWEST, dotted
from ludolux.textfile import write_whole

# The official image for a Pico, which runs on a Pico W too.
NAME = "RPI_PICO-20250415-v1.25.0.uf2"
URL = f"https://micropython.org/resources/firmware/{NAME}"
SHA256 = "e0c40eacf1afc550a6add74888c48bb981b28788a6d75a62a0e2444e997b9864"
_SILENCE_S = 15


def load_image(file: Path | None) -> Image:
    """The user's file, or else the pinned image."""
    image = read_image(_read(file), str(file)) if file else read_image(_pinned(), NAME)
    if image.version[:2] > NEWEST:
        warning = f"is newer than this Ludolux. If the board stays dark, use {dotted(NEWEST)}."
        out.print(f"Warning: {image.title} {warning}", style="yellow")
    return image


def _is_pinned(data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest() == SHA256


def _read(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            data = stream.read(uf2.LARGEST_FILE + 1)
    except OSError as error:
        raise FileError(str(file), None, f"can't be read: {error.strerror}") from error
    if file.name == NAME and not _is_pinned(data):  # UF2 has no checksum of its own.
        cause = f"it is damaged: its SHA-256 is not that of {URL}. Download it again."
        raise FileError(str(file), None, cause)
    return data


def _pinned() -> bytes:
    cached = paths.home() / "micropython" / NAME
    with contextlib.suppress(OSError):
        if _is_pinned(data := cached.read_bytes()):
            return data
    data = _download()
    with contextlib.suppress(OSError):  # The next run will download it again.
        write_whole(cached, data)
    return data


def _download() -> bytes:
    out.print(f"Downloading {URL}")
    advice = f"Get {URL} with a browser or on another computer, and give --micropython {NAME}."
    try:
        with urllib.request.urlopen(URL, timeout=_SILENCE_S) as response:
            data: bytes = response.read(uf2.LARGEST_FILE)
    except (OSError, http.client.HTTPException) as error:
        cause = getattr(error, "reason", error)
        raise UserError(f"MicroPython can't be downloaded: {cause}.\n{advice}") from error
    if not _is_pinned(data):
        raise UserError(
            "The download has the wrong SHA-256, so it was not used. It may have been cut short, "
            f"or your network may want you to sign in.\n{advice}"
        )
    return data
