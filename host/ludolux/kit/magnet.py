"""Will a piece close its own switch, and no other? An estimate, good to a factor of two or so."""

from dataclasses import dataclass

from ludolux.kit.sensors import Sensor

SLIP_MM = 3  # How far from a square's centre a player may stand a piece.


@dataclass(frozen=True)
class Margins:
    """Fields at a switch, in millitesla."""

    centred: float
    slipped: float  # The weakest, for a piece up to SLIP_MM from the centre.
    neighbours: float  # The strongest that pieces on the eight squares round it can make.
    closes: float  # What the least sensitive switch needs.
    opens: float  # What the most sensitive switch must fall below.

    def warnings(self) -> list[str]:
        weak = "A piece may not close its switch: use a larger magnet or thinner layers."
        strong = "A piece may hold the next switch closed: use a smaller magnet."
        return [weak] * (self.slipped < self.closes) + [strong] * (self.neighbours > self.opens)


def margins(sensor: Sensor, cell_width: float, cell_height: float) -> Margins:
    offset = sensor.offset_mm
    slips = ((SLIP_MM, 0), (-SLIP_MM, 0), (0, SLIP_MM))
    around = [
        sensor.field_mt(offset - column * cell_width, row * cell_height)
        for column in (-1, 0, 1)
        for row in (-1, 0, 1)
        if column or row
    ]
    # With every magnet the same way up, those left of a reed pull against those to its right.
    one_way = max(sum(max(sign * field, 0) for field in around) for sign in (1, -1))
    return Margins(
        centred=sensor.field_mt(offset, 0),
        slipped=min(sensor.field_mt(offset + x, y) for x, y in slips),
        neighbours=one_way,
        closes=sensor.thresholds_mt[0],
        opens=sensor.thresholds_mt[1],
    )
