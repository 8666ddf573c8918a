"""The rules of Bulwark, stated plainly. All that is here is in plain sight of both seats."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Final, Literal, NamedTuple, final

from stonetable.core.position import Outcome
from stonetable.games.bulwark.rules.geometry import CELLS, FACINGS, GRID, Reach, reaches
from stonetable.games.bulwark.rules.notation import PLACEMENTS
from stonetable.games.bulwark.rules.units import TOWER, UNITS, Unit

HAND_SIZE: Final = 3
DECK_SIZES: Final = (13, 12)


class Rules:
    def __init__(
        self,
        variant: str,
        *,
        siege: bool = False,
        units: Iterable[Unit] = UNITS,
        extra: Literal["attacker", "tower"] = "attacker",
        tie_break: bool = True,
    ) -> None:
        self.variant = variant
        self.siege = siege
        self.units = {unit.name: unit for unit in units}
        self.extra = extra
        """The defender's thirteenth unit."""
        self.tie_break = tie_break
        """Whether damage settles a level score."""

    @cached_property
    def reaches(self) -> dict[str, list[list[Reach]]]:
        """By unit, cell and facing."""
        return {name: reaches(unit.shot, unit.strikes) for name, unit in self.units.items()}


CLASSIC: Final = Rules("classic")
SIEGE: Final = Rules("siege", siege=True)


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
    """What reaches one struck cell."""

    cell: str
    power: int
    """The damage aimed at the cell, high ground included."""
    target: Crystal | None
    """The living crystal there, as it was before the strike."""
    blocked_by: str | None

    @property
    def damage(self) -> int:
        """The damage taken."""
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
class Field:
    """The board, and the tallies of what has happened on it. It never changes."""

    __slots__ = ("crystals", "damage", "empty", "high_ground", "rules", "score")

    def __init__(
        self,
        rules: Rules,
        high_ground: tuple[int, ...],
        crystals: list[Crystal | None],
        empty: list[int],
        score: tuple[int, int],
        damage: tuple[int, int],
    ) -> None:
        self.rules = rules
        self.high_ground = high_ground
        self.crystals = crystals
        self.empty = empty
        self.score = score
        self.damage = damage

    @staticmethod
    def bare(rules: Rules, high_ground: tuple[int, ...]) -> "Field":
        return Field(rules, high_ground, [None] * CELLS, list(range(CELLS)), (0, 0), (0, 0))

    def board(self) -> dict[str, Crystal]:
        return {GRID.names[cell]: crystal for cell, crystal in enumerate(self.crystals) if crystal}

    def strike(self, seat: int, move: str) -> Turn:
        """What a placement strikes, judged on the board as it stands."""
        name, cell, facing = PLACEMENTS[move]
        rules, crystals = self.rules, self.crystals
        bonus = cell in self.high_ground
        strikes = []
        for target, damage, between in rules.reaches[name][cell][facing]:
            crystal = crystals[target]
            living = crystal if crystal and crystal.health else None
            wall = self._wall(between) if rules.siege else None
            strikes.append(Strike(GRID.names[target], damage + bonus, living, wall))
        return Turn(move, seat, tuple(strikes))

    def _wall(self, between: tuple[int, ...]) -> str | None:
        for cell in between:
            crystal = self.crystals[cell]
            if crystal and crystal.is_wall:
                return GRID.names[cell]
        return None

    def after(self, turn: Turn) -> "Field":
        move, seat, strikes = turn
        name, cell, facing = PLACEMENTS[move]
        crystals, empty = self.crystals.copy(), self.empty.copy()
        crystals[cell] = Crystal(seat, name, self.rules.units[name].health, FACINGS[facing])
        empty.remove(cell)
        score, damage = self.score, self.damage
        for strike in strikes:
            if strike.target is None:
                continue
            owner, unit, health, way = strike.target
            taken = strike.damage
            crystals[GRID.numbers[strike.cell]] = Crystal(owner, unit, health - taken, way)
            if taken == health:
                score = _credited(score, 1 - owner, 1)
            if owner != seat:
                damage = _credited(damage, seat, taken)
        return Field(self.rules, self.high_ground, crystals, empty, score, damage)

    def break_tie(self) -> Outcome:
        first, second = self.damage
        if first == second or not self.rules.tie_break:
            return Outcome(None, "level")
        return Outcome(int(second > first), "damage")


def _credited(tally: tuple[int, int], seat: int, points: int) -> tuple[int, int]:
    first, second = tally
    return (first, second + points) if seat else (first + points, second)
