"""Put the faults of switches into words."""

from ludolux.wizard.findings import Findings, key_name, pin_name
from ludolux.wizard.matrix import Matrix, Touches, both_ways
from ludolux.wizard.probe import Contact, Contacts
from ludolux_firmware.config.build import GROUND, Build

_ADVICE = {
    "Stuck switch": (
        "It is closed with nothing on it. Look for a solder bridge across it, a magnet or steel "
        "near a reed, or a four-legged button wired by two legs that are always joined."
    ),
    "Dead switch": (
        "It never closes. Look for a dry joint or a broken diode. A reed may be cracked, too far "
        "from the magnet, or right under the middle of the square. A Hall switch may lack power, "
        "or answer to one pole only: turn the magnet over."
    ),
    "Backward diode": "Games can't see this switch. Turn its diode to face as the others do.",
    "Missing diode": (
        "Current flows both ways here, so with two more switches closed a fourth shows as a "
        "ghost. Fit a diode, or clear the solder bridge across it."
    ),
    "Miswired switch": "It is not on the wires that the other switches share. Move its leads.",
    "Two switches at once": "The magnet is too strong or too far away, or their leads touch.",
}


def name(title: str, places: list[str], findings: Findings) -> None:
    findings.fault(title, places, _ADVICE[title])


def name_shorts(stuck: Contacts, board: Build, findings: Findings) -> bool:
    """Name lines that are joined for good. True if there are any: they can't be told apart."""
    lines = {pin for _, *ends in board.switches if GROUND not in ends for pin in ends}
    grounded = [pin for other, pin in sorted(stuck) if other == GROUND and pin in lines]
    joined = [(one, other) for one, other in sorted(stuck) if one < other and (other, one) in stuck]
    findings.fault(
        "Short to GND",
        [pin_name(pin) for pin in grounded],
        "Look for a solder bridge to a GND pin, or a wire that touches the back of a panel.",
    )
    findings.fault(
        "Joined pins",
        [_joining(pair) for pair in joined],
        "Look for a solder bridge, bare wires that touch, or a stuck switch with no diode.",
    )
    return bool(grounded or joined)


def _joining(contact: Contact) -> str:
    return " and ".join(map(pin_name, contact))


def name_silence(asked: Touches, stuck: Contacts, board: Build, findings: Findings) -> None:
    """No switch has answered, so the stuck ones can only be named as the starting file has them."""
    expected = {key: (driven, sensed) for key, driven, sensed in board.switches}
    closed: Touches = {key: frozenset() for key in expected if stuck & both_ways(expected[key])}
    if len(stuck) < len(asked):
        findings.faults.append(
            "No switch answers. Check the wire that they share and that the wires are on the "
            "Pico's GPIO pins. For reeds, try a magnet right on the glass."
        )
    name_switches(expected, closed, stuck, findings)


def name_dead_lines(live: Matrix, whole: Matrix, findings: Findings) -> None:
    for word, heard, lines in (
        ("row", live.rows, whole.rows),
        ("column", live.columns, whole.columns),
    ):
        findings.fault(
            f"Dead {word}",
            [
                f"{word} {index + 1}, probably on {pin_name(pin)}"
                for index, pin in sorted(lines.items())
                if index not in heard
            ],
            "None of its switches answers. Check its wire, from the Pico's pin on.",
        )


def name_stuck_or_dead(what: str, keys: list[int], findings: Findings) -> None:
    findings.fault(
        f"Stuck or dead {what}",
        [key_name(key) for key in keys],
        "At least one is always closed, and one never is. A meter across each will tell which.",
    )


def name_switches(
    expected: dict[int, Contact], touches: Touches, stuck: Contacts, findings: Findings
) -> None:
    """Judge each key in `touches` against the contact that the new board file gives it."""
    owners = {way: key for key, contact in expected.items() for way in both_ways(contact)}
    places: dict[str, list[str]] = {title: [] for title in _ADVICE}
    for key, touch in sorted(touches.items()):
        title, detail = _judge(key, expected[key], touch, stuck, owners)
        if title:
            places[title].append(key_name(key) + detail)
    for title, found in places.items():
        name(title, found, findings)
    unnamed = [contact for contact in sorted(stuck) if owners.get(contact) not in touches]
    findings.fault(
        "Something stays closed",
        [f"between {_joining(contact)}" for contact in unnamed],
        "It may be a stuck switch that seems dead, or one in a row or column that does.",
    )


def _judge(
    key: int, contact: Contact, touch: Contacts, stuck: Contacts, owners: dict[Contact, int]
) -> tuple[str, str]:
    own = touch & both_ways(contact)
    others = sorted({owners[other] for other in touch - own if other in owners})
    if stuck & both_ways(contact):
        return "Stuck switch", ""
    if not touch:
        return "Dead switch", ""
    if not own:
        wrong = f"acts as {key_name(others[0])}" if others else f"joins {_joining(min(touch))}"
        return "Miswired switch", f", which {wrong}"
    if len(own) == 2:
        return "Missing diode", ""
    if contact not in own:
        return "Backward diode", ""
    return ("Two switches at once", f", with {key_name(others[0])}") if others else ("", "")
