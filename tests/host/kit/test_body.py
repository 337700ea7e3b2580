"""The `body` section, and the magnet's reach."""

import pytest

from ludolux.boards import check_board
from ludolux.errors import FileError
from ludolux.kit.design import design
from ludolux.kit.magnet import field_mt
from support.designs import data_of, design_of


def with_body(name, body):
    return check_board(data_of(name) | {"body": body}, "mine.json")


@pytest.mark.parametrize("name", ["senet-box", "table"])
def test_the_layers_keep_the_magnet_within_10_mm_and_strong_enough(name):
    body, layers = data_of(name)["body"], data_of(name)["body"]["layers_mm"]
    gap = layers["top"] + layers["baffle"] + layers["spacer"]
    gap += body["magnet"]["felt_mm"] + body["reed"]["diameter_mm"] / 2
    assert design_of(name).body.gap_mm == pytest.approx(gap) and gap <= 10
    assert design_of(name).margins.warnings() == []


@pytest.mark.parametrize("name", ["senet-box", "table", "table-pad"])
def test_a_file_with_no_body_gets_the_usual_one(name):
    data = data_of(name)
    del data["body"]
    assert design(check_board(data, name)).body == design_of(name).body


def test_the_field_is_nil_under_the_magnet_and_a_dipoles_far_from_it():
    body = design_of("table").body
    assert field_mt(body, 0, 0) == pytest.approx(0, abs=1e-9)
    along, height, volume = 200, 8.6 + 1, 3.14159 * 3**2 * 2
    dipole = 1190 * volume / (4 * 3.14159) * 3 * along * height / (along**2 + height**2) ** 2.5
    assert field_mt(body, along, 0) == pytest.approx(dipole, rel=0.01)


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ({"magnet": {"diameter_mm": 4}}, "larger magnet"),
        ({"reed": {"min_at": 25, "max_at": 35}}, "larger magnet"),
        ({"magnet": {"diameter_mm": 10, "height_mm": 3}}, "smaller magnet"),
    ],
)
def test_a_magnet_that_does_not_suit_the_reeds_is_warned_of(body, advice):
    (warning,) = design(with_body("table", body)).margins.warnings()
    assert advice in warning


@pytest.mark.parametrize(
    ("name", "body", "message"),
    [
        ("table", [], "body: must be a table"),
        ("table", {"pitch": 10}, "body: unknown key 'pitch' (did you mean 'pitch_mm'?)"),
        ("table", {"zzz": 1}, "body: unknown key 'zzz' (use pitch_mm, piece_mm,"),
        (
            "table",
            {"layers_mm": {"bafle": 3}},
            "layers_mm: unknown key 'bafle' (did you mean 'baffle'",
        ),
        ("table", {"magnet": 6}, "body.magnet: must be a table"),
        ("table", {"magnet": {"grade": ["N35"]}}, "body.magnet.grade: must be one of N35,"),
        (
            "table",
            {"layers_mm": {"top": "2"}},
            "body.layers_mm.top: must be a number, 0.1 to 6, not '2'",
        ),
        ("table", {"layers_mm": {"top": True}}, "body.layers_mm.top: must be a number"),
        ("table", {"pitch_mm": float("nan")}, "body.pitch_mm: must be a number"),
        ("table", {"pitch_mm": 30}, "body.pitch_mm: must be 8 to 20 here"),
        ("senet-box", {"pitch_mm": 16.67}, "33.33 on a strip of 30 LEDs a metre"),
        ("table", {"layers_mm": {"top": 3.5}}, "layers_mm: the magnet is 10.1 mm from its switch"),
        ("table", {"layers_mm": {"switches": 2}}, "body.layers_mm.switches: must be 2.2 or more"),
        ("table", {"reed": {"min_at": 20}}, "body.reed.min_at: must not be more than max_at, 15"),
        ("table", {"reed": {"length_mm": 20}}, "length_mm: a square of 30 mm holds a reed of 17"),
        ("table", {"reed": {"offset_mm": 0}}, "body.reed.offset_mm: must be a number, 3 to 15"),
        ("table", {"reed": {"offset_mm": 12}}, "body.reed.offset_mm: must be 10.0 or less"),
        ("table", {"magnet": {"diameter_mm": 12}}, "a piece of 15 mm holds a magnet of 10 at most"),
        ("senet-box", {"piece_mm": 31}, "body.piece_mm: must be 30 or less"),
        ("senet-keys", {"row_mm": 32}, "body.button_mm: a button and its nut need 24 mm"),
    ],
)
def test_a_wrong_body_is_refused_with_its_place_and_cause(name, body, message):
    with pytest.raises(FileError) as raised:
        design(with_body(name, body))
    assert str(raised.value).startswith("mine.json: body") and message in str(raised.value)


def test_a_board_without_magnets_may_have_thick_layers():
    assert design(with_body("table-pad", {"layers_mm": {"baffle": 12}})).body.layers_mm.baffle == 12
