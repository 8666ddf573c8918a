"""Weighs moves by playing the game out many times, with all that is hidden dealt afresh."""

from hashlib import shake_128
from typing import Final, final

from stonetable.core.randomness import TieBreaker, shuffled
from stonetable.games.bulwark.ai.rollout_policies import CLOSING, LANES, PATIENT, Temper, tastes
from stonetable.games.bulwark.ai.search_state import Sketch
from stonetable.games.bulwark.rules.notation import PLACEMENTS
from stonetable.games.bulwark.rules.plain import HAND_SIZE
from stonetable.games.bulwark.rules.position import BulwarkView

_SHORTLIST: Final = 16
_CLOSING_FROM: Final = 3
"""With this many empty cells or fewer, both seats play only to break crystals."""
_OUTCOME_WEIGHT: Final = 4
"""What a point of one play-out's outcome counts for, beside a point of first impression."""

Casting = tuple[Temper, Temper]
"""Who plays on for the seat to move, and who for the other."""


@final
class Playouts:
    """For one decision. The moves under comparison meet the same deals, so luck cancels out."""

    def __init__(self, view: BulwarkView, tie_breaker: TieBreaker, castings: list[Casting]) -> None:
        field = view._field
        self._view = view
        self._tie_breaker = tie_breaker
        self._tastes = {
            temper: tastes(temper, field.rules, field.high_ground)
            for temper in (PATIENT, CLOSING, *[each for pair in castings for each in pair])
        }
        self._castings = castings
        self._games = 0
        self._unseen = list(view.reserves[view.seat])
        for unit in view.hand:
            self._unseen.remove(unit)

    def imagine(self) -> Sketch:
        """A game that fits the view."""
        view, below = self._view, self._tie_breaker.below
        own = [*view.hand, *shuffled(self._unseen, below)]
        other = shuffled(view.reserves[1 - view.seat], below)
        return Sketch.of(view._field, [other, own] if view.seat else [own, other])

    def impressions(self) -> dict[str, int]:
        """What each distinct move looks worth at a glance, best first."""
        sketch, view = self.imagine(), self._view
        temper = self._tastes[PATIENT if len(sketch.empty) > _CLOSING_FROM else CLOSING]
        lanes = {unit: sketch.lanes(unit, temper[unit], view.seat) for unit in view.hand}
        ranked = []
        for _, _, move in sketch.options():
            unit, cell, facing = PLACEMENTS[move]
            value = lanes[unit] >> 8 * (8 * cell + facing) & 255
            ranked.append((-value, self._tie_breaker.rank(move), move))
        return {move: -value for value, _, move in sorted(ranked)}

    def best_move(self, budget: int) -> str:
        """Spend about `budget` placements, in rounds that each drop the worse half."""
        scores = self.impressions()
        moves = list(scores)[:_SHORTLIST]
        each_round = budget // max(1, (len(moves) - 1).bit_length()) // len(self._view._field.empty)
        sign = -_OUTCOME_WEIGHT if self._view.seat else _OUTCOME_WEIGHT
        while len(moves) > 1:
            for _ in range(each_round // len(moves)):
                for move, end in zip(moves, self.finish(moves), strict=True):
                    scores[move] += sign * end.outcome()
            moves = sorted(moves, key=lambda move: -scores[move])[: (len(moves) + 1) // 2]
        return moves[0]

    def finish(self, moves: list[str]) -> list[Sketch]:
        """Deal once, and play each of the moves out to the end."""
        start = self.imagine()
        self._games += 1
        own, other = self._castings[self._games % len(self._castings)]
        tempers = [self._tastes[other], self._tastes[own]]
        first_whim = self._tie_breaker.below(len(_WHIMS))
        turns = []
        for ply, empty in enumerate(range(len(start.empty) - 1, 0, -1)):
            temper = tempers[ply & 1] if empty > _CLOSING_FROM else self._tastes[CLOSING]
            turns.append((temper, _WHIMS[first_whim - ply]))
        ends = [start.after(move) for move in moves]
        for end in ends:
            for temper, whim in turns:
                end.play(temper, whim)
        return ends


def _whim(number: int) -> int:
    """From 0 to 7 in every lane of a hand, so that no plan can count on one exact reply."""
    size = HAND_SIZE * LANES
    noise = shake_128(bytes([number])).digest(size)
    return int.from_bytes(noise, "little") & int.from_bytes(bytes([7]) * size, "little")


_WHIMS: Final = [_whim(number) for number in range(128)]
