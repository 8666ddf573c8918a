"""The tries at a daily: the medal that each earns, and what is kept of those after the first."""

from binascii import crc32
from collections.abc import Iterable
from typing import Literal, NamedTuple, Self

from stonetable.core.errors import UnreadableSaveError

Medal = Literal["bronze", "silver", "gold"]
MEDALS: tuple[Medal, ...] = ("bronze", "silver", "gold")

_FINGERPRINT_LENGTH = 3
_REMEMBERED = 8
"""How many replays are recognised when they are opened again. An older one counts as a new try."""


class Try(NamedTuple):
    """One finished game of a day."""

    number: int
    """The first finish is try 1."""
    outcome: int
    """1 for a win, 0 for a draw and -1 for a loss."""
    margin: int
    helped: bool = False

    @property
    def strength(self) -> tuple[int, int]:
        """Orders results. A win on damage has a draw's margin, so the outcome counts too."""
        return self.margin, self.outcome

    def level(self, par: int) -> int:
        """0 without a medal, and then 1 to 3 for bronze, silver and gold."""
        if self.outcome <= 0:
            return 0
        # A par of 1 is the smallest win on score, so there a win on damage earns silver too.
        return 3 if self.margin > par else 2 if par in (self.margin, 1) else 1

    def medal(self, par: int) -> Medal | None:
        """
        >>> [Try(1, 1, margin).medal(par=4) for margin in (2, 4, 6)]
        ['bronze', 'silver', 'gold']
        """
        level = self.level(par)
        return MEDALS[level - 1] if level else None


def best_of(tries: Iterable[Try]) -> Try:
    """The best result. Of equal ones, an unhelped try comes first, and then the earliest."""
    return max(tries, key=lambda each: (each.strength, not each.helped, -each.number))


def first_to_earn(tries: Iterable[Try], level: int, par: int) -> Try | None:
    """The earliest try that earned at least a medal's `level`, preferring an unhelped one."""
    earned = [each for each in tries if each.level(par) >= level]
    return min(earned, key=lambda each: (each.helped, each.number, each), default=None)


def _fingerprint(line: str) -> str:
    return f"{crc32(line.encode()):08x}"[:_FINGERPRINT_LENGTH]


class Replays(NamedTuple):
    """What an entry keeps beside its first result. It is stored as a JSON array."""

    tries: int = 1
    """How many games have been finished, the first included."""
    recent: str = ""
    """A fingerprint of each of the latest replays, so that opening one again is not a new try."""
    helped_from: int = 0
    """The first try that counts as helped, or 0."""
    best_line: str = ""
    """The moves of the best try, if that is a replay."""
    kept: tuple[Try, ...] = ()
    """The best try and the first to earn each medal, where those are replays."""

    @classmethod
    def read(cls, document: object) -> Self:
        match document:
            case [int(tries), str(recent), int(helped_from), str(line), list(kept)] if (
                tries > len(recent) // _FINGERPRINT_LENGTH
            ):
                return cls(tries, recent, helped_from, line, tuple(map(_read_try, kept)))
        raise UnreadableSaveError("The saved daily's replays are damaged.")

    def to_json(self) -> list[object]:
        return [*self[:-1], [list(map(int, each)) for each in self.kept]]

    def with_help(self) -> Self:
        """Mark every later try as helped."""
        return self._replace(helped_from=self.helped_from or self.tries + 1)

    def is_helped(self, number: int) -> bool:
        return 0 < self.helped_from <= number

    def with_try(
        self, first: Try, par: int, line: str, outcome: int, margin: int
    ) -> tuple[Self, Try]:
        """Add a finished replay, unless it is already known. Also returns its try."""
        best = best_of([first, *self.kept])
        if line == self.best_line:
            return self, best
        size = _FINGERPRINT_LENGTH
        recent = [self.recent[at : at + size] for at in range(0, len(self.recent), size)]
        # Two lines can share a fingerprint, so a better result is always a new try.
        if _fingerprint(line) in recent and (margin, outcome) <= best.strength:
            number = self.tries - recent[::-1].index(_fingerprint(line))
            return self, Try(number, outcome, margin, self.is_helped(number))
        new = Try(self.tries + 1, outcome, margin, self.is_helped(self.tries + 1))
        latest = "".join([*recent, _fingerprint(line)][-_REMEMBERED:])
        counted = self._replace(tries=new.number, recent=latest)
        return counted._keeping(first, par, [new], line), new

    def after_an_earlier_game(self, first: Try, line: str) -> Self:
        """Renumber these tries, now that `first` turns out to have been the day's second game."""
        tries = [each._replace(number=each.number + 1) for each in (first, *self.kept)]
        return self._replace(
            tries=self.tries + 1,
            helped_from=self.helped_from and self.helped_from + 1,
            best_line=self.best_line or line,
            kept=tuple(tries),
        )

    def merged(self, other: Self, first: Try, par: int) -> Self:
        """Combine two devices' replays. The result is the same in either order."""
        fewer, more = sorted([self, other])
        both = more._keeping(first, par, fewer.kept, fewer.best_line)
        return both.with_help() if fewer.helped_from else both

    def _keeping(self, first: Try, par: int, added: Iterable[Try], line: str) -> Self:
        """Add some tries, whose best has `line`, and drop all that are not worth keeping."""
        tries = [first, *self.kept, *added]
        best = best_of(tries)
        wanted = {best, *(first_to_earn(tries, level, par) for level in (1, 2, 3))}
        return self._replace(
            best_line="" if best == first else self.best_line if best in self.kept else line,
            kept=tuple(sorted(each for each in wanted if each and each != first)),
        )


def _read_try(document: object) -> Try:
    match document:
        case [int(number), -1 | 0 | 1 as outcome, int(margin), 0 | 1 as helped] if number > 1:
            return Try(number, outcome, margin, bool(helped))
    raise UnreadableSaveError("The saved daily's replays are damaged.")
