"""A Coterie bot that looks one move ahead. From the project's folder, try it with:

stonetable match coterie examples.greedy:bot rival --games 200
"""

import random

import stonetable


def bot(view: stonetable.View, seed: int) -> str:
    rng = random.Random(f"{seed} {view.moves}")
    position = view.imagine(rng.randrange)

    def rank(move: str) -> tuple[int, bool, float]:
        score = position.play(move).score
        in_corner = move.endswith(("a1", "a4", "d1", "d4"))
        return score[view.seat], in_corner, rng.random()

    return max(view.legal_moves, key=rank)
