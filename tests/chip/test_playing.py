"""A Senet box on the emulated Pico, from its switches to its LEDs, its flash and its laptop."""

import pytest

from ludolux.library import Library
from ludolux.live.real_board import on_port
from ludolux.records import Record, read_record
from ludolux_engine import luck, wire
from ludolux_engine.games import new_game
from ludolux_engine.games.senet.rules import MOVE
from ludolux_engine.lines import write_action
from ludolux_firmware.config.build import OK
from support import chip_senet
from support.chip import bundle
from support.chip_player import Player, saved_game
from support.chip_socket import Socket
from support.cli import CONFORMANCE
from support.page import mirroring
from support.senet_hand import Hand

pytestmark = [pytest.mark.chip, pytest.mark.usefixtures("pico_image")]

SENET = {"game": "senet"}


@pytest.fixture(autouse=True)
def _patient_link(monkeypatch):
    """The board's heartbeat is a second of emulated time, which can be minutes of the laptop's."""
    monkeypatch.setattr("ludolux.session.link._SILENCE_S", 600)


def box(lines=(), seed=1):
    player = Player("senet-box", bundle("senet-box") | saved_game(SENET, lines, seed))
    chip_senet.set_up(player, Record(SENET, list(lines)).game())
    player.restarted()
    return player


def test_opening_turns_with_a_swap_are_mirrored_to_the_laptop(tmp_path):
    player = box(["A 1"])
    with Socket(player.chip) as port, mirroring(on_port(port.url, Library(tmp_path))) as link:
        player.runner = port
        port.serve_until(lambda: link.snapshot.synced)
        assert link.snapshot.board.build == "senet-box"
        lines = [chip_senet.play_turn(player, 3)]
        assert lines == ["A 1 3-4"]
        assert list(player.game.squares[3:5]) == [2, 1]
        lines += [chip_senet.play_turn(player), chip_senet.play_turn(player)]
        port.serve_until(lambda: link.snapshot.record.lines == player.record().lines)
        mirrored = link.snapshot
    assert not mirrored.warnings
    assert read_record(mirrored.path).lines[:3] == lines


def test_a_game_resumes_after_a_reset_and_after_a_piece_is_moved_with_the_power_off():
    player = box()
    chip_senet.play_turn(player)
    record = player.record()
    player.chip.reset()
    player.restarted()
    assert player.record() == record
    assert player.prompt() in ("choose", "pass")

    hand = Hand(player)
    player.chip.switches.set(player.chip.switches.closed ^ {hand.key(2), hand.key(24)})
    player.chip.power_cycle()
    player.restarted()
    assert player.prompt() == "restore 2 24"
    hand.lift(24)
    hand.put(2)
    line = chip_senet.play_turn(player)
    assert player.record().lines[:2] == [record.lines[0], line]


def test_the_last_turns_of_a_game_which_a_laptop_then_fetches(tmp_path):
    record = read_record(CONFORMANCE / "records/senet-game-2.ludo")
    lines = record.lines
    assert lines[-2:] == ["B 2 24-26", "A 3 28-off"]
    seed = next(seed for seed in range(99) if luck.roll(record.game(-1), seed, 0) == 3)
    player = box([*lines[:-2], "B 2"], seed)
    assert [chip_senet.play_turn(player, 24), chip_senet.play_turn(player, 28)] == lines[-2:]
    player.expect("over")
    assert all(map(any, player.chip.leds.pixels[11:19]))  # The winner's colour, in the middle row.

    player.wait(1500)  # Until then, OK is taken for a second tap on the winning move.
    player.tap(OK)
    player.expect("setup")
    assert player.record().lines == []
    with Socket(player.chip) as port, mirroring(on_port(port.url, Library(tmp_path))) as link:
        port.serve_until(lambda: link.snapshot.synced)
        assert [read_record(file).lines for file in link.snapshot.fetched] == [lines]


def test_a_long_game_by_house_rules_is_shortened_and_a_hit_sends_a_piece_to_the_start():
    header, lines = {"game": "senet", "rules": "jequier pieces=7"}, []
    game = new_game(header)
    hits = []
    while len(lines) < 610 or not hits:
        write_action(game, luck.roll(game, 1, len(lines)), lines)
        moves = [action - MOVE for action in game.actions()]
        hits = [at for at in moves if at and game.hit_goes_to(at) not in (0, at)]
        if len(lines) < 610 or not hits:
            write_action(game, MOVE + moves[luck.number(2, len(lines)) % len(moves)], lines)
    player = Player("senet-box", bundle("senet-box") | saved_game(header, lines))
    chip_senet.set_up(player, game)
    player.until(player.prompt, 10_000)
    sent_to = game.hit_goes_to(hits[0])
    player.until(lambda: player.wait(200) or "position" in player.record().header, 10_000)
    assert len(player.record().lines) < 150
    assert player.game.checksum() == game.checksum()
    chip_senet.play_turn(player, hits[0])
    assert player.game.squares[sent_to] == 2 - game.seat


def test_a_laptop_that_holds_the_port_and_does_not_read_never_holds_up_the_game():
    player = box(["A 2"])
    usb, leds = player.chip.usb, player.chip.leds
    usb.stop_reading()
    heard = len(usb.log)
    for _ in range(8):  # The answers are several times what the chip's buffers hold.
        usb.write(wire.encode(wire.FROM_LAPTOP, "hello"))
        player.wait(50)
    first = len(leds.latches)
    lines = [chip_senet.play_turn(player), chip_senet.play_turn(player)]
    assert len(usb.log) == heard
    # A write that blocked would stop the animation for 500 ms.
    latches = [*leds.latches[first - 1 :], player.chip.now]
    assert max(later - earlier for earlier, later in zip(latches, latches[1:], strict=False)) < 400

    usb.resume_reading()
    player.until(lambda: lines[-1] in player.latest("put"))
