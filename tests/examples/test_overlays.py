"""Ur's printed overlays, which a kit holds once Ur is installed."""

import pytest

from ludolux.boards import load_board
from ludolux_hardware.design import design
from ludolux_hardware.documents import contents
from ludolux_hardware.documents.svg import svg
from support.added_games import EXAMPLES, UR


@pytest.mark.parametrize("build", ["starter", "senet-starter"])
def test_the_examples_copy_is_the_kits(install, build):
    """To renew it, copy overlay-ur.svg from `ludolux kit BUILD`."""
    install(ur=UR)
    sheet = contents.templates(design(load_board(build)))["overlay-ur"]
    assert svg(sheet) == (EXAMPLES / f"ur/overlay-{build}.svg").read_bytes()
