"""Layout files, and `ludolux layout`."""

import random
import re
from pathlib import Path

import pytest

from ludolux.errors import FileError
from ludolux.games.delhi.setup import parse_setup, read_setup, setup_text
from ludolux.records import Record, parse_record
from ludolux_engine import wire
from ludolux_engine.entries import pack_header, unpack_header
from ludolux_engine.games import new_game
from support.cli import ludolux

SMALL = "layout-format: 1\nlayout:\nR> . . O\n.  . . .\nGv . . .\n.  . . .\ntiles: Rs9 Gc14\n"
HEADER = {"layout": "R>..O/..../Gv.../....", "tiles": "Rs9 Gc14"}


@pytest.mark.parametrize(
    "text",
    [
        SMALL,
        SMALL.upper(),
        SMALL.replace(" ", "\t"),
        SMALL.replace(" ", "\u00a0"),
        SMALL.replace("\n", "  # a note: Rs3\n\n"),
        "Our box: the 1990 print\n\n" + SMALL,
        SMALL.replace(". . .", "\u2026").replace(">", "\u2192"),
        "tiles:\nRs: 9,\nGc x 14;\nlayout: R>..O/..../Gv.../....",
        "layout:\n   a  b c d\n1  R> . . O\n2  .  . . .\n3  Gv . . .\n4 ....\ntiles: Rs = 9 Gc 14",
        setup_text(HEADER),
    ],
)
def test_a_file_reads_the_same_however_it_was_typed(text):
    assert parse_setup(text, "mine") == HEADER


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    (tmp_path / "mine.txt").write_bytes(SMALL.replace("\n", "\r\n").encode(encoding))
    assert read_setup(tmp_path / "mine.txt") == HEADER


def test_either_part_may_be_left_standard():
    assert parse_setup("tiles: Rs9", "mine") == {"tiles": "Rs9"}
    assert parse_setup("layout: R>..", "mine") == {"layout": "R>.."}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", None, "needs 'layout:', 'tiles:' or both"),
        (SMALL.replace(": 1", ": 2\nwalls: a1"), 1, "format 2 needs a newer Ludolux"),
        (SMALL.replace(": 1", ": one"), 1, "gives a version"),
        ("game: senet\n" + SMALL, 1, "'game: delhi'"),
        (SMALL.replace("tiles", "tile"), 7, "unknown key 'tile'"),
        (SMALL + "layout: R>.", 8, "already given on line 2"),
        (SMALL.replace("layout:\n", ""), 2, "belongs under 'layout:'"),
        ("R> . .\ntiles: Rs9", 1, "write 'layout:' above the rows"),
        ("tile: Rs9\nlayout: R>..", 1, "'tiles:' above the mix"),
        (SMALL.replace("O", "0"), 3, "cell 4 in row 1 of the layout is '0'"),
        (SMALL.replace("Gv . .", "Gv ."), 5, "row 3 of the layout has 3 cells"),
        (SMALL.replace("Gv", "G<"), 5, "a3 points off the board"),
        (SMALL.replace("Gv", "4 Gv"), 5, "row 3 of the layout is numbered 4"),
        ("layout:\n" + "R> .\n" * 11, 12, "at most 10 rows"),
        ("layout:\ntiles: Rs9", 1, "1 to 10 cells"),
        (SMALL + "Bs9\nYs100", 9, "0 to 99, not 'ys100'"),
        (SMALL + "\nrs 2", 9, "Rs twice"),
        (SMALL.replace("Rs9 Gc14", "Ys9"), None, "no tile of this mix can be laid"),
    ],
)
def test_an_error_names_the_line_and_the_cause(text, line, cause):
    with pytest.raises(FileError) as caught:
        parse_setup(text, "mine")
    assert caught.value.line == line
    assert cause in caught.value.cause


def test_junk_is_refused_or_gives_a_game_that_a_record_and_a_frame_can_carry():
    chance, accepted = random.Random(1), 0
    scraps = [
        *"RGBYJOschv<>^./#:;,!?=019 \n\t\x1b\u00e9\u0130\u0663\u00df",
        "tiles:",
        "layout:",
        "",
    ]
    for _ in range(3000):
        text = list(chance.choice([SMALL, setup_text({})]))
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(text))
            text[at : at + chance.randint(0, 2)] = [chance.choice(scraps)]
        try:
            header = {"game": "delhi", "seats": "2", **parse_setup("".join(text), "junk")}
        except FileError as error:
            assert error.cause.isprintable()
            assert error.line is None or 1 <= error.line <= "".join(text).count("\n") + 1
            continue
        accepted += 1
        assert parse_record(Record(header).text(), "record").header == header
        assert new_game(unpack_header(pack_header(header))).header() == header
        assert wire.encode(wire.FROM_LAPTOP, "new", pack_header(header))
    assert 100 < accepted < 2900


def test_the_command_shows_the_standard_game_as_a_file_that_it_accepts(tmp_path):
    shown = ludolux("layout")
    assert "12 snakes, 4 baskets" in shown.out
    assert "112 in all" in shown.out
    (tmp_path / "mine.txt").write_text(shown.out)
    assert ludolux("layout", tmp_path / "mine.txt") == shown


def test_the_command_reports_a_bad_file_or_game(tmp_path):
    (tmp_path / "mine.txt").write_text(SMALL.replace("Gv", "G<"))
    result = ludolux("layout", tmp_path / "mine.txt")
    assert result.status == 1
    assert "mine.txt, line 5: the tail on a3" in result.err
    assert "can't be read" in ludolux("layout", tmp_path / "missing.txt").err
    assert "'senet' has no layouts" in ludolux("layout", "--game", "senet").err


def test_the_manuals_examples_are_true():
    manual = (Path(__file__).parents[3] / "docs/reference/delhi.md").read_text(encoding="utf-8")
    standard, small, record = re.findall(r"```\n(.*?)```", manual, re.DOTALL)[:3]
    assert standard.rstrip() in setup_text({})
    assert parse_setup(small, "manual").items() <= parse_record(record, "manual").header.items()
