"""The commands honour a `rules` header, and say how long a game by some rules lasts."""

import io
import statistics

import pytest
from PIL import Image

from ludolux.games.senet.words.house_rules import HOUSE_RULES
from ludolux.presentation import length
from ludolux.presentation.length import Length, usual_length
from support.cli import ludolux
from support.club import random_game
from support.page import Running

RECORD = """game: senet
rules: kendall pieces=6
position: ..B......./........../.....A.B.. A
A 2 26-28
B 5 pass
A 3 28-off
"""


def test_check_moves_analyse_replay_and_export_go_by_the_header(tmp_path):
    file, waiting = tmp_path / "game.ludo", tmp_path / "waiting.ludo"
    file.write_text(RECORD)
    waiting.write_text(RECORD.partition(" pass")[0])
    facts = ludolux("check", "--json", file).objects()[0]
    assert (facts["rules"], facts["scores"]) == ("kendall pieces=6", {"A": 6, "B": 4})
    assert ludolux("moves", "--json", waiting).objects()[0]["moves"] == ["B 5 pass", "B 5 27-15"]
    assert ludolux("analyse", "--json", file).objects()[0]["rules"] == "kendall pieces=6"
    assert "game.ludo: senet (kendall pieces=6)\n" in ludolux("analyse", file).out
    told = ludolux("replay", file, "--terminal").out
    assert "Senet (House rules: kendall pieces=6), move 2 of 3" in told
    assert "Cyan threw 5 and waited in the water.\nWaiting or being reborn ends the turn" in told
    for name in ("one.svg", "all.gif"):
        assert ludolux("export", file, tmp_path / name, "--width", 200).status == 0
    assert ">House rules: kendall pieces=6<" in (tmp_path / "one.svg").read_text()
    assert Image.open(io.BytesIO((tmp_path / "all.gif").read_bytes())).n_frames == 4


@pytest.mark.parametrize("rules", ["quick", "kendall"])
def test_the_usual_length_is_that_of_other_random_games(rules):
    header, found = {"game": "senet", "rules": rules}, usual_length(HOUSE_RULES, rules)
    others = [len(random_game(header, seed).lines) for seed in range(1000, 1040)]
    assert found.usual == pytest.approx(statistics.median(others), rel=0.1)
    assert 24 <= sum(found.short <= moves <= found.long for moves in others) < 40


def test_games_that_are_stopped_give_no_figure_of_their_own(monkeypatch):
    monkeypatch.setattr(length, "MOST_MOVES", 1500)
    found = usual_length(HOUSE_RULES, "jequier pieces=7 none-up=5")
    length._trial.cache_clear()
    assert found.words == "Usually more than 1,500 moves: over 2 hours."
    assert found.very_long
    assert found.games <= 15
    assert "most were stopped unfinished" in found.method


def test_a_length_in_words():
    assert Length(200, 164, 131, 212, 6).words == "Usually about 160 moves: roughly 15 minutes."
    long = Length(15, 3449, 808, length.MOST_MOVES, 6)
    assert long.words == "Usually about 3,400 moves: roughly 6 hours."
    assert "15 games" in long.method
    assert "from 810 to more than 10,000" in long.method


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--rules", "water=wait gather=yes"], "take it off"),
        (["--rules", "tait"], "kendall"),
        (["--rules", "quick", "--layout", "standard"], "only one"),
    ],
)
def test_play_refuses_bad_rules_before_it_starts_a_board(arguments, words):
    result = ludolux("play", *arguments)
    assert result.status == 2
    assert words in " ".join(result.err.replace("│", " ").split())
    assert "board" not in result.out


def test_the_list_of_rules_ends_with_a_command_for_the_shell():
    result = ludolux("play", "--rules", "list")
    assert result.status == 0
    assert "water=wait" in result.out
    assert result.out.endswith('Try: ludolux play --rules "jequier pieces=3"\n')


def test_rules_are_chosen_and_read_in_the_terminal():
    with Running("play", "--terminal", "--board", "senet-keys", "--rules", "pieces=3") as run:
        run.expect("Usually about")
        run.expect("Senet (Quick rules)")
        run.type("rules")
        run.expect("Two players have three pieces each")
        run.type("new senet person person quick safe=26,30, rules")
        run.expect("Safe squares: 26, 30")
        run.expect("A piece on 26 or 30 is safe")
        run.type("new senet jequier pieces=6")
        run.expect("That is a very long game")
        run.type("new senet jequier pieces=6 anyway")
        run.expect("Senet (House rules: jequier pieces=6)")
        run.type("sets")
        run.expect("Then, to play: new senet person easy jequier pieces=3")
        run.type("length delhi")
        run.expect("has only one set of rules")
        assert run.finish() == 0
