"""The tries at a daily: the medal that each earns, and which of them a day holds."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from stonetable.core.position import Position
from stonetable.daily.calendar import Deal
from stonetable.daily.move_codes import encode

Medal = Literal["bronze", "silver", "gold"]
MEDALS: tuple[Medal, ...] = ("bronze", "silver", "gold")
PAR_LEVEL = 2


class Try(NamedTuple):
    """One finished game of a day."""

    number: int
    """The first finish is try 1."""
    outcome: int
    """1 for a win, 0 for a draw and -1 for a loss."""
    margin: int
    helped: bool = False
    line: str = ""
    """Its moves, which identify it. An older release stored them only for the best replay."""
    at: int = 0
    """When it was finished, in seconds since 1970."""
    first: bool = False
    """Whether it was a browser's first game of the day. After a merge, several can be."""

    @property
    def strength(self) -> tuple[int, int]:
        """Orders results. A win on damage has a draw's margin, so the outcome counts too."""
        return self.margin, self.outcome

    def level(self, par: int) -> int:
        """0 without a medal, and then 1 to 3 for bronze, silver and gold."""
        if self.outcome <= 0:
            return 0
        # A par of 1 is the smallest win on score, so there a win on damage makes par too.
        return 3 if self.margin > par else PAR_LEVEL if par in (self.margin, 1) else 1

    def medal(self, par: int) -> Medal | None:
        """
        >>> [Try(1, 1, margin).medal(par=4) for margin in (2, 4, 6)]
        ['bronze', 'silver', 'gold']
        """
        level = self.level(par)
        return MEDALS[level - 1] if level else None

    def against_par(self, par: int) -> int:
        return 0 if self.level(par) == PAR_LEVEL else self.margin - par


def try_of(deal: Deal, end: Position, number: int = 1) -> Try:
    """The try whose game ended in `end`."""
    return Try(number, outcome_for(deal.seat, end), deal.margin(end), line=encode(end))


def outcome_for(seat: int, end: Position) -> int:
    outcome = end.outcome()
    assert outcome is not None
    return 0 if outcome.winner is None else 1 if outcome.winner == seat else -1


def highest(tries: Iterable[Try]) -> Try:
    """The best result, helped or not. Of equal ones, an unhelped try and then the earliest."""
    return max(tries, key=lambda each: (each.strength, not each.helped, -each.number))


def best_of(tries: Sequence[Try], par: int) -> Try:
    """The try that stands for its day. A medal won without help outranks any won with it."""
    first = tries[0]
    solid = [each for each in tries if each.level(par) and not each.helped]
    best = highest(solid or tries)
    # A larger margin does not take the ring from a medal that the first game earned.
    return first if first.level(par) == best.level(par) > 0 else best


def in_order(first: Try, replays: Iterable[Try]) -> list[Try]:
    """Each distinct replay once, in the order finished, with numbers that rise and never fall."""
    by_line: dict[object, Try] = {}
    for each in sorted(replays, key=lambda each: (each.at, each.helped, each)):
        known = by_line.setdefault(each.line or _when_and_how(each), each)
        by_line[each.line or _when_and_how(each)] = known._replace(
            number=max(known.number, each.number), first=known.first or each.first
        )
    by_line.pop(first.line or _when_and_how(first), None)
    with_moves = {_when_and_how(each) for each in by_line.values() if each.line}
    ordered = [first]
    for each in sorted(by_line.values(), key=lambda each: (each.at, each.line, each.strength)):
        if each.line or _when_and_how(each) not in with_moves:
            ordered.append(each._replace(number=max(each.number, ordered[-1].number + 1)))
    return ordered[1:]


def _when_and_how(each: Try) -> tuple[int, int, int]:
    return each.at, each.outcome, each.margin


def trimmed(first: Try, replays: Sequence[Try], par: int, limit: int) -> tuple[Try, ...]:
    """At most `limit` replays: the best ones, other browsers' first games, and then the latest."""
    if len(replays) <= limit:
        return tuple(replays)
    best = best_of([first, *replays], par), highest([first, *replays])
    ranked = sorted(replays, key=lambda each: (each in best, each.first, each.number))
    return tuple(sorted(ranked[-limit:]))
