"""The twelve ways in which one family's Senet differs from another's."""


class Options:
    """The standard rules, until `house_rules.read` sets others. See docs/reference/senet.md."""

    text = "standard"  # The `rules` header that gives these options, at its shortest.

    pieces = 5
    none_up = 6
    opening = "plain"
    hit = "swap"
    blockade = True
    backward = False
    happiness = "exact"
    safe: "tuple[int, ...]" = (26, 27, 28, 29)
    water = "rebirth"
    leave = "exact"
    last = "step"
    gather = False
