"""A move's judgement, with the lines that bear it out and the reason in words."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from stonetable.core.display.text import Text, plain
from stonetable.core.interfaces.analysis import Judgement
from stonetable.core.interfaces.coaching import Reason
from stonetable.core.perspective import Perspective
from stonetable.core.position import Position, View
from stonetable.core.randomness import Rng
from stonetable.games import GAMES

SEATS = Perspective(("Seat 0", "Seat 1"))


class Explanation(NamedTuple):
    judgement: Judgement
    played: list[Position]
    """The position before the move, and then after it and after each move expected to follow."""
    better: list[Position]
    """The same for the best move."""
    reason: Reason | None
    """None if the move was the best."""

    def words(self, perspective: Perspective) -> tuple[Text, Text]:
        """What was wrong with the move, and what the better one does."""
        if self.reason is None:
            return (), ()
        return GAMES[self.played[0].game].coach.wording.mistake(self.reason, perspective)


class ReviewedMove(NamedTuple):
    """One move of a review. The first five fields are those of `Judgement`."""

    move: str
    best: str
    loss: float
    exact: bool
    standing: float
    line: list[str]
    """The moves expected to follow `move`."""
    best_line: list[str]
    why: str
    """Empty unless `best` differs from `move`."""

    @property
    def is_slip(self) -> bool:
        return Judgement(self.move, self.best, self.loss, self.exact, self.standing).is_slip


def play_out(position: Position, move: str) -> list[Position]:
    """`position`, and then the position after `move` and after each move expected to follow."""
    moves = (move, *GAMES[position.game].coach.search.line(position, move))
    return list(accumulate(moves, lambda before, each: before.play(each), initial=position))


def explain(position: Position, judgement: Judgement, *, secret: bool = False) -> Explanation:
    """With `secret`, a line stops before any move that could give a hidden hand away."""
    if secret and not judgement.exact:
        played, better = ([position, position.play(move)] for move in judgement[:2])
    else:
        played = play_out(position, judgement.move)
        better = played if judgement.best == judgement.move else play_out(position, judgement.best)
    if judgement.best == judgement.move:
        return Explanation(judgement, played, better, None)
    reason = GAMES[position.game].coach.reasons.mistake(played, better, judgement.exact)
    return Explanation(judgement, played, better, reason)


def review_move(position: Position, move: str) -> ReviewedMove:
    found = explain(position, GAMES[position.game].analyst.judge(position.view(), move))
    line, best_line = _moves(found.played[2:]), _moves(found.better[2:])
    return ReviewedMove(*found.judgement, line, best_line, plain(*found.words(SEATS)))


def _moves(positions: Sequence[Position]) -> list[str]:
    return [position.moves[-1] for position in positions]


def merit(view: View, move: str) -> Reason:
    """What is good about a move. It uses only what its player can see."""
    coach = GAMES[view.game].coach
    exact = coach.search.is_exact(view)
    line = coach.search.line(view.imagine(Rng(0).below), move) if exact else ()
    return coach.reasons.merit(view, move, line)


def margin_of(position: Position, seat: int) -> int:
    return position.score[seat] - position.score[1 - seat]


def value_of(end: Position, seat: int) -> int:
    """A finished game for one seat: its margin, plus 1 for a win or minus 1 for a loss."""
    outcome = end.outcome()
    assert outcome is not None
    return margin_of(end, seat) + {seat: 1, 1 - seat: -1, None: 0}[outcome.winner]
