"""Review and hints for Bulwark, using only what the player could see."""

from itertools import product

from stonetable.core.interfaces.analysis import Analyst, Judgement, judged
from stonetable.core.randomness import TieBreaker
from stonetable.games.bulwark.ai import endgame
from stonetable.games.bulwark.ai.rollout_policies import GREEDY, PATIENT
from stonetable.games.bulwark.ai.rollouts import Rollouts
from stonetable.games.bulwark.ai.search_state import SearchState
from stonetable.games.bulwark.rules.position import BulwarkView

_HINT_BUDGET = 10_000
"""How many placements the rollouts may simulate to find the best move."""
_COMPARISON_BUDGET = 7_000
"""How many they may simulate for each of the two moves that review compares."""
_SAME_MARGIN = 0.05
"""A move that is ahead by no more than this many points can still be the worse one, on damage."""

# Both seats get the same mix of policies. Otherwise the estimate would favour the last mover.
_POLICY_PAIRS = list(product((PATIENT, GREEDY), (PATIENT, GREEDY)))


def _rollouts(view: BulwarkView, seed: int) -> Rollouts:
    return Rollouts(view, TieBreaker(seed, view.moves), _POLICY_PAIRS)


def is_exact(view: BulwarkView) -> bool:
    return len(view.board_state.empty) <= endgame.EXACT_FROM


def hint(view: BulwarkView) -> str:
    return _best(view, _HINT_BUDGET)


def quick_move(view: BulwarkView) -> str:
    """The move that gains most at once. The rollout policy chooses among equals."""
    rollouts = _rollouts(view, 0)
    gains = {move: gain for gain, _, move in rollouts.imagine().options()}
    return max(rollouts.quick_scores(), key=gains.__getitem__)


def _best(view: BulwarkView, budget: int) -> str:
    view.check_turn()
    rollouts = _rollouts(view, 0)
    if is_exact(view):
        return endgame.best_move(rollouts.imagine(), list(rollouts.quick_scores()))[0]
    return rollouts.best_move(budget)


def judge(view: BulwarkView, move: str) -> Judgement:
    return _compare(view, view.preview(move).move, hint(view), _COMPARISON_BUDGET)


def glance(view: BulwarkView, move: str) -> Judgement:
    best = _best(view, _HINT_BUDGET // 8)
    return _compare(view, view.preview(move).move, best, _COMPARISON_BUDGET // 10)


def _compare(view: BulwarkView, move: str, best: str, budget: int) -> Judgement:
    moves = list(dict.fromkeys([move, best]))
    if not is_exact(view):
        return _estimate(view, moves, budget)
    # An outcome counts 1 extra for a win, by score or by damage. Remove that to get the margin.
    outcomes = [endgame.best_move(_rollouts(view, 1).imagine(), [each])[1] for each in moves]
    margins = [float(each - (each > 0) + (each < 0)) for each in outcomes]
    judgement = judged(view.seat, move, margins[0], best, margins[-1], exact=True)
    return judgement._replace(best=best) if outcomes[-1] > outcomes[0] else judgement


def finishes(view: BulwarkView, moves: list[str], deals: int) -> list[list[SearchState]]:
    """For each of some random deals, how the game ends after each of the moves."""
    # Use new deals, because the deals that chose the best move are biased in its favour.
    rollouts = _rollouts(view, 1)
    return [rollouts.finish(moves) for _ in range(deals)]


def _estimate(view: BulwarkView, moves: list[str], budget: int) -> Judgement:
    """Compares the first of `moves`, which was played, with the last."""
    games = finishes(view, moves, budget // len(view.board_state.empty))
    sign = -1 if view.seat else 1
    margin, best_margin = (
        sign * sum(ends[at].margin for ends in games) / len(games) for at in (0, -1)
    )
    judgement = judged(view.seat, moves[0], margin, moves[-1], best_margin, exact=False)
    level = sum((not ends[0].margin) + (not ends[-1].margin) for ends in games) / 2
    if not view.rules.tie_break or 2 * level < len(games) or margin - best_margin > _SAME_MARGIN:
        return judgement
    damage = sign * sum(ends[-1].damage - ends[0].damage for ends in games) / len(games)
    return judgement._replace(best=moves[-1], tie_break_loss=damage) if damage >= 1 else judgement


ANALYST = Analyst(judge, hint)
