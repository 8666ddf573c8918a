"""A game of Bulwark cut down to what decides it, for play-outs and for search."""

from typing import Final, final

from stonetable.core.native import i64
from stonetable.games.bulwark.ai.rollout_policies import LANES, Tastes, in_lanes, sight_lines
from stonetable.games.bulwark.rules.geometry import CELLS, Reach
from stonetable.games.bulwark.rules.notation import MOVES, PLACEMENTS
from stonetable.games.bulwark.rules.plain import HAND_SIZE, Field
from stonetable.games.bulwark.rules.units import TOWER

_UNIT_BITS: Final = 8 * LANES
_TOP_BITS: Final = [
    sum([in_lanes(cell + CELLS * slot, 0x80) for slot in range(HAND_SIZE)]) for cell in range(CELLS)
]
"""By cell: the top bit of its lanes, for each unit of a hand."""

Option = tuple[int, int, str]
"""What a move adds to the mover's margin and to its damage, and the move."""


@final
class Sketch:
    """Unlike a position it changes, and it checks nothing. Seat 0 is plus and seat 1 is minus."""

    def __init__(self, field: Field) -> None:
        self._field = field
        self._reaches = field.rules.reaches
        self.empty: list[int] = []
        self.margin: i64 = 0
        self.damage: i64 = 0
        self.decks: list[list[str]] = []
        self._living: dict[int, int] = {}
        """By cell: the health there, with its owner's sign."""
        self._free = 0
        """The top bits of the empty cells' lanes."""
        self._walls: i64 = 0
        self._clear: dict[int, int] = {}
        """By target: the lanes that no wall keeps from it."""

    @staticmethod
    def of(field: Field, decks: list[list[str]]) -> "Sketch":
        sketch = Sketch(field)
        sketch.empty = field.empty.copy()
        sketch.margin = field.score[0] - field.score[1]
        sketch.damage = field.damage[0] - field.damage[1]
        sketch.decks = decks
        sketch._free = sum([_TOP_BITS[cell] for cell in field.empty])
        for cell, crystal in enumerate(field.crystals):
            if crystal and crystal.health:
                sketch._living[cell] = -crystal.health if crystal.seat else crystal.health
            if crystal and crystal.is_wall:
                sketch._raise_wall(cell)
        return sketch

    def seat(self) -> i64:
        return CELLS - len(self.empty) & 1

    def outcome(self) -> i64:
        return outcome(self.margin, self.damage)

    def after(self, move: str) -> "Sketch":
        twin = Sketch(self._field)
        twin.empty = self.empty.copy()
        twin.margin, twin.damage = self.margin, self.damage
        twin.decks = [self.decks[0].copy(), self.decks[1].copy()]
        twin._living, twin._free = self._living.copy(), self._free
        twin._walls, twin._clear = self._walls, self._clear
        unit, cell, facing = PLACEMENTS[move]
        twin._place(self.seat(), unit, cell, facing)
        return twin

    def options(self) -> list[Option]:
        """The legal moves. Of a unit's facings on one cell that do the same, only the first."""
        seat = self.seat()
        sign = 1 - 2 * seat
        options: list[Option] = []
        for unit in dict.fromkeys(self.decks[seat][:HAND_SIZE]):
            for cell in self.empty:
                bonus: i64 = int(cell in self._field.high_ground)
                seen: list[int] = []
                for reach, move in zip(self._reaches[unit][cell], MOVES[unit][cell], strict=False):
                    wounds = 0
                    margin: i64 = 0
                    damage: i64 = 0
                    for target, power, between in reach:
                        if target not in self._living or (self._walls and self._stops(between)):
                            continue
                        health: i64 = self._living[target] * sign
                        left = -health if health < 0 else health
                        taken = power + bonus if power + bonus < left else left
                        wounds += int(taken) << 3 * target
                        if taken == left:
                            margin += 1 if health < 0 else -1
                        if health < 0:
                            damage += taken
                    if wounds not in seen:
                        seen.append(wounds)
                        options.append((margin, damage, move))
        return options

    def lanes(self, unit: str, tastes: Tastes, seat: i64) -> int:
        """A temper's value for each placement of a unit."""
        bare, gains = tastes
        total = 0
        if self._clear and self._field.rules.units[unit].shot == "straight":
            for cell, health in self._living.items():
                gain = gains[cell][abs(health)] & self._clear.get(cell, -1)
                total = total + gain if health > 0 else total - gain
        else:
            for cell, health in self._living.items():
                total += gains[cell][health]
        return bare + total if seat else bare - total

    def play(self, temper: dict[str, Tastes], whim: int) -> None:
        """Make the move that a temper likes most, once `whim` is added to the lanes of its hand."""
        seat = self.seat()
        deck = self.decks[seat]
        hand = deck[:HAND_SIZE]
        values = 0
        for unit in reversed(hand):
            values = values << _UNIT_BITS | self.lanes(unit, temper[unit], seat)
        values += whim
        # From the top bit down, keep only the lanes that have it, if any has.
        best = self._free
        for _ in range(8):
            best = (best & values or best) >> 1
        lane: i64 = best.bit_length() >> 3
        self._place(seat, hand[lane // LANES], lane % LANES >> 3, lane & 7)

    def _place(self, seat: i64, unit: str, cell: int, facing: int) -> None:
        field, living = self._field, self._living
        reach: Reach = self._reaches[unit][cell][facing]
        if self._walls:
            reach = tuple([strike for strike in reach if not self._stops(strike[2])])
        for target, damage, _ in reach:
            if target not in living:
                continue
            health: i64 = living[target]
            sign: i64 = 1 if health > 0 else -1
            power: i64 = damage + 1 if cell in field.high_ground else damage
            if power < health * sign:
                living[target] = health - power * sign
            else:
                power = health * sign
                del living[target]
                self.margin -= sign
                self._raise_wall(target)
            if sign != 1 - 2 * seat:
                self.damage -= power * sign
        health = field.rules.units[unit].health
        living[cell] = -health if seat else health
        if unit == TOWER:
            self._raise_wall(cell)
        self.empty.remove(cell)
        self._free ^= _TOP_BITS[cell]
        self.decks[seat].remove(unit)

    def _stops(self, between: tuple[int, ...]) -> bool:
        for cell in between:  # noqa: SIM110  `any` is slower.
            if self._walls >> cell & 1:
                return True
        return False

    def _raise_wall(self, cell: int) -> None:
        if self._field.rules.siege:
            self._walls |= 1 << cell
            self._clear = clear = self._clear.copy()
            for target, lanes in sight_lines(self._field.rules)[cell].items():
                clear[target] = clear.get(target, -1) & lanes


def outcome(margin: i64, damage: i64) -> i64:
    """A finished game as one number: the margin, plus 1 for a win or less 1 for a loss."""
    lead = margin or damage
    return margin + 1 if lead > 0 else margin - 1 if lead < 0 else 0
