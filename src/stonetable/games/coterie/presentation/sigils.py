"""The mirrored emblem in the middle of each tile. It is for looks, and no rule reads it."""

from stonetable.core.randomness import Below, shuffled

SIZE = 7
_RAISED = 14

# The left half and the spine. The corners stay bare, so that a sigil fits a round medallion.
_HALF = [(row, column) for row in range(SIZE) for column in range(4) if column or 0 < row < 6]


def sigil(below: Below) -> list[str]:
    """Seven rows of "#" and ".". A fixed number are raised, so that none is bare or a blot."""
    raised = set(shuffled(_HALF, below)[:_RAISED])
    return [
        "".join(
            "#" if (row, min(column, SIZE - 1 - column)) in raised else "."
            for column in range(SIZE)
        )
        for row in range(SIZE)
    ]
