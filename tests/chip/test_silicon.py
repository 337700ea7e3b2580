"""Where silicon is harsher than the emulator: a suspended bus, slow erases, lasting DMA."""

import pytest

from bench.board_speed import waits_for_erases
from bench.stage import SENET, late_game
from ludolux_engine import wire
from ludolux_firmware.config.build import BACK, MENU, OK
from support.chip import bundle
from support.chip_player import Player, saved_game

pytestmark = [pytest.mark.chip, pytest.mark.usefixtures("pico_image")]


def keys():
    player = Player("senet-keys", bundle("senet-keys") | saved_game({"game": "senet"}, ["A 3"]))
    player.chip.charge(misses=False)
    player.expect("choose")
    return player


def press(player, *keys):
    """The quickest that a hand can, with the processor held through most of the pause."""
    for key in keys:
        player.switch(key, True, 10)
        player.switch(key, False, 10)
        player.chip.delays.stall(80 * 125_000)
        player.wait(20)


def test_play_goes_on_while_the_bus_is_suspended_and_the_laptop_then_catches_up():
    player = keys()
    chip = player.chip
    chip.usb.suspend()
    press(player, *[MENU] * 30, BACK)  # Several buffers' worth of prompts.
    player.wait(100)
    press(player, 8, OK)
    frames = len(chip.leds.latches)
    player.wait(100)
    assert len(chip.leds.latches) >= frames + 5 and player.record().lines[0] == "A 3 9-12"

    chip.usb.resume()
    player.until(lambda: player.latest("at").startswith("1-00000000 3 "))
    chip.usb.write(wire.encode(wire.FROM_LAPTOP, "send 1-00000000 0"))
    player.until(lambda: player.latest("new") and "A 3 9-12" in player.latest("put"))


def test_presses_that_come_and_go_during_a_400_ms_erase_all_count():
    player = keys()
    chip = player.chip
    press(player, 8, OK)
    chip.delays.erase_ms, stall = 400, chip.delays.stall

    def stalled(cycles):
        if cycles == 400 * 125_000 and chip.delays.erases == erases + 1:
            for at, key in enumerate((MENU, MENU)):
                chip.at(60 + 170 * at, lambda key=key: chip.switches.close(key))
                chip.at(110 + 170 * at, lambda key=key: chip.switches.open(key))
        stall(cycles)

    chip.delays.stall, erases = stalled, chip.delays.erases
    for _ in range(40):
        if chip.delays.erases == erases:
            press(player, OK)
    player.until(lambda: player.prompt().startswith("menu player-a"), 1500)
    assert not player.latest("nudge"), "a press was made up"


def test_few_moves_wait_for_an_erase():
    assert waits_for_erases(late_game(SENET)).met


def test_ctrl_c_darkens_the_leds_and_frees_the_dma():
    player = keys()
    chip = player.chip
    assert any(map(any, chip.leds.pixels))
    chip.usb.write(b"\r\x03\x03")  # As mpremote does.
    assert chip.exec("import rp2; print(rp2.DMA().channel)").strip() == "0"
    assert not any(map(any, chip.leds.pixels))


def test_the_dmas_words_give_the_frames_and_times_that_the_pulses_do():
    files = bundle("senet-keys") | saved_game({"game": "senet"})
    pulses, words = Player("senet-keys", files, pulses=True).chip, Player("senet-keys", files).chip
    for chip in (pulses, words):
        chip.run_until(lambda chip=chip: chip.leds.latches)
    assert words.leds.pixels == pulses.leds.pixels and any(map(any, words.leds.pixels))
    assert words.leds.latches == pytest.approx(pulses.leds.latches, abs=0.1)
