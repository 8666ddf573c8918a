"""Chooses the move that a review opens on, while judging as few moves in full as it can."""

from collections.abc import Sequence

from stonetable.coaching.explanations import explain, margin_of
from stonetable.core.interfaces.analysis import Judgement
from stonetable.core.interfaces.coaching import JUDGEMENT
from stonetable.core.position import Position
from stonetable.games import GAMES

_SHORTLIST = 2
"""How many of the moves that look worst at a glance are judged in full."""
_SERIOUS = 3
"""The weight from which a mistake is worth opening on, in a game that was won all the same."""
_ABOUT_AS_BAD = 0.6
"""A mistake with a reason is preferred to a worse one without, down to this share of its weight."""


class Judgements:
    """The judgements of one game's moves, by ply. Each is made at most once."""

    def __init__(self, position: Position, known: dict[int, Judgement]) -> None:
        self.position = position
        self.history = position.history()
        self.known = dict(known)

    def __getitem__(self, ply: int) -> Judgement:
        if ply not in self.known:
            judge = GAMES[self.position.game].analyst.judge
            self.known[ply] = judge(self.history[ply].view(), self.position.moves[ply])
        return self.known[ply]


def changes_result(judgement: Judgement, seat: int) -> bool:
    """Whether the move turned a win into less, or a draw into a loss."""
    margin = -judgement.standing if seat else judgement.standing
    if not judgement.is_slip:
        return False
    if judgement.exact:
        return margin <= 0 <= margin + judgement.loss
    return margin < 0 < margin + judgement.loss


def _weight(judgement: Judgement, seat: int) -> float:
    """How much a mistake mattered, in a game that no exact mistake decided."""
    if _may_have_decided(judgement, seat):
        return 2 * judgement.loss
    # The further behind even the best move leaves the player, the less the choice mattered.
    best = (-judgement.standing if seat else judgement.standing) + judgement.loss
    return judgement.loss / (4 if judgement.exact else 1) / (1 + max(0, -best) / 2)


def _may_have_decided(judgement: Judgement, seat: int) -> bool:
    return not judgement.exact and changes_result(judgement, seat)


def turning_point(judged: Judgements, plies: Sequence[int], *, secret: bool = False) -> int:
    """Of these plies, the mistake that decided the game or, if there was none, the best move.

    With `secret`, the choice does not depend on a hidden hand.
    """
    position, history = judged.position, judged.history
    search = GAMES[position.game].coach.search
    exact = [ply for ply in plies if search.is_exact(history[ply].view())]
    for ply in reversed(exact):
        if _lost_the_result(judged[ply], history[ply]):
            return ply
    rough = {
        ply: judged.known.get(ply) or search.glance(history[ply].view(), position.moves[ply])
        for ply in plies
    }
    suspects = sorted(set(plies) - set(exact), key=lambda ply: (-_weight(rough[ply], ply & 1), ply))
    slips = [ply for ply in [*suspects[:_SHORTLIST], *exact] if judged[ply].is_slip]
    outcome = position.outcome()
    winner = outcome.winner if outcome else None
    weights = {ply: _weight(judged[ply], ply & 1) for ply in slips}
    slips = [ply for ply in slips if ply & 1 != winner or weights[ply] >= _SERIOUS]
    if slips:
        deciding = [ply for ply in slips if _may_have_decided(judged[ply], ply & 1)]
        return _clearest(judged, {ply: weights[ply] for ply in deciding or slips}, secret)

    def promise(ply: int) -> tuple[bool, bool, int, int]:
        gain = margin_of(history[ply + 1], ply & 1) - margin_of(history[ply], ply & 1)
        # The last move of a game leaves little to choose.
        return not rough[ply].is_slip, not history[ply + 1].over, gain, ply

    ranked = sorted(plies, key=promise, reverse=True)
    return next((ply for ply in ranked if not judged[ply].is_slip), ranked[0])


def _clearest(judged: Judgements, weights: dict[int, float], secret: bool) -> int:
    """The worst of these mistakes, unless only one that is about as bad has a reason."""
    least = _ABOUT_AS_BAD * max(weights.values())
    worst = sorted((ply for ply in weights if weights[ply] >= least), key=lambda ply: -weights[ply])

    def has_reason(ply: int) -> bool:
        reason = explain(judged.history[ply], judged[ply], secret=secret).reason
        return reason is not None and reason.kind != JUDGEMENT

    return next(filter(has_reason, worst), worst[0]) if len(worst) > 1 else worst[0]


def _lost_the_result(judgement: Judgement, before: Position) -> bool:
    """A level score may still be won or lost on a tie-break, so the search has the last word."""
    if not changes_result(judgement, before.to_move):
        return False
    reaching = GAMES[before.game].coach.search.reaching
    after = before.play(judgement.move)
    if judgement.standing:
        margin = -judgement.standing if before.to_move else judgement.standing
        return margin + judgement.loss > 0 or any(reaching(before.view(), 0))
    outcome = after.outcome()
    return outcome.winner != before.to_move if outcome else any(reaching(after.view(), 0))
