"""What a move is worth at once, and how exposed it leaves the mover's crystals."""

from typing import Final, NamedTuple

from stonetable.bulwark.geometry import CELLS, TOUCHING, reaches
from stonetable.bulwark.notation import MOVES
from stonetable.bulwark.rules import Field

BREAK_WORTH: Final = 4
_SAFE_HEALTH: Final = 5


class Appraisal(NamedTuple):
    move: str
    worth: int
    """Damage, plus 4 for each crystal broken. Both count against the mover for its own."""
    merit: int
    """The Marshal's measure: 4 times the worth, less the exposure afterwards."""
    idle: bool
    """It hits nothing."""


def worth_of(power: int, health: int) -> int:
    """The worth of striking a living enemy crystal."""
    return power if power < health else health + BREAK_WORTH


def _exposure(health: int, full: int) -> int:
    """What a crystal adds to the exposure, if it touches an empty cell."""
    return _SAFE_HEALTH - health + (health < full) if 0 < health < _SAFE_HEALTH else 0


def appraise(field: Field, seat: int, hand: tuple[str, ...]) -> list[Appraisal]:
    """Every legal move, by unit and cell, with its facings in order."""
    units = field.rules.units
    empty = 0
    healths, fulls, walls = [0] * CELLS, [0] * CELLS, set()
    friends = []
    for cell, crystal in enumerate(field.crystals):
        if crystal is None:
            empty |= 1 << cell
            continue
        healths[cell] = crystal.health
        if crystal.seat == seat and crystal.health:
            fulls[cell] = units[crystal.unit].health
            friends.append((cell, _exposure(crystal.health, fulls[cell])))
        if field.rules.siege and crystal.is_wall:
            walls.add(cell)

    held = [units[name] for name in dict.fromkeys(hand)]
    appraisals = []
    for cell in range(CELLS):
        if not empty >> cell & 1:
            continue
        left = empty ^ 1 << cell
        exposed = sum([exposure for friend, exposure in friends if TOUCHING[friend] & left])
        bonus = cell in field.high_ground
        for unit in held:
            standing = exposed + (
                _exposure(unit.health, unit.health) if TOUCHING[cell] & left else 0
            )
            facings = reaches(unit.shot, unit.strikes)[cell]
            for move, reach in zip(MOVES[unit.name][cell], facings, strict=False):
                worth, exposure, idle = 0, standing, True
                for target, damage, between in reach:
                    health = healths[target]
                    if not health or (walls and not walls.isdisjoint(between)):
                        continue
                    idle = False
                    power, full = damage + bonus, fulls[target]
                    if not full:
                        worth += worth_of(power, health)
                        continue
                    worth -= worth_of(power, health)
                    if TOUCHING[target] & left:
                        exposure += _exposure(health - power, full) - _exposure(health, full)
                appraisals.append(Appraisal(move, worth, 4 * worth - exposure, idle))
    return appraisals
