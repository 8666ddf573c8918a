"""Guides the search for a daily's best line with the values of the Sovereign's rollout policies."""

from heapq import nlargest
from operator import mul
from typing import Final

from stonetable.games.bulwark.ai.rollout_policies import (
    BYTES_PER_UNIT,
    ENDGAME,
    PATIENT,
    RolloutPolicy,
    policy_tables,
)
from stonetable.games.bulwark.ai.search_state import SearchState
from stonetable.games.bulwark.rules.geometry import CELLS
from stonetable.games.bulwark.rules.notation import MOVES
from stonetable.games.bulwark.rules.position import BulwarkPosition

_MOVES_EACH: Final = 16
"""The most moves to try from one position, so that no single line fills the beam."""
_PATIENT_ABOVE: Final = 12
"""With this many empty cells or more, the values are the patient policy's alone."""
_FIFTHS: Final = (3, 2, 1)
"""How much each held unit's best placement counts, best first. The opponent may spoil any."""
_NEUTRAL: Final = 128
"""A policy's score for a placement that is neither good nor bad."""


def _policy(empty: int) -> RolloutPolicy:
    """Patient at first. As the board fills, only breaking crystals matters."""
    share = min(empty, _PATIENT_ABOVE)

    def blend(early: int, late: int) -> int:
        return (early * share + late * (_PATIENT_ABOVE - share)) // _PATIENT_ABOVE

    return RolloutPolicy(
        tuple(map(blend, PATIENT.crystal_values, ENDGAME.crystal_values)),
        tuple(map(blend, PATIENT.unit_bonuses, ENDGAME.unit_bonuses)),
        blend(PATIENT.edge_bonus, ENDGAME.edge_bonus),
    )


_POLICIES: Final = [_policy(empty // 4 * 4 + 1) for empty in range(CELLS + 1)]
"""By number of empty cells. It changes in steps, because each policy needs its own tables."""


class BulwarkGuide:
    nodes = 3_300
    breadth = 3

    def __init__(self, start: BulwarkPosition) -> None:
        self._rules = start.rules
        self._high_ground = start.board_state.high_ground
        self._order = {unit: index for index, unit in enumerate(start.rules.units)}

    def value(self, position: BulwarkPosition) -> int:
        cells = position.board_state.empty
        gains = [
            max([max(scores[8 * cell : 8 * cell + 8]) for cell in cells]) - _NEUTRAL
            for scores in self._scores(position).values()
        ]
        return 5 * self._standing(position) + sum(map(mul, _FIFTHS, sorted(gains, reverse=True)))

    def moves(self, position: BulwarkPosition, to_beat: int) -> list[tuple[int, str]]:
        standing, moves = self._standing(position), []
        for unit, scores in self._scores(position).items():
            for cell in position.board_state.empty:
                facings = MOVES[unit][cell]
                by_facing = scores[8 * cell : 8 * cell + len(facings)]
                best = max(by_facing)
                moves.append((standing + best, facings[by_facing.index(best)]))
        return nlargest(_MOVES_EACH, moves)

    def _scores(self, position: BulwarkPosition) -> dict[str, bytes]:
        """For each unit in the hand, the policy's score for each cell and facing."""
        board, seat = position.board_state, position.to_move
        tables = policy_tables(_POLICIES[len(board.empty)], self._rules, self._high_ground)
        state = SearchState.of(board, [])
        return {
            unit: state.packed_scores(unit, tables[unit], seat).to_bytes(BYTES_PER_UNIT, "little")
            for unit in position.hands[seat]
        }

    def _standing(self, position: BulwarkPosition) -> int:
        """What the moves so far have gained, by the same values that score the next one."""
        board, seat = position.board_state, position.to_move
        values, bonuses, _ = _POLICIES[len(board.empty)]
        total = 0
        for crystal in board.crystals:
            if crystal:
                owner, unit, health, _ = crystal
                worth = values[health] - values[self._rules.units[unit].health]
                worth += bonuses[self._order[unit]]
                total += worth if owner == seat else -worth
        return total
