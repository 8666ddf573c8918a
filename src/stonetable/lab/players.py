"""Finds a match's players: a built-in opponent, `random`, or a user's bot as `module:name`."""

import importlib
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from types import ModuleType
from typing import Any

from stonetable.core.errors import StonetableError, look_up, quote
from stonetable.core.game import Game, Opponent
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


def find_opponent(game: Game, name: str) -> Opponent[Any]:
    """Like `find_player`, for where there is no forfeit: a bot's fault is an error."""
    with redirect_stdout(sys.stderr):  # A bot may print as it is imported.
        name, player = find_player(game, name)
    return game.opponents.get(name) or _Guest(game, name, player)


class _Guest(Opponent[View]):
    """A player that is not on the ladder. Its moves are checked, and it prints to stderr."""

    def __init__(self, game: Game, name: str, player: Player) -> None:
        super().__init__(game.name, name, "", lambda view, _: self.choose(view))
        self.title = f"{name} bot" if name == "random" else f"bot {name}"
        self._player = player

    def choose(self, view: View, seed: int = 0) -> str:
        view.check_turn()
        who = f"At move {len(view.moves) + 1}, {quote(self.name)}"
        try:
            with redirect_stdout(sys.stderr):
                move = self._player(view, seed)
        except (Exception, SystemExit) as error:
            raise StonetableError(f"{who} raised {describe_error(error)}") from None
        if not isinstance(move, str):
            raise StonetableError(f"{who} returned {type(move).__name__}, and not a move.")
        try:
            return view.preview(move).move
        except StonetableError as error:
            raise StonetableError(f"{who} played {quote(move)}: {error}") from None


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
