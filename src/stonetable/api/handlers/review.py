"""Handlers for review and hints: step through a game, judge its moves, and try again."""

from typing import TypedDict

from stonetable.api.frames import Frame
from stonetable.api.messages import SessionRequest, SessionResponse, session_response
from stonetable.api.session import Session, SessionKind
from stonetable.core.errors import StonetableError
from stonetable.core.interfaces.analysis import Judgement


class Review(TypedDict):
    frames: list[Frame]
    """A frame for every position, so that stepping through the game needs no more requests."""
    note: str


class PlyRequest(SessionRequest):
    ply: int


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


class Hint(TypedDict):
    move: str


def _at(session: Session, ply: int) -> Session:
    history = session.position.history()
    if not 0 <= ply < len(history):
        raise StonetableError(f"The game has no position after {ply} moves.")
    return session._replace(position=history[ply])


def review(request: SessionRequest) -> Review:
    session = Session.read(request["saved"])
    if session.has_hidden_hands:
        raise StonetableError("Finish the game first: a review would show both hands.")
    sessions = [session._replace(position=position) for position in session.position.history()]
    return {"frames": [each.frame(revealed=True) for each in sessions], "note": session.note}


def judge(request: PlyRequest) -> JudgedMove:
    session = Session.read(request["saved"])
    view = _at(session, request["ply"]).position.view()
    move = _at(session, request["ply"] + 1).position.moves[-1]
    judgement = session.game.analyst.judge(view, move)
    own = session.opponent is None or view.seat == session.seat
    return {
        "standing": -judgement.standing if session.seat else judgement.standing,
        "loss": round(judgement.loss, 1),
        "exact": judgement.exact,
        "says": _in_words(judgement),
        "better": judgement.best if judgement.is_slip and own else None,
        "better_says": session.game.presenter.tell(
            view.preview(judgement.best), session.perspective
        ),
    }


def _in_words(judgement: Judgement) -> str:
    loss = round(judgement.loss, 1)
    points = f"{loss:g} point{'' if loss == 1 else 's'}"
    if not judgement.exact:
        cost = (
            f"It cost about {points}" if judgement.is_slip else "Nothing clearly better was found"
        )
        return f"{cost} (an estimate)."
    if not judgement.is_slip:
        return "The best move (exact)."
    return f"It cost {points if loss else 'the tie-break'} (exact)."


def hint(request: SessionRequest) -> Hint:
    """Suggest a move, using only what the player can see.

    An unfinished daily is not saved as a session, so it gets no hints.
    """
    session = Session.read(request["saved"])
    view = session.position.view(session.seat if session.opponent else None)
    if not view.legal_moves:
        raise StonetableError("A hint needs it to be your move.")
    return {"move": session.game.analyst.hint(view)}


def try_from(request: PlyRequest) -> SessionResponse:
    """Play on from an earlier position, against the same opponent."""
    session = _at(Session.read(request["saved"]), request["ply"])
    detail = f"trying again from move {request['ply'] + 1}"
    return session_response(session._replace(ranked=False).as_kind(SessionKind.PRACTICE, detail))
