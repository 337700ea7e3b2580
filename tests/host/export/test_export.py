"""`ludolux export`."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageChops, ImageSequence

from support.cli import CONFORMANCE, ludolux

SENET = CONFORMANCE / "records" / "senet-game-0.ludo"
DELHI = CONFORMANCE / "records" / "delhi-game-0.ludo"


def words(file):
    return [element.text for element in ElementTree.parse(file).iter() if element.text]


@pytest.mark.parametrize("record", [SENET, DELHI])
def test_a_gif_has_a_frame_for_each_move_and_ends_on_the_png(record, tmp_path):
    options = ("--at", 6, "--width", 300, "--seconds", 0.5)
    for name in ("a.gif", "a.png"):
        assert ludolux("export", record, tmp_path / name, *options).status == 0
    with Image.open(tmp_path / "a.gif") as film, Image.open(tmp_path / "a.png") as still:
        assert (film.n_frames, film.width, film.info["duration"]) == (7, 300, 500)
        worst = []
        for frame in (5, 6):
            film.seek(frame)
            worst.append(
                ImageChops.difference(film.convert("RGB"), still).convert("L").getextrema()
            )
    assert worst[1][1] < 60 < worst[0][1]


def test_an_svg_shows_the_end_unless_a_move_is_given(tmp_path):
    ludolux("export", SENET, tmp_path / "end.SVG")
    ludolux("export", SENET, tmp_path / "start.svg", "--at", 0)
    assert any(text.endswith(" wins") for text in words(tmp_path / "end.SVG"))
    assert {"The start.", "Orange to play"} <= set(words(tmp_path / "start.svg"))


@pytest.mark.parametrize("name", ["W" * 40, "Womanhood", "<b>=Zoë</b> & co"])
def test_a_long_name_stops_short_of_the_hand(name, tmp_path):
    def hand(name):
        record = tmp_path / "a.ludo"
        record.write_text(f"name-a: {name}\n{DELHI.read_text()}", encoding="utf-8")
        ludolux("export", record, tmp_path / "a.png", "--at", 0, "--width", 500)
        with Image.open(tmp_path / "a.png") as picture:
            return picture.crop((110, 520, 240, 550)).tobytes()

    assert hand(name) == hand("A")


def test_a_name_stays_text(tmp_path):
    (tmp_path / "a.ludo").write_text("game: senet\nname-a: <b onload='x'>&é\n", encoding="utf-8")
    assert ludolux("export", tmp_path / "a.ludo", tmp_path / "a.svg").status == 0
    assert "<b onload='x'>&é" in words(tmp_path / "a.svg")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((SENET, "a.jpg"), "must end in .html, .gif, .png or .svg"),
        ((SENET, "a.png", "--at", 900), "there is no move 900. The last is 199."),
        ((SENET, "a.gif", "--width", 4000), "too large"),
        (("missing.ludo", "a.png"), "missing.ludo: can't be read"),
        ((SENET, SENET / "a.svg"), "a.svg: can't be written"),
    ],
)
def test_a_bad_request_says_why_and_writes_nothing(arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = ludolux("export", *arguments)
    assert (result.status, list(tmp_path.iterdir())) == (1, [])
    assert message in result.err


def install_font(folder, letter):
    """A font with one letter, which is a solid square."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 1000), (1000, 1000), (1000, 0)):
        pen.lineTo(corner)
    pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "square"])
    font.setupCharacterMap({ord(letter): "square"})
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "square": pen.glyph()})
    font.setupHorizontalMetrics({".notdef": (1000, 0), "square": (1000, 0)})
    font.setupHorizontalHeader(ascent=1000, descent=0)
    font.setupNameTable({"familyName": "Square", "styleName": "Regular", "psName": "Square"})
    font.setupOS2()
    font.setupPost()
    folder.mkdir(parents=True)
    font.save(folder / "square.ttf")


@pytest.mark.skipif(sys.platform != "linux", reason="installs a font as Linux does")
@pytest.mark.parametrize("kind", ["png", "gif"])
def test_a_letter_that_the_usual_fonts_lack_comes_from_any_that_has_it(kind, tmp_path, monkeypatch):
    letter = "\U00107777"  # For private use, so no other font has it.
    install_font(tmp_path / ".fonts", letter)
    monkeypatch.setenv("HOME", str(tmp_path))
    record, file = tmp_path / "a.ludo", tmp_path / f"a.{kind}"
    record.write_text(f"game: senet\nname-a: {letter}\n", encoding="utf-8")
    subprocess.run([sys.executable, "-m", "ludolux", "export", record, file, "--width", "1000"])
    with Image.open(file) as picture:
        assert picture.convert("L").crop((101, 565, 116, 580)).getextrema()[1] < 60


def test_a_gif_keeps_a_frame_in_which_nothing_changes(tmp_path):
    record = tmp_path / "a.ludo"
    record.write_text(f"game: senet\nposition: B{'.' * 28}A A\n" + "A 4 pass\n" * 3)
    assert ludolux("export", record, tmp_path / "a.gif", "--width", 200).status == 0
    with Image.open(tmp_path / "a.gif") as film:
        frames = [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(film)]
    assert len(frames) == 4
    assert frames[0] != frames[1] == frames[2] == frames[3]
