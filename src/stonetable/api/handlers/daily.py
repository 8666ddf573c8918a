"""Handlers for playing one daily.

Until it is finished, no response includes its record, which would reveal the whole deal.
"""

from typing import NamedTuple, NotRequired, TypedDict

from stonetable.api.dailies.result import DailyResult, daily_result
from stonetable.api.sessions.messages import SessionResponse, session_response
from stonetable.api.sessions.session import Session, SessionKind, session_at
from stonetable.api.sessions.summary import Summary, summarise
from stonetable.api.wire.clock import LAST_DAY, Now, today
from stonetable.api.wire.frames import Frame
from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.daily import sharing
from stonetable.daily.calendar import Puzzle, puzzle
from stonetable.daily.entries import Entry
from stonetable.daily.wording import goal
from stonetable.games import find_game


class DayRequest(TypedDict):
    game: str
    day: int
    saved: str | None


class Step(TypedDict):
    ply: int
    move: str | None
    """The player's move, or null to let the opponent move."""


class DailyRequest(DayRequest):
    now: Now
    site: str
    """The address to put in the shared result."""
    step: NotRequired[Step]


class Intro(TypedDict):
    goal: str
    hard: str
    """Why this is a hard day, if it is."""


class DailyResponse(TypedDict):
    saved: str
    frame: Frame
    note: str
    result: DailyResult | None
    stale: bool
    """Whether the step was ignored because it was meant for another position."""
    summary: Summary
    intro: Intro | None
    """What to tell the player before their first move. Null once they have made it."""


class OpenDay(NamedTuple):
    puzzle: Puzzle
    entry: Entry
    session: Session


def _open_day(request: DayRequest, entry: Entry) -> OpenDay:
    if entry.day != request["day"]:
        raise UnreadableSaveError("That saved puzzle belongs to another day.")
    if entry.day > LAST_DAY:
        raise StonetableError("There is no such day.")
    day = puzzle(find_game(request["game"]), entry.day)
    return OpenDay(day, entry, session_at(day)._replace(position=entry.position(day)))


def daily(request: DailyRequest) -> DailyResponse:
    """Begin or resume the first attempt at a daily, and play the request's step if it has one."""
    number = today(request["now"])
    if request["saved"] is not None:
        entry = Entry.read(request["saved"])
    elif request["day"] > max(number, 0):
        raise StonetableError("That day has not come yet.")
    else:
        entry = Entry(request["day"], begun=number)
    day, entry, session = _open_day(request, entry)

    step = request.get("step")
    stale = step is not None and step["ply"] != len(session.position.moves)
    if step and not stale:
        moved = session.reply() if step["move"] is None else session.play(step["move"])
        if moved is not session:
            entry = entry.after(moved.position, day, today=number, at=request["now"]["at"])
            session = moved

    counts = entry.counts if entry.result else entry.could_count_on(number)
    intro: Intro = {"goal": goal(day.deal), "hard": day.deal.hard}
    return {
        "saved": entry.text(),
        "frame": session.frame(),
        "note": f"{'Daily' if counts else 'Archive'}: {session.note}",
        "result": entry.result
        and daily_result(day, entry, entry.tries[0], session.position, request["site"]),
        "stale": stale,
        "summary": summarise(session),
        "intro": intro if len(session.position.moves) <= session.seat else None,
    }


def finished(request: DayRequest) -> OpenDay:
    """The day's first attempt. Raises an error unless it is over."""
    entry = None if request["saved"] is None else Entry.read(request["saved"])
    if entry is None or entry.result is None:
        raise StonetableError("Finish this daily first: its record would give the deal away.")
    return _open_day(request, entry)


def played(request: DayRequest) -> SessionResponse:
    """Return the finished attempt as a session, so that it can be downloaded or reviewed."""
    return session_response(finished(request).session)


def par_line(request: DayRequest) -> SessionResponse:
    """Return the game that set the day's par, as a session to review."""
    day = finished(request).puzzle
    session = session_at(day)._replace(position=day.deal.line())
    return session_response(session.as_kind(SessionKind.PAR_LINE, sharing.title(day.deal)))
