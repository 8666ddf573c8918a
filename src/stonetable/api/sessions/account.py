"""The one account of a game: its result, its try, its help and its medal. Screens only show it."""

from typing import Literal, TypedDict

from stonetable.api.sessions.session import Session, SessionKind
from stonetable.daily.tries import Medal, Try, outcome_for
from stonetable.daily.wording import which_try

Outcome = Literal["win", "loss", "draw"]

_OUTCOMES: dict[int, Outcome] = {1: "win", 0: "draw", -1: "loss"}
_LABELS: dict[SessionKind, str] = {
    "standard": "",
    "daily": "{title}",
    "replay": "{title}, replay",
    "practice": "Practice",
    "par_line": "The par line: {title}",
    "friends_deal": "A friend's deal",
    "friends_game": "A friend's game",
    "online": "Played online",
    "by_link": "By link",
    "watched": "Watched online",
}


class Account(TypedDict):
    kind: SessionKind
    day: int | None
    outcome: Outcome | None
    """How it ended for this player. Null if it is unfinished, or was not their own."""
    try_number: int | None
    """Null unless it is a finished try that its day has counted."""
    helped: bool
    medal: Medal | None


def account_of(session: Session) -> Account:
    position, seat, counted = session.position, session.perspective.you, session.counted
    outcome = medal = None
    if position.over and seat is not None:
        sign = outcome_for(seat, position)
        outcome = _OUTCOMES[sign]
        if counted:
            margin = position.score[seat] - position.score[1 - seat]
            medal = Try(counted["number"], sign, margin).medal(counted["par"])
    return {
        "kind": session.kind,
        "day": session.day,
        "outcome": outcome,
        "try_number": counted["number"] if counted else None,
        "helped": bool(session.helped),
        "medal": medal,
    }


def label(session: Session) -> str:
    """What the player sees above any game but a standard one."""
    title, helped = session.daily_title, bool(session.helped)
    if session.counted:
        return f"{title}, {which_try(session.counted['number'], helped=helped)}"
    if session.kind == "replay" and helped:
        return f"{title}, replay with help"
    if session.plan:
        return f"{title}: win it back"
    if session.kind == "practice" and session.first_ply:
        return f"Practice from move {session.first_ply + 1}"
    return _LABELS[session.kind].format(title=title)
