"""A move's judgement, with the lines that bear it out and the reason in words."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from stonetable.core.display.text import Text, plain, sentence
from stonetable.core.interfaces.analysis import Judgement
from stonetable.core.interfaces.coaching import (
    JUDGEMENT,
    UNEXPLAINED,
    WIN,
    Comparison,
    Reason,
    Wrong,
)
from stonetable.core.perspective import Perspective
from stonetable.core.position import Position, View
from stonetable.core.randomness import Rng
from stonetable.games import GAMES

SEATS = Perspective(("Seat 0", "Seat 1"))


class Correction(NamedTuple):
    """The move that reaches the goal with the least change to the one played."""

    wrong: Wrong
    move: str


class Explanation(NamedTuple):
    judgement: Judgement
    played: list[Position]
    """The position before the move, and then after it and after each move expected to follow."""
    better: list[Position]
    """The same for the move that the reason compares it with, which is as good as the best."""
    best: list[Position]
    """The same for the judgement's best move."""
    reason: Reason | None = None
    """None if the move was the best, like `correction`."""
    correction: Correction | None = None

    @property
    def has_reason(self) -> bool:
        return self.reason is not None and self.reason.kind not in UNEXPLAINED

    @property
    def target(self) -> int:
        """The goal after an exact mistake: any win if it lost the win, or else the best value."""
        return _target(self.played, self.better)

    def words(self, perspective: Perspective) -> tuple[Text, Text]:
        """What was wrong with the move, and what the better one does."""
        if self.reason is None or self.correction is None:
            return (), ()
        start = self.played[0]
        wording = GAMES[start.game].coach.wording
        fault, remedy = wording.mistake(self.reason, perspective)
        if self.reason.kind == JUDGEMENT:
            # With no fault to answer, say what the better move does in itself.
            remedy = wording.merit(merit(start.view(), self.reason.best), perspective)[1]
        return fault, self.also(remedy, self.correction.move)

    def also(self, remedy: Text, move: str) -> Text:
        """Adds another move that reaches the goal, if it is not the one that the remedy names."""
        start = self.played[0]
        if move == self.better[1].moves[-1]:
            return remedy
        named = GAMES[start.game].coach.wording.move(move, start.to_move)
        says = "{move} wins too." if self.target >= WIN else "{move} does as well."
        return (*remedy, " ", *sentence(says, move=named))


class ReviewedMove(NamedTuple):
    """One move of a review. The fields that `Judgement` has too mean the same."""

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
    reason: str | None = None
    """The kind of reason that `why` gives."""
    wrong: Wrong | None = None
    tie_break_loss: float = 0.0

    @property
    def is_slip(self) -> bool:
        return Judgement(*self[:5], self.tie_break_loss).is_slip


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
        return Explanation(judgement, played, better, better)
    return _compare(judgement, played, better)


def refute(played: list[Position], better: list[Position]) -> Explanation:
    """Explains why the first of two lines of best play to the end is the worse."""
    seat, (first, second) = played[0].to_move, played[-1].score
    loss = margin_of(better[-1], seat) - margin_of(played[-1], seat)
    move, best = played[1].moves[-1], better[1].moves[-1]
    return _compare(Judgement(move, best, loss, True, first - second), played, better)


def _compare(judgement: Judgement, played: list[Position], best: list[Position]) -> Explanation:
    start, seat = played[0], played[0].to_move
    turned, moved, swapped = _alternatives(judgement, played, best)
    if turned:
        correction = Correction("facing", turned)
    elif moved and swapped != judgement.best:
        correction = Correction("cell", moved)
    else:
        correction = Correction("piece" if swapped else "both", swapped or judgement.best)

    # Of two best moves, the one nearer to the move played shows the difference more plainly.
    lines = [best]
    if correction.move != judgement.best:
        nearer = play_out(start, correction.move)
        if value_of(nearer[-1], seat) == value_of(best[-1], seat):
            lines.insert(0, nearer)
    for better in lines:
        compared = Comparison(played, better, judgement, bool(moved), bool(swapped))
        reason = GAMES[start.game].coach.reasons.mistake(compared)
        if reason.kind not in UNEXPLAINED:
            break
    return Explanation(judgement, _showing(reason, played), better, best, reason, correction)


def _alternatives(
    judgement: Judgement, played: list[Position], best: list[Position]
) -> tuple[str | None, str | None, str | None]:
    """Moves that reach the goal with the same piece and cell, the same piece, and the same cell."""
    coach, view = GAMES[played[0].game].coach, played[0].view()
    placement = coach.reasons.placement
    piece, cell = placement(judgement.move)
    # Only an exact search can vouch for a move other than the best one found.
    others = list(coach.search.margins(view, 1)) if judgement.exact else []

    def reaching(*, same_piece: bool, same_cell: bool) -> str | None:
        for move in (judgement.best, *others):
            its_piece, its_cell = placement(move)
            if (its_piece == piece, its_cell == cell) == (same_piece, same_cell) and (
                move == judgement.best or coach.search.reaches(view, move, _target(played, best))
            ):
                return move
        return None

    turned = reaching(same_piece=True, same_cell=True)
    moved = turned or reaching(same_piece=True, same_cell=False)
    return turned, moved, turned or reaching(same_piece=False, same_cell=True)


def _showing(reason: Reason, played: list[Position]) -> list[Position]:
    """An estimate's line has the reply that the reason names, or none if that was not in hand."""
    if reason.step != 1 or len(played) < 3 or played[-1].over or played[2].moves[-1] == reason.key:
        return played
    in_hand = reason.key in played[1].legal_moves
    return [*played[:2], played[1].play(reason.key)] if in_hand else played[:2]


def _target(played: list[Position], better: list[Position]) -> int:
    seat = played[0].to_move
    reached, best = value_of(played[-1], seat), value_of(better[-1], seat)
    return WIN if reached < WIN <= best else best


def reviewed(found: Explanation) -> ReviewedMove:
    judgement, reason, correction = found.judgement, found.reason, found.correction
    fault, remedy = found.words(SEATS)
    if correction and correction.move != judgement.best:
        remedy = found.also(remedy, judgement.best)
    return ReviewedMove(
        **judgement._asdict(),
        line=_moves(found.played[2:]),
        best_line=_moves(found.best[2:]),
        why=plain(fault, remedy),
        reason=reason.kind if reason else None,
        wrong=correction.wrong if correction else None,
    )


def review_move(position: Position, move: str) -> ReviewedMove:
    return reviewed(explain(position, GAMES[position.game].analyst.judge(position.view(), move)))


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
