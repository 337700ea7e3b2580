"""A Pico's files, seen from the laptop. Paths run from its root, with no leading slash."""

import base64
import hashlib
import inspect
from collections.abc import Callable

from ludolux.pico import disk_helpers
from ludolux.pico.repl import Pico

FOLDER = "-"
_CHUNK = 4000  # Nearly a block, so an append seldom has more than one block to write.


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Disk:
    def __init__(self, pico: Pico) -> None:
        self.pico = pico
        pico.run(inspect.getsource(disk_helpers) + "\nos.chdir('/')")

    def names(self, folder: str = "/") -> list[str]:
        return list(self.pico.value(f"os.listdir({folder!r})"))

    def sizes(self, files: list[str]) -> dict[str, int]:
        sizes = self.pico.value(f"[os.stat(file)[6] for file in {files!r}]")
        return dict(zip(files, sizes, strict=True))

    def digests(self, *paths: str) -> dict[str, str]:
        """The digest, or FOLDER, of each of `paths` that exists and of all below them."""
        lines = self.pico.run(f"for path in {paths!r}: walk(path)").splitlines()
        return {path: found for found, _, path in (line.partition(" ") for line in lines)}

    def space(self) -> tuple[int, int]:
        """The size of a block, and how many are free."""
        facts = self.pico.value("os.statvfs('/')")
        return facts[0], facts[3]

    def read(self, path: str) -> bytes:
        content = b""
        while chunk := self.pico.value(f"get({path!r}, {len(content)}, {_CHUNK})"):
            content += chunk
        return content

    def write(
        self, path: str, content: bytes, advance: Callable[[int], None] = lambda _: None
    ) -> None:
        """Base64 is half as long as the escapes that mpremote's own copy sends."""
        for start in range(0, len(content) or 1, _CHUNK):
            chunk = content[start : start + _CHUNK]
            mode = "ab" if start else "wb"
            self.pico.run(f"put({path!r}, {mode!r}, {base64.b64encode(chunk)!r})")
            advance(len(chunk))

    def make_folder(self, path: str) -> None:
        self.pico.run(f"os.mkdir({path!r})")

    def rename(self, path: str, new_path: str) -> None:
        self.pico.run(f"os.rename({path!r}, {new_path!r})")

    def erase(self, path: str) -> None:
        self.pico.run(f"erase({path!r})", silence_s=120)
