"""Draw the manual's pictures of the starter, from the real firmware on the simulator."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from ludolux.boards import load_board
from ludolux.drawing.pixels import paint
from ludolux.drawing.shapes import Group, Picture
from ludolux.games import find
from ludolux.presentation.overlay import PITCH, overlay
from ludolux.virtual.board import SimBoard
from ludolux_engine.games import new_game
from ludolux_engine.lines import write_action
from ludolux_firmware.config.build import OK, PEEK
from ludolux_firmware.storage.store import Store

IMAGES = Path(__file__).parents[1] / "images"
_BUILD = load_board("starter")
_LED = 24  # Pixels.
_MARGIN = 12
_SIZE = 16 * _LED + 2 * _MARGIN
_FULL = 20  # The level that is drawn as full light, since the LEDs are run so low.
_FRAME_MS = 130


@cache
def _marks(game: str) -> Image.Image:
    """The overlay's lines, in white."""
    edge, marks = PITCH * _MARGIN / _LED, overlay(_BUILD.board.geometry, find(game).artwork())
    side = marks.width + 2 * edge
    whole = Picture(side, side, [Group(marks.shapes, edge, edge)], "")
    return ImageOps.invert(paint(whole, _SIZE, "#ffffff").convert("L")).convert("RGB")


def photograph(board: SimBoard) -> Image.Image:
    image = Image.new("RGB", (_SIZE, _SIZE), (18, 16, 20))
    pen = ImageDraw.Draw(image)
    for led, colour in enumerate(board.rp2.colours()):
        y, x = (_MARGIN + _LED * at + 3 for at in divmod(led, 16))
        lit = tuple(max(28, round(255 * min(1, level / _FULL) ** 0.6)) for level in colour)
        pen.rounded_rectangle((x, y, x + _LED - 6, y + _LED - 6), 6, lit)
    glow = image.filter(ImageFilter.GaussianBlur(6)).point(lambda level: level // 2)
    marks = _marks(board.app.session.play.game.name).point(lambda level: level * 2 // 3)
    return ImageChops.screen(ImageChops.lighter(image, glow), marks)


def _under_way(game: str, lines: int) -> SimBoard:
    """A game with open hands, in which the computer has played about so many lines."""
    header, record = {"game": game, "seats": "2"}, list[str]()
    played = new_game(header)
    while len(record) < lines or played.mid_line or (game == "delhi" and played.chance_due()):
        if played.chance_due():
            choices = played.actions()
            actions = [choices[(7 * len(record) + 3 * len("".join(record))) % len(choices)]]
        else:
            *_, thought = played.view(played.seat).think(2, 0)
            actions = thought or []
        for action in actions:
            write_action(played, action, record)
    board = SimBoard(_BUILD.data, 3)
    Store(board.storage).begin("1-00000000", 3, header, record)
    board.storage.files["ludolux/settings.json"] = json.dumps({"format": 1, "delhi": 1}).encode()
    board.power_on()
    board.run(700)
    return board


def _film(board: SimBoard, keys: list[int], frames_each: int) -> Iterator[Image.Image]:
    for key in keys:
        for closed in (True, False):
            board.machine.set_switch(key, closed)
            board.run(40)
        for _ in range(frames_each):
            board.run(_FRAME_MS, 4000)
            yield photograph(board)


def _side_by_side(frames: list[Image.Image]) -> Image.Image:
    row = Image.new("RGB", (len(frames) * (_SIZE + _MARGIN) - _MARGIN, _SIZE), "white")
    for at, frame in enumerate(frames):
        row.paste(frame, (at * (_SIZE + _MARGIN), 0))
    return row.quantize(128)


def main() -> None:
    senet = list(_film(_under_way("senet", 70), [OK, *[PEEK, PEEK, OK] * 3], 5))
    delhi = list(_film(_under_way("delhi", 22), [PEEK, OK, PEEK, *[OK] * 8], 6))
    _side_by_side([senet[at] for at in (4, 5, 10, 19)]).save(IMAGES / "starter-senet.png")
    _side_by_side([delhi[at] for at in (2, 8, 20, 26)]).save(IMAGES / "starter-delhi.png")
    first, *rest = (frame.quantize(48) for frame in senet + delhi)
    first.save(
        IMAGES / "starter.gif", save_all=True, append_images=rest, duration=_FRAME_MS, loop=0
    )


if __name__ == "__main__":
    main()
