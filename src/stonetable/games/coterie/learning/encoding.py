"""Coterie's encoding for the learning environments. An action is `tile code * 16 + cell`."""

from collections import defaultdict
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from stonetable.core.interfaces.encoding import Encoding
from stonetable.core.randomness import Below
from stonetable.games.coterie.rules.deals import start
from stonetable.games.coterie.rules.notation import MOVES, TILES
from stonetable.games.coterie.rules.packed import Hand
from stonetable.games.coterie.rules.plain import GRID, HAND_SIZE, STRONGEST, Tile
from stonetable.games.coterie.rules.position import CoteriePosition, CoterieView
from stonetable.games.coterie.rules.ruleset import RULE_SETS, RuleSet

_CELLS = len(GRID.names)
_STUDS = [bytes(map(int, tile)) for tile in TILES]
_EMPTY = [bytes([not taken >> cell & 1 for cell in range(8)]) for taken in range(256)]
"""Maps eight bits of occupied cells to eight bytes, with 1 for each empty cell."""
_TILE_NUMBERS = [
    {None: bytes(6)}
    | {
        Tile(owner, tile): bytes((owner == seat, owner != seat)) + studs
        for owner in (0, 1)
        for tile, studs in zip(TILES, _STUDS, strict=True)
    }
    for seat in (0, 1)
]
"""The observation of one cell, indexed by the observer's seat and then the tile there."""


def legal(view: CoterieView) -> bytearray:
    mask = bytearray(len(MOVES))
    if view.seat == view.to_move and not view.over:
        own, foe, _, _, hand, _ = view.packed
        empty = _EMPTY[(own | foe) & 255] + _EMPTY[(own | foe) >> 8]
        window = memoryview(mask)  # Assigning to a bytearray's slice makes an extra copy.
        for tile in hand:
            window[tile * _CELLS : (tile + 1) * _CELLS] = empty
    return mask


def observe(view: CoterieView) -> bytearray:
    seat = view.seat
    _, _, _, _, hand, other = view.packed
    to_move = seat == view.to_move
    mine, theirs = (hand, other) if to_move else (other, hand)
    cells = itemgetter(*map(view.board.get, GRID.names))(_TILE_NUMBERS[seat])
    numbers = bytearray().join((*cells, _hand_numbers(mine), _hand_numbers(theirs)))
    numbers.extend((seat, to_move))
    return numbers


@lru_cache(maxsize=64)
def _hand_numbers(hand: Hand) -> bytes:
    return b"".join([_STUDS[tile] for tile in sorted(hand)]).ljust(4 * HAND_SIZE, b"\0")


@cache
def _odds(budget: int) -> list[tuple[int, float]]:
    """The probability of each tile that can be dealt with `budget` studs."""
    if budget == 0:
        return [(0, 1.0)]
    odds: defaultdict[int, float] = defaultdict(float)
    for code, chance in _odds(budget - 1):
        with_room = [shift for shift in (0, 2, 4, 6) if code >> shift & 3 < STRONGEST]
        for shift in with_room:
            odds[code + (1 << shift)] += chance / len(with_room)
    return sorted(odds.items())


class CoterieChanceNodes(NamedTuple):
    """Chance deals the sixteen tiles one by one. Nothing after that is random."""

    rules: RuleSet
    tiles: tuple[int, ...] = ()
    position: CoteriePosition | None = None

    def odds(self) -> list[tuple[int, float]]:
        return [] if self.position else list(_odds(self.rules.budgets[len(self.tiles) % HAND_SIZE]))

    def name(self, outcome: int) -> str:
        return f"deal {TILES[outcome]}"

    def after_chance(self, outcome: int) -> "CoterieChanceNodes":
        tiles = (*self.tiles, outcome)
        if len(tiles) < 2 * HAND_SIZE:
            return self._replace(tiles=tiles)
        names = [TILES[tile] for tile in tiles]
        hands = [names[:HAND_SIZE], names[HAND_SIZE:]]
        return CoterieChanceNodes(self.rules, tiles, start(self.rules, {"hands": hands}))

    def after_move(self, move: str) -> "CoterieChanceNodes":
        assert self.position is not None
        return CoterieChanceNodes(self.rules, self.tiles, self.position.play(move))

    def view(self, seat: int) -> CoterieView | None:
        return CoterieView(self.position, seat) if self.position else None

    def shown(self, seat: int) -> str:
        return " ".join([TILES[tile] for tile in self.tiles])

    def redealt(self, seat: int, below: Below) -> list[int]:
        return list(self.tiles)


ENCODING = Encoding(
    moves=MOVES,
    legal=legal,
    observe=observe,
    most_moves=_CELLS,
    most_outcomes=len(TILES),
    chance_nodes=lambda variant: CoterieChanceNodes(RULE_SETS[variant]),
)
