"""Bulwark in numbers. Actions run by unit, then cell, then facing."""

from stonetable.bulwark.dealing import NAMES, BulwarkDealing
from stonetable.bulwark.geometry import CELLS
from stonetable.bulwark.notation import MOVES
from stonetable.bulwark.position import BulwarkView
from stonetable.bulwark.rules import CLASSIC, SIEGE
from stonetable.core.encoding import Encoding

_ACTIONS = [move for name in NAMES for moves in MOVES[name] for move in moves]
_FIRST_ACTIONS = {name: _ACTIONS.index(MOVES[name][0][0]) for name in NAMES}
_NUMBERS = {name: number for number, name in enumerate(NAMES)}
_PER_CELL = 4 + len(NAMES)


def legal(view: BulwarkView) -> bytearray:
    mask = bytearray(len(_ACTIONS))
    if view.seat == view.to_move and not view.over:
        empty = bytes([crystal is None for crystal in view._field.crystals])
        for unit in view.hand:
            first, facings = _FIRST_ACTIONS[unit], len(MOVES[unit][0])
            spread = empty.replace(b"\0", b"\0" * facings).replace(b"\1", b"\1" * facings)
            mask[first : first + len(spread)] = spread
    return mask


def observe(view: BulwarkView) -> bytearray:
    seat, field = view.seat, view._field
    numbers = bytearray(_PER_CELL * CELLS + 3 * len(NAMES))
    first = 0
    for crystal in field.crystals:
        if crystal is not None:
            owner, unit, health, _ = crystal
            numbers[first + (owner != seat)] = 1
            numbers[first + 2] = health
            numbers[first + 4 + _NUMBERS[unit]] = 1
        first += _PER_CELL
    for cell in field.high_ground:
        numbers[_PER_CELL * cell + 3] = 1
    for units in (view.hand, view.reserves[seat], view.reserves[1 - seat]):
        for unit in units:
            numbers[first + _NUMBERS[unit]] += 1
        first += len(NAMES)
    score, damage = field.score, field.damage
    tallies = (score[seat], score[1 - seat], damage[seat], damage[1 - seat])
    return numbers + bytes((*tallies, seat, seat == view.to_move))


ENCODING = Encoding(
    moves=_ACTIONS,
    legal=legal,
    observe=observe,
    most_moves=CELLS,
    most_outcomes=len(NAMES),
    dealing=lambda variant: BulwarkDealing({"classic": CLASSIC, "siege": SIEGE}[variant]),
)
