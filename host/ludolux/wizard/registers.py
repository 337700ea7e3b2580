"""Learn a chain of 74HC165s: its three pins, its length, and which switch is on which input."""

import itertools
from collections import Counter
from typing import Any

from ludolux.boards import BoardFile, check_board
from ludolux.errors import UserError
from ludolux.wizard import faults
from ludolux.wizard.findings import Findings, key_name, pin_name
from ludolux.wizard.matrix import Touches
from ludolux.wizard.probe import Contact, Contacts, Probe
from ludolux.wizard.touches import Collector
from ludolux_firmware.config.boardfile import MOST_REGISTERS
from ludolux_firmware.config.build import BUTTONS, GROUND, OK, REGISTER, Build

_LINES = "load", "clock", "data"
_LONGEST = 8 * (MOST_REGISTERS + 1)  # In bits. Past its last register, a chain gives only zeros.


def learn_registers(
    probe: Probe, collector: Collector, start: BoardFile, findings: Findings
) -> BoardFile:
    """`start`, with its `input` put right. It is left as it is if the chain doesn't work."""
    board = start.board
    pins, count = _find_chain(probe, board)
    if count < board.registers[3]:  # Closed switches look like the chain's end.
        collector.ask_to_let_go()
        pins, count = _find_chain(probe, board)
    if _name_broken_chain(board, count, findings):
        findings.faults.append("The switches can't be learnt until that is mended.")
        return start
    probe.watch_registers(pins, 8 * count)
    collector.let_go()
    touches = collector.wired_singly(_unclear)
    before = {key: (driven, sensed) for key, driven, sensed in board.switches}
    contacts = _assign(touches, before, collector.stuck, count)
    _name_faults(touches, contacts, before, collector.stuck, findings)
    _note_changes(board, pins, count, before, contacts, findings)
    table = _table(start.data["input"], pins, count, contacts)
    same = (*pins, count) == board.registers and contacts == before
    return start if same else check_board(start.data | {"input": table}, "the new board file")


def _find_chain(probe: Probe, board: Build) -> tuple[tuple[int, ...], int]:
    """The pins in the order that works, and how many registers answer.

    That is 0 if all that comes is zeros, and -1 if no zeros come to mark the end.
    """
    usual = board.registers[:3]
    found = []
    # To drive the true data pin is to fight a register's output, so that is tried last.
    for pins in sorted(itertools.permutations(usual), key=lambda pins: pins[2] != usual[2]):
        closed = {at for kind, at in probe.watch_registers(pins, _LONGEST) if kind == REGISTER}
        count = max((at // 8 + 1 for at in range(_LONGEST) if at not in closed), default=0)
        if 0 < count <= MOST_REGISTERS:
            return pins, count
        found.append(count)
    probe.watch_registers(usual, 0)
    return usual, -1 if found[0] else 0


def _name_broken_chain(board: Build, count: int, findings: Findings) -> bool:
    load, clock, data = map(pin_name, board.registers[:3])
    expected = board.registers[3]
    if count < 0:
        findings.fault(
            "The registers don't shift",
            [f"{data} never shows the chain's end"],
            f"Check its wire from QH, the clock's from {clock} to every CLK, the wire from each "
            "QH to the next SER, and that every CLK INH and the last SER are on GND.",
        )
    elif count == 0:
        findings.fault(
            "The registers don't load",
            [f"{data} stays low"],
            f"Check the wire from {load} to every SH/LD, the registers' 3.3 V, and their inputs' "
            "pull-up resistors.",
        )
    elif count < expected:
        findings.fault(
            "The chain of registers is short",
            [f"{count} of {expected} answer, counting from the Pico"],
            f"Check register {count + 1}: its power, its SH/LD, and the wire from its QH to the "
            f"SER of register {count}.",
        )
    return count < expected


def _unclear(touches: Touches) -> list[int]:
    """The keys that did not close one input of their own."""
    uses = Counter(contact for touch in touches.values() for contact in touch)
    return [key for key, touch in touches.items() if sum(uses[one] for one in touch) != 1]


def _assign(
    touches: Touches, before: dict[int, Contact], stuck: Contacts, count: int
) -> dict[int, Contact]:
    """An input or a pin for each key. One that is silent gets the likeliest that is left."""
    inputs = [(REGISTER, at) for at in range(8 * count)]
    contacts: dict[int, Contact] = {}

    def give(key: int, candidates: list[Contact]) -> None:
        kinds = (REGISTER, GROUND) if key >= OK else (REGISTER,)
        free = [one for one in candidates if one[0] in kinds and one not in contacts.values()]
        if key not in contacts and free:
            contacts[key] = before[key] if before[key] in free else free[0]

    for key in sorted(touches, key=lambda key: before[key] not in touches[key]):
        give(key, sorted(touches[key]))
    moved = any(contact != before[key] for key, contact in contacts.items())
    for key in touches:
        give(key, [before[key]] if before[key] in stuck or not moved else [])
    for key in touches:
        give(key, sorted(stuck))
    for key in touches:
        give(key, [before[key], *inputs])
        if key not in contacts:
            raise UserError(f"No input of the registers is left for {key_name(key)}.")
    return contacts


def _name_faults(
    touches: Touches,
    contacts: dict[int, Contact],
    before: dict[int, Contact],
    stuck: Contacts,
    findings: Findings,
) -> None:
    silent = [key for key, touch in touches.items() if not touch]
    closed = [key for key in silent if contacts[key] in stuck]
    if 0 < len(closed) < len(silent) and any(contacts[key] != before[key] for key in closed):
        faults.name_stuck_or_dead("switches", silent, findings)
    else:
        faults.name("Stuck switch", [key_name(key) for key in closed], findings)
        faults.name("Dead switch", [key_name(key) for key in silent if key not in closed], findings)
    findings.fault(
        "Joined inputs",
        [
            f"{key_name(key)}, on {' and '.join(map(_input_name, sorted(touches[key])))}"
            for key in _unclear(touches)
            if touches[key]
        ],
        "Look for a solder bridge between inputs, two switches on one, or too strong a magnet.",
    )


def _input_name(contact: Contact) -> str:
    kind, at = contact
    return f"D{at % 8} of register {at // 8 + 1}" if kind == REGISTER else pin_name(at)


def _note_changes(
    board: Build,
    pins: tuple[int, ...],
    count: int,
    before: dict[int, Contact],
    contacts: dict[int, Contact],
    findings: Findings,
) -> None:
    if pins != board.registers[:3]:
        named = ", ".join(f"{line} on GP{pin}" for line, pin in zip(_LINES, pins, strict=True))
        findings.learnt.append(f"The registers have {named}.")
    if count != board.registers[3]:
        findings.learnt.append(f"There are {count} registers.")
    moved = [key for key in sorted(contacts) if contacts[key] != before[key]]
    if moved:
        some = "; ".join(f"{key_name(key)} on {_input_name(contacts[key])}" for key in moved[:4])
        more = f"; and {len(moved) - 4} more" if len(moved) > 4 else ""
        findings.learnt.append(f"Switches are on other inputs: {some}{more}.")


def _table(
    start: dict[str, Any], pins: tuple[int, ...], count: int, contacts: dict[int, Contact]
) -> dict[str, Any]:
    inputs: list[list[int | str | None]] = [[None] * 8 for _ in range(count)]
    buttons = {}
    for key, (kind, at) in sorted(contacts.items()):
        if kind == REGISTER:
            inputs[at // 8][at % 8] = key if key < OK else BUTTONS[key - OK]
        else:
            buttons[BUTTONS[key - OK]] = [at]
    registers = dict(zip(_LINES, pins, strict=True)) | {"inputs": inputs}
    return start | {"registers": registers, "buttons": buttons}
