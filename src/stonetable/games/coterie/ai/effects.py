"""What a Coterie move does, and what every reply to it can do, by the plain rules."""

from collections.abc import Sequence
from functools import cached_property

from stonetable.core.interfaces.coaching import (
    Reason,
)
from stonetable.games.coterie.rules.plain import GRID, SIDES, Board, Tile, Turn, place
from stonetable.games.coterie.rules.position import CoteriePosition


def placement(move: str) -> tuple[str, str]:
    return move[:4], move[5:]


def tile_of(move: str) -> str:
    return move[:4]


def cell_of(move: str) -> str:
    return move[5:]


def studs_of(move: str) -> int:
    return sum(map(int, tile_of(move)))


def open_sides(board: Board, cell: str) -> dict[str, int]:
    """Each empty neighbour of a cell, with the side that faces it."""
    steps = [GRID.step(GRID.numbers[cell], *offset) for offset in SIDES]
    names = {GRID.names[near]: side for side, near in enumerate(steps) if near is not None}
    return {name: side for name, side in names.items() if name not in board}


def options(board: Board, seat: int, hand: Sequence[str]) -> list[Turn]:
    """Every move of `seat`, those that take most first."""
    turns = [
        Turn(f"{tile}@{cell}", seat, place(board, Tile(seat, tile), cell)[1])
        for tile in dict.fromkeys(hand)
        for cell in GRID.names
        if cell not in board
    ]
    return sorted(turns, key=lambda turn: -len(turn.taken))


def moves_from(position: CoteriePosition) -> list[Turn]:
    return options(position.board, position.to_move, position.hands[position.to_move])


def most_taken(turns: list[Turn]) -> int:
    return len(turns[0].taken) if turns else 0


def about(reason: Reason, turn: Turn, step: int, instead: int = 0) -> Reason:
    cells = tuple(sorted(turn.taken))
    return reason._replace(step=step, key=turn.move, cells=cells, instead=instead)


class Line:
    """A move, the line that is expected to follow it, and all the replies that it allows."""

    def __init__(self, positions: Sequence[CoteriePosition]) -> None:
        self.positions = positions
        self.turns = [turn for each in positions[1:] if (turn := each.last_turn) is not None]
        self.move, self.after = self.turns[0].move, positions[1]
        self.cell = cell_of(self.move)
        self.open_sides = open_sides(self.after.board, self.cell)

    @cached_property
    def replies(self) -> list[Turn]:
        return moves_from(self.after)

    @cached_property
    def takeable(self) -> set[str]:
        return {cell for reply in self.replies for cell in reply.taken}

    def owns(self, cell: str) -> bool:
        tile = self.after.board.get(cell)
        return tile is not None and tile.seat == self.turns[0].seat

    def blank_towards(self) -> tuple[str, ...]:
        """The empty cells that the new tile faces with a blank side."""
        return tuple(sorted(at for at, side in self.open_sides.items() if self.move[side] == "0"))

    def can_be_matched(self) -> bool:
        return any(each.waves and self.cell in each.waves[0].coterie for each in self.replies)

    def closed_cells(self) -> list[str]:
        """The empty cells with no empty neighbour."""
        board = self.after.board
        return [cell for cell in GRID.names if cell not in board and not open_sides(board, cell)]
