"""Handlers for winning back a lost daily: the rewind, and whether a win is still known.

Neither shows a move, so neither is help.
"""

from typing import Literal, NotRequired, TypedDict

from stonetable.api.cost import costly
from stonetable.api.handlers.daily import TryOfDay, finished
from stonetable.api.handlers.replays import game_of_day
from stonetable.api.sessions.messages import SessionRequest, SessionResponse, session_response
from stonetable.api.sessions.session import Session, session_at
from stonetable.api.wire.clock import LAST_DAY
from stonetable.core.errors import StonetableError
from stonetable.core.position import Position
from stonetable.daily.calendar import puzzle
from stonetable.daily.move_codes import decode, encode
from stonetable.daily.tries import outcome_for
from stonetable.daily.win_back import WinSearch

MAX_KNOWN = 20

State = Literal["known", "unknown", "lost"]

_SIGNS: dict[State, str] = {
    "known": "A win is still there.",
    "unknown": "I can't find a win from here.",
    "lost": "No win is left from here.",
}


class OutlookRequest(SessionRequest):
    known: NotRequired[list[str]]
    """The `win` of earlier responses. Only the last `MAX_KNOWN` are read."""


class Outlook(TypedDict):
    state: State
    """It is "lost" only if every line was tried."""
    says: str
    win: str | None
    """The moves of a game that goes on from here and wins."""


@costly
def rewind(request: TryOfDay) -> SessionResponse:
    """Begin a replay late in a try that was not won: the one with `line`, or else the latest."""
    day, entry = finished(request)
    lost = [each.line for each in entry.tries if each.line and each.outcome <= 0]
    end = game_of_day(day, request.get("line") or (lost[-1] if lost else entry.line))
    ply, win = WinSearch(day.deal).rewind(end)
    session = session_at(day)._replace(position=end, shown=entry.shown is not None)
    return session_response(session.branched(ply)._replace(plan=encode(win)))


@costly
def outlook(request: OutlookRequest) -> Outlook:
    """On the player's turn in a rewound daily, say whether a win is still known."""
    session = Session.read(request["saved"])
    win, proved = known_win(session, request.get("known", []))
    state: State = "known" if win else "lost" if proved else "unknown"
    says, ply = _SIGNS[state], len(session.position.moves)
    if win and ply == session.first_ply:
        says = f"Rewound to move {ply + 1}. You can win from here."
        if ply <= session.seat:
            says = "Rewound to the deal. You can win from here."
    return {"state": state, "says": says, "win": encode(win) if win else None}


def known_win(session: Session, known: list[str]) -> tuple[Position | None, bool]:
    """The end of a win from a rewound daily's position, and whether every line was tried."""
    position = session.position
    if not session.plan or not session.day or session.day > LAST_DAY:
        raise StonetableError("That game is not a daily that is being won back.")
    if position.over or position.to_move != session.seat:
        raise StonetableError("You can ask whether a win is known when it's your move.")
    deal = puzzle(session.game, session.day).deal
    if position.history()[0] != deal.start or session.seat != deal.seat:
        raise StonetableError("That game does not begin with its day's deal.")
    try:
        ends = [decode(deal.start, line) for line in (session.plan, *known[-MAX_KNOWN:])]
    except ValueError:
        raise StonetableError("A known win's moves do not fit the day.") from None
    search = WinSearch(deal)
    wins = [end for end in ends if end.over and outcome_for(deal.seat, end) > 0]
    return search.outlook(position, wins), search.exhaustive
