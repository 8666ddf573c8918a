"""Asks a match's players for their moves, with or without a time limit."""

import faulthandler
import os
import random
import threading
from functools import cache
from time import perf_counter
from typing import NamedTuple

from stonetable.core.errors import StonetableError
from stonetable.core.position import View
from stonetable.games import GAMES
from stonetable.lab.players import Player, describe_error, find_player, import_bot_module
from stonetable.workers.pool import WorkerDiedError, WorkerPool, WorkerStartError

_GRACE_SECONDS = 0.05
"""A move that is late by less than this still forfeits, but spares the players' process."""


class Answer(NamedTuple):
    move: str
    seconds: float
    fault: str = ""
    """What the player did in place of giving a move, such as "raised KeyError"."""


class PlayersDiedError(Exception):
    """The players' process ended within the time limit: it crashed, or was killed."""


class Players:
    """Both players of a game, in this process."""

    def begin(self, game: str, names: tuple[str, str], seed: int) -> None:
        for name in names:
            import_bot_module(name)  # Before seeding, since an import may use `random`.
        random.seed(seed)  # This makes a user's bot that uses `random` repeatable.
        self._players = [_new_player(game, name) for name in names]

    def ask(self, side: int, view: View, seed: int) -> Answer:
        player, start = self._players[side], perf_counter()
        if isinstance(player, StonetableError):
            return Answer("", 0, f"could not start. {player}")
        try:
            move: object = player(view, seed)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            return Answer("", perf_counter() - start, f"raised {describe_error(error)}")
        spent = perf_counter() - start
        if not isinstance(move, str):
            return Answer("", spent, f"returned {type(move).__name__}, and not a move as text.")
        return Answer(str.__str__(move), spent)


def _new_player(game: str, name: str) -> Player | StonetableError:
    """A bot that is a class gets a new instance for each game, and making one may fail."""
    try:
        return find_player(GAMES[game], name)[1]
    except StonetableError as error:
        return error


class TimedPlayers(Players):
    """Both players in a process of their own, since nothing less can stop every kind of hang."""

    def __init__(self, limit: float) -> None:
        self._limit = limit

    def begin(self, game: str, names: tuple[str, str], seed: int) -> None:
        try:
            _pool(threading.get_ident()).submit(_begin, game, names, seed).result()
        except WorkerDiedError:
            raise StonetableError("The players' process ended as they were loaded.") from None
        except WorkerStartError as error:
            raise StonetableError(f"Cannot start a process for the players: {error}.") from None

    def ask(self, side: int, view: View, seed: int) -> Answer:
        pool, start = _pool(threading.get_ident()), perf_counter()
        try:
            answer = pool.submit(_ask, self._limit, side, view, seed).result()
        except WorkerDiedError:
            answer = None
        seconds = answer.seconds if answer else perf_counter() - start
        if answer and seconds <= self._limit:
            return answer
        if not answer and seconds < self._limit + _GRACE_SECONDS:
            raise PlayersDiedError
        return Answer("", seconds, f"overran its move time of {self._limit:g} s.")


_pools: dict[int, WorkerPool] = {}


def _pool(thread: int) -> WorkerPool:
    """The process is kept from batch to batch, because a bot may be slow to import."""
    if thread not in _pools:
        _pools[thread] = WorkerPool(1)
    return _pools[thread]


def end_players_process() -> None:
    if pool := _pools.pop(threading.get_ident(), None):
        pool.close()


@cache
def _players_here() -> Players:
    return Players()


def _begin(game: str, names: tuple[str, str], seed: int) -> None:
    _players_here().begin(game, names, seed)


def _ask(limit: float, side: int, view: View, seed: int) -> Answer:
    # This timer runs in C, so it ends the process even if a bot never lets go of the GIL.
    with open(os.devnull, "wb") as nowhere:
        faulthandler.dump_traceback_later(limit + _GRACE_SECONDS, exit=True, file=nowhere)
        try:
            return _players_here().ask(side, view, seed)
        finally:
            faulthandler.cancel_dump_traceback_later()
