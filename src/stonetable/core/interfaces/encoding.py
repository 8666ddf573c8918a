"""A game's moves and views as numbers, for the learning environments."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, Protocol, Self

from stonetable.core.position import View
from stonetable.core.randomness import Below
from stonetable.core.type_parameters import ViewT


class ChanceNodes(Protocol):
    """A game in which nothing is dealt until it must be, so that chance is a third player.

    Like a position, it never changes.
    """

    def odds(self) -> list[tuple[int, float]]:
        """What chance may do now, in order, with how likely each is. Empty on a seat's turn."""

    def name(self, outcome: int) -> str: ...

    def after_chance(self, outcome: int) -> Self: ...

    def after_move(self, move: str) -> Self: ...

    def view(self, seat: int) -> View | None:
        """None until there is a table to look at."""

    def shown(self, seat: int) -> str:
        """All that chance has shown to a seat, in order."""

    def redealt(self, seat: int, below: Below) -> list[int]:
        """Chance's outcomes so far, with those that `seat` has not seen drawn again."""


class Encoding(NamedTuple, Generic[ViewT]):
    moves: Sequence[str]
    """Every move of the game. An action is a place in this."""
    legal: Callable[[ViewT], bytearray]
    """For a view: 1 for each action that it may take, and 0 for the rest."""
    observe: Callable[[ViewT], bytearray]
    """A view as small numbers, always as many, from the side of its seat."""
    most_moves: int
    most_outcomes: int
    chance_nodes: Callable[[str], ChanceNodes]
    """The start of a variant, before anything is dealt."""
