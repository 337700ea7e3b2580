"""Ur on the emulated Pico."""

import pytest

from ludolux.pico import compiler
from ludolux_firmware.config.build import OK
from support.added_games import UR
from support.chip import Chip, bundle
from support.chip_player import Player, saved_game
from support.chip_socket import Socket
from support.cli import ludolux

pytestmark = pytest.mark.chip


def test_a_person_moves_and_the_computer_answers(install, pico_image):
    install(ur=UR)
    files = bundle("starter") | compiler.firmware_files(compiler.RP2040, "ur")
    files |= saved_game({"game": "ur", "position": "2/13,14 A"}, ["A 3"])
    player = Player("starter", files | {"ludolux/settings.json": '{"player-b": 2}'})
    player.expect("choose")
    player.tap(OK, OK)
    player.expect("computer")
    assert player.record().lines[0] == "A 3 2-5"
    red, _, blue = player.chip.leds.pixels[3 * 16]
    assert red > blue


def test_the_self_test_of_a_game_runs_on_a_bare_pico(install, pico_image):
    install(ur=UR)
    with Socket(Chip()) as port:
        result = port.call(ludolux, "selftest", "--game", "ur", "--quick", "--port", port.url)
    assert result.status == 0, result.out + result.err
    assert "ok   the same as on this computer" in result.out
