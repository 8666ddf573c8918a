"""Perft: the size of the move tree, and what happens at its leaves."""

from collections.abc import Iterable, Iterator

import stonetable
from stonetable import Position

_TREES = {
    "coterie": [(0, 1), (4, 2), (9, 2), (11, 3), (12, 4)],
    "bulwark": [(0, 1), (7, 1), (13, 1), (19, 2), (22, 3)],
}
"""The moves played before each count, and its depth."""


def _leaves(position: Position, depth: int) -> Iterator[Position]:
    if depth == 0:
        yield position
        return
    for move in position.legal_moves:
        yield from _leaves(position.play(move), depth - 1)


def _after(game: str, variant: str, seed: int, plies: int) -> Position:
    position = stonetable.deal(game, variant, seed=seed)
    for ply in range(plies):
        moves = sorted(position.legal_moves)
        position = position.play(moves[(seed + 37 * ply) % len(moves)])
    return position


def table(variants: Iterable[tuple[str, str]]) -> Iterator[str]:
    yield "# The leaves of the move tree at `depth`, from a seeded deal after `plies` fixed moves."
    yield "# A count cannot show a wrong capture, so each seat's score is summed over the leaves."
    row = "{:8} {:8} {:>4} {:>5} {:>5} {:>7} {:>8} {:>8}".format
    yield row("game", "variant", "seed", "plies", "depth", "leaves", "score 0", "score 1")
    for game, variant in variants:
        for seed, (plies, depth) in enumerate(_TREES[game], 1):
            scores = [leaf.score for leaf in _leaves(_after(game, variant, seed, plies), depth)]
            sums = (sum(score[seat] for score in scores) for seat in (0, 1))
            yield row(game, variant, seed, plies, depth, len(scores), *sums)
