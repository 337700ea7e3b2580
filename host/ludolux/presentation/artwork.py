"""What a game draws over a board's lights: on paper, on a box's top and on the virtual board."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from ludolux.drawing.shapes import Picture, Shape
from ludolux_firmware.light.geometry import Geometry


@dataclass(frozen=True)
class Artwork:
    """Cells are those of a board of three rows. Pictures are drawn round (0, 0), 100 wide."""

    title: str
    pieces: str = ""  # For each piece that needs a magnet: its seat's letter, or P for a pointer.
    squares: Mapping[int, str] = field(default_factory=dict)  # By cell: its name, if it has one.
    pictures: Mapping[int, Shape] = field(default_factory=dict)  # By cell.
    tracks: Sequence[Sequence[int]] = ()  # The cells that pieces go along, for arrows to join.
    rack: Sequence[str] = ()  # Lines for the inside of a player's screen.
    # A game that lays a small panel out for itself names its areas, as (x, y, across, down) in
    # LEDs, and says how many LEDs a cell has across in its close-up.
    areas: Mapping[str, tuple[int, int, int, int]] = field(default_factory=dict)
    close_up: int = 0
    own_overlay: Callable[[Geometry], Picture] | None = None  # In the place of all the above.
