"""The request and the response that all handlers of a session share."""

from typing import TypedDict

from stonetable.api.sessions.session import Session
from stonetable.api.sessions.summary import Summary, summarise
from stonetable.api.wire.frames import Frame


class SessionRequest(TypedDict):
    saved: str
    """The `saved` text of the last `SessionResponse`."""


class LadderResult(TypedDict):
    """The result of a ranked game, for the browser to store.

    The browser stores it only if the key is new, so undoing and finishing again changes nothing.
    """

    key: str
    text: str
    helped: bool
    """Whether the player had an undo or a hint."""


class SessionResponse(TypedDict):
    saved: str
    """The browser stores this, and sends it with its next request."""
    frame: Frame
    can_undo: bool
    can_review: bool
    note: str
    tally: LadderResult | None
    summary: Summary
    day: int | None
    """The day whose daily this is, or is a replay of."""


def session_response(session: Session, *, revealed: bool = False) -> SessionResponse:
    frame = session.frame(revealed=revealed)
    result: LadderResult | None = None
    if session.ranked and session.opponent and frame["ending"]:
        key = f"ladder.{session.opponent.name}.{frame['deal']:x}"
        result = {"key": key, "text": frame["ending"]["mood"], "helped": bool(session.helped)}
    return {
        "saved": session.text(),
        "frame": frame,
        "can_undo": session.undone() is not None,
        "can_review": bool(session.position.moves) and not session.needs_curtain,
        "note": session.note,
        "tally": result,
        "summary": summarise(session),
        "day": session.day,
    }
