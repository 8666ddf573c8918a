"""The legal moves of a position, as a lazy sequence.

Listing them all would cost more than playing one, and a random player needs only one.
"""

import sys
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, overload

from stonetable.core.native import i64, mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class LegalMoves:
    """A `Sequence[str]` that prints and compares as a list does."""

    __slots__ = ("_size",)

    _size: int

    @abstractmethod
    def _at(self, index: i64) -> str: ...

    @abstractmethod
    def _all(self) -> list[str]: ...

    def __len__(self) -> int:
        return self._size

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: Any) -> Any:
        if type(index) is int and 0 <= index < self._size:
            return self._at(index)
        moves: Any = self._all()
        return moves[index]

    def __iter__(self) -> Iterator[str]:
        return iter(self._all())

    def __contains__(self, move: object) -> bool:
        return move in self._all()

    def __reversed__(self) -> Iterator[str]:
        return iter(self._all()[::-1])

    def index(self, move: Any, start: int = 0, stop: int = sys.maxsize) -> int:
        return self._all().index(move, start, stop)

    def count(self, move: Any) -> int:
        return self._all().count(move)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (list, LegalMoves)) and self._all() == list(other)

    def __repr__(self) -> str:
        return repr(self._all())


# A compiled class must not inherit from an ABC (see `native`), so it is registered instead.
Sequence.register(LegalMoves)  # type: ignore[type-abstract]
