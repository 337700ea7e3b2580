"""The viper kernel of Delhi's computer player: it lists lays, and weighs what each leaves behind.

It has a leaner board than the rules do. A tile turns whatever passes over or under it in the same
way, like a mirror, so a cell need only hold MIRROR plus the bits that it flips in a heading. Rows
are ROW wide, and a WALL stands for the edge, a tail or a head.

An *end* is `length << 10 | cell << 2 | heading`, or 0 for a snake that can go no further.
A *lay* is `snake << 11 | path`, and a *path* is a 1 followed by two bits for each tile's way.
A *prize* is `points << 1`, plus 1 if the lay completes its snake.
*Tiles* are four bits each. A *hand* has seven bits for each colour, in which its jokers count too:
`any head << 6 | straights << 3 | curves`.

All state is in one array of MEMORY words, at the offsets below. What runs seldom is not viper,
whose code takes four times the heap.
"""

from ludolux_engine.compat import const, micropython, ptr8, ptr32

ROW = const(11)
_CELLS = const(133)
BASKET = const(1)
WALL = const(2)
MIRROR = const(4)

SAMPLES = const(64)  # Hands that stand for the unseen ones.
DEALING = const(1300)  # About the WORK of one `deal`.
_TRIES = const(4)  # At finding a tile that a player would have kept.
_TRYING = const(150)  # The WORK of each.
WEIGHING = const(80 * SAMPLES)  # The WORK of `weigh` and two of `forecast`.
_SHORTLIST = const(48)
_REACH = const(3)  # The longest lay that is foreseen. Few hands hold a longer one.

# The network's table has a byte for each weight: 128 plus 64ths. Each unit's row weighs the
# features. Then, for each number of seats, two rows weigh the features and the units.
FEATURE_COUNT = const(27)
CONSTANT = const(32)  # The last feature's value.
UNITS = const(20)
TERMS = const(FEATURE_COUNT + UNITS)
OUTPUTS = const(UNITS * FEATURE_COUNT)  # Where those rows begin.
GAIN = const(0)  # The first: the points that the mover will yet gain on the others.
SPREAD = const(1)  # The second: the standard deviation of that.

# Given by the caller. The cells being tried out are at 0.
BOARD = const(_CELLS)  # By cell, its content << 4. The low bits are _ARRIVALS.
ENDS = const(BOARD + _CELLS)  # By snake.
COLOURS = const(ENDS + 32)
SNAKES = const(COLOURS + 32)
HAND = const(SNAKES + 1)  # By tile.
UNSEEN = const(HAND + 15)  # By tile, and then their sum.
JOKERS_OUT = const(UNSEEN + 16)  # How many lie on the board.
THEIRS = const(JOKERS_OUT + 1)  # How many tiles the next player holds.
LAST = const(THEIRS + 1)  # Their last turn, as in `Rules.lays`, or 0 if it tells nothing.
JOKER_COST = const(LAST + 1)  # In eighths of a point, for the shortlist's order.
LUCK = const(JOKER_COST + 1)  # Sixteen bits that decide the samples.
# Given back.
WORK = const(LUCK + 1)  # Roughly, microseconds of an RP2040.
LAYS = const(WORK + 1)  # The shortlist, best first and ended by a 0: `rank << 16 | lay`.
FEATURES = const(LAYS + _SHORTLIST + 1)  # And after them, the units.
DEALT = const(FEATURES + TERMS)  # By sample, five tiles at random.
HELD = const(DEALT + SAMPLES)  # By sample, a likely hand for the next player.
ENDS_AFTER = const(HELD + SAMPLES)  # ENDS, after the lay being weighed.
KEPT = const(ENDS_AFTER + 32)  # HAND, after that lay.
# By `colour * 17 + straights * 4 + curves`; the head's is the 17th.
PRIZES = const(KEPT + 15)
JOKERS_LAID = const(PRIZES + 4 * 17)
# The kernel's own.
_ARRIVALS = const(BOARD)  # By cell, a bit for each heading that ends there.
_PILE = const(JOKERS_LAID + 1)  # What is left of UNSEEN to deal.
_SNAKE = const(_PILE + 16)
_LISTING = const(_SNAKE + 1)
MEMORY = const(_LISTING + 1)

_HEAD = const(3)
_JOKERS = const(12)
_EVERY_COLOUR = const(1 | 1 << 7 | 1 << 14 | 1 << 21)
_UP_TO_3 = const(0b11_11_11_10_01_00)  # By count, two bits: that count, or 3 if it is more.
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
        slot += PRIZES + 17 * colour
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
        content = memory[BOARD + cell] >> 4
        memory[cell] = content
        memory[BOARD + cell] = content << 4
    for tile in range(15):
        memory[KEPT + tile] = memory[HAND + tile] if lay else 0
    for slot in range(4 * 17):
        memory[PRIZES + slot] = 0
    end = memory[ENDS + (lay >> 11)]
    path = lay & 2047
    shift = 0
    while path >> shift > 1:
        shift += 2
    points = 0
    memory[JOKERS_LAID] = 0
    while shift:
        shift -= 2
        way = path >> shift & 3
        tile = 3 * memory[COLOURS + (lay >> 11)] + ((way + 1) >> 1)
        if memory[KEPT + tile] == 0:
            tile = _JOKERS + ((way + 1) >> 1)
            memory[JOKERS_LAID] += 1
        memory[KEPT + tile] -= 1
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
        memory[ENDS_AFTER + snake] = 0 if memory[cell] else end
        memory[_ARRIVALS + cell] |= 1 << (end & 3)
    memory[WORK] += 400
    return points


def list_lays(memory: ptr32, snake: int, way: int) -> int:
    """After `play(0)`, add to the shortlist the hand's lays that begin this way on this snake."""
    memory[_SNAKE] = snake
    memory[_LISTING] = 1
    if memory[ENDS_AFTER + snake]:
        _explore(memory, memory[ENDS_AFTER + snake], 1, 0, 1 << way)
    memory[WORK] += 170
    return 0


@micropython.viper
def survey(memory: ptr32, snake: int, until: int) -> int:
    """Find the prizes on offer, from `snake` on, while WORK is under `until`. Return the next."""
    memory[_LISTING] = 0
    while snake < memory[SNAKES] and memory[WORK] < until:
        memory[_SNAKE] = snake
        if memory[ENDS_AFTER + snake]:
            _explore(memory, memory[ENDS_AFTER + snake], 1, 0, 15)
        snake += 1
    for slot in range(64):  # More tiles can always do what fewer can.
        at = PRIZES + slot + (slot >> 4)
        if slot & 3 and memory[at - 1] > memory[at]:
            memory[at] = memory[at - 1]
        if slot & 12 and memory[at - 4] > memory[at]:
            memory[at] = memory[at - 4]
    memory[WORK] += 100
    return snake


@micropython.viper
def holding(hand: int, tiles: int, count: int) -> int:
    """The hand with the first `count` of these tiles added."""
    while count:
        colour = (tiles & 15) * 11 >> 5  # A third, without dividing.
        shape = (tiles & 15) - 3 * colour
        bits = _EVERY_COLOUR if colour == 4 else 1 << 7 * colour
        hand = hand | bits << 6 if shape == 2 else hand + (bits << 3 - 3 * shape)
        tiles >>= 4
        count -= 1
    return hand


@micropython.viper
def _choice(memory: ptr32, hand: int) -> int:
    """The best that a hand can do: `prize << 11 | colour << 9 | best prize of another colour`."""
    best = 0
    second = 0
    for colour in range(4):
        prizes = PRIZES + 17 * colour
        slot = 4 * (_UP_TO_3 >> (hand >> 2 & 14) & 3) + (_UP_TO_3 >> 2 * (hand & 7) & 3)
        prize = memory[prizes + slot]
        head = memory[prizes + 16] * (hand >> 6 & 1)
        if head > prize:
            prize = head
        if prize > best >> 2:
            second = best >> 2
            best = prize << 2 | colour
        elif prize > second:
            second = prize
        hand >>= 7
    return best << 9 | second


@micropython.viper
def _draw(memory: ptr32) -> int:
    """The unseen tiles are dealt right through, which evens out the samples' luck."""
    if memory[_PILE + 15] == 0:
        for tile in range(16):
            memory[_PILE + tile] = memory[UNSEEN + tile]
    memory[LUCK] = (memory[LUCK] * 25173 + 13849) & 0xFFFF
    pick = memory[LUCK] * memory[_PILE + 15] >> 16
    tile = 0
    while pick >= memory[_PILE + tile]:
        pick -= memory[_PILE + tile]
        tile += 1
    memory[_PILE + tile] -= 1
    memory[_PILE + 15] -= 1
    return tile


def deal(memory: ptr32, sample: int) -> int:
    """After a survey of the position as it stands, fill in one sample. Return HELD's tiles.

    A hand in play is not a random one: its owner has spent the tiles that score well, and kept
    the rest. So the next player's first loses its best colour and its jokers. Then it is made to
    fit their LAST lay: as many tiles as they laid are new, and none of the others would have
    added to that lay, or scored more alone.
    """
    if sample == 0 or memory[_PILE + 15] < 5:
        memory[_PILE + 15] = 0
    tiles = 0
    for shift in (16, 12, 8, 4, 0):
        tiles |= _draw(memory) << shift
    tiles >>= 20 - 4 * min(memory[UNSEEN + 15], 5)  # With under five unseen, the rest are repeats.
    memory[DEALT + sample] = tiles
    last = memory[LAST]
    if last:
        best = _choice(memory, holding(0, tiles, 5)) >> 9
        for slot in range(5):
            tile = tiles >> 4 * slot & 15
            # The best colour's head goes too, if the lay completes its snake.
            spent = best == 0 or 0 <= tile - 3 * (best & 3) <= 1 + (best >> 2 & 1)
            if spent or slot < last >> 2 & 7:
                tile = _draw(memory)
            for _ in range(0 if slot < last >> 2 & 7 else _TRIES):
                alone = _choice(memory, holding(0, tile, 1)) >> 12
                if tile < _JOKERS and not 0 <= tile - 3 * (last & 3) <= 1 and alone <= last >> 5:
                    break
                tile = _draw(memory)
                memory[WORK] += _TRYING
            tiles = tiles & ~(15 << 4 * slot) | tile << 4 * slot
    memory[HELD + sample] = holding(0, tiles, memory[THEIRS])
    memory[WORK] += DEALING
    return tiles


def describe(memory: ptr32) -> int:
    """After a whole survey, fill in the FEATURES that need no samples. Return the kept hand.

    Each feature is in 64ths, and scaled to be about as large as a number of points.

    11, 12  for each kept straight or curve, or head, the points that it alone could score
    13      for each kept tile, the longest open snake of its colour
    14-17   the straights, curves, heads and jokers kept
    18, 19  the jokers on the board, and those just laid
    20-22   the open snakes: how many, their whole length, and the longest
    23-25   over the colours: the longest open snake, whether there is one, and the best prize
    26      a constant
    """
    snakes = whole = most = 0
    lengths = 0  # Seven bits for each colour's longest.
    for snake in range(memory[SNAKES]):
        length = memory[ENDS_AFTER + snake] >> 10
        if length:
            snakes += 1
            whole += length
            shift = 7 * memory[COLOURS + snake]
            if length > lengths >> shift & 127:
                lengths = lengths & ~(127 << shift) | min(length, 127) << shift
    for at in range(FEATURES + 11, FEATURES + 18):
        memory[at] = 0
    hand = 0
    for tile in range(15):
        kept = memory[KEPT + tile]
        if kept:
            hand = holding(hand, tile * 0x11111, kept)
            if tile >= _JOKERS:
                memory[FEATURES + 17] += kept * 512
                continue
            colour, shape = tile // 3, tile % 3
            prize = memory[PRIZES + 17 * colour + (16 if shape == 2 else 4 - 3 * shape)]
            memory[FEATURES + 11 + (shape >> 1)] += kept * prize * 16
            memory[FEATURES + 13] += kept * (lengths >> 7 * colour & 127) * 32
            memory[FEATURES + 14 + shape] += kept * 256
    longests = colours = prizes = 0
    for colour in range(4):
        length = lengths >> 7 * colour & 127
        if length:
            most = length if length > most else most
            longests += length
            colours += 1
            prizes += memory[PRIZES + 17 * colour + 15]
    memory[FEATURES + 18] = (memory[JOKERS_OUT] + memory[JOKERS_LAID]) * 256
    memory[FEATURES + 19] = memory[JOKERS_LAID] * 512
    memory[FEATURES + 20] = snakes * 64
    memory[FEATURES + 21] = whole * 32
    memory[FEATURES + 22] = most * 64
    memory[FEATURES + 23] = longests * 32
    memory[FEATURES + 24] = colours * 256
    memory[FEATURES + 25] = prizes * 16
    memory[FEATURES + 26] = CONSTANT * 64
    memory[WORK] += 1000 + 60 * snakes
    return hand


@micropython.viper
def weigh(memory: ptr32, kept: int, drawn: int) -> int:
    """Fill in the other FEATURES, if the mover draws `drawn` tiles. Each sums over the samples.

    0, 1    the next player's best points, by a lay that leaves its snake open, or completes it
    2       their best in a second colour
    3       their best, where that leaves open a colour that the mover holds
    4, 5    the best of a random hand, in the same two kinds
    6, 7    the mover's best a turn later, in the same two kinds
    8       the same again, where the next player first takes that colour
    9       the mover's best in a second colour
    10      how far the mover's best falls short of 8
    """
    for at in range(11):
        memory[FEATURES + at] = 0
    for sample in range(SAMPLES):
        fresh = int(_choice(memory, holding(0, memory[DEALT + sample], memory[THEIRS])))
        reply = int(_choice(memory, memory[HELD + sample]))
        hand = int(holding(kept, memory[DEALT + (sample ^ 1)], drawn))
        own = int(_choice(memory, hand))
        completes = reply >> 11 & 1
        memory[FEATURES + completes] += reply >> 12
        memory[FEATURES + 2] += reply >> 1 & 255
        if completes == 0 and hand >> 7 * (reply >> 9 & 3) & 127:
            memory[FEATURES + 3] += reply >> 12
        memory[FEATURES + 4 + (fresh >> 11 & 1)] += fresh >> 12
        if (reply ^ own) >> 9 & 3 == 0:
            if completes:  # The snake is gone, so the second colour becomes the first.
                own = (own & 511) << 11
            else:
                memory[FEATURES + 8] += own >> 12
        memory[FEATURES + 6 + (own >> 11 & 1)] += own >> 12
        memory[FEATURES + 9] += own >> 1 & 255
        if own >> 12 < 8:
            memory[FEATURES + 10] += 8 - (own >> 12)
    memory[WORK] += WEIGHING
    return 0


@micropython.viper
def _total(memory: ptr32, table: ptr8, row: int, terms: int) -> int:
    """The weighted sum of the first `terms` features and units, in 64ths of a point."""
    result = 0
    for at in range(terms):
        result += (table[row + at] - 128) * memory[FEATURES + at]
    return result >> 6


def forecast(memory: ptr32, table: ptr8, seats: int, row: int) -> int:
    """After `weigh`, the network's GAIN or SPREAD. GAIN comes first."""
    if row == GAIN:
        for unit in range(UNITS):
            level = _total(memory, table, unit * FEATURE_COUNT, FEATURE_COUNT)
            memory[FEATURES + FEATURE_COUNT + unit] = level if level > 0 else 0
    return _total(memory, table, OUTPUTS + (2 * seats - 4 + row) * TERMS, TERMS)
