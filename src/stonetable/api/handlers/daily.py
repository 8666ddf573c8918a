"""Handlers for playing one daily.

Until it is finished, no response includes its record, which would reveal the whole deal.
"""

from typing import NamedTuple, NotRequired, TypedDict

from stonetable.api.dailies.result import DailyResult, daily_result
from stonetable.api.sessions.account import label
from stonetable.api.sessions.messages import SessionResponse, session_response
from stonetable.api.sessions.session import Session, as_try, session_at
from stonetable.api.sessions.summary import Summary, summarise
from stonetable.api.wire.clock import LAST_DAY, Now, today
from stonetable.api.wire.frames import Frame
from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.daily.calendar import Puzzle, puzzle
from stonetable.daily.entries import Entry, replayed
from stonetable.daily.tries import Try
from stonetable.daily.wording import goal, title
from stonetable.games import find_game


class DayRequest(TypedDict):
    game: str
    day: int
    saved: str | None


class TryOfDay(DayRequest):
    line: NotRequired[str]
    """The moves of one of the day's finished tries. Without it, the first game is meant."""


class Step(TypedDict):
    ply: int
    move: str | None
    """The player's move, or null to let the opponent move."""


class DailyRequest(TryOfDay):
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

    def attempt(self, line: str = "") -> Try:
        """The finished try with these moves, or the first."""
        found = self.entry.find(line) if line else self.entry.first
        if found is None:
            raise StonetableError(f"That try at {title(self.puzzle.deal)} is not in this browser.")
        return found

    def session(self, line: str = "") -> Session:
        """The finished try with these moves, or the first game, which may be unfinished."""
        start = session_at(self.puzzle)
        if not line and not self.entry.result:
            return start._replace(position=self.entry.position(self.puzzle))
        attempt = self.attempt(line)
        session = start._replace(
            position=replayed(self.puzzle, attempt.line),
            kind="daily" if attempt.number == 1 else "replay",
            shown=self.entry.shown is not None,
        )
        return as_try(session, attempt, self.puzzle.par)


def open_day(game: str, day: int, entry: Entry) -> OpenDay:
    if entry.day != day:
        raise UnreadableSaveError("That saved puzzle belongs to another day.")
    if entry.day > LAST_DAY:
        raise StonetableError("There is no such day.")
    return OpenDay(puzzle(find_game(game), day), entry)


def daily(request: DailyRequest) -> DailyResponse:
    """Begin or resume a daily's first game and play the request's step, or show a finished try."""
    number, line = today(request["now"]), request.get("line", "")
    if request["saved"] is not None:
        entry = Entry.read(request["saved"])
    elif request["day"] > max(number, 0):
        raise StonetableError("That day has not come yet.")
    else:
        entry = Entry(request["day"], begun=number)
    day = open_day(request["game"], request["day"], entry)
    session, deal = day.session(line), day.puzzle.deal
    if len(session.position.moves) <= session.seat:
        # Only the player's first move begins a day.
        day = day._replace(entry=entry._replace(begun=number))

    step = request.get("step")
    stale = step is not None and step["ply"] != len(session.position.moves)
    if step and not stale:
        moved = session.reply() if step["move"] is None else session.play(step["move"])
        if moved is not session:
            at = request["now"]["at"]
            entry = day.entry.after(moved.position, day.puzzle, today=number, at=at)
            day = day._replace(entry=entry)
            session = day.session() if entry.result else moved

    note, result = label(session), None
    if entry.result:
        result = daily_result(*day, day.attempt(line), session.position)
    else:
        note = f"{'Daily' if day.entry.could_count_on(number) else 'Archive'}: {note}"
    intro: Intro = {"goal": goal(deal), "hard": deal.hard}
    return {
        "saved": entry.text(),
        "frame": session.frame(),
        "note": note,
        "result": result,
        "stale": stale,
        "summary": summarise(session),
        "intro": intro if len(session.position.moves) <= session.seat else None,
    }


def finished(request: DayRequest) -> OpenDay:
    """The day. Raises an error unless its first game is over."""
    entry = None if request["saved"] is None else Entry.read(request["saved"])
    if entry is None or entry.result is None:
        raise StonetableError("Finish this daily first: its record would give the deal away.")
    return open_day(request["game"], request["day"], entry)


def played(request: TryOfDay) -> SessionResponse:
    """Return a finished try as a session, so that it can be downloaded or reviewed."""
    return session_response(finished(request).session(request.get("line", "")))


def par_line(request: DayRequest) -> SessionResponse:
    """Return the game that set the day's par, as a session to review. It shows every move."""
    day = finished(request).puzzle
    session = session_at(day)._replace(kind="par_line", helped=("hint",))
    return session_response(session._replace(position=day.deal.line()))
