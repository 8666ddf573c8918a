"""The request and the response that all handlers of a session share."""

from typing import TypedDict

from stonetable.api.sessions.session import Session
from stonetable.api.sessions.summary import Summary, summarise
from stonetable.api.wire.frames import Frame
from stonetable.daily.move_codes import encode


class SessionRequest(TypedDict):
    saved: str
    """The `saved` text of the last `SessionResponse`."""


class LadderResult(TypedDict):
    """The result of a ranked game, for the browser to store.

    A game counts once under its key, with its best result: a defeat can be undone and won.
    """

    key: str
    text: str
    """The account's outcome."""
    helped: bool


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
    line: str
    """If it has a day, its moves as that day stores them."""
    winning_back: bool
    """Whether it is a rewound daily, about which `daily_outlook` can be asked."""


def session_response(session: Session, *, revealed: bool = False) -> SessionResponse:
    frame, summary = session.frame(revealed=revealed), summarise(session)
    account = summary["account"]
    result: LadderResult | None = None
    if session.ranked and session.opponent and account["outcome"]:
        key = f"ladder.{session.opponent.name}.{frame['deal']:x}"
        result = {"key": key, "text": account["outcome"], "helped": account["helped"]}
    return {
        "saved": session.text(),
        "frame": frame,
        "can_undo": session.undone() is not None and not session.result_is_final,
        "can_review": bool(session.position.moves) and not session.is_contested,
        "note": summary["label"],
        "tally": result,
        "summary": summary,
        "day": session.day,
        "winning_back": bool(session.plan),
        "line": encode(session.position) if session.day else "",
    }
