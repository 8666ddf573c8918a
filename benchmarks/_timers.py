"""The timed workloads. Each takes a seed, runs briefly, and returns CPU seconds per operation.

They use the public API and the stored formats, so they also run on earlier revisions.
Run as a program, this module answers each line `[name, seed]` on standard input with a time.
"""

import json
import random
import sys
from collections.abc import Callable
from datetime import date, timedelta
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from time import process_time
from typing import Any

import stonetable

Timer = Callable[[int], float]

_FIRST_DAY = date(2026, 12, 1)
_TEN_YEARS = 3653
_EPISODES = 20


def _random_play(game: str, games: int, seed: int) -> float:
    positions = [stonetable.deal(game, seed=seed * games + number) for number in range(games)]
    choice, moves, start = random.Random(seed).choice, 0, process_time()
    for position in positions:
        while not position.over:
            position = position.play(choice(position.legal_moves))
            moves += 1
    return (process_time() - start) / moves


def _self_play(game: str, variant: str, name: str, seed: int) -> float:
    player, spent, moves = stonetable.opponent(name), 0.0, 0
    for number in range(3 * seed, 3 * seed + 3):
        position = stonetable.deal(game, variant, seed=number)
        while not position.over:
            view, start = position.view(), process_time()
            move = player.choose(view, number)
            spent, moves = spent + process_time() - start, moves + 1
            position = position.play(move)
    return spent / moves


def _one_move(game: str, name: str, plies: int, seed: int) -> float:
    """For opponents too slow to play whole games: one move, after fewer than `plies` at random."""
    position, rng = stonetable.deal(game, seed=seed), random.Random(seed)
    for _ in range(rng.randrange(plies)):
        position = position.play(rng.choice(sorted(position.legal_moves)))
    player, view, start = stonetable.opponent(name), position.view(), process_time()
    player.choose(view, seed)
    return process_time() - start


def step_time(env: Any, seed: int) -> float:
    """Observe, pick a legal action and step, in a PettingZoo environment. Resets are included."""
    choice, steps, start = random.Random(seed).choice, 0, process_time()
    for episode in range(_EPISODES):
        env.reset(seed=seed * _EPISODES + episode)
        for _ in env.agent_iter():
            seen, _, over, _, _ = env.last()
            env.step(None if over else choice(seen["action_mask"].view(bool).nonzero()[0]))
            steps += 1
    return (process_time() - start) / steps


@cache
def _environment(game: str, variant: str) -> Any:
    return import_module("stonetable.envs.pettingzoo").env(game, variant)


def _environment_step(game: str, variant: str, seed: int) -> float:
    return step_time(_environment(game, variant), seed)


@cache
def ten_years_of_saves() -> dict[str, str]:
    """Browser saves with a finished daily of each game on every day."""
    return {
        f"daily.{game}.{day}": json.dumps(
            {
                "format": 1,
                "day": day,
                "begun": day,
                "line": "00" * 25,
                "result": [2**41, day, 1, 2, 3],
            },
            separators=(",", ":"),
        )
        for game in ("coterie", "bulwark")
        for day in range(1, _TEN_YEARS + 1)
    }


def _dispatcher() -> Any:
    """The API's entry point is not public, and the first release has it under another name."""
    if (Path(stonetable.__file__).parent / "api" / "dispatch.py").exists():
        return import_module("stonetable.api.dispatch").dispatch
    return import_module("stonetable.table.wishes").answer


def home_screen(seed: int) -> float:
    now = {"date": str(_FIRST_DAY + timedelta(_TEN_YEARS - 1)), "at": 0}
    request = json.dumps({"now": now, "saves": ten_years_of_saves(), "backed_up": 0})
    dispatch, start = _dispatcher(), process_time()
    succeeded, response = dispatch("home", request)
    spent = process_time() - start
    if not succeeded:
        raise RuntimeError(f"The saves were refused: {response}")
    return spent


RANDOM_PLAY: dict[str, Timer] = {
    "a random Coterie move": partial(_random_play, "coterie", 200),
    "a random Bulwark move": partial(_random_play, "bulwark", 60),
}
OPPONENTS: dict[str, Timer] = {
    "a Curator move": partial(_self_play, "coterie", "classic", "curator"),
    "a Warden move": partial(_self_play, "bulwark", "classic", "warden"),
    "a siege Warden move": partial(_self_play, "bulwark", "siege", "warden"),
}
MASTERS: dict[str, Timer] = {
    "a Doyen move": partial(_one_move, "coterie", "doyen", 10),
    "a Sovereign move": partial(_one_move, "bulwark", "sovereign", 21),
}
ENVIRONMENTS: dict[str, Timer] = {
    f"a PettingZoo step of {game} {variant}": partial(_environment_step, game, variant)
    for game, variants in (("coterie", ("classic", "even")), ("bulwark", ("classic", "siege")))
    for variant in variants
}
SAVES: dict[str, Timer] = {"the home screen from ten years of dailies": home_screen}


def _serve() -> None:
    timers = RANDOM_PLAY | OPPONENTS | MASTERS | ENVIRONMENTS | SAVES
    print(json.dumps(stonetable.__file__), flush=True)
    for line in sys.stdin:
        name, seed = json.loads(line)
        print(timers[name](seed), flush=True)


if __name__ == "__main__":
    _serve()
