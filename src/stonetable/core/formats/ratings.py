"""The opponents' ratings, which each game ships as a file. `make ratings` writes those files."""

import json
import pkgutil
from typing import TypedDict

from stonetable.core.game import Game


class Step(TypedDict):
    """An opponent's match against the one below it."""

    against: str
    seed: int
    games: int
    wins: int
    draws: int
    losses: int
    score: float
    interval: list[float]


class Rating(TypedDict):
    name: str
    elo: int | None
    """Counted from the weakest opponent. None if the game has not rated this one."""
    step: Step | None


def ratings(game: Game) -> list[Rating]:
    """A rating for each of the game's opponents, weakest first."""
    text = pkgutil.get_data(*game.ratings) if game.ratings else None
    shipped: list[Rating] = json.loads(text or "[]")
    by_name = {rating["name"]: rating for rating in shipped}
    return [by_name.get(name, {"name": name, "elo": None, "step": None}) for name in game.opponents]
