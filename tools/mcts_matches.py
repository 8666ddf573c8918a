"""Plays OpenSpiel's tree searches against the ladder, and prints their scores."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, stdev

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from stonetable.envs.openspiel import Bot
from stonetable.games import GAMES


def play_pair(game: str, opponent: str, simulations: int, seed: int) -> float:
    """The search's mean score over one deal, played from both seats."""
    loaded, scores = pyspiel.load_game(f"stonetable_{game}"), []
    search = ismcts.ISMCTSBot if GAMES[game].hides_hands else mcts.MCTSBot
    for seat in (0, 1):
        deal_rng, rng = np.random.RandomState(seed), np.random.RandomState([seed, seat])
        evaluator = mcts.RandomRolloutEvaluator(1, rng)
        bot = search(
            loaded, uct_c=1.0, max_simulations=simulations, evaluator=evaluator, random_state=rng
        )
        if search is ismcts.ISMCTSBot:
            # OpenSpiel's default resampler cannot be seeded.
            bot.set_resampler(partial(_resample, rng))
        ours, state = Bot(opponent, seed), loaded.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(deal_rng.choice(outcomes, p=odds))
            else:
                state.apply_action((bot if state.current_player() == seat else ours).step(state))
        scores.append((state.returns()[seat] + 1) / 2)
    return float(mean(scores))


def _resample(rng: np.random.RandomState, state: pyspiel.State, seat: int) -> pyspiel.State:
    return state.resample_from_infostate(seat, rng.random_sample)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--simulations", type=int, default=500)
    parser.add_argument("--pairs", type=int, default=10)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.workers) as pool:
        for name, opponent in GAMES[options.game].opponents.items():
            play = partial(play_pair, options.game, name, options.simulations)
            scores = list(pool.map(play, range(options.pairs)))
            error = stdev(scores) / len(scores) ** 0.5
            print(f"| {opponent.title} | {mean(scores):.0%} | {error:.0%} |", flush=True)


if __name__ == "__main__":
    main()
