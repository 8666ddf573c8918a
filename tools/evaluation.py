"""Learns the Doyen's weights from self-play, and writes them to `games/coterie/ai/weights.py`.

The rows are fitted from the end of the game backwards: the last ones to exact results, and each
earlier one to a short search that ends in rows already fitted. Only whole numbers are used, so
every machine learns the same table.
"""

import sys
from pathlib import Path
from textwrap import fill

import numpy as np

import stonetable
from stonetable.core.randomness import Rng, derive_seed
from stonetable.games.coterie.ai.evaluation import FEATURES, FEWEST_EMPTY, TILE, Evaluation
from stonetable.games.coterie.ai.lookahead import Lookahead, after
from stonetable.games.coterie.rules.packed import COUNT, FULL, Packed
from stonetable.games.coterie.rules.position import CoteriePosition
from tools.compiler import run_compiled

WEIGHTS_FILE = Path(__file__).parent.parent / "src/stonetable/games/coterie/ai/weights.py"

ROUNDS = (2_000, 8_000)
"""Games per round. The first round plays with zero weights, and each later one with the latest."""

_ROWS = range(FEWEST_EMPTY, 16)
_EXACT_FROM = 6
_RANDOM_ONE_IN = 5
"""One move in this many is random, since most of what a search evaluates is bad play."""
_RIDGE = 20
"""The ridge penalty, which pulls the weights of rare features towards 0."""
_SWEEPS = 300
_SCALE = 1 << 12
"""Weights are fitted in fixed point, multiplied by this, and then rounded."""
_INFINITY = 99 * TILE

Weights = list[list[int]]


def learn(rounds: tuple[int, ...] = ROUNDS) -> Weights:
    weights = [[0] * FEATURES for _ in _ROWS]
    for number, count in enumerate(rounds):
        games = [_self_play(weights, derive_seed("doyen", number, game)) for game in range(count)]
        for empty in _ROWS:
            print(f"Round {number + 1}, {empty} cells empty", file=sys.stderr)
            samples = [_sample(game[16 - empty], weights) for game in games]
            weights[empty - FEWEST_EMPTY] = fit(samples)
    return weights


def _self_play(weights: Weights, seed: int) -> list[Packed]:
    position, rng = stonetable.deal("coterie", seed=seed), Rng(seed)
    assert isinstance(position, CoteriePosition)
    states = [position.packed]
    evaluation = Evaluation(weights, *states[0][4:])
    for _ in _ROWS:
        own, foe, _, _, hand, _ = state = states[-1]
        cells = [cell for cell in range(16) if (FULL ^ own ^ foe) >> cell & 1]
        choices = [after(state, tile << 4 | cell) for tile in hand for cell in cells]
        if rng.below(_RANDOM_ONE_IN) and len(states) > 2:
            states.append(min(choices, key=lambda choice: evaluation.value(*choice)))
        else:
            states.append(choices[rng.below(len(choices))])
    return states


def _sample(state: Packed, weights: Weights) -> tuple[list[int], int]:
    """A position's features, and what they should add up to."""
    own, foe, _, _, hand, other = state
    empty = len(hand) + len(other)
    search = Lookahead(state, weights)
    value = search.value(*state, empty if empty <= _EXACT_FROM else 2, -_INFINITY, _INFINITY)
    return search.evaluation.features(*state), value - TILE * (COUNT[own] - COUNT[foe])


def fit(samples: list[tuple[list[int], int]]) -> list[int]:
    """Ridge regression, by Gauss-Seidel sweeps over the normal equations."""
    counts = np.array([np.bincount(features, minlength=FEATURES) for features, _ in samples])
    products = counts.T @ counts + _RIDGE * np.identity(FEATURES, dtype=np.int64)
    wanted = counts.T @ np.array([target for _, target in samples]) * _SCALE
    weights = np.zeros(FEATURES, dtype=np.int64)
    for _ in range(_SWEEPS):
        for feature, row in enumerate(products):
            weights[feature] += (wanted[feature] - row @ weights) // row[feature]
    return [(int(weight) + _SCALE // 2) // _SCALE for weight in weights]


def source(weights: Weights) -> str:
    rows = [
        f"    # {empty} cells empty\n"
        + fill(f"{row},", 100, initial_indent=" " * 4, subsequent_indent=" " * 5)
        for empty, row in zip(_ROWS, weights, strict=True)
    ]
    heading = '"""The weights of `evaluation`. `make evaluation` writes this file."""'
    return "\n".join([heading, "", "# fmt: off", "WEIGHTS = [", *rows, "]", ""])


if __name__ == "__main__":
    run_compiled("tools.evaluation", lambda: WEIGHTS_FILE.write_text(source(learn())))
