"""The cells of a square board. They are numbered from a1, along each rank in turn."""

from stonetable.core.errors import MalformedMoveError, quote


class Grid:
    """
    >>> grid = Grid(4)
    >>> grid.names[5], grid.step(5, 0, 1), grid.step(3, 1, 0)
    ('b2', 9, None)
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self.files = "abcdefgh"[:size]
        self.names = tuple(f"{file}{rank + 1}" for rank in range(size) for file in self.files)
        self.numbers = {name: cell for cell, name in enumerate(self.names)}
        self.rows = [self.names[rank * size : (rank + 1) * size] for rank in reversed(range(size))]
        """From the top."""

    def step(self, cell: int, east: int, north: int) -> int | None:
        """The cell at that offset, or None off the board: nothing wraps round an edge."""
        file, rank = cell % self.size + east, cell // self.size + north
        return rank * self.size + file if 0 <= file < self.size and 0 <= rank < self.size else None

    def parse(self, name: str) -> int:
        cell = self.numbers.get(name.strip().lower())
        if cell is None:
            raise MalformedMoveError(
                f"There is no cell {quote(name)}. Cells run from a1 to {self.names[-1]}."
            )
        return cell
