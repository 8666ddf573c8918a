"""Who can play in a match: an opponent, `random`, or a user's own bot as `module:name`."""

import importlib
import os
import sys
import traceback
from collections.abc import Callable

from stonetable.core.errors import StonetableError, look_up, quote
from stonetable.core.game import Game
from stonetable.core.position import View
from stonetable.core.randomness import TieBreaker

Player = Callable[[View, int], str]


def any_move(view: View, seed: int) -> str:
    moves = view.legal_moves
    return moves[TieBreaker(seed, view.moves).below(len(moves))]


def find_player(game: Game, name: str) -> tuple[str, Player]:
    """The player and the one spelling of its name. Only a command line may name code."""
    if ":" in name:
        return name, _import_bot(name)
    players: dict[str, tuple[str, Player]] = {
        known: (known, opponent.choose) for known, opponent in game.opponents.items()
    }
    return look_up(f"{game.title} player", name, players | {"random": ("random", any_move)})


def _import_bot(name: str) -> Player:
    module, _, attribute = name.partition(":")
    # As `python -m` would, but last, so that a stray file shadows nothing.
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        bot = getattr(importlib.import_module(module), attribute)
        bot = bot() if isinstance(bot, type) else bot
    except (Exception, SystemExit) as error:
        raise StonetableError(f"Cannot load the bot {quote(name)}: {describe(error)}") from None
    player: Player = getattr(bot, "choose", bot)
    if not callable(player):
        raise StonetableError(
            f"{quote(name)} is no bot. A bot is a function of (view, seed), "
            "or has a method choose(view, seed)."
        )
    return player


def describe(error: BaseException) -> str:
    """What a user's code raised, and where, in one line."""
    ours = (os.path.dirname(os.path.dirname(__file__)), os.path.dirname(importlib.__file__), "<")
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(ours)]
    where = f" ({theirs[-1].filename}, line {theirs[-1].lineno})" if theirs else ""
    return f"{type(error).__name__}: {' '.join(str(error).split())}{where}"
