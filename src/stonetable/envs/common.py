"""What the environments share."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from operator import index
from typing import SupportsIndex

from stonetable.core.errors import MalformedMoveError, StonetableError
from stonetable.core.game import DEFAULT_VARIANT
from stonetable.core.position import State
from stonetable.games import GAMES


@contextmanager
def from_extra(extra: str) -> Iterator[None]:
    """Say what to install, if an import inside fails."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"Install the {extra} extra. In Stonetable's folder, run: pip install '.[{extra}]'",
            name=error.name,
        ) from error


class Codec:
    """A game's encoding, with conversions between its moves and actions."""

    def __init__(self, game: str) -> None:
        load_encoding = GAMES[game].load_encoding
        if load_encoding is None:
            raise StonetableError(f"{GAMES[game].title} has no learning environment.")
        self._game = game
        self.encoding = load_encoding()
        self.actions = {move: action for action, move in enumerate(self.encoding.moves)}
        sample = GAMES[game].variant(DEFAULT_VARIANT).seeded(0).view()
        self.observation_size = len(self.encoding.observe(sample))

    def move(self, action: SupportsIndex) -> str:
        moves = self.encoding.moves
        try:
            number = index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(moves):
            raise MalformedMoveError(f"An action is from 0 to {len(moves) - 1}, not {action!r}.")
        return moves[number]

    def __reduce__(self) -> tuple[object, ...]:
        return codec, (self._game,)


@cache
def codec(game: str) -> Codec:
    return Codec(game)


def returns(state: State | None) -> list[float]:
    """By seat: 1 for a win and -1 for a loss, and 0 for a draw or until the end."""
    outcome = state.outcome() if state else None
    if outcome is None or outcome.winner is None:
        return [0.0, 0.0]
    return [-1.0, 1.0] if outcome.winner else [1.0, -1.0]
