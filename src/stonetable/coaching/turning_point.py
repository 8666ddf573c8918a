"""Chooses the move that a review opens on, while judging as few moves in full as it can."""

from collections.abc import Iterator, Sequence

from stonetable.coaching.explanations import Explanation, explain, margin_of
from stonetable.core.interfaces.analysis import Judgement
from stonetable.core.interfaces.coaching import WIN
from stonetable.core.position import Position
from stonetable.games import GAMES

_SHORTLIST = 3
"""Once there is a mistake to open on, no more than this many estimates are judged in full."""
_GLANCE_ERROR = 1.25
"""A move is judged in full only if this many times its cost at a glance would be the biggest."""
_TURNING = 1.5
"""An estimated mistake that gave the advantage away weighs this many times its cost."""


class Judgements:
    """The judgements and explanations of one game's moves, by ply. Each is made at most once."""

    def __init__(
        self, position: Position, known: dict[int, Judgement], *, secret: bool = False
    ) -> None:
        """With `secret`, no explanation depends on a hidden hand."""
        self.position = position
        self.history = position.history()
        self.known = dict(known)
        self._secret = secret
        self._explained: dict[int, Explanation] = {}

    def __getitem__(self, ply: int) -> Judgement:
        if ply not in self.known:
            judge = GAMES[self.position.game].analyst.judge
            self.known[ply] = judge(self.history[ply].view(), self.position.moves[ply])
        return self.known[ply]

    def explained(self, ply: int) -> Explanation:
        if ply not in self._explained:
            self._explained[ply] = explain(self.history[ply], self[ply], secret=self._secret)
        return self._explained[ply]


def changes_result(judgement: Judgement, seat: int) -> bool:
    """Whether the move turned a win into less, or a draw into a loss."""
    margin = -judgement.standing if seat else judgement.standing
    if not judgement.is_slip:
        return False
    if judgement.exact:
        return margin <= 0 <= margin + judgement.loss
    return margin < 0 < margin + judgement.loss


def weight(judgement: Judgement, seat: int) -> float:
    """How big a mistake is, in points. An exact one that loses only the tie-break counts as 1."""
    if judgement.exact:
        return max(judgement.cost, 1)
    return judgement.cost * (_TURNING if changes_result(judgement, seat) else 1)


def turning_point(judged: Judgements, plies: Sequence[int]) -> int:
    """Of these plies, the biggest mistake that has a reason or, if there is none, the best move.

    The last move that is sure to have lost a win or a draw is bigger than any other. The choice
    does not depend on which moves have been judged already, so every screen and command agrees.
    """
    position, history = judged.position, judged.history
    coach = GAMES[position.game].coach
    exact = [ply for ply in plies if coach.search.is_exact(history[ply].view())]
    for ply in deciding_moves(judged, exact):
        if judged.explained(ply).has_reason:
            return ply

    def size(ply: int) -> float:
        return weight(judged[ply], ply & 1)

    def biggest(among: list[int]) -> int | None:
        slips = sorted((ply for ply in among if judged[ply].is_slip), key=size, reverse=True)
        # A game with no coach of its own has no reasons to wait for.
        clear = (
            ply for ply in slips if not coach.wording.habits or judged.explained(ply).has_reason
        )
        return next(clear, None)

    rough = {
        ply: weight(coach.search.glance(history[ply].view(), position.moves[ply]), ply & 1)
        for ply in plies
        if ply not in exact
    }
    considered = exact.copy()
    for rank, ply in enumerate(sorted(rough, key=rough.__getitem__, reverse=True)):
        found = biggest(considered)
        if found is not None and (rank >= _SHORTLIST or _GLANCE_ERROR * rough[ply] < size(found)):
            return found
        considered.append(ply)
    found = biggest(considered)
    return _best_move(judged, plies) if found is None else found


def deciding_moves(judged: Judgements, plies: Sequence[int]) -> Iterator[int]:
    """Those of the plies that are sure to have lost a win or a draw, the last first."""
    is_exact = GAMES[judged.position.game].coach.search.is_exact
    for ply in reversed(plies):
        before = judged.history[ply]
        if is_exact(before.view()) and _lost_the_result(judged[ply], before):
            yield ply


def _best_move(judged: Judgements, plies: Sequence[int]) -> int:
    history = judged.history

    def merit(ply: int) -> tuple[bool, bool, bool, int, int]:
        judgement = judged[ply]
        gain = margin_of(history[ply + 1], ply & 1) - margin_of(history[ply], ply & 1)
        # The last move of a game leaves little to choose.
        is_last = history[ply + 1].over
        return judgement.best == judgement.move, not judgement.is_slip, not is_last, gain, ply

    return max(plies, key=merit)


def _lost_the_result(judgement: Judgement, before: Position) -> bool:
    """A level score may still be won or lost on a tie-break, so the search has the last word."""
    if not changes_result(judgement, before.to_move):
        return False
    search, view = GAMES[before.game].coach.search, before.view()
    if judgement.standing:
        margin = -judgement.standing if before.to_move else judgement.standing
        return margin + judgement.loss > 0 or search.reaches(view, judgement.best, 0)
    return not search.reaches(view, judgement.move, WIN)
