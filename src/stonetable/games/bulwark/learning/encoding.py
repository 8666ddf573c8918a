"""Bulwark's actions and observations as numbers. Actions are ordered by unit, cell, facing."""

from functools import lru_cache
from itertools import product
from operator import itemgetter, not_

from stonetable.core.interfaces.encoding import Encoding
from stonetable.games.bulwark.learning.chance_nodes import NAMES, BulwarkChanceNodes
from stonetable.games.bulwark.rules.board import Crystal
from stonetable.games.bulwark.rules.geometry import CELLS, FACINGS
from stonetable.games.bulwark.rules.notation import MOVES
from stonetable.games.bulwark.rules.position import BulwarkView, Units
from stonetable.games.bulwark.rules.ruleset import RULE_SETS
from stonetable.games.bulwark.rules.units import TOWER, UNITS

_ACTIONS = [move for name in NAMES for moves in MOVES[name] for move in moves]
_FIRST_ACTIONS = {name: _ACTIONS.index(MOVES[name][0][0]) for name in NAMES}
_ONE_UNIT = {name: 1 << 8 * number for number, name in enumerate(NAMES)}
_PER_CELL = 4 + len(NAMES)
_OPEN, _CLOSED = bytes([1] * len(FACINGS)), bytes(len(FACINGS))


@lru_cache(maxsize=4096)
def _counts(units: Units) -> bytes:
    return sum(map(_ONE_UNIT.__getitem__, units)).to_bytes(len(NAMES), "little")


_CELL_NUMBERS = [
    {None: bytes(_PER_CELL)}
    | {
        Crystal(owner, unit.name, health, facing): (
            bytes((owner == seat, owner != seat, health, 0)) + _counts((unit.name,))
        )
        for owner, unit, facing in product((0, 1), UNITS, FACINGS)
        for health in range(unit.health + 1)
    }
    for seat in (0, 1)
]
"""The observation of one cell, indexed by the observer's seat and then by the cell's contents."""


def legal(view: BulwarkView) -> bytearray:
    mask = bytearray(len(_ACTIONS))
    if view.seat == view.to_move and not view.over:
        cells = bytearray(map(not_, view.board_state.crystals))
        facings = cells.replace(b"\1", _OPEN).replace(b"\0", _CLOSED)
        for unit in view.hand:
            first, spread = _FIRST_ACTIONS[unit], cells if unit == TOWER else facings
            mask[first : first + len(spread)] = spread
    return mask


def observe(view: BulwarkView) -> bytearray:
    seat, board = view.seat, view.board_state
    reserves, score, damage, other = view.reserves, board.score, board.damage, 1 - seat
    numbers = bytearray().join(itemgetter(*board.crystals)(_CELL_NUMBERS[seat]))
    for cell in board.high_ground:
        numbers[_PER_CELL * cell + 3] = 1
    numbers += _counts(view.hand) + _counts(reserves[seat]) + _counts(reserves[other])
    numbers.extend((score[seat], score[other], damage[seat], damage[other]))
    numbers.extend((seat, seat == view.to_move))
    return numbers


ENCODING = Encoding(
    moves=_ACTIONS,
    legal=legal,
    observe=observe,
    most_moves=CELLS,
    most_outcomes=len(NAMES),
    chance_nodes=lambda variant: BulwarkChanceNodes(RULE_SETS[variant]),
)
