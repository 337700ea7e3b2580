"""Delhi's side of `hint`, `match` and `analyse`."""

import pytest

from ludolux.analysis.match import Pairing, play_both_ways
from ludolux.analysis.players import finish, line_text
from ludolux.analysis.report import analyse
from ludolux.games.delhi import contest
from ludolux.games.delhi.review import REVIEW
from ludolux.records import parse_record, read_record
from ludolux_engine.games.delhi import computer, search
from ludolux_engine.games.delhi.rules import SWAP
from ludolux_engine.lines import next_lines, play_line
from support.cli import CONFORMANCE, ludolux

MIDGAMES = sorted((CONFORMANCE / "records").glob("delhi-midgame-*.ludo"))
LONG_SNAKE = """game: delhi
seats: 2
layout: R>........./........../B>.........
A draw Rs Rs Rs Rs Js
B draw Rh Rc Bs Jc Gs
A lay a1 Rs Rs Rs Rs Js
A draw Rs Rs Gs Gs Gs
B lay a3 Bs
B draw Bs
A lay a1 Rs Rs
A draw Gs Gs
"""


def points(game, line):
    view = game.view(game.seat)
    play_line(view, line)
    return view.score(game.seat) - game.score(game.seat)


@pytest.mark.parametrize("file", MIDGAMES, ids=lambda file: file.stem)
def test_a_hint_is_legal_and_the_compiled_kernel_agrees(file):
    game = read_record(file).game()
    for level in (1, 2, 3):
        move = ludolux("hint", "--json", "--level", level, file).objects()[0]["move"]
        *_, actions = contest.think(game.view(game.seat), level, 0)
        assert move in next_lines(game)
        assert move == line_text(game, "", actions)


@pytest.mark.parametrize("file", MIDGAMES, ids=lambda file: file.stem)
def test_greedy_swaps_and_then_takes_the_most_points(file):
    game = read_record(file).game()
    while (actions := contest.greedy(game.view(game.seat), 0))[0] >= SWAP:
        game.apply(actions[0])
    lines = next_lines(game)
    assert not [line for line in lines if "swap" in line]
    assert points(game, line_text(game, "", actions)) == max(points(game, line) for line in lines)


@pytest.mark.parametrize("file", MIDGAMES, ids=lambda file: file.stem)
def test_the_foreseen_reply_is_the_best_that_the_rules_allow(file):
    """With every sample the same three tiles, the first features are that hand's best points."""
    game = read_record(file).game()
    judge = computer.Judge(game.view(game.seat))
    finish(judge.load())
    for tiles in ((0, 1, 1), (3, 4, 13), (6, 7, 12), (10, 10, 10), (2, 5, 9), (8, 11, 11)):
        hand = search.holding(0, tiles[0] | tiles[1] << 4 | tiles[2] << 8, 3)
        for sample in range(search.SAMPLES):
            judge.memory[search.HELD + sample] = hand
        judge.play(0)
        search.survey(judge.memory, 0, 1 << 29)
        search.weigh(judge.memory, 0, 0)
        game.hands[game.seat][:] = bytes(tiles.count(tile) for tile in range(15))
        best = max(points(game, line) for line in next_lines(game))
        assert sum(judge.memory[search.FEATURES :][:2]) == best * search.SAMPLES


@pytest.mark.parametrize("pair", [("3", "greedy"), ("3", "2"), ("2", "1"), ("1", "random")])
def test_the_stronger_player_wins_a_short_match(pair):
    assert sum(play_both_ways(contest.CONTEST, Pairing(*pair), seed) for seed in range(20)) > 10


def test_analysis_prices_a_missed_long_snake_and_finds_no_fault_in_the_best_line():
    missed = analyse(parse_record(LONG_SNAKE + "B lay a3 Bs", "test"), REVIEW).moves[-1]
    assert missed.mistake
    assert missed.best.startswith("B lay a1")
    assert analyse(parse_record(LONG_SNAKE + missed.best, "test"), REVIEW).moves[-1].cost == 0


def test_analysis_prices_a_wasted_joker_and_a_missed_swap():
    def last_move(text):
        return analyse(parse_record(text, "test"), REVIEW).moves[-1]

    dealt = "game: delhi\nseats: 2\nA draw Rc Jc Gs Bc Yc\nB draw Gs Gs Bs Ys Yc\n"
    plain, wasteful = (last_move(f"{dealt}A lay e5 {tile}") for tile in ("Rr", "Jr"))
    assert wasteful.cost > plain.cost
    assert last_move(LONG_SNAKE.replace("Rh Rc", "Rs Rc") + "B lay a3 Bs").best == "B swap f1"
