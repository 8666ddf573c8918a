"""Plays each opponent against the one below it, and writes each game's ratings file.

The matches are seeded, so the files change only if an opponent does, or one is added.
"""

import json
import subprocess
import sys
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from stonetable.core.formats.ratings import Rating, Step
from stonetable.core.game import Game
from stonetable.games import GAMES
from stonetable.selfplay.pairs import elo
from tools.compiler import run_compiled, source_path

_SEEDS = {"coterie": 2029, "bulwark": 2028}
"""If a result on a game's seed leads you to change an opponent, give that game a new seed."""
_GAMES = 1_000
_FEWER_GAMES = {"sovereign": 300}
"""For an opponent that is too slow for `_GAMES`."""


def play(game: str, name: str, against: str, games: int) -> Step:
    seed = _SEEDS.get(game, 1)
    match = ["match", game, name, against, "--games", str(games), "--seed", str(seed), "--json"]
    run = subprocess.run(
        [sys.executable, "-m", "stonetable", *match], stdout=subprocess.PIPE, check=True
    )
    return step_of(json.loads(run.stdout))


def step_of(match: Mapping[str, Any]) -> Step:
    """The part of `stonetable match --json` that is the same on every machine."""
    return {
        "against": match["players"][1],
        "seed": match["seed"],
        "games": match["games"],
        "wins": match["wins"],
        "draws": match["draws"],
        "losses": match["losses"],
        "score": round(match["score"], 4),
        "interval": [round(bound, 4) for bound in match["interval"]],
    }


def chained(weakest: str, steps: Mapping[str, Step]) -> list[Rating]:
    """Rate the weakest 0, and each of the others by its score against the one before."""
    ladder: list[Rating] = [{"name": weakest, "elo": 0, "step": None}]
    total = 0.0
    for name, step in steps.items():
        difference = elo(step["score"])
        if difference is None:
            raise SystemExit(f"The {name} scores {step['score']:.0%}, which gives no rating.")
        total += difference
        ladder.append({"name": name, "elo": round(total), "step": step})
    return ladder


def source(ladder: list[Rating]) -> str:
    return "[\n" + ",\n".join(json.dumps(rating) for rating in ladder) + "\n]\n"


def _measure(game: Game) -> list[Rating]:
    steps = {}
    for below, name in pairwise(game.opponents):
        steps[name] = step = play(game.name, name, below, _FEWER_GAMES.get(name, _GAMES))
        print(f"{game.name}: the {name} scores {step['score']:.1%} against the {below}.")
    return chained(next(iter(game.opponents)), steps)


def main() -> None:
    for game in GAMES.values():
        if game.ratings is None:
            print(f"{game.name}: no ratings file is registered, so there is nothing to write.")
            continue
        source_path(*game.ratings).write_text(source(_measure(game)))


if __name__ == "__main__":
    run_compiled("tools.ratings", main)
