"""Expectimax for Senet, in viper: the chance that the seat about to throw will win.

At each position the search evaluates every move of all five throws. It follows each throw's best
move for as long as its effort lasts. A throw inherits effort in proportion to its odds, so likely
lines are searched deepest.

A call costs viper as much as forty table reads, so each function takes one step for all the moves
of a position. The search keeps its own stack in `memory`: it can stop after any position and go on
later, and it needs almost none of the Pico's 8 KB stack.

The steps are shaped by viper's compiler. It keeps only a function's first two names in registers,
so a step's busiest variable is its second argument, for which the caller gives 0. It tests a word
for zero faster than it compares two, hence `-` and `^` for `!=`. And it can't compile `-> None`.
"""

from ludolux_engine.compat import const, micropython, ptr8, ptr16, ptr32
from ludolux_engine.games.senet.rules import REBIRTH, THROWS_AGAIN, WATER

CERTAIN = const(0xFFFF)  # The chance of a game that is won.
UNFINISHED = const(-1)
ONE_THROW = const(16)  # The effort that looks one throw ahead.
ODDS = const(0x1014640)  # In 16. Hex digit n, from the right, is for a throw of n.

# Masks of squares, with square 1 in bit 0.
_TRACK = const((1 << 30) - 1)
_UP_TO_HAPPINESS = const((1 << 26) - 1)
_HAPPINESS = const(1 << 25)
_SAFE = const(0b1111 << 25)
_LAST_THREE = const(0b111 << 27)

# A piece is square << 1 | seat, and square 0 is off. `pairs` weighs any two pieces, at
# one << 6 | two, as if seat 0 were about to throw. Viper reads no signed numbers: hence the ZEROs.
PAIR_ZERO = const(128)
_SEATS_EXCHANGED = const(1 << 6 | 1)
_PAIRS_ADDED = const(75)

# `scales` turns a sum of pairs into a lead, and the lead into a chance. The fewer pieces are left,
# the more a square counts, so GAIN and TEMPO go by material: 6 * the other's + the thrower's.
GAIN = const(0)
GAIN_BITS = const(8)
TEMPO = const(36)
TEMPO_ZERO = const(0x8000)
LOGISTIC = const(72)  # The chance at each step of lead, from -LEAD_LIMIT to LEAD_LIMIT.
_LEAD_BITS = const(14)
LEAD_LIMIT = const(1 << _LEAD_BITS - 1)
LEAD_STEP_BITS = const(7)

# An entry in the list of moves. A MOVE is change << 8 | victim's slot << 4 | mover's slot: to make
# it or to unmake it, XOR the change into both slots. A pass changes nothing.
MOVE = const(0)
THROW = const(1)
NEXT_SEAT = const(2)
_MATERIAL = const(3)
VALUE = const(4)  # First the sum of pairs, and then the mover's chance.
ENTRY_SIZE = const(5)

# A frame of the stack, for one position.
_SEAT = const(0)
_EFFORT = const(1)
_STAGE = const(2)  # The throw being searched. 0 before the first, and 7 after the last.
_TOTAL = const(3)  # The chances of the throws that are done, each times its odds.
_BEST_MOVE = const(3)  # By throw, from 1.
_BEST_CHANCE = const(9)  # By throw, from 1.
_FRAME_SIZE = const(16)

# The memory starts with ten slots for the pieces: five of seat 0, then five of seat 1.
_NOBODY = const(10)  # The victim of a move that is no swap.
WORK = const(11)  # One for each move evaluated, and UPKEEP for each position.
UPKEEP = const(8)
_TOP = const(12)
LIST_END = const(13)
_SLOT_AT = const(13)  # By square, from 1. It holds only where a piece stands.
LIST = const(_SLOT_AT + 31)
_ROOT = const(LIST + 25 * ENTRY_SIZE)
MEMORY = const(_ROOT + 10 * _FRAME_SIZE)  # In words. Ten frames hold an effort of 100,000.


@micropython.viper
def _list_moves(memory: ptr32, slot: int, seat: int) -> int:
    """List `seat`'s moves for each throw, or else its pass."""
    own = other = own_left = other_left = 0
    slot = 10
    while slot:
        slot -= 1
        square = memory[slot] >> 1
        if square:
            memory[square + _SLOT_AT] = slot
            if memory[slot] & 1 ^ seat:
                other |= 1 << square - 1
                other_left += 1
            else:
                own |= 1 << square - 1
                own_left += 1
    occupied = own | other
    couples = other & other >> 1
    barred = own | couples | couples << 1 | other & _SAFE
    blockades = couples & other >> 2  # By their first squares.
    stop_a_4 = blockades >> 1
    stop_a_6 = stop_a_4 | blockades >> 2 | blockades >> 3

    entry = LIST
    work = UPKEEP
    throw = 1
    while throw <= 6:
        in_range = _UP_TO_HAPPINESS >> throw | _HAPPINESS | _LAST_THREE & _TRACK >> throw - 1
        walled_in = 0 if throw < 4 else stop_a_4 if throw == 4 else stop_a_6
        untried = own & in_range & ((barred >> throw | walled_in) ^ _TRACK)
        again = int(THROWS_AGAIN) >> throw & 1
        next_seat = seat ^ again ^ 1
        material = other_left * 6 + own_left if again else own_left * 6 + other_left
        slot = seat * 5
        while True:
            move = 0
            memory[entry + _MATERIAL] = material
            if untried:
                while not untried << 1 >> (memory[slot] >> 1) & 1:
                    slot += 1
                square = memory[slot] >> 1
                untried ^= 1 << square - 1
                landing = square + throw
                victim = _NOBODY
                if landing > 30:
                    landing = 0
                    memory[entry + _MATERIAL] -= 1 if again else 6
                elif landing == int(WATER):
                    landing = int(REBIRTH)
                    while occupied >> landing - 1 & 1:
                        landing -= 1
                elif occupied >> landing - 1 & 1:
                    victim = memory[landing + _SLOT_AT]
                move = (square ^ landing) << 9 | victim << 4 | slot
            memory[entry + MOVE] = move
            memory[entry + THROW] = throw
            memory[entry + NEXT_SEAT] = next_seat
            entry += ENTRY_SIZE
            work += 1
            if not untried:
                break
        throw += 2 if throw == 4 else 1
    memory[LIST_END] = entry
    memory[WORK] += work
    return 0


@micropython.viper
def _add_pairs(pairs: ptr8, row: int, memory: ptr32) -> int:
    """Make each move, add up the weights of all pairs of pieces, and unmake it."""
    entry = LIST
    while memory[LIST_END] - entry:
        move = memory[entry + MOVE]
        mover = move & 15
        victim = move >> 4 & 15
        moved = memory[mover]
        swapped = memory[victim]
        memory[mover] = move >> 8 ^ moved
        memory[victim] = move >> 8 ^ swapped
        exchange = memory[entry + NEXT_SEAT] * _SEATS_EXCHANGED
        total = 0
        slot = 5
        while slot:
            row = memory[slot + 4] << 6 ^ exchange  # A piece of seat 1's, with its own side.
            total = (
                pairs[memory[5] ^ row] + pairs[memory[6] ^ row] + pairs[memory[7] ^ row]
                + pairs[memory[8] ^ row] + pairs[memory[9] ^ row] + total
            )  # fmt: skip
            slot -= 1
            row = memory[slot] << 6 ^ exchange  # One of seat 0's, with both sides.
            total = (
                pairs[memory[0] ^ row] + pairs[memory[1] ^ row] + pairs[memory[2] ^ row]
                + pairs[memory[3] ^ row] + pairs[memory[4] ^ row] + pairs[memory[5] ^ row]
                + pairs[memory[6] ^ row] + pairs[memory[7] ^ row] + pairs[memory[8] ^ row]
                + pairs[memory[9] ^ row] + total
            )  # fmt: skip
        memory[entry + VALUE] = total
        memory[mover] = moved
        memory[victim] = swapped
        entry += ENTRY_SIZE
    return 0


@micropython.viper
def _keep_best(memory: ptr32, entry: int, scales: ptr16, frame: int) -> int:
    """Turn each move's sum into the mover's chance, and keep each throw's best in `frame`."""
    seat = memory[frame + _SEAT]
    last_throw = best = 0
    entry = LIST
    while memory[LIST_END] - entry:
        material = memory[entry + _MATERIAL]
        lead = (memory[entry + VALUE] - _PAIRS_ADDED * PAIR_ZERO) * scales[material + GAIN]
        lead = (lead >> GAIN_BITS) + scales[material + TEMPO] - TEMPO_ZERO
        lead = LEAD_LIMIT - lead if memory[entry + NEXT_SEAT] ^ seat else lead + LEAD_LIMIT
        if lead >> _LEAD_BITS or not lead:
            chance = CERTAIN if lead > 0 else 0
        else:
            step = (lead >> LEAD_STEP_BITS) + LOGISTIC
            rise = (scales[step + 1] - scales[step]) * (lead & (1 << LEAD_STEP_BITS) - 1)
            chance = (rise >> LEAD_STEP_BITS) + scales[step]
        memory[entry + VALUE] = chance
        throw = memory[entry + THROW]
        if throw ^ last_throw or chance > best:
            memory[frame + _BEST_CHANCE + throw] = best = chance
            memory[frame + _BEST_MOVE + throw] = memory[entry + MOVE]
            last_throw = throw
        entry += ENTRY_SIZE
    return 0


@micropython.viper
def fill_slots(memory: ptr32, squares: ptr8) -> int:
    """Take the pieces from the squares as the rules keep them: 0, or 1 + seat."""
    for seat in range(2):
        slot = 5 * seat
        for square in range(1, 31):
            if squares[square] == seat + 1:
                memory[slot] = square << 1 | seat
                slot += 1
        for off in range(slot, 5 * seat + 5):
            memory[off] = seat
    return 0


@micropython.viper
def begin(memory: ptr32, seat: int, effort: int) -> int:
    """Start to search the pieces in the slots, with `seat` to throw. Nobody may have won."""
    memory[_TOP] = _ROOT
    memory[_ROOT + _SEAT] = seat
    memory[_ROOT + _EFFORT] = effort
    memory[_ROOT + _STAGE] = memory[_ROOT + _TOTAL] = 0
    return 0


@micropython.viper
def advance(memory: ptr32, pairs: ptr8, scales: ptr16, work: int) -> int:
    """Search on for about `work`. Return the thrower's chance, or UNFINISHED."""
    frame = memory[_TOP]
    pause = memory[WORK] + work
    while memory[WORK] < pause:
        throw = memory[frame + _STAGE]
        if not throw:
            _list_moves(memory, 0, memory[frame + _SEAT])
            _add_pairs(pairs, 0, memory)
            _keep_best(memory, 0, scales, frame)
            throw = memory[frame + _STAGE] = 1
        if throw <= 6:
            chance = memory[frame + _BEST_CHANCE + throw]
            effort = memory[frame + _EFFORT] * (ODDS >> 4 * throw & 15) >> 4
            if effort >= ONE_THROW and chance != CERTAIN:  # Go down into the best move.
                move = memory[frame + _BEST_MOVE + throw]
                memory[move & 15] ^= move >> 8
                memory[move >> 4 & 15] ^= move >> 8
                seat = memory[frame + _SEAT]
                frame += _FRAME_SIZE
                memory[frame + _SEAT] = seat if int(THROWS_AGAIN) >> throw & 1 else seat ^ 1
                memory[frame + _EFFORT] = effort
                memory[frame + _STAGE] = memory[frame + _TOTAL] = 0
                continue
        else:  # Come back up.
            chance = memory[frame + _TOTAL] + 8 >> 4
            if frame == _ROOT:
                return int(chance)
            frame -= _FRAME_SIZE
            throw = memory[frame + _STAGE]
            move = memory[frame + _BEST_MOVE + throw]
            memory[move & 15] ^= move >> 8
            memory[move >> 4 & 15] ^= move >> 8
            if not int(THROWS_AGAIN) >> throw & 1:
                chance = CERTAIN - chance
        memory[frame + _TOTAL] += chance * (ODDS >> 4 * throw & 15)
        memory[frame + _STAGE] = 6 if throw == 4 else throw + 1
    memory[_TOP] = frame
    return UNFINISHED
