"""The Doyen's search: alpha-beta that remembers bounds and good moves, and counts its nodes.

A value is for the seat to move, in `TILE`s. A search that reaches a full board is exact.
"""

from typing import Final, final

from stonetable.core.native import i64
from stonetable.games.coterie.ai.evaluation import FEWEST_EMPTY, TILE, Evaluation
from stonetable.games.coterie.ai.search import margin
from stonetable.games.coterie.rules.packed import (
    AROUND,
    COUNT,
    FULL,
    LOWEST,
    Hand,
    hits_of,
    place,
    without,
)
from stonetable.games.coterie.rules.position import Packed

EXACT_FROM: Final = 8
"""With this many empty cells or fewer, a search to the end is quick enough to count on."""

_INFINITY: Final = 99 * TILE
_UNLIMITED: Final = 1 << 60
_PLAIN_FROM: Final = 3
"""The last few moves are searched faster without any bookkeeping."""
_GROWTH: Final = 4
"""One more ply costs at least about this many times all the search so far."""
_UNKNOWN: Final = (0, 0, 0, -1)


class _OutOfNodesError(Exception):
    pass


def after(state: Packed, spot: i64) -> Packed:
    own, foe, ns, ew, hand, other = state
    kept, ns, ew = place(spot, foe, ns, ew)
    return kept, own | 1 << (spot & 15) | foe ^ kept, ns, ew, other, without(hand, spot >> 4)


@final
class Lookahead:
    """For one position, and those that follow from it."""

    def __init__(self, state: Packed, weights: list[list[int]]) -> None:
        self._state = state
        self._empty: i64 = len(state[4]) + len(state[5])
        self._evaluation = Evaluation(weights, state[4], state[5])
        self._nodes: i64 = 0
        self._limit: i64 = _UNLIMITED
        self._known: dict[tuple[int, int, int, int, Hand, Hand], tuple[int, int, int, int]] = {}
        """By position: the plies searched, the least and the most that it is worth, a good spot."""
        self._cut_offs = [[0] * 4096, [0] * 4096]
        """By seat and spot: how much search the move has cut off."""
        self._killers = [-1] * 17
        """By number of empty cells: the last spot to cut a search off."""

    def best(self, spots: list[int], budget: int) -> tuple[int, int, int]:
        """Search deeper while `budget` lasts. Returns the best spot, its value, and the plies.

        Of equal moves, it takes the one that shallower searches liked, and then the first.
        """
        spots = spots.copy()
        found = (spots[0], 0, 0)
        try:
            for plies in self._depths():
                if self._empty > EXACT_FROM and self._nodes * _GROWTH > budget:
                    break
                values = {}
                bar: i64 = -_INFINITY
                for spot in spots:
                    if bar == -_INFINITY or self._bound(spot, plies, bar, bar + 1) > bar:
                        bar = values[spot] = self.worth(spot, plies, max(bar, found[1]))
                        found = (spot, bar, plies)
                    elif plies == 1:
                        values[spot] = self.worth(spot, plies, 0)
                spots.sort(key=lambda spot: -values.get(spot, -_INFINITY))
                if self._empty > EXACT_FROM:
                    self._limit = budget
        except _OutOfNodesError:
            pass
        self._limit = _UNLIMITED
        return found

    def _depths(self) -> list[int]:
        guesses = 2 if self._empty <= EXACT_FROM else self._empty
        return [*range(1, min(guesses, self._empty - FEWEST_EMPTY) + 1), self._empty]

    def worth(self, spot: i64, plies: i64, guess: i64) -> i64:
        """The value of a move, when it is the first of `plies`."""
        if plies < self._empty:
            return self._bound(spot, plies, -_INFINITY, _INFINITY)
        # Final margins are few, so a few yes-or-no searches cost less than one with a wide window.
        least: i64 = -_INFINITY
        most: i64 = _INFINITY
        while least < most:
            bar = guess if guess == least else guess - 1
            guess = self._bound(spot, plies, bar, bar + 1)
            if guess > bar:
                least = guess
            else:
                most = guess
        return guess

    def _bound(self, spot: i64, plies: i64, alpha: i64, beta: i64) -> i64:
        own, foe, ns, ew, hand, other = after(self._state, spot)
        return -self.value(own, foe, ns, ew, hand, other, plies - 1, -beta, -alpha)

    def value(
        self,
        own: i64,
        foe: i64,
        ns: i64,
        ew: i64,
        hand: Hand,
        other: Hand,
        plies: i64,
        alpha: i64,
        beta: i64,
    ) -> i64:
        """Exact between `alpha` and `beta`. Outside them it is only a bound, on the same side."""
        self._nodes += 1
        empty: i64 = len(hand) + len(other)
        if empty <= _PLAIN_FROM:
            low, high = alpha // TILE, -(-beta // TILE)
            return TILE * margin(own, foe, ns, ew, hand, other, empty, low, high)
        if not plies:
            return self._evaluation.value(own, foe, ns, ew, hand, other)
        if self._nodes > self._limit:
            raise _OutOfNodesError

        key = (int(own), int(foe), int(ns), int(ew), hand, other)
        searched, least, most, good = self._known.get(key, _UNKNOWN)
        if searched != plies:
            least, most = -_INFINITY, _INFINITY
        elif least >= beta or least == most:
            return least
        elif most <= alpha:
            return most

        best: i64 = -_INFINITY
        bar = alpha
        for each in self._ordered(own, foe, ns, ew, hand, good, self._killers[empty], empty):
            spot: i64 = each & 0xFFF
            kept, next_ns, next_ew = place(spot, foe, ns, ew)
            mine = own | 1 << (spot & 15) | foe ^ kept
            rest = without(hand, spot >> 4)
            value = -self.value(kept, mine, next_ns, next_ew, other, rest, plies - 1, -beta, -bar)
            if value > best:
                best = value
                if value > bar:
                    bar, good = value, spot
                if value >= beta:
                    self._killers[empty] = spot
                    self._cut_offs[empty & 1][spot] += 1
                    break
        self._known[key] = (
            plies,
            best if best > alpha else least,
            best if best < beta else most,
            good,
        )
        return best

    def _ordered(
        self, own: i64, foe: i64, ns: i64, ew: i64, hand: Hand, good: i64, killer: i64, count: i64
    ) -> list[int]:
        """The legal spots, likeliest first, each in the low 12 bits of its sort key."""
        cut_offs = self._cut_offs[count & 1]
        tiles = hand if len(set(hand)) == len(hand) else bytes(dict.fromkeys(hand))
        keys: list[int] = []
        empty = FULL ^ own ^ foe
        while empty:
            cell: i64 = LOWEST[empty]
            empty &= empty - 1
            near: i64 = foe & AROUND[cell]
            for code in tiles:
                spot: i64 = code << 4 | cell
                promise: i64 = cut_offs[spot]
                if spot == good:
                    promise = 1 << 31
                elif spot == killer:
                    promise = 1 << 30
                elif near:
                    promise += COUNT[hits_of(spot, ns, ew) & near] << 20
                keys.append(promise << 12 | spot)
        keys.sort(reverse=True)
        return keys
