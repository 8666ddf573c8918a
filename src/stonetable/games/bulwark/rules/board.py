"""The board, and the plain statement of what a placement does to it.

Both seats can see everything here. The AI's faster forms of the strike are tested against this one.
"""

from typing import Any, NamedTuple, final

from stonetable.core.position import Outcome
from stonetable.games.bulwark.rules.geometry import CELLS, FACINGS, GRID
from stonetable.games.bulwark.rules.notation import PLACEMENTS
from stonetable.games.bulwark.rules.ruleset import RuleSet
from stonetable.games.bulwark.rules.units import TOWER


class Crystal(NamedTuple):
    """A unit on the board. At health 0 it is rubble."""

    seat: int
    unit: str
    health: int
    facing: str

    @property
    def is_wall(self) -> bool:
        """In siege, walls stop straight shots."""
        return self.health == 0 or self.unit == TOWER


class Strike(NamedTuple):
    """The effect of a placement on one of the cells that it strikes."""

    cell: str
    power: int
    """The damage aimed at the cell, high ground included."""
    target: Crystal | None
    """The living crystal there, as it was before the strike."""
    blocked_by: str | None
    """The cell of the wall that stops the shot, if there is one."""

    @property
    def damage(self) -> int:
        """The damage that the target takes, which is never more than its health."""
        _, power, target, blocked_by = self
        if target is None or blocked_by:
            return 0
        return power if power < target.health else target.health

    @property
    def breaks(self) -> bool:
        return self.target is not None and self.damage == self.target.health


class Turn(NamedTuple):
    move: str
    seat: int
    strikes: tuple[Strike, ...]
    """One for each struck cell on the board, whether or not anything is hit."""

    @property
    def hits(self) -> dict[str, int]:
        """The damage taken on each cell, friends included."""
        return {strike.cell: strike.damage for strike in self.strikes if strike.damage}

    def to_json(self) -> dict[str, Any]:
        return {"move": self.move, "hits": self.hits}


@final
class BoardState:
    """The board, the score and the damage dealt, with cells given by number.

    This is what AI, presentation and learning code read, as `board_state` on a view or position.
    It is shared between them, so its attributes and lists must never be changed.
    """

    __slots__ = ("crystals", "damage", "empty", "high_ground", "rules", "score")

    def __init__(
        self,
        rules: RuleSet,
        high_ground: tuple[int, ...],
        crystals: list[Crystal | None],
        empty: list[int],
        score: tuple[int, int],
        damage: tuple[int, int],
    ) -> None:
        self.rules = rules
        self.high_ground = high_ground
        self.crystals = crystals
        """By cell: the crystal or rubble there, or None."""
        self.empty = empty
        """The empty cells, in ascending order."""
        self.score = score
        self.damage = damage
        """The damage that each seat has dealt to enemy crystals."""

    @staticmethod
    def initial(rules: RuleSet, high_ground: tuple[int, ...]) -> "BoardState":
        return BoardState(rules, high_ground, [None] * CELLS, list(range(CELLS)), (0, 0), (0, 0))

    def by_cell_name(self) -> dict[str, Crystal]:
        return {GRID.names[cell]: crystal for cell, crystal in enumerate(self.crystals) if crystal}

    def strike(self, seat: int, move: str) -> Turn:
        """What a placement would strike. Rubble that it creates does not block its own shots."""
        name, cell, facing = PLACEMENTS[move]
        rules, crystals = self.rules, self.crystals
        bonus = cell in self.high_ground
        strikes = []
        for target, damage, between in rules.reaches[name][cell][facing]:
            crystal = crystals[target]
            living = crystal if crystal and crystal.health else None
            wall = self._first_wall(between) if rules.siege else None
            strikes.append(Strike(GRID.names[target], damage + bonus, living, wall))
        return Turn(move, seat, tuple(strikes))

    def _first_wall(self, between: tuple[int, ...]) -> str | None:
        for cell in between:
            crystal = self.crystals[cell]
            if crystal and crystal.is_wall:
                return GRID.names[cell]
        return None

    def after(self, turn: Turn) -> "BoardState":
        """The board once the unit is placed and its strikes have landed."""
        move, seat, strikes = turn
        name, cell, facing = PLACEMENTS[move]
        crystals, empty = self.crystals.copy(), self.empty.copy()
        crystals[cell] = Crystal(seat, name, self.rules.units[name].health, FACINGS[facing])
        empty.remove(cell)
        score, damage = self.score, self.damage
        for strike in strikes:
            if strike.target is None:
                continue
            owner, unit, health, target_facing = strike.target
            taken = strike.damage
            crystals[GRID.numbers[strike.cell]] = Crystal(
                owner, unit, health - taken, target_facing
            )
            if taken == health:
                score = _credited(score, 1 - owner, 1)
            if owner != seat:
                damage = _credited(damage, seat, taken)
        return BoardState(self.rules, self.high_ground, crystals, empty, score, damage)

    def break_tie(self) -> Outcome:
        first, second = self.damage
        if first == second or not self.rules.tie_break:
            return Outcome(None, "level")
        return Outcome(int(second > first), "damage")


def _credited(tally: tuple[int, int], seat: int, points: int) -> tuple[int, int]:
    first, second = tally
    return (first, second + points) if seat else (first + points, second)
