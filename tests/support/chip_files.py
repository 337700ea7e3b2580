"""The Pico's littlefs file system, made and read on the laptop."""

from littlefs import UserContext

from ludolux.pico import file_system

_START, _BLOCK, _BLOCKS = 0xA0000, 4096, 352
REGION = slice(_START, _START + _BLOCK * _BLOCKS)  # Of the flash.


def pack(files, blocks=_BLOCKS):
    encoded = {path: it.encode() if isinstance(it, str) else it for path, it in files.items()}
    return file_system.pack(encoded, blocks)


def unpack(content):
    return file_system.read_files(file_system.mount(UserContext(buffer=bytearray(content))))
