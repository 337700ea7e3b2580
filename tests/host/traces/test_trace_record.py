"""`ludolux trace record`: what a board's switches did plays back as the same moves."""

import pytest

from ludolux.boards import load_board
from ludolux.library import Library
from ludolux.live.real_board import on_port
from ludolux.live.runner import feeding
from ludolux.traces.player import play_trace
from ludolux.traces.reader import read_trace
from ludolux.traces.recorder import trace_of
from ludolux.traces.relay import answer_requests
from ludolux_firmware.config.build import OK
from support import clumsy
from support.cli import ludolux
from support.page import mirroring
from support.rig import Rig
from support.socket_board import BoardOnSocket


class Enough(Exception):
    pass


@pytest.mark.parametrize(
    "kind", [("senet", "senet-box", ""), ("senet", "senet-keys", ""), ("delhi", "table", "")]
)
@pytest.mark.parametrize("turns", [2, 7])
def test_a_clumsy_hands_last_turns_play_back_with_their_throws_and_draws(tmp_path, kind, turns):
    rig = clumsy.board_for(kind, turns, Rig)
    rig.wait(100)
    journal = rig.app.context.store

    def stop():
        if journal.entries > turns + 1:
            raise Enough

    with pytest.raises(Enough):
        clumsy.play(rig, turns, stop)
    hello = [frame for frame in rig.ask("hello") if frame.startswith("hello")][-1:]
    frames = rig.ask("trace") + rig.ask("send", journal.game_id, 0)
    wanted = [frame for frame in frames if frame.split()[0] in ("traced", "switched", "new", "put")]
    trace, name = trace_of(hello + wanted, None)
    (tmp_path / "a.trace").write_text(trace.text(name))
    moves = [line for line in rig.lines() if len(line) > 3 and " draw " not in line]
    assert len(trace.expect) > 1
    assert trace.expect == moves[-len(trace.expect) :]
    assert play_trace(read_trace(str(tmp_path / "a.trace"))) == trace.expect


def play_a_move(board, link):
    link.catch_up()
    for _ in range(3):  # Throw, choose and move.
        board.set_switch(OK, True)
        board.set_switch(OK, False)
    link.wait(lambda now: len(now.record.lines) == 2)
    return link.record.lines[0]


def test_a_board_is_asked_on_its_port_and_no_file_is_written_over(tmp_path):
    file, games = tmp_path / "a.trace", tmp_path / "games"
    with BoardOnSocket(load_board("senet-keys").data, 1) as board:
        arguments = ("trace", "record", file, "--port", board.url, "--library", games)
        assert "No switch has changed" in ludolux(*arguments).err
        with mirroring(on_port(board.url, Library(games))) as link:
            move = play_a_move(board, link)
        result = ludolux(*arguments)
        assert result.status == 0
        assert move in result.out
        assert not result.err
        assert "is there already" in ludolux(*arguments).err
    assert ludolux("trace", "play", "--json", file).objects()[0]["moves"] == [move]


def test_a_board_that_play_is_running_is_asked_through_it(tmp_path, monkeypatch):
    monkeypatch.setattr("ludolux.traces.relay._NOTICE_S", 60)
    with (
        BoardOnSocket(load_board("senet-keys").data | {"name": "mine"}, 1) as board,
        mirroring(on_port(board.url, Library(tmp_path))) as link,
    ):
        link.enter(feeding(answer_requests(link.runner, tmp_path)))
        move = play_a_move(board, link)
        text = ludolux("trace", "record", "-", "--library", tmp_path).out
    assert f"expect: {move}\n" in text
    assert "board: senet-keys\n" in text
    assert not list((tmp_path / ".trace").iterdir())
