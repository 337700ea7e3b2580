"""The real `ludolux` and `mpremote` commands, against the emulated Pico's USB port."""

import shutil
import signal
import subprocess
import sys

import pytest

from ludolux import paths
from ludolux.pico import update
from ludolux_engine.games import new_game
from ludolux_firmware.config.build import OK
from support import chip_senet, delhi_hand
from support.chip import Chip, bundle
from support.chip_player import Player, saved_game
from support.chip_socket import Socket
from support.cli import ludolux

pytestmark = [pytest.mark.chip, pytest.mark.usefixtures("pico_image")]

SENET = {"game": "senet"}


def flash(chip, *arguments):
    with Socket(chip) as port:
        status, output = port.run("ludolux", "flash", "--port", port.url, *arguments)
    assert status == 0, output
    return output


def installed(chip):
    return {path: data for path, data in chip.files().items() if not path.startswith("ludolux/")}


def playing(files=()):
    player = Player("senet-box", bundle("senet-box") | saved_game(SENET, ["A 2"]) | dict(files))
    chip_senet.set_up(player, new_game(SENET))
    player.expect("choose")
    return player


def test_a_pico_with_another_program_becomes_a_senet_box():
    theirs = b"import time\nwhile True:\n    print('blink')\n    time.sleep(1)\n"
    player = Player("senet-box", {"main.py": theirs})
    assert "is running as senet-box" in flash(player.chip, "--board", "senet-box")
    assert installed(player.chip) == bundle("senet-box") | {"main_old.py": theirs}
    player.expect("setup")
    chip_senet.set_up(player, new_game(SENET))
    player.expect("throw")
    chip_senet.play_turn(player)


@pytest.mark.parametrize("build", ["senet-keys", "table", "table-pad"])
def test_each_other_build_is_flashed_and_plays_senet(build):
    files = bundle() | saved_game(SENET)
    del files["main.py"]
    player = Player(build, files)
    chip_senet.set_up(player, new_game(SENET))
    assert f"is running as {build}" in flash(player.chip, "--board", build)
    assert installed(player.chip) == bundle(build)
    player.expect("throw")
    before = list(player.chip.leds.pixels)
    chip_senet.play_turn(player)
    player.wait(50)
    assert player.chip.leds.pixels != before


def test_the_starter_is_flashed_and_plays_a_turn_of_delhi():
    files = bundle() | saved_game({"game": "delhi", "seats": "2"})
    del files["main.py"]
    player = Player("starter", files)
    assert "is running as starter" in flash(player.chip, "--board", "starter")
    for prompt in ("deal", "handover"):
        player.expect(prompt)
        player.wait(600)  # A hand is not shown for a doubled OK.
        player.tap(OK)
    for _ in range(8):
        if len(player.record().lines) == 2:
            player.tap(OK)
    assert player.record().lines[2].startswith("A lay ")


@pytest.mark.parametrize("build", ["table", "table-pad"])
def test_the_tables_play_a_turn_of_delhi(build):
    player = Player(
        build,
        bundle(build) | saved_game({"game": "delhi", "seats": "4"}),
        pulses=build == "table-pad",
    )
    player.expect("deal")
    player.tap(OK)
    player.expect("choose")
    actions, line = delhi_hand.random_line(player.game, 1, 0)
    assert " lay " in line
    dealt = len(player.record().lines)
    (delhi_hand.PadHand if build == "table-pad" else delhi_hand.MagnetHand)(player).play(actions)
    player.until(lambda: player.record().lines[dealt:])
    assert player.record().lines[dealt] == line
    pixels = player.chip.leds.pixels
    for _, chain in player.board.lanes:  # Each lane is a panel, and then a rack.
        assert any(any(pixels[led]) for led in chain[:256])
    assert any(map(any, pixels[1024:]))


def test_a_power_cut_while_files_are_moved_into_place_starts_the_new_firmware():
    new = bundle("senet-box")
    stale = [path for path in new if path.startswith("lib/ludolux_engine/f.")]
    chip = Chip(new | dict.fromkeys(stale, b"would not load") | saved_game(SENET))

    def half_moved():
        files = chip.files()
        return any(files.get(path) == new[path] for path in stale)

    with Socket(chip) as port:
        port.run("ludolux", "flash", "--port", port.url, until=half_moved)
    assert update.SCRIPT in chip.files()
    assert b"would not load" in chip.files().values()
    chip.power_cycle()
    chip.read_until(b"!show play")
    assert installed(chip) == new


def test_plain_mpremote_installs_a_bundle(tmp_path):
    assert ludolux("bundle", "--board", "senet-box", "--out", tmp_path).status == 0
    # mpremote's own copy is slow, and it skips a file that is there already.
    there = {path: data for path, data in bundle().items() if len(data) > 600}
    player = Player("senet-box", there)
    with Socket(player.chip) as port:
        copy = "cp", "-r", f"{tmp_path}/.", ":", "+", "reset"
        status, output = port.run("mpremote", "connect", port.url, *copy)
    assert status == 0, output
    player.expect("setup")
    assert installed(player.chip) == bundle("senet-box")


def test_mpremote_breaks_into_a_running_game_and_the_game_survives():
    player = playing()
    before = player.chip.files()
    with Socket(player.chip) as port:
        status, output = port.run("mpremote", "connect", port.url, "ls", "ludolux", "+", "reset")
    assert status == 0, output
    assert " game\n" in output, output
    player.restarted()
    assert player.chip.files() == before
    assert chip_senet.play_turn(player, 9) == "A 2 9-11"


def test_the_self_test_passes_and_leaves_the_board_playing():
    player = playing()
    before = player.chip.dump()
    with Socket(player.chip) as port:
        status, output = port.run("ludolux", "selftest", "--quick", "--port", port.url)
    sources = [file.read_text() for file in paths.shipped("tests/engine").glob("test_*.py")]
    count = sum(text.count("\ndef test_") - text.count("_at_length()") for text in sources)
    assert status == 0, output
    assert f"\n{count} passed, 0 failed" in output, output
    assert "laptop's copy" not in output
    player.restarted()
    assert player.prompt() == "choose"
    assert player.chip.dump() == before


def test_the_self_test_lends_a_bare_pico_the_engine_and_reports_a_failure(tmp_path, monkeypatch):
    shutil.copytree(paths.shipped("tests/engine"), tmp_path / "engine")
    (tmp_path / "engine/test_wrong.py").write_text(
        "from checks import conformance\n"
        "from ludolux_engine import wire\n"
        "def test_reads_data():\n"
        "    assert next(conformance('records/senet-game-0.ludo')) == 'ludolux: 1'\n"
        "def test_wrong():\n"
        "    assert wire.MAX_FRAME == 0\n"
    )
    shipped = paths.shipped
    swapped = {"tests/engine": tmp_path / "engine"}
    monkeypatch.setattr(paths, "shipped", lambda path: swapped.get(path) or shipped(path))
    chip = Chip()
    with Socket(chip) as port:
        result = port.call(ludolux, "selftest", "test_wrong", "--port", port.url)
    assert result.status == 1
    assert "The self-test failed" in result.err
    assert "FAIL test_wrong test_wrong" in result.out
    assert "1 passed, 1 failed" in result.out
    assert chip.files() == {}


def heed_ctrl_c():
    """A shell's background job ignores it, and its children inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.mark.skipif(sys.platform == "win32", reason="can't send Ctrl-C to one process")
def test_ctrl_c_in_the_self_test_gives_the_board_back_to_its_game():
    player = playing()
    with Socket(player.chip) as port:
        command = [sys.executable, "-m", "ludolux", "selftest", "test_wire", "--port", port.url]
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, preexec_fn=heed_ctrl_c
        ) as process:
            try:
                port.serve_until(lambda: b"ok test_wire" in player.chip.usb.log)
                process.send_signal(signal.SIGINT)
                port.serve_until(lambda: process.poll() is not None)
            finally:
                process.kill()
    assert process.returncode == 130
    player.restarted()
    assert player.prompt() == "choose"
