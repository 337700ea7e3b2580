"""Follow each chain of LEDs: light the first LED that is not placed yet, and ask where it is."""

from ludolux.errors import UserError
from ludolux.wizard import parts
from ludolux.wizard.dialogue import Dialogue, Question, menu
from ludolux.wizard.findings import pin_name
from ludolux.wizard.painter import GREEN, RED, WHITE, Painter
from ludolux.wizard.parts import Lanes, Part
from ludolux_firmware.light.geometry import Geometry

_DARK, _ELSEWHERE = -1, -2
_COURSES = {
    ("rows", True): "Left or right of it, and no green light is next to the white one",
    ("rows", False): "Left or right of it, and a green light is next to the white one",
    ("columns", True): "Nearer or farther than it, and no green light is next to the white one",
    ("columns", False): "Nearer or farther than it, and a green light is next to the white one",
    None: "None of these",
}


class Misfit(Exception):
    """The LEDs are not cut into the rectangles that were tried."""


class Tracer:
    """`start` is the lanes of the starting file, and `grids` the rectangles to look for."""

    def __init__(
        self, painter: Painter, talk: Dialogue, start: Lanes, grids: list[Part], geometry: Geometry
    ) -> None:
        self._painter, self._talk, self._geometry = painter, talk, geometry
        self._start = {lane["pin"]: lane["chain"] for lane in start}
        self._shapes = grids + parts.runs_as_cut(start, geometry)
        self._entries = parts.entries(self._shapes, geometry)
        self._chains: dict[int, list[Part]] = {pin: [] for pin in self._start}

    def keep_grids(self, lanes: Lanes) -> None:
        """Take each chain as known, up to its last rectangle."""
        for lane in lanes:
            chain = self._chains[lane["pin"]] = list(lane["chain"])
            while chain and chain[-1]["part"] != "grid":
                chain.pop()

    def trace(self) -> Lanes:
        """The lanes take turns, so that a whole board is done before any has to be found dark."""
        going = list(self._chains)
        while going and self._missing():
            pin = going.pop(0)
            self._pass_gaps(pin)
            if part := self._next_part(pin):
                self._chains[pin].append(part)
                going.append(pin)
        self._insist_on_all_but_racks()
        for pin in self._chains:
            self._pass_gaps(pin)
        return [{"pin": pin, "chain": chain} for pin, chain in self._chains.items() if chain]

    def _missing(self) -> list[Part]:
        placed = [parts.shape(part) for chain in self._chains.values() for part in chain]
        return [shape for shape in self._shapes if shape not in placed]

    def _pass_gaps(self, pin: int) -> None:
        """Nobody can see a hidden LED, so those stay where the starting file has them."""
        chain = self._chains[pin]
        for part in self._start[pin][len(chain) :]:
            if part["part"] != "gap":
                return
            chain.append(part)

    def _next_part(self, pin: int) -> Part | None:
        at = sum(len(parts.leds(part, self._geometry)) for part in self._chains[pin])
        self._painter.show({(pin, at): WHITE})
        led = self._talk.ask(self._where())
        if led == _ELSEWHERE:
            raise Misfit
        if led == _DARK:
            return None
        part = self._entries[led]
        return part | self._course(part, pin, at) if part["part"] == "grid" else part

    def _where(self) -> Question:
        missing = self._missing()
        labels = {
            led: str(number)
            for number, (led, part) in enumerate(self._entries.items(), 1)
            if parts.shape(part) in missing
        }
        text = (
            "\nOne LED is lit, in white. Where is it?\n"
            f"{parts.draw_map(labels, self._shapes, self._geometry)}\n"
            "Type its number, 0 if none is lit, or x if it is somewhere else:"
        )
        answers = {label: led for led, label in labels.items()} | {"0": _DARK, "x": _ELSEWHERE}
        return Question("where", text, answers)

    def _course(self, grid: Part, pin: int, at: int) -> Part:
        """How the data runs on from its corner. Either way round, a green LED starts line two."""
        sides = grid["width"], grid["height"]
        if min(sides) == 1:
            return {}
        pitch, turn = 1 + grid.get("skip", 0), grid.get("skip_at_turn", 0)
        picture = {(pin, at + (side - 1) * pitch + turn + 1): GREEN for side in sides}
        picture |= {(pin, at + step * pitch): RED for step in range(1, min(*sides, 5))}
        self._painter.show(picture | {(pin, at): WHITE})
        text = "Where are the red lights, seen from the white one?"
        course = self._talk.ask(menu("course", text, _COURSES))
        if course is None:
            raise Misfit
        return {"along": course[0], "serpentine": course[1]}

    def _insist_on_all_but_racks(self) -> None:
        names = [
            parts.name(part, self._geometry)
            for part in self._missing()
            if not parts.is_optional(part, self._geometry)
        ]
        if names:
            empty = [pin for pin, chain in self._chains.items() if not chain]
            ends = " ".join(map(self._describe_end, empty or self._chains))
            raise UserError(
                f"No light reaches {', '.join(names)}. {ends} Check the joints and the power "
                "there, and that the data goes in at DIN. If hidden, spare LEDs come next, "
                "list them as a gap in a board file, and give that to --board."
            )

    def _describe_end(self, pin: int) -> str:
        lit = [part for part in self._chains[pin] if part["part"] != "gap"]
        if not lit:
            return f"Nothing lights on {pin_name(pin)}."
        return (
            f"The chain on {pin_name(pin)} stops in or after {parts.name(lit[-1], self._geometry)}."
        )
