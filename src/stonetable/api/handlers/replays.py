"""Handlers for what follows a daily's first finish: replays, medals and the lines to watch.

A replay is an ordinary session. Those that change the day's entry return it, for the browser to
store.
"""

from typing import NotRequired, TypedDict

from stonetable.api.cost import costly
from stonetable.api.dailies.result import DailyResult, daily_result
from stonetable.api.handlers.daily import DayRequest, finished
from stonetable.api.sessions.messages import SessionResponse, session_response
from stonetable.api.sessions.session import Session, as_try, session_at
from stonetable.api.wire.clock import Now, time_of
from stonetable.api.wire.frames import Frame
from stonetable.core.errors import StonetableError
from stonetable.core.position import Position
from stonetable.daily import wording
from stonetable.daily.best_lines import best_line, best_margin, follows_replies
from stonetable.daily.calendar import Puzzle
from stonetable.daily.move_codes import CODE_LENGTH, decode
from stonetable.daily.tries import try_of
from stonetable.daily.wording import title


class PracticeRequest(DayRequest):
    line: NotRequired[str]
    """The moves of an earlier try, as a result gives them."""
    ply: NotRequired[int]
    """How many of those moves to keep."""


class EventRequest(DayRequest):
    now: NotRequired[Now]
    """The time puts tries and help in order when two browsers' days are merged."""


class TryRequest(EventRequest):
    session: str
    """The `saved` text of a replay."""
    site: str


class EntryResponse(TypedDict):
    saved: str


class TryResponse(EntryResponse):
    game: SessionResponse
    """The replay, with the help and the number that its day gives it."""
    note: str
    result: DailyResult | None
    """Null until the replay is over."""


class LineRequest(EventRequest):
    line: str
    """Either "best" or "par", or else the moves of an earlier try."""


class LineResponse(EntryResponse):
    frames: list[Frame]
    note: str
    about: str


def game_of_day(day: Puzzle, line: str) -> Position:
    """The position after moves from a request, which must follow the day's replies."""
    try:
        position = decode(day.deal.start, line)
    except ValueError:
        position = None
    if position is None or not follows_replies(day.deal, position):
        raise StonetableError(f"Those moves are not a game of {title(day.deal)}.")
    return position


def practice(request: PracticeRequest) -> SessionResponse:
    """Begin a replay, from the deal or from a move of an earlier try."""
    day, entry = finished(request)
    line, ply = request.get("line", ""), request.get("ply", 0)
    if ply < 0 or ply * CODE_LENGTH > len(line):
        raise StonetableError(f"That try has no position after {ply} moves.")
    position = game_of_day(day, line[: ply * CODE_LENGTH])
    session = session_at(day)._replace(position=position, shown=entry.shown is not None)
    # Unlike a try from a review, it can be undone all the way to the deal.
    return session_response(session.branched(ply)._replace(first_ply=0))


def judge_try(request: TryRequest) -> TryResponse:
    """Bring a replay and its day into agreement. If the replay is over, the day counts it."""
    (day, entry), at = finished(request), time_of(request.get("now"))
    session, result = Session.read(request["session"]), None
    end = session.position
    if not end.over:
        if "hint" in session.helped:
            entry = entry.with_move_shown(at=at)
        if entry.shown is not None:
            session = session.with_help("hint")
    elif _is_played_out(day, end):
        attempt = try_of(day.deal, end)._replace(helped=bool(session.helped))
        counted = session.counted
        if counted and counted["number"] <= entry.finished and not entry.find(attempt.line):
            # The day has counted it already, and has since made room for later tries.
            attempt = attempt._replace(number=counted["number"])
        else:
            entry, attempt = entry.with_replay(attempt, at=at)
        session = as_try(session._replace(day=entry.day), attempt, day.par)
        result = daily_result(day, entry, attempt, end)
    else:
        raise StonetableError(f"That game is no replay of {title(day.deal)}: it earns no medal.")
    game = session_response(session)
    return {"saved": entry.text(), "game": game, "note": game["note"], "result": result}


def _is_played_out(day: Puzzle, position: Position) -> bool:
    outcome = position.outcome()
    resigned = outcome is not None and outcome.reason == "resignation"
    return not resigned and follows_replies(day.deal, position)


def helped(request: EventRequest) -> EntryResponse:
    """Note that the player has been shown a move, so the day's later tries are helped."""
    entry = finished(request).entry.with_move_shown(at=time_of(request.get("now")))
    return {"saved": entry.text()}


@costly
def line(request: LineRequest) -> LineResponse:
    """A frame for every position of a line. Seeing the best line or the par line counts as help."""
    day, entry = finished(request)
    deal, session = day.deal, session_at(day)
    shown = entry.with_move_shown(at=time_of(request.get("now")))
    if request["line"] == "best":
        end, entry, name = best_line(deal), shown, "The best line known"
        about = wording.best_line_explained(day, best_margin(deal.game, deal.number, day.par))
    elif request["line"] == "par":
        end, entry, name = deal.line(), shown, "The par line"
        about = wording.par_explained(day)
    else:
        end, name = game_of_day(day, request["line"]), "Replay from a move"
        about = "Step to the move that you want to change."
    return {
        "saved": entry.text(),
        "frames": [session._replace(position=each).frame() for each in end.history()],
        "note": f"{name}: {title(deal)}",
        "about": about,
    }
