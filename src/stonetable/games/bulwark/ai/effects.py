"""What a Bulwark move does, and what every reply to it can do, by the plain rules."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from stonetable.core.interfaces.coaching import (
    Reason,
)
from stonetable.games.bulwark.rules.board import BoardState, Strike, Turn
from stonetable.games.bulwark.rules.geometry import GRID
from stonetable.games.bulwark.rules.notation import MOVES, PLACEMENTS
from stonetable.games.bulwark.rules.position import BulwarkPosition


def placement(move: str) -> tuple[str, str]:
    return unit_of(move), cell_of(move)


def unit_of(move: str) -> str:
    return PLACEMENTS[move].unit


def cell_of(move: str) -> str:
    return GRID.names[PLACEMENTS[move].cell]


def hits_on(turn: Turn, owner: int) -> list[Strike]:
    return [s for s in turn.strikes if s.target and s.target.seat == owner and s.damage]


def breaks_of(turn: Turn, owner: int) -> list[Strike]:
    return [strike for strike in hits_on(turn, owner) if strike.breaks]


def enemies_broken(turn: Turn) -> int:
    return len(breaks_of(turn, 1 - turn.seat))


def points_of(turn: Turn) -> int:
    return enemies_broken(turn) - len(breaks_of(turn, turn.seat))


def damage_of(turn: Turn) -> int:
    return sum([strike.damage for strike in hits_on(turn, 1 - turn.seat)])


def scored(line: list[Turn]) -> list[int]:
    """The points that each seat scores in a whole line, the first mover's first."""
    seat = line[0].seat
    return [sum(len(breaks_of(turn, owner)) for turn in line) for owner in (1 - seat, seat)]


def power_of(board: BoardState, unit: str) -> int:
    return sum([damage for _, _, damage in board.rules.units[unit].strikes])


def options(board: BoardState, seat: int, units: Iterable[str]) -> list[Turn]:
    """Every placement of these units that hits an enemy, those that score most first."""
    enemies = {cell for cell, each in enumerate(board.crystals) if each and each.seat != seat}
    turns = [
        board.strike(seat, move)
        for unit in sorted(set(units))
        for cell in board.empty
        for move, reach in zip(MOVES[unit][cell], board.rules.reaches[unit][cell], strict=False)
        if any(target in enemies for target, _, _ in reach)
    ]
    return sorted(filter(damage_of, turns), key=lambda turn: -points_of(turn))


def moves_from(position: BulwarkPosition) -> list[Turn]:
    return options(position.board_state, position.to_move, position.decks[position.to_move])


def most_of(turns: list[Turn], count: Callable[[Turn], int]) -> int:
    return max(map(count, turns), default=0)


def about(reason: Reason, turn: Turn, strikes: list[Strike], step: int, instead: int = 0) -> Reason:
    strikes = sorted(strikes, key=lambda strike: strike.cell)
    return reason._replace(
        step=step,
        key=turn.move,
        cells=tuple([strike.cell for strike in strikes]),
        pieces=tuple([strike.target.unit for strike in strikes if strike.target]),
        instead=instead,
    )


class Line:
    """A move, the line that is expected to follow it, and all the replies that it allows."""

    def __init__(self, positions: Sequence[BulwarkPosition]) -> None:
        self.positions = positions
        self.turns = [turn for each in positions[1:] if (turn := each.last_turn) is not None]
        self.turn, self.after = self.turns[0], positions[1]
        self.unit, self.cell = placement(self.turn.move)

    @cached_property
    def replies(self) -> list[Turn]:
        return moves_from(self.after)

    @cached_property
    def breakable(self) -> set[str]:
        return {each.cell for reply in self.replies for each in breaks_of(reply, self.turn.seat)}

    def breaking(self, cell: str) -> list[Turn]:
        """The replies that break the crystal there. The one that is expected comes first."""
        replies = [*self.turns[1:2], *self.replies]
        return [r for r in replies if any(s.cell == cell for s in breaks_of(r, self.turn.seat))]

    def struck_from(self) -> set[str]:
        """The cells from which a reply can hit the new crystal."""
        return {cell_of(reply.move) for reply in self.replies if self.cell in reply.hits}
