"""Plays games between the weak opponents, and checks all that the coach says of a move."""

from itertools import pairwise

import stonetable
from stonetable.coaching.explanations import SEATS, Explanation, merit
from stonetable.core.position import Position
from stonetable.games import GAMES
from tools.reasons.claims import CLAIMS, Case, check_correction, check_merit
from tools.reasons.plain import can_reach, claim, value_of


def self_play(game: str, seed: int) -> Position:
    """Takes each variant, and each pairing of the three weakest opponents, in turn."""
    variants, opponents = list(GAMES[game].variants), list(GAMES[game].opponents.values())[:3]
    position = stonetable.deal(game, variants[seed % len(variants)], seed=seed)
    while not position.over:
        player = opponents[(seed // 3 if position.to_move else seed) % len(opponents)]
        position = position.play(player.choose(position.view(), seed))
    return position


def check(found: Explanation) -> None:
    """Raises `FalseClaimError` unless the lines, the reason and the hint are all true."""
    start, judgement = found.played[0], found.judgement
    hint = merit(start.view(), judgement.best)
    check_merit(hint, start)
    claim(all(GAMES[start.game].coach.wording.merit(hint, SEATS)), "the hint has two steps")
    if found.reason is None or found.correction is None:
        claim(judgement.best == judgement.move, "only the best move goes without a reason")
        return
    if judgement.exact:
        _check_lines(found)
    case = Case(found.reason, found.played, found.better)
    claim(
        (case.move.move, case.best.move) == (judgement.move, found.better[1].moves[-1]),
        "they are shown",
    )
    CLAIMS[found.reason.kind](case)
    check_correction(case, *found.correction)
    claim(all(found.words(SEATS)), "the fault and the remedy are put into words")


def _check_lines(found: Explanation) -> None:
    """Both lines are best play, after their first moves, and end as the judgement says."""
    start, judgement, seat = found.played[0], found.judgement, found.played[0].to_move
    stated = judgement.standing + (-judgement.loss if seat else judgement.loss)
    for line, margin in ((found.played, judgement.standing), (found.better, stated)):
        claim(line[-1].over and line[-1].score[0] - line[-1].score[1] == margin, "it ends so")
        value = value_of(line[-1], seat)
        for before, _ in pairwise(line[1:]):
            mover = before.to_move
            better = (value if mover == seat else -value) + 1
            claim(not can_reach(before, mover, better), "no move of the line can be improved")
    claim(not can_reach(start, seat, value_of(found.better[-1], seat) + 1), "no move is better")
