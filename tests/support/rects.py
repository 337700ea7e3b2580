"""How two rectangles of a drawing lie."""


def holds(outer, inner):
    outer = outer.grown(0.02)
    return outer.x <= inner.x <= inner.right <= outer.right and (
        outer.y <= inner.y <= inner.bottom <= outer.bottom
    )


def apart(one, other):
    return max(one.x - other.right, other.x - one.right, one.y - other.bottom, other.y - one.bottom)
