"""Bulwark's opponents in plain nested loops, sharing no geometry code with the engine.

A board maps (file, rank) to (seat, unit, health).
"""

from fractions import Fraction
from functools import cache
from itertools import product
from math import comb

FACINGS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"]
CELLS = list(product(range(5), repeat=2))


def cell_named(name):
    return "abcde".index(name[0]), int(name[1]) - 1


def spell(unit, cell, facing):
    place = f"{unit}@{'abcde'[cell[0]]}{cell[1] + 1}"
    return place if unit == "tower" else f"{place}:{FACINGS[facing]}"


@cache
def turn(right, forward, facing):
    r = max(abs(right), abs(forward))
    ring = [(x, r) for x in range(-r, r)] + [(r, y) for y in range(r, -r, -1)]
    ring += [(-x, -y) for x, y in ring]
    return ring[(ring.index((right, forward)) + r * facing) % len(ring)]


def between(start, end):
    """The cells whose centres lie strictly between two others."""
    (x0, y0), (x1, y1) = start, end
    return [
        (x, y)
        for x, y in CELLS
        if (x - x0) * (y1 - y0) == (y - y0) * (x1 - x0)
        and min(start, end) < (x, y) < max(start, end)
    ]


class PlainScorer:
    def __init__(self, view):
        self.view, self.seat, self.units = view, view.seat, view.units
        self.high_ground = [cell_named(name) for name in view.high_ground]
        self.board = {cell_named(name): crystal[:3] for name, crystal in view.board.items()}

    def placements(self, board, units):
        return [
            (unit, cell, facing)
            for unit in sorted(set(units))
            for cell in CELLS
            if cell not in board
            for facing in range(1 if unit == "tower" else 8)
        ]

    def hits(self, board, unit, cell, facing):
        hits = {}
        for right, forward, damage in self.units[unit].strikes:
            east, north = turn(right, forward, facing)
            target = (cell[0] + east, cell[1] + north)
            if target not in board or board[target][2] == 0:
                continue
            if self.view.variant == "siege" and self.units[unit].shot == "straight":
                passed = [board[each] for each in between(cell, target) if each in board]
                if any(name == "tower" or health == 0 for _, name, health in passed):
                    continue
            hits[target] = min(damage + (cell in self.high_ground), board[target][2])
        return hits

    def worth(self, board, seat, placement):
        worth = 0
        for target, damage in self.hits(board, *placement).items():
            owner, _, health = board[target]
            worth += (damage + 4 * (damage == health)) * (-1 if owner == seat else 1)
        return worth

    def after(self, placement):
        unit, cell, _ = placement
        board = {**self.board, cell: (self.seat, unit, self.units[unit].health)}
        for target, damage in self.hits(self.board, *placement).items():
            owner, name, health = board[target]
            board[target] = (owner, name, health - damage)
        return board

    def merit(self, placement):
        board, exposure = self.after(placement), 0
        empty = [cell for cell in CELLS if cell not in board]
        for (x, y), (owner, unit, health) in board.items():
            weak = owner == self.seat and 0 < health < 5
            if weak and any(max(abs(x - a), abs(y - b)) == 1 for a, b in empty):
                exposure += 5 - health + (health < self.units[unit].health)
        return 4 * self.worth(self.board, self.seat, placement) - exposure

    def expected_reply(self, placement):
        board, other = self.after(placement), 1 - self.seat
        replies = [
            max(self.worth(board, other, reply) for reply in self.placements(board, [unit]))
            for unit in self.view.reserves[other]
        ]
        n = len(replies)
        h = min(3, n)
        return sum(
            Fraction(comb(n - i, h - 1), comb(n, h)) * reply
            for i, reply in enumerate(sorted(replies, reverse=True), start=1)
        )

    def ranked(self, value, tie_breaker):
        moves = self.placements(self.board, self.view.hand)
        return sorted(moves, key=lambda move: (-value(move), tie_breaker.rank(spell(*move))))


def squire(view, tie_breaker):
    scorer = PlainScorer(view)
    if tie_breaker.below(100) < 45:
        return tie_breaker.any_of(
            [spell(*move) for move in scorer.placements(scorer.board, view.hand)]
        )
    return spell(
        *scorer.ranked(lambda move: scorer.worth(scorer.board, view.seat, move), tie_breaker)[0]
    )


def marshal(view, tie_breaker):
    scorer = PlainScorer(view)
    return spell(*scorer.ranked(scorer.merit, tie_breaker)[0])


def warden(view, tie_breaker):
    scorer = PlainScorer(view)

    def alike(move):
        """The move, or all the facings that hit nothing if it is one of them."""
        facings = [each for each in scorer.placements(scorer.board, move[:1]) if each[1] == move[1]]
        misses = [each for each in facings if not scorer.hits(scorer.board, *each)]
        return misses if move in misses else [move]

    shortlist = [
        move for move in scorer.ranked(scorer.merit, tie_breaker) if alike(move)[0] == move
    ][:36]
    best = max(
        shortlist,
        key=lambda move: scorer.worth(scorer.board, view.seat, move) - scorer.expected_reply(move),
    )
    return tie_breaker.any_of([spell(*move) for move in alike(best)])


def sergeant(view, tie_breaker):
    scorer = PlainScorer(view)
    ranked = scorer.ranked(lambda move: scorer.worth(scorer.board, view.seat, move), tie_breaker)
    if view.moves:
        x, y = cell_named(view.moves[-1].partition("@")[2])
        near = [move for move in ranked if max(abs(move[1][0] - x), abs(move[1][1] - y)) == 1]
        ranked = near or ranked
    return spell(*ranked[0])
