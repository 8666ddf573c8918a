"""The fast form of the rules: a mutable game state for rollouts and the endgame search."""

from typing import Final, final

from stonetable.core.native import i64
from stonetable.games.bulwark.ai.rollout_policies import (
    BYTES_PER_UNIT,
    PolicyTables,
    UnitTable,
    on_cell,
    unblocked_masks,
)
from stonetable.games.bulwark.rules.board import BoardState
from stonetable.games.bulwark.rules.geometry import CELLS, Reach
from stonetable.games.bulwark.rules.notation import MOVES, PLACEMENTS
from stonetable.games.bulwark.rules.ruleset import HAND_SIZE, RuleSet
from stonetable.games.bulwark.rules.units import TOWER

_UNIT_BITS: Final = 8 * BYTES_PER_UNIT
_TOP_BITS: Final = [
    sum([on_cell(cell + CELLS * slot, 0x80) for slot in range(HAND_SIZE)]) for cell in range(CELLS)
]
"""By cell: the top bit of each byte that scores a placement there, in a hand's packed scores."""

Option = tuple[int, int, str]
"""What a move adds to the mover's margin, what it adds to the mover's damage, and the move."""


@final
class SearchState:
    """Only what decides the result. Unlike a position, it is mutable and does not check moves.

    Signed numbers are positive for seat 0 and negative for seat 1.
    """

    def __init__(self, rules: RuleSet, high_ground: tuple[int, ...]) -> None:
        self._rules = rules
        self._high_ground = high_ground
        self._reaches = rules.reaches
        self.empty: list[int] = []
        self.margin: i64 = 0
        """Seat 0's score minus seat 1's."""
        self.damage: i64 = 0
        """The damage dealt by seat 0 minus that dealt by seat 1."""
        self.decks: list[list[str]] = []
        self.living: dict[int, int] = {}
        """By cell: the signed health of the living crystal there."""
        self._free = 0
        """The `_TOP_BITS` of all the empty cells."""
        self._walls: i64 = 0
        """A bit for each cell that stops straight shots."""
        self._unblocked: dict[int, int] = {}
        """By target cell: a mask of the placements whose straight shots no wall stops."""

    @staticmethod
    def of(board: BoardState, decks: list[list[str]]) -> "SearchState":
        state = SearchState(board.rules, board.high_ground)
        state.empty = board.empty.copy()
        state.margin = board.score[0] - board.score[1]
        state.damage = board.damage[0] - board.damage[1]
        state.decks = decks
        state._free = sum([_TOP_BITS[cell] for cell in board.empty])
        for cell, crystal in enumerate(board.crystals):
            if crystal and crystal.health:
                state.living[cell] = -crystal.health if crystal.seat else crystal.health
            if crystal and crystal.is_wall:
                state._add_wall(cell)
        return state

    def seat(self) -> i64:
        """The seat to move."""
        return CELLS - len(self.empty) & 1

    def outcome(self) -> i64:
        return self.outcome_after(0, 0)

    def outcome_after(self, margin: i64, damage: i64) -> i64:
        """The outcome if the game ended after adding that much to the margin and the damage."""
        if self._rules.tie_break:
            return outcome(self.margin + margin, self.damage + damage)
        return outcome(self.margin + margin, 0)

    def after(self, move: str) -> "SearchState":
        """A copy of this state, with `move` played."""
        copy = SearchState(self._rules, self._high_ground)
        copy.empty = self.empty.copy()
        copy.margin, copy.damage = self.margin, self.damage
        copy.decks = [self.decks[0].copy(), self.decks[1].copy()]
        copy.living, copy._free = self.living.copy(), self._free
        copy._walls, copy._unblocked = self._walls, self._unblocked
        unit, cell, facing = PLACEMENTS[move]
        copy._place(self.seat(), unit, cell, facing)
        return copy

    def options(self) -> list[Option]:
        """The legal moves. Where several facings have the same effect, only the first is listed."""
        seat = self.seat()
        sign = 1 - 2 * seat
        options: list[Option] = []
        for unit in dict.fromkeys(self.decks[seat][:HAND_SIZE]):
            for cell in self.empty:
                bonus: i64 = int(cell in self._high_ground)
                seen: list[dict[int, int]] = []
                for reach, move in zip(self._reaches[unit][cell], MOVES[unit][cell], strict=False):
                    hits = self._strike(reach, bonus)
                    if hits in seen:
                        continue
                    seen.append(hits)
                    margin: i64 = 0
                    damage: i64 = 0
                    for target in hits:
                        health: i64 = self.living[target] * sign
                        left: i64 = hits[target]
                        if health < 0:
                            damage += left * sign - health
                        if not left:
                            margin += 1 if health < 0 else -1
                    options.append((margin, damage, move))
        return options

    def packed_scores(self, unit: str, table: UnitTable, seat: i64) -> int:
        """A rollout policy's score for every placement of a unit, one byte each."""
        base, gains = table
        total = 0
        if self._unblocked and self._rules.units[unit].shot == "straight":
            for cell, health in self.living.items():
                gain = gains[cell][abs(health)] & self._unblocked.get(cell, -1)
                total = total + gain if health > 0 else total - gain
        else:
            for cell, health in self.living.items():
                total += gains[cell][health]
        return base + total if seat else base - total

    def play(self, tables: PolicyTables, noise: int) -> None:
        """Play the move that a policy scores highest, after adding `noise` to the packed scores."""
        seat = self.seat()
        deck = self.decks[seat]
        hand = deck[:HAND_SIZE]
        scores = 0
        for unit in reversed(hand):
            scores = scores << _UNIT_BITS | self.packed_scores(unit, tables[unit], seat)
        scores += noise
        # Find the largest byte. For each bit from the top down, keep only the bytes that have
        # that bit set, unless none has.
        best = self._free
        for _ in range(8):
            best = (best & scores or best) >> 1
        index: i64 = best.bit_length() >> 3
        self._place(seat, hand[index // BYTES_PER_UNIT], index % BYTES_PER_UNIT >> 3, index & 7)

    def _strike(self, reach: Reach, bonus: i64) -> dict[int, int]:
        """The signed health that would be left on each cell that is hit. Nothing is changed.

        This is the fast form of `BoardState.strike`.
        """
        living = self.living
        hits: dict[int, int] = {}
        for target, damage, between in reach:
            if target not in living or (self._walls and self._is_blocked(between)):
                continue
            health: i64 = living[target]
            power: i64 = damage + bonus
            if health > power:
                hits[target] = health - power
            elif health < -power:
                hits[target] = health + power
            else:
                hits[target] = 0
        return hits

    def _place(self, seat: i64, unit: str, cell: int, facing: int) -> None:
        living = self.living
        hits = self._strike(self._reaches[unit][cell][facing], cell in self._high_ground)
        for target in hits:
            health: i64 = living[target]
            left: i64 = hits[target]
            if (health > 0) == (seat == 1):  # Only damage to an enemy counts.
                self.damage += left - health
            if left:
                living[target] = left
            else:
                del living[target]
                self.margin += 1 if health < 0 else -1
                self._add_wall(target)
        health = self._rules.units[unit].health
        living[cell] = -health if seat else health
        if unit == TOWER:
            self._add_wall(cell)
        self.empty.remove(cell)
        self._free ^= _TOP_BITS[cell]
        self.decks[seat].remove(unit)

    def _is_blocked(self, between: tuple[int, ...]) -> bool:
        for cell in between:  # noqa: SIM110  `any` is slower.
            if self._walls >> cell & 1:
                return True
        return False

    def _add_wall(self, cell: int) -> None:
        if self._rules.siege:
            self._walls |= 1 << cell
            # Copied first, because `after` shares this dictionary between states.
            self._unblocked = unblocked = self._unblocked.copy()
            for target, mask in unblocked_masks(self._rules)[cell].items():
                unblocked[target] = unblocked.get(target, -1) & mask


def outcome(margin: i64, damage: i64) -> i64:
    """A finished game as one number: the margin, plus 1 for a win or minus 1 for a loss."""
    lead = margin or damage
    return margin + 1 if lead > 0 else margin - 1 if lead < 0 else 0
