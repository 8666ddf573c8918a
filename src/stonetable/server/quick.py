"""Answers a request in a quick worker, or gives up as soon as it turns out to be costly.

No list of costly requests is kept, so none can be missing from it. A handler can reach a game's
searches only through the registry. In this process the registry's searches give up at once, and its
cheap parts give up after a fixed number of calls.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Any, NoReturn

from stonetable.api.dispatch import dispatch
from stonetable.core.game import Game
from stonetable.core.interfaces.analysis import Analyst
from stonetable.core.interfaces.coaching import Search
from stonetable.daily import calendar
from stonetable.games import GAMES

ALLOWANCE = {"scenes": 6, "moves": 40}
"""What one request may use. The moves are enough to check a whole daily's replies."""
CALENDAR_MOVES = 2_000
"""Extra moves for finding a daily that is beyond the calendar. The worker remembers it, but only if
it may finish: otherwise every request of that day would go to the slow queue."""

_used: Counter[str] = Counter()


class _CostlyError(Exception):
    pass


def dispatch_if_quick(name: str, body: bytes) -> tuple[bool, str] | None:
    """Like `dispatch`, or None if the request is costly. Call it only in a worker of its own."""
    _restrict_games()
    _used.clear()
    try:
        return dispatch(name, body)
    except _CostlyError:
        return None


@cache
def _restrict_games() -> None:
    for game in GAMES.values():
        _restrict(game)
    search = calendar.search

    def search_with_extra_moves(game: Game, number: int) -> calendar.Puzzle:
        if not _used["calendar"]:
            _used.update(calendar=1, moves=-CALENDAR_MOVES)
        return search(game, number)

    calendar.search = search_with_extra_moves


def _restrict(game: Game) -> None:
    search = game.coach.search
    game.analyst = Analyst(*(_give_up for _ in game.analyst))
    no_search = Search(*(_give_up for _ in search))._replace(is_exact=search.is_exact)
    game.coach = game.coach._replace(search=no_search)
    game.presenter = game.presenter._replace(scene=_counted("scenes", game.presenter.scene))
    # Opponents are listed weakest first. Any that is stronger than the daily's counts as a search.
    last_quick = list(game.opponents).index(game.daily.opponent)
    for rank, opponent in enumerate(game.opponents.values()):
        choose = _counted("moves", opponent.choose) if rank <= last_quick else _give_up
        vars(opponent)["choose"] = choose


def _give_up(*_: object, **__: object) -> NoReturn:
    raise _CostlyError


def _counted(what: str, function: Callable[..., Any]) -> Callable[..., Any]:
    def call(*arguments: object, **options: object) -> Any:
        _used[what] += 1
        if _used[what] > ALLOWANCE[what]:
            raise _CostlyError
        return function(*arguments, **options)

    return call
