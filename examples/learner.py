"""A Coterie agent that starts at random, and learns to beat the Apprentice. It needs numpy.

It rates a move by adding a weight for each side of the tile, chosen by that side's studs and by
what the side would touch. The weights start at 0, and only final scores change them (REINFORCE).
From the project's folder:

python -m examples.learner
"""

import sys
import time
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

import stonetable
from stonetable.envs import action_mask, move_of, observation

Floats = NDArray[np.float64]

WALL, EMPTY, MINE, THEIRS = 0, 1, 2, 6  # A tile adds the studs that it shows, from 0 to 3.
WEIGHTS = 10 * 4
STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))  # North, east, south and west, as (rank, file).
LEARNING_RATE = 0.01
GAMES_A_ROUND = 250
ROUNDS = 12


def features(view: stonetable.View, actions: NDArray[np.intp]) -> Floats:
    """For each action, how many times each weight counts."""
    board = np.array(observation(view)[:96], dtype=int).reshape(4, 4, 6)
    kinds = np.where(board[..., 0], MINE, np.where(board[..., 1], THEIRS, EMPTY))
    shown = np.full((6, 6, 4), WALL)
    shown[1:5, 1:5] = kinds[..., None] + board[..., 2:]
    tiles, cells = np.divmod(actions, 16)
    counts = np.zeros((len(actions), WEIGHTS))
    for side, (up, right) in enumerate(STEPS):
        touched = shown[cells // 4 + 1 + up, cells % 4 + 1 + right, (side + 2) % 4]
        studs = tiles >> 2 * (3 - side) & 3
        counts[np.arange(len(actions)), 4 * touched + studs] += 1
    return counts


def play(weights: Floats, seat: int, rng: np.random.Generator) -> tuple[int, Floats]:
    """Play one game. Returns the margin, and the direction that makes its moves more likely."""
    seed, apprentice = int(rng.integers(2**31)), stonetable.opponent("apprentice")
    position, gradient = stonetable.deal("coterie", seed=seed), np.zeros(WEIGHTS)
    while not position.over:
        view = position.view()
        if view.seat != seat:
            position = position.play(apprentice.choose(view, seed))
            continue
        actions = np.flatnonzero(action_mask(view))
        counts = features(view, actions)
        ratings = counts @ weights
        chances = np.exp(ratings - ratings.max())
        chances /= chances.sum()
        chosen = rng.choice(len(actions), p=chances)
        gradient += counts[chosen] - chances @ counts
        position = position.play(move_of("coterie", actions[chosen]))
    return position.score[seat] - position.score[1 - seat], gradient


def learn(seed: int) -> Iterator[float]:
    """Yield the agent's score in each round of games, with a draw as half. The seats alternate."""
    rng, weights, usual = np.random.default_rng(seed), np.zeros(WEIGHTS), [0.0, 0.0]
    while True:
        points = 0.0
        for game in range(GAMES_A_ROUND):
            seat = game % 2
            margin, gradient = play(weights, seat, rng)
            weights += LEARNING_RATE * (margin - usual[seat]) * gradient
            usual[seat] += 0.05 * (margin - usual[seat])
            points += (np.sign(margin) + 1) / 2
        yield points / GAMES_A_ROUND


def main() -> None:
    for number, score in zip(range(1, ROUNDS + 1), learn(seed=1), strict=False):
        games, bar = number * GAMES_A_ROUND, "#" * round(40 * score)
        sys.stdout.write(f"{games:>6,} games {time.process_time():>4.0f} s {score:>5.0%} {bar}\n")
        sys.stdout.flush()


if __name__ == "__main__":
    main()
