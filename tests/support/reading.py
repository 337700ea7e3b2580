"""Read a simulated panel's text as a person would, from the light that it gives."""

from ludolux_firmware.light.font import columns_of


def read_out(rig, text, within_ms=8000):
    """Do all of these words come into view in order, at one height, in this time?"""
    geometry, wanted = rig.board.geometry, columns_of(text)
    width = geometry.width
    span = min(len(wanted), width - 2)
    seen = [0] * (geometry.height - 4)  # By height: how many windows onto the words have shown.
    for _ in range(within_ms // 32):
        rig.run(32, 16_000)
        lit = [max(colour) > 1 for colour in rig.rp2.colours()]
        for top, count in enumerate(seen):
            columns = bytes(
                sum(lit[(top + row) * width + x] << row for row in range(5)) for x in range(width)
            )
            while wanted[count : count + span] in columns:
                count = seen[top] = count + 1
                if count + span > len(wanted):
                    return True
    return False
