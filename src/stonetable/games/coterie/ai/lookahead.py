"""The Doyen's search: iterative-deepening alpha-beta with a transposition table and a node budget.

Values are for the seat to move, in units where one tile is `TILE`. A search that reaches a full
board is exact.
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
    Packed,
    hits_of,
    place,
    without,
)

EXACT_FROM: Final = 8
"""With this many empty cells or fewer, the search always goes to the end of the game."""

_INFINITY: Final = 99 * TILE
_UNLIMITED: Final = 1 << 60
_UNCACHED_FROM: Final = 3
"""With this many empty cells or fewer, search is faster without the table or move ordering."""
_GROWTH: Final = 4
"""Searching one ply deeper costs at least about this many times the nodes used so far."""
_UNKNOWN: Final = (0, 0, 0, -1)


class _OutOfNodesError(Exception):
    pass


def after(state: Packed, action: i64) -> Packed:
    """The state after a move, from the side of the next seat to move."""
    own, foe, ns, ew, hand, other = state
    kept, ns, ew = place(action, foe, ns, ew)
    return kept, own | 1 << (action & 15) | foe ^ kept, ns, ew, other, without(hand, action >> 4)


@final
class Lookahead:
    """A search from one position. Its tables are kept between calls."""

    def __init__(self, state: Packed, weights: list[list[int]]) -> None:
        self._state = state
        self._empty: i64 = len(state[4]) + len(state[5])
        self.evaluation = Evaluation(weights, state[4], state[5])
        self.nodes: i64 = 0
        self._limit: i64 = _UNLIMITED
        self._transpositions: dict[
            tuple[int, int, int, int, Hand, Hand], tuple[int, int, int, int]
        ] = {}
        """For each position: the depth searched, bounds on its value, and the best action found."""
        self._history = [[0] * 4096, [0] * 4096]
        """The history heuristic: how many cut-offs each action has caused, by seat."""
        self._killers = [-1] * 17
        """The killer heuristic: the last action to cause a cut-off, by number of empty cells."""

    def best(self, actions: list[int], budget: int) -> tuple[int, int, int]:
        """Deepen while the node `budget` lasts. Returns the best action, its value and the depth.

        Ties go to the move that shallower searches ranked higher, and then to the earlier one.
        """
        actions = actions.copy()
        found = (actions[0], 0, 0)
        try:
            for plies in self._depths():
                if self._empty > EXACT_FROM and self.nodes * _GROWTH > budget:
                    break
                values = {}
                threshold: i64 = -_INFINITY
                for action in actions:
                    # A cheap null-window search first shows whether the move beats the best so far.
                    if (
                        threshold == -_INFINITY
                        or self._bound(action, plies, threshold, threshold + 1) > threshold
                    ):
                        threshold = values[action] = self.move_value(
                            action, plies, max(threshold, found[1])
                        )
                        found = (action, threshold, plies)
                    elif plies == 1:
                        values[action] = self.move_value(action, plies, 0)
                actions.sort(key=lambda action: -values.get(action, -_INFINITY))
                if self._empty > EXACT_FROM:
                    self._limit = budget
        except _OutOfNodesError:
            pass
        self._limit = _UNLIMITED
        return found

    def best_at_depth(self, actions: list[int], plies: i64) -> int:
        """The first of the best actions when each is searched `plies` deep, with no budget."""
        best = actions[0]
        most = self.move_value(best, plies, 0)
        for action in actions[1:]:
            if self._bound(action, plies, most, most + 1) > most:
                best, most = action, self.move_value(action, plies, most)
        return best

    def _depths(self) -> list[int]:
        shallow = 2 if self._empty <= EXACT_FROM else self._empty
        return [*range(1, min(shallow, self._empty - FEWEST_EMPTY) + 1), self._empty]

    def move_value(self, action: i64, plies: i64, guess: i64) -> i64:
        """The value of a move when searched `plies` deep, counting the move itself."""
        if plies < self._empty:
            return self._bound(action, plies, -_INFINITY, _INFINITY)
        # MTD(f): final margins take few values, so null-window searches beat one wide search.
        lower: i64 = -_INFINITY
        upper: i64 = _INFINITY
        while lower < upper:
            threshold = guess if guess == lower else guess - 1
            guess = self._bound(action, plies, threshold, threshold + 1)
            if guess > threshold:
                lower = guess
            else:
                upper = guess
        return guess

    def _bound(self, action: i64, plies: i64, alpha: i64, beta: i64) -> i64:
        own, foe, ns, ew, hand, other = after(self._state, action)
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
        """The position's value if it is between `alpha` and `beta`, or else a bound on it."""
        self.nodes += 1
        empty: i64 = len(hand) + len(other)
        if empty <= _UNCACHED_FROM:
            low, high = alpha // TILE, -(-beta // TILE)
            return TILE * margin(own, foe, ns, ew, hand, other, empty, low, high)
        if not plies:
            return self.evaluation.value(own, foe, ns, ew, hand, other)
        if self.nodes > self._limit:
            raise _OutOfNodesError

        # Reuse an earlier search of this position to the same depth, if it settles the result.
        key = (int(own), int(foe), int(ns), int(ew), hand, other)
        searched, lower, upper, cached_move = self._transpositions.get(key, _UNKNOWN)
        if searched != plies:
            lower, upper = -_INFINITY, _INFINITY
        elif lower >= beta or lower == upper:
            return lower
        elif upper <= alpha:
            return upper

        # Try each move, and stop at one so good that the opponent would avoid this position.
        best: i64 = -_INFINITY
        threshold = alpha
        for each in self._ordered(own, foe, ns, ew, hand, cached_move, self._killers[empty], empty):
            action: i64 = each & 0xFFF
            kept, next_ns, next_ew = place(action, foe, ns, ew)
            mine = own | 1 << (action & 15) | foe ^ kept
            rest = without(hand, action >> 4)
            value = -self.value(
                kept, mine, next_ns, next_ew, other, rest, plies - 1, -beta, -threshold
            )
            if value > best:
                best = value
                if value > threshold:
                    threshold, cached_move = value, action
                if value >= beta:
                    self._killers[empty] = action
                    self._history[empty & 1][action] += 1
                    break
        # A value outside the window is only a bound, so it tightens just one side of the entry.
        self._transpositions[key] = (
            plies,
            best if best > alpha else lower,
            best if best < beta else upper,
            cached_move,
        )
        return best

    def _ordered(
        self,
        own: i64,
        foe: i64,
        ns: i64,
        ew: i64,
        hand: Hand,
        cached_move: i64,
        killer: i64,
        count: i64,
    ) -> list[int]:
        """The legal actions, most promising first. Each is the low 12 bits of its sort key."""
        history = self._history[count & 1]
        tiles = hand if len(set(hand)) == len(hand) else bytes(dict.fromkeys(hand))
        keys: list[int] = []
        empty = FULL ^ own ^ foe
        while empty:
            cell: i64 = LOWEST[empty]
            empty &= empty - 1
            near: i64 = foe & AROUND[cell]
            for code in tiles:
                action: i64 = code << 4 | cell
                priority: i64 = history[action]
                if action == cached_move:
                    priority = 1 << 31
                elif action == killer:
                    priority = 1 << 30
                elif near:
                    priority += COUNT[hits_of(action, ns, ew) & near] << 20
                keys.append(priority << 12 | action)
        keys.sort(reverse=True)
        return keys
