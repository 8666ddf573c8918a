"""Random numbers that are the same on every machine, Python version and release.

Deals and opponents use these and nothing else: no `random`, `hash()`, float, clock or set order.
"""

import os
from binascii import crc32
from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import Final, SupportsIndex, TypeVar, final

from stonetable.core.native import i64

T = TypeVar("T")

Below = Callable[[int], int]
"""A source of randomness: given n, a number from 0 to n - 1. `secrets.randbelow` is one."""

_MASK: Final = (1 << 64) - 1
_PRIME: Final = 1_073_741_789  # The largest below 2**30, so that products fit a machine word.
_SEED_BYTES: Final = 6  # A seed of 48 bits fits exactly in a JavaScript number.


@final
class Rng:
    """The SplitMix64 generator.

    >>> rng = Rng(1)
    >>> [rng.below(6) for _ in range(5)]
    [3, 4, 5, 2, 2]
    """

    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def below(self, bound: int) -> int:
        self._state = value = (self._state + 0x9E3779B97F4A7C15) & _MASK
        value = ((value ^ value >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        value = ((value ^ value >> 27) * 0x94D049BB133111EB) & _MASK
        return (value ^ value >> 31) * bound >> 64


@final
class TieBreaker:
    """An opponent's random choices for one move, derived from its seed and the moves so far.

    Ties are broken by `rank`, which depends only on the move and not on when it was found.
    A search can therefore visit moves in any order and still make the same choice.
    """

    def __init__(self, seed: int, moves: Iterable[str]) -> None:
        history = crc32(" ".join(moves).encode())
        self._rng = Rng(Rng(seed).below(1 << 64) ^ history)
        self._factor: i64 = 1 + self._rng.below(_PRIME - 1)
        self._offset: i64 = self._rng.below(_PRIME)

    def below(self, bound: int) -> int:
        return self._rng.below(bound)

    def rank(self, move: str) -> int:
        """The move's sort key in a random order. The lowest wins a tie."""
        return self.rank_label(label(move))

    def rank_label(self, label: i64) -> i64:
        """The same as `rank`, given the move's precomputed `label`."""
        return (label * self._factor + self._offset) % _PRIME

    def any_of(self, moves: Iterable[str]) -> str:
        ordered = sorted(moves)
        return ordered[self.below(len(ordered))]

    def first_of(self, moves: list[str]) -> str:
        ranks = [self.rank(move) for move in moves]
        return moves[ranks.index(min(ranks))]

    def best_of(self, values: dict[str, int]) -> str:
        most = max(values.values())
        return self.first_of([move for move, value in values.items() if value == most])


def label(move: str) -> int:
    """A stable 32-bit hash of a move."""
    return crc32(move.encode())


def shuffled(items: Iterable[T], below: Callable[[int], SupportsIndex]) -> list[T]:
    result = list(items)
    for last in range(len(result) - 1, 0, -1):
        other = below(last + 1)
        result[last], result[other] = result[other], result[last]
    return result


def derive_seed(*parts: int | str) -> int:
    """A one-way hash of the parts, so that an opponent's seed does not reveal the deal's."""
    digest = sha256("/".join([str(part) for part in parts]).encode()).digest()
    return int.from_bytes(digest[:_SEED_BYTES], "big")


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(_SEED_BYTES), "big")
