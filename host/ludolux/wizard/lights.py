"""Learn the LEDs: show the test pattern, and trace the chains until it looks right."""

import contextlib

from ludolux.boards import BoardFile, check_board
from ludolux.errors import UserError
from ludolux.wizard import parts, pattern
from ludolux.wizard.chains import Misfit, Tracer
from ludolux.wizard.colours import learn_order
from ludolux.wizard.dialogue import Dialogue, menu
from ludolux.wizard.findings import Findings, pin_name
from ludolux.wizard.painter import Painter, locate
from ludolux.wizard.parts import Lanes, Part
from ludolux_firmware.light.geometry import Geometry


def learn_lights(
    painter: Painter, talk: Dialogue, start: BoardFile, findings: Findings
) -> BoardFile:
    """`start`, with its `leds` put right."""
    learn_order(painter, talk)
    file = start
    lanes, geometry = start.data["leds"]["lanes"], start.board.geometry
    verdict = _judge(painter, talk, file)
    for grids in _cuts(lanes, geometry):
        if verdict in ("right", "dark"):
            break
        learnt = file.data["leds"]["lanes"]
        if verdict == "racks":
            tracer = Tracer(painter, talk, lanes, parts.grids(learnt), geometry)
            tracer.keep_grids(learnt)
        else:
            tracer = Tracer(painter, talk, lanes, grids, geometry)
        with contextlib.suppress(Misfit):
            file = _with_leds(file, lanes=tracer.trace())
            verdict = _judge(painter, talk, file)
        if verdict not in ("right", "dark"):
            talk.say("\nThat doesn't fit yet.")
    if verdict == "dark":
        _name_dark_parts(talk, file, findings)
    elif verdict != "right":
        raise UserError(
            "The LEDs are in no order that the wizard knows. Check that each length has the "
            "right number of LEDs. For other sizes, or spare LEDs between the lengths, describe "
            "them in a board file and give it to --board: see docs/reference/board-files.md."
        )
    if painter.order != start.board.order:
        findings.learnt.append(f"The LEDs take their colours in the order {painter.order}.")
        file = _with_leds(file, order=painter.order)
    _note_chains(start, file, findings)
    return file


def _with_leds(file: BoardFile, **changes: object) -> BoardFile:
    return check_board(file.data | {"leds": file.data["leds"] | changes}, "the new board file")


def _cuts(lanes: Lanes, geometry: Geometry) -> list[list[Part]]:
    """The rectangles to try, in turn. The rows of a strip can be joined in any order."""
    own = parts.grids(lanes)
    if not parts.is_one_led_a_cell(geometry):
        return _panel_cuts(own, geometry)
    if any(grid.get("skip_at_turn") for grid in own):
        return [own] * 3
    whole = own[0] | {"x": 0, "y": 0, "width": 10, "height": geometry.height}
    return [own, [whole | {"y": y, "height": 1} for y in range(geometry.height)], [whole]]


def _panel_cuts(own: list[Part], geometry: Geometry) -> list[list[Part]]:
    """A panel may be one piece, or tiled from blocks. Each cut gets a second try."""
    if any(grid.get("skip") or grid.get("skip_at_turn") for grid in own):
        return [own] * 3
    other = parts.tiles(geometry, parts.BLOCK, parts.BLOCK)
    if len(own) == len(other):
        high = min(geometry.height, 2 * parts.BLOCK)
        other = parts.tiles(geometry, parts.PANEL_LEDS // high, high)
    return [own, other] * 2


def _judge(painter: Painter, talk: Dialogue, file: BoardFile) -> str:
    board = file.board
    options = {"right": "Yes", "wrong": "No, it is turned, mirrored or scrambled"}
    if board.geometry.needed < board.geometry.leds:
        options["racks"] = "The panels are right, but the racks differ or are not fitted"
    options["dark"] = "It is in order, but some LEDs are dark"
    options["colours"] = "It is in order, but in other colours"
    question = menu(
        "pattern", f"{pattern.describe(board)}\nDoes the board look like this?", options
    )
    while True:
        painter.sweep([locate(step, board) for step in pattern.steps(board.geometry)])
        verdict: str = talk.ask(question)
        if verdict != "colours":
            return verdict
        learn_order(painter, talk)


def _name_dark_parts(talk: Dialogue, file: BoardFile, findings: Findings) -> None:
    geometry = file.board.geometry
    options: dict[tuple[int, ...], str] = {
        tuple(
            parts.leds(part, geometry)
        ): f"{parts.name(part, geometry)}, on {pin_name(lane['pin'])}"
        for lane in file.data["leds"]["lanes"]
        for part in lane["chain"]
        if part["part"] != "gap"
    }
    options[()] = "I can't tell"
    places, text = [], "Where are LEDs dark?"
    while len(options) > 1 and (leds := talk.ask(menu("dark", text, options))):
        places.append(options.pop(leds))
        text, options[()] = "Where else?", "nowhere else"
    findings.fault(
        "Dark LEDs",
        places or ["somewhere on the test pattern"],
        "If a chain is dark from one LED on, that LED or the joint before it is bad. "
        "If a whole part is dark, check its power too.",
    )


def _note_chains(start: BoardFile, file: BoardFile, findings: Findings) -> None:
    geometry, before = file.board.geometry, dict(start.board.lanes)
    for lane, (pin, leds) in zip(file.data["leds"]["lanes"], file.board.lanes, strict=True):
        if leds != before[pin]:
            named = [_describe(part, geometry) for part in lane["chain"] if part["part"] != "gap"]
            findings.learnt.append(f"{pin_name(pin)} feeds {', then '.join(named)}.")
    lost = start.board.racks & ~file.board.racks
    if seats := [seat for at, seat in enumerate("ABCD") if lost >> at & 1]:
        findings.learnt.append(
            f"There is no rack for {', '.join(seats)}: holding PEEK shows that hand. If you have "
            "fitted one, check its cable and run `ludolux setup` again."
        )


def _describe(part: Part, geometry: Geometry) -> str:
    name = parts.name(part, geometry)
    if part["part"] != "grid":
        return name + (" (from the right)" if part.get("reversed") else "")
    corner = part.get("first", "top-left").replace("top-", "far ").replace("bottom-", "near ")
    if part["height"] == 1:
        return f"{name} (from the {corner.split()[1]})"
    course = "to and fro" if part.get("serpentine", True) else "all one way"
    return f"{name} (from the {corner}, in {part.get('along', 'rows')} that run {course})"
