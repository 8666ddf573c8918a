"""Handlers for review and hints: step through a game, judge its moves, and try again."""

from typing import TypedDict

from stonetable.api.cost import costly
from stonetable.api.handlers.win_back import OutlookRequest, known_win
from stonetable.api.sessions.account import label
from stonetable.api.sessions.messages import SessionRequest, SessionResponse, session_response
from stonetable.api.sessions.session import Session
from stonetable.api.teaching.hints import Hint, hint_for
from stonetable.api.teaching.judged import (
    JudgedMove,
    check_move,
    judged_move,
    judgements,
    position_at,
    reviewable,
)
from stonetable.api.wire.frames import Frame
from stonetable.core.errors import StonetableError


class Review(TypedDict):
    frames: list[Frame]
    """A frame for every position, so that stepping through the game needs no more requests."""
    note: str
    day: int | None
    """The day whose daily this is, or is a replay of."""
    legend: str
    """What the bars of the graph mean."""


class PlyRequest(SessionRequest):
    ply: int


@costly
def review(request: SessionRequest) -> Review:
    session = reviewable(request["saved"])
    sessions = [session._replace(position=position) for position in session.position.history()]
    jade = session.perspective.who_midway(session.perspective.jade)
    return {
        "frames": [each.frame(revealed=True) for each in sessions],
        "note": label(session),
        "day": session.day,
        "legend": f"Green: good for {jade}. Hollow: an estimate.",
    }


@costly
def judge(request: PlyRequest) -> JudgedMove:
    session = reviewable(request["saved"])
    check_move(session, request["ply"])
    return judged_move(session, judgements(session, []), request["ply"])


@costly
def hint(request: OutlookRequest) -> Hint:
    """Suggest a move, using only what the player can see.

    An unfinished daily is not saved as a session, so it gets no hints. In a daily that is being won
    back, the hint follows the win that is known.
    """
    session = Session.read(request["saved"])
    session.check_not_by_link()
    view = session.position.view(session.seat if session.opponent else None)
    if not view.legal_moves:
        raise StonetableError("You can ask for a hint when it's your move.")
    win = known_win(session, request.get("known", []))[0] if session.plan else None
    move = win.moves[len(view.moves)] if win else session.game.analyst.hint(view)
    return hint_for(view, move, session.perspective)


def try_from(request: PlyRequest) -> SessionResponse:
    """Play on from an earlier position, against the same opponent."""
    session = Session.read(request["saved"])
    position_at(session, request["ply"])
    return session_response(session.branched(request["ply"]))
