"""One judged move as the browser keeps it, and the rule for what may be judged in mid-game."""

from math import isfinite
from typing import TypedDict

from stonetable.api.sessions.session import Session
from stonetable.coaching.turning_point import Judgements
from stonetable.core.display.text import counted
from stonetable.core.errors import StonetableError
from stonetable.core.interfaces.analysis import SMALLEST_SLIP, Judgement
from stonetable.core.perspective import Side
from stonetable.core.position import Position


class JudgedMove(TypedDict):
    """The analysis of one move of the game."""

    standing: float
    """Jade's expected final margin after the move."""
    loss: float
    exact: bool
    says: str
    better: str | None
    """A better move, if there was one. Null for the opponent's moves, which have no previews."""
    better_says: str
    ply: int
    side: Side
    name: str
    """Who made the move."""
    mistake: bool
    kept: str | None
    """Sent back in `judged`, it saves judging the move again. Null if the move must wait."""


def reviewable(saved: str) -> Session:
    session = Session.read(saved)
    if session.needs_curtain:
        raise StonetableError("Finish the game first: a review would show both hands.")
    session.check_not_by_link()
    return session


def position_at(session: Session, ply: int) -> Position:
    history = session.position.history()
    if not 0 <= ply < len(history):
        raise StonetableError(f"The game has no position after {ply} moves.")
    return history[ply]


def check_move(session: Session, ply: int) -> None:
    position_at(session, ply)
    position_at(session, ply + 1)


def judgements(session: Session, stored: list[str]) -> Judgements:
    """What the browser has stored. Anything that does not fit this game is judged afresh."""
    judged = Judgements(session.position, {}, secret=session.hands_hidden)
    moves, is_exact = session.position.moves, session.game.coach.search.is_exact
    for text in stored[: len(moves)]:
        try:
            number, move, best, *figures = text.split()
            ply, (loss, standing, *tie_break) = int(number), map(float, figures)
        except ValueError:
            continue
        if (
            0 <= ply < len(moves)
            and move == moves[ply]
            and isfinite(loss + standing + sum(tie_break))
        ):
            view = judged.history[ply].view()
            if not session.hand_hidden_at(ply) and best in view.legal_moves:
                judged.known[ply] = Judgement(
                    move, best, loss, is_exact(view), standing, sum(tie_break)
                )
    return judged


def judged_move(session: Session, judged: Judgements, ply: int) -> JudgedMove:
    perspective, seat = session.perspective, ply & 1
    if session.hand_hidden_at(ply):
        # The standing is that of the player's own best answer, which needs only their view.
        analyst, view = session.game.analyst, judged.history[ply + 1].view(session.seat)
        answer, move = analyst.judge(view, analyst.hint(view)), session.position.moves[ply]
        judgement, stored = Judgement(move, move, 0.0, answer.exact, answer.standing), None
        says, better_says = "This move is judged once the game is over.", ""
    else:
        judgement, view = judged[ply], judged.history[ply].view()
        stored = f"{ply} {judgement.move} {judgement.best} {judgement.loss} {judgement.standing}"
        if judgement.tie_break_loss:
            stored += f" {judgement.tie_break_loss}"
        says = cost(judgement)
        better_says = session.game.presenter.tell(view.preview(judgement.best), perspective)
    own = seat == session.seat or (session.opponent is None and perspective.you is None)
    return {
        "standing": -judgement.standing if session.seat else judgement.standing,
        "loss": round(judgement.loss, 1),
        "exact": judgement.exact,
        "says": says,
        "better": judgement.best if judgement.is_slip and own else None,
        "better_says": better_says,
        "ply": ply,
        "side": perspective.side(seat),
        "name": perspective.names[seat],
        "mistake": judgement.is_slip,
        "kept": stored,
    }


def cost(judgement: Judgement) -> str:
    """An estimate hedges once, and an exact figure not at all."""
    points = counted(max(1, round(judgement.loss)), "point")
    if not judgement.is_slip:
        return "The best move." if judgement.exact else "Nothing looks clearly better."
    if judgement.exact:
        return f"It costs {points}." if judgement.loss else "It costs the tie-break."
    if judgement.loss < SMALLEST_SLIP and judgement.tie_break_loss:
        return f"It gives up about {round(judgement.tie_break_loss)} towards the tie-break."
    return f"It costs about {points}."
