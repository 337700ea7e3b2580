"""Store each package's compiled modules end to end, as one file.

On a Pico a file takes whole blocks of 4 KB and a folder takes two, which would more than double the
firmware. `module_reader` imports from these files. Each module keeps its name, and is still loaded
and let go alone. A file is the length of its index, the index, and the modules:

    0025000000=menu 003196=fault <menu.mpy><fault.mpy>
"""

import itertools

FOLDER = "lib/ludolux_engine"
SUFFIX = ".modules"
MOUNT = "/m"  # Where `module_reader` shows them.
# A loaded module's path stays in the heap for good, so our own packages' are short.
SHORT_NAMES = {"ludolux_engine": "e", "ludolux_firmware": "f"}


def _packages(modules: dict[str, bytes]) -> dict[str, dict[str, bytes]]:
    packages: dict[str, dict[str, bytes]] = {}
    for module, code in sorted(modules.items()):
        *parents, name = module.split(".")
        parents[0] = SHORT_NAMES.get(parents[0], parents[0])
        for depth in range(1, len(parents)):
            packages.setdefault(".".join(parents[:depth]), {})
        packages.setdefault(".".join(parents), {})[name] = code
    return packages


def joined(modules: dict[str, bytes]) -> dict[str, bytes]:
    """From modules by dotted name, with `.__init__` for a package's own, to files by path."""
    packages = _packages(modules).items()
    return {f"{FOLDER}/{name}{SUFFIX}": _file(members) for name, members in packages}


def packages_line(modules: dict[str, bytes]) -> bytes:
    """Tells `module_reader` each package's path, with a plus if it has a module of its own."""
    paths = (
        f" /{name.replace('.', '/')}{'+' * ('__init__' in members)}"
        for name, members in _packages(modules).items()
    )
    return f"PACKAGES = '{''.join(paths)} '\n".encode()


def _file(members: dict[str, bytes]) -> bytes:
    offsets = itertools.accumulate(map(len, members.values()), initial=0)
    index = "".join(f"{at:06}={name} " for name, at in zip(members, offsets, strict=False)).encode()
    return b"%04d" % len(index) + index + b"".join(members.values())
