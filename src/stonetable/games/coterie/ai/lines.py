"""The searches behind Coterie's explanations and endgames."""

from collections.abc import Iterator

from stonetable.core.interfaces.coaching import Search
from stonetable.games.coterie.ai.analysis import glance, search_from
from stonetable.games.coterie.ai.evaluation import TILE
from stonetable.games.coterie.ai.lookahead import EXACT_FROM, Lookahead, after
from stonetable.games.coterie.ai.search import INFINITY, margin
from stonetable.games.coterie.rules.notation import ACTIONS, MOVES
from stonetable.games.coterie.rules.packed import COUNT, Packed
from stonetable.games.coterie.rules.position import CoteriePosition, CoterieView

_ESTIMATED_PLIES = 3
"""The length of a line that cannot reach the end, counting the move itself."""


def is_exact(view: CoterieView) -> bool:
    return 16 - len(view.moves) <= EXACT_FROM


def line(position: CoteriePosition, move: str) -> tuple[str, ...]:
    """Of equally good moves it takes the one that takes most, whose point is easiest to see."""
    empty = 16 - len(position.moves)
    plies = empty if empty <= EXACT_FROM else _ESTIMATED_PLIES
    search = search_from(position.packed)
    value = search.move_value(ACTIONS[move], plies, 0)
    position = position.play(move)
    for left in range(plies - 2, -1, -1):
        value = -value
        options = _most_taken_first(position.packed, position.legal_moves.actions())
        action = next(each for state, each in options if _reaches(search, state, left, value))
        position = position.play(MOVES[action])
    return position.moves[17 - empty :]


def _reaches(search: Lookahead, state: Packed, plies: int, value: int) -> bool:
    """Whether the move that led to `state` is worth at least `value` to its player."""
    own, foe, ns, ew, hand, other = state
    return search.value(own, foe, ns, ew, hand, other, plies, -value, 1 - value) <= -value


def reaching(view: CoterieView, value: int) -> Iterator[str]:
    options = _most_taken_first(view.packed, view.legal_moves.actions())
    return (MOVES[each] for _, each in options if reaches(view, MOVES[each], value))


def reaches(view: CoterieView, move: str, value: int) -> bool:
    least = value - 1 if value > 1 else value + 1 if value < 0 else value
    tiles = least + (view.bonus if view.seat else -view.bonus)
    state, plies = after(view.packed, ACTIONS[move]), 15 - len(view.moves)
    return _reaches(search_from(view.packed), state, plies, TILE * tiles)


def _most_taken_first(state: Packed, actions: list[int]) -> list[tuple[Packed, int]]:
    options = [(after(state, action), action) for action in actions]
    return sorted(options, key=lambda option: COUNT[option[0][0]])


def margins(view: CoterieView, plies: int) -> dict[str, int]:
    found = {}
    for action in view.legal_moves.actions():
        own, foe, ns, ew, hand, other = after(view.packed, action)
        tiles = -margin(own, foe, ns, ew, hand, other, plies - 1, -INFINITY, INFINITY)
        found[MOVES[action]] = tiles + (-view.bonus if view.seat else view.bonus)
    return found


SEARCH = Search(is_exact, line, glance, reaching, reaches, margins)
