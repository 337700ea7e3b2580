"""Finding the Pico, and what each obstacle's message tells the user to do."""

import errno
import os
import socket
from types import SimpleNamespace

import pytest
import serial
from serial.tools import list_ports

from ludolux.errors import UserError
from ludolux.link import bootsel, finder
from ludolux.link.ports import PicoPort, find_picos, open_port
from support.cli import ludolux


def port(device, vid=0x2E8A, pid=0x0005, serial_number="E66038B7"):
    return SimpleNamespace(device=device, vid=vid, pid=pid, serial_number=serial_number)


@pytest.fixture(autouse=True)
def ports(monkeypatch, tmp_path):
    """The serial ports of a computer that has only what the test plugs in."""
    plugged = [port("/dev/ttyS0", None, None, None), port("/dev/ttyACM0", 0x2341, 0x0043)]
    monkeypatch.setattr(list_ports, "comports", lambda: plugged)
    monkeypatch.setattr(bootsel, "_LINUX_USB", tmp_path)
    monkeypatch.setattr(bootsel, "_drives", lambda: [tmp_path / "E", tmp_path / "F"])
    return plugged


def test_a_pico_is_found_by_its_usb_id(ports):
    ports.append(port("/dev/ttyACM1"))
    assert find_picos() == [PicoPort("/dev/ttyACM1", "e66038b7")]
    assert finder.the_pico() == "/dev/ttyACM1"


@pytest.mark.parametrize("command", ["flash", "selftest", "setup"])
def test_no_board(command):
    result = ludolux(command)
    assert result.status == 1 and "No Pico was found" in result.err and "cable" in result.err


def test_several_boards(ports):
    ports += [port("COM4", serial_number="BB"), port("COM3", serial_number="AA")]
    assert "--port COM3   (board aa)\n  --port COM4   (board bb)" in ludolux("flash").err


@pytest.mark.parametrize(("product", "found"), [("0003", True), ("000f", True), ("000c", False)])
def test_bootsel_mode_on_linux(tmp_path, product, found):
    (tmp_path / "1-2").mkdir()
    (tmp_path / "1-2:1.0").mkdir()
    (tmp_path / "1-2/idVendor").write_text("2e8a\n")
    (tmp_path / "1-2/idProduct").write_text(f"{product}\n")
    assert ("is in BOOTSEL mode" in ludolux("flash").err) == found


def test_bootsel_mode_as_a_drive(tmp_path):
    (tmp_path / "F").mkdir()
    (tmp_path / "F/INFO_UF2.TXT").write_text("UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\n")
    assert "Copy the MicroPython .uf2 file" in ludolux("flash").err


@pytest.mark.parametrize(("vid", "pid"), [(0x2E8A, 0x000A), (0x239A, 0x80F4)])
def test_a_pico_that_runs_something_else(ports, vid, pid):
    ports.append(port("COM7", vid, pid))
    assert "COM7 is not a Pico running MicroPython. Hold BOOTSEL" in ludolux("flash").err


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_port_is_held_by_one_program_at_a_time():
    ends = os.openpty()
    with open_port(os.ttyname(ends[1])) as held:
        assert held.dtr
        assert "is busy. Close the program" in ludolux("flash", "--port", held.port).err
    for end in ends:
        os.close(end)


@pytest.mark.parametrize(
    ("cause", "message"),
    [
        ((errno.EBUSY, "could not open port"), "is busy"),
        ((errno.EACCES, "could not open port"), "no permission to use COM9. Run `sudo usermod"),
        (("could not open port 'COM9': PermissionError(13, 'Access is denied.')",), "is busy"),
        (("could not open port 'COM9': FileNotFoundError(2, 'Not found')",), "no port COM9"),
    ],
)
def test_what_the_system_says_is_turned_into_advice(monkeypatch, cause, message):
    def refuse(self):
        raise serial.SerialException(*cause)

    monkeypatch.setattr(serial.Serial, "open", refuse)
    monkeypatch.setattr("ludolux.link.ports.sys", SimpleNamespace(platform="linux"))
    assert message in ludolux("flash", "--port", "COM9").err


def test_a_missing_port_points_to_the_pico_that_is_there(ports, tmp_path):
    ports.append(port("/dev/ttyACM1"))
    with pytest.raises(UserError, match="There is no port .*There is a Pico on /dev/ttyACM1"):
        open_port(str(tmp_path / "ttyACM7"))


def test_what_is_not_a_port(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UserError, match="is not a serial port"):
        open_port(str(tmp_path / "file"))
    with pytest.raises(UserError, match="Can't connect to nothing://here"):
        open_port("nothing://here")
    with socket.socket() as deaf, pytest.raises(UserError, match="Can't connect.*refused"):
        deaf.bind(("127.0.0.1", 0))
        open_port(f"socket://127.0.0.1:{deaf.getsockname()[1]}")
