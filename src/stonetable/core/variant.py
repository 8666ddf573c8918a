"""A variant: a named rule set, with the ways to start a game under it."""

from collections.abc import Callable
from typing import NamedTuple

from stonetable.core.position import Position
from stonetable.core.randomness import Below, Rng, derive_seed


class Variant(NamedTuple):
    name: str
    blurb: str
    deal: Callable[[Below], Position]
    """Deals a game from a source of randomness."""
    start: Callable[[object], Position]
    """Validates the `deal` of a record, and returns its starting position."""

    def seeded(self, seed: int) -> Position:
        return self.deal(Rng(derive_seed(seed, "deal")).below)
