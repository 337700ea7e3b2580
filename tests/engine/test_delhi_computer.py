"""Delhi's computer player, and its kernel against the rules."""

from checks import ON_CHIP
from ludolux_engine import luck
from ludolux_engine.games import new_game
from ludolux_engine.games.delhi import search
from ludolux_engine.games.delhi.computer import POINT, Judge, merit, think
from ludolux_engine.games.delhi.rules import DONE, REDRAW, SWAP
from ludolux_engine.lines import play_line, write_action

LONG = "R>........./" + "........../" * 3 + "B>........."
TINY = {"layout": ".Gv.Bv./R>..../..O.Y</R>..../.Y^.G^.", "tiles": "Rs3 Rc4 Gc4 Yh1 Jc3 Jh1"}


def delhi(lines, **header):
    game = new_game(dict({"game": "delhi", "seats": "2"}, **header))
    for line in filter(None, lines.split(", ")):
        play_line(game, line)
    return game


def finish(work):
    try:
        while True:
            assert next(work) is None
    except StopIteration as stop:
        return stop.value


def chosen(game, level=3, seed=0):
    """Play the computer's line, checking that each action is legal, and return it."""
    thoughts, lines = list(think(game.view(game.seat), level, seed)), []
    assert not any(thoughts[:-1])
    for action in thoughts[-1]:
        assert action in game.actions()
        write_action(game, action, lines)
    assert len(lines) == 1
    assert not game.mid_line
    return lines[0]


def turns(game, seed):
    """Deal, and stop whenever a choice is due."""
    drawn = 0
    while not game.winners():
        if game.chance_due():
            game.apply(luck.roll(game, seed, drawn))
            drawn += 1
        else:
            yield game


def every_lay(game, begun=()):
    for action in game.actions():
        if action == DONE:
            yield begun + (DONE,), game.points()
        elif action != REDRAW and action < SWAP:
            token = game.apply(action)
            yield from every_lay(game, begun + (action,))
            game.undo(token)


def test_it_swaps_for_a_joker_above_level_1():
    lines = "A draw Js Gs Gs Gs Gs, B draw Rs Bs Bs Bs Bs, A lay e5 Js, A draw Gc"
    assert chosen(delhi(lines)) == chosen(delhi(lines), level=2) == "B swap e4"
    assert chosen(delhi(lines), level=1).startswith("B lay")


def test_it_redraws_when_it_cannot_lay():
    for level in (1, 2, 3):
        game = delhi("A draw Gs Gs Gs Gs Gs, B draw Ys Ys Ys Ys Ys", layout=LONG)
        assert chosen(game, level) == "A redraw"


def test_it_redraws_for_a_long_snake_rather_than_lay_on_a_short_one():
    rare = "Rs40 Rc40 Gs20 Bs1"
    lines = "A draw Rs Rs Rs Rs Rs, B draw Gs Gs Gs Gs Bs, A lay a1 Rs Rs Rs Rs Rs, A draw "
    assert chosen(delhi(lines + "Gs Gs Gs Gs Gs", layout=LONG, tiles=rare)) == "B redraw"


def test_it_does_not_redraw_playable_tiles_from_an_empty_supply():
    lines = "A draw Rs Gs Gs Gs Gs, B draw Rs Rs Rs Rs Rs"
    for level in (1, 2, 3):
        assert chosen(delhi(lines, layout=LONG, tiles="Rs6 Gs4"), level) == "A lay a1 Rs"


def test_it_leaves_an_end_that_the_next_player_cannot_use():
    # Turning to the bottom edge leaves room only for a curve, and the other red tiles are straight.
    lines = "A draw Rs Rs Rs Rs Rs, B draw Rs Rc Gs Gs Gs, A lay a1 Rs Rs Rs Rs Rs, A draw "
    layout, tiles = "R>........./B>.........", "Rs40 Rc1 Gs30 Bs9"
    assert chosen(delhi(lines + "Gs Gs Gs Gs Gs", layout=layout, tiles=tiles)) == "B lay a1 Rs Rr"
    layout += "/.........."  # Now a straight could follow that, so it stops at the far edge.
    lines = lines.replace("Rs Rc Gs Gs", "Rs Rs Rs Rc")
    game = delhi(lines + "Gs Gs Gs Gs Gs", layout=layout, tiles=tiles)
    assert chosen(game) == "B lay a1 Rs Rs Rs"


def test_it_ends_the_game_when_that_wins():
    game = delhi("A draw Rs Rh Gs Gs Gs, B draw Gs Gs Gs Gs Gs", layout="R>......")
    assert chosen(game) == "A lay a1 Rh"
    assert game.winners() == [0]


def test_it_does_not_end_the_game_while_another_lay_may_save_it():
    lines = "A draw Rs Rs Rs Rs Rs, B draw Bs Bh Gs Gs Gs, A lay a1 Rs Rs Rs Rs Rs, A draw "
    game = delhi(lines + "Gs Gs Gs Gs Gs", layout="R>.....O/B>......")
    assert chosen(game) == "B lay a2 Bs"


def test_it_likes_a_sure_result_when_ahead_and_an_unsure_one_when_behind():
    assert merit(10 * POINT, 5 * POINT) > merit(12 * POINT, 20 * POINT)
    assert merit(-10 * POINT, 5 * POINT) < merit(-12 * POINT, 20 * POINT)


def sampled(game):
    judge = Judge(game.view(game.seat))
    finish(judge.load())
    finish(judge.deal(0))
    return judge.memory[search.HELD : search.HELD + search.SAMPLES]


def reds_expected(*turn):
    """In A's hand, on average, after a turn of A's."""
    lines = ("A draw Rs Rs Rs Gs Gs", "B draw Gs Gs Gs Gs Gs") + turn
    hands = sampled(delhi(", ".join(lines), layout=LONG, tiles="Rs40 Gs45"))
    return sum([hand >> 3 & 7 for hand in hands]) / len(hands)


def test_it_expects_a_player_to_have_kept_none_of_the_colour_just_laid():
    assert reds_expected("A lay a1 Rs", "A draw Gs") < 0.8


def test_it_expects_new_tiles_in_place_of_those_just_laid():
    assert 1.1 < reds_expected("A lay a1 Rs Rs Rs", "A draw Gs Gs Gs") < 1.8


def test_it_expects_a_random_hand_after_a_redraw():
    assert 2.1 < reds_expected("A redraw", "A draw Gs Gs Gs Gs Gs") < 2.9


def test_with_an_empty_supply_it_knows_the_other_hand():
    game = delhi("A draw Rs Gs Gs Gs Gs, B draw Rs Rs Bs", layout=LONG, tiles="Rs3 Gs4 Bs1")
    assert set(sampled(game)) == {search.holding(0, 0x600, 3)}


def test_it_makes_the_same_move_however_the_hidden_tiles_lie():
    for level in (1, 2, 3):
        moves = {
            chosen(delhi("A draw Rs Gc Gc Bh Yc, B draw " + hidden), level, seed=5)
            for hidden in ("Js Js Jc Jc Rh", "Gs Gs Gc Gc Gh")
        }
        assert len(moves) == 1


def test_a_seed_gives_the_same_moves_on_every_interpreter():
    """These are CPython's moves. New weights may change them."""
    game, lines = delhi(""), []
    for _ in turns(game, 3):
        lines.append(chosen(game, 3 - len(lines) % 3, seed=len(lines)))
        if len(lines) == 6:
            break
    assert lines == [
        "A lay f5 Gs Gs",
        "B lay f5 Gs",
        "A lay a7 Rr Rr",
        "B lay j4 Bl",
        "A lay f5 Gr",
        "B lay d1 Gl",
    ]


def check_lays(game):
    judge = Judge(game.view(game.seat))
    lays = finish(judge.lays(joker_cost=1))
    listed = {tuple(judge.actions(lay)): judge.play(lay) for lay in lays}
    routes, most = set(), 0
    for lay, points in every_lay(game):  # One at a time: a Pico can't hold them all.
        assert listed.pop(lay, points) == points
        most = max(most, points)
        if len(routes) < 48:
            routes.add(bytes([lay[0]] + [action & 3 for action in lay[1:]]))
    assert not listed
    assert len(set(lays)) == len(lays) == len(routes)
    assert judge.play(lays[0] if lays else 0) == most


def test_the_kernel_lists_and_scores_lays_as_the_rules_do_at_length():
    for seed in range(1 if ON_CHIP else 12):
        header = TINY if ON_CHIP or seed % 2 else {}
        for game in turns(delhi("", seats=str(2 + seed % 3), **header), seed):
            check_lays(game)
            chosen(game, 1 + seed // 2 % 3 if header else 1, seed)
