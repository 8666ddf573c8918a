"""The rules of Bulwark, stated plainly. All that is here is in plain sight of both seats."""

from collections.abc import Iterable
from typing import Any, Final, Literal, NamedTuple

from stonetable.bulwark.geometry import CELLS, FACINGS, GRID, reaches
from stonetable.bulwark.notation import PLACEMENTS
from stonetable.bulwark.units import TOWER, UNITS, Unit
from stonetable.core.position import Outcome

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
        return min(self.power, self.target.health) if self.target and not self.blocked_by else 0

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


class Field(NamedTuple):
    """The board, and the tallies of what has happened on it."""

    rules: Rules
    high_ground: tuple[int, ...]
    crystals: tuple[Crystal | None, ...] = (None,) * CELLS
    score: tuple[int, int] = (0, 0)
    damage: tuple[int, int] = (0, 0)

    def board(self) -> dict[str, Crystal]:
        return {GRID.names[cell]: crystal for cell, crystal in enumerate(self.crystals) if crystal}

    def strike(self, seat: int, move: str) -> Turn:
        """What a placement strikes, judged on the board as it stands."""
        name, cell, facing = PLACEMENTS[move]
        unit = self.rules.units[name]
        bonus = cell in self.high_ground
        strikes = []
        for target, damage, between in reaches(unit.shot, unit.strikes)[cell][facing]:
            crystal = self.crystals[target]
            living = crystal if crystal and crystal.health else None
            strikes.append(Strike(GRID.names[target], damage + bonus, living, self._wall(between)))
        return Turn(move, seat, tuple(strikes))

    def _wall(self, between: tuple[int, ...]) -> str | None:
        if self.rules.siege:
            for cell in between:
                crystal = self.crystals[cell]
                if crystal and crystal.is_wall:
                    return GRID.names[cell]
        return None

    def after(self, turn: Turn) -> "Field":
        name, cell, facing = PLACEMENTS[turn.move]
        crystals, score, damage = list(self.crystals), list(self.score), list(self.damage)
        crystals[cell] = Crystal(turn.seat, name, self.rules.units[name].health, FACINGS[facing])
        for strike in turn.strikes:
            target = strike.target
            if target is None:
                continue
            health = target.health - strike.damage
            crystals[GRID.numbers[strike.cell]] = target._replace(health=health)
            if health == 0:
                score[1 - target.seat] += 1
            if target.seat != turn.seat:
                damage[turn.seat] += strike.damage
        return Field(
            self.rules,
            self.high_ground,
            tuple(crystals),
            (score[0], score[1]),
            (damage[0], damage[1]),
        )

    def break_tie(self) -> Outcome:
        first, second = self.damage
        if first == second or not self.rules.tie_break:
            return Outcome(None, "level")
        return Outcome(int(second > first), "damage")
