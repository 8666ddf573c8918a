"""Compares moves by rollouts: dealing the hidden units at random and playing to the end."""

from hashlib import shake_128
from typing import Final, final

from stonetable.core.randomness import TieBreaker, shuffled
from stonetable.games.bulwark.ai.rollout_policies import (
    BYTES_PER_UNIT,
    ENDGAME,
    MOST_NOISE,
    PATIENT,
    RolloutPolicy,
    policy_tables,
)
from stonetable.games.bulwark.ai.search_state import SearchState
from stonetable.games.bulwark.rules.notation import PLACEMENTS
from stonetable.games.bulwark.rules.position import BulwarkView
from stonetable.games.bulwark.rules.ruleset import HAND_SIZE

_SHORTLIST: Final = 16
_ENDGAME_POLICY_FROM: Final = 3
"""With this many empty cells or fewer, both seats play only to break crystals."""
_OUTCOME_WEIGHT: Final = 4
"""The weight of one point of a rollout's outcome, relative to one point of quick score."""

PolicyPair = tuple[RolloutPolicy, RolloutPolicy]
"""The rollout policy of the seat to move, and that of the other seat."""


@final
class Rollouts:
    """The rollouts for one decision. All moves are tried on the same deals, so luck cancels out."""

    def __init__(self, view: BulwarkView, tie_breaker: TieBreaker, pairs: list[PolicyPair]) -> None:
        board = view.board_state
        self._view = view
        self._tie_breaker = tie_breaker
        self._tables = {
            policy: policy_tables(policy, board.rules, board.high_ground)
            for policy in (PATIENT, ENDGAME, *[each for pair in pairs for each in pair])
        }
        self._pairs = pairs
        self._games = 0
        self._unseen = list(view.reserves[view.seat])
        for unit in view.hand:
            self._unseen.remove(unit)

    def imagine(self) -> SearchState:
        """A state that is consistent with the view, with the hidden units in a random order."""
        view, below = self._view, self._tie_breaker.below
        own = [*view.hand, *shuffled(self._unseen, below)]
        other = shuffled(view.reserves[1 - view.seat], below)
        return SearchState.of(view.board_state, [other, own] if view.seat else [own, other])

    def quick_scores(self) -> dict[str, int]:
        """The policy's score for each distinct move, without any rollout, best first."""
        state, view = self.imagine(), self._view
        tables = self._tables[PATIENT if len(state.empty) > _ENDGAME_POLICY_FROM else ENDGAME]
        scores = {unit: state.packed_scores(unit, tables[unit], view.seat) for unit in view.hand}
        ranked = []
        for _, _, move in state.options():
            unit, cell, facing = PLACEMENTS[move]
            value = scores[unit] >> 8 * (8 * cell + facing) & 255
            ranked.append((-value, self._tie_breaker.rank(move), move))
        return {move: -value for value, _, move in sorted(ranked)}

    def best_move(self, budget: int) -> str:
        """Spend about `budget` placements, in rounds that each drop the worse half."""
        scores = self.quick_scores()
        moves = list(scores)[:_SHORTLIST]
        rounds = max(1, (len(moves) - 1).bit_length())
        each_round = budget // rounds // len(self._view.board_state.empty)
        sign = -_OUTCOME_WEIGHT if self._view.seat else _OUTCOME_WEIGHT
        while len(moves) > 1:
            for _ in range(each_round // len(moves)):
                for move, end in zip(moves, self.finish(moves), strict=True):
                    scores[move] += sign * end.outcome()
            moves = sorted(moves, key=lambda move: -scores[move])[: (len(moves) + 1) // 2]
        return moves[0]

    def finish(self, moves: list[str]) -> list[SearchState]:
        """Deal once, and play each of the moves out to the end."""
        start = self.imagine()
        self._games += 1
        own, other = self._pairs[self._games % len(self._pairs)]
        by_turn = [self._tables[other], self._tables[own]]
        first_noise = self._tie_breaker.below(len(_NOISE))
        turns = []
        for ply, empty in enumerate(range(len(start.empty) - 1, 0, -1)):
            tables = by_turn[ply & 1] if empty > _ENDGAME_POLICY_FROM else self._tables[ENDGAME]
            turns.append((tables, _NOISE[first_noise - ply]))
        ends = [start.after(move) for move in moves]
        for end in ends:
            for tables, noise in turns:
                end.play(tables, noise)
        return ends


def _noise(number: int) -> int:
    """Up to `MOST_NOISE` for each of a hand's packed scores, so that rollouts vary."""
    size = HAND_SIZE * BYTES_PER_UNIT
    digest = shake_128(bytes([number])).digest(size)
    return int.from_bytes(digest, "little") & int.from_bytes(bytes([MOST_NOISE]) * size, "little")


_NOISE: Final = [_noise(number) for number in range(128)]
