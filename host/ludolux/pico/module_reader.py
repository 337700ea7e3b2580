"""Lets MicroPython import from the files that `joining` writes.

This runs on the Pico, as `ludolux_engine/__init__.py`, so it is the first of ours to be loaded. It
mounts those files as the folders that they stand for. Every byte of it is always in the heap.
"""

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    __path__: Any
    PACKAGES: str  # The compiler adds it, from `joining.packages_line`.

_STORED = __path__ + "/%s.modules"
__path__ = "/m/e"


class _Modules:
    def mount(self, *options: bool) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        """Opening a file is slow, so a module that is missing is left for `open` to find out."""
        if " %s " % path in PACKAGES or " %s+" % path in PACKAGES:
            return (0x4000,) * 10
        package, _, name = path.rpartition("/")
        if not (package and name.endswith(".mpy")) or (
            name == "__init__.mpy" and " %s+" % package not in PACKAGES
        ):
            raise OSError
        return (0x8000,) * 10

    def open(self, path: str, mode: str = "rb") -> "Any":
        """MicroPython reads a compiled module to its end, and no further."""
        package, _, name = path[1:-4].replace("/", ".").rpartition(".")
        file = open(_STORED % package, "rb")  # noqa: SIM115
        index = file.read(int(file.read(4)))
        end = index.find(("=%s " % name).encode())
        if end < 0:
            file.close()
            raise ImportError(name)
        file.seek(int(index[end - 6 : end]), 1)
        return file


vfs.mount(_Modules(), "/m")
