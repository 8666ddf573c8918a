"""A game's moves and views as numbers, for the learning environments."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, Protocol, Self

from stonetable.core.position import View
from stonetable.core.randomness import Below
from stonetable.core.type_parameters import ViewT


class ChanceNodes(Protocol):
    """A game in which each deal or draw is an explicit move by chance, as OpenSpiel requires.

    Nothing is dealt until it is needed. Like a position, it is immutable.
    """

    def odds(self) -> list[tuple[int, float]]:
        """The possible (outcome, probability) pairs, in order. Empty on a seat's turn."""

    def name(self, outcome: int) -> str: ...

    def after_chance(self, outcome: int) -> Self: ...

    def after_move(self, move: str) -> Self: ...

    def view(self, seat: int) -> View | None:
        """What `seat` may see, or None until the opening deal is complete."""

    def shown(self, seat: int) -> str:
        """The chance outcomes that `seat` has seen, in order."""

    def redealt(self, seat: int, below: Below) -> list[int]:
        """Chance's outcomes so far, with those that `seat` has not seen drawn again."""


class Encoding(NamedTuple, Generic[ViewT]):
    moves: Sequence[str]
    """Every move of the game. An action is an index into this."""
    legal: Callable[[ViewT], bytearray]
    """A view's action mask: 1 for each legal action, and 0 for the rest."""
    observe: Callable[[ViewT], bytearray]
    """A view as a fixed number of small integers, from its own seat's point of view."""
    most_moves: int
    most_outcomes: int
    chance_nodes: Callable[[str], ChanceNodes]
    """The start of a variant, before anything is dealt."""
