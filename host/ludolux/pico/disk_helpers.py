"""File helpers that `disk` sends to the Pico's REPL. This module runs on MicroPython."""

import os
from binascii import a2b_base64, hexlify
from hashlib import sha256


def walk(path: str) -> None:
    """Print a line for `path` and for all below it: a file's hash, or a dash for a folder."""
    try:
        is_folder = os.stat(path)[0] & 0x4000
    except OSError:
        return
    if is_folder:
        print("-", path)
        for name in os.listdir(path):
            walk(path + "/" + name)
        return
    digest = sha256()
    with open(path, "rb") as file:
        while chunk := file.read(1024):
            digest.update(chunk)
    print(hexlify(digest.digest()).decode(), path)


def erase(path: str) -> None:
    if os.stat(path)[0] & 0x4000:
        for name in os.listdir(path):
            erase(path + "/" + name)
        os.rmdir(path)
    else:
        os.remove(path)


def put(path: str, mode: str, base64: bytes) -> None:
    with open(path, mode) as file:
        file.write(a2b_base64(base64))


def get(path: str, start: int, count: int) -> bytes:
    with open(path, "rb") as file:
        file.seek(start)
        return file.read(count)
