"""Tells the person who started a run why it is standing still."""

import sys
import threading
from collections.abc import Callable
from contextvars import ContextVar
from time import monotonic
from typing import Self

from stonetable.core.errors import quote

SLOW_SECONDS = 30.0


def print_notice(message: str) -> None:
    print(f"stonetable: {message}", file=sys.stderr, flush=True)


SEND_NOTICE: ContextVar[Callable[[str], object]] = ContextVar("send_notice", default=print_notice)
"""How a job sends a notice. A cluster sets it, since nobody watches its workers' output."""


class SlowMoveWatch:
    """Names a player that has thought about one move for `SLOW_SECONDS`, once for each move."""

    def __init__(self) -> None:
        self._turn: tuple[float, str, int, int] | None = None
        self._send_notice = SEND_NOTICE.get()
        self._done = threading.Event()

    def start_turn(self, name: str, game: int, move: int) -> None:
        self._turn = monotonic(), name, game, move

    def end_turn(self) -> None:
        self._turn = None

    def __enter__(self) -> Self:
        threading.Thread(target=self._watch, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()

    def _watch(self) -> None:
        told = None
        while not self._done.wait(SLOW_SECONDS / 60):
            turn = self._turn
            if turn and turn is not told and monotonic() - turn[0] >= SLOW_SECONDS:
                _, name, game, move = told = turn
                self._send_notice(
                    f"In game {game}, at move {move}, {quote(name)} has thought for "
                    f"{SLOW_SECONDS:g} s. --move-time sets a limit, and Ctrl-C stops the match."
                )
