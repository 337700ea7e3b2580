"""Compiling the firmware, and `ludolux bundle`."""

import pytest

from ludolux.boards import load_board
from ludolux.errors import UserError
from ludolux.pico import compiler
from support.cli import ludolux
from support.computer import port


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def test_a_bundle_holds_main_the_board_file_and_compiled_modules(tmp_path):
    result = ludolux("bundle", "--board", "table-pad", "--out", tmp_path)
    assert result.status == 0
    assert f" cp -r {tmp_path.as_posix()}/. : + reset" in result.out
    files = contents(tmp_path)
    assert files.pop("board.json").decode() == load_board("table-pad").text()
    assert compiler.is_our_main(files.pop("main.py"))
    assert all(path.endswith((".mpy", ".modules")) for path in files)
    assert {"lib/ludolux_firmware/__init__.mpy", "lib/ludolux_engine/__init__.mpy"} < set(files)


@pytest.mark.parametrize(("picos", "named"), [(0, "PORT"), (1, "COM3"), (2, "PORT")])
def test_the_command_to_install_it_names_the_pico(tmp_path, computer, firmware, picos, named):
    computer.ports += [port("COM3"), port("COM4")][:picos]
    said = ludolux("bundle", "--out", tmp_path).out
    assert f"mpremote connect {named} cp -r" in said
    assert ("2e8a:0005" in said) == (picos != 1)


def test_a_new_bundle_leaves_nothing_of_the_last(tmp_path):
    ludolux("bundle", "--board", "table", "--out", tmp_path)
    (tmp_path / "lib/ludolux_engine/stale.mpy").touch()
    (tmp_path / ".DS_Store").touch()
    assert "It has no board file" in ludolux("bundle", "--out", tmp_path).out
    assert contents(tmp_path) == compiler.firmware_files()


@pytest.mark.parametrize("path", ["notes.txt", "main.py", "board.json", "lib/mine.mpy"])
def test_a_bundle_never_replaces_the_users_files(tmp_path, monkeypatch, path):
    monkeypatch.setattr(compiler, "firmware_files", lambda architecture: {"main.py": b""})
    compiler.write_files({path: b"mine"}, tmp_path)
    result = ludolux("bundle", "--out", tmp_path)
    assert result.status == 1
    assert "which would be lost" in result.err
    assert "is a file" in ludolux("bundle", "--out", tmp_path / path).err
    assert contents(tmp_path) == {path: b"mine"}


def test_compiled_code_leaves_out_type_checking_and_where_it_was_compiled(tmp_path):
    source = b"TYPE_CHECKING = False\nif TYPE_CHECKING:\n    from typing import Protocol\n"
    compiler.write_files({"one/game/rules.py": source, "two/game/rules.py": source}, tmp_path)
    one, two = (compiler.compile_module(tmp_path / f"{at}/game/rules.py") for at in ("one", "two"))
    assert one == two
    assert b"Protocol" not in one


def test_a_source_file_that_does_not_compile_is_named_with_its_line(tmp_path):
    (tmp_path / "edited.py").write_text("a = 1\nb = = 2\n")
    with pytest.raises(UserError, match=r"(?s)can't compile .*edited.py.*line 2"):
        compiler.compile_module(tmp_path / "edited.py")


def test_the_self_test_names_its_files():
    assert "no test file 'test_chess'. There are" in ludolux("selftest", "test_chess").err
