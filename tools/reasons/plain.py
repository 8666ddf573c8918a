"""Every legal move and its effect, read from the boards before and after it, and plain minimax."""

from functools import cached_property
from typing import Any, NamedTuple

from stonetable.core.position import Position
from stonetable.games.bulwark.rules.geometry import FACINGS
from stonetable.games.bulwark.rules.geometry import GRID as BULWARK_GRID
from stonetable.games.coterie.rules.plain import GRID as COTERIE_GRID
from stonetable.games.coterie.rules.plain import Tile, place


class FalseClaimError(AssertionError):
    pass


def claim(is_true: object, says: str) -> None:
    if not is_true:
        raise FalseClaimError(f"It is not true that {says}.")


def piece_of(move: str) -> str:
    return move.partition("@")[0]


def cell_of(move: str) -> str:
    return move.partition("@")[2][:2]


class Step(NamedTuple):
    """What one move does."""

    move: str
    after: "Table"
    won: frozenset[str]
    """The other seat's cells that it takes or breaks."""
    lost: frozenset[str] = frozenset()
    """Its own seat's cells that it breaks."""
    hurt: tuple[tuple[str, int], ...] = ()
    """The damage that it deals to each enemy."""
    hurt_own: frozenset[str] = frozenset()
    matched: frozenset[str] = frozenset()
    """The tiles that it matches itself, and that therefore fire."""
    cascades: bool = False

    @property
    def piece(self) -> str:
        return piece_of(self.move)

    @property
    def cell(self) -> str:
        return cell_of(self.move)

    @property
    def damage(self) -> int:
        return sum(damage for _, damage in self.hurt)


class Table:
    """A board and what each seat has left to play. In Bulwark that is the whole reserve."""

    def __init__(self, state: Any, pieces: tuple[tuple[str, ...], ...], seat: int) -> None:
        self.state = state
        self.pieces = pieces
        self.seat = seat
        self.is_coterie = isinstance(state, dict)

    @classmethod
    def of(cls, position: Any) -> "Table":
        if position.game == "coterie":
            return cls(position.board, position.hands, position.to_move)
        return cls(position.board_state, position.decks, position.to_move)

    @cached_property
    def board(self) -> dict[str, Any]:
        return dict(self.state if self.is_coterie else self.state.by_cell_name())

    def passed(self) -> "Table":
        """The same table, with the other seat to move."""
        return Table(self.state, self.pieces, 1 - self.seat)

    @cached_property
    def steps(self) -> dict[str, Step]:
        grid = COTERIE_GRID if self.is_coterie else BULWARK_GRID
        moves = [
            f"{piece}@{cell}{facing}"
            for piece in set(self.pieces[self.seat])
            for cell in grid.names
            if cell not in self.board
            for facing in self._facings(piece)
        ]
        return {move: self.play(move) for move in sorted(moves)}

    def _facings(self, piece: str) -> list[str]:
        return [""] if self.is_coterie or piece == "tower" else [f":{each}" for each in FACINGS]

    def most(self) -> int:
        """The most that one move takes or breaks."""
        return max((len(step.won) for step in self.steps.values()), default=0)

    def most_damage(self) -> int:
        return max((step.damage for step in self.steps.values()), default=0)

    def winning(self, cell: str) -> list[Step]:
        return [step for step in self.steps.values() if cell in step.won]

    def winnable(self) -> set[str]:
        return {cell for step in self.steps.values() for cell in step.won}

    def play(self, move: str) -> Step:
        seat, old, pieces = self.seat, self.board, [list(each) for each in self.pieces]
        claim(cell_of(move) not in old and piece_of(move) in pieces[seat], f"{move} can be played")
        pieces[seat].remove(piece_of(move))
        left = tuple(map(tuple, pieces))
        if self.is_coterie:
            new, waves = place(old, Tile(seat, piece_of(move)), cell_of(move))
            won = frozenset(cell for cell in old if old[cell].seat != new[cell].seat)
            matched = frozenset(waves[0].coterie if waves else ())
            after = Table(new, left, 1 - seat)
            return Step(move, after, won, matched=matched, cascades=len(waves) > 1)
        after = Table(self.state.after(self.state.strike(seat, move)), left, 1 - seat)
        hit = {cell: after.board[cell] for cell in old if after.board[cell] != old[cell]}
        broken = frozenset(cell for cell in hit if not hit[cell].health)
        own = frozenset(cell for cell in hit if hit[cell].seat == seat)
        hurt = tuple((cell, old[cell].health - hit[cell].health) for cell in hit if cell not in own)
        return Step(move, after, broken - own, broken & own, hurt, own)


def value_of(end: Position, seat: int) -> int:
    """The final margin, plus 1 for a win or minus 1 for a loss."""
    outcome = end.outcome()
    assert outcome is not None
    won = 0 if outcome.winner is None else 1 if outcome.winner == seat else -1
    return end.score[seat] - end.score[1 - seat] + won


def can_reach(position: Position, seat: int, value: int) -> bool:
    """Whether `seat` can force at least this value, whoever is to move."""
    if position.over:
        return value_of(position, seat) >= value
    mover = position.to_move
    options = sorted(
        _distinct(position), key=lambda each: each.score[1 - mover] - each.score[mover]
    )
    results = (can_reach(each, seat, value) for each in options)
    return any(results) if mover == seat else all(results)


def _distinct(position: Any) -> list[Position]:
    """The position after each move. Of facings that have the same effect, one is kept."""
    if position.game == "coterie":
        return [position.play(move) for move in position.legal_moves]
    effects = {
        (move.partition(":")[0], *position.preview(move).hits.items()): move
        for move in position.legal_moves
    }
    return [position.play(move) for move in effects.values()]
