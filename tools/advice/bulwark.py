"""Bulwark's bots. Each plays the strike of most worth, and follows at most one piece of advice."""

from collections.abc import Callable

from stonetable.core.randomness import TieBreaker
from stonetable.games.bulwark.ai.warden.scorer import MoveScorer, ScoredMove
from stonetable.games.bulwark.rules.geometry import CELLS
from stonetable.games.bulwark.rules.position import BulwarkView

Valuer = Callable[[ScoredMove], int]
"""A move's value, in tenths of a point of damage."""

_EARLY = 12
"""The game is in its first half while more cells than this are empty."""


def _bot(valuer: Callable[[BulwarkView], Valuer]) -> Callable[[BulwarkView, int], str]:
    def choose(view: BulwarkView, seed: int) -> str:
        value = valuer(view)
        scored = MoveScorer(view.board_state, view.seat).score_moves(view.hand)
        values = [value(each) for each in scored]
        most = max(values)
        best = [each.moves[0] for each, own in zip(scored, values, strict=True) if own == most]
        return TieBreaker(seed, view.moves).any_of(best)

    return choose


def _breaks_only(view: BulwarkView) -> Valuer:
    crystals = view.board_state.crystals
    signs = [0 if each is None else -1 if each.seat == view.seat else 1 for each in crystals]
    return lambda move: sum(signs[cell] for cell, health in move.hits if health == 0)


def _out_of_reach(view: BulwarkView) -> Valuer:
    hardest = [0] * CELLS
    for unit in set(view.reserves[1 - view.seat]):
        for cell in view.board_state.empty:
            for reach in view.rules.reaches[unit][cell]:
                for target, damage, _ in reach:
                    hardest[target] = max(hardest[target], damage)
    return lambda move: 10 * move.worth - 10 * hardest[move.cell]


def _walls_first(view: BulwarkView) -> Valuer:
    early = len(view.board_state.empty) > _EARLY
    return lambda move: 10 * move.worth + 50 * (early and move.unit.name in ("tower", "guard"))


def _heavy_last(view: BulwarkView) -> Valuer:
    early = len(view.board_state.empty) > _EARLY
    return lambda move: 10 * move.worth - 10 * early * sum(each for *_, each in move.unit.strikes)


greedy = _bot(lambda _: lambda move: 10 * move.worth)
"""Its worth counts wounds as well as breaks."""
ignores_wounds = _bot(_breaks_only)
stands_out_of_reach = _bot(_out_of_reach)
spends_tower_and_guard = _bot(_walls_first)
keeps_heavy_strikers = _bot(_heavy_last)
