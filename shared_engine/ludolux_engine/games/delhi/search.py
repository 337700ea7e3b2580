"""The viper kernel of Delhi's computer player: it lists lays, and weighs what each leaves behind.

It has a leaner board than the rules do. A tile turns whatever passes over or under it in the same
way, like a mirror, so a cell need only hold MIRROR plus the bits that it flips in a heading. Rows
are ROW wide, and a WALL stands for the edge, a tail or a head.

An *end* is `length << 10 | cell << 2 | heading`, or 0 for a snake that can go no further.
A *lay* is `snake << 11 | path`, and a *path* is a 1 followed by two bits for each tile's way.
A *prize* is `points << 1`, plus 1 if the lay completes its snake.

All state is in one array of MEMORY words, at the offsets below.
"""

from ludolux_engine.compat import const, micropython, ptr32

ROW = const(11)
_CELLS = const(133)
BASKET = const(1)
WALL = const(2)
MIRROR = const(4)

SAMPLES = const(80)  # Hands that stand for the unseen ones.
WEIGHING = const(60 * SAMPLES)  # The WORK that `weigh` takes.
_SHORTLIST = const(64)
_REACH = const(3)  # The longest lay that is foreseen. Few hands hold a longer one.

# Given by the caller. The cells being tried out are at 0.
BOARD = const(_CELLS)
ENDS = const(BOARD + _CELLS)  # By snake.
COLOURS = const(ENDS + 32)
SNAKES = const(COLOURS + 32)
HAND = const(SNAKES + 1)  # By tile.
DEALT = const(HAND + 15)  # Five tiles for each sample.
JOKER_COST = const(DEALT + 5 * SAMPLES)  # In eighths of a point, for the shortlist's order.
# Given back.
WORK = const(JOKER_COST + 1)  # Roughly, microseconds of an RP2040.
LAYS = const(WORK + 1)  # The shortlist, best first and ended by a 0: `rank << 16 | lay`.
FEATURES = const(LAYS + _SHORTLIST + 1)
FEATURE_COUNT = const(11)
# The kernel's own.
_ARRIVALS = const(FEATURES + FEATURE_COUNT)  # By cell, a bit for each heading that ends there.
_ENDS = const(_ARRIVALS + _CELLS)  # ENDS, after the lay being weighed.
_KEPT = const(_ENDS + 32)  # HAND, after that lay.
_HELD = const(_KEPT + 15)  # The sampled hand being tried.
_PRIZES = const(_HELD + 15)  # By `colour * 17 + straights * 4 + curves`; the head's is the 17th.
_SNAKE = const(_PRIZES + 4 * 17)
_LISTING = const(_SNAKE + 1)
MEMORY = const(_LISTING + 1)

_HEAD = const(3)
_JOKERS = const(12)
_TURNS = const(0b01_11_00)  # By way, two bits to add to the heading.
_STEPS = const(10 << 15 | 22 << 10 | 12 << 5)  # By heading, five bits: the step to take, plus ROW.


@micropython.viper
def _follow(memory: ptr32, end: int) -> int:
    """Run on through the tiles ahead."""
    cell = end >> 2 & 255
    heading = end & 3
    length = end >> 10
    content = memory[cell]
    while content >= MIRROR:
        heading ^= content & 3
        cell += (_STEPS >> 5 * heading & 31) - ROW
        length += 1
        content = memory[cell]
    memory[WORK] += 13 + length - (end >> 10)
    return 0 if content == WALL else length << 10 | cell << 2 | heading


@micropython.viper
def _shortlist(memory: ptr32, points: int, path: int, jokers: int) -> int:
    entry = (8 * points + 128 - jokers * memory[JOKER_COST]) << 16 | memory[_SNAKE] << 11 | path
    at = LAYS + _SHORTLIST - 1
    if entry > memory[at]:
        while at > LAYS and memory[at - 1] < entry:
            memory[at] = memory[at - 1]
            at -= 1
        memory[at] = entry
    memory[WORK] += 20 + LAYS + _SHORTLIST - at
    return 0


@micropython.viper
def _explore(memory: ptr32, end: int, path: int, used: int, ways: int) -> int:
    """Try the `ways` (a bit each) at an open end, and go on from each that breaks no snake.

    `used` is `jokers << 6 | straights << 3 | curves`. Each lay goes in the shortlist or the prizes.
    """
    cell = end >> 2 & 255
    heading = end & 3
    others = memory[_ARRIVALS + cell] & (15 ^ 1 << heading)
    if others & (others - 1):  # Three snakes can't share a tile.
        return 0
    colour = memory[COLOURS + memory[_SNAKE]]
    for way in range(4):
        if ways >> way & 1 == 0:
            continue
        now = used + (1 if way else 8)
        jokers = 0
        if memory[_LISTING]:
            shape = (way + 1) >> 1
            short = (now if way else now >> 3) & 7
            short -= memory[HAND + 3 * colour + shape]
            if short > memory[HAND + _JOKERS + shape]:
                continue
            jokers = (used >> 6) + (1 if short > 0 else 0)
            now = now & 63 | jokers << 6
        after = 0
        carried = 0
        if way == _HEAD:
            if others:
                continue
            points = (end >> 10) + 1
            complete = 1
            slot = 16
        else:
            memory[cell] = MIRROR | heading ^ (heading + (_TURNS >> 2 * way)) & 3
            after = int(_follow(memory, end))
            if others:
                carried = int(_follow(memory, cell << 2 | (others >> 1) - (others >> 3)))
            if after == 0 or (others != 0 and carried == 0):
                continue
            points = after >> 10
            complete = memory[after >> 2 & 255]
            slot = now >> 1 & 12 | now & 3
        if complete and points >= 5:
            points += 3
        slot += _PRIZES + 17 * colour
        if memory[_LISTING]:
            _shortlist(memory, points, path << 2 | way, jokers)
        elif (points << 1 | complete) > memory[slot]:
            memory[slot] = points << 1 | complete
        if complete == 0 and (memory[_LISTING] != 0 or path >> 2 * _REACH - 2 == 0):
            arrival = _ARRIVALS + (carried >> 2 & 255)  # With none carried, a corner of the wall.
            memory[arrival] ^= 1 << (carried & 3)
            _explore(memory, after, path << 2 | way, now, 7)
            memory[arrival] ^= 1 << (carried & 3)
    memory[cell] = 0
    return 0


@micropython.viper
def play(memory: ptr32, lay: int) -> int:
    """Set up the position after a lay, and return its points. Lay 0 is a redraw."""
    for cell in range(_CELLS):
        memory[cell] = memory[BOARD + cell]
        memory[_ARRIVALS + cell] = 0
    for tile in range(15):
        memory[_KEPT + tile] = memory[HAND + tile] if lay else 0
    for slot in range(4 * 17):
        memory[_PRIZES + slot] = 0
    end = memory[ENDS + (lay >> 11)]
    path = lay & 2047
    shift = 0
    while path >> shift > 1:
        shift += 2
    points = 0
    while shift:
        shift -= 2
        way = path >> shift & 3
        tile = 3 * memory[COLOURS + (lay >> 11)] + ((way + 1) >> 1)
        memory[_KEPT + (tile if memory[_KEPT + tile] else _JOKERS + ((way + 1) >> 1))] -= 1
        cell = end >> 2 & 255
        memory[cell] = WALL if way == _HEAD else MIRROR | (end ^ end + (_TURNS >> 2 * way)) & 3
        points = (end >> 10) + 1
        end = int(_follow(memory, end))
        if end:
            points = end >> 10
        if points >= 5 and memory[end >> 2 & 255] != 0:  # Cell 0 is a wall, as a head is.
            points += 3
    for snake in range(memory[SNAKES]):
        end = int(_follow(memory, memory[ENDS + snake]))
        cell = end >> 2 & 255
        memory[_ENDS + snake] = 0 if memory[cell] else end
        memory[_ARRIVALS + cell] |= 1 << (end & 3)
    memory[WORK] += 400
    return points


@micropython.viper
def list_lays(memory: ptr32, snake: int, way: int) -> int:
    """After `play(0)`, add to the shortlist the hand's lays that begin this way on this snake."""
    memory[_SNAKE] = snake
    memory[_LISTING] = 1
    if memory[_ENDS + snake]:
        _explore(memory, memory[_ENDS + snake], 1, 0, 1 << way)
    memory[WORK] += 120
    return 0


@micropython.viper
def survey(memory: ptr32, snake: int, until: int) -> int:
    """Find the prizes on offer, from `snake` on, while WORK is under `until`. Return the next."""
    memory[_LISTING] = 0
    while snake < memory[SNAKES] and memory[WORK] < until:
        memory[_SNAKE] = snake
        if memory[_ENDS + snake]:
            _explore(memory, memory[_ENDS + snake], 1, 0, 15)
        snake += 1
    return snake


@micropython.viper
def _choice(memory: ptr32, sample: int, drawn: int, keeps: int) -> int:
    """The best that a hand can do: `prize << 11 | colour << 9 | best prize of another colour`.

    The hand is the first `drawn` tiles of a sample, and with `keeps` the mover's kept tiles.
    """
    for tile in range(15):
        memory[_HELD + tile] = memory[_KEPT + tile] * keeps
    for at in range(drawn):
        memory[_HELD + memory[DEALT + 5 * sample + at]] += 1
    best = 0
    second = 0
    for colour in range(4):
        held = _HELD + 3 * colour
        straights = memory[held] + memory[_HELD + _JOKERS]
        curves = memory[held + 1] + memory[_HELD + _JOKERS + 1]
        prizes = _PRIZES + 17 * colour
        prize = memory[
            prizes + (4 * straights if straights < 3 else 12) + (curves if curves < 3 else 3)
        ]
        if memory[held + 2] + memory[_HELD + _JOKERS + 2] and memory[prizes + 16] > prize:
            prize = memory[prizes + 16]
        if prize > best >> 2:
            second = best >> 2
            best = prize << 2 | colour
        elif prize > second:
            second = prize
    return best << 9 | second


@micropython.viper
def weigh(memory: ptr32, theirs: int, drawn: int) -> int:
    """After a whole survey, fill in FEATURES, each summed over the samples.

    The next player holds `theirs` tiles, and the mover draws `drawn`. The features are:

    0, 1   the next player's best points, by a lay that leaves its snake open, or completes it
    2      their best in a second colour
    3, 4   the mover's best points a turn later, in the same two kinds
    5      the same again, where the next player first takes that colour
    6      the mover's best in a second colour
    7-9    for each kept straight or curve, head, or joker, the points that it alone could score
    10     the tiles kept
    """
    for colour in range(4):  # More tiles can always do what fewer can.
        for slot in range(16):
            at = _PRIZES + 17 * colour + slot
            if slot & 3 and memory[at - 1] > memory[at]:
                memory[at] = memory[at - 1]
            if slot > 3 and memory[at - 4] > memory[at]:
                memory[at] = memory[at - 4]
    for at in range(FEATURE_COUNT):
        memory[FEATURES + at] = 0
    for sample in range(SAMPLES):
        reply = int(_choice(memory, sample, theirs, 0))
        own = int(_choice(memory, sample ^ 1, drawn, 1))
        memory[FEATURES + (reply >> 11 & 1)] += reply >> 12
        memory[FEATURES + 2] += reply >> 1 & 255
        if (reply ^ own) >> 9 & 3 == 0:
            if reply >> 11 & 1:  # The snake is gone, so the second colour becomes the first.
                own = (own & 511) << 11
            else:
                memory[FEATURES + 5] += own >> 12
        memory[FEATURES + 3 + (own >> 11 & 1)] += own >> 12
        memory[FEATURES + 6] += own >> 1 & 255
    for shape in range(3):
        slot = 16 if shape == 2 else 4 - 3 * shape
        most = 0
        for colour in range(4):
            points = memory[_PRIZES + 17 * colour + slot] >> 1
            kept = memory[_KEPT + 3 * colour + shape] * SAMPLES
            memory[FEATURES + 7 + (shape >> 1)] += kept * points
            memory[FEATURES + 10] += kept
            if points > most:
                most = points
        memory[FEATURES + 9] += memory[_KEPT + _JOKERS + shape] * SAMPLES * most
    memory[WORK] += WEIGHING
    return 0
