"""Chooses the move that a review opens on, while judging as few moves in full as it can."""

from collections.abc import Sequence

from stonetable.coaching.explanations import margin_of
from stonetable.core.interfaces.analysis import Judgement
from stonetable.core.position import Position
from stonetable.games import GAMES

_SHORTLIST = 2
"""How many of the moves that look worst at a glance are judged in full."""
_SERIOUS = 3
"""The weight from which a mistake is worth opening on, in a game that was won all the same."""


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
    if changes_result(judgement, seat):
        return 2 * judgement.loss
    # An exact loss that left the result as it was decided nothing.
    return judgement.loss / 4 if judgement.exact else judgement.loss


def turning_point(judged: Judgements, plies: Sequence[int]) -> int:
    """Of these plies, the mistake that decided the game or, if there was none, the best move."""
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
    worst = max(slips, key=lambda ply: _weight(judged[ply], ply & 1), default=None)
    outcome = position.outcome()
    if worst is not None:
        won = outcome is not None and outcome.winner == worst & 1
        if not won or _weight(judged[worst], worst & 1) >= _SERIOUS:
            return worst

    def promise(ply: int) -> tuple[bool, bool, int, int]:
        gain = margin_of(history[ply + 1], ply & 1) - margin_of(history[ply], ply & 1)
        # The last move of a game leaves little to choose.
        return not rough[ply].is_slip, not history[ply + 1].over, gain, ply

    ranked = sorted(plies, key=promise, reverse=True)
    return next((ply for ply in ranked if not judged[ply].is_slip), ranked[0])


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
