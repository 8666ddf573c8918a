"""The Doyen's estimate of the final margin: the current margin plus a weight for each feature.

Each number of empty cells has its own row of weights, which `tools/evaluation.py` learns.
"""

from typing import Final, final

from stonetable.core.native import i64
from stonetable.games.coterie.rules.packed import (
    AROUND,
    COUNT,
    FULL,
    LOWEST,
    NEIGHBOURS,
    Hand,
    hits_of,
    tile_at,
)

TILE: Final = 32
"""The value of one point of margin."""
FEWEST_EMPTY: Final = 5
"""The first row of weights is for this many empty cells. With fewer, exact search is as fast."""

# The first index of each group of features. Counts are capped at 3. In each group, the features
# of the seat to move come first.
_TILES: Final = 0
"""For each tile on the board: its owner, its open sides, and how many held tiles could take it."""
_CHAINS: Final = _TILES + 2 * 4 * 16
"""For each tile that a coterie could take: its owner, and how many tiles it would take in turn."""
_TARGETS: Final = _CHAINS + 2 * 4
"""How many tiles each seat could take."""
_ISOLATED: Final = _TARGETS + 16
"""How many empty cells have no empty neighbour, so that a tile placed there is safe."""
_STUDS: Final = _ISOLATED + 4
"""For each tile in a hand: its owner, and its studs, from 4 or fewer to 8 or more."""
_BEST_NOTCHES: Final = _STUDS + 2 * 5
"""For each hand and each of the four sides: the hand's owner, and its strongest notch there."""
FEATURES: Final = _BEST_NOTCHES + 2 * 4

TOPICS: Final = {
    "own": [*range(_TILES, _TILES + 64), *range(_CHAINS, _CHAINS + 4)],
    "foe": [*range(_TILES + 64, _CHAINS), *range(_CHAINS + 4, _TARGETS)],
    "targets": [*range(_TARGETS, _ISOLATED)],
    "isolated": [*range(_ISOLATED, _STUDS)],
    "hands": [*range(_STUDS, FEATURES)],
}
"""The features by what they are about, so that the coach can tell where two estimates differ."""

_CAPPED: Final = bytes([min(count, 3) for count in range(17)])


def _notches(tile: int) -> list[int]:
    return [tile >> 6, tile >> 4 & 3, tile >> 2 & 3, tile & 3]


def _open_sides(cell: int) -> dict[int, int]:
    sides = {0: 0}
    for side, near in enumerate(NEIGHBOURS[cell]):
        if near is not None:
            sides |= {cells | 1 << near: bits | 8 >> side for cells, bits in sides.items()}
    return sides


_OPEN_SIDES: Final = [_open_sides(cell) for cell in range(16)]
"""Maps a cell and its empty neighbours to a bit for each open side, with north highest."""


def _takers(tiles: list[int]) -> list[int]:
    """Which of `tiles` could take a tile, indexed by that tile's open sides and its code.

    Each entry has a bit for each of `tiles`, repeated 16 bits higher if it takes by a coterie.
    """
    by_sides = [[0]]
    for side in range(4):
        attacks = [_notches(tile)[side ^ 2] for tile in tiles]
        takers = [0] * 4
        for bit, attack in enumerate(attacks):
            for defence in range(attack + 1 if attack else 0):
                takers[defence] |= (0x10001 if attack == defence else 1) << bit
        by_sides = [
            [before | more for before in by_tile for more in added]
            for by_tile in by_sides
            for added in ([0] * 4, takers)
        ]
    return [each for by_tile in by_sides for each in by_tile]


@final
class Evaluation:
    """Evaluates the positions that can be reached from one pair of hands."""

    def __init__(self, weights: list[list[int]], hand: Hand, other: Hand) -> None:
        self._weights = weights
        self._tiles = list(dict.fromkeys(hand + other))
        self._takers = _takers(self._tiles)
        self._summaries: dict[Hand, tuple[int, list[int], list[int]]] = {}

    def value(self, own: i64, foe: i64, ns: i64, ew: i64, hand: Hand, other: Hand) -> i64:
        """The estimated final margin for the seat to move, where one tile is `TILE`."""
        weights = self._weights[len(hand) + len(other) - FEWEST_EMPTY]
        value: i64 = TILE * (COUNT[own] - COUNT[foe])
        for feature in self.features(own, foe, ns, ew, hand, other):
            value += weights[feature]
        return value

    def features(self, own: i64, foe: i64, ns: i64, ew: i64, hand: Hand, other: Hand) -> list[int]:
        """The index of each feature, repeated as many times as the position has it."""
        own_held, own_features, _ = self._summary(hand)
        foe_held, _, foe_features = self._summary(other)
        features = own_features + foe_features
        empty = FULL ^ own ^ foe
        targets = self._add_tiles(features, 0, own, empty, ns, ew, own_held, foe_held)
        targets += 4 * self._add_tiles(features, 1, foe, empty, ns, ew, foe_held, own_held)
        touched = empty << 4 | empty >> 4 | (empty & 0x7777) << 1 | (empty & 0xEEEE) >> 1
        features.append(_TARGETS + targets)
        features.append(_ISOLATED + _CAPPED[COUNT[empty & ~touched]])
        return features

    def _add_tiles(
        self,
        features: list[int],
        owner: i64,
        tiles: i64,
        empty: i64,
        ns: i64,
        ew: i64,
        friends: i64,
        enemies: i64,
    ) -> i64:
        """Add the features of one seat's tiles. Returns how many of them could be taken."""
        first = _TILES + 64 * owner
        targets: i64 = 0
        left = tiles
        while left:
            cell: i64 = LOWEST[left]
            left &= left - 1
            open_cells: i64 = empty & AROUND[cell]
            if not open_cells:
                features.append(first)
                continue
            tile = tile_at(cell, ns, ew)
            takers: i64 = self._takers[_OPEN_SIDES[cell][open_cells] << 8 | tile]
            threats: i64 = _CAPPED[COUNT[takers & enemies]]
            features.append(
                first
                + 16 * _CAPPED[COUNT[open_cells]]
                + 4 * threats
                + _CAPPED[COUNT[takers & friends]]
            )
            if threats:
                targets += 1
                if takers >> 16 & enemies:
                    chain = hits_of(tile << 4 | cell, ns, ew) & tiles
                    features.append(_CHAINS + 4 * owner + _CAPPED[COUNT[chain]])
        return _CAPPED[targets]

    def _summary(self, hand: Hand) -> tuple[int, list[int], list[int]]:
        """A hand's bits in `_takers`, and its features when it is to move and when it is not."""
        summary = self._summaries.get(hand)
        if summary is None:
            held = sum([1 << bit for bit, tile in enumerate(self._tiles) if tile in hand])
            summary = self._summaries[hand] = (
                held,
                _hand_features(hand, 0),
                _hand_features(hand, 1),
            )
        return summary


def _hand_features(hand: Hand, owner: int) -> list[int]:
    tiles = [_notches(tile) for tile in hand]
    studs = [_STUDS + 5 * owner + min(max(sum(tile), 4), 8) - 4 for tile in tiles]
    best = [max([tile[side] for tile in tiles]) for side in range(4)]
    return studs + [_BEST_NOTCHES + 4 * owner + notch for notch in best]
