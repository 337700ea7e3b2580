from checks import ON_CHIP
from ludolux_engine.games import new_game
from ludolux_engine.games.senet import search
from ludolux_engine.games.senet.computer import Judge, think
from ludolux_engine.games.senet.rules import THROWS
from ludolux_engine.games.senet.search import CERTAIN, ONE_THROW
from ludolux_engine.games.senet.weights import PAIRS, SCALES
from ludolux_engine.luck import number, roll


def thrown(position, throw):
    game = new_game({"game": "senet", "position": position})
    game.apply(throw)
    return game


def choice(game, level=3, seed=0):
    actions = list(think(game.view(game.seat), level, seed))[-1]
    assert len(actions) == 1
    return game.text(actions[0])


def searched(game, effort):
    work = Judge(game).chances(game.actions(), effort)
    try:
        while True:
            next(work)
    except StopIteration as stop:
        return stop.value


def plain_evaluation(game, mover):
    """The mover's chance, as the kernel's comments describe it."""
    sides = [[], []]
    for square, piece in enumerate(game.squares):
        if piece:
            sides[piece - 1].append(square << 1 | (piece - 1) ^ game.seat)
    material = len(sides[game.seat]) + 6 * len(sides[1 - game.seat])
    a, b = (side + [seat ^ game.seat] * (5 - len(side)) for seat, side in enumerate(sides))
    total = 0
    for rows, columns in ((a, a + b), (b, b)):
        total += sum(PAIRS[one << 6 | two] - search.PAIR_ZERO for one in rows for two in columns)
    lead = total * SCALES[search.GAIN + material] >> search.GAIN_BITS
    lead += SCALES[search.TEMPO + material] - search.TEMPO_ZERO
    lead = lead if game.seat == mover else -lead
    if abs(lead) >= search.LEAD_LIMIT:
        return CERTAIN if lead > 0 else 0
    step, beyond = divmod(lead + search.LEAD_LIMIT, 128)
    low, high = SCALES[search.LOGISTIC + step], SCALES[search.LOGISTIC + step + 1]
    return low + (high - low) * beyond // 128


def plain_search(game, mover, effort):
    """The same search by recursion, on the rules' own moves."""
    if game.winners():
        return CERTAIN
    seat, total = game.seat, 0
    for throw in THROWS:
        odds, before = game.weight(throw), game.apply(throw)
        options = after_each(game, lambda: plain_evaluation(game, seat))
        chance, move = max(options, key=lambda option: option[0])
        if effort * odds // 16 >= ONE_THROW and chance != CERTAIN:
            token = game.apply(move)
            chance = plain_search(game, seat, effort * odds // 16)
            game.undo(token)
        game.undo(before)
        total += odds * chance
    return (total + 8) // 16 if seat == mover else CERTAIN - (total + 8) // 16


def after_each(game, value):
    for move in game.actions():
        token = game.apply(move)
        found = value()
        game.undo(token)
        yield found, move


def check_against_plain_search(game, effort):
    mover = game.seat
    plain = after_each(game, lambda: plain_search(game, mover, effort))
    assert searched(game, effort) == [chance for chance, _ in plain]


def test_the_kernel_knows_blockades_safe_squares_and_the_water():
    check_against_plain_search(thrown("AA.BBB..../........../.....A.... B", 2), ONE_THROW)
    check_against_plain_search(thrown("........../...BA...../.....B.ABA A", 2), 3 * ONE_THROW)


def test_the_kernel_agrees_with_the_rules_all_through_random_games_at_length():
    for seed in range(1 if ON_CHIP else 6):
        game, count = new_game({"game": "senet"}), 0
        while not game.winners():
            game.apply(roll(game, seed, count))
            check_against_plain_search(game, ONE_THROW)
            moves = game.actions()
            game.apply(moves[number(seed, -count) % len(moves)])
            count += 1


def test_a_search_that_pauses_equals_one_by_recursion_at_length():
    for position in (
        "A.B..AB.../B..A.B..A./...A.B.... A",
        "........../.......B../..AB.A..B. B",
        "........../........../.....B.A.A A",
    ):
        check_against_plain_search(thrown(position, 1), 60 * ONE_THROW)


def test_it_keeps_out_of_the_water():
    assert choice(thrown("........../.......B../A.B..A.... A", 1)) == "21-22"


def test_it_takes_a_long_swap():
    assert choice(thrown("........../A.......A./....B..... A", 6)) == "19-25"


def test_a_forced_move_or_pass_takes_no_thought():
    for throw, line in ((3, "28-off"), (4, "pass")):
        game = thrown("B........./........../.......A.. A", throw)
        assert list(think(game, 3, 0)) == [game.actions()]
        assert choice(game) == line


def test_the_lower_levels_vary_with_the_seed_alone_at_length():
    game = thrown("ABABABABAB/........../.......... A", 3)
    for level in (1, 2):
        lines = [choice(game, level, seed) for seed in range(12)]
        assert len(set(lines)) > 1
        assert lines == [choice(game, level, seed) for seed in range(12)]
