"""Bulwark in numbers. Actions run by unit, then cell, then facing."""

from functools import cache, lru_cache, partial

from stonetable.bulwark.dealing import NAMES, BulwarkDealing
from stonetable.bulwark.geometry import CELLS, FACINGS
from stonetable.bulwark.notation import MOVES
from stonetable.bulwark.position import BulwarkView, Units
from stonetable.bulwark.rules import CLASSIC, SIEGE, Crystal
from stonetable.bulwark.units import TOWER
from stonetable.core.encoding import Encoding

_ACTIONS = [move for name in NAMES for moves in MOVES[name] for move in moves]
_FIRST_ACTIONS = {name: _ACTIONS.index(MOVES[name][0][0]) for name in NAMES}
_NUMBERS = {name: number for number, name in enumerate(NAMES)}
_PER_CELL = 4 + len(NAMES)
_OPEN, _CLOSED = bytes([1] * len(FACINGS)), bytes(len(FACINGS))


def _cell_numbers(seat: int, crystal: Crystal | None) -> bytes:
    if crystal is None:
        return bytes(_PER_CELL)
    unit = [name == crystal.unit for name in NAMES]
    return bytes((crystal.seat == seat, crystal.seat != seat, crystal.health, 0, *unit))


_CELL_NUMBERS = [cache(partial(_cell_numbers, seat)) for seat in (0, 1)]


def legal(view: BulwarkView) -> bytearray:
    mask = bytearray(len(_ACTIONS))
    if view.seat == view.to_move and not view.over:
        facings = bytearray(b"".join([_CLOSED if each else _OPEN for each in view._field.crystals]))
        for unit in view.hand:
            first = _FIRST_ACTIONS[unit]
            spread = facings[:: len(FACINGS)] if unit == TOWER else facings
            mask[first : first + len(spread)] = spread
    return mask


def observe(view: BulwarkView) -> bytearray:
    seat, field = view.seat, view._field
    reserves, score, damage = view.reserves, field.score, field.damage
    tallies = (score[seat], score[1 - seat], damage[seat], damage[1 - seat])
    parts = [
        *map(_CELL_NUMBERS[seat], field.crystals),
        *map(_counts, (view.hand, reserves[seat], reserves[1 - seat])),
        bytes((*tallies, seat, seat == view.to_move)),
    ]
    numbers = bytearray(b"".join(parts))
    for cell in field.high_ground:
        numbers[_PER_CELL * cell + 3] = 1
    return numbers


@lru_cache(maxsize=4096)
def _counts(units: Units) -> bytes:
    counts = bytearray(len(NAMES))
    for unit in units:
        counts[_NUMBERS[unit]] += 1
    return bytes(counts)


ENCODING = Encoding(
    moves=_ACTIONS,
    legal=legal,
    observe=observe,
    most_moves=CELLS,
    most_outcomes=len(NAMES),
    dealing=lambda variant: BulwarkDealing({"classic": CLASSIC, "siege": SIEGE}[variant]),
)
