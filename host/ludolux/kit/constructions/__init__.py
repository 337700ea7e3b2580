"""How each kind of display is built in, by the `leds.kind` of a board file."""

from ludolux.boards import BoardFile
from ludolux.errors import FileError
from ludolux.kit.body import read_body
from ludolux.kit.constructions.base import Construction
from ludolux.kit.constructions.panels import Panels
from ludolux.kit.constructions.strip import Strip
from ludolux.textfile import printable
from ludolux_firmware.config.boardfile import BoardFileError

CONSTRUCTIONS: dict[str, type[Construction]] = {"strip": Strip, "panels": Panels}


def construction_of(file: BoardFile) -> Construction:
    """Raises FileError if the file's `body` is wrong."""
    kind = file.board.geometry.kind
    try:
        if kind not in CONSTRUCTIONS:
            raise BoardFileError("leds.kind", f"there is no kit for '{kind}'")
        chosen = CONSTRUCTIONS[kind]
        construction = chosen(file.board, read_body(file.data.get("body", {}), chosen.defaults))
        construction.check()
    except BoardFileError as error:
        raise FileError(file.file, None, printable(str(error))[:300]) from error
    return construction
