"""The rules of Coterie, stated simply. `packed` is the fast form, and is tested against this.

A tile is written as its four notches, north first and then clockwise: "2103".
"""

from typing import Any, Final, NamedTuple

from stonetable.core.grid import Grid

GRID: Final = Grid(4)
HAND_SIZE: Final = 8
STRONGEST: Final = 3
SIDES: Final = ((0, 1), (1, 0), (0, -1), (-1, 0))
"""The (east, north) offset of the cell that each notch points at."""

FACING: Final = {
    name: [
        (side, GRID.names[near])
        for side, (east, north) in enumerate(SIDES)
        if (near := GRID.step(cell, east, north)) is not None
    ]
    for cell, name in enumerate(GRID.names)
}
"""For each cell, its (side, neighbour) pairs."""
_WEAR: Final = str.maketrans("123", "012")


class Tile(NamedTuple):
    """A tile on the board: who owns it, and the notches that it has left."""

    seat: int
    notches: str


class Wave(NamedTuple):
    """The cells taken in one wave of a cascade."""

    converted: tuple[str, ...]
    coterie: tuple[str, ...]
    challenges: tuple[tuple[str, str], ...]
    """Each challenge that took a tile, as (firing cell, taken cell)."""


class Turn(NamedTuple):
    move: str
    seat: int
    waves: tuple[Wave, ...]
    """Only the waves that take something."""

    @property
    def taken(self) -> tuple[str, ...]:
        return tuple(cell for wave in self.waves for cell in wave.converted + wave.coterie)

    def to_json(self) -> dict[str, Any]:
        waves = [{"converted": list(w.converted), "coterie": list(w.coterie)} for w in self.waves]
        return {"move": self.move, "waves": waves}


Board = dict[str, Tile]

_NOTHING: Final = Wave((), (), ())


def worn(notches: str) -> str:
    """
    >>> worn("2103")
    '1002'
    """
    return notches.translate(_WEAR)


def place(before: Board, tile: Tile, cell: str) -> tuple[Board, tuple[Wave, ...]]:
    """Put a tile on an empty cell and run its cascade to the end."""
    board = {**before, cell: tile}
    waves: list[Wave] = []
    wave = _fire(board, (cell,), tile.seat)
    while wave.challenges:
        waves.append(wave)
        for taken in wave.converted + wave.coterie:
            board[taken] = Tile(tile.seat, board[taken].notches)
        firing = wave.coterie
        wave = _fire(board, firing, tile.seat)
        for fired in firing:
            board[fired] = Tile(tile.seat, worn(board[fired].notches))
    return board, tuple(waves)


def _fire(board: Board, firing: tuple[str, ...], seat: int) -> Wave:
    """Resolve all the challenges of one wave at once, without changing the board."""
    challenges: list[tuple[str, str]] = []
    equal: set[str] = set()
    for cell in firing:
        for side, target in FACING[cell]:
            if target not in board or board[target].seat == seat:
                continue
            # Single digits compare in the same order as text and as numbers.
            attack, defence = board[cell].notches[side], board[target].notches[side - 2]
            if attack != "0" and attack >= defence:
                challenges.append((cell, target))
                if attack == defence:
                    equal.add(target)
    if not challenges:
        return _NOTHING
    taken = {target for _, target in challenges}
    return Wave(tuple(sorted(taken - equal)), tuple(sorted(equal)), tuple(challenges))
