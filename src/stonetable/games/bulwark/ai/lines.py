"""The searches behind Bulwark's explanations and endgames."""

from collections.abc import Iterator

from stonetable.core.interfaces.coaching import Search
from stonetable.games.bulwark.ai import endgame
from stonetable.games.bulwark.ai.analysis import glance, is_exact, quick_move
from stonetable.games.bulwark.ai.search_state import SearchState
from stonetable.games.bulwark.rules.position import BulwarkPosition, BulwarkView

_ESTIMATED_PLIES = 2
"""The length of a line that cannot reach the end: the move and a reply."""
_INFINITY = 99


def line(position: BulwarkPosition, move: str) -> tuple[str, ...]:
    """An estimated line uses the hands as they were dealt, so it can give a hidden unit away."""
    start, exact = len(position.moves), is_exact(_view(position))
    position = position.play(move)
    while not position.over and (exact or len(position.moves) < start + _ESTIMATED_PLIES):
        view = _view(position)
        position = position.play(_best(view) if exact else quick_move(view))
    return position.moves[start + 1 :]


def _view(position: BulwarkPosition) -> BulwarkView:
    view = position.view()
    assert isinstance(view, BulwarkView)
    return view


def _state(view: BulwarkView) -> SearchState:
    return SearchState.of(view.board_state, [list(reserve) for reserve in view.reserves])


def _best(view: BulwarkView) -> str:
    """Of equally good moves it takes the one that breaks most, whose point is easiest to see."""
    state = _state(view)
    return endgame.best_move(state, [move for _, _, move in sorted(state.options())[::-1]])[0]


def reaching(view: BulwarkView, value: int) -> Iterator[str]:
    state = _state(view)
    options = sorted(state.options(), reverse=True)
    return (move for _, _, move in options if not _reaches(state.after(move), 1 - value))


def reaches(view: BulwarkView, move: str, value: int) -> bool:
    return not _reaches(_state(view).after(move), 1 - value)


def _reaches(state: SearchState, value: int) -> bool:
    """Whether the seat to move can force an outcome of at least `value`."""
    sign = 1 - 2 * state.seat()
    if not state.empty:
        return sign * state.outcome() >= value
    options = sorted(state.options(), reverse=True)
    if len(state.empty) == 1:
        return sign * state.after(options[0][2]).outcome() >= value
    return any(not _reaches(state.after(move), 1 - value) for _, _, move in options)


def margins(view: BulwarkView, plies: int) -> dict[str, int]:
    state = _state(view)
    return {
        move: -_margin(state.after(move), plies - 1, -_INFINITY, _INFINITY)
        for _, _, move in state.options()
    }


def _margin(state: SearchState, plies: int, alpha: int, beta: int) -> int:
    """Alpha-beta search for the score alone, which stops after `plies`."""
    now = -state.margin if state.seat() else state.margin
    if not plies:
        return now
    options = sorted(state.options(), reverse=True)
    if plies == 1:
        return now + options[0][0]
    for _, _, move in options:
        alpha = max(alpha, -_margin(state.after(move), plies - 1, -beta, -alpha))
        if alpha >= beta:
            break
    return alpha


SEARCH = Search(is_exact, line, glance, reaching, reaches, margins)
