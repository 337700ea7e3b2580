"""`make hardware` copies Ur's overlays, as a kit holds them, to examples/ur."""

from ludolux.boards import load_board
from ludolux_hardware.design import design
from ludolux_hardware.documents import contents
from ludolux_hardware.documents.svg import svg
from support.added_games import EXAMPLES, with_ur

FILES = {build: EXAMPLES / f"ur/overlay-{build}.svg" for build in ("starter", "senet-starter")}


def overlay(build):
    with with_ur():
        return svg(contents.templates(design(load_board(build)))["overlay-ur"])


if __name__ == "__main__":
    for name, file in FILES.items():
        file.write_bytes(overlay(name))
