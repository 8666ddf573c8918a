"""Scores each legal move by its immediate effect.

- Worth is the damage that a move deals, plus 4 for each crystal that it breaks. Hits on the mover's
  own crystals count as negative.
- Exposure measures how weak the mover's crystals are, counting only those next to an empty cell.
- Merit is four times the worth, minus the exposure after the move.
"""

from functools import lru_cache
from typing import Final, final

from stonetable.core.native import i64
from stonetable.games.bulwark.rules.board import BoardState
from stonetable.games.bulwark.rules.geometry import CELLS, FULL, TOUCHING, Reach, reaches
from stonetable.games.bulwark.rules.notation import MOVES
from stonetable.games.bulwark.rules.units import Shot, Unit

BREAK_WORTH: Final = 4
_SAFE_HEALTH: Final = 5

Hits = list[tuple[int, int]]
"""Each cell that is hit, and the health that is left there."""


@final
class ScoredMove:
    """One move, or all the facings of a unit on one cell that hit nothing."""

    __slots__ = ("cell", "hits", "merit", "moves", "unit", "worth")

    def __init__(
        self, moves: list[str], unit: Unit, cell: i64, hits: Hits, worth: i64, exposure: i64
    ) -> None:
        self.moves = moves
        self.unit = unit
        self.cell = cell
        self.hits = hits
        self.worth = worth
        self.merit = 4 * worth - exposure


def worth_of(power: i64, health: i64) -> i64:
    """The worth of striking a living enemy crystal."""
    return power if power < health else health + BREAK_WORTH


def _exposure(health: i64, full: i64) -> i64:
    """What a crystal adds to the exposure, if it touches an empty cell."""
    if health <= 0 or health >= _SAFE_HEALTH:
        return 0
    return _SAFE_HEALTH - health + (1 if health < full else 0)


@final
class _Candidate:
    """One placement. Its struck cells are also kept as a bit set, to detect a miss quickly."""

    __slots__ = ("move", "reach", "struck")

    def __init__(self, move: str, reach: Reach) -> None:
        self.move = move
        self.reach = reach
        self.struck: i64 = sum([1 << target for target, _, _ in reach])


@lru_cache(maxsize=128)
def _candidates(
    name: str, shot: Shot, strikes: tuple[tuple[int, int, int], ...]
) -> list[list[_Candidate]]:
    """A unit's placements, indexed by cell and facing."""
    return [
        [_Candidate(move, reach) for move, reach in zip(moves, facings, strict=False)]
        for moves, facings in zip(MOVES[name], reaches(shot, strikes), strict=True)
    ]


@final
class MoveScorer:
    """The board as the seat to move sees it, in lists and bit sets for scoring many moves."""

    def __init__(self, board: BoardState, seat: int) -> None:
        self.rules = board.rules
        self.high_ground = board.high_ground
        self.healths = [0] * CELLS
        self.full_healths = [0] * CELLS
        """The full health of each of the mover's living crystals, and 0 on other cells."""
        self.empty: i64 = FULL
        self.living: i64 = 0
        self.walls: i64 = 0
        """The cells that stop a straight shot. There are none except in siege."""
        for cell, crystal in enumerate(board.crystals):
            if crystal is None:
                continue
            owner, unit, health, _ = crystal
            self.empty ^= 1 << cell
            self.healths[cell] = health
            if health:
                self.living |= 1 << cell
                if owner == seat:
                    self.full_healths[cell] = self.rules.units[unit].health
            if self.rules.siege and crystal.is_wall:
                self.walls |= 1 << cell

    def score_moves(self, hand: tuple[str, ...]) -> list[ScoredMove]:
        """Score every legal move."""
        exposures = self._exposures_by_cell()
        scored_moves = []
        for name in dict.fromkeys(hand):
            unit = self.rules.units[name]
            candidates = _candidates(name, unit.shot, unit.strikes)
            own_exposure = _exposure(unit.health, unit.health)
            for cell, others in exposures.items():
                exposure = others + (own_exposure if self.empty & TOUCHING[cell] else 0)
                misses = []
                for candidate in candidates[cell]:
                    if candidate.struck & self.living:
                        scored = self._strike(candidate, unit, cell, exposure)
                        if scored.hits:
                            scored_moves.append(scored)
                            continue
                    misses.append(candidate.move)
                if misses:
                    scored_moves.append(ScoredMove(misses, unit, cell, [], 0, exposure))
        return scored_moves

    def _exposures_by_cell(self) -> dict[int, int]:
        """For each empty cell, the exposure of the mover's crystals once that cell is filled."""
        total = 0
        sheltered = [0] * CELLS
        for cell, full in enumerate(self.full_healths):
            gaps: int = self.empty & TOUCHING[cell]
            if full and gaps:
                exposure: int = _exposure(self.healths[cell], full)
                total += exposure
                if not gaps & gaps - 1:
                    sheltered[gaps.bit_length() - 1] += exposure
        return {cell: total - sheltered[cell] for cell in range(CELLS) if self.empty >> cell & 1}

    def _strike(self, candidate: _Candidate, unit: Unit, cell: int, exposure: i64) -> ScoredMove:
        hits: Hits = []
        worth: i64 = 0
        for target, damage, between in candidate.reach:
            health = self.healths[target]
            if not health or (self.walls and any(self.walls >> wall & 1 for wall in between)):
                continue
            power = damage + 1 if cell in self.high_ground else damage
            left = health - power if power < health else 0
            hits.append((target, left))
            full = self.full_healths[target]
            if not full:
                worth += worth_of(power, health)
                continue
            worth -= worth_of(power, health)
            if TOUCHING[target] & (self.empty ^ 1 << cell):
                exposure += _exposure(left, full) - _exposure(health, full)
        return ScoredMove([candidate.move], unit, cell, hits, worth, exposure)
