"""The UF2 file with MicroPython and the firmware, booted on the emulated Pico."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from rp2040py.device.load_flash import load_uf2
from serial.tools import list_ports

from ludolux.library import Library
from ludolux.live.real_board import on_port
from ludolux.pico.image import read_image, with_no_files
from ludolux.records import Record, read_record
from support import chip_files, chip_senet, computer
from support.chip import Chip, bundle
from support.chip_player import Player, saved_game
from support.chip_socket import Socket
from support.cli import ludolux
from support.page import mirroring
from support.uf2_files import FLASH, drag

BUILD = "starter"
SIZE = chip_files.REGION.stop


def test_the_image_names_the_file_system_that_micropython_uses(pico_image):
    storage = read_image(pico_image.read_bytes(), "").storage
    assert slice(storage.start - FLASH, storage.stop - FLASH) == chip_files.REGION


@pytest.mark.chip
def test_dragged_onto_a_blank_pico_it_boots_into_a_game_that_is_mirrored(
    pico_image, tmp_path, monkeypatch
):
    monkeypatch.setattr("ludolux.session.link._SILENCE_S", 600)  # The emulator is slow.
    file = tmp_path / "ludolux.uf2"
    result = ludolux("bundle", "--board", BUILD, "--uf2", file, "--micropython", pico_image)
    assert result.status == 0, result.err
    player = Player(BUILD, {})
    player.chip.mcu.flash[:SIZE] = b"\xff" * SIZE
    load_uf2(file, player.chip.mcu)

    player.expect("throw")
    assert any(map(any, player.chip.leds.pixels))
    with (
        Socket(player.chip) as port,
        mirroring(on_port(port.url, Library(tmp_path / "games"))) as link,
    ):
        player.runner = port
        line = chip_senet.play_turn(player)
        player.until(lambda: (now := link.snapshot).path and line in now.record.lines)
        mirrored = link.snapshot
    assert not mirrored.warnings
    assert read_record(mirrored.path).lines[0] == line


@pytest.mark.chip
def test_the_circuit_boards_file_boots_and_records_a_move_on_its_hall_switches(
    pico_image, tmp_path
):
    file = tmp_path / "ludolux.uf2"
    result = ludolux("bundle", "--board", "senet-pcb", "--uf2", file, "--micropython", pico_image)
    assert result.status == 0, result.err
    player = Player("senet-pcb", {})
    player.chip.mcu.flash[:SIZE] = b"\xff" * SIZE
    load_uf2(file, player.chip.mcu)

    player.until(lambda: any(map(any, player.chip.leds.pixels)))
    player.chip.skip_pulses()
    chip_senet.set_up(player, Record({"game": "senet"}, []).game())
    player.expect("throw")
    line = chip_senet.play_turn(player)
    assert player.record().lines[0] == line


@pytest.mark.chip
def test_a_used_pico_in_bootsel_mode_is_flashed_and_starts_afresh(
    pico_image, tmp_path, monkeypatch
):
    old = saved_game({"game": "senet"}, ["A 2"]) | {"boot.py": b"while True: pass"}
    flash = bytearray(random.Random(1).randbytes(chip_files.REGION.start)) + chip_files.pack(old)
    laptop, player = computer.Computer(monkeypatch, tmp_path), Player(BUILD, {})
    file, copied = laptop.mount() / "ludolux.uf2", threading.Event()

    def comports():
        if not file.exists():
            return []
        copied.set()
        return [computer.port(port.url)]

    monkeypatch.setattr(list_ports, "comports", comports)
    with ThreadPoolExecutor(1) as pool, Socket(player.chip) as port:
        command = "flash", "--board", BUILD, "--micropython", pico_image, "--yes"
        flashing = pool.submit(ludolux, *command)
        flashing.add_done_callback(lambda _: copied.set())
        copied.wait()
        player.chip.mcu.flash[:SIZE] = drag(file.read_bytes(), flash)
        port.serve_until(flashing.done)
    result = flashing.result()
    assert result.status == 0, result.err
    assert "Every file is up to date" in result.out, result.err
    player.expect("throw")
    files = player.chip.files()
    assert {path: files[path] for path in files if not path.startswith("ludolux/")} == bundle(BUILD)
    assert player.record().lines == []


@pytest.mark.chip
def test_an_image_with_no_files_makes_a_used_pico_start_empty(pico_image):
    chip = Chip({"main.py": "while True: pass", "lib/old.py": ""})
    file = with_no_files(read_image(pico_image.read_bytes(), ""))
    chip.mcu.flash[:SIZE] = drag(file, bytearray(chip.mcu.flash[:SIZE]))
    assert chip.exec("import os; print(os.listdir())").strip() == "[]"
