"""The one test of this tier that `make test` runs."""

from ludolux_engine.games import new_game
from support import chip_senet
from support.chip import bundle
from support.chip_player import Player, saved_game
from support.chip_socket import Socket
from support.senet_hand import Hand

SENET = {"game": "senet"}


def test_a_running_board_is_updated_and_its_game_goes_on(pico_image):
    firmware, game = bundle("senet-box"), saved_game(SENET, ["A 2"])
    link = "lib/ludolux_engine/f.link.modules"
    older = {link: firmware[link] + b"older", "lib/ludolux_firmware/gone/a.mpy": b""}
    player = Player("senet-box", firmware | game | older)
    chip_senet.set_up(player, new_game(SENET))
    player.expect("choose")

    with Socket(player.chip) as port:
        status, output = port.run("ludolux", "flash", "--port", port.url)
    assert status == 0, output
    assert "Copied and verified 1 of" in output, output
    assert player.chip.files() == firmware | game

    player.restarted()
    target = Hand(player).key(11)
    assert player.colours(target, 50) == {(0, 0, 0)}
    Hand(player).lift(9)
    assert player.prompt() == "lifted 9"
    assert any(green > red + blue for red, green, blue in player.colours(target))
    assert chip_senet.play_turn(player, 9) == "A 2 9-11"
