"""Delhi's trainer, and the compiled game that it plays."""

from pathlib import Path

import numpy as np
import pytest

from ludolux.analysis.players import finish
from ludolux.workers import Workers
from ludolux_engine.games.delhi import Delhi, search, weights
from ludolux_engine.games.delhi.computer import Judge
from ludolux_engine.games.delhi.rules import TILES
from training.delhi import games, strength, trainer

TABLE = np.frombuffer(weights.TABLE, np.uint8).copy()


def trained():
    with Workers(1) as workers:
        return trainer.train(workers, rounds=[150])


@pytest.fixture(scope="module")
def learnt():
    return trained()


def test_training_repeats(learnt):
    assert trained() == learnt


def test_training_learns_that_a_reply_is_a_cost(learnt):
    memory = games.opening().copy()
    games.outlook(memory, games.new_state(2, 0), TABLE, 0)
    before = search.forecast(memory, learnt, 2, search.GAIN)
    memory[search.FEATURES : search.FEATURES + 6] += 5 * 64
    assert search.forecast(memory, learnt, 2, search.GAIN) < before


def test_the_shipped_weights_are_as_the_trainer_writes_them():
    assert Path(weights.__file__).read_text() == trainer.source(weights.TABLE)


@pytest.mark.parametrize("seed", range(9))
def test_the_compiled_game_scores_and_ends_as_the_rules_do(seed):
    game = Delhi({"seats": str(2 + seed % 3)})
    memory, state = games.opening().copy(), games.new_state(game.seats, seed)
    found = np.zeros((games.MOST_TURNS, 3), np.int64)
    while not state[games.OVER]:
        while game.chance_due():
            held = state[game.seat * TILES :][:TILES]
            game.apply(int(np.argmax(held - np.array(game.hands[game.seat]))))
        while game.swaps():
            game.apply(game.swaps()[0])
        turn = int(found[found[: games.weigh_turns(memory, state, TABLE, found), 2].argmax(), 0])
        assert list(state[games.LAYS :][: game.seats]) == game.lays
        for action in Judge(game).actions(turn):
            assert action in game.actions()
            game.apply(action)
        games.take_turn(memory, state, turn)
    assert game.winners()
    assert list(state[games.SCORES :][: game.seats]) == list(map(game.score, range(game.seats)))


def test_the_trainer_sees_the_features_that_the_board_does():
    game, state, memory = Delhi({"seats": "2"}), games.new_state(2, 1), games.opening().copy()
    for at in range(2 * TILES):
        for _ in range(state[at]):
            game.apply(at % TILES)
    games.begin_turn(memory, state, 0)
    judge = Judge(game.view(0))
    turn = finish(judge.lays())[0]
    finish(judge.deal(0))
    games.sample_hands(memory, state)
    samples = slice(search.DEALT, search.HELD + search.SAMPLES)
    memory[samples] = judge.memory[samples]
    assert games.outlook(memory, state, TABLE, turn)[1] == finish(judge.worth(turn))


def test_the_deeper_search_sees_neither_the_other_hand_nor_the_draws():
    chances = set()
    for luck in (1, 2):
        memory, state = games.opening().copy(), games.new_state(2, 0)
        state[games.LUCK : games.LUCK + 2] = luck
        games.put_back(state, 1)
        games.refill(state, 1)
        games.begin_turn(memory, state, 0)
        chances.add(strength._trial(memory, state, TABLE, memory[search.LAYS] & 0xFFFF, 0x1347, 5))
    assert len(chances) == 1
