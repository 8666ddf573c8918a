"""Decides whether a position makes an endgame, and gives it a level and a theme."""

from itertools import islice
from typing import NamedTuple

from stonetable.coaching.explanations import play_out, refute
from stonetable.core.interfaces.coaching import BEST_PLAY, WIN, Search
from stonetable.core.position import Position, View
from stonetable.games import GAMES

FEWEST_MOVES_LEFT = 3
LEVELS = range(1, 6)


class Grade(NamedTuple):
    depth: int
    """How many plies a search for the margin needs before it prefers the winning move alone."""
    tempting: int
    """How many failing moves score more at once than the winning one."""
    theme: str
    """The kind of reason why the most tempting wrong move fails, of those that have one."""

    @property
    def level(self) -> int:
        points = self.depth + sum(self.tempting >= many for many in (1, 3, 6))
        return min(max(points - 1, LEVELS[0]), LEVELS[-1])


def grade(position: Position) -> Grade | None:
    """None unless exactly one of several moves wins, with enough moves left."""
    coach, view = GAMES[position.game].coach, position.view()
    if position.over or not coach.search.is_exact(view):
        return None
    winners = list(islice(coach.search.reaching(view, WIN), 2))
    if len(winners) != 1:
        return None
    solution, at_once = play_out(position, winners[0]), coach.search.margins(view, 1)
    gain = at_once.pop(winners[0])
    if len(solution) <= FEWEST_MOVES_LEFT or not at_once:
        return None
    return Grade(
        _depth(coach.search, view, winners[0], len(solution) - 1),
        sum(each > gain for each in at_once.values()),
        _theme(solution, sorted(at_once, key=at_once.__getitem__, reverse=True)),
    )


def _theme(solution: list[Position], traps: list[str]) -> str:
    reasons = (refute(play_out(solution[0], trap), solution).reason for trap in traps)
    return next((each.kind for each in reasons if each and each.kind != BEST_PLAY), BEST_PLAY)


def _depth(search: Search, view: View, winner: str, moves_left: int) -> int:
    for plies in range(1, moves_left):
        margins = search.margins(view, plies)
        if margins.pop(winner) > max(margins.values()):
            return plies
    return moves_left
