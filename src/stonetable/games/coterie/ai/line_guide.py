"""Guides the search for a daily's best line with the Doyen's learned evaluation."""

from typing import Final

from stonetable.games.coterie.ai.evaluation import FEWEST_EMPTY, TILE
from stonetable.games.coterie.ai.lookahead import Lookahead, after
from stonetable.games.coterie.ai.weights import WEIGHTS
from stonetable.games.coterie.rules.notation import MOVES
from stonetable.games.coterie.rules.position import CoteriePosition

_EXACT_FROM: Final = 7
"""With this many empty cells or fewer, every reply is perfect, so minimax gives the true margin."""


class CoterieGuide:
    nodes = 4_000
    breadth = 6

    def __init__(self, start: CoteriePosition) -> None:
        self._search = Lookahead(start.packed, WEIGHTS)

    def value(self, position: CoteriePosition) -> int:
        if 16 - len(position.moves) < FEWEST_EMPTY:
            return 0
        return self._search.evaluation.value(*position.packed)

    def moves(self, position: CoteriePosition, to_beat: int) -> list[tuple[int, str]]:
        state, empty = position.packed, 16 - len(position.moves)
        actions = position.legal_moves.actions()
        if empty > _EXACT_FROM:
            estimate = self._search.evaluation.value
            return [(-estimate(*after(state, action)), MOVES[action]) for action in actions]
        # A null-window search cheaply rules out most positions. The rest need only their best move.
        bar, search = to_beat * TILE, self._search.value
        if search(*state, empty, bar, bar + 1) <= bar:
            return []
        best = actions[0]
        for action in actions:
            while (value := -search(*after(state, action), empty - 1, -bar - 1, -bar)) > bar:
                best, bar = action, value
        return [(bar, MOVES[best])]
