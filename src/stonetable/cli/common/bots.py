"""How `play` and `move` take an opponent, which may be the user's own bot."""

import random
from typing import Any

from stonetable.cli.common.options import OPPONENTS
from stonetable.core.game import Game, Opponent

OPPONENT_OR_BOT = f"{OPPONENTS}; or your own bot, as module:name."


def chosen_opponent(game: Game, name: str, seed: int) -> Opponent[Any]:
    if ":" not in name:
        return game.opponent(name)
    from stonetable.lab.players import find_opponent

    random.seed(seed)  # As in a match, a bot may take its randomness from that module.
    return find_opponent(game, name)
