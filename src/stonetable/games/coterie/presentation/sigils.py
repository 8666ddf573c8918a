"""The mirrored emblem in the middle of each tile. It is decoration, and affects no rule."""

from stonetable.core.randomness import Below, shuffled

SIZE = 7
_RAISED = 14

# The left half and the middle column. Corners stay flat, so that a sigil fits in a circle.
_HALF = [(row, column) for row in range(SIZE) for column in range(4) if column or 0 < row < 6]


def sigil(below: Below) -> list[str]:
    """Seven rows of "#" and ".". A fixed number are raised, so none is nearly empty or full."""
    raised = set(shuffled(_HALF, below)[:_RAISED])
    return [
        "".join(
            "#" if (row, min(column, SIZE - 1 - column)) in raised else "."
            for column in range(SIZE)
        )
        for row in range(SIZE)
    ]
