"""The Doyen's guess at a final margin: the margin so far, plus a learned weight for each feature.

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
"""The first row of weights is for this many empty cells. With fewer, search is as quick."""

# Where each family of features starts. Counts stop at 3, and the mover's features come first.
_TILES: Final = 0
"""A tile: its owner, its open sides, and how many tiles in each hand could take it."""
_CHAINS: Final = _TILES + 2 * 4 * 16
"""A tile open to a coterie: its owner, and how many of its friends it would then take."""
_TARGETS: Final = _CHAINS + 2 * 4
"""How many tiles each seat could take."""
_HOLES: Final = _TARGETS + 16
"""How many empty cells touch no other, so that a tile is safe there."""
_STUDS: Final = _HOLES + 4
"""A tile in hand: its owner, and its studs, from 4 or fewer to 8 or more."""
_BEST_NOTCHES: Final = _STUDS + 2 * 5
"""A side: the owner of a hand, and the strongest notch that the hand has on that side."""
FEATURES: Final = _BEST_NOTCHES + 2 * 4

_FEW: Final = bytes([min(count, 3) for count in range(17)])


def _notches(tile: int) -> list[int]:
    return [tile >> 6, tile >> 4 & 3, tile >> 2 & 3, tile & 3]


def _open_sides(cell: int) -> dict[int, int]:
    sides = {0: 0}
    for side, near in enumerate(NEIGHBOURS[cell]):
        if near is not None:
            sides |= {cells | 1 << near: bits | 8 >> side for cells, bits in sides.items()}
    return sides


_OPEN_SIDES: Final = [_open_sides(cell) for cell in range(16)]
"""By cell and set of empty neighbours: a bit for each side that faces one, north highest."""


def _takers(tiles: list[int]) -> list[int]:
    """By open sides and tile: which of `tiles` take it, and above bit 16 which by a coterie."""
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
    """For the positions that can follow from one pair of hands."""

    def __init__(self, weights: list[list[int]], hand: Hand, other: Hand) -> None:
        self._weights = weights
        self._tiles = list(dict.fromkeys(hand + other))
        self._takers = _takers(self._tiles)
        self._studies: dict[Hand, tuple[int, list[int], list[int]]] = {}

    def value(self, own: i64, foe: i64, ns: i64, ew: i64, hand: Hand, other: Hand) -> i64:
        """For the seat to move, in `TILE`s."""
        weights = self._weights[len(hand) + len(other) - FEWEST_EMPTY]
        value: i64 = TILE * (COUNT[own] - COUNT[foe])
        for feature in self.features(own, foe, ns, ew, hand, other):
            value += weights[feature]
        return value

    def features(self, own: i64, foe: i64, ns: i64, ew: i64, hand: Hand, other: Hand) -> list[int]:
        """The number of each feature, as many times as the position has it."""
        own_held, own_features, _ = self._study(hand)
        foe_held, _, foe_features = self._study(other)
        features = own_features + foe_features
        empty = FULL ^ own ^ foe
        targets = self._add_tiles(features, 0, own, empty, ns, ew, own_held, foe_held)
        targets += 4 * self._add_tiles(features, 1, foe, empty, ns, ew, foe_held, own_held)
        touched = empty << 4 | empty >> 4 | (empty & 0x7777) << 1 | (empty & 0xEEEE) >> 1
        features.append(_TARGETS + targets)
        features.append(_HOLES + _FEW[COUNT[empty & ~touched]])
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
            gaps: i64 = empty & AROUND[cell]
            if not gaps:
                features.append(first)
                continue
            tile = tile_at(cell, ns, ew)
            takers: i64 = self._takers[_OPEN_SIDES[cell][gaps] << 8 | tile]
            threats: i64 = _FEW[COUNT[takers & enemies]]
            features.append(
                first + 16 * _FEW[COUNT[gaps]] + 4 * threats + _FEW[COUNT[takers & friends]]
            )
            if threats:
                targets += 1
                if takers >> 16 & enemies:
                    chain = hits_of(tile << 4 | cell, ns, ew) & tiles
                    features.append(_CHAINS + 4 * owner + _FEW[COUNT[chain]])
        return _FEW[targets]

    def _study(self, hand: Hand) -> tuple[int, list[int], list[int]]:
        """A hand's bits in `_takers`, and its features as the mover's and as the other seat's."""
        balance_spec = self._studies.get(hand)
        if balance_spec is None:
            held = sum([1 << bit for bit, tile in enumerate(self._tiles) if tile in hand])
            balance_spec = self._studies[hand] = (
                held,
                _hand_features(hand, 0),
                _hand_features(hand, 1),
            )
        return balance_spec


def _hand_features(hand: Hand, owner: int) -> list[int]:
    tiles = [_notches(tile) for tile in hand]
    studs = [_STUDS + 5 * owner + min(max(sum(tile), 4), 8) - 4 for tile in tiles]
    best = [max([tile[side] for tile in tiles]) for side in range(4)]
    return studs + [_BEST_NOTCHES + 4 * owner + notch for notch in best]
