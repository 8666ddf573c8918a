"""The rules of Coterie, stated plainly. `packed` is the fast form, and is tested against this.

A tile is its four notches as text, north first and then clockwise: "2103".
"""

from typing import Any, Final, NamedTuple

from stonetable.core.grid import Grid

GRID: Final = Grid(4)
HAND_SIZE: Final = 8
STRONGEST: Final = 3
SIDES: Final = ((0, 1), (1, 0), (0, -1), (-1, 0))
"""The step east and north to the cell that each notch points at."""

_FACING: Final = {
    name: [
        (side, GRID.names[near])
        for side, (east, north) in enumerate(SIDES)
        if (near := GRID.step(cell, east, north)) is not None
    ]
    for cell, name in enumerate(GRID.names)
}
"""By cell: each side that has a neighbour, and that neighbour."""
_WEAR: Final = str.maketrans("123", "012")


class Rules(NamedTuple):
    variant: str
    bonus: int = 0
    """What seat 0 adds to its score."""
    budgets: tuple[int, ...] = (4, 4, 5, 5, 6, 6, 7, 8)
    """The studs on each tile of a hand."""


CLASSIC: Final = Rules("classic")
EVEN: Final = Rules("even", bonus=3)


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
    """Judge all the challenges of one wave, on the board as it stands."""
    challenges: list[tuple[str, str]] = []
    equal: set[str] = set()
    for cell in firing:
        for side, target in _FACING[cell]:
            if target not in board or board[target].seat == seat:
                continue
            # Digits compare as their numbers do.
            attack, defence = board[cell].notches[side], board[target].notches[side - 2]
            if attack != "0" and attack >= defence:
                challenges.append((cell, target))
                if attack == defence:
                    equal.add(target)
    if not challenges:
        return _NOTHING
    taken = {target for _, target in challenges}
    return Wave(tuple(sorted(taken - equal)), tuple(sorted(equal)), tuple(challenges))
