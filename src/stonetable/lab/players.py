"""Finds a match's players: a built-in opponent, `random`, or a user's bot as `module:name`."""

import importlib
import os
import sys
import traceback
from collections.abc import Callable
from types import ModuleType

from stonetable.core.errors import StonetableError, look_up, quote
from stonetable.core.game import Game
from stonetable.core.position import View
from stonetable.core.randomness import TieBreaker

Player = Callable[[View, int], str]


def random_move(view: View, seed: int) -> str:
    moves = view.legal_moves
    return moves[TieBreaker(seed, view.moves).below(len(moves))]


def find_player(game: Game, name: str) -> tuple[str, Player]:
    """Return the canonical name and the player.

    This can import any module, so `name` must come from the command line, never from a request.
    """
    if ":" in name:
        return name, _import_bot(name)
    players: dict[str, tuple[str, Player]] = {
        known: (known, opponent.choose) for known, opponent in game.opponents.items()
    }
    return look_up(f"{game.title} player", name, players | {"random": ("random", random_move)})


def import_bot_module(name: str) -> ModuleType | None:
    """The module of a user's bot, or None if `name` is a built-in player's."""
    module, colon, _ = name.partition(":")
    if not colon:
        return None
    # Search the working folder last, so that a file there cannot shadow an installed module.
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        return importlib.import_module(module)
    except (Exception, SystemExit) as error:
        raise _cannot_load(name, error) from None


def _cannot_load(name: str, error: BaseException) -> StonetableError:
    return StonetableError(f"Cannot load the bot {quote(name)}: {describe_error(error)}")


def _import_bot(name: str) -> Player:
    module = import_bot_module(name)
    try:
        bot = getattr(module, name.partition(":")[2])
        bot = bot() if isinstance(bot, type) else bot
    except (Exception, SystemExit) as error:
        raise _cannot_load(name, error) from None
    player: Player = getattr(bot, "choose", bot)
    if not callable(player):
        raise StonetableError(
            f"{quote(name)} is no bot. A bot is a function of (view, seed), "
            "or has a method choose(view, seed)."
        )
    return player


def describe_error(error: BaseException) -> str:
    """Describe an exception in one line, with its location in the user's own code."""
    ours = (os.path.dirname(os.path.dirname(__file__)), os.path.dirname(importlib.__file__), "<")
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(ours)]
    where = f" ({theirs[-1].filename}, line {theirs[-1].lineno})" if theirs else ""
    return f"{type(error).__name__}: {' '.join(str(error).split())}{where}"
